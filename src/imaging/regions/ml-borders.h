#pragma once

#include "base/ml-job.h"
#include "imaging/ml-picture.h"
#include "imaging/regions/ml-border-guess.h"
#include "imaging/regions/ml-hints.h"
#include "model/ml-regions.h"

G_BEGIN_DECLS

typedef struct
{
  MlArtStyle style;
  GArray *guesses;          /* MlBorderGuess, the most certain first, the unlikely too */
  double least_certainty;   /* of a guess that is worth suggesting */
  GArray *samples;          /* MlBorderSample */
  MlRegions *regions;       /* in no map; NULL for bare art */
  gboolean follows_regions; /* corrected ones overruled the picture somewhere */
  /* By kind of hint, a mask of what it applies to, to stretch over the picture; or NULL. */
  cairo_surface_t *alike[ML_N_SPOT_HINTS];
} MlBorderFindings;

/* Reads regions and borders from @picture and the markers and hints on @sheet, never from the
 * map's links or regions. @circles are those of @picture. Where @corrected, if not NULL, differs
 * from the regions found, it takes precedence. Returns NULL when cancelled. */
MlBorderFindings *ml_map_find_borders (MlMap *map,
                                       MlId sheet,
                                       MlPicture *picture,
                                       GArray *circles,
                                       const MlRegions *corrected,
                                       MlJob *job);
void ml_border_findings_free (MlBorderFindings *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlBorderFindings, ml_border_findings_free)

G_END_DECLS
