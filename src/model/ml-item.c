#include "config.h"

#include "model/ml-item.h"

gpointer
ml_item_new (const MlItemClass *klass, const char *name)
{
  MlItem *item = g_atomic_rc_box_alloc0 (klass->size);

  item->klass = klass;
  item->name = g_strdup (name != NULL ? name : "");
  for (; klass != NULL; klass = klass->parent)
    if (klass->init != NULL)
      klass->init (item);
  return item;
}

gpointer
ml_item_copy (gconstpointer item)
{
  const MlItem *original = item;
  MlItem *copy = g_atomic_rc_box_dup (original->klass->size, (gpointer) item);

  copy->name = g_strdup (original->name);
  for (const MlItemClass *klass = copy->klass; klass != NULL; klass = klass->parent)
    if (klass->unshare != NULL)
      klass->unshare (copy);
  return copy;
}

gpointer
ml_item_ref (gconstpointer item)
{
  return g_atomic_rc_box_acquire ((gpointer) item);
}

static void
item_clear (gpointer data)
{
  MlItem *item = data;

  for (const MlItemClass *klass = item->klass; klass != NULL; klass = klass->parent)
    if (klass->clear != NULL)
      klass->clear (item);
  g_free (item->name);
}

void
ml_item_unref (gpointer item)
{
  g_atomic_rc_box_release_full (item, item_clear);
}

gboolean
ml_item_is_a (gconstpointer item, const MlItemClass *klass)
{
  if (item == NULL)
    return FALSE;

  for (const MlItemClass *own = ((const MlItem *) item)->klass; own != NULL; own = own->parent)
    if (own == klass)
      return TRUE;
  return FALSE;
}

gboolean
ml_item_filter_refs (gpointer item, MlRefFunc func, gpointer user_data)
{
  gboolean keep = TRUE;

  for (const MlItemClass *klass = ((MlItem *) item)->klass; klass != NULL; klass = klass->parent)
    if (klass->filter_refs != NULL && !klass->filter_refs (item, func, user_data))
      keep = FALSE;
  return keep;
}

typedef struct
{
  MlRefPredicate predicate;
  gpointer user_data;
  gboolean found;
} RefSearch;

static gboolean
search_ref (MlRef *ref, gpointer user_data)
{
  RefSearch *search = user_data;

  search->found = search->found || search->predicate (ref, search->user_data);
  return TRUE;
}

gboolean
ml_item_has_ref (gconstpointer item, MlRefPredicate predicate, gpointer user_data)
{
  RefSearch search = { predicate, user_data, FALSE };

  /* A filter that keeps everything writes nothing, so a shared item is safe here. */
  ml_item_filter_refs ((gpointer) item, search_ref, &search);
  return search.found;
}

void
ml_filter_ref_array (GArray *entries, MlRefFunc func, gpointer user_data)
{
  gsize size = g_array_get_element_size (entries);

  for (guint i = entries->len; i-- > 0;)
    if (!func ((MlRef *) (gpointer) (entries->data + i * size), user_data))
      g_array_remove_index (entries, i);
}
