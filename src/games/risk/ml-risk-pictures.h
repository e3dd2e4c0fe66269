#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

static inline guint32 *
ml_risk_get_row (cairo_surface_t *image, int y)
{
  return (gpointer) (cairo_image_surface_get_data (image)
                     + (gsize) y * cairo_image_surface_get_stride (image));
}

/* Each of @values, by rows, is both a pixel's grey and its slot in the palette. */
GBytes *ml_risk_encode_grey_gif (guint8 *values, int width, int height, GError **error);

G_END_DECLS
