#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The sidebar's continents: as a list, or by what contains and overrides what. */
#define ML_TYPE_CONTINENTS_PAGE (ml_continents_page_get_type ())
G_DECLARE_FINAL_TYPE (MlContinentsPage, ml_continents_page, ML, CONTINENTS_PAGE, MlPanel)

G_END_DECLS
