#pragma once

#include <adwaita.h>

#include "app/widgets/ml-item-model.h"

G_BEGIN_DECLS

/* A menu of the ways to sort a list of places.
 *
 * Signal: chosen (const MlItemOrder *, gboolean is_reversed) */
#define ML_TYPE_SORT_BUTTON (ml_sort_button_get_type ())
G_DECLARE_FINAL_TYPE (MlSortButton, ml_sort_button, ML, SORT_BUTTON, AdwBin)

void ml_sort_button_add_order (MlSortButton *self, const MlItemOrder *order);

G_END_DECLS
