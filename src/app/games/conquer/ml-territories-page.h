#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The sidebar's list of territories, with a way to place those that have no coordinates. */
#define ML_TYPE_TERRITORIES_PAGE (ml_territories_page_get_type ())
G_DECLARE_FINAL_TYPE (MlTerritoriesPage, ml_territories_page, ML, TERRITORIES_PAGE, MlPanel)

G_END_DECLS
