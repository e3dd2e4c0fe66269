#include "config.h"

#include "model/hex/ml-battleland.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/ml-board-edits.h"
#include "model/ml-history.h"

static void
battleland_unshare (gpointer item)
{
  MlBattleland *battleland = item;

  battleland->subtitle = g_strdup (battleland->subtitle);
}

static void
battleland_clear (gpointer item)
{
  g_free (((MlBattleland *) item)->subtitle);
}

const MlItemClass ml_battleland_class = {
  .kind = ML_KIND_SETTINGS,
  .size = sizeof (MlBattleland),
  .unshare = battleland_unshare,
  .clear = battleland_clear,
};

static const MlLinkType link_types[] = {
  {
      .id = "border",
      .label = N_ ("Border"),
      .outgoing_label = N_ ("Leads To"),
      .incoming_label = N_ ("Reached From"),
      .mutual = TRUE,
      .colour = ML_COLOUR_RGB (0xFFFFFF),
  },
};

const MlGame ml_battleland_game = {
  .id = "battleland",
  .place_class = &ml_place_class,
  .group_class = &ml_group_class,
  .link_types = link_types,
  .n_link_types = G_N_ELEMENTS (link_types),
};

static MlId
get_place (MlEdit *edit, int hex)
{
  return ((const MlItem *) ml_map_nth (ml_edit_get_map (edit), ML_KIND_PLACE, hex))->id;
}

static void
update_links (MlEdit *edit, const MlHexBoard *board)
{
  MlHexWays ways = ml_hex_board_get_ways (board);

  for (int hex = 0; hex < ML_N_HEXES; hex++)
    {
      MlHexSet around = ml_hex_set_surround (ML_HEX_BIT (hex));

      ML_FOR_EACH_HEX (other, around)
        ml_edit_set_link (edit, get_place (edit, hex), get_place (edit, other), 0,
                          (ways.from[hex] & ML_HEX_BIT (other)) != 0);
    }
}

MlMap *
ml_battleland_map_new (const MlHexBoard *board, const char *title, const char *subtitle)
{
  MlMap *map = ml_map_new (&ml_battleland_game);
  MlEdit *edit = ml_edit_begin (map, "");
  MlBattleland *battleland = ml_edit_add (edit, &ml_battleland_class, NULL);

  battleland->board = *board;
  for (int hex = 0; hex < ML_N_HEXES; hex++)
    ml_edit_add (edit, &ml_place_class, ml_hex_get_label (hex));
  update_links (edit, board);
  ml_edit_set_battleland_titles (edit, title, subtitle);
  ml_edit_end (edit);

  ml_history_clear (ml_history_for_map (map));
  return map;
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
