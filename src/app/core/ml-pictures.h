#pragma once

#include "imaging/ml-picture.h"

G_BEGIN_DECLS

/* The decoded pictures of a map's sheets. Each is reloaded when its sheet or its file changes, and
 * the map is told its size and any fault.
 *
 * Signals: changed (MlId sheet), failed (const GError *) */
#define ML_TYPE_PICTURES (ml_pictures_get_type ())
G_DECLARE_FINAL_TYPE (MlPictures, ml_pictures, ML, PICTURES, GObject)

MlPictures *ml_pictures_new (MlMap *map);

/* Decodes the sheet's picture, if that is still to do, and from then on keeps it up to date. */
void ml_pictures_load (MlPictures *self, MlId sheet);
/* NULL when the sheet is not loaded, or has no picture that can be read. */
MlPicture *ml_pictures_get (MlPictures *self, MlId sheet);

G_END_DECLS
