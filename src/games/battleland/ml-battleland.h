#pragma once

#include "base/ml-notices.h"
#include "games/battleland/ml-hex-board.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

#define ML_KIND_BATTLELAND ML_KIND_OWN_1

typedef enum
{
  ML_HEX_PART_NONE,
  ML_HEX_PART_TOWER,
  ML_HEX_PART_TERRAIN,
  ML_HEX_PART_ELEVATION,
  ML_HEX_PART_SIDE,
} MlHexPart;

/* Something in the file that Colossus would not understand. The board has 0 for that part, and
 * saving keeps the text until the user sets the part. */
typedef struct
{
  char *message;
  MlOrigin origin;
  MlHexPart part;
  int hex, side;
} MlHexMistake;

/* Colossus's part of the model. The board is one item, whose name is its title. The map's places
 * are its hexes, and their links are kept in step with the board for shared code. */
typedef struct
{
  MlItem item;
  char *subtitle; /* NULL without one */
  MlHexBoard board;
  GPtrArray *mistakes; /* MlHexMistake; NULL for a board that was never read */
} MlBattleland;

extern const MlGame ml_battleland_game;
extern const MlFormat ml_battleland_format;
extern const MlItemClass ml_battleland_class;

MlMap *ml_battleland_map_new (const MlHexBoard *board, const char *title, const char *subtitle);

static inline const MlBattleland *
ml_map_get_battleland (MlMap *map)
{
  return ml_map_nth (map, ML_KIND_BATTLELAND, 0);
}

static inline MlId
ml_map_get_hex_place (MlMap *map, int hex)
{
  return ((const MlItem *) ml_map_nth (map, ML_KIND_PLACE, hex))->id;
}

/* The MlHexMistake that saving would keep. They stay the Battleland's. */
GPtrArray *ml_battleland_list_mistakes (const MlBattleland *battleland);

/* Each leaves the map untouched when it is so already. An empty @subtitle is none. */
void ml_edit_set_hex_board (MlEdit *edit, const MlHexBoard *board);
void ml_edit_set_battleland_titles (MlEdit *edit, const char *title, const char *subtitle);

/* Readies a generated board for saving as it is: gives its titles the form that Colossus's DTD
 * allows where they can have it, and warns of a short start list. */
void ml_battleland_finish (MlMap *map, MlNotices *notices);

void ml_battleland_check (MlProblems *problems, const MlCheckOptions *options);

G_END_DECLS
