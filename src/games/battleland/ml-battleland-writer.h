#pragma once

#include "io/xml/ml-xml-writer.h"
#include "model/ml-map.h"

G_BEGIN_DECLS

/* The file that @map was read from, changed only where the board now differs from it. */
MlXmlWriter *ml_battleland_write (MlMap *map);

G_END_DECLS
