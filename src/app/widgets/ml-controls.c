#include "config.h"

#include "app/widgets/ml-controls.h"

#include <math.h>

void
ml_widget_set_accessible_name (gpointer widget, const char *name)
{
  /* Otherwise a button is called after its label, and a drop-down after its value. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
ml_widget_set_tooltip_and_name (gpointer widget, const char *name)
{
  gtk_widget_set_tooltip_text (widget, name);
  ml_widget_set_accessible_name (widget, name);
}

void
ml_widget_set_css_class (gpointer widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

GdkRGBA
ml_colour_to_rgba (MlColour colour)
{
  return (GdkRGBA){ (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                    (colour & 0xFF) / 255.0, (colour >> 24) / 255.0 };
}

MlColour
ml_colour_from_rgba (const GdkRGBA *rgba)
{
  return ML_COLOUR_RGB (lroundf (rgba->red * 255) << 16 | lroundf (rgba->green * 255) << 8
                        | lroundf (rgba->blue * 255));
}

GtkWidget *
ml_icon_button_new (const char *icon_name, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "tooltip-text", name,
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  ml_widget_set_accessible_name (button, name);
  return button;
}

GtkWidget *
ml_paragraph_new (const char *text, const char *style_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  if (style_class != NULL)
    gtk_widget_add_css_class (label, style_class);
  return label;
}

/* A field declines a key that has nothing to act on, such as Ctrl+A while it is empty. */
static gboolean
is_for_text (const char *trigger)
{
  return g_regex_match_simple ("^(<Control>[acvx]|BackSpace|Delete|[a-z0-9])(\\||$)", trigger, 0,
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
  GtkShortcutController *controller = g_object_get_data (G_OBJECT (widget), "ml-shortcuts");
  GtkShortcutAction *named = gtk_named_action_new (action);
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                                            is_for_text (trigger) ? gtk_callback_action_new (
                                                activate_unless_typing, named, g_object_unref)
                                                                  : named);

  if (controller == NULL)
    {
      controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());
      gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
      gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (controller));
      g_object_set_data (G_OBJECT (widget), "ml-shortcuts", controller);
    }
  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (controller, shortcut);
}

static void
fill_lazy_bin (AdwBin *bin, gpointer type)
{
  if (adw_bin_get_child (bin) == NULL)
    adw_bin_set_child (bin, g_object_new (GPOINTER_TO_SIZE (type), NULL));
}

GtkWidget *
ml_lazy_bin_new (GType type)
{
  GtkWidget *bin = adw_bin_new ();

  g_signal_connect (bin, "map", G_CALLBACK (fill_lazy_bin), GSIZE_TO_POINTER (type));
  return bin;
}

void
ml_list_box_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}
