#pragma once

#include "model/hex/ml-hex-board.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Colossus's part of the model. The board is one item, whose name is its title. The map's places
 * are its hexes, and their links follow it, for whatever works on any game. */
typedef struct
{
  MlItem item;
  char *subtitle; /* NULL without one */
  MlHexBoard board;
} MlBattleland;

extern const MlGame ml_battleland_game;
extern const MlItemClass ml_battleland_class;

MlMap *ml_battleland_map_new (const MlHexBoard *board, const char *title, const char *subtitle);

static inline const MlBattleland *
ml_map_get_battleland (MlMap *map)
{
  return ml_map_nth (map, ML_KIND_SETTINGS, 0);
}

/* Each leaves the map untouched when it is so already. An empty @subtitle is none. */
void ml_edit_set_hex_board (MlEdit *edit, const MlHexBoard *board);
void ml_edit_set_battleland_titles (MlEdit *edit, const char *title, const char *subtitle);

G_END_DECLS
