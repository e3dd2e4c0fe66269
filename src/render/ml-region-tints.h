#pragma once

#include "imaging/fitting/ml-transform.h"
#include "imaging/ml-picture.h"
#include "model/ml-regions.h"

G_BEGIN_DECLS

/* Regions as a translucent colour with a stronger edge. The image is cached. */
typedef struct
{
  GBytes *cells;
  GBytes *colours;
  cairo_surface_t *image;
} MlRegionTints;

/* Returns 0 for no tint. The alpha of the colour is that of the tint. */
typedef MlColour (*MlTintFunc) (MlId place, gpointer user_data);

/* @transform leads from the cells to the picture's pixels. */
void ml_region_tints_draw (MlRegionTints *self,
                           const MlRegions *regions,
                           MlTransform transform,
                           MlTintFunc get_tint,
                           gpointer user_data,
                           cairo_t *cr,
                           double zoom);
void ml_region_tints_clear (MlRegionTints *self);

G_END_DECLS
