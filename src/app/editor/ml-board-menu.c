#include "config.h"

#include "app/editor/ml-board-menu.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-context-menu.h"
#include "model/ml-board-edits.h"

static void
add_place_here (gpointer editor, guint value, MlContextMenu *menu)
{
  ml_editor_choose_tool (editor, "territory");
  ml_tool_click (ml_view_get_tool (ml_editor_get_view (editor)),
                 ml_context_menu_get_pointer (menu));
}

/* Leaves the link tool as a click on the place would: ready for each neighbour. */
static void
start_linking (gpointer editor, guint type, MlContextMenu *menu)
{
  MlPointer pointer = { .place = ml_selection_get_first (ml_editor_get_selection (editor))->id };

  ml_editor_choose_tool (editor, ml_map_get_game (ml_editor_get_map (editor))->link_types[type].id);
  ml_selection_select (ml_editor_get_selection (editor), 0);
  ml_tool_click (ml_view_get_tool (ml_editor_get_view (editor)), &pointer);
}

static void
set_two_way (gpointer editor, guint is_two_way, MlContextMenu *menu)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor),
                                           is_two_way ? _ ("Make Two-Way") : _ ("Make One-Way"));
  MlLinkKey link;

  if (ml_selection_get_link (ml_editor_get_selection (editor), &link))
    ml_edit_set_link (edit, link.to, link.from, link.type, (gboolean) is_two_way);
  ml_edit_commit (edit);
}

static void
select_members (gpointer editor, guint group, MlContextMenu *menu)
{
  g_autoptr (GArray) places = ml_map_list_group_places (ml_editor_get_map (editor), group);

  ml_selection_select_many (ml_editor_get_selection (editor), places);
}

/* The page's own action would make a radio item. */
static void
show_in_xml (gpointer editor, guint value, MlContextMenu *menu)
{
  ml_editor_show_page (editor, "xml");
}

static gboolean
can_use_tools (MlEditor *editor)
{
  return g_action_group_get_action_enabled (ml_editor_get_actions (editor), "tool");
}

static void
fill_for_nothing (MlEditor *editor, MlContextMenu *menu)
{
  /* Translators: %s is "Territory" or "Province". */
  g_autofree char *add = g_strdup_printf (
      _ ("Add %s Here"), _ (ml_map_get_game (ml_editor_get_map (editor))->place_label));

  if (ml_context_menu_get_kind (menu) != ML_KIND_PLACE)
    return;

  if (ml_context_menu_get_pointer (menu) != NULL && can_use_tools (editor))
    ml_context_menu_add_call (menu, add, add_place_here, editor, 0);
  ml_context_menu_add (menu, _ ("Select All"), "win.select-all", "<Primary>a");
  ml_context_menu_add_model (menu, ml_editor_get_tools_menu (editor));
}

static void
fill_for_link (MlEditor *editor, MlContextMenu *menu, MlLinkKey link)
{
  gboolean is_two_way =
      ml_map_is_linked (ml_editor_get_map (editor), link.to, link.from, link.type);

  ml_context_menu_add_call (menu, is_two_way ? _ ("Make One-Way") : _ ("Make Two-Way"), set_two_way,
                            editor, !is_two_way);
  ml_context_menu_add (menu, _ ("Reverse"), "win.reverse-link", "r");
}

static void
fill_for_place (MlEditor *editor, MlContextMenu *menu)
{
  const MlGame *game = ml_map_get_game (ml_editor_get_map (editor));

  for (guint type = 0; type < game->n_link_types && can_use_tools (editor); type++)
    if (ml_editor_has_tool (editor, game->link_types[type].id))
      {
        /* Translators: %s is "Border", "Bombardment" or the like. */
        g_autofree char *text =
            g_strdup_printf (_ ("Draw %s From Here"), _ (game->link_types[type].label));

        ml_context_menu_add_call (menu, text, start_linking, editor, type);
      }
}

static void
fill_for_places (MlContextMenu *menu)
{
  static const char *const alignments[][2] = {
    { N_ ("Align Left"), "win.align::left" },    { N_ ("Align in a Column"), "win.align::column" },
    { N_ ("Align Right"), "win.align::right" },  { N_ ("Align Top"), "win.align::top" },
    { N_ ("Align in a Row"), "win.align::row" }, { N_ ("Align Bottom"), "win.align::bottom" },
  };

  ml_context_menu_begin_submenu (menu, _ ("Align"));
  for (gsize i = 0; i < G_N_ELEMENTS (alignments); i++)
    ml_context_menu_add (menu, _ (alignments[i][0]), alignments[i][1], NULL);
}

static void
fill_top (MlEditor *editor, MlContextMenu *menu)
{
  MlSelection *selection = ml_editor_get_selection (editor);
  const MlItem *first = ml_selection_get_first (selection);
  gboolean is_alone = ml_selection_get_ids (selection)->len == 1;
  MlLinkKey link;

  if (is_alone && *first->name != '\0')
    ml_context_menu_add (menu, _ ("Rename"), "win.rename", "F2");

  if (ml_selection_get_link (selection, &link))
    fill_for_link (editor, menu, link);
  else if (first == NULL)
    fill_for_nothing (editor, menu);
  else if (first->klass->kind == ML_KIND_PLACE && is_alone)
    fill_for_place (editor, menu);
  else if (first->klass->kind == ML_KIND_PLACE)
    fill_for_places (menu);
  else if (is_alone && ml_item_is_a (first, &ml_group_class))
    ml_context_menu_add_call (menu, _ ("Select Its Territories"), select_members, editor,
                              first->id);
  ml_context_menu_begin_section (menu);
}

static void
fill_bottom (MlEditor *editor, MlContextMenu *menu)
{
  ml_context_menu_begin_section (menu);
  if (ml_selection_get_ids (ml_editor_get_selection (editor))->len == 1)
    ml_context_menu_add_call (menu, _ ("Show in XML"), show_in_xml, editor, 0);
  ml_context_menu_add (menu, _ ("Delete"), "win.delete", "Delete");
}

void
ml_board_menu_add (MlEditor *editor)
{
  MlView *view = ml_editor_get_view (editor);

  g_signal_connect_object (view, "fill-menu", G_CALLBACK (fill_top), editor, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "fill-menu", G_CALLBACK (fill_bottom), editor,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
