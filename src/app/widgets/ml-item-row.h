#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* Rows for an MlItemModel: a group's colour, the title, a short summary and a problem badge. They
 * follow the map by themselves. */
GtkListItemFactory *ml_item_row_factory_new (MlView *view);

G_END_DECLS
