#pragma once

#include "games/conquer/play/ml-odds.h"
#include "render/ml-scene.h"

G_BEGIN_DECLS

/* Drops and their odds as a scene shows them. */

/* The site's own. Player 0 is the neutral one. */
MlColour ml_player_get_colour (guint player);
char ml_player_get_letter (guint player);
const char *ml_player_get_name (guint player);

/* From pale at 0 to dark red at 1. */
MlColour ml_warmth_get_colour (double warmth);
/* The same from the very rare to the common, on a logarithmic scale. 0 for never. */
MlColour ml_chance_get_heat (double chance);

typedef enum
{
  ML_DROP_LETTERS = 1 << 0, /* the code letter before each number */
  ML_DROP_DISCS = 1 << 1,   /* unlike the site: the colour on a disc, which shows at any zoom */
} MlDropStyle;

MlLook ml_look_for_troops (guint owner, int troops, MlDropStyle style);

/* These return looks for ml_scene_set_looks(). */

/* Troop numbers in their owners' colours. */
GArray *ml_drop_make_looks (const MlDrop *drop, MlDropStyle style);
/* Each territory shows, by tint and in per cent, the likeliest bonus that it is part of. */
GArray *ml_odds_make_looks (const MlOdds *odds, guint n_players, MlWho who);

G_END_DECLS
