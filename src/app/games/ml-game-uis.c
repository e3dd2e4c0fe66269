#include "config.h"

#include "app/games/ml-game-uis.h"

#include "app/editor/ml-board-part.h"
#include "app/export/ml-export-dialog.h"
#include "app/problems/ml-problem-monitor.h"
#include "app/problems/ml-problems-panel.h"
#include "app/xml/ml-xml-page.h"

extern const MlGameUi ml_conquer_ui, ml_jdip_ui, ml_battleland_ui;

const MlGameUi *const ml_game_uis[] = { &ml_conquer_ui, &ml_jdip_ui, &ml_battleland_ui, NULL };

const MlGameUi *
ml_game_ui_for_map (MlMap *map)
{
  for (const MlGameUi *const *ui = ml_game_uis; *ui != NULL; ui++)
    if ((*ui)->game == ml_map_get_game (map))
      return *ui;
  g_assert_not_reached ();
}

/* The order is that of their tools, pages and menu items. */
void
ml_game_ui_add_parts (MlEditor *editor)
{
  MlWorkspace *workspace = ml_editor_get_workspace (editor);
  MlMap *map = ml_editor_get_map (editor);
  gboolean has_sheets = ml_map_count (map, ML_KIND_SHEET) > 0;

  ml_workspace_add_service (workspace, ml_problem_monitor_new (workspace));
  if (has_sheets)
    ml_board_part_add (editor);
  ml_game_ui_for_map (map)->add_parts (editor);
  ml_export_part_add (editor);
  if (has_sheets)
    ml_problems_part_add (editor);
  ml_xml_part_add (editor);
  if (ml_game_ui_for_map (map)->add_last_parts != NULL)
    ml_game_ui_for_map (map)->add_last_parts (editor);
}
