#pragma once

#include "imaging/regions/ml-borders.h"

G_BEGIN_DECLS

/* Finds the groups, such as continents, that a picture shows by colour. */

typedef enum
{
  ML_CODE_FILL,
  ML_CODE_OUTLINE,
  ML_CODE_CIRCLE,
  ML_CODE_LABEL,
} MlColourCode;

typedef struct
{
  GArray *places; /* MlId, in the map's order */
  MlColourCode code;
  double certainty;
} MlGroupGuess;

/* A guess at least this certain can be accepted unseen. */
#define ML_SURE_GROUP 0.9

/* A GArray of MlGroupGuess in the order of their first places; empty if the picture is not
 * colour-coded. It goes by the map's links but ignores its groups. @circles and @borders are those
 * found in @picture. @names, a GArray of MlNameGuess, tells where the labels are, and may be NULL.
 */
GArray *ml_map_guess_groups (MlMap *map,
                             MlId sheet,
                             MlPicture *picture,
                             GArray *circles,
                             const MlBorderFindings *borders,
                             GArray *names);

/* Whether nearly all their places are in sure ones. */
gboolean ml_group_guesses_are_sure (GArray *guesses);

G_END_DECLS
