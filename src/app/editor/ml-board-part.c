#include "config.h"

#include "app/editor/ml-board-part.h"

#include <glib/gi18n.h>

#include "app/editor/ml-board-menu.h"
#include "app/panels/ml-board-panels.h"
#include "app/tools/ml-board-tools.h"
#include "app/tools/ml-place-queue.h"
#include "base/ml-name-list.h"
#include "model/ml-board-edits.h"
#include "model/ml-describe.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"
#include "model/ml-source.h"

static G_DEFINE_QUARK (ml_loss_func, loss_func)

static void
delete_link (MlEditor *editor, MlLinkKey link)
{
  const MlLinkType *type = &ml_map_get_game (ml_editor_get_map (editor))->link_types[link.type];
  g_autofree char *name = g_strdup_printf (_ ("Remove %s"), _ (type->label));
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor), name);

  ml_edit_set_link (edit, link.from, link.to, link.type, FALSE);
  if (type->mutual)
    ml_edit_set_link (edit, link.to, link.from, link.type, FALSE);
  ml_edit_commit (edit);
}

static void
delete_items (MlEditor *editor, GArray *ids)
{
  g_autofree char *title =
      ids->len == 1 ? ml_map_dup_title (ml_editor_get_map (editor),
                                        ml_selection_get_first (ml_editor_get_selection (editor)))
                    : g_strdup_printf (ngettext ("%u item", "%u items", ids->len), ids->len);
  g_autofree char *name = g_strdup_printf (_ ("Delete %s"), title);
  g_autoptr (GString) message = g_string_new (NULL);
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor), name);
  const MlId *doomed = (const MlId *) (gpointer) ids->data;
  guint n_kept = ml_map_count_kept_names (ml_editor_get_map (editor), doomed, ids->len);
  MlLossFunc describe = g_object_get_qdata (G_OBJECT (editor), loss_func_quark ());
  g_autofree char *loss = describe != NULL ? describe (ml_editor_get_map (editor), ids) : NULL;
  guint n_mentions = ml_edit_delete (edit, doomed, ids->len);

  ml_edit_commit (edit);
  if (loss != NULL)
    /* Translators: the second %s is a list, such as "the objective Crown; Position 2". */
    g_string_printf (message, _ ("Deleted %s. That also changed %s"), title, loss);
  else if (n_mentions == 0 || describe != NULL)
    g_string_printf (message, _ ("Deleted %s"), title);
  else
    g_string_printf (
        message,
        ngettext ("Deleted %s and %u reference", "Deleted %s and %u references", n_mentions), title,
        n_mentions);
  if (n_kept > 0)
    g_string_append_printf (g_string_append (message, "; "),
                            ngettext ("%u mention stays in the transforms",
                                      "%u mentions stay in the transforms", n_kept),
                            n_kept);
  ml_workspace_notify_edit (ml_editor_get_workspace (editor), "%s", message->str);
}

static void
delete_selection (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  MlLinkKey link;

  if (ml_selection_get_link (ml_editor_get_selection (editor), &link))
    delete_link (editor, link);
  else
    delete_items (editor, ml_selection_get_ids (ml_editor_get_selection (editor)));
}

static void
rename_item (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  ml_editor_focus_name (editor);
}

/* Reversing a two-way link only selects its other direction, which is the one that "One-Way" then
 * keeps. */
static void
reverse_link (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor), _ ("Reverse Link"));
  MlLinkKey link;

  ml_selection_get_link (ml_editor_get_selection (editor), &link);
  if (ml_map_is_linked (ml_editor_get_map (editor), link.to, link.from, link.type))
    ml_selection_select_link (ml_editor_get_selection (editor),
                              (MlLinkKey){ link.to, link.from, link.type });
  else
    ml_edit_reverse_link (edit, link.from, link.to, link.type);
  ml_edit_commit (edit);
}

static GArray *
list_places (MlEditor *editor)
{
  GArray *ids = ml_array_new (MlId);

  ML_FOR_EACH_ITEM (MlItem, item, ml_editor_get_map (editor), ML_KIND_PLACE)
    if (ml_view_includes (ml_editor_get_view (editor), item))
      g_array_append_val (ids, item->id);
  return ids;
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autoptr (GArray) ids = list_places (editor);

  ml_selection_select_many (ml_editor_get_selection (editor), ids);
}

static void
select_next (GSimpleAction *action, GVariant *direction, gpointer editor)
{
  g_autoptr (GArray) ids = list_places (editor);
  guint step = g_variant_get_int32 (direction) > 0 ? 1 : ids->len - 1;
  guint next = 0;

  for (guint i = 0; i < ids->len; i++)
    if (ml_selection_contains (ml_editor_get_selection (editor), g_array_index (ids, MlId, i)))
      next = (i + step) % ids->len;

  ml_selection_select (ml_editor_get_selection (editor),
                       ids->len > 0 ? g_array_index (ids, MlId, next) : 0);
  ml_view_reveal (ml_editor_get_view (editor));
}

