#include "config.h"

#include "app/core/ml-pictures.h"

#include "app/core/ml-file-watch.h"

typedef struct
{
  MlPictures *owner;
  MlSheet *sheet; /* as it was when the picture was read */
  MlPicture *picture;
  GFile *file; /* NULL for a picture that the map holds, as is the watch */
  MlFileWatch *watch;
} Entry;

struct _MlPictures
{
  GObject parent_instance;

  MlMap *map;
  GHashTable *entries; /* by sheet id; NULL while a loaded sheet is out of the map */
};

G_DEFINE_FINAL_TYPE (MlPictures, ml_pictures, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  if (entry == NULL)
    return;

  g_clear_pointer (&entry->watch, ml_file_watch_free);
  g_clear_object (&entry->file);
  g_clear_object (&entry->picture);
  ml_item_unref (entry->sheet);
  g_free (entry);
}

/* When a file cannot be read, its last good picture stays. */
static void
load (Entry *entry)
{
  MlPictures *self = entry->owner;
  MlId sheet = entry->sheet->item.id;
  g_autoptr (GError) error = NULL;
  g_autoptr (MlPicture) picture = ml_picture_new_for_sheet (entry->sheet, &error);

  if (picture != NULL)
    g_set_object (&entry->picture, picture);
  if (error != NULL)
    g_signal_emit (self, failed_signal, 0, error);

  ml_map_note_picture (self->map, sheet, entry->picture, error);
  g_signal_emit (self, changed_signal, 0, sheet);
}

static void
reload (gpointer data)
{
  Entry *entry = data;

  if (g_file_query_exists (entry->file, NULL))
    load (entry);
}

static void
open_sheet (MlPictures *self, const MlSheet *sheet)
{
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ self, ml_item_ref (sheet) };
  if (sheet->picture_uri != NULL)
    {
      entry->file = g_file_new_for_uri (sheet->picture_uri);
      entry->watch = ml_file_watch_new (reload, entry);
      ml_file_watch_add (entry->watch, entry->file);
    }

  g_hash_table_insert (self->entries, GUINT_TO_POINTER (sheet->item.id), entry);
  load (entry);
}

static void
on_map_changed (MlPictures *self, const MlChangeSet *set)
{
  for (guint i = 0; i < set->n_changes && (set->kinds & ML_MASK (ML_KIND_SHEET)); i++)
    {
      MlId id = ml_change_get_item (&set->changes[i])->id;
      const Entry *entry = g_hash_table_lookup (self->entries, GUINT_TO_POINTER (id));
      const MlSheet *sheet = ml_map_get_sheet (self->map, id);

      if (!g_hash_table_contains (self->entries, GUINT_TO_POINTER (id)))
        continue;
      if (sheet == NULL)
        g_hash_table_insert (self->entries, GUINT_TO_POINTER (id), NULL);
      else if (entry == NULL || g_strcmp0 (entry->sheet->picture_uri, sheet->picture_uri) != 0
               || entry->sheet->picture_data != sheet->picture_data)
        open_sheet (self, sheet);
    }
}

static void
ml_pictures_finalize (GObject *object)
{
  MlPictures *self = ML_PICTURES (object);

  g_hash_table_unref (self->entries);
  g_clear_object (&self->map);

  G_OBJECT_CLASS (ml_pictures_parent_class)->finalize (object);
}

static void
ml_pictures_class_init (MlPicturesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_pictures_finalize;

  changed_signal = g_signal_new ("changed", ML_TYPE_PICTURES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  failed_signal = g_signal_new ("failed", ML_TYPE_PICTURES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ml_pictures_init (MlPictures *self)
{
  self->entries = g_hash_table_new_full (NULL, NULL, NULL, entry_free);
}

MlPictures *
ml_pictures_new (MlMap *map)
{
  MlPictures *self = g_object_new (ML_TYPE_PICTURES, NULL);

  self->map = g_object_ref (map);
  g_signal_connect_object (map, "changed", G_CALLBACK (on_map_changed), self, G_CONNECT_SWAPPED);
  return self;
}

void
ml_pictures_load (MlPictures *self, MlId sheet)
{
  if (!g_hash_table_contains (self->entries, GUINT_TO_POINTER (sheet)))
    open_sheet (self, ml_map_get_sheet (self->map, sheet));
}

MlPicture *
ml_pictures_get (MlPictures *self, MlId sheet)
{
  const Entry *entry = g_hash_table_lookup (self->entries, GUINT_TO_POINTER (sheet));

  return entry != NULL ? entry->picture : NULL;
}
