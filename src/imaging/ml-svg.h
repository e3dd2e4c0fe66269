#pragma once

#include <cairo.h>

#include "model/ml-value.h"

G_BEGIN_DECLS

/* An SVG picture, for MlPicture. It can show nothing outside its own text. Any thread may draw it.
 */
typedef struct _MlSvg MlSvg;

gboolean ml_svg_recognise (GBytes *bytes);

/* Refuses one that is nested too deeply, or embeds too large a picture. */
MlSvg *ml_svg_new (GBytes *bytes, GError **error);
void ml_svg_free (MlSvg *svg);

/* That of its view box, if it states no size in pixels. */
MlSize ml_svg_get_size (MlSvg *svg);
void ml_svg_draw (MlSvg *svg, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlSvg, ml_svg_free)

G_END_DECLS
