#include "config.h"

#include "app/tools/ml-place-queue.h"

#include "model/ml-describe.h"

typedef struct
{
  char *name;
  MlId place; /* for one that had no coordinates; its name may be empty or shared */
  gboolean skipped;
} Entry;

struct _MlPlaceQueue
{
  GObject parent_instance;

  MlMap *map;
  GArray *entries;
};

G_DEFINE_FINAL_TYPE (MlPlaceQueue, ml_place_queue, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce (MlPlaceQueue *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
entry_clear (gpointer data)
{
  g_free (((Entry *) data)->name);
}

static void
ml_place_queue_finalize (GObject *object)
{
  MlPlaceQueue *self = ML_PLACE_QUEUE (object);

  g_clear_object (&self->map);
  g_array_unref (self->entries);

  G_OBJECT_CLASS (ml_place_queue_parent_class)->finalize (object);
}

static void
ml_place_queue_class_init (MlPlaceQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_place_queue_finalize;

  changed_signal = g_signal_new ("changed", ML_TYPE_PLACE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ml_place_queue_init (MlPlaceQueue *self)
{
  self->entries = ml_array_new (Entry);
  g_array_set_clear_func (self->entries, entry_clear);
}

static MlId
find_place (MlPlaceQueue *self, const Entry *entry)
{
  return entry->place != 0 ? entry->place
                           : ml_map_find (self->map, ML_MASK (ML_KIND_PLACE), entry->name);
}

static gboolean
is_waiting (MlPlaceQueue *self, const Entry *entry)
{
  const MlPlace *place = ml_map_get_place (self->map, find_place (self, entry));

  return !entry->skipped
         && (place != NULL ? !ml_map_is_placed (self->map, place) : entry->place == 0);
}

/* Follows renames, or a renamed territory's old name would be queued again. */
static void
on_map_changed (MlPlaceQueue *self, const MlChangeSet *set)
{
  for (const MlChange *change = set->changes;
       change < set->changes + set->n_changes && (set->renamed & ML_MASK (ML_KIND_PLACE)); change++)
    ML_FOR_EACH (Entry, entry, self->entries)
      if (change->before != NULL && change->after != NULL
          && g_str_equal (entry->name, change->before->name))
        {
          g_free (entry->name);
          entry->name = g_strdup (change->after->name);
        }

  if (self->entries->len > 0)
    announce (self);
}

MlPlaceQueue *
ml_place_queue_new (MlWorkspace *workspace)
{
  MlPlaceQueue *self = g_object_new (ML_TYPE_PLACE_QUEUE, NULL);

  self->map = g_object_ref (ml_workspace_get_map (workspace));
  g_signal_connect_object (self->map, "changed", G_CALLBACK (on_map_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
ml_place_queue_set_names (MlPlaceQueue *self, const char *const *names)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  g_array_set_size (self->entries, 0);
  for (guint i = 0; names[i] != NULL; i++)
    if (g_hash_table_add (seen, (gpointer) names[i]))
      g_array_append_vals (self->entries, &(Entry){ g_strdup (names[i]) }, 1);
  announce (self);
}

void
ml_place_queue_set_unplaced (MlPlaceQueue *self)
{
  g_array_set_size (self->entries, 0);
  ML_FOR_EACH_ITEM (MlPlace, place, self->map, ML_KIND_PLACE)
    if (!ml_map_is_placed (self->map, place))
      g_array_append_vals (self->entries, &(Entry){ g_strdup (place->item.name), place->item.id },
                           1);
  announce (self);
}

void
ml_place_queue_clear (MlPlaceQueue *self)
{
  ml_place_queue_set_names (self, (const char *[]){ NULL });
}

static Entry *
find_next (MlPlaceQueue *self)
{
  ML_FOR_EACH (Entry, entry, self->entries)
    if (is_waiting (self, entry))
      return entry;
  return NULL;
}

const char *
ml_place_queue_peek (MlPlaceQueue *self, MlId *place)
{
  const Entry *next = find_next (self);

  if (place != NULL)
    *place = next != NULL ? find_place (self, next) : 0;
  return next != NULL ? next->name : NULL;
}

GStrv
ml_place_queue_dup_names (MlPlaceQueue *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  ML_FOR_EACH (const Entry, entry, self->entries)
    if (is_waiting (self, entry) && find_place (self, entry) == 0)
      g_strv_builder_add (builder, entry->name);
  ML_FOR_EACH_ITEM (MlPlace, place, self->map, ML_KIND_PLACE)
    if (!ml_map_is_placed (self->map, place))
      g_strv_builder_add (builder, place->item.name);
  names = g_strv_builder_end (builder);
  return names[0] != NULL ? g_steal_pointer (&names) : NULL;
}

void
ml_place_queue_skip (MlPlaceQueue *self)
{
  Entry *next = find_next (self);

  if (next != NULL)
    next->skipped = TRUE;
  announce (self);
}

guint
ml_place_queue_count (MlPlaceQueue *self)
{
  guint count = 0;

  ML_FOR_EACH (const Entry, entry, self->entries)
    count += is_waiting (self, entry);
  return count;
}
