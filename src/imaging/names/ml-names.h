#pragma once

#include "base/ml-job.h"
#include "imaging/names/ml-labels.h"
#include "imaging/names/ml-ocr.h"

G_BEGIN_DECLS

/* Names territories from the labels printed on a picture. ml_map_read_labels() is the slow half.
 * The rest is quick, so a list that is pasted later needs no second reading. */

typedef struct
{
  MlId place;
  char *text; /* NULL when no name was found */
  double certainty;
  MlLabelBox box; /* round the label; empty when the name follows from the list alone */
} MlNameGuess;

/* A guess at least this certain can be accepted unseen. */
#define ML_SURE_NAME 0.9
/* And one this certain is worth setting against a name that the user gave. */
#define ML_LIKELY_NAME 0.5

/* The labels round the markers on @sheet, as a GArray of MlLabel. @circles are those of @picture,
 * and @language is a code from ml_ocr_list_languages(), or NULL for the default. Fails when
 * cancelled, or with a message that says what to install. */
GArray *ml_map_read_labels (MlMap *map,
                            MlId sheet,
                            MlPicture *picture,
                            GArray *circles,
                            const char *language,
                            MlJob *job,
                            GError **error);

/* An MlNameGuess for each place with a marker on @sheet, in the map's order. It ignores the names
 * that the places have. @list is NULL, or the true names in any order, each of which is given to
 * at most one place. */
GArray *ml_map_guess_names (MlMap *map, MlId sheet, GArray *labels, const char *const *list);

/* An MlNameGuess for each place whose label says something other than its name, the most certain
 * first. Case, accents and punctuation make no difference. */
GArray *ml_map_list_differing_names (MlMap *map, MlId sheet, GArray *labels);

G_END_DECLS
