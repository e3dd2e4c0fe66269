#include "config.h"

#include "app/core/ml-pictures.h"

/* An export arrives as a burst of writes; this long after the last, it is taken to be whole. */
#define SETTLE_MILLISECONDS 250

typedef struct
{
  MlPictures *owner;
  MlSheet *sheet; /* as it was when the picture was read */
  MlPicture *picture;
  GFileMonitor *monitor;
  guint reload_source;
} Entry;

struct _MlPictures
{
  GObject parent_instance;

  MlMap *map;
  GHashTable *entries; /* by sheet id */
};

G_DEFINE_FINAL_TYPE (MlPictures, ml_pictures, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  if (entry->monitor != NULL)
    {
      g_signal_handlers_disconnect_by_data (entry->monitor, entry);
      g_object_unref (entry->monitor);
    }
  g_clear_handle_id (&entry->reload_source, g_source_remove);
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

  ml_map_set_picture_size (self->map, sheet,
                           entry->picture != NULL ? ml_picture_get_size (entry->picture)
                                                  : (MlSize){ 0, 0 });
  g_signal_emit (self, changed_signal, 0, sheet);
}

static void
reload (gpointer data)
{
  Entry *entry = data;

  entry->reload_source = 0;
  load (entry);
}

static void
on_file_changed (Entry *entry, GFile *file, GFile *other, GFileMonitorEvent event)
{
  g_clear_handle_id (&entry->reload_source, g_source_remove);
  if (event != G_FILE_MONITOR_EVENT_DELETED)
    entry->reload_source = g_timeout_add_once (SETTLE_MILLISECONDS, reload, entry);
}

static Entry *
open_sheet (MlPictures *self, const MlSheet *sheet)
{
  g_autoptr (GFile) file =
      sheet->picture_uri != NULL ? g_file_new_for_uri (sheet->picture_uri) : NULL;
  Entry *entry = g_new (Entry, 1);

  /* GIO watches the name rather than the file, so a save that renames over it is seen too. */
  *entry =
      (Entry){ self, ml_item_ref (sheet),
               .monitor = file != NULL ? g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL)
                                       : NULL };
  if (entry->monitor != NULL)
    g_signal_connect_swapped (entry->monitor, "changed", G_CALLBACK (on_file_changed), entry);

  g_hash_table_insert (self->entries, GUINT_TO_POINTER (sheet->item.id), entry);
  load (entry);
  return entry;
}

static void
on_map_changed (MlPictures *self, const MlChangeSet *set)
{
  for (guint i = 0; i < set->n_changes && (set->kinds & ML_MASK (ML_KIND_SHEET)); i++)
    {
      MlId id = ml_change_get_item (&set->changes[i])->id;
      const Entry *entry = g_hash_table_lookup (self->entries, GUINT_TO_POINTER (id));
      const MlSheet *sheet = ml_map_get_sheet (self->map, id);

      if (sheet == NULL)
        g_hash_table_remove (self->entries, GUINT_TO_POINTER (id));
      else if (entry != NULL
               && (g_strcmp0 (entry->sheet->picture_uri, sheet->picture_uri) != 0
                   || entry->sheet->picture_data != sheet->picture_data))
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

MlPicture *
ml_pictures_get (MlPictures *self, MlId sheet)
{
  const Entry *entry = g_hash_table_lookup (self->entries, GUINT_TO_POINTER (sheet));

  if (entry == NULL && ml_map_get_sheet (self->map, sheet) != NULL)
    entry = open_sheet (self, ml_map_get_sheet (self->map, sheet));
  return entry != NULL ? entry->picture : NULL;
}
