#include "config.h"

#include "app/games/conquer/revise/ml-revise-part.h"

#include <glib/gi18n.h>

#include "app/editor/ml-board-part.h"
#include "app/games/conquer/revise/ml-revise-widgets.h"
#include "games/conquer/revise/ml-dependents.h"
#include "games/conquer/revise/ml-revise.h"

static void
split (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  MlView *view = ml_editor_get_view (editor);
  g_autoptr (MlTool) tool =
      ml_split_tool_new (view, ml_selection_get_first (ml_editor_get_selection (editor))->id);

  ml_view_borrow_tool (view, tool);
  ml_view_focus (view);
}

static void
merge (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autoptr (GArray) ids = g_array_copy (ml_selection_get_ids (ml_editor_get_selection (editor)));
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor), _ ("Merge Territories"));
  g_autofree char *other = g_strdup (
      ml_map_get_place (ml_editor_get_map (editor), g_array_index (ids, MlId, 1))->item.name);
  MlId keeper = g_array_index (ids, MlId, 0);

  ml_edit_merge_territories (edit, keeper, g_array_index (ids, MlId, 1));
  ml_edit_commit (edit);
  ml_workspace_notify_edit (ml_editor_get_workspace (editor), _ ("Merged %s into %s"), other,
                            ml_map_get_place (ml_editor_get_map (editor), keeper)->item.name);
}

static void
update_actions (MlEditor *editor)
{
  MlSelection *selection = ml_editor_get_selection (editor);
  guint count =
      ml_selection_has_kind (selection, ML_KIND_PLACE) ? ml_selection_get_ids (selection)->len : 0;

  ml_editor_enable_action (editor, "split", count == 1);
  ml_editor_enable_action (editor, "merge", count == 2);
  ml_editor_enable_action (editor, "copy", count > 0);
}

void
ml_revise_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = { { "split", split }, { "merge", merge } };

  g_type_ensure (ML_TYPE_DEPENDENTS_PANEL);
  g_type_ensure (ML_TYPE_REDRAW_BUTTON);
  ml_board_part_describe_losses (editor, ml_map_describe_loss);
  ml_clipboard_actions_add (editor);
  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_shortcut (editor, "<Primary>k", "win.split", NULL);
  ml_editor_add_shortcut (editor, "<Primary>j", "win.merge", NULL);
  g_signal_connect_object (ml_editor_get_selection (editor), "changed", G_CALLBACK (update_actions),
                           editor, G_CONNECT_SWAPPED);
  update_actions (editor);
}
