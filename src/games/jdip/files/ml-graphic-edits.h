#pragma once

#include <gio/gio.h>

#include "games/jdip/model/ml-variant.h"
#include "imaging/ml-picture.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Edits to a plugin's map graphics. The first four change the sheets, so each reads the plugin
 * anew and must be the last part of its edit. */

/* Adds a graphic to the plugin and to @variant, with the markers and colours of the one before.
 * Returns its sheet, or 0 with nothing changed. */
MlId ml_edit_add_graphic (MlEdit *edit, MlId variant, GFile *picture, GError **error);
/* The graphic and its files stay in the plugin. */
void ml_edit_set_graphic_used (MlEdit *edit, MlId variant, MlId graphic, gboolean is_used);
void ml_edit_set_graphic_title (MlEdit *edit, MlId graphic, const char *title);
/* See ml_embedded_convert(). Converts nothing if a picture cannot be read, or the plugin would grow
 * beyond the limit. */
gboolean ml_edit_convert_pictures (MlEdit *edit, GError **error);

/* NULL when the file is missing. */
GBytes *ml_graphic_get_thumbnail (MlMap *map, const MlGraphic *graphic);
void ml_edit_set_graphic_thumbnail (MlEdit *edit, MlId graphic, MlPicture *picture);
/* From the graphic itself. Fails if no variant shows it. */
gboolean ml_edit_draw_graphic_thumbnail (MlEdit *edit, MlId graphic);

/* Has a graphic or a variant name the plugin's own files without "file:". */
void ml_edit_make_uris_plain (MlEdit *edit, MlId id);

G_END_DECLS
