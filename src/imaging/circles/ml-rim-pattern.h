#pragma once

#include "imaging/ml-raster.h"

G_BEGIN_DECLS

/* How the brightness runs across the rim of one map's circles. */
typedef struct _MlRimPattern MlRimPattern;

/* It finds nothing until one of the next two has given it a shape. */
MlRimPattern *ml_rim_pattern_new (const MlRaster *raster);
void ml_rim_pattern_free (MlRimPattern *self);

/* @examples is a GArray of MlCircle in the raster's pixels, mostly of one kind, and not empty. */
void ml_rim_pattern_learn (MlRimPattern *self, GArray *examples);
/* A plain disc, a little lighter than its ground. */
void ml_rim_pattern_expect_disc (MlRimPattern *self, double radius);

double ml_rim_pattern_get_radius (const MlRimPattern *self);

typedef struct
{
  MlCircle circle;
  double likeness; /* up to 1, when the whole rim runs as the pattern does; about 0 by chance */
  double contrast; /* as a share of the examples' */
} MlRimMatch;

MlRimMatch ml_rim_pattern_match (const MlRimPattern *self, MlCircle circle);

/* Every circle of the pattern's size with a likeness of at least @least, as a GArray of MlRimMatch
 * with the most alike first. They may overlap. */
GArray *ml_rim_pattern_search (const MlRimPattern *self, double least);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlRimPattern, ml_rim_pattern_free)

G_END_DECLS
