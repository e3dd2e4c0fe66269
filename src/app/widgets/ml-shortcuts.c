#include "config.h"

#include "app/widgets/ml-shortcuts.h"

#include "app/core/ml-keys.h"

#define CONTROLLER_KEY "ml-shortcuts"

/* A field declines a key that has nothing to act on, such as Ctrl+A while it is empty. */
static gboolean
is_for_text (const char *trigger)
{
  return g_regex_match_simple ("^(<Primary>[acvx]|BackSpace|Delete|[a-z0-9])(\\||$)", trigger, 0,
                               0);
}

static gboolean
activate_unless_typing (GtkWidget *widget, GVariant *target, gpointer action)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return !GTK_IS_TEXT (focus) && !GTK_IS_TEXT_VIEW (focus)
         && gtk_shortcut_action_activate (action, 0, widget, target);
}

void
ml_widget_add_shortcut (GtkWidget *widget,
                        const char *trigger,
                        const char *action,
                        GVariant *target)
{
  GtkShortcutController *controller = g_object_get_data (G_OBJECT (widget), CONTROLLER_KEY);
  g_autofree char *resolved = ml_accelerator_resolve (trigger);
  GtkShortcutAction *named = gtk_named_action_new (action);
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (resolved),
                                            is_for_text (trigger) ? gtk_callback_action_new (
                                                activate_unless_typing, named, g_object_unref)
                                                                  : named);

  if (controller == NULL)
    {
      controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());
      gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
      gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (controller));
      g_object_set_data (G_OBJECT (widget), CONTROLLER_KEY, controller);
    }
  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (controller, shortcut);
}

int
ml_key_event_get_digit (GdkEvent *event)
{
  guint key = gdk_key_event_get_keyval (event);

  if (key < GDK_KEY_0 || key > GDK_KEY_9)
    gdk_display_translate_key (gdk_event_get_display (event), gdk_key_event_get_keycode (event),
                               GDK_SHIFT_MASK, (int) gdk_key_event_get_layout (event), &key, NULL,
                               NULL, NULL);
  return key >= GDK_KEY_0 && key <= GDK_KEY_9 ? (int) key - GDK_KEY_0 : -1;
}

static gboolean
has_key (GtkShortcutTrigger *trigger, guint key, GdkModifierType modifiers)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    return has_key (gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)), key,
                    modifiers)
           || has_key (gtk_alternative_trigger_get_second (GTK_ALTERNATIVE_TRIGGER (trigger)), key,
                       modifiers);
  return gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == key
         && gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == modifiers;
}

/* Activates the shortcut for a key, among those on screen in @widget. */
static gboolean
activate_key (GtkWidget *widget, guint key, GdkModifierType modifiers)
{
  GListModel *shortcuts = g_object_get_data (G_OBJECT (widget), CONTROLLER_KEY);

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return FALSE;

  for (guint i = 0; shortcuts != NULL && i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (has_key (gtk_shortcut_get_trigger (shortcut), key, modifiers)
          && gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, widget,
                                           gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (activate_key (child, key, modifiers))
      return TRUE;
  return FALSE;
}

static gboolean
on_key_pressed (GtkEventController *keys,
                guint key,
                guint code,
                GdkModifierType state,
                GtkWidget *window)
{
  int digit = ml_key_event_get_digit (gtk_event_controller_get_current_event (keys));
  GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();

  if (digit < 0 || key == GDK_KEY_0 + (guint) digit)
    return GDK_EVENT_PROPAGATE;
  return activate_key (window, key, modifiers)
         || activate_key (window, GDK_KEY_0 + digit, modifiers);
}

void
ml_shortcuts_accept_unshifted_digits (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), window);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
