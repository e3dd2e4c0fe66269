#include "config.h"

#include "io/ml-autosave.h"

#include <glib/gi18n.h>

#include "base/ml-decode.h"
#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "io/ml-document.h"
#include "io/ml-format.h"

#define VERSION 1
#define INDEX_NAME "draft.ini"
#define LOCK_NAME "lock"

#define HEAD "Draft"
#define TYPING "Typing"

MlAutosave *
ml_autosave_new (const MlProvenance *provenance, MlMap *map)
{
  MlAutosave *self = g_new0 (MlAutosave, 1);

  ml_provenance_copy (&self->provenance, provenance);
  self->map = map != NULL ? ml_map_snapshot (map) : NULL;
  return self;
}

void
ml_autosave_free (MlAutosave *self)
{
  ml_provenance_clear (&self->provenance);
  g_clear_object (&self->map);
  g_clear_pointer (&self->time, g_date_time_unref);
  g_free (self->typed_text);
  g_free (self->typed_source);
  g_free (self);
}

GFile *
ml_autosave_name_folder (GFile *parent)
{
  g_autofree char *name = g_uuid_string_random ();

  return g_file_get_child (parent, name);
}

MlLock *
ml_autosave_lock_folder (GFile *folder)
{
  g_autoptr (GFile) file = g_file_get_child (folder, LOCK_NAME);

  g_file_make_directory_with_parents (folder, NULL, NULL);
  return ml_lock_try (file);
}

gboolean
ml_autosave_is_abandoned (GFile *folder)
{
  g_autoptr (GFile) index = g_file_get_child (folder, INDEX_NAME);
  g_autoptr (MlLock) lock =
      g_file_query_exists (index, NULL) ? ml_autosave_lock_folder (folder) : NULL;

  return lock != NULL;
}

GPtrArray *
ml_autosave_list_folders (GFile *parent)
{
  g_auto (GStrv) names = ml_file_list_names (parent);
  GPtrArray *folders = g_ptr_array_new_with_free_func (g_object_unref);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GFile) folder = g_file_get_child (parent, *name);

      if (ml_autosave_is_abandoned (folder))
        g_ptr_array_add (folders, g_steal_pointer (&folder));
    }
  return folders;
}

static void
delete_child (GFile *folder, const char *name)
{
  g_autoptr (GFile) child = g_file_get_child (folder, name);

  g_file_delete (child, NULL, NULL);
}

void
ml_autosave_delete_folder (GFile *folder)
{
  g_auto (GStrv) names = ml_file_list_names (folder);

  /* First, so that what a crash leaves of the rest is never taken for an autosave. */
  delete_child (folder, INDEX_NAME);
  for (char **name = names; *name != NULL; name++)
    delete_child (folder, *name);
  g_file_delete (folder, NULL, NULL);
}

static GFile *
get_map_file (const MlAutosave *self, GFile *folder)
{
  g_autofree char *name = g_strconcat ("map.", self->provenance.format->extension, NULL);

  return g_file_get_child (folder, name);
}

static void
set_text (GKeyFile *keys, const char *section, const char *key, const char *text)
{
  if (text != NULL)
    g_key_file_set_string (keys, section, key, text);
}

static void
set_file (GKeyFile *keys, const char *key, GFile *file)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  set_text (keys, HEAD, key, uri);
}

static GBytes *
write_index (const MlAutosave *self)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  gsize size;
  char *text;

  g_key_file_set_integer (keys, HEAD, "version", VERSION);
  g_key_file_set_int64 (keys, HEAD, "time", g_get_real_time () / G_USEC_PER_SEC);
  set_text (keys, HEAD, "format", self->provenance.format->id);
  set_text (keys, HEAD, "title", self->provenance.title);
  set_file (keys, "file", self->provenance.file);
  set_file (keys, "imported-from", self->provenance.imported_from);
  set_text (keys, HEAD, "stamp", self->provenance.stamp);
  set_text (keys, HEAD, "encoding", self->provenance.encoding);
  set_text (keys, HEAD, "is-guess", self->provenance.is_guess ? "true" : NULL);
  set_text (keys, TYPING, "source", self->typed_source);
  set_text (keys, TYPING, "text", self->typed_text);

  text = g_key_file_to_data (keys, &size, NULL);
  return g_bytes_new_take (text, size);
}

