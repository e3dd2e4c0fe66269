#include "config.h"

#include "app/widgets/ml-context-menu.h"

#include "app/core/ml-keys.h"
#include "app/widgets/ml-controls.h"
#include "app/widgets/ml-panel.h"

/* In characters. A menu is as wide as its longest item. */
#define MAX_TEXT_LENGTH 60

struct _MlContextMenu
{
  GMenu *model;
  GMenu *section; /* the model owns both */
  GMenu *target;
  GSimpleActionGroup *actions;
  guint n_actions;

  MlPointer pointer;
  MlKind kind;

  GtkWidget *old_focus; /* weak */
};

typedef struct
{
  MlContextMenu *menu;
  MlContextMenuFunc func;
  gpointer data;
  guint value;
} Call;

typedef struct
{
  MlContextMenuRequest func;
  gpointer data;
} Request;

static G_DEFINE_QUARK (ml_context_menu, menu)

static void
on_long_press (GtkGesture *gesture, double x, double y, Request *request)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  request->func (request->data, &(MlPoint){ x, y });
}

static void
on_press (GtkGesture *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));

  gtk_gesture_set_state (gesture, gdk_event_triggers_context_menu (event)
                                      ? GTK_EVENT_SEQUENCE_CLAIMED
                                      : GTK_EVENT_SEQUENCE_DENIED);
}

/* A menu that opened under a pressed button could make GTK release the wrong widget. */
static void
on_release (GtkGesture *gesture, int n_presses, double x, double y, Request *request)
{
  if (gtk_widget_contains (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)), x, y))
    request->func (request->data, &(MlPoint){ x, y });
}

static gboolean
on_menu_key (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  Request *request = user_data;

  request->func (request->data, NULL);
  return TRUE;
}

void
ml_widget_add_context_menu (GtkWidget *widget, MlContextMenuRequest request, gpointer data)
{
  Request *own = g_memdup2 (&(Request){ request, data }, sizeof *own);
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
  GtkEventController *touch = g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_signal_connect (click, "pressed", G_CALLBACK (on_press), NULL);
  g_signal_connect (click, "released", G_CALLBACK (on_release), own);
  g_signal_connect (touch, "pressed", G_CALLBACK (on_long_press), own);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Menu|<Shift>F10"),
                        gtk_callback_action_new (on_menu_key, own, g_free)));
  gtk_widget_add_controller (widget, click);
  gtk_widget_add_controller (widget, touch);
  gtk_widget_add_controller (widget, keys);
}

MlContextMenu *
ml_context_menu_new (void)
{
  MlContextMenu *menu = g_new0 (MlContextMenu, 1);

  menu->model = g_menu_new ();
  menu->actions = g_simple_action_group_new ();
  ml_context_menu_begin_section (menu);
  return menu;
}

MlContextMenu *
ml_context_menu_new_for_view (MlView *view, const MlPointer *pointer, MlKind kind)
{
  MlContextMenu *menu = ml_context_menu_new ();

  if (pointer != NULL)
    menu->pointer = *pointer;
  menu->kind = kind;
  g_signal_emit_by_name (view, "fill-menu", menu);
  return menu;
}

static void
free_menu (gpointer data)
{
  MlContextMenu *menu = data;

  g_clear_weak_pointer (&menu->old_focus);
  g_object_unref (menu->model);
  g_object_unref (menu->actions);
  g_free (menu);
}

/* This comes before the chosen item acts, so that may move the focus on. */
static void
restore_focus (MlContextMenu *menu)
{
  if (menu->old_focus != NULL && gtk_widget_get_mapped (menu->old_focus))
    gtk_widget_grab_focus (menu->old_focus);
}

static void
discard_popover (GtkWidget *panel)
{
  GtkWidget *popover = g_object_steal_qdata (G_OBJECT (panel), menu_quark ());

  g_signal_handlers_disconnect_by_func (panel, discard_popover, NULL);
  if (popover != NULL)
    gtk_widget_unparent (popover);
}

/* Such as by a reload. The menu may refer to an item that has gone. */
static void
on_map_changed (GtkPopover *popover, const MlChangeSet *set)
{
  if (set->rearranged != 0)
    gtk_popover_popdown (popover);
}

/* GTK never tells what lies under a new menu that the pointer has left it. */
static void
end_hover (GtkWidget *widget, MlPoint at)
{
  for (GtkWidget *under = gtk_widget_pick (widget, at.x, at.y, GTK_PICK_DEFAULT); under != NULL;
       under = gtk_widget_get_parent (under))
    gtk_widget_unset_state_flags (under, GTK_STATE_FLAG_PRELIGHT);
}

/* The end of a long press went to the menu. In later GTK, a gesture that still waits for it misses
 * the next click. */
static void
reset_gestures (GtkWidget *widget)
{
  g_autoptr (GPtrArray) gestures = ml_widget_list_controllers (widget, GTK_TYPE_GESTURE);

  for (guint i = 0; i < gestures->len; i++)
    gtk_event_controller_reset (gestures->pdata[i]);
}

