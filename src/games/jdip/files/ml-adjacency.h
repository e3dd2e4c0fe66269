#pragma once

#include "games/jdip/files/ml-jdip-writer.h"

G_BEGIN_DECLS

/* The board that @uri names, read on first use. */
const MlBoardFile *ml_adjacency_read (MlJdipReader *reader, const char *uri, GError **error);
void ml_adjacency_write (MlJdipWriter *writer);

/* The layer of an ADJACENCY element. */
MlLayer ml_adjacency_get_layer (const MlXmlElement *list);

G_END_DECLS
