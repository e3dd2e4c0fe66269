#pragma once

#include "imaging/regions/ml-border-evidence.h"
#include "imaging/regions/ml-border-guess.h"

G_BEGIN_DECLS

/* Judges the evidence for borders. */

typedef struct
{
  const MlEvidence *evidence;
  float features[ML_N_BORDER_FEATURES];
  double certainty, ceiling; /* a rule may limit the first to the second */
  MlClue clue;
  int arrow; /* 1 if it leads only from a to b, -1 for the reverse, else 0 */
} MlVerdict;

/* A GArray of MlVerdict, one for each pair in @table. */
GArray *ml_judge_borders (GHashTable *table, const MlPartition *partition, MlArtStyle style);

MlClue ml_evidence_get_clue (const MlEvidence *evidence);

G_END_DECLS
