#include "config.h"

#include "app/window/ml-window-private.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-canvas.h"
#include "app/core/ml-idle.h"
#include "app/core/ml-keys.h"
#include "app/core/ml-preferences.h"
#include "app/games/ml-game-uis.h"
#include "app/widgets/ml-shortcuts.h"
#include "app/window/ml-welcome.h"
#include "model/ml-history.h"

/* Sheets are decoded when first shown, but checks and scaling need the sizes of a pair at once. */
#define SHEETS_LOADED_AT_ONCE 2

/* With more, their titles go under their icons, to leave room for the title of the map. */
#define MAX_WIDE_PAGES 4

G_DEFINE_FINAL_TYPE (MlWindow, ml_window, ADW_TYPE_APPLICATION_WINDOW)

static MlHistory *
get_history (MlWindow *self)
{
  return ml_history_for_map (ml_workspace_get_map (self->workspace));
}

static void
enable_action (MlWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static GAction *
get_page_action (MlWindow *self, const char *name)
{
  return self->editor != NULL ? ml_editor_get_page_action (self->editor, name) : NULL;
}

static void
enable_history_action (MlWindow *self, const char *name, gboolean has_edit)
{
  GAction *own = get_page_action (self, name);

  enable_action (self, name, own != NULL ? g_action_get_enabled (own) : has_edit);
}

static void
update_actions (MlWindow *self)
{
  gboolean has_map = self->workspace != NULL;
  const MlProvenance *origin =
      has_map ? ml_document_get_provenance (ml_window_get_document (self)) : NULL;
  gboolean undoes_edits = has_map && get_page_action (self, "undo") == NULL;
  const char *undo = undoes_edits ? ml_history_get_undo_name (get_history (self)) : NULL;
  const char *redo = undoes_edits ? ml_history_get_redo_name (get_history (self)) : NULL;
  /* Translators: %s names an edit, such as "Add Border". */
  g_autofree char *undo_tooltip =
      undo != NULL ? g_strdup_printf (_ ("Undo: %s"), undo) : g_strdup (_ ("Undo"));
  g_autofree char *redo_tooltip =
      redo != NULL ? g_strdup_printf (_ ("Redo: %s"), redo) : g_strdup (_ ("Redo"));

  enable_history_action (self, "undo", undo != NULL);
  enable_history_action (self, "redo", redo != NULL);
  enable_action (self, "undo-edit",
                 has_map && ml_history_get_undo_name (get_history (self)) != NULL);
  enable_action (self, "save", has_map);
  enable_action (self, "save-as", has_map);
  enable_action (self, "reopen-with-encoding",
                 origin != NULL && (origin->file != NULL || origin->imported_from != NULL));
  ml_widget_set_changing_tooltip (self->undo_button, undo_tooltip);
  ml_widget_set_changing_tooltip (self->redo_button, redo_tooltip);
  gtk_widget_set_visible (self->start_controls, has_map);
  gtk_widget_set_visible (self->end_controls, has_map);
}

static void
update_title (MlWindow *self)
{
  MlDocument *document = ml_window_get_document (self);
  g_autoptr (GFile) folder = ml_document_get_file (document) != NULL
                                 ? g_file_get_parent (ml_document_get_file (document))
                                 : NULL;
  g_autofree char *subtitle =
      folder != NULL ? g_file_get_parse_name (folder) : g_strdup (_ ("Not saved yet"));
  g_autofree char *title = g_strconcat (ml_history_is_modified (get_history (self)) ? "• " : "",
                                        ml_document_get_title (document), NULL);

  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), title) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->window_title, title);
  adw_window_title_set_subtitle (self->window_title, subtitle);
}

static void
on_history_changed (MlWindow *self)
{
  g_clear_pointer (&self->prepared_save, ml_save_free);
  /* The toast's Undo button would now undo a different edit. */
  ml_toast_withdraw_undo (self->toast);
  update_actions (self);
  update_title (self);
}

void
ml_window_commit_typing (MlWindow *self)
{
  ml_field_commit_focused (GTK_WIDGET (self));
  ml_canvas_commit_focused (GTK_WIDGET (self));
  if (self->workspace != NULL)
    ml_workspace_commit_typing (self->workspace);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MlWindow *self = user_data;

  ml_window_commit_typing (self);
  /* It may tell of the very step that is taken back. */
  ml_toast_dismiss (self->toast);
  if (get_page_action (self, "undo") != NULL)
    g_action_activate (get_page_action (self, "undo"), NULL);
  else
    ml_history_undo (get_history (self));
}

