#include "config.h"

#include "games/battleland/ml-battleland.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/ml-board-edits.h"
#include "model/ml-history.h"

static void
battleland_unshare (gpointer item)
{
  MlBattleland *battleland = item;

  battleland->subtitle = g_strdup (battleland->subtitle);
  if (battleland->mistakes != NULL)
    g_ptr_array_ref (battleland->mistakes);
}

static void
battleland_clear (gpointer item)
{
  MlBattleland *battleland = item;

  g_free (battleland->subtitle);
  g_clear_pointer (&battleland->mistakes, g_ptr_array_unref);
}

const MlItemClass ml_battleland_class = {
  .kind = ML_KIND_BATTLELAND,
  .size = sizeof (MlBattleland),
  .unshare = battleland_unshare,
  .clear = battleland_clear,
};

static void
update_links (MlEdit *edit, const MlHexBoard *board)
{
  MlMap *map = ml_edit_get_map (edit);
  MlHexGraph graph = ml_hex_board_get_graph (board);

  for (int hex = 0; hex < ML_N_HEXES; hex++)
    {
      MlHexSet around = ml_hex_set_surround (ML_HEX_BIT (hex));

      ML_FOR_EACH_HEX (other, around)
        ml_edit_set_link (edit, ml_map_get_hex_place (map, hex), ml_map_get_hex_place (map, other),
                          0, (graph.from[hex] & ML_HEX_BIT (other)) != 0);
    }
}

MlMap *
ml_battleland_map_new (const MlHexBoard *board, const char *title, const char *subtitle)
{
  MlMap *map = ml_map_new (&ml_battleland_game);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  MlBattleland *battleland = ml_edit_add (edit, &ml_battleland_class, NULL);

  battleland->board = *board;
  for (int hex = 0; hex < ML_N_HEXES; hex++)
    ml_edit_add (edit, &ml_place_class, ml_hex_get_label (hex));
  update_links (edit, board);
  ml_edit_set_battleland_titles (edit, title, subtitle);
  ml_edit_commit (edit);

  ml_history_clear (ml_history_for_map (map));
  return map;
}

static gboolean
is_overwritten (const MlHexMistake *mistake, const MlHexBoard *board)
{
  const MlHex *hex = &board->hexes[mistake->hex];
  const int values[] = {
    [ML_HEX_PART_NONE] = 0,
    [ML_HEX_PART_TOWER] = board->is_tower,
    [ML_HEX_PART_TERRAIN] = hex->terrain,
    [ML_HEX_PART_ELEVATION] = hex->elevation,
    [ML_HEX_PART_SIDE] = hex->sides[mistake->side],
  };

  return values[mistake->part] != 0;
}

GPtrArray *
ml_battleland_list_mistakes (const MlBattleland *battleland)
{
  GPtrArray *kept = g_ptr_array_new ();

  for (guint i = 0; battleland->mistakes != NULL && i < battleland->mistakes->len; i++)
    if (!is_overwritten (battleland->mistakes->pdata[i], &battleland->board))
      g_ptr_array_add (kept, battleland->mistakes->pdata[i]);
  return kept;
}

void
ml_edit_set_hex_board (MlEdit *edit, const MlHexBoard *board)
{
  const MlBattleland *current = ml_map_get_battleland (ml_edit_get_map (edit));

  if (memcmp (&current->board, board, sizeof *board) == 0)
    return;

  ((MlBattleland *) ml_edit_modify (edit, current->item.id))->board = *board;
  update_links (edit, board);
}

void
ml_edit_set_battleland_titles (MlEdit *edit, const char *title, const char *subtitle)
{
  const MlBattleland *current = ml_map_get_battleland (ml_edit_get_map (edit));

  if (subtitle != NULL && subtitle[0] == '\0')
    subtitle = NULL;
  if (g_strcmp0 (current->subtitle, subtitle) != 0)
    {
      MlBattleland *changed = ml_edit_modify (edit, current->item.id);

      g_free (changed->subtitle);
      changed->subtitle = g_strdup (subtitle);
    }
  ml_edit_set_name (edit, current->item.id, title);
}
