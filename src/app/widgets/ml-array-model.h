#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* With more blank rows, the scrollbar would be seen to be wrong. */
#define ML_VALUES_PER_BLANK 20

/* A GArray of plain values as a GListModel. Its items hold nothing: a row looks its value up by
 * position. */
#define ML_TYPE_ARRAY_MODEL (ml_array_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (MlArrayModel, ml_array_model, ML, ARRAY_MODEL, GObject)

struct _MlArrayModelClass
{
  GObjectClass parent_class;

  /* Whether a row that shows the first value may stay as it is for the second. Without it, all
   * rows stay, and must follow the values themselves. */
  GEqualFunc look_alike;
};

/* Takes @values. Only the range that differs is announced, so a list keeps its place and focus. */
void ml_array_model_take (MlArrayModel *self, GArray *values);

/* GTK lays out the whole window when a list changes its length. With this, a model whose rows stay
 * keeps a few blank ones at its end after losing values. */
void ml_array_model_allow_blanks (MlArrayModel *self, gboolean allows);

/* These last until the model next changes. The second is NULL past the end. */
GArray *ml_array_model_get_values (MlArrayModel *self);
gconstpointer ml_array_model_get (MlArrayModel *self, guint position);

G_END_DECLS
