#pragma once

#include <cairo.h>

#include "model/ml-badges.h"
#include "render/ml-box.h"

G_BEGIN_DECLS

/* Small marks that are drawn often. Each is kept as an image, except in an SVG or PDF. Sizes are
 * in view pixels. */
typedef struct _MlStamps MlStamps;

#define ML_BADGE_HEIGHT 14

MlStamps *ml_stamps_new (void);
void ml_stamps_free (MlStamps *self);

/* A label is ML_LABEL_HEIGHT high. */
double ml_stamps_measure_label (MlStamps *self, const char *text);
void ml_stamps_draw_label (MlStamps *self,
                           cairo_t *cr,
                           MlPoint corner,
                           const char *text,
                           MlColour colour);

double ml_stamps_measure_badge (MlStamps *self, const MlBadge *badge);
void ml_stamps_draw_badge (MlStamps *self, cairo_t *cr, MlPoint corner, const MlBadge *badge);

/* As the site draws it, so here one unit is one pixel of the picture. */
void ml_stamps_draw_army_number (MlStamps *self,
                                 cairo_t *cr,
                                 MlPoint corner,
                                 const char *text,
                                 MlColour colour);

/* A number on a round plate of @ground. One of the two may be 0, for a colour that contrasts. */
void ml_stamps_draw_plate (MlStamps *self,
                           cairo_t *cr,
                           MlPoint centre,
                           int radius,
                           const char *text,
                           MlColour ink,
                           MlColour ground);

/* See ml_paint_ring(). It is placed to the nearest half of a pixel. */
void
ml_stamps_draw_ring (MlStamps *self, cairo_t *cr, MlPoint centre, double radius, MlColour colour);

/* See ml_paint_link_end(). */
void ml_stamps_draw_link_end (MlStamps *self,
                              cairo_t *cr,
                              MlPoint centre,
                              int radius,
                              MlColour colour,
                              gboolean is_target);

G_END_DECLS
