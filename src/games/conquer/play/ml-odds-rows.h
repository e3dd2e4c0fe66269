#pragma once

#include "games/conquer/play/ml-odds.h"

G_BEGIN_DECLS

/* A row of the table of odds. */
typedef struct
{
  MlEvent event;
  guint depth;     /* 0, or 1 more than that of the row whose tier or helper it is */
  guint n_details; /* the deeper rows that follow it */
  gboolean is_helper;
} MlOddsRow;

/* A GArray of MlOddsRow: the summaries that apply, then each bonus with its tiers and helpers. */
GArray *ml_odds_list_rows (const MlOdds *odds);

/* A name that can stand alone. */
char *ml_event_dup_title (const MlRulebook *rules, MlEvent event);
/* The same, or a shorter one for a tier, which stands under its collection. */
char *ml_event_dup_label (const MlRulebook *rules, MlEvent event);

G_END_DECLS
