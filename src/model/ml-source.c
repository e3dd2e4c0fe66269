#include "config.h"

#include "model/ml-source.h"

#include "base/ml-array.h"
#include "base/ml-text.h"

static void
source_init (gpointer item)
{
  MlSource *source = item;

  source->oddities = ml_array_new (MlOddity);
  source->kept_names = ml_array_new (MlKeptName);
}

static void
source_unshare (gpointer item)
{
  MlSource *source = item;

  g_object_ref (source->document);
  source->oddities = g_array_copy (source->oddities);
  source->kept_names = g_array_copy (source->kept_names);
}

static void
source_clear (gpointer item)
{
  MlSource *source = item;

  g_clear_object (&source->document);
  g_array_unref (source->oddities);
  g_array_unref (source->kept_names);
}

static gboolean
source_filter_refs (gpointer item, MlRefFunc func, gpointer user_data)
{
  ml_filter_ref_array (((MlSource *) item)->kept_names, func, user_data);
  return TRUE;
}

const MlItemClass ml_source_class = {
  .kind = ML_KIND_SOURCE,
  .size = sizeof (MlSource),
  .init = source_init,
  .unshare = source_unshare,
  .clear = source_clear,
  .filter_refs = source_filter_refs,
};

/* The indices of the kept names that refer to one of @ids and do not stand within one. */
static GArray *
find_kept_names (const MlSource *source, const MlId *ids, guint n_ids)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  GArray *indices = ml_array_new (guint);

  for (guint i = 0; i < n_ids && source->kept_names->len > 0; i++)
    g_hash_table_add (wanted, GUINT_TO_POINTER (ids[i]));
  for (guint i = 0; i < source->kept_names->len; i++)
    {
      const MlKeptName *name = &g_array_index (source->kept_names, MlKeptName, i);

      if (name->ref.id != 0 && g_hash_table_contains (wanted, GUINT_TO_POINTER (name->ref.id))
          && !g_hash_table_contains (wanted, GUINT_TO_POINTER (name->item)))
        g_array_append_val (indices, i);
    }
  return indices;
}

guint
ml_map_count_kept_names (MlMap *map, const MlId *ids, guint n_ids)
{
  guint count = 0;

  ML_FOR_EACH_ITEM (MlSource, source, map, ML_KIND_SOURCE)
    {
      g_autoptr (GArray) indices = find_kept_names (source, ids, n_ids);

      ML_FOR_EACH (const guint, index, indices)
        count +=
            ml_kept_name_is_in_map (&g_array_index (source->kept_names, MlKeptName, *index), map);
    }
  return count;
}

void
ml_edit_strand_kept_names (MlEdit *edit, const MlId *ids, guint n_ids)
{
  MlMap *map = ml_edit_get_map (edit);

  ML_FOR_EACH_ITEM (MlSource, source, map, ML_KIND_SOURCE)
    {
      g_autoptr (GArray) indices = find_kept_names (source, ids, n_ids);

      ML_FOR_EACH (const guint, index, indices)
        {
          MlSource *changed = ml_edit_modify (edit, source->item.id);
          MlKeptName *name = &g_array_index (changed->kept_names, MlKeptName, *index);

          name->ref.unresolved = ml_text_intern (ml_map_get_ref_name (map, &name->ref));
          name->ref.id = 0;
          name->is_stranded = TRUE;
        }
    }
}
