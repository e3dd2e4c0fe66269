#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "model/ml-value.h"

G_BEGIN_DECLS

/* From the bytes of a picture file to its pixels. */

/* "PNG", "WebP" and so on, by the first bytes. NULL for SVG and for the unknown. */
const char *ml_decoding_identify (GBytes *bytes);

/* As the header states it, before EXIF rotation. 0 by 0 if it states none. */
MlSize ml_decoding_measure (GBytes *bytes);

/* Fails for a size beyond the limits. */
gboolean ml_decoding_check_size (MlSize size, GError **error);

/* The pixels, turned as their EXIF orientation says. Fails if any are missing. */
GdkPixbuf *ml_decode_picture (GBytes *bytes, gboolean *is_turned, GError **error);

G_END_DECLS
