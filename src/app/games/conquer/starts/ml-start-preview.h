#pragma once

#include "generate/starts/ml-starts.h"
#include "imaging/ml-picture.h"

G_BEGIN_DECLS

/* A sheet with the numbered positions and the neutrals of @plan. @picture may be NULL. Any thread
 * may call this with a snapshot. */
MlPicture *
ml_start_preview_new (MlMap *map, MlId sheet, MlPicture *picture, const MlStartPlan *plan);

/* A disc in the colour of @side, from 1, with its number. */
void ml_start_badge_draw (cairo_t *cr, MlPoint centre, double radius, guint side);
void ml_start_neutral_draw (cairo_t *cr, MlPoint centre, double radius);

G_END_DECLS
