/* Cuts ink into glyphs: a threshold that follows the local peak, then connected components. */

#include "config.h"

#include "imaging/names/ml-glyphs.h"

#define PEAK_RADIUS 3
/* In levels. Less is the grain of the ground. */
#define MIN_PEAK 28
/* In pixels. */
#define MIN_SIDE 3.5
#define MAX_SIDE 160

static guint8 *
threshold (const MlInk *ink, MlInkLayer layer, double share, MlGrid fine)
{
  g_autofree guint8 *peaks = ml_ink_find_peaks (ink, layer, PEAK_RADIUS);
  g_autofree guint8 *beside = ml_ink_find_peaks (ink, layer, 1);
  guint8 *mask = g_new0 (guint8, ml_grid_count (fine));

  for (int pixel = 0; pixel < ml_grid_count (ink->grid); pixel++)
    if (peaks[pixel] >= MIN_PEAK && beside[pixel] >= share * peaks[pixel])
      for (int i = 0; i < ML_DOTS_PER_PIXEL * ML_DOTS_PER_PIXEL; i++)
        {
          int x = pixel % ink->grid.width * ML_DOTS_PER_PIXEL + i % ML_DOTS_PER_PIXEL;
          int y = pixel / ink->grid.width * ML_DOTS_PER_PIXEL + i / ML_DOTS_PER_PIXEL;
          MlPoint point = { (x + 0.5) / ML_DOTS_PER_PIXEL, (y + 0.5) / ML_DOTS_PER_PIXEL };

          mask[y * fine.width + x] = ml_ink_sample (ink, layer, point) >= share * peaks[pixel];
        }
  return mask;
}

/* Moves the piece of @mask that holds @start into @cells. */
static void
take_piece (MlGrid fine, guint8 *mask, int start, GArray *cells)
{
  g_array_set_size (cells, 0);
  g_array_append_val (cells, start);
  mask[start] = FALSE;
  for (guint i = 0; i < cells->len; i++)
    {
      int sides[4];

      for (int n = ml_grid_get_neighbours (fine, g_array_index (cells, int, i), sides); n-- > 0;)
        if (mask[sides[n]])
          {
            mask[sides[n]] = FALSE;
            g_array_append_val (cells, sides[n]);
          }
    }
}

static void
add_glyph (MlGlyphs *self, const MlInk *ink, MlInkLayer layer, MlGrid fine, GArray *cells)
{
  MlGlyph glyph = { self->dots->len, cells->len, { G_MAXFLOAT, G_MAXFLOAT } };
  double total = 1, levels = 0, red = 0, green = 0, blue = 0, side;

  ML_FOR_EACH (const int, cell, cells)
    {
      MlPoint centre = ml_grid_get_centre (fine, *cell);
      MlDot dot = { centre.x / ML_DOTS_PER_PIXEL, centre.y / ML_DOTS_PER_PIXEL };
      int pixel = ml_raster_locate (ink->raster, dot.x, dot.y);
      double level = ink->layers[layer][pixel], weight = level * level;

      g_array_append_val (self->dots, dot);
      glyph.min = (MlDot){ MIN (glyph.min.x, dot.x), MIN (glyph.min.y, dot.y) };
      glyph.max = (MlDot){ MAX (glyph.max.x, dot.x), MAX (glyph.max.y, dot.y) };
      total += weight;
      levels += weight * level;
      red += weight * ink->raster->pixels[pixel].r;
      green += weight * ink->raster->pixels[pixel].g;
      blue += weight * ink->raster->pixels[pixel].b;
    }
  glyph.strength = levels / total;
  glyph.colour = (MlRgb){ red / total, green / total, blue / total };

  side = MAX (glyph.max.x - glyph.min.x, glyph.max.y - glyph.min.y) + 1.0 / ML_DOTS_PER_PIXEL;
  if (side >= MIN_SIDE && side <= MAX_SIDE)
    g_array_append_val (self->glyphs, glyph);
  else
    g_array_set_size (self->dots, glyph.first_dot);
}

MlGlyphs *
ml_glyphs_find (const MlInk *ink, MlInkLayer layer, double share)
{
  MlGlyphs *self = g_new0 (MlGlyphs, 1);
  MlGrid fine = { ink->grid.width * ML_DOTS_PER_PIXEL, ink->grid.height * ML_DOTS_PER_PIXEL };
  g_autofree guint8 *mask = threshold (ink, layer, share, fine);
  g_autoptr (GArray) cells = ml_array_new (int);

  self->glyphs = ml_array_new (MlGlyph);
  self->dots = ml_array_new (MlDot);
  for (int cell = 0; cell < ml_grid_count (fine); cell++)
    if (mask[cell])
      {
        take_piece (fine, mask, cell, cells);
        add_glyph (self, ink, layer, fine, cells);
      }
  return self;
}

void
ml_glyphs_free (MlGlyphs *self)
{
  g_array_unref (self->glyphs);
  g_array_unref (self->dots);
  g_free (self);
}
