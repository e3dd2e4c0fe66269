#pragma once

#include "render/ml-scene.h"

G_BEGIN_DECLS

#define ML_MAX_ZOOM 16.0

typedef enum
{
  ML_FIT_NONE,
  ML_FIT_SHRINK, /* no larger than the site shows it */
  ML_FIT_FILL,
} MlFit;

/* Which part of a picture a widget shows. Plain arithmetic, apart from the widget. */
typedef struct
{
  MlSize size;  /* of the widget */
  MlBox extent; /* of the content, in the picture's pixels */
  MlFit fit;
  int spare_height; /* that a fit leaves free at the bottom */
  /* The fit that was given up to keep the picture still, and its origin, for when there is room. */
  MlFit held_fit;
  MlPoint held_origin;
  double zoom;
  MlPoint origin; /* the view pixel at the widget's corner; whole, so that pixels stay crisp */
} MlViewport;

/* For a widget whose corner has moved by @shift: leaves the picture where it is on the screen. */
void ml_viewport_resize_in_place (MlViewport *viewport, MlSize size, MlPoint shift);
/* Whether a picture that was fitted has lost part of its room. */
gboolean ml_viewport_is_covered (const MlViewport *viewport);
/* Fits the picture again if it was fitted, and else keeps its middle. */
void ml_viewport_resize (MlViewport *viewport, MlSize size);
/* Returns whether it changed. */
gboolean ml_viewport_set_extent (MlViewport *viewport, MlBox extent);
void ml_viewport_fit (MlViewport *viewport, MlFit fit);
gboolean ml_viewport_is_fitted (const MlViewport *viewport);

/* Keeps the picture still under @anchor, a point of the widget. */
void ml_viewport_zoom (MlViewport *viewport, double zoom, MlPoint anchor);
void ml_viewport_move_to (MlViewport *viewport, MlPoint origin);
/* @point is in the picture's pixels. */
void ml_viewport_look_at (MlViewport *viewport, MlPoint point, double zoom);
/* Brings @box, in the picture's pixels, into sight: by a short scroll if one will do, else to the
 * middle. */
void ml_viewport_reveal (MlViewport *viewport, MlBox box);

/* In view pixels: all that can be scrolled to. */
MlBox ml_viewport_get_range (const MlViewport *viewport);
/* As a point of the widget. */
MlPoint ml_viewport_get_middle (const MlViewport *viewport);
MlPoint ml_viewport_to_picture (const MlViewport *viewport, MlPoint widget_point);
MlPoint ml_viewport_to_widget (const MlViewport *viewport, MlPoint picture_point);

/* The next round zoom above @zoom, or below it for a negative @direction. */
double ml_zoom_step (double zoom, int direction);

G_END_DECLS
