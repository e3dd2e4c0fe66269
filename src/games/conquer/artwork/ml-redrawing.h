#pragma once

#include "base/ml-notices.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Drawing a generated map's pictures again, from its regions and its rules as they are now. */

gboolean ml_artwork_can_redraw (MlMap *map);

/* Whether a picture is no longer the one that was drawn, so that an artist's work is at stake. */
gboolean ml_artwork_is_retouched (MlMap *map);

/* As ml_artwork_draw(). A territory without a region gets the ground round its army number. */
gboolean ml_artwork_redraw (MlEdit *edit, MlNotices *notices, GError **error);

/* Takes over all that a redrawing gave to @drawn, a snapshot of this map. */
void ml_artwork_adopt (MlEdit *edit, MlMap *drawn);

G_END_DECLS
