#pragma once

#include "io/ml-format.h"

G_BEGIN_DECLS

/* Sean O'Connor's Conquest: a .map file and a BMP. */

MlMap *ml_conquest_read (GFile *file, GBytes *content, MlNotices *notices, GError **error);
void ml_conquest_list_parts (GFile *file, GBytes *content, GPtrArray *files);
gboolean
ml_conquest_write (MlMap *map, GFile *file, MlOutput *output, MlNotices *notices, GError **error);

G_END_DECLS
