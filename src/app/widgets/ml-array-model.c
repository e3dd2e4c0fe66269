#include "config.h"

#include "app/widgets/ml-array-model.h"

typedef struct
{
  GArray *values;
  guint n_rows;
  gboolean allows_blanks;
} MlArrayModelPrivate;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (MlArrayModel,
                                  ml_array_model,
                                  G_TYPE_OBJECT,
                                  G_ADD_PRIVATE (MlArrayModel)
                                      G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static gconstpointer
get_value (GArray *values, guint position)
{
  return values->data + (gsize) position * g_array_get_element_size (values);
}

GArray *
ml_array_model_get_values (MlArrayModel *self)
{
  MlArrayModelPrivate *priv = ml_array_model_get_instance_private (self);

  return priv->values;
}

gconstpointer
ml_array_model_get (MlArrayModel *self, guint position)
{
  GArray *values = ml_array_model_get_values (self);

  return position < values->len ? get_value (values, position) : NULL;
}

/* The first @head rows and the last @tail stay. */
static void
replace_rows (MlArrayModel *self, guint head, guint tail)
{
  MlArrayModelPrivate *priv = ml_array_model_get_instance_private (self);
  guint n_removed = priv->n_rows - head - tail, n_added = priv->values->len - head - tail;

  priv->n_rows = priv->values->len;
  if (n_removed + n_added > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), head, n_removed, n_added);
}

static void
fit_rows (MlArrayModel *self)
{
  MlArrayModelPrivate *priv = ml_array_model_get_instance_private (self);
  guint n_values = priv->values->len;
  guint most_blanks = priv->allows_blanks ? n_values / ML_VALUES_PER_BLANK : 0;

  if (priv->n_rows < n_values || priv->n_rows > n_values + most_blanks)
    replace_rows (self, MIN (priv->n_rows, n_values), 0);
}

void
ml_array_model_take (MlArrayModel *self, GArray *values)
{
  MlArrayModelPrivate *priv = ml_array_model_get_instance_private (self);
  GEqualFunc look_alike = ML_ARRAY_MODEL_GET_CLASS (self)->look_alike;
  g_autoptr (GArray) old = priv->values;
  guint shorter = MIN (old->len, values->len), head = 0, tail = 0;

  priv->values = values;
  if (look_alike == NULL)
    {
      fit_rows (self);
      return;
    }

  while (head < shorter && look_alike (get_value (old, head), get_value (values, head)))
    head++;
  while (head + tail < shorter
         && look_alike (get_value (old, old->len - 1 - tail),
                        get_value (values, values->len - 1 - tail)))
    tail++;
  replace_rows (self, head, tail);
}

void
ml_array_model_allow_blanks (MlArrayModel *self, gboolean allows)
{
  MlArrayModelPrivate *priv = ml_array_model_get_instance_private (self);

  priv->allows_blanks = allows;
  fit_rows (self);
}

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  MlArrayModelPrivate *priv = ml_array_model_get_instance_private (ML_ARRAY_MODEL (model));

  return priv->n_rows;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
ml_array_model_finalize (GObject *object)
{
  g_array_unref (ml_array_model_get_values (ML_ARRAY_MODEL (object)));

  G_OBJECT_CLASS (ml_array_model_parent_class)->finalize (object);
}

static void
ml_array_model_class_init (MlArrayModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_array_model_finalize;
}

static void
ml_array_model_init (MlArrayModel *self)
{
  MlArrayModelPrivate *priv = ml_array_model_get_instance_private (self);

  priv->values = g_array_new (FALSE, FALSE, 1);
}
