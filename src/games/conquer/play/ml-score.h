#pragma once

#include "games/conquer/play/ml-drop.h"

G_BEGIN_DECLS

/* What a drop is worth to every player at the start of a turn. Each slot has a set of holders, so
 * one pass over a zone's components settles it for all players. Its fields are read-only. */
typedef struct
{
  const MlRulebook *rules;
  MlPlayers *holders;    /* by slot */
  MlPlayers *overridden; /* by continent */
  MlPlayers winners;     /* who hold an objective */
  MlPlayers losers;      /* who lack a requirement */
  MlPlayers earners;     /* whose continents pay above 0 in sum */

  /* By player */
  guint counts[ML_MAX_PLAYERS + 1]; /* of the territories that count */
  gint64 bonus[ML_MAX_PLAYERS + 1];
} MlScore;

MlScore *ml_score_new (const MlRulebook *rules);
void ml_score_free (MlScore *score);

/* Allocates nothing. */
void ml_score_update (MlScore *score, const MlDrop *drop);
/* The same later in a turn, when killer neutrals that were taken count like any territory. */
void ml_score_update_mid_turn (MlScore *score, const MlDrop *drop);

static inline gint64
ml_score_get_base (const MlScore *score, guint player)
{
  return score->rules->base_income[score->counts[player]];
}

static inline gint64
ml_score_get_total (const MlScore *score, guint player)
{
  return MAX (score->rules->minimum, ml_score_get_base (score, player) + score->bonus[player]);
}

/* In these, @holders is indexed by slot and is up to date for the zone's components. */

/* Those of @players who hold @zone. */
MlPlayers ml_zone_find_holders (const MlZone *zone, const MlPlayers *holders, MlPlayers players);
guint ml_zone_count_held (const MlZone *zone, const MlPlayers *holders, guint player);
/* The product of the multipliers that @player holds. */
double ml_zone_get_factor (const MlZone *zone, const MlPlayers *holders, guint player);
/* What it pays @player, if held and not overridden. */
gint64 ml_zone_get_pay (const MlZone *zone, const MlPlayers *holders, guint player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlScore, ml_score_free)

G_END_DECLS
