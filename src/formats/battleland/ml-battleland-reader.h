#pragma once

#include "base/ml-notices.h"
#include "formats/xml/ml-xml-document.h"
#include "model/hex/ml-hex-board.h"

G_BEGIN_DECLS

/* What the <battlemap> at @root says. Whatever makes no sense is a notice, and is passed over. */
MlHexBoard ml_battleland_read (const MlXmlElement *root, MlNotices *notices);

/* The hex that a <battlehex> or a <battlehexref> names, and the side of a <border>; or -1. */
int ml_battleland_read_hex (const MlXmlElement *element);
int ml_battleland_read_side (const MlXmlElement *element);

G_END_DECLS