/* For a message about an edit, on whatever page it comes up. */
static void
undo_edit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ml_window_commit_typing (self);
  ml_history_undo (get_history (self));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MlWindow *self = user_data;

  if (get_page_action (self, "redo") != NULL)
    g_action_activate (get_page_action (self, "redo"), NULL);
  else
    ml_history_redo (get_history (self));
}

static void
on_action_enabled (MlWindow *self)
{
  if (get_page_action (self, "undo") != NULL)
    update_actions (self);
}

static void
follow_pages (MlWindow *self)
{
  AdwViewStack *pages = ml_editor_get_pages (self->editor);
  g_autoptr (GtkSelectionModel) list = adw_view_stack_get_pages (pages);

  if (g_list_model_get_n_items (G_LIST_MODEL (list)) > MAX_WIDE_PAGES)
    adw_view_switcher_set_policy (self->switcher, ADW_VIEW_SWITCHER_POLICY_NARROW);
  adw_view_switcher_set_stack (self->switcher, pages);
  ml_view_switcher_fit_titles (GTK_WIDGET (self->switcher));
  g_signal_connect_object (pages, "notify::visible-child", G_CALLBACK (ml_toast_find_room),
                           self->toast, G_CONNECT_SWAPPED);
  g_signal_connect_object (pages, "notify::visible-child", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_editor_get_actions (self->editor), "action-enabled-changed",
                           G_CALLBACK (on_action_enabled), self, G_CONNECT_SWAPPED);
}

static void
adopt_actions (MlWindow *self)
{
  GActionGroup *actions = ml_editor_get_actions (self->editor);
  g_auto (GStrv) names = g_action_group_list_actions (actions);

  for (guint i = 0; names[i] != NULL; i++)
    g_action_map_add_action (G_ACTION_MAP (self),
                             g_action_map_lookup_action (G_ACTION_MAP (actions), names[i]));
}

static void
set_document (MlWindow *self, MlDocument *document)
{
  MlMap *map = ml_document_get_map (document);

  self->workspace = ml_workspace_new (document);
  g_signal_connect_object (self->workspace, "open-document", G_CALLBACK (ml_window_show_document),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "message", G_CALLBACK (ml_toast_show), self->toast,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_history (self), "changed", G_CALLBACK (on_history_changed), self,
                           G_CONNECT_SWAPPED);
  if (ml_map_count (map, ML_KIND_SHEET) <= SHEETS_LOADED_AT_ONCE)
    ML_FOR_EACH_ITEM (MlItem, sheet, map, ML_KIND_SHEET)
      ml_pictures_load (ml_workspace_get_pictures (self->workspace), sheet->id);

  self->editor = ml_editor_new (self->workspace);
  ml_game_ui_add_parts (self->editor);
  adopt_actions (self);
  g_menu_append_submenu (self->map_menu, _ ("_Export"), ml_editor_get_export_menu (self->editor));
  if (ml_map_count (map, ML_KIND_SHEET) > 0)
    g_menu_append_submenu (self->map_menu, _ ("_Tools"), ml_editor_get_tools_menu (self->editor));
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->editor));
  follow_pages (self);
  ml_toast_find_room (self->toast);

  ml_window_start_autosaving (self);
  ml_window_start_watching (self);
  on_history_changed (self);
  if (ml_map_count (map, ML_KIND_PLACE) == 0)
    ml_editor_choose_tool (self->editor, "territory");
  ml_view_focus (ml_editor_get_view (self->editor));
}

