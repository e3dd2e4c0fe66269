#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The sidebar's minimum and reinforcement segments. */
#define ML_TYPE_INCOME_PAGE (ml_income_page_get_type ())
G_DECLARE_FINAL_TYPE (MlIncomePage, ml_income_page, ML, INCOME_PAGE, MlPanel)

G_END_DECLS
