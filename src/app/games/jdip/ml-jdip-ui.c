#include "config.h"

#include <glib/gi18n.h>

#include "app/editor/ml-game-ui.h"
#include "app/games/jdip/ml-jdip-panels.h"
#include "app/picture/ml-picture-part.h"
#include "app/problems/ml-problem-monitor.h"
#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-variant-edits.h"

static MlVariantChoice *
get_choice (MlEditor *editor)
{
  return ml_workspace_get_service (ml_editor_get_workspace (editor), ML_TYPE_VARIANT_CHOICE);
}

static const MlVariant *
get_variant (MlEditor *editor)
{
  return ml_variant_choice_get (get_choice (editor));
}

/* Commits @edit, and has the user name the item that it made. */
static void
present (MlEditor *editor, MlEdit *edit, MlId id)
{
  ml_edit_commit (edit);
  ml_selection_select (ml_editor_get_selection (editor), id);
  ml_editor_focus_name (editor);
}

static void
new_variant (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor), _ ("New Variant"));

  present (editor, edit, ml_edit_add_variant (edit, get_variant (editor)->item.id));
}

static void
duplicate_variant (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor), _ ("Duplicate Variant"));

  present (editor, edit, ml_edit_duplicate_variant (edit, get_variant (editor)->item.id));
}

static void
remove_variant (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  ml_selection_select (ml_editor_get_selection (editor), get_variant (editor)->item.id);
  g_action_group_activate_action (ml_editor_get_actions (editor), "delete", NULL);
}

static void
new_power (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor), _ ("New Power"));

  present (editor, edit, ml_edit_add_power (edit, get_variant (editor)->item.id, _ ("Power")));
}

static void
new_border (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor), _ ("New Border"));
  MlId rule = ml_edit_add_border_rule (edit, get_variant (editor)->board);

  ML_FOR_EACH (const MlId, id, ml_selection_get_ids (ml_editor_get_selection (editor)))
    if (ml_map_get_province (ml_editor_get_map (editor), *id) != NULL)
      ml_edit_set_province_border (edit, *id, rule, TRUE);
  present (editor, edit, rule);
}

/* Opens the XML page at the file and line of the error. */
static void
show_board_fault (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  MlProblemMonitor *monitor =
      ml_workspace_get_service (ml_editor_get_workspace (editor), ML_TYPE_PROBLEM_MONITOR);
  MlProblems *problems = ml_problem_monitor_get_problems (monitor);

  for (guint i = 0; problems != NULL && i < ml_problems_count (problems); i++)
    if (ml_problems_get (problems, i)->other == get_variant (editor)->board)
      ml_problem_monitor_point_at (monitor, ml_problems_get (problems, i));
  ml_editor_show_page (editor, "xml");
}

/* Nothing can be added to an adjacency file that could not be read. */
static void
update_tools (MlEditor *editor)
{
  static const char *const adders[] = { "tool", "paste-names", "new-border" };
  gboolean is_read =
      ml_map_get_board_fault (ml_editor_get_map (editor), get_variant (editor)->board) == NULL;

  if (!is_read)
    ml_editor_choose_tool (editor, "select");
  for (gsize i = 0; i < G_N_ELEMENTS (adders); i++)
    ml_editor_enable_action (editor, adders[i], is_read);
}

/* A plugin cannot do without its files, or its last variant. */
static void
update_actions (MlEditor *editor)
{
  MlSelection *selection = ml_editor_get_selection (editor);
  guint n_variants = ml_map_count (ml_editor_get_map (editor), ML_KIND_VARIANT);

  ml_editor_enable_action (editor, "remove-variant", n_variants > 1);
  if (ml_selection_has_kind (selection, ML_KIND_VARIANT))
    ml_editor_enable_action (editor, "delete", ml_selection_get_ids (selection)->len < n_variants);
  else if (ml_selection_has_kind (selection, ML_KIND_SOURCE)
           || ml_selection_has_kind (selection, ML_KIND_SHEET)
           || ml_selection_has_kind (selection, ML_KIND_GRAPHIC))
    ml_editor_enable_action (editor, "delete", FALSE);
}

/* A centre's region is tinted in the colour of its owner. */
static void
update_looks (MlEditor *editor)
{
  MlView *view = ml_editor_get_view (editor);
  MlMap *map = ml_editor_get_map (editor);
  g_autoptr (GArray) looks = g_array_set_size (ml_array_new (MlLook), ml_map_get_id_limit (map));

  ML_FOR_EACH (const MlSetupEntry, centre, get_variant (editor)->setup[ML_SETUP_CENTRES])
    if (centre->province.ref.id != 0 && centre->power.id != 0)
      g_array_index (looks, MlLook, centre->province.ref.id).tint = ml_power_get_colour (
          map, ml_map_get_power (map, centre->power.id), ml_view_get_active_sheet (view));
  ml_view_set_looks (view, looks);
}

