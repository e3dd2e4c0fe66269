#include "config.h"

#include "app/editor/ml-editor.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-status-bar.h"
#include "app/core/ml-preferences.h"
#include "app/panels/ml-item-list.h"
#include "app/widgets/ml-controls.h"
#include "app/widgets/ml-shortcuts.h"

struct _MlEditor
{
  AdwBin parent_instance;

  AdwViewStack *pages;
  GtkWidget *edit_page;
  GtkWidget *sidebar;
  GtkWidget *side_switcher;
  AdwViewStack *side_pages;
  MlStage *stage;
  GtkBox *tool_buttons;
  GtkWidget *digits_button;
  GtkBox *centre;
  MlInspector *inspector;

  MlView *view;
  gboolean shows_pair;
  gboolean has_folded[2]; /* the sidebar and the inspector, for the pair */
  GHashTable *tools;
  GSimpleActionGroup *actions;
  GMenu *export_menu;
  GMenu *tools_menu;
  GMenu *sections[ML_N_MENU_SECTIONS]; /* the menus own them */
};

G_DEFINE_FINAL_TYPE (MlEditor, ml_editor, ADW_TYPE_BIN)

static void
change_tool (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  MlEditor *self = user_data;
  MlTool *tool = g_hash_table_lookup (self->tools, g_variant_get_string (id, NULL));

  if (tool == NULL)
    return;

  g_simple_action_set_state (action, id);
  ml_view_set_tool (self->view, tool);
  ml_view_focus (self->view);
}

static void
find (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MlEditor *self = user_data;
  g_autoptr (GtkSelectionModel) side_pages = adw_view_stack_get_pages (self->side_pages);

  gtk_widget_set_visible (self->sidebar, TRUE);
  if (ml_item_list_focus_search (self->sidebar))
    return;

  gtk_selection_model_select_item (side_pages, 0, TRUE);
  ml_item_list_focus_search (self->sidebar);
}

static void
on_page_changed (MlEditor *self)
{
  if (self->view != NULL && adw_view_stack_get_visible_child (self->pages) == self->edit_page)
    ml_view_focus (self->view);
}

