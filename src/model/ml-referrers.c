#include "config.h"

#include "model/ml-referrers.h"

struct _MlReferrers
{
  GHashTable *sets; /* from an id to a set of ids */
  MlId adding;
};

MlReferrers *
ml_referrers_new (void)
{
  MlReferrers *self = g_new0 (MlReferrers, 1);

  self->sets = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);
  return self;
}

void
ml_referrers_free (MlReferrers *self)
{
  g_hash_table_unref (self->sets);
  g_free (self);
}

static gboolean
note_reference (const MlRef *ref, gpointer user_data)
{
  MlReferrers *self = user_data;
  GHashTable *ids = g_hash_table_lookup (self->sets, GUINT_TO_POINTER (ref->id));

  if (ids == NULL)
    {
      ids = g_hash_table_new (NULL, NULL);
      g_hash_table_insert (self->sets, GUINT_TO_POINTER (ref->id), ids);
    }
  g_hash_table_add (ids, GUINT_TO_POINTER (self->adding));
  return FALSE;
}

void
ml_referrers_add (MlReferrers *self, const MlItem *item)
{
  self->adding = item->id;
  ml_item_has_ref (item, note_reference, self);
}

GList *
ml_referrers_list (MlReferrers *self, MlId target)
{
  GHashTable *ids = g_hash_table_lookup (self->sets, GUINT_TO_POINTER (target));

  return ids != NULL ? g_hash_table_get_keys (ids) : NULL;
}
