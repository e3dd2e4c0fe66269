#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* For each of the game's link types: whom the selected place reaches, and who else reaches it. */
#define ML_TYPE_LINKS_PANEL (ml_links_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlLinksPanel, ml_links_panel, ML, LINKS_PANEL, MlPanel)

G_END_DECLS
