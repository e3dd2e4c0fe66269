#pragma once

#include "imaging/regions/ml-borders.h"

G_BEGIN_DECLS

/* Compares the borders that a picture shows with those that the map has. */

typedef enum
{
  ML_MISMATCH_UNLINKED, /* neighbours in the picture but not in the map */
  ML_MISMATCH_UNSEEN,   /* the reverse */
} MlMismatch;

/* A GArray of MlBorderGuess without the dismissed ones. */
GArray *ml_map_list_mismatches (MlMap *map, const MlBorderFindings *findings, MlMismatch mismatch);

/* Makes the map agree with the picture: adds the border, or removes it. */
void ml_edit_fix_mismatch (MlEdit *edit, MlMismatch mismatch, const MlBorderGuess *guess);

/* Notes that the mismatch is deliberate. */
void ml_edit_dismiss_mismatch (MlEdit *edit, MlMismatch mismatch, const MlBorderGuess *guess);

/* The ids of the notes that dismiss something. Removing them brings the mismatches back. */
GArray *ml_map_list_dismissals (MlMap *map);

G_END_DECLS
