#pragma once

#include "imaging/names/ml-labels.h"

G_BEGIN_DECLS

#define ML_MAX_PHRASE 3

/* A label, or a few that follow each other and so may be one name. */
typedef struct
{
  const MlLabel *labels[ML_MAX_PHRASE];
  guint n_labels;
  double looseness; /* the log of the odds against their belonging together */
} MlPhrase;

/* A GArray of MlPhrase, which point into @labels. */
GArray *ml_list_phrases (GArray *labels);

/* The text, with each label's transcript of the given @rank, or its first if it has no more. */
char *ml_phrase_dup_text (const MlPhrase *self, guint rank);

/* That the text of rank 0 is right, letter for letter. */
double ml_phrase_get_certainty (const MlPhrase *self);

MlLabelBox ml_phrase_get_box (const MlPhrase *self);

/* From @point to the nearest of its labels. */
double ml_phrase_get_distance (const MlPhrase *self, MlPoint point);

G_END_DECLS
