#pragma once

#include <gio/gio.h>

#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Edits to a plugin's map graphics. They change which sheets there are, so each reads the plugin
 * anew and must be the last part of its edit. */

/* Adds a graphic to the plugin and to @variant, with the markers and colours of the one before.
 * Returns its sheet, or 0 with nothing changed. */
MlId ml_edit_add_graphic (MlEdit *edit, MlId variant, GFile *picture, GError **error);
/* The graphic and its files stay in the plugin. */
void ml_edit_set_graphic_used (MlEdit *edit, MlId variant, MlId graphic, gboolean is_used);
void ml_edit_set_graphic_title (MlEdit *edit, MlId graphic, const char *title);

G_END_DECLS
