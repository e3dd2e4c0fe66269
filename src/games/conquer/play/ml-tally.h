#pragma once

#include "games/conquer/play/ml-score.h"

G_BEGIN_DECLS

/* Counts over simulated deals. All are whole numbers, so the order of adding changes nothing. */

typedef struct
{
  gint64 value;
  guint64 count;
} MlBin;

/* A histogram is a GArray of MlBin, by rising value. These need at least one bin. */
gint64 ml_histogram_get_min (GArray *histogram);
gint64 ml_histogram_get_max (GArray *histogram);
guint64 ml_histogram_get_total (GArray *histogram);
double ml_histogram_get_mean (GArray *histogram);

typedef enum
{
  ML_MEASURE_TERRITORIES, /* of each player */
  ML_MEASURE_NEUTRALS,    /* in each deal */
  ML_MEASURE_INCOME,      /* of each player */
  ML_MEASURE_INCOME_GAP,  /* between the richest and the poorest of each deal */
  ML_N_MEASURES,
} MlMeasure;

typedef struct
{
  guint64 players, deals;
} MlHits;

/* Counts a deal in which it happens to @players. */
static inline void
ml_hits_count (MlHits *hits, MlPlayers players)
{
  hits->deals += players != 0;
  for (; players != 0; players &= players - 1)
    hits->players++;
}

typedef struct
{
  guint64 n_deals;
  guint n_events;
  MlHits *hits; /* by event */
  GArray *histograms[ML_N_MEASURES];
} MlTally;

MlTally *ml_tally_new (const MlRulebook *rules);
void ml_tally_free (MlTally *tally);

/* Deals and counts the deals numbered from @first. Each depends on the seed and its number only. */
void ml_tally_simulate (MlTally *tally,
                        const MlRulebook *rules,
                        guint n_players,
                        guint64 seed,
                        guint64 first,
                        guint n_deals);
void ml_tally_add (MlTally *tally, const MlTally *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlTally, ml_tally_free)

G_END_DECLS
