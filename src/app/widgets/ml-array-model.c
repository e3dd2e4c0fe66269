#include "config.h"

#include "app/widgets/ml-array-model.h"

typedef struct
{
  GArray *values;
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

void
ml_array_model_take (MlArrayModel *self, GArray *values)
{
  MlArrayModelPrivate *priv = ml_array_model_get_instance_private (self);
  GEqualFunc look_alike = ML_ARRAY_MODEL_GET_CLASS (self)->look_alike;
  g_autoptr (GArray) old = priv->values;
  guint shorter = MIN (old->len, values->len), head = 0, tail = 0;

  while (head < shorter
         && (look_alike == NULL || look_alike (get_value (old, head), get_value (values, head))))
    head++;
  while (head + tail < shorter
         && look_alike (get_value (old, old->len - 1 - tail),
                        get_value (values, values->len - 1 - tail)))
    tail++;

  priv->values = values;
  if (head + tail < MAX (old->len, values->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                values->len - head - tail);
}

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return ml_array_model_get_values (ML_ARRAY_MODEL (model))->len;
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