static void
align (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  static const char *const names[] = { "left", "column", "right", "top", "row", "bottom" };
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor), _ ("Align"));
  MlSelection *selection = ml_editor_get_selection (editor);

  for (MlAlignment alignment = 0; alignment < G_N_ELEMENTS (names); alignment++)
    if (g_str_equal (names[alignment], g_variant_get_string (parameter, NULL)))
      ml_edit_align_markers (edit, ml_selection_get_ids (selection),
                             ml_view_get_active_sheet (ml_editor_get_view (editor)),
                             ml_selection_get_role (selection), alignment);
  ml_edit_commit (edit);
}

static void
on_names_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MlEditor) editor = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_auto (GStrv) names = ml_name_list_parse (text != NULL ? text : "");
  MlPlaceQueue *queue =
      ml_workspace_get_service (ml_editor_get_workspace (editor), ML_TYPE_PLACE_QUEUE);
  guint n_left_out;

  ml_place_queue_set_names (queue, (const char *const *) names);
  n_left_out = g_strv_length (names) - ml_place_queue_count (queue);

  if (names[0] == NULL)
    ml_workspace_notify (ml_editor_get_workspace (editor),
                         _ ("Copy a list of names first, one to a line"));
  else if (n_left_out > 0)
    ml_workspace_notify (ml_editor_get_workspace (editor),
                         ngettext ("Left out %u name that is repeated or on the map already",
                                   "Left out %u names that are repeated or on the map already",
                                   n_left_out),
                         n_left_out);

  if (ml_place_queue_count (queue) > 0)
    ml_editor_choose_tool (editor, "territory");
}

static void
paste_names (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (editor), NULL, on_names_pasted,
                                 g_object_ref (editor));
}

static void
place_unplaced (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  ml_selection_select (ml_editor_get_selection (editor), 0);
  ml_place_queue_set_unplaced (
      ml_workspace_get_service (ml_editor_get_workspace (editor), ML_TYPE_PLACE_QUEUE));
  ml_editor_choose_tool (editor, "territory");
}

static void
update_actions (MlEditor *editor)
{
  MlSelection *selection = ml_editor_get_selection (editor);
  guint n_selected = ml_selection_get_ids (selection)->len;
  gboolean has_link = ml_selection_get_link (selection, NULL);

  ml_editor_enable_action (editor, "delete", n_selected > 0 || has_link);
  ml_editor_enable_action (editor, "rename", n_selected == 1);
  ml_editor_enable_action (editor, "reverse-link", has_link);
  ml_editor_enable_action (editor, "align",
                           n_selected > 1 && ml_selection_has_kind (selection, ML_KIND_PLACE));
}

static void
add_tools (MlEditor *editor)
{
  static const struct
  {
    const char *icon_name;
    const char *key;
  } link_tools[] = { { "ml-border-symbolic", "b" }, { "ml-bombard-symbolic", "m" } };
  MlView *view = ml_editor_get_view (editor);
  const MlGame *game = ml_map_get_game (ml_editor_get_map (editor));

  ml_editor_add_tool (editor, "select", _ ("Select"), "ml-select-symbolic", "v",
                      ml_select_tool_new (view));
  ml_editor_add_tool (editor, "territory", _ (game->place_label), "ml-territory-symbolic", "t",
                      ml_place_tool_new (view));
  for (guint type = 0; type < MIN (game->n_link_types, G_N_ELEMENTS (link_tools)); type++)
    ml_editor_add_tool (editor, game->link_types[type].id, _ (game->link_types[type].label),
                        link_tools[type].icon_name, link_tools[type].key,
                        ml_link_tool_new (view, type));
}

void
ml_board_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = {
    { "delete", delete_selection },
    { "rename", rename_item },
    { "reverse-link", reverse_link },
    { "select-all", select_all },
    { "select-next", select_next, "i" },
    { "align", align, "s" },
    { "paste", paste_names },
    { "paste-names", paste_names },
    { "place-unplaced", place_unplaced },
  };
  MlWorkspace *workspace = ml_editor_get_workspace (editor);

  ml_workspace_add_service (workspace, ml_place_queue_new (workspace));
  add_tools (editor);
  ml_stage_add_banner (ml_editor_get_stage (editor), g_object_new (ML_TYPE_QUEUE_BANNER, NULL));

  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_shortcut (editor, "Delete|KP_Delete|BackSpace", "win.delete", NULL);
  ml_editor_add_shortcut (editor, "F2", "win.rename", NULL);
  ml_editor_add_shortcut (editor, "r", "win.reverse-link", NULL);
  ml_editor_add_shortcut (editor, "<Primary>a", "win.select-all", NULL);
  ml_editor_add_shortcut (editor, "<Primary>v", "win.paste", NULL);
  ml_editor_add_shortcut (editor, "period|bracketright", "win.select-next",
                          g_variant_new_int32 (1));
  ml_editor_add_shortcut (editor, "comma|bracketleft", "win.select-next", g_variant_new_int32 (-1));
  ml_editor_add_menu_item (editor, ML_MENU_EDIT, _ ("Paste a _List of Names"), "win.paste-names");
  ml_board_menu_add (editor);

  g_signal_connect_object (ml_editor_get_selection (editor), "changed", G_CALLBACK (update_actions),
                           editor, G_CONNECT_SWAPPED);
  update_actions (editor);
}

void
ml_board_part_describe_losses (MlEditor *editor, MlLossFunc describe)
{
  g_object_set_qdata (G_OBJECT (editor), loss_func_quark (), describe);
}
