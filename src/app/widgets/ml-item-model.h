#pragma once

#include "app/core/ml-view.h"
#include "app/widgets/ml-array-model.h"

G_BEGIN_DECLS

/* The items of some kinds that match a search, for a list view. Ids are kept in a plain array, and
 * only a row on screen is given an object. The model changes only when its set of ids does. */
#define ML_TYPE_ITEM_MODEL (ml_item_model_get_type ())
G_DECLARE_FINAL_TYPE (MlItemModel, ml_item_model, ML, ITEM_MODEL, MlArrayModel)

MlItemModel *ml_item_model_new (MlView *view, MlKindMask kinds);

/* Ignores case and accents. Names that start with @text come first. */
void ml_item_model_set_search (MlItemModel *self, const char *text);

GArray *ml_item_model_get_ids (MlItemModel *self);
/* The id behind one of the model's objects. */
MlId ml_item_model_get_id (gpointer object);

G_END_DECLS
