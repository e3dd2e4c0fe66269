#pragma once

#include "app/games/jdip/ml-plugin-panel.h"

G_BEGIN_DECLS

/* Chooses the variant on view, for a toolbar. */
#define ML_TYPE_VARIANT_CHOOSER (ml_variant_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MlVariantChooser, ml_variant_chooser, ML, VARIANT_CHOOSER, MlPluginPanel)

G_END_DECLS
