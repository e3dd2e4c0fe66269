#pragma once

#include "games/jdip/files/ml-package.h"
#include "io/xml/ml-xml-document.h"

G_BEGIN_DECLS

/* The pictures that a plugin's SVG shows. jDip does not open a map with a JPEG in it, and draws a
 * 16-bit PNG with noise, so pixels must be an 8-bit PNG. */

/* The attribute by which an element shows a picture, or NULL. */
const MlXmlAttribute *ml_embedded_find_reference (const MlXmlElement *element);

/* Whether @picture is such a PNG. */
gboolean ml_embedded_suits (GBytes *picture);
/* Whether the member @svg shows pixels of another kind through @uri, also by way of another SVG. */
gboolean ml_embedded_needs_converting (MlPackage *package, const char *svg, const char *uri);

/* Has the member @svg show an 8-bit PNG in place of each such picture, and name the files of the
 * plugin without "file:". The old files stay. Fails if a picture cannot be read, but converts
 * the others. */
gboolean ml_embedded_convert (MlPackage *package, const char *svg, GError **error);

G_END_DECLS
