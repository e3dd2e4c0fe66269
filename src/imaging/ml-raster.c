#include "config.h"

#include "imaging/ml-raster.h"

/* Larger pictures are reduced, which bounds the time and memory of every finder. */
#define MAX_PIXELS 3e6

static cairo_surface_t *
flatten (MlPicture *picture, const MlRaster *raster)
{
  cairo_surface_t *flat =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, raster->width, raster->height);
  g_autoptr (cairo_t) cr = cairo_create (flat);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, 1.0 / raster->reduction, 1.0 / raster->reduction);
  cairo_set_source_surface (cr, ml_picture_get_surface (picture), 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_surface_flush (flat);
  return flat;
}

MlRaster *
ml_raster_new (MlPicture *picture)
{
  MlSize size = ml_picture_get_size (picture);
  MlRaster *self = g_new0 (MlRaster, 1);
  g_autoptr (cairo_surface_t) flat = NULL;

  self->reduction = ceil (sqrt (size.width * size.height / MAX_PIXELS));
  self->width = ceil (size.width / self->reduction);
  self->height = ceil (size.height / self->reduction);
  self->pixels = g_new (MlRgb, ml_raster_get_area (self));

  flat = flatten (picture, self);
  for (gssize y = 0; y < self->height; y++)
    {
      const guint32 *in = ml_image_get_row (flat, y);
      MlRgb *out = self->pixels + y * self->width;

      for (int x = 0; x < self->width; x++)
        out[x] = (MlRgb){ in[x] >> 16, in[x] >> 8, in[x] };
    }
  return self;
}

void
ml_raster_free (MlRaster *self)
{
  g_free (self->pixels);
  g_free (self);
}

gboolean
ml_disc_walk_next_row (MlDiscWalk *walk)
{
  int width = walk->raster->width;
  double last_row = MIN (walk->centre.y + walk->radius - 0.5, walk->raster->height - 1);

  walk->row = CLAMP (ceil (walk->centre.y - walk->radius - 0.5), walk->row + 1, G_MAXINT);
  if (walk->row <= last_row)
    {
      double dy = walk->row + 0.5 - walk->centre.y;
      double half = sqrt (MAX (walk->radius * walk->radius - dy * dy, 0));

      walk->pixel = walk->row * width + CLAMP (ceil (walk->centre.x - half - 0.5), 0, width);
      walk->row_end = walk->row * width + CLAMP (floor (walk->centre.x + half + 0.5), 0, width);
    }
  return walk->row <= last_row;
}

static void
blur_line (float *values, int count, gssize stride, int radius, double *sums)
{
  sums[0] = 0;
  for (int i = 0; i < count; i++)
    sums[i + 1] = sums[i] + values[i * stride];
  for (int i = 0; i < count; i++)
    {
      int first = MAX (i - radius, 0), end = MIN (i + radius + 1, count);

      values[i * stride] = (sums[end] - sums[first]) / (end - first);
    }
}

void
ml_raster_blur_values (const MlRaster *self, float *values, int radius)
{
  g_autofree double *sums = g_new0 (double, MAX (self->width, self->height) + 1);

  for (gssize y = 0; y < self->height; y++)
    blur_line (values + y * self->width, self->width, 1, radius, sums);
  for (int x = 0; x < self->width; x++)
    blur_line (values + x, self->height, self->width, radius, sums);
}

/* Sobel's operator on the channel that @at points into. */
static inline MlGradient
sobel (const guint8 *at, gssize row)
{
  const gssize column = sizeof (MlRgb);
  int falling = at[row + column] - at[-row - column];
  int rising = at[column - row] - at[row - column];

  return (MlGradient){ falling + rising + 2 * (at[column] - at[-column]),
                       falling - rising + 2 * (at[row] - at[-row]) };
}

static inline MlGradient
steeper (MlGradient a, MlGradient b)
{
  return ml_gradient_get_energy (a) >= ml_gradient_get_energy (b) ? a : b;
}

MlGradient *
ml_raster_compute_gradients (const MlRaster *raster)
{
  MlGradient *gradients = g_new0 (MlGradient, ml_raster_get_area (raster));
  gssize row = raster->width * sizeof (MlRgb);

  for (int y = 1; y < raster->height - 1; y++)
    for (int i = y * raster->width + 1; i < (y + 1) * raster->width - 1; i++)
      {
        const guint8 *at = (const guint8 *) (raster->pixels + i);

        gradients[i] =
            steeper (sobel (at + 1, row), steeper (sobel (at, row), sobel (at + 2, row)));
      }
  return gradients;
}