/* The popover outlives its closing, since its item acts only afterwards. It hangs on a panel,
 * whose layout manager keeps it in place. */
GtkPopover *
ml_context_menu_show (MlContextMenu *menu, GtkWidget *widget, MlPoint at)
{
  GtkWidget *panel = gtk_widget_get_ancestor (widget, ML_TYPE_PANEL);
  GtkWidget *popover = gtk_popover_menu_new_from_model_full (NULL, GTK_POPOVER_MENU_NESTED);

  discard_popover (panel);
  g_object_set_qdata (G_OBJECT (panel), menu_quark (), popover);
  g_signal_connect (panel, "unrealize", G_CALLBACK (discard_popover), NULL);
  g_object_set_qdata_full (G_OBJECT (popover), menu_quark (), menu, free_menu);
  g_set_weak_pointer (&menu->old_focus, gtk_root_get_focus (gtk_widget_get_root (widget)));
  g_signal_connect_swapped (popover, "closed", G_CALLBACK (restore_focus), menu);
  g_signal_connect_object (popover, "closed", G_CALLBACK (reset_gestures), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_panel_get_map (panel), "changed", G_CALLBACK (on_map_changed),
                           popover, G_CONNECT_SWAPPED);

  end_hover (widget, at);
  gtk_widget_set_parent (popover, panel);
  gtk_widget_insert_action_group (popover, "context", G_ACTION_GROUP (menu->actions));
  gtk_widget_translate_coordinates (widget, panel, at.x, at.y, &at.x, &at.y);
  g_object_set (popover, "menu-model", menu->model, "has-arrow", FALSE, "halign", GTK_ALIGN_START,
                "pointing-to", &(GdkRectangle){ (int) at.x, (int) at.y, 1, 1 }, NULL);
  gtk_popover_popup (GTK_POPOVER (popover));
  return GTK_POPOVER (popover);
}

const MlPointer *
ml_context_menu_get_pointer (MlContextMenu *menu)
{
  return menu->pointer.on.sheet != 0 ? &menu->pointer : NULL;
}

MlKind
ml_context_menu_get_kind (MlContextMenu *menu)
{
  return menu->kind;
}

void
ml_context_menu_begin_section (MlContextMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu->model, NULL, G_MENU_MODEL (section));
  menu->target = menu->section = section;
}

void
ml_context_menu_begin_submenu (MlContextMenu *menu, const char *label)
{
  g_autoptr (GMenu) submenu = g_menu_new ();

  g_menu_append_submenu (menu->section, label, G_MENU_MODEL (submenu));
  menu->target = submenu;
}

void
ml_context_menu_add (MlContextMenu *menu, const char *label, const char *action, const char *key)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
  if (key != NULL)
    g_menu_item_set_attribute_value (item, "accel",
                                     g_variant_new_take_string (ml_accelerator_resolve (key)));
  g_menu_append_item (menu->target, item);
}

void
ml_context_menu_add_model (MlContextMenu *menu, GMenuModel *model)
{
  g_menu_append_section (menu->target, NULL, model);
}

/* GTK leaves the menu open when a check is toggled. */
static void
on_activate (Call *call, GVariant *parameter, GSimpleAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (action));

  if (state != NULL)
    g_simple_action_set_state (action, g_variant_new_boolean (!g_variant_get_boolean (state)));
  call->func (call->data, call->value, call->menu);
}

static char *
dup_label (const char *text)
{
  GString *label = g_string_new (text);

  if (g_utf8_strlen (text, -1) > MAX_TEXT_LENGTH)
    g_string_append (
        g_string_truncate (label, g_utf8_offset_to_pointer (text, MAX_TEXT_LENGTH) - text), "…");
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static void
add_call (const Call *call, const char *text, GVariant *state)
{
  g_autofree char *name = g_strdup_printf ("item-%u", call->menu->n_actions++);
  g_autofree char *detailed = g_strconcat ("context.", name, NULL);
  g_autofree char *label = dup_label (text);
  g_autoptr (GSimpleAction) action = state != NULL
                                         ? g_simple_action_new_stateful (name, NULL, state)
                                         : g_simple_action_new (name, NULL);
  Call *own = g_memdup2 (call, sizeof *own);

  g_object_set_qdata_full (G_OBJECT (action), menu_quark (), own, g_free);
  g_signal_connect_swapped (action, "activate", G_CALLBACK (on_activate), own);
  g_action_map_add_action (G_ACTION_MAP (call->menu->actions), G_ACTION (action));
  g_menu_append (call->menu->target, label, detailed);
}

void
ml_context_menu_add_call (MlContextMenu *menu,
                          const char *text,
                          MlContextMenuFunc func,
                          gpointer data,
                          guint value)
{
  add_call (&(Call){ menu, func, data, value }, text, NULL);
}

void
ml_context_menu_add_check (MlContextMenu *menu,
                           const char *text,
                           gboolean is_checked,
                           MlContextMenuFunc func,
                           gpointer data,
                           guint value)
{
  add_call (&(Call){ menu, func, data, value }, text, g_variant_new_boolean (is_checked));
}
