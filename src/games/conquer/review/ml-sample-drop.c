#include "config.h"

#include "games/conquer/review/ml-sample-drop.h"

#include "games/conquer/play/ml-drop-looks.h"
#include "games/conquer/play/ml-preview.h"

#define USUAL_PLAYERS 8

guint
ml_map_choose_sample_players (MlMap *map)
{
  MlPlayerRange players = ml_map_get_player_range (map);

  return CLAMP (USUAL_PLAYERS, players.fewest, players.most);
}

GArray *
ml_map_make_sample_drop (MlMap *map, guint n_players)
{
  g_autoptr (MlRulebook) rules = ml_rulebook_new (map);
  g_autoptr (MlDrop) drop = ml_drop_new (rules, n_players);

  ml_preview_deal (drop, 0, NULL);
  return ml_drop_make_looks (drop, 0);
}