/* GtkPaned goes on taking drags where its divider was, which is then on the map. */
static void
on_panel_toggled (MlEditor *self, GParamSpec *spec, GtkWidget *panel)
{
  gboolean is_visible = gtk_widget_get_visible (panel);
  g_autoptr (GPtrArray) drags =
      ml_widget_list_controllers (gtk_widget_get_parent (panel), GTK_TYPE_GESTURE_DRAG);

  for (guint i = 0; i < drags->len; i++)
    gtk_event_controller_set_propagation_phase (drags->pdata[i],
                                                is_visible ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
  if (!is_visible && gtk_widget_get_focus_child (panel) != NULL)
    ml_view_focus (self->view);
}

static void
make_room_for_sheets (MlEditor *self)
{
  GtkWidget *panels[] = { self->sidebar, GTK_WIDGET (self->inspector) };
  gboolean shows_pair = ml_view_get_shown_sheet (self->view, 1) != 0;
  double lacking;

  if (shows_pair == self->shows_pair)
    return;

  self->shows_pair = shows_pair;
  lacking = ml_stage_get_lacking_width (self->stage);
  for (gsize i = 0; i < G_N_ELEMENTS (panels); i++)
    {
      gboolean folds = shows_pair && lacking > 0 && gtk_widget_get_visible (panels[i]);

      lacking -= folds ? gtk_widget_get_width (panels[i]) : 0;
      if (folds || self->has_folded[i])
        gtk_widget_set_visible (panels[i], !folds);
      self->has_folded[i] = folds;
    }
}

static void
ml_editor_dispose (GObject *object)
{
  MlEditor *self = ML_EDITOR (object);

  G_OBJECT_CLASS (ml_editor_parent_class)->dispose (object);

  g_clear_pointer (&self->tools, g_hash_table_unref);
  g_clear_object (&self->actions);
  g_clear_object (&self->export_menu);
  g_clear_object (&self->tools_menu);
  g_clear_object (&self->view);
}

static void
ml_editor_class_init (MlEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_editor_dispose;

  g_type_ensure (ML_TYPE_INSPECTOR);
  g_type_ensure (ML_TYPE_ITEM_LIST);
  g_type_ensure (ML_TYPE_STAGE);
  g_type_ensure (ML_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-editor"));
  gtk_widget_class_bind_template_child (widget_class, MlEditor, pages);
  gtk_widget_class_bind_template_child (widget_class, MlEditor, edit_page);
  gtk_widget_class_bind_template_child (widget_class, MlEditor, sidebar);
  gtk_widget_class_bind_template_child (widget_class, MlEditor, side_switcher);
  gtk_widget_class_bind_template_child (widget_class, MlEditor, side_pages);
  gtk_widget_class_bind_template_child (widget_class, MlEditor, stage);
  gtk_widget_class_bind_template_child (widget_class, MlEditor, tool_buttons);
  gtk_widget_class_bind_template_child (widget_class, MlEditor, digits_button);
  gtk_widget_class_bind_template_child (widget_class, MlEditor, centre);
  gtk_widget_class_bind_template_child (widget_class, MlEditor, inspector);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_panel_toggled);
}

static void
add_action (MlEditor *self, gpointer action)
{
  g_action_map_add_action (G_ACTION_MAP (self->actions), action);
  g_object_unref (action);
}

static void
ml_editor_init (MlEditor *self)
{
  static const GActionEntry entries[] = {
    { "tool", NULL, "s", "''", change_tool },
    { "find", find },
  };
  static const char *const settings[] = { "three-digits", "show-names", "show-names-on-pictures",
                                          "show-badges",  "show-links", "show-groups" };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->tools = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->actions = g_simple_action_group_new ();
  self->export_menu = g_menu_new ();
  self->tools_menu = g_menu_new ();

  for (MlMenuSection i = 0; i < ML_N_MENU_SECTIONS; i++)
    {
      g_autoptr (GMenu) section = g_menu_new ();

      self->sections[i] = section;
      g_menu_append_section (i == ML_MENU_FILE ? self->export_menu : self->tools_menu, NULL,
                             G_MENU_MODEL (section));
    }

  ml_editor_add_actions (self, entries, G_N_ELEMENTS (entries));
  ml_editor_add_shortcut (self, "<Primary>f", "win.find", NULL);
  ml_editor_add_shortcut (self, "F9", "win.sidebar", NULL);
  ml_editor_add_shortcut (self, "<Primary>F9", "win.inspector", NULL);
  add_action (self, g_property_action_new ("page", self->pages, "visible-child-name"));
  add_action (self, g_property_action_new ("side-page", self->side_pages, "visible-child-name"));
  add_action (self, g_property_action_new ("sidebar", self->sidebar, "visible"));
  add_action (self, g_property_action_new ("inspector", self->inspector, "visible"));
  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    ml_editor_add_setting_action (self, settings[i]);
}

MlEditor *
ml_editor_new (MlWorkspace *workspace)
{
  MlEditor *self = g_object_new (ML_TYPE_EDITOR, NULL);
  const MlGame *game = ml_map_get_game (ml_workspace_get_map (workspace));

  self->view = ml_view_new (workspace, FALSE);
  ml_view_attach (self->view, GTK_WIDGET (self));

  gtk_widget_set_visible (self->digits_button, game->n_marker_roles > 0 && game->symbols == NULL);
  if (game->group_class == NULL)
    g_action_map_remove_action (G_ACTION_MAP (self->actions), "show-groups");
  if (game->list_badges == NULL)
    g_action_map_remove_action (G_ACTION_MAP (self->actions), "show-badges");
  g_signal_connect_object (self->view, "changed", G_CALLBACK (make_room_for_sheets), self,
                           G_CONNECT_SWAPPED);
  return self;
}

MlView *
ml_editor_get_view (MlEditor *self)
{
  return self->view;
}

MlWorkspace *
ml_editor_get_workspace (MlEditor *self)
{
  return ml_view_get_workspace (self->view);
}

MlMap *
ml_editor_get_map (MlEditor *self)
{
  return ml_view_get_map (self->view);
}

MlSelection *
ml_editor_get_selection (MlEditor *self)
{
  return ml_view_get_selection (self->view);
}

MlStage *
ml_editor_get_stage (MlEditor *self)
{
  return self->stage;
}

MlInspector *
ml_editor_get_inspector (MlEditor *self)
{
  return self->inspector;
}

void
ml_editor_add_page (MlEditor *self,
                    const char *name,
                    const char *title,
                    const char *icon_name,
                    GType type)
{
  g_autoptr (GtkSelectionModel) pages = adw_view_stack_get_pages (self->pages);
  g_autofree char *trigger =
      g_strdup_printf ("<Alt>%u", g_list_model_get_n_items (G_LIST_MODEL (pages)) + 1);

  adw_view_stack_add_titled_with_icon (self->pages, ml_lazy_bin_new (type), name, title, icon_name);
  ml_widget_add_shortcut (GTK_WIDGET (self), trigger, "win.page", g_variant_new_string (name));
  if (g_str_equal (trigger, "<Alt>2"))
    ml_widget_add_shortcut (GTK_WIDGET (self), "<Alt>1", "win.page", g_variant_new_string ("edit"));
}

void
ml_editor_add_side_page (MlEditor *self,
                         const char *name,
                         const char *title,
                         const char *icon_name,
                         GtkWidget *page)
{
  adw_view_stack_add_titled_with_icon (self->side_pages, page, name, title, icon_name);
  ml_view_switcher_fit_titles (self->side_switcher);
}

void
ml_editor_show_page (MlEditor *self, const char *name)
{
  adw_view_stack_set_visible_child_name (self->pages, name);
}

GtkWidget *
ml_editor_show_side_page (MlEditor *self, const char *name)
{
  adw_view_stack_set_visible_child_name (self->side_pages, name);
  return adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->side_pages)));
}

