#include "config.h"

#include "model/ml-map-private.h"

#include "base/ml-array.h"
#include "base/ml-text.h"

typedef struct
{
  MlItem *item;
  guint index;
} Slot;

typedef struct
{
  MlId sheet;
  MlPictureState state;
} Picture;

struct _MlMap
{
  GObject parent_instance;

  const MlGame *game;
  GPtrArray *lists[ML_N_KINDS];
  GArray *slots; /* Slot, by id */
  GArray *pictures;

  /* Name to id, built on first use. The lock lets several threads read one snapshot. */
  GHashTable *names[ML_N_KINDS];
  GMutex names_lock;
  GArray *group_colours; /* likewise */

  /* For each id, the set of places that refer to it or once did. Nothing is taken out, so undo has
   * nothing to restore. Used only between edits, and so never on a snapshot. */
  GHashTable *referrers;
  gboolean is_between_edits;
};

G_DEFINE_FINAL_TYPE (MlMap, ml_map, G_TYPE_OBJECT)

static guint changed_signal;

static void
ml_map_finalize (GObject *object)
{
  MlMap *self = ML_MAP (object);

  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    {
      ml_map_forget_names (self, kind);
      g_ptr_array_unref (self->lists[kind]);
    }
  g_array_unref (self->slots);
  g_array_unref (self->pictures);
  g_clear_pointer (&self->group_colours, g_array_unref);
  g_clear_pointer (&self->referrers, g_hash_table_unref);
  g_mutex_clear (&self->names_lock);

  G_OBJECT_CLASS (ml_map_parent_class)->finalize (object);
}

