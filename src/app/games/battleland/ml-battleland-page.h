#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The editor of a Battleland: brushes, the board, and its titles. */
#define ML_TYPE_BATTLELAND_PAGE (ml_battleland_page_get_type ())
G_DECLARE_FINAL_TYPE (MlBattlelandPage, ml_battleland_page, ML, BATTLELAND_PAGE, MlPanel)

G_END_DECLS
