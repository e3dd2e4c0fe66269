#pragma once

#include "base/ml-job.h"
#include "imaging/ml-picture.h"
#include "model/ml-regions.h"

G_BEGIN_DECLS

/* How a picture shows who borders whom. */
typedef enum
{
  ML_ART_BARE, /* not at all */
  ML_ART_FLAT,
  ML_ART_TEXTURED,
  ML_ART_NETWORK, /* circles joined by lines */
} MlArtStyle;

typedef enum
{
  ML_CLUE_SHARED_EDGE,
  ML_CLUE_DRAWN_LINE,
  ML_CLUE_LAYOUT, /* the two lie close, with no other between */
} MlClue;

typedef struct
{
  MlId a, b; /* the lower first */
  double certainty;
  MlClue clue;
} MlBorderGuess;

/* A guess at least this certain is worth suggesting. */
#define ML_LIKELY_BORDER 0.6

typedef struct
{
  MlArtStyle style;
  GArray *guesses;          /* MlBorderGuess, the most certain first, the unlikely too */
  MlRegions *regions;       /* in no map; NULL for bare art */
  gboolean follows_regions; /* corrected ones overruled the picture somewhere */
} MlBorderFindings;

/* Reads regions and borders from @picture and the markers on @sheet, never from the map's links or
 * regions. @circles are those of @picture. Where @corrected, if not NULL, differs from the regions
 * found, it is believed. Returns NULL when cancelled. */
MlBorderFindings *ml_map_find_borders (MlMap *map,
                                       MlId sheet,
                                       MlPicture *picture,
                                       GArray *circles,
                                       const MlRegions *corrected,
                                       MlJob *job);
void ml_border_findings_free (MlBorderFindings *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlBorderFindings, ml_border_findings_free)

G_END_DECLS
