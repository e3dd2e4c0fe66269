#pragma once

#include "base/ml-job.h"
#include "games/conquer/play/ml-tally.h"

G_BEGIN_DECLS

/* The odds of a single deal, before the site would deal again. */

typedef struct
{
  double value;  /* from 0 to 1 */
  double margin; /* at 95% confidence; 0 when it is exact */
} MlChance;

static inline gboolean
ml_chance_is_exact (MlChance chance)
{
  return chance.margin == 0;
}

/* From how often it came about in @n_deals. */
MlChance ml_chance_estimate (double hits, double n_deals);

typedef enum
{
  ML_GIVEN_PLAYER,
  ML_ANY_PLAYER,
} MlWho;

typedef struct
{
  guint n_players; /* 0 for each of @players */
  guint n_deals;   /* for each; 0 for as many as the map's size allows in about a second */
  guint64 seed;
  guint n_threads;       /* 0 for one on each core; the results are the same */
  MlPlayerRange players; /* zeros for the full range */
  gboolean is_rough;     /* a tenth of the work, which is enough to judge the bonuses by */
} MlOddsOptions;

typedef struct
{
  const MlRulebook *rules;
  guint fewest_players, most_players;
  guint n_deals;
  guint64 seed;

  /* By number of players */
  MlTally *tallies[ML_MAX_PLAYERS + 1];
  double *exact[ML_MAX_PLAYERS + 1]; /* by zone, for a given player; negative where unknown */

  gboolean *is_exclusive; /* by zone */
} MlOdds;

/* Blocks until it is done. NULL when @job was cancelled. */
MlOdds *ml_odds_compute (const MlRulebook *rules, const MlOddsOptions *options, MlJob *job);
const MlOdds *ml_odds_ref (const MlOdds *odds);
void ml_odds_unref (const MlOdds *odds);

guint ml_odds_choose_n_deals (const MlRulebook *rules);

MlChance ml_odds_get (const MlOdds *odds, guint n_players, MlEvent event, MlWho who);

static inline GArray *
ml_odds_get_histogram (const MlOdds *odds, guint n_players, MlMeasure measure)
{
  return odds->tallies[n_players]->histograms[measure];
}

static inline MlPlayerRange
ml_odds_get_players (const MlOdds *odds)
{
  return (MlPlayerRange){ odds->fewest_players, odds->most_players };
}

/* The number of @players with which it happens to someone most often. */
guint ml_odds_find_worst (const MlOdds *odds, MlEvent event, MlPlayerRange players);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlOdds, ml_odds_unref)

G_END_DECLS
