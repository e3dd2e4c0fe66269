#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* While nothing is selected: the map's two pictures, above the key to its links. */
#define ML_TYPE_PICTURES_INSPECTOR (ml_pictures_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlPicturesInspector, ml_pictures_inspector, ML, PICTURES_INSPECTOR, MlPanel)

G_END_DECLS
