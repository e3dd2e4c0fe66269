#include "config.h"

#include <glib/gi18n.h>

#include "app/editor/ml-game-ui.h"
#include "app/games/conquer/balance/ml-balance-page.h"
#include "app/games/conquer/compare/ml-compare-part.h"
#include "app/games/conquer/match/ml-play-page.h"
#include "app/games/conquer/ml-conquer-panels.h"
#include "app/games/conquer/ml-picture-choice.h"
#include "app/games/conquer/picture/ml-numbers-panels.h"
#include "app/games/conquer/play/ml-drop-page.h"
#include "app/games/conquer/reading/ml-read-widgets.h"
#include "app/games/conquer/review/ml-review-page.h"
#include "app/games/conquer/revise/ml-revise-part.h"
#include "app/games/conquer/revise/ml-revise-widgets.h"
#include "app/games/conquer/rules/ml-rule-panels.h"
#include "app/games/conquer/starts/ml-starts-widgets.h"
#include "app/tools/ml-board-tools.h"
#include "games/conquer/model/ml-conquer-edits.h"

/* A new group takes the selected territories. Without any, the brush is ready to pick them. */
static void
add_group (MlEditor *editor, const MlItemClass *klass, const char *edit_name, const char *page)
{
  GArray *ids = ml_selection_get_ids (ml_editor_get_selection (editor));
  guint n_places =
      ml_selection_has_kind (ml_editor_get_selection (editor), ML_KIND_PLACE) ? ids->len : 0;
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor), edit_name);
  MlId id = ml_edit_add_group (edit, klass, (const MlId *) (gpointer) ids->data, n_places);

  ml_edit_commit (edit);
  ml_selection_select (ml_editor_get_selection (editor), id);
  ml_editor_show_side_page (editor, page);
  if (n_places == 0)
    ml_editor_choose_tool (editor, "continent");
  ml_editor_focus_name (editor);
}

static void
new_continent (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  add_group (editor, &ml_continent_class, _ ("New Continent"), "continents");
}

static void
new_position (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  add_group (editor, &ml_position_class, _ ("New Position"), "starts");
}

static void
position_each (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  GArray *ids = ml_selection_get_ids (ml_editor_get_selection (editor));
  guint n_selected = ids->len;
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor), _ ("New Positions"));
  guint n_added = ml_edit_add_position_each (edit, ids);

  ml_edit_commit (edit);
  ml_editor_show_side_page (editor, "starts");
  if (n_added == 0)
    ml_workspace_notify (ml_editor_get_workspace (editor), _ ("They are all in positions already"));
  else if (n_added < n_selected)
    ml_workspace_notify_edit (ml_editor_get_workspace (editor),
                              ngettext ("Made %u position; the others had one",
                                        "Made %u positions; the others had one", n_added),
                              n_added);
  else
    ml_workspace_notify_edit (ml_editor_get_workspace (editor),
                              ngettext ("Made %u position", "Made %u positions", n_added), n_added);
}

static void
new_objective (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  add_group (editor, &ml_objective_class, _ ("New Objective"), "goals");
}

static void
new_requirement (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  add_group (editor, &ml_requirement_class, _ ("New Losing Condition"), "goals");
}

static void
duplicate_group (MlEditor *editor)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor), _ ("Duplicate"));

  ml_selection_select (ml_editor_get_selection (editor),
                       ml_edit_duplicate_group (
                           edit, ml_selection_get_first (ml_editor_get_selection (editor))->id));
  ml_edit_commit (edit);
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  if (ml_selection_has_kind (ml_editor_get_selection (editor), ML_KIND_PLACE))
    ml_duplicate_territories (editor);
  else
    duplicate_group (editor);
}

static void
move (GSimpleAction *action, GVariant *direction, gpointer editor)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor), _ ("Reorder"));
  MlId id = ml_selection_get_first (ml_editor_get_selection (editor))->id;

  ml_edit_move (edit, id,
                MAX (0, (int) ml_map_index_of (ml_editor_get_map (editor), id)
                            + g_variant_get_int32 (direction)));
  ml_edit_commit (edit);
}

static void
update_actions (MlEditor *editor)
{
  const MlItem *only = ml_selection_get_ids (ml_editor_get_selection (editor))->len == 1
                           ? ml_selection_get_first (ml_editor_get_selection (editor))
                           : NULL;

  ml_editor_enable_action (
      editor, "duplicate",
      ml_item_is_a (only, &ml_group_class)
          || ml_selection_has_kind (ml_editor_get_selection (editor), ML_KIND_PLACE));
  ml_editor_enable_action (editor, "move", only != NULL);
  ml_editor_enable_action (editor, "position-each",
                           ml_selection_has_kind (ml_editor_get_selection (editor), ML_KIND_PLACE));
}

