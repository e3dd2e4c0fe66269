#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The sidebar's pages for a plugin. Each is a list of one kind of item, with its buttons. */

#define ML_TYPE_PROVINCES_PAGE (ml_provinces_page_get_type ())
G_DECLARE_FINAL_TYPE (MlProvincesPage, ml_provinces_page, ML, PROVINCES_PAGE, AdwBin)

#define ML_TYPE_VARIANTS_PAGE (ml_variants_page_get_type ())
G_DECLARE_FINAL_TYPE (MlVariantsPage, ml_variants_page, ML, VARIANTS_PAGE, AdwBin)

#define ML_TYPE_POWERS_PAGE (ml_powers_page_get_type ())
G_DECLARE_FINAL_TYPE (MlPowersPage, ml_powers_page, ML, POWERS_PAGE, AdwBin)

#define ML_TYPE_BORDERS_PAGE (ml_borders_page_get_type ())
G_DECLARE_FINAL_TYPE (MlBordersPage, ml_borders_page, ML, BORDERS_PAGE, AdwBin)

G_END_DECLS