static void
ml_map_class_init (MlMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_map_finalize;

  changed_signal = g_signal_new ("changed", ML_TYPE_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ml_map_init (MlMap *self)
{
  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    self->lists[kind] = g_ptr_array_new_with_free_func (ml_item_unref);
  self->slots = g_array_set_size (ml_array_new (Slot), 1);
  self->pictures = ml_array_new (Picture);
  g_mutex_init (&self->names_lock);
}

MlMap *
ml_map_new (const MlGame *game)
{
  MlMap *self = g_object_new (ML_TYPE_MAP, NULL);

  self->game = game;
  return self;
}

static gpointer
share_item (gconstpointer item, gpointer user_data)
{
  return ml_item_ref (item);
}

MlMap *
ml_map_snapshot (MlMap *self)
{
  MlMap *copy;

  g_return_val_if_fail (ML_IS_MAP (self), NULL);

  copy = ml_map_new (self->game);
  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    g_ptr_array_extend (copy->lists[kind], self->lists[kind], share_item, NULL);
  g_array_set_size (copy->slots, 0);
  g_array_append_vals (copy->slots, self->slots->data, self->slots->len);
  g_array_append_vals (copy->pictures, self->pictures->data, self->pictures->len);
  return copy;
}

const MlGame *
ml_map_get_game (MlMap *self)
{
  return self->game;
}

guint
ml_map_count (MlMap *self, MlKind kind)
{
  return self->lists[kind]->len;
}

gconstpointer
ml_map_nth (MlMap *self, MlKind kind, guint index)
{
  return index < self->lists[kind]->len ? g_ptr_array_index (self->lists[kind], index) : NULL;
}

gconstpointer
ml_map_next (MlMap *self, gconstpointer item)
{
  const MlItem *previous = item;

  return ml_map_nth (self, previous->klass->kind, ml_map_index_of (self, previous->id) + 1);
}

gconstpointer
ml_map_get (MlMap *self, MlId id)
{
  return id < self->slots->len ? g_array_index (self->slots, Slot, id).item : NULL;
}

gconstpointer
ml_map_get_as (MlMap *self, MlId id, const MlItemClass *klass)
{
  gconstpointer item = ml_map_get (self, id);

  return ml_item_is_a (item, klass) ? item : NULL;
}

guint
ml_map_index_of (MlMap *self, MlId id)
{
  g_return_val_if_fail (ml_map_get (self, id) != NULL, 0);

  return g_array_index (self->slots, Slot, id).index;
}

MlId
ml_map_get_id_limit (MlMap *self)
{
  return self->slots->len;
}

static void
index_name (GHashTable *names, const MlItem *item)
{
  if (*item->name != '\0' && !g_hash_table_contains (names, item->name))
    g_hash_table_insert (names, item->name, GUINT_TO_POINTER (item->id));
}

static GHashTable *
get_names (MlMap *self, MlKind kind)
{
  GHashTable *names;

  g_mutex_lock (&self->names_lock);
  if (self->names[kind] == NULL)
    {
      self->names[kind] = g_hash_table_new (g_str_hash, g_str_equal);
      ML_FOR_EACH_ITEM (MlItem, item, self, kind)
        index_name (self->names[kind], item);
    }
  names = self->names[kind];
  g_mutex_unlock (&self->names_lock);
  return names;
}

void
ml_map_forget_names (MlMap *self, MlKind kind)
{
  g_clear_pointer (&self->names[kind], g_hash_table_unref);
}

GArray *
ml_map_get_group_colours (MlMap *self, GArray *(*choose) (MlMap *map))
{
  g_mutex_lock (&self->names_lock);
  if (self->group_colours == NULL)
    self->group_colours = choose (self);
  g_mutex_unlock (&self->names_lock);
  return self->group_colours;
}

MlId
ml_map_find (MlMap *self, MlKindMask kinds, const char *name)
{
  MlId id = 0;

  for (MlKind kind = 0; kind < ML_N_KINDS && id == 0; kind++)
    if (kinds & ML_MASK (kind))
      id = GPOINTER_TO_UINT (g_hash_table_lookup (get_names (self, kind), name));
  return id;
}

static int
compare_indices (gconstpointer a, gconstpointer b, gpointer self)
{
  return (int) ml_map_index_of (self, *(const MlId *) a)
         - (int) ml_map_index_of (self, *(const MlId *) b);
}

typedef struct
{
  GHashTable *referrers;
  MlId id;
} Referrer;

static gboolean
index_reference (const MlRef *ref, gpointer user_data)
{
  const Referrer *referrer = user_data;
  GHashTable *set = g_hash_table_lookup (referrer->referrers, GUINT_TO_POINTER (ref->id));

  if (set == NULL)
    {
      set = g_hash_table_new (NULL, NULL);
      g_hash_table_insert (referrer->referrers, GUINT_TO_POINTER (ref->id), set);
    }
  g_hash_table_add (set, GUINT_TO_POINTER (referrer->id));
  return FALSE;
}

static void
index_references (MlMap *self, const MlItem *item)
{
  ml_item_has_ref (item, index_reference, &(Referrer){ self->referrers, item->id });
}

static GHashTable *
get_referrers (MlMap *self, MlId target)
{
  if (self->referrers == NULL)
    {
      self->referrers =
          g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);
      ML_FOR_EACH_ITEM (MlItem, place, self, ML_KIND_PLACE)
        index_references (self, place);
    }
  return g_hash_table_lookup (self->referrers, GUINT_TO_POINTER (target));
}

GArray *
ml_map_list_possible_referrers (MlMap *self, const MlId *targets, guint n_targets)
{
  GArray *ids = ml_array_new (MlId);
  g_autofree guint8 *is_listed = NULL;

  if (!self->is_between_edits)
    {
      ML_FOR_EACH_ITEM (MlItem, place, self, ML_KIND_PLACE)
        g_array_append_val (ids, place->id);
      return ids;
    }

  is_listed = g_new0 (guint8, self->slots->len);
  for (guint i = 0; i < n_targets; i++)
    {
      GHashTable *set = get_referrers (self, targets[i]);
      g_autoptr (GList) known = set != NULL ? g_hash_table_get_keys (set) : NULL;

      for (GList *link = known; link != NULL; link = link->next)
        {
          MlId id = GPOINTER_TO_UINT (link->data);

          if (!is_listed[id] && ml_map_get (self, id) != NULL)
            g_array_append_val (ids, id);
          is_listed[id] = TRUE;
        }
    }
  g_array_sort_with_data (ids, compare_indices, self);
  return ids;
}

char *
ml_map_make_unique_name (MlMap *self, MlKind kind, const char *name)
{
  char *candidate = g_strdup (name);

  for (guint number = 2; ml_map_find (self, ML_MASK (kind), candidate) != 0; number++)
    {
      g_free (candidate);
      candidate = g_strdup_printf ("%s %u", name, number);
    }
  return candidate;
}

MlRef
ml_map_resolve (MlMap *self, MlKindMask kinds, const char *name)
{
  MlId id = ml_map_find (self, kinds, name);

  return (MlRef){ id, kinds, id == 0 ? ml_text_intern (name) : NULL };
}

const char *
ml_map_get_ref_name (MlMap *self, const MlRef *ref)
{
  const MlItem *item = ml_map_get (self, ref->id);

  return item != NULL ? item->name : ref->unresolved;
}

static Picture *
find_picture (MlMap *self, MlId sheet)
{
  ML_FOR_EACH (Picture, entry, self->pictures)
    if (entry->sheet == sheet)
      return entry;
  return NULL;
}

MlPictureState
ml_map_get_picture_state (MlMap *self, MlId sheet)
{
  const Picture *entry = find_picture (self, sheet);

  return entry != NULL ? entry->state : (MlPictureState){ 0 };
}

MlSize
ml_map_get_picture_size (MlMap *self, MlId sheet)
{
  return ml_map_get_picture_state (self, sheet).size;
}

void
ml_map_set_picture_size (MlMap *self, MlId sheet, MlSize size)
{
  ml_map_set_picture_state (self, sheet, (MlPictureState){ size });
}

void
ml_map_set_picture_state (MlMap *self, MlId sheet, MlPictureState state)
{
  MlItem *item = (MlItem *) ml_map_get (self, sheet);
  Picture *entry = find_picture (self, sheet);
  MlPictureState old = ml_map_get_picture_state (self, sheet);
  MlChangeSet set;
  guint index;

  g_return_if_fail (item != NULL);

  if (old.size.width == state.size.width && old.size.height == state.size.height
      && g_strcmp0 (old.format, state.format) == 0 && old.fault == state.fault)
    return;

  if (entry != NULL)
    entry->state = state;
  else
    g_array_append_vals (self->pictures, &(Picture){ sheet, state }, 1);

  index = ml_map_index_of (self, sheet);
  /* Not announced, since this can happen amid an edit. */
  set = ml_changes_summarise (&(MlChange){ item, item, index, index }, 1);
  g_signal_emit (self, changed_signal, 0, &set);
}

MlId
ml_map_claim_id (MlMap *self)
{
  g_array_set_size (self->slots, self->slots->len + 1);
  return self->slots->len - 1;
}

static void
renumber (MlMap *self, GPtrArray *list, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    {
      MlItem *item = g_ptr_array_index (list, i);

      g_array_index (self->slots, Slot, item->id) = (Slot){ item, i };
    }
}

/* The index borrows each name from its item, so it must follow the item's replacement. */
static void
update_names (MlMap *self, MlKind kind, const MlChange *change)
{
  GHashTable *names = self->names[kind];
  const MlItem *before = change->before;
  const MlItem *after = change->after;

  if (names == NULL)
    return;

  if (before == NULL && change->new_index == self->lists[kind]->len)
    index_name (names, after);
  else if (before == NULL || after == NULL || change->old_index != change->new_index
           || !g_str_equal (before->name, after->name))
    ml_map_forget_names (self, kind);
  else if (g_hash_table_lookup (names, after->name) == GUINT_TO_POINTER (after->id))
    g_hash_table_replace (names, after->name, GUINT_TO_POINTER (after->id));
}

void
ml_map_apply (MlMap *self, const MlChange *change)
{
  const MlItem *item = ml_change_get_item (change);
  GPtrArray *list = self->lists[item->klass->kind];

  self->is_between_edits = FALSE;
  g_clear_pointer (&self->group_colours, g_array_unref);
  update_names (self, item->klass->kind, change);

  if (change->before == NULL)
    {
      g_ptr_array_insert (list, (int) change->new_index, ml_item_ref (change->after));
      renumber (self, list, change->new_index, list->len);
    }
  else if (change->after == NULL)
    {
      g_array_index (self->slots, Slot, item->id).item = NULL;
      g_ptr_array_remove_index (list, change->old_index);
      renumber (self, list, change->old_index, list->len);
    }
  else
    {
      ml_item_unref (list->pdata[change->old_index]);
      list->pdata[change->old_index] = ml_item_ref (change->after);
      if (change->old_index != change->new_index)
        g_ptr_array_insert (list, (int) change->new_index,
                            g_ptr_array_steal_index (list, change->old_index));
      renumber (self, list, MIN (change->old_index, change->new_index),
                MAX (change->old_index, change->new_index) + 1);
    }
}

MlChangeSet
ml_changes_summarise (const MlChange *changes, guint n_changes)
{
  MlChangeSet set = { .changes = changes, .n_changes = n_changes };

  for (const MlChange *change = changes; change < changes + n_changes; change++)
    {
      MlKindMask mask = ML_MASK (ml_change_get_item (change)->klass->kind);
      gboolean replaced = change->before != NULL && change->after != NULL;

      set.kinds |= mask;
      if (!replaced || change->old_index != change->new_index)
        set.rearranged |= mask;
      if (replaced && !g_str_equal (change->before->name, change->after->name))
        set.renamed |= mask;
    }
  return set;
}

void
ml_map_announce (MlMap *self, const MlChange *changes, guint n_changes)
{
  MlChangeSet set = ml_changes_summarise (changes, n_changes);

  for (guint i = 0; i < n_changes && self->referrers != NULL; i++)
    if (changes[i].after != NULL && changes[i].after->klass->kind == ML_KIND_PLACE)
      index_references (self, changes[i].after);
  self->is_between_edits = TRUE;
  g_clear_pointer (&self->group_colours, g_array_unref);

  g_signal_emit (self, changed_signal, 0, &set);
}
