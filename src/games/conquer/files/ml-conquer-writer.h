#pragma once

#include "base/ml-notices.h"
#include "io/xml/ml-xml-writer.h"
#include "model/ml-map.h"

G_BEGIN_DECLS

/* The map's source, changed just enough to say what the map now says, in the site's tag order.
 * Whatever is reordered or repaired on the way is added to @notices. */
MlXmlWriter *ml_conquer_write (MlMap *map, MlNotices *notices);

/* The same with the marked misspellings corrected, so that it says more than the map does. */
MlXmlWriter *ml_conquer_write_respelt (MlMap *map);

G_END_DECLS
