#pragma once

#include "app/canvas/ml-stage.h"
#include "app/panels/ml-inspector.h"

G_BEGIN_DECLS

typedef enum
{
  ML_MENU_FILE, /* the main menu's Export; the others are its Tools */
  ML_MENU_EDIT,
  ML_MENU_PICTURE,
  ML_MENU_GENERATE,
  ML_MENU_VERSIONS,
  ML_N_MENU_SECTIONS,
} MlMenuSection;

/* All of the window that belongs to one open map. It starts as an empty frame, which parts fill:
 * see ml-game-uis.c. */
#define ML_TYPE_EDITOR (ml_editor_get_type ())
G_DECLARE_FINAL_TYPE (MlEditor, ml_editor, ML, EDITOR, AdwBin)

MlEditor *ml_editor_new (MlWorkspace *workspace);

/* The view of the Edit page. */
MlView *ml_editor_get_view (MlEditor *self);
MlWorkspace *ml_editor_get_workspace (MlEditor *self);
MlMap *ml_editor_get_map (MlEditor *self);
MlSelection *ml_editor_get_selection (MlEditor *self);
MlStage *ml_editor_get_stage (MlEditor *self);
MlInspector *ml_editor_get_inspector (MlEditor *self);

/* A page beside "edit". Its widget, of @type, is made when first shown. */
void ml_editor_add_page (MlEditor *self,
                         const char *name,
                         const char *title,
                         const char *icon_name,
                         GType type);
/* A page in the sidebar. @page is a lazy bin: see ml_lazy_bin_new(). */
void ml_editor_add_side_page (MlEditor *self,
                              const char *name,
                              const char *title,
                              const char *icon_name,
                              GtkWidget *page);
void ml_editor_show_page (MlEditor *self, const char *name);
/* Returns the page's widget, or NULL if it has never been on screen. */
GtkWidget *ml_editor_show_side_page (MlEditor *self, const char *name);

/* For a game that has no sheets: @page stands in for the canvas and its panels. */
void ml_editor_replace_edit_page (MlEditor *self, GtkWidget *page);

/* Under the canvas. */
void ml_editor_add_bottom_panel (MlEditor *self, GtkWidget *panel);

/* Takes @tool. The action win.tool chooses it by @id, as does @key, which may be NULL. */
void ml_editor_add_tool (MlEditor *self,
                         const char *id,
                         const char *title,
                         const char *icon_name,
                         const char *key,
                         MlTool *tool);
gboolean ml_editor_has_tool (MlEditor *self, const char *id);
void ml_editor_choose_tool (MlEditor *self, const char *id);

/* They get the editor as their user data, and become the window's, under "win.". */
void ml_editor_add_actions (MlEditor *self, const GActionEntry *entries, guint n_entries);
/* An action that toggles the setting @key. */
void ml_editor_add_setting_action (MlEditor *self, const char *key);
void ml_editor_enable_action (MlEditor *self, const char *name, gboolean enabled);
/* For the Edit page only. */
void
ml_editor_add_shortcut (MlEditor *self, const char *trigger, const char *action, GVariant *target);
void ml_editor_add_menu_item (MlEditor *self,
                              MlMenuSection section,
                              const char *label,
                              const char *action);

/* Puts the keyboard in the name of the selected item. */
void ml_editor_focus_name (MlEditor *self);

/* For the window. */
GActionGroup *ml_editor_get_actions (MlEditor *self);
/* A page with a history of its own has the actions PAGE-undo and PAGE-redo, which stand in for the
 * map's while it is up. @name is "undo" or "redo". NULL on any other page. */
GAction *ml_editor_get_page_action (MlEditor *self, const char *name);
GMenuModel *ml_editor_get_export_menu (MlEditor *self);
GMenuModel *ml_editor_get_tools_menu (MlEditor *self);
AdwViewStack *ml_editor_get_pages (MlEditor *self);

G_END_DECLS
