#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "model/ml-value.h"

G_BEGIN_DECLS

/* Uncompressed BMP, which Conquest needs and gdk-pixbuf lacks by default from 2.42.11. */

/* As the header states it. 0 by 0 unless @bytes are a BMP of that kind. */
MlSize ml_bmp_measure (GBytes *bytes);

/* For @bytes that have a size. NULL if they are cut off. */
GdkPixbuf *ml_bmp_decode (GBytes *bytes);

/* At 24 bits. @pixels are 0xRRGGBB by rows. */
GBytes *ml_bmp_encode (const guint32 *pixels, guint width, guint height);

/* What libjpeg knows of a file and gdk-pixbuf does not pass on. */

/* As stored, before EXIF rotation. 0 by 0 if the header cannot be read. */
MlSize ml_jpeg_measure (GBytes *bytes);

/* Whether no pixels are missing from the end. The end marker itself may be. */
gboolean ml_jpeg_is_whole (GBytes *bytes);

/* gdk-pixbuf writes no GIF, which Domination needs. Each of @values, by rows, is both a pixel's
 * grey and its slot in the palette. */
GBytes *ml_gif_encode_greys (guint8 *values, int width, int height, GError **error);

G_END_DECLS
