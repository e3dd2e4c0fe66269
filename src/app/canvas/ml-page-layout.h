#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* A page beside Edit: its "stage", its "sidebar" and a status bar. The sidebar starts as wide as
 * Edit's two panels, so that the map has the same room on every page. Like them, it folds away
 * for two pictures. */
#define ML_TYPE_PAGE_LAYOUT (ml_page_layout_get_type ())
G_DECLARE_FINAL_TYPE (MlPageLayout, ml_page_layout, ML, PAGE_LAYOUT, MlPanel)

G_END_DECLS
