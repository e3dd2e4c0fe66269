#include "config.h"

#include "io/ml-provenance.h"

#include <string.h>
#include <zlib.h>

#include "base/ml-files.h"
#include "base/ml-limits.h"

void
ml_provenance_set_file (MlProvenance *self, GFile *file, GBytes *content)
{
  g_autofree char *stem = ml_file_dup_stem (file);

  g_set_object (&self->file, file);
  g_free (self->title);
  self->title = g_filename_display_name (stem);
  g_free (self->stamp);
  self->stamp = ml_provenance_dup_stamp (self, content);
}

void
ml_provenance_copy (MlProvenance *self, const MlProvenance *source)
{
  ml_provenance_clear (self);
  self->format = source->format;
  self->title = g_strdup (source->title);
  self->stamp = g_strdup (source->stamp);
  self->encoding = g_strdup (source->encoding);
  self->is_guess = source->is_guess;
  g_set_object (&self->file, source->file);
  g_set_object (&self->imported_from, source->imported_from);
}

void
ml_provenance_clear (MlProvenance *self)
{
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->stamp, g_free);
  g_clear_pointer (&self->encoding, g_free);
  g_clear_object (&self->file);
  g_clear_object (&self->imported_from);
}

GPtrArray *
ml_provenance_list_files (const MlProvenance *self)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  if (self->file == NULL)
    return files;

  g_ptr_array_add (files, g_object_ref (self->file));
  if (self->format->list_companions != NULL)
    self->format->list_companions (self->file, files);
  return files;
}

/* Anything but a plain file counts as absent: reading a pipe would block. */
static uLong
add_to_stamp (uLong stamp, GFile *file, GBytes *known)
{
  g_autoptr (GBytes) content = known != NULL ? g_bytes_ref (known) : NULL;
  g_autofree char *name = g_file_get_basename (file);

  if (content == NULL
      && g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
    content = ml_file_load (file, ML_MAX_FILE_MEGABYTES, NULL);
  if (content == NULL)
    return stamp;

  stamp = crc32_z (stamp, (const Bytef *) name, strlen (name) + 1);
  /* Empty bytes have no data, for which zlib would start again. */
  return g_bytes_get_size (content) > 0
             ? crc32_z (stamp, g_bytes_get_data (content, NULL), g_bytes_get_size (content))
             : stamp;
}

char *
ml_provenance_dup_stamp (const MlProvenance *self, GBytes *content)
{
  g_autoptr (GPtrArray) files = NULL;
  uLong stamp = 0;

  if (self->file == NULL || !g_file_query_exists (self->file, NULL))
    return NULL;

  files = ml_provenance_list_files (self);
  /* This is no security check, and GLib's digests would slow the opening of a large map. */
  for (guint i = 0; i < files->len; i++)
    stamp = add_to_stamp (stamp, g_ptr_array_index (files, i), i == 0 ? content : NULL);
  return g_strdup_printf ("%08lx", stamp);
}

char *
ml_provenance_dup_present_stamp (const MlProvenance *self)
{
  return ml_provenance_dup_stamp (self, NULL);
}

gboolean
ml_provenance_has_changed (const MlProvenance *self)
{
  g_autofree char *stamp = ml_provenance_dup_present_stamp (self);

  return stamp != NULL && g_strcmp0 (stamp, self->stamp) != 0;
}
