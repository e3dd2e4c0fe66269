#include "config.h"

#include "render/ml-region-tints.h"

static guint32
premultiply (MlColour colour, guint32 alpha)
{
  return alpha << 24 | ((colour >> 16 & 0xFF) * alpha / 255) << 16
         | ((colour >> 8 & 0xFF) * alpha / 255) << 8 | (colour & 0xFF) * alpha / 255;
}

static cairo_surface_t *
paint (const MlRegions *regions, const MlColour *colours)
{
  int width = regions->width, height = regions->height;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  for (gssize y = 0; y < height && cairo_surface_status (image) == CAIRO_STATUS_SUCCESS; y++)
    {
      const guint16 *row = (const guint16 *) g_bytes_get_data (regions->cells, NULL) + y * width;
      guint32 *out = ml_image_get_row (image, y);

      for (int x = 0; x < width; x++)
        {
          MlColour colour = row[x] <= regions->places->len ? colours[row[x]] : 0;
          gboolean is_inside = x > 0 && y > 0 && x < width - 1 && y < height - 1
                               && row[x - 1] == row[x] && row[x + 1] == row[x]
                               && row[x - width] == row[x] && row[x + width] == row[x];

          out[x] = premultiply (colour, MIN ((colour >> 24) * (is_inside ? 1 : 2), 255));
        }
    }
  cairo_surface_mark_dirty (image);
  return image;
}

/* By cell value. NULL when nothing is tinted. */
static GBytes *
list_colours (const MlRegions *regions, MlTintFunc get_tint, gpointer user_data)
{
  g_autofree MlColour *colours = g_new0 (MlColour, regions->places->len + 1);
  gboolean any = FALSE;

  for (guint i = 0; i < regions->places->len; i++)
    {
      MlId place = g_array_index (regions->places, MlRef, i).id;

      colours[i + 1] = place != 0 ? get_tint (place, user_data) : 0;
      any |= colours[i + 1] != 0;
    }
  return any ? g_bytes_new (colours, (regions->places->len + 1) * sizeof (MlColour)) : NULL;
}

void
ml_region_tints_draw (MlRegionTints *self,
                      const MlRegions *regions,
                      MlTransform transform,
                      MlTintFunc get_tint,
                      gpointer user_data,
                      cairo_t *cr,
                      double zoom)
{
  g_autoptr (GBytes) colours = list_colours (regions, get_tint, user_data);

  if (colours == NULL)
    return;
  if (self->cells != regions->cells || !g_bytes_equal (self->colours, colours))
    {
      ml_region_tints_clear (self);
      *self = (MlRegionTints){ g_bytes_ref (regions->cells), g_bytes_ref (colours),
                               paint (regions, g_bytes_get_data (colours, NULL)) };
    }

  cairo_save (cr);
  cairo_translate (cr, transform.shift.x * zoom, transform.shift.y * zoom);
  cairo_scale (cr, transform.scale.x * zoom, transform.scale.y * zoom);
  cairo_set_source_surface (cr, self->image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), ml_picture_choose_filter (cr));
  cairo_paint (cr);
  cairo_restore (cr);
}

void
ml_region_tints_clear (MlRegionTints *self)
{
  g_clear_pointer (&self->cells, g_bytes_unref);
  g_clear_pointer (&self->colours, g_bytes_unref);
  g_clear_pointer (&self->image, cairo_surface_destroy);
}
