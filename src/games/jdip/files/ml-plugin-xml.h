#pragma once

#include "games/jdip/files/ml-jdip-writer.h"
#include "games/jdip/files/ml-package.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Reads variants.xml and every file that it names. */
gboolean ml_variants_read (MlJdipReader *reader, GError **error);
void ml_variants_write (MlJdipWriter *writer);

/* The attributes that name the power of an entry in each list. */
static inline const char *
ml_variants_get_power_attribute (MlSetupList list)
{
  return list == ML_SETUP_CENTRES ? "owner" : "power";
}

/* The board that @uri names, read on first use. */
const MlBoardFile *ml_adjacency_read (MlJdipReader *reader, const char *uri, GError **error);
void ml_adjacency_write (MlJdipWriter *writer);

/* The layer of an ADJACENCY element. */
MlLayer ml_adjacency_get_layer (const MlXmlElement *list);

/* Between an open plugin and the text of its files. */

/* Every member as saving would write it. */
MlPackage *ml_plugin_write (MlMap *map);
/* Replaces the whole map by what @package says. Items keep the ids of their namesakes. A failure
 * changes nothing. */
gboolean ml_plugin_reread (MlEdit *edit, MlPackage *package, GError **error);

/* As in MlFormat. */
char *ml_plugin_write_text (MlMap *map, MlId source);
gboolean ml_plugin_read_text (MlEdit *edit, MlId source, const char *text, GError **error);

G_END_DECLS
