#pragma once

#include "imaging/names/ml-ink.h"

G_BEGIN_DECLS

/* Letters as small as a map's run together, so they are told apart at half pixels. */
#define ML_DOTS_PER_PIXEL 2

typedef struct
{
  float x, y; /* in the raster */
} MlDot;

/* A patch of ink that may be a letter, or several that touch. */
typedef struct
{
  guint first_dot, n_dots;
  MlDot min, max;
  double strength; /* of its ink, in levels */
  MlRgb colour;
} MlGlyph;

typedef struct
{
  GArray *glyphs; /* MlGlyph, from the top down */
  GArray *dots;   /* MlDot */
} MlGlyphs;

/* A glyph's edge lies where the ink has fallen to @share of the strongest nearby. */
MlGlyphs *ml_glyphs_find (const MlInk *ink, MlInkLayer layer, double share);
void ml_glyphs_free (MlGlyphs *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlGlyphs, ml_glyphs_free)

G_END_DECLS
