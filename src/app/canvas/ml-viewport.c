#include "config.h"

#include "app/canvas/ml-viewport.h"

#include <math.h>

#define FIT_MARGIN 8
#define REVEAL_MARGIN 24

static double
get_fit_zoom (const MlViewport *viewport)
{
  MlBox extent = viewport->extent;
  double across =
      MAX (viewport->size.width - 2 * FIT_MARGIN, 1) / MAX (extent.right - extent.left, 1);
  double down = MAX (viewport->size.height - viewport->spare_height - 2 * FIT_MARGIN, 1)
                / MAX (extent.bottom - extent.top, 1);

  return fmin (fmin (across, down), ML_MAX_ZOOM);
}

static MlPoint
get_origin_to_centre (const MlViewport *viewport, MlBox box)
{
  return (MlPoint){ round (((box.left + box.right) * viewport->zoom - viewport->size.width) / 2),
                    round (((box.top + box.bottom) * viewport->zoom - viewport->size.height) / 2) };
}

/* Any corner can be brought to the middle, so that zooming never has to shift the picture. */
MlBox
ml_viewport_get_range (const MlViewport *viewport)
{
  MlPoint origin = viewport->origin;
  MlSize size = viewport->size;
  MlBox extent = viewport->extent;
  double zoom = viewport->zoom;

  if (viewport->fit != ML_FIT_NONE)
    return (MlBox){ origin.x, origin.y, origin.x + size.width, origin.y + size.height };
  return (MlBox){ floor (extent.left * zoom - size.width / 2),
                  floor (extent.top * zoom - size.height / 2),
                  ceil (extent.right * zoom + size.width / 2),
                  ceil (extent.bottom * zoom + size.height / 2) };
}

void
ml_viewport_move_to (MlViewport *viewport, MlPoint origin)
{
  MlBox range;

  viewport->fit = ML_FIT_NONE;
  range = ml_viewport_get_range (viewport);
  viewport->origin.x =
      fmax (range.left, fmin (round (origin.x), range.right - viewport->size.width));
  viewport->origin.y =
      fmax (range.top, fmin (round (origin.y), range.bottom - viewport->size.height));
}

void
ml_viewport_fit (MlViewport *viewport, MlFit fit)
{
  viewport->fit = fit;
  viewport->held_fit = ML_FIT_NONE;
  viewport->zoom = fmin (get_fit_zoom (viewport), fit == ML_FIT_SHRINK ? 1 : ML_MAX_ZOOM);
  viewport->origin = get_origin_to_centre (viewport, viewport->extent);
  viewport->origin.y += round (viewport->spare_height / 2.0);
}

static MlFit
get_wanted_fit (const MlViewport *viewport)
{
  return viewport->fit != ML_FIT_NONE ? viewport->fit : viewport->held_fit;
}

gboolean
ml_viewport_is_fitted (const MlViewport *viewport)
{
  return get_wanted_fit (viewport) != ML_FIT_NONE;
}

void
ml_viewport_look_at (MlViewport *viewport, MlPoint point, double zoom)
{
  viewport->held_fit = ML_FIT_NONE;
  viewport->zoom = zoom;
  ml_viewport_move_to (viewport, get_origin_to_centre (viewport, ml_box_around (point, 0)));
}

void
ml_viewport_resize (MlViewport *viewport, MlSize size)
{
  MlPoint middle = ml_viewport_to_picture (viewport, ml_viewport_get_middle (viewport));

  viewport->size = size;
  if (ml_viewport_is_fitted (viewport))
    ml_viewport_fit (viewport, get_wanted_fit (viewport));
  else
    ml_viewport_look_at (viewport, middle, viewport->zoom);
}

static gboolean
shows_all_from (const MlViewport *viewport, MlPoint origin)
{
  MlBox box = ml_box_scale (viewport->extent, viewport->zoom);

  return box.left >= origin.x && box.top >= origin.y && box.right <= origin.x + viewport->size.width
         && box.bottom <= origin.y + viewport->size.height;
}

