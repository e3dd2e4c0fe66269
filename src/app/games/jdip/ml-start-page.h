#pragma once

#include "app/games/jdip/ml-plugin-panel.h"

G_BEGIN_DECLS

/* The Drop page of a plugin: the chosen variant's starting position, with its counts. */
#define ML_TYPE_START_PAGE (ml_start_page_get_type ())
G_DECLARE_FINAL_TYPE (MlStartPage, ml_start_page, ML, START_PAGE, AdwBin)

G_END_DECLS
