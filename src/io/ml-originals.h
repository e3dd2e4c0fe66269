#pragma once

#include "io/ml-provenance.h"

G_BEGIN_DECLS

/* A map's originals are the files that it was read or imported from, with their pictures, cards
 * and other companions. Only a save in the map's own format, which loses nothing, may write over
 * them. */

/* Fails, naming the file, if @output would destroy an original of @map. @output is the map as
 * @format at @file; both are NULL for anything else, such as a preview. */
gboolean ml_originals_check (const MlProvenance *provenance,
                             MlMap *map,
                             MlOutput *output,
                             const MlFormat *format,
                             GFile *file,
                             GError **error);

G_END_DECLS
