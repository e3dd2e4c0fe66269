#pragma once

#include "app/widgets/ml-item-model.h"
#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The map's items of some kinds, following and driving the selection.
 *
 * Properties: kind ("group" or the game's own_kind_names, between spaces; by default, places),
 * title (its accessible name), searchable, sortable, empty-text, extra (a widget beside the search)
 */
#define ML_TYPE_ITEM_LIST (ml_item_list_get_type ())
G_DECLARE_FINAL_TYPE (MlItemList, ml_item_list, ML, ITEM_LIST, MlPanel)

/* A sortable list offers @order, which must be static, after those that suit any places. */
void ml_item_list_add_order (MlItemList *self, const MlItemOrder *order);

/* Focuses the search of the first list in @widget that is on screen and has one. */
gboolean ml_item_list_focus_search (GtkWidget *widget);

G_END_DECLS
