#pragma once

#include "games/battleland/ml-battleland.h"
#include "io/xml/ml-xml-document.h"
#include "io/xml/ml-xml-writer.h"

G_BEGIN_DECLS

/* What the <battlemap> at @root says. Whatever makes no sense is passed over. */
MlHexBoard ml_battleland_read_board (const MlXmlElement *root);

/* Makes the edit's Battleland what @document says, and @document its source. */
gboolean ml_battleland_read (MlEdit *edit, MlXmlDocument *document, GError **error);

/* The hex that a <battlehex> or a <battlehexref> names, and the side of a <border>; or -1. */
int ml_battleland_read_hex (const MlXmlElement *element);
int ml_battleland_read_side (const MlXmlElement *element);

/* The file that @map was read from, changed only where the board now differs from it. */
MlXmlWriter *ml_battleland_write (MlMap *map);

G_END_DECLS
