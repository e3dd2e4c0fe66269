#include "config.h"

#include "games/conquer/compare/ml-pairs.h"

#include "model/ml-describe.h"

MlPairs *
ml_pairs_new (MlMap *older, MlMap *newer)
{
  MlPairs *self = g_new0 (MlPairs, 1);

  for (MlVersion version = ML_OLDER; version <= ML_NEWER; version++)
    {
      MlMap *map = version == ML_OLDER ? older : newer;

      self->maps[version] = ml_map_snapshot (map);
      self->other[version] = g_new0 (MlId, ml_map_get_id_limit (map));
      self->heir[version] = g_new0 (MlId, ml_map_get_id_limit (map));
    }
  self->first_older_key = ml_map_get_id_limit (newer);
  self->first_name_key = self->first_older_key + ml_map_get_id_limit (older);
  self->names = ml_array_new (MlRef);
  for (gsize i = 0; i < G_N_ELEMENTS (self->name_keys); i++)
    self->name_keys[i] = g_hash_table_new (NULL, NULL);
  return self;
}

void
ml_pairs_free (MlPairs *self)
{
  for (gsize i = 0; i < 2; i++)
    {
      g_object_unref (self->maps[i]);
      g_free (self->other[i]);
      g_free (self->heir[i]);
      g_hash_table_unref (self->name_keys[i]);
    }
  g_array_unref (self->names);
  g_free (self);
}

void
ml_pairs_join (MlPairs *self, MlVersion version, MlId id, MlId other_id)
{
  self->other[version][id] = other_id;
  self->other[!version][other_id] = id;
}

MlKey
ml_pairs_get_ref_key (MlPairs *self, MlVersion version, const MlRef *ref)
{
  /* A territory and a continent may share a name. */
  GHashTable *keys = self->name_keys[ref->kinds == ML_MASK (ML_KIND_GROUP)];
  MlKey key;

  if (ref->id != 0 || ref->unresolved == NULL)
    return ml_pairs_get_key (self, version, ref->id);

  key = GPOINTER_TO_UINT (g_hash_table_lookup (keys, ref->unresolved));
  if (key == 0)
    {
      key = self->first_name_key + self->names->len;
      g_array_append_vals (self->names, ref, 1);
      g_hash_table_insert (keys, (gpointer) ref->unresolved, GUINT_TO_POINTER (key));
    }
  return key;
}

MlId
ml_pairs_get_id (const MlPairs *self, MlVersion version, MlKey key)
{
  if (key < self->first_older_key)
    return version == ML_NEWER ? key : self->other[ML_NEWER][key];
  return version == ML_OLDER && key < self->first_name_key ? key - self->first_older_key : 0;
}

gconstpointer
ml_pairs_get_item (const MlPairs *self, MlVersion version, MlKey key)
{
  return ml_map_get (self->maps[version], ml_pairs_get_id (self, version, key));
}

const MlRef *
ml_pairs_get_unresolved (const MlPairs *self, MlKey key)
{
  return key >= self->first_name_key
             ? &g_array_index (self->names, MlRef, key - self->first_name_key)
             : NULL;
}

char *
ml_pairs_dup_title (const MlPairs *self, MlKey key)
{
  MlVersion version = key < self->first_older_key ? ML_NEWER : ML_OLDER;
  const MlRef *name = ml_pairs_get_unresolved (self, key);

  return name != NULL
             ? g_strdup_printf ("“%s”", name->unresolved)
             : ml_map_dup_title (self->maps[version], ml_pairs_get_item (self, version, key));
}