static void
on_map_changed (MlEditor *editor, const MlChangeSet *set)
{
  if (!(set->kinds
        & (ML_MASK (ML_KIND_VARIANT) | ML_MASK (ML_KIND_POWER) | ML_MASK (ML_KIND_SOURCE))))
    return;
  update_looks (editor);
  update_actions (editor);
}

static void
on_view_changed (MlEditor *editor, MlViewChange change)
{
  if (change & ML_VIEW_SHEETS)
    update_looks (editor);
}

/* A conversion takes the default variant and picture; the user means those on view. */
static void
prepare_export (MlEditor *editor, MlEdit *edit)
{
  ml_edit_set_default_variant (edit, get_variant (editor)->item.id, TRUE);
  ml_edit_set_default_sheet (edit, get_variant (editor)->item.id,
                             ml_view_get_active_sheet (ml_editor_get_view (editor)));
}

static void
add_panels (MlEditor *editor)
{
  MlInspector *inspector = ml_editor_get_inspector (editor);

  ml_stage_pack_start (ml_editor_get_stage (editor), g_object_new (ML_TYPE_VARIANT_CHOOSER, NULL));
  ml_stage_add_banner (ml_editor_get_stage (editor), g_object_new (ML_TYPE_FAULT_BANNER, NULL));
  ml_stage_add_banner (ml_editor_get_stage (editor), g_object_new (ML_TYPE_GUESS_BANNER, NULL));
  ml_editor_add_page (editor, "drop", _ ("Drop"), "ml-starts-symbolic", ML_TYPE_START_PAGE);
  ml_editor_add_side_page (editor, "provinces", _ ("Provinces"), "ml-territories-symbolic",
                           ml_lazy_bin_new_from_resource (ML_TEMPLATE ("ml-provinces-page")));
  ml_editor_add_side_page (editor, "variants", _ ("Variants"), "view-list-bullet-symbolic",
                           ml_lazy_bin_new_from_resource (ML_TEMPLATE ("ml-variants-page")));
  ml_editor_add_side_page (editor, "powers", _ ("Powers"), "ml-starts-symbolic",
                           ml_lazy_bin_new_from_resource (ML_TEMPLATE ("ml-powers-page")));
  ml_editor_add_side_page (editor, "borders", _ ("Borders"), "ml-border-symbolic",
                           ml_lazy_bin_new_from_resource (ML_TEMPLATE ("ml-borders-page")));
  g_type_ensure (ML_TYPE_SHAPES_PANEL);
  ml_picture_part_add (editor, ML_TEMPLATE ("ml-jdip-picture-page"));

  ml_inspector_add (inspector, &ml_province_class, ML_TYPE_PROVINCE_INSPECTOR);
  ml_inspector_add (inspector, &ml_coast_class, ML_TYPE_COAST_INSPECTOR);
  ml_inspector_add (inspector, &ml_variant_class, ML_TYPE_VARIANT_INSPECTOR);
  ml_inspector_add (inspector, &ml_power_class, ML_TYPE_POWER_INSPECTOR);
  ml_inspector_add (inspector, &ml_border_rule_class, ML_TYPE_BORDER_INSPECTOR);
}

static void
add_parts (MlEditor *editor)
{
  static const GActionEntry entries[] = {
    { "new-variant", new_variant },       { "duplicate-variant", duplicate_variant },
    { "remove-variant", remove_variant }, { "new-power", new_power },
    { "new-border", new_border },         { "show-board-fault", show_board_fault },
  };
  MlWorkspace *workspace = ml_editor_get_workspace (editor);

  ml_workspace_add_service (workspace, ml_variant_choice_new (workspace));
  ml_variant_choice_bind_view (get_choice (editor), ml_editor_get_view (editor));
  add_panels (editor);
  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));

  g_signal_connect_object (ml_editor_get_selection (editor), "changed", G_CALLBACK (update_actions),
                           editor, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_editor_get_map (editor), "changed", G_CALLBACK (on_map_changed),
                           editor, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_editor_get_view (editor), "changed", G_CALLBACK (on_view_changed),
                           editor, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_editor_get_workspace (editor), "prepare-export",
                           G_CALLBACK (prepare_export), editor, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_choice (editor), "changed", G_CALLBACK (update_tools), editor,
                           G_CONNECT_SWAPPED);
  g_signal_connect (ml_editor_get_view (editor), "fill-menu", G_CALLBACK (ml_jdip_fill_menu), NULL);
  update_actions (editor);
  update_tools (editor);
  update_looks (editor);
}

const MlGameUi ml_jdip_ui = { &ml_jdip_game, add_parts };