void
ml_viewport_resize_in_place (MlViewport *viewport, MlSize size, MlPoint shift)
{
  MlFit fit = get_wanted_fit (viewport);
  MlPoint fitted = viewport->fit != ML_FIT_NONE ? viewport->origin : viewport->held_origin;

  if (viewport->size.width == size.width && viewport->size.height == size.height && shift.x == 0
      && shift.y == 0)
    return;

  viewport->size = size;
  viewport->held_origin = (MlPoint){ fitted.x + shift.x, fitted.y + shift.y };
  if (fit != ML_FIT_NONE && shows_all_from (viewport, viewport->held_origin))
    {
      viewport->fit = fit;
      viewport->held_fit = ML_FIT_NONE;
      viewport->origin = viewport->held_origin;
      return;
    }

  viewport->held_fit = fit;
  ml_viewport_move_to (viewport,
                       (MlPoint){ viewport->origin.x + shift.x, viewport->origin.y + shift.y });
}

gboolean
ml_viewport_is_covered (const MlViewport *viewport)
{
  return viewport->held_fit != ML_FIT_NONE;
}

gboolean
ml_viewport_set_extent (MlViewport *viewport, MlBox extent)
{
  MlBox old = viewport->extent;

  if (old.left == extent.left && old.top == extent.top && old.right == extent.right
      && old.bottom == extent.bottom)
    return FALSE;

  viewport->extent = extent;
  ml_viewport_resize (viewport, viewport->size);
  return TRUE;
}

void
ml_viewport_zoom (MlViewport *viewport, double zoom, MlPoint anchor)
{
  MlPoint point = ml_viewport_to_picture (viewport, anchor);

  if (zoom < fmin (get_fit_zoom (viewport), 1))
    {
      ml_viewport_fit (viewport, ML_FIT_SHRINK);
      return;
    }

  viewport->held_fit = ML_FIT_NONE;
  viewport->zoom = fmin (zoom, ML_MAX_ZOOM);
  ml_viewport_move_to (viewport, (MlPoint){ point.x * viewport->zoom - anchor.x,
                                            point.y * viewport->zoom - anchor.y });
}

/* How far to scroll so that what lies from @first to @last is within @length. */
static double
get_scroll (double first, double last, double length)
{
  double before = first - REVEAL_MARGIN, after = last - (length - REVEAL_MARGIN);
  double scroll = before < 0 ? before : fmax (after, 0);

  if (scroll == 0)
    return 0;
  return last - first > length - 4 * REVEAL_MARGIN || fabs (scroll) > length / 2
             ? (first + last - length) / 2
             : scroll + copysign (REVEAL_MARGIN, scroll);
}

void
ml_viewport_reveal (MlViewport *viewport, MlBox box)
{
  MlPoint first = ml_viewport_to_widget (viewport, (MlPoint){ box.left, box.top });
  MlPoint last = ml_viewport_to_widget (viewport, (MlPoint){ box.right, box.bottom });

  if (viewport->fit == ML_FIT_NONE)
    ml_viewport_move_to (
        viewport,
        (MlPoint){ viewport->origin.x + get_scroll (first.x, last.x, viewport->size.width),
                   viewport->origin.y + get_scroll (first.y, last.y, viewport->size.height) });
}

MlPoint
ml_viewport_get_middle (const MlViewport *viewport)
{
  return (MlPoint){ viewport->size.width / 2, viewport->size.height / 2 };
}

MlPoint
ml_viewport_to_picture (const MlViewport *viewport, MlPoint widget_point)
{
  return (MlPoint){ (widget_point.x + viewport->origin.x) / viewport->zoom,
                    (widget_point.y + viewport->origin.y) / viewport->zoom };
}

MlPoint
ml_viewport_to_widget (const MlViewport *viewport, MlPoint picture_point)
{
  return (MlPoint){ picture_point.x * viewport->zoom - viewport->origin.x,
                    picture_point.y * viewport->zoom - viewport->origin.y };
}

double
ml_zoom_step (double zoom, int direction)
{
  static const double steps[] = { 0.05, 0.1, 0.17, 0.25, 0.35, 0.5, 0.75, 1,
                                  1.5,  2,   3,    4,    6,    8,   12,   ML_MAX_ZOOM };
  double below = zoom / 2;

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (direction > 0 && steps[i] > zoom * 1.05)
      return steps[i];
    else if (steps[i] < zoom / 1.05)
      below = steps[i];
  return direction > 0 ? ML_MAX_ZOOM : below;
}