static void
add_panels (MlEditor *editor)
{
  MlInspector *inspector = ml_editor_get_inspector (editor);

  g_type_ensure (ML_TYPE_STRUCTURE_PANEL);
  ml_editor_add_side_page (editor, "territories", _ ("Territories"), "ml-territories-symbolic",
                           ml_lazy_bin_new (ML_TYPE_TERRITORIES_PAGE));
  ml_editor_add_side_page (editor, "continents", _ ("Continents"), "ml-continent-symbolic",
                           ml_lazy_bin_new_from_resource (ML_TEMPLATE ("ml-continents-page")));
  ml_editor_add_side_page (editor, "starts", _ ("Starts"), "ml-starts-symbolic",
                           ml_lazy_bin_new (ML_TYPE_STARTS_PAGE));
  ml_editor_add_side_page (editor, "goals", _ ("Goals"), "ml-goals-symbolic",
                           ml_lazy_bin_new_from_resource (ML_TEMPLATE ("ml-goals-page")));
  ml_editor_add_side_page (editor, "income", _ ("Income"), "ml-income-symbolic",
                           ml_lazy_bin_new (ML_TYPE_INCOME_PAGE));

  ml_inspector_add (inspector, NULL, ML_TYPE_PICTURES_INSPECTOR);
  ml_inspector_add (inspector, &ml_territory_class, ML_TYPE_TERRITORY_INSPECTOR);
  ml_inspector_add (inspector, &ml_continent_class, ML_TYPE_CONTINENT_INSPECTOR);
  ml_inspector_add (inspector, &ml_position_class, ML_TYPE_POSITION_INSPECTOR);
  ml_inspector_add (inspector, &ml_goal_class, ML_TYPE_GOAL_INSPECTOR);
  ml_inspector_set_link_panel (inspector, ML_TYPE_CONDITIONS_INSPECTOR);
}

static void
add_parts (MlEditor *editor)
{
  static const GActionEntry entries[] = {
    { "new-continent", new_continent }, { "new-position", new_position },
    { "new-objective", new_objective }, { "new-requirement", new_requirement },
    { "duplicate", duplicate },         { "move", move, "i" },
    { "position-each", position_each },
  };

  ml_editor_add_tool (editor, "continent", _ ("Continent"), "ml-continent-symbolic", "c",
                      ml_group_tool_new (ml_editor_get_view (editor)));
  add_panels (editor);

  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_shortcut (editor, "<Primary>g", "win.new-continent", NULL);
  ml_editor_add_shortcut (editor, "<Primary>d", "win.duplicate", NULL);
  ml_editor_add_shortcut (editor, "<Alt>Up", "win.move", g_variant_new_int32 (-1));
  ml_editor_add_shortcut (editor, "<Alt>Down", "win.move", g_variant_new_int32 (1));
  g_signal_connect_object (ml_editor_get_selection (editor), "changed", G_CALLBACK (update_actions),
                           editor, G_CONNECT_SWAPPED);
  update_actions (editor);
  g_signal_connect (ml_editor_get_view (editor), "fill-menu", G_CALLBACK (ml_conquer_fill_menu),
                    NULL);

  ml_rules_part_add (editor);
  ml_revise_part_add (editor);
  ml_drop_part_add (editor);
  ml_starts_part_add (editor);
  ml_read_part_add (editor);
  ml_numbers_part_add (editor);
  ml_compare_part_add (editor);
}

/* A page's place gives it its key, from Alt+1 on. */
static void
add_last_parts (MlEditor *editor)
{
  ml_review_part_add (editor);
  ml_play_part_add (editor);
  ml_balance_part_add (editor);
}

const MlGameUi ml_conquer_ui = {
  .game = &ml_conquer_game,
  .add_parts = add_parts,
  .add_last_parts = add_last_parts,
  .use_pictures = ml_use_pictures,
  .generator_id = "terrain",
  .generator_label = N_ ("New _Terrain Map…"),
  .generator_summary = N_ ("Generate a Conquer Club map, with its pictures"),
  .generator_icon_name = "ml-continent-symbolic",
  .get_generator_type = ml_terrain_generator_get_type,
};
