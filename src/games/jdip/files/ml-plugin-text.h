#pragma once

#include "games/jdip/files/ml-package.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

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
