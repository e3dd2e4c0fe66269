#pragma once

#include "app/core/ml-view.h"
#include "app/widgets/ml-array-model.h"

G_BEGIN_DECLS

/* The items of some kinds that match a search, for a list view. A row keeps its position and
 * shows whichever item comes there, so the list neither shifts nor makes new rows after an edit.
 *
 * Signal: changed (), after which any position may hold another item. */
#define ML_TYPE_ITEM_MODEL (ml_item_model_get_type ())
G_DECLARE_FINAL_TYPE (MlItemModel, ml_item_model, ML, ITEM_MODEL, MlArrayModel)

/* A way to sort a list. Items that tie stay as the file has them. */
typedef struct
{
  const char *label;
  /* Fills in @keys, which is indexed by id. The lowest come first, and those left at 0 last.
   * Without this function, the order is by name. */
  void (*list_keys) (MlMap *map, int *keys);
  /* Optional: what a row says of its key. */
  char *(*describe_key) (MlMap *map, int key);
} MlItemOrder;

MlItemModel *ml_item_model_new (MlView *view, MlKindMask kinds);

/* Ignores case and accents. Names that start with @text come first. */
void ml_item_model_set_search (MlItemModel *self, const char *text);

/* With NULL, the order is the file's. */
void ml_item_model_set_order (MlItemModel *self, const MlItemOrder *order, gboolean is_reversed);
/* What the order has to say of an item, or NULL. */
char *ml_item_model_describe_key (MlItemModel *self, MlId id);

/* Helpers (see MlGroup) stand under their heads, or last among what a search finds. Hidden ones are
 * still found. */
void ml_item_model_hide_helpers (MlItemModel *self, gboolean hides);
guint ml_item_model_count_helpers (MlItemModel *self);

GArray *ml_item_model_get_ids (MlItemModel *self);
/* 0 past the end. */
MlId ml_item_model_get_id (MlItemModel *self, guint position);

G_END_DECLS
