#include "config.h"

#include "app/window/ml-parts.h"

#include "app/games/conquer/ml-conquer-part.h"
#include "app/export/ml-export-part.h"
#include "app/games/conquer/play/ml-drop-page.h"
#include "app/editor/ml-board-part.h"
#include "app/games/battleland/ml-battleland-part.h"
#include "app/games/jdip/ml-jdip-part.h"
#include "app/games/conquer/picture/ml-picture-part.h"
#include "app/problems/ml-problems-panel.h"
#include "app/games/conquer/starts/ml-starts-part.h"
#include "app/xml/ml-xml-page.h"
#include "games/battleland/ml-battleland.h"
#include "games/jdip/model/ml-jdip.h"
#include "games/conquer/model/ml-conquer.h"

/* The order is that of their tools, pages and menu items. */
static const struct
{
  const MlGame *game; /* NULL for any that is drawn on sheets */
  void (*add) (MlEditor *editor);
} parts[] = {
  { NULL, ml_board_part_add },
  { &ml_conquer_game, ml_conquer_part_add },
  { &ml_jdip_game, ml_jdip_part_add },
  { &ml_conquer_game, ml_drop_part_add },
  { NULL, ml_export_part_add },
  { NULL, ml_problems_part_add },
  { NULL, ml_xml_part_add },
  { &ml_conquer_game, ml_starts_part_add },
  { &ml_battleland_game, ml_battleland_part_add },
  { &ml_battleland_game, ml_export_part_add },
  { &ml_battleland_game, ml_xml_part_add },
  { &ml_conquer_game, ml_picture_part_add },
};

void
ml_parts_add_all (MlEditor *editor)
{
  MlMap *map = ml_editor_get_map (editor);
  gboolean has_sheets = ml_map_count (map, ML_KIND_SHEET) > 0;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i].game != NULL ? parts[i].game == ml_map_get_game (map) : has_sheets)
      parts[i].add (editor);
}