void
ml_editor_replace_edit_page (MlEditor *self, GtkWidget *page)
{
  static const char *const panel_actions[] = { "find", "side-page", "sidebar", "inspector" };

  for (gsize i = 0; i < G_N_ELEMENTS (panel_actions); i++)
    g_action_map_remove_action (G_ACTION_MAP (self->actions), panel_actions[i]);
  for (GtkWidget *child = gtk_widget_get_first_child (self->edit_page); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, FALSE);
  gtk_box_append (GTK_BOX (self->edit_page), page);
}

void
ml_editor_add_bottom_panel (MlEditor *self, GtkWidget *panel)
{
  gtk_box_append (self->centre, panel);
}

void
ml_editor_add_tool (MlEditor *self,
                    const char *id,
                    const char *title,
                    const char *icon_name,
                    const char *key,
                    MlTool *tool)
{
  g_autofree char *capital = key != NULL ? g_ascii_strup (key, -1) : NULL;
  /* Translators: the name of a tool, and its key. */
  g_autofree char *tooltip =
      key != NULL ? g_strdup_printf (_ ("%s (%s)"), title, capital) : g_strdup (title);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon_name, "tooltip-text", tooltip,
                    "action-name", "win.tool", "focus-on-click", FALSE, NULL);

  ml_widget_set_accessible_name (button, title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", id);
  gtk_box_append (self->tool_buttons, button);
  if (key != NULL)
    ml_editor_add_shortcut (self, key, "win.tool", g_variant_new_string (id));

  g_hash_table_insert (self->tools, g_strdup (id), tool);
  if (ml_view_get_tool (self->view) == NULL)
    ml_editor_choose_tool (self, id);
}

gboolean
ml_editor_has_tool (MlEditor *self, const char *id)
{
  return g_hash_table_contains (self->tools, id);
}

void
ml_editor_choose_tool (MlEditor *self, const char *id)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self->actions), "tool",
                                      g_variant_new_string (id));
}

void
ml_editor_add_actions (MlEditor *self, const GActionEntry *entries, guint n_entries)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, (int) n_entries, self);
}

void
ml_editor_add_setting_action (MlEditor *self, const char *key)
{
  add_action (self, g_settings_create_action (ml_preferences_get (), key));
}

void
ml_editor_enable_action (MlEditor *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name)), enabled);
}

void
ml_editor_add_shortcut (MlEditor *self, const char *trigger, const char *action, GVariant *target)
{
  ml_widget_add_shortcut (self->edit_page, trigger, action, target);
}

void
ml_editor_add_menu_item (MlEditor *self,
                         MlMenuSection section,
                         const char *label,
                         const char *action)
{
  g_menu_append (self->sections[section], label, action);
}

void
ml_editor_focus_name (MlEditor *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->inspector), TRUE);
  ml_panel_focus_name (GTK_WIDGET (self->inspector));
}

GActionGroup *
ml_editor_get_actions (MlEditor *self)
{
  return G_ACTION_GROUP (self->actions);
}

GAction *
ml_editor_get_page_action (MlEditor *self, const char *name)
{
  g_autofree char *own =
      g_strjoin ("-", adw_view_stack_get_visible_child_name (self->pages), name, NULL);

  return g_action_map_lookup_action (G_ACTION_MAP (self->actions), own);
}

GMenuModel *
ml_editor_get_export_menu (MlEditor *self)
{
  return G_MENU_MODEL (self->export_menu);
}

GMenuModel *
ml_editor_get_tools_menu (MlEditor *self)
{
  return G_MENU_MODEL (self->tools_menu);
}

AdwViewStack *
ml_editor_get_pages (MlEditor *self)
{
  return self->pages;
}
