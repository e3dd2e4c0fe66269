#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* A popover, for a GtkMenuButton, that finds an item by its name. Enter takes the best match.
 *
 * Signal: chosen (MlId) */
#define ML_TYPE_ITEM_PICKER (ml_item_picker_get_type ())
G_DECLARE_FINAL_TYPE (MlItemPicker, ml_item_picker, ML, ITEM_PICKER, GtkPopover)

MlItemPicker *ml_item_picker_new (MlKindMask kinds);

G_END_DECLS