gboolean
ml_autosave_write (const MlAutosave *self, GFile *folder, GError **error)
{
  g_autoptr (MlOutput) output = ml_output_new ();
  g_autoptr (GFile) map_file = get_map_file (self, folder);
  g_autoptr (GFile) index = g_file_get_child (folder, INDEX_NAME);
  g_autoptr (GBytes) index_text = write_index (self);

  if (self->map != NULL
      && !self->provenance.format->write (self->map, map_file, output, NULL, error))
    return FALSE;

  ml_output_add_folder (output, folder);
  ml_output_add (output, index, index_text);
  /* Pictures are large, and seldom what has changed. */
  ml_output_drop_unchanged (output);
  return ml_output_commit (output, error);
}

static GFile *
get_file (GKeyFile *keys, const char *key)
{
  g_autofree char *uri = g_key_file_get_string (keys, HEAD, key, NULL);

  return uri != NULL ? g_file_new_for_uri (uri) : NULL;
}

static MlAutosave *
read_index (GBytes *text, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  gboolean is_read =
      g_bytes_get_size (text) > 0 && g_key_file_load_from_bytes (keys, text, G_KEY_FILE_NONE, NULL);
  g_autofree char *format = g_key_file_get_string (keys, HEAD, "format", NULL);
  g_autoptr (MlAutosave) self = g_new0 (MlAutosave, 1);

  self->provenance = (MlProvenance){
    .format = format != NULL ? ml_formats_find (format) : NULL,
    .title = g_key_file_get_string (keys, HEAD, "title", NULL),
    .file = get_file (keys, "file"),
    .imported_from = get_file (keys, "imported-from"),
    .stamp = g_key_file_get_string (keys, HEAD, "stamp", NULL),
    .encoding = g_key_file_get_string (keys, HEAD, "encoding", NULL),
    .is_guess = g_key_file_get_boolean (keys, HEAD, "is-guess", NULL),
  };
  self->time = g_date_time_new_from_unix_local (g_key_file_get_int64 (keys, HEAD, "time", NULL));
  self->typed_source = g_key_file_get_string (keys, TYPING, "source", NULL);
  self->typed_text = g_key_file_get_string (keys, TYPING, "text", NULL);

  if (g_key_file_get_integer (keys, HEAD, "version", NULL) > VERSION)
    ml_set_error (error, ML_ERROR_INVALID, 0, _ ("It was written by a newer Marchland."));
  else if (!is_read || self->provenance.format == NULL || self->provenance.title == NULL
           || self->time == NULL
           || (self->provenance.encoding != NULL
               && !ml_encoding_check (self->provenance.encoding, NULL)))
    ml_set_error (error, ML_ERROR_INVALID, 0, _ ("The autosave is damaged."));
  else
    return g_steal_pointer (&self);
  return NULL;
}

MlAutosave *
ml_autosave_read (GFile *folder, GError **error)
{
  g_autoptr (GFile) index = g_file_get_child (folder, INDEX_NAME);
  /* Room for the largest file as typed text, with its line ends and tabs escaped. */
  g_autoptr (GBytes) text = ml_file_load (index, 2 * ML_MAX_FILE_MEGABYTES, error);
  MlAutosave *self = text != NULL ? read_index (text, error) : NULL;

  if (self == NULL)
    ml_error_set_gfile (error, index);
  return self;
}

gboolean
ml_autosave_read_map (MlAutosave *self, GFile *folder, GError **error)
{
  g_autoptr (GFile) file = get_map_file (self, folder);
  g_autoptr (MlDocument) document = NULL;

  if (self->typed_text != NULL && self->provenance.file != NULL
      && !g_file_query_exists (file, NULL))
    return TRUE;

  document = ml_document_load (file, NULL, error);
  if (document == NULL)
    return FALSE;

  ml_document_take_pictures (document);
  g_set_object (&self->map, ml_document_get_map (document));
  return TRUE;
}
