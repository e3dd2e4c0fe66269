#pragma once

#include "imaging/names/ml-ink.h"

G_BEGIN_DECLS

/* A row of glyphs that may be text. */
typedef struct
{
  MlPoint centre;
  MlPoint direction; /* of the writing; its length is 1 */
  double length, height;
  double body; /* the height of the small letters, or of the capitals if there are only those */
  double body_shift; /* how far the middle of the body lies below the centre */

  gboolean is_light;
  MlInkLayer layer; /* where it was found */
  double strength;  /* of its ink, in levels */
  MlRgb colour;
  double promise; /* how much text it seems to hold */
} MlTextLine;

/* Adds to @lines, a GArray of MlTextLine, the rows at any slant. Many will overlap. */
void ml_find_text_lines (const MlInk *ink, MlInkLayer layer, double share, GArray *lines);

/* The point that lies @along the line from its centre, and so far @below. */
static inline MlPoint
ml_text_line_get_point (const MlTextLine *self, double along, double below)
{
  return (MlPoint){ self->centre.x + along * self->direction.x - below * self->direction.y,
                    self->centre.y + along * self->direction.y + below * self->direction.x };
}

/* The reverse: x is along, and y below. */
static inline MlPoint
ml_text_line_locate (const MlTextLine *self, MlPoint point)
{
  double x = point.x - self->centre.x, y = point.y - self->centre.y;

  return (MlPoint){ x * self->direction.x + y * self->direction.y,
                    y * self->direction.x - x * self->direction.y };
}

/* From the edge of its box; 0 inside. */
double ml_text_line_get_distance (const MlTextLine *self, MlPoint point);

/* The share of @self that lies in @other. */
double ml_text_line_get_overlap (const MlTextLine *self, const MlTextLine *other);

G_END_DECLS
