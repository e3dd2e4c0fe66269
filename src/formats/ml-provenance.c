#include "config.h"

#include "formats/ml-provenance.h"

#include "base/ml-files.h"

void
ml_provenance_set_file (MlProvenance *self, GFile *file)
{
  g_autofree char *stem = ml_file_dup_stem (file);

  g_set_object (&self->file, file);
  g_free (self->title);
  self->title = g_filename_display_name (stem);
  g_free (self->stamp);
  self->stamp = ml_provenance_dup_present_stamp (self);
}

void
ml_provenance_copy (MlProvenance *self, const MlProvenance *source)
{
  ml_provenance_clear (self);
  self->format = source->format;
  self->title = g_strdup (source->title);
  self->stamp = g_strdup (source->stamp);
  g_set_object (&self->file, source->file);
  g_set_object (&self->imported_from, source->imported_from);
}

void
ml_provenance_clear (MlProvenance *self)
{
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->stamp, g_free);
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

/* A folder has no tag of its own worth having: any hidden file made in it would change that. */
static void
add_to_stamp (GChecksum *stamp, GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file,
                         G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE
                                                        "," G_FILE_ATTRIBUTE_ETAG_VALUE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autofree char *line = NULL;
  const char *tag;

  if (info == NULL || g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
    return;

  tag = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE);
  line = g_strdup_printf ("%s %" G_GUINT64_FORMAT "\n", tag != NULL ? tag : "",
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE));
  g_checksum_update (stamp, (const guchar *) line, -1);
}

char *
ml_provenance_dup_present_stamp (const MlProvenance *self)
{
  g_autoptr (GPtrArray) files = NULL;
  g_autoptr (GChecksum) stamp = NULL;

  if (self->file == NULL || !g_file_query_exists (self->file, NULL))
    return NULL;

  files = ml_provenance_list_files (self);
  stamp = g_checksum_new (G_CHECKSUM_SHA256);
  for (guint i = 0; i < files->len; i++)
    add_to_stamp (stamp, g_ptr_array_index (files, i));
  return g_strdup (g_checksum_get_string (stamp));
}

gboolean
ml_provenance_has_changed (const MlProvenance *self)
{
  g_autofree char *stamp = ml_provenance_dup_present_stamp (self);

  return stamp != NULL && g_strcmp0 (stamp, self->stamp) != 0;
}
