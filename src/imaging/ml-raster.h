#pragma once

#include <math.h>
#include <stdlib.h>

#include "imaging/ml-picture.h"

G_BEGIN_DECLS

typedef struct
{
  guint8 r, g, b;
} MlRgb;

/* A picture as the finders work on it: opaque, writable and of a bounded size. */
typedef struct
{
  int width, height;
  int reduction; /* how many of the picture's pixels go into one of these, along a side */
  MlRgb *pixels;
} MlRaster;

/* Transparent parts become white. */
MlRaster *ml_raster_new (MlPicture *picture);
void ml_raster_free (MlRaster *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlRaster, ml_raster_free)

static inline int
ml_raster_get_area (const MlRaster *self)
{
  return self->width * self->height;
}

static inline gboolean
ml_raster_contains (const MlRaster *self, MlPoint point)
{
  return point.x >= 0 && point.y >= 0 && point.x < self->width && point.y < self->height;
}

/* The index of the pixel under a point, or of the nearest one. */
static inline int
ml_raster_locate (const MlRaster *self, double x, double y)
{
  return (int) CLAMP (y, 0, self->height - 1) * self->width + (int) CLAMP (x, 0, self->width - 1);
}

static inline MlPoint
ml_raster_get_centre (const MlRaster *self, int index)
{
  int row = index / self->width;

  return (MlPoint){ index - row * self->width + 0.5, row + 0.5 };
}

/* Writes the indexes of the pixels that share a side with @index, and returns how many. */
static inline int
ml_raster_list_neighbours (const MlRaster *self, int index, int neighbours[4])
{
  int x = index % self->width;
  int n = 0;

  if (x > 0)
    neighbours[n++] = index - 1;
  if (x < self->width - 1)
    neighbours[n++] = index + 1;
  if (index >= self->width)
    neighbours[n++] = index - self->width;
  if (index + self->width < ml_raster_get_area (self))
    neighbours[n++] = index + self->width;
  return n;
}

/* Walks over the pixels whose centres lie in a disc, row by row. */
typedef struct
{
  const MlRaster *raster;
  MlPoint centre;
  double radius;
  int row;
  int pixel, row_end;
} MlDiscWalk;

/* FALSE past the last row. */
gboolean ml_disc_walk_next_row (MlDiscWalk *walk);

/* Sets an int named @index to each pixel within @distance of @point. A break skips only a row. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declarator cannot be bracketed. */
#define ML_FOR_EACH_PIXEL_NEAR(index, image, point, distance)                                      \
  for (MlDiscWalk index##_walk = { image, point, distance, -1 };                                   \
       ml_disc_walk_next_row (&index##_walk);)                                                     \
    for (int index = index##_walk.pixel; index < index##_walk.row_end; index++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The largest difference in any channel. */
static inline int
ml_rgb_distance (MlRgb a, MlRgb b)
{
  int red = abs (a.r - b.r), green = abs (a.g - b.g), blue = abs (a.b - b.b);

  return MAX (red, MAX (green, blue));
}

/* Replaces each of @values, one for each pixel, by the mean of the square around it. */
void ml_raster_blur_values (const MlRaster *self, float *values, int radius);

/* The slope of the colour channel that changes most, so that an edge between two hues of equal
 * brightness counts. A sharp step of N levels has the length ML_GRADIENT_UNIT * N. */
typedef struct
{
  gint16 x, y;
} MlGradient;

#define ML_GRADIENT_UNIT 4

/* One for each pixel; zero along the frame. */
MlGradient *ml_raster_compute_gradients (const MlRaster *raster);

static inline int
ml_gradient_get_energy (MlGradient gradient)
{
  return gradient.x * gradient.x + gradient.y * gradient.y;
}

/* The height, in levels, of the step that would give this slope. */
static inline float
ml_gradient_get_step (MlGradient gradient)
{
  return sqrtf (ml_gradient_get_energy (gradient)) / ML_GRADIENT_UNIT;
}

G_END_DECLS
