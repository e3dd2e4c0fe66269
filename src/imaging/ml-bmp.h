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

G_END_DECLS