MlWindow *
ml_window_show_document (MlWindow *self, MlDocument *document)
{
  g_return_val_if_fail (ML_IS_WINDOW (self) && ML_IS_DOCUMENT (document), NULL);

  if (self->workspace != NULL)
    self = ml_window_new (gtk_window_get_application (GTK_WINDOW (self)));
  set_document (self, document);
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

static GtkWidget *
find_closed_popover (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  return popover != NULL && !gtk_widget_get_mapped (popover) ? popover : NULL;
}

static void
leave_closed_popover (gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  GtkWidget *popover = find_closed_popover (window);

  if (popover != NULL)
    gtk_widget_grab_focus (gtk_widget_get_parent (popover));
}

/* A menu that closes from a submenu puts the focus on its first page, where no key arrives. */
static void
on_focus_changed (GtkWindow *window)
{
  if (find_closed_popover (window) != NULL)
    ml_idle_add_before_input (leave_closed_popover, g_object_ref (window));
}

static gboolean
ml_window_close_request (GtkWindow *window)
{
  MlWindow *self = ML_WINDOW (window);
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (ml_preferences_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (ml_preferences_get (), "window-maximized",
                          gtk_window_is_maximized (window));

  ml_window_commit_typing (self);
  if (self->workspace == NULL || !ml_workspace_has_unsaved_work (self->workspace))
    return GTK_WINDOW_CLASS (ml_window_parent_class)->close_request (window);

  ml_window_ask_before_closing (self);
  return GDK_EVENT_STOP;
}

/* The welcome page is made only if it will be seen, which it is not when a file was given. */
static void
ml_window_show (GtkWidget *widget)
{
  MlWindow *self = ML_WINDOW (widget);

  if (gtk_overlay_get_child (self->overlay) == NULL)
    gtk_overlay_set_child (self->overlay, ml_welcome_new (G_MENU_MODEL (self->makers_menu)));

  GTK_WIDGET_CLASS (ml_window_parent_class)->show (widget);

  if (self->editor != NULL)
    ml_view_focus (ml_editor_get_view (self->editor));
}

static void
ml_window_dispose (GObject *object)
{
  MlWindow *self = ML_WINDOW (object);

  if (self->workspace != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->workspace, self);
      g_signal_handlers_disconnect_by_data (get_history (self), self);
      g_signal_handlers_disconnect_by_data (ml_editor_get_pages (self->editor), self);
      ml_autosaver_discard (self->autosaver);
    }
  g_clear_object (&self->autosaver);
  g_clear_pointer (&self->file_watch, ml_file_watch_free);
  g_clear_pointer (&self->prepared_save, ml_save_free);
  g_clear_pointer (&self->seen_stamp, g_free);
  g_clear_object (&self->workspace);
  self->editor = NULL;

  G_OBJECT_CLASS (ml_window_parent_class)->dispose (object);
}

static void
ml_window_class_init (MlWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_window_dispose;
  widget_class->show = ml_window_show;
  GTK_WINDOW_CLASS (klass)->close_request = ml_window_close_request;

  g_type_ensure (ML_TYPE_TOAST);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-window"));
  gtk_widget_class_bind_template_child (widget_class, MlWindow, window_title);
  gtk_widget_class_bind_template_child (widget_class, MlWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, MlWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, MlWindow, start_controls);
  gtk_widget_class_bind_template_child (widget_class, MlWindow, end_controls);
  gtk_widget_class_bind_template_child (widget_class, MlWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, MlWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, MlWindow, map_menu);
  gtk_widget_class_bind_template_child (widget_class, MlWindow, makers_menu);
  gtk_widget_class_bind_template_child (widget_class, MlWindow, overlay);
  gtk_widget_class_bind_template_child (widget_class, MlWindow, toast);

  /* Bindings rather than accelerators, so that a text view's own undo comes first. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, ML_PRIMARY_MASK, "win.undo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, ML_PRIMARY_MASK | GDK_SHIFT_MASK,
                                       "win.redo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_y, ML_PRIMARY_MASK, "win.redo", NULL);
}

static void
ml_window_init (MlWindow *self)
{
  static const GActionEntry entries[] = {
    { "undo", undo },
    { "undo-edit", undo_edit },
    { "redo", redo },
  };
  int width, height;

  gtk_widget_init_template (GTK_WIDGET (self));
  /* libadwaita leaves the arrow without a name. */
  ml_widget_set_accessible_name (gtk_widget_get_last_child (GTK_WIDGET (self->new_button)),
                                 adw_split_button_get_dropdown_tooltip (self->new_button));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  ml_window_add_open_actions (self);
  ml_window_add_save_actions (self);
  ml_window_add_new_actions (self);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
  ml_shortcuts_accept_unshifted_digits (GTK_WINDOW (self));
  update_actions (self);

  g_settings_get (ml_preferences_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (ml_preferences_get (), "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

MlWindow *
ml_window_new (GtkApplication *application)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();
  MlWindow *self = g_object_new (ML_TYPE_WINDOW, "application", application, NULL);

  /* A dialog over one map should not block the others. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  return self;
}

MlWindow *
ml_window_find_or_create (GtkApplication *application)
{
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (ML_IS_WINDOW (link->data))
      return link->data;
  return ml_window_new (application);
}

MlDocument *
ml_window_get_document (MlWindow *self)
{
  return self->workspace != NULL ? ml_workspace_get_document (self->workspace) : NULL;
}
