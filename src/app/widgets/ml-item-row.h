#pragma once

#include "app/widgets/ml-item-model.h"

G_BEGIN_DECLS

/* Rows for @model: a group's colour, the title, a short summary or a place's badges, and a problem
 * badge. They follow the map by themselves before the next input or frame, or when told to catch
 * up. */
GtkListItemFactory *ml_item_row_factory_new (MlView *view, MlItemModel *model);
void ml_item_row_factory_catch_up (GtkListItemFactory *factory);

/* The item that @widget shows, or 0 if it is NULL or no such row. */
MlId ml_item_row_get_id (GtkWidget *widget);

G_END_DECLS
