#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A page beside Edit: its "stage", its "sidebar" and a status bar. The sidebar starts as wide as
 * Edit's two panels, so that the map has the same room on every page. */
#define ML_TYPE_PAGE_LAYOUT (ml_page_layout_get_type ())
G_DECLARE_FINAL_TYPE (MlPageLayout, ml_page_layout, ML, PAGE_LAYOUT, AdwBin)

G_END_DECLS
