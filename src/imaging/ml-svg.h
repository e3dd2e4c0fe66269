#pragma once

#include <cairo.h>

#include "model/ml-value.h"

G_BEGIN_DECLS

/* An SVG picture, for MlPicture. It can show nothing outside its own text. Any thread may draw it.
 */
typedef struct _MlSvg MlSvg;

gboolean ml_svg_recognise (GBytes *bytes);

/* Gives @check the start of each file that the text holds in Base64, until it fails. */
gboolean ml_svg_check_embedded (GBytes *bytes,
                                gboolean (*check) (GBytes *start, GError **error),
                                GError **error);

MlSvg *ml_svg_new (GBytes *bytes, GError **error);
void ml_svg_free (MlSvg *svg);

/* That of its view box, if it states no size in pixels. */
MlSize ml_svg_get_size (MlSvg *svg);
void ml_svg_draw (MlSvg *svg, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlSvg, ml_svg_free)

G_END_DECLS
