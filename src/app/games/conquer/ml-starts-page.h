#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The sidebar's starting positions. */
#define ML_TYPE_STARTS_PAGE (ml_starts_page_get_type ())
G_DECLARE_FINAL_TYPE (MlStartsPage, ml_starts_page, ML, STARTS_PAGE, MlPanel)

G_END_DECLS
