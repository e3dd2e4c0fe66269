#pragma once

#include "app/core/ml-workspace.h"
#include "app/xml/ml-xml-editor.h"

G_BEGIN_DECLS

/* Ties the text in an editor to the map that it stands for: problems go in the gutter, the view
 * follows the selection, and the selection follows the cursor. */
#define ML_TYPE_CURSOR_SYNC (ml_cursor_sync_get_type ())
G_DECLARE_FINAL_TYPE (MlCursorSync, ml_cursor_sync, ML, CURSOR_SYNC, GObject)

MlCursorSync *ml_cursor_sync_new (MlWorkspace *workspace, MlXmlEditor *editor);

/* The editor now holds @text, which the map agrees with. Builds its source map in the background.
 */
void ml_cursor_sync_update (MlCursorSync *self, const char *source_name, const char *text);

/* Call when the text has changed, so that the source map is out of date. */
void ml_cursor_sync_forget (MlCursorSync *self);

G_END_DECLS
