#include "config.h"

#include "io/ml-output.h"

#include <glib/gi18n.h>

#include "base/ml-array.h"
#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"

typedef struct
{
  GFile *file;
  GBytes *content;
  MlOutputWriter write; /* in place of @content */
  gpointer data;
  GFile *target;    /* @file with symbolic links followed */
  GFile *temporary; /* while it exists */
} Entry;

struct _MlOutput
{
  GArray *entries;
  GPtrArray *folders;
};

static gboolean
is_deletion (const Entry *entry)
{
  return entry->content == NULL && entry->write == NULL;
}

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  if (entry->temporary != NULL)
    g_file_delete (entry->temporary, NULL, NULL);
  g_clear_object (&entry->temporary);
  g_clear_object (&entry->target);
  g_clear_object (&entry->file);
  g_clear_pointer (&entry->content, g_bytes_unref);
}

MlOutput *
ml_output_new (void)
{
  MlOutput *output = g_new (MlOutput, 1);

  output->entries = ml_array_new (Entry);
  g_array_set_clear_func (output->entries, entry_clear);
  output->folders = g_ptr_array_new_with_free_func (g_object_unref);
  return output;
}

void
ml_output_free (MlOutput *output)
{
  g_array_unref (output->entries);
  g_ptr_array_unref (output->folders);
  g_free (output);
}

void
ml_output_add (MlOutput *output, GFile *file, GBytes *content)
{
  Entry entry = { g_object_ref (file), content != NULL ? g_bytes_ref (content) : NULL };

  g_array_append_val (output->entries, entry);
}

void
ml_output_add_streamed (MlOutput *output, GFile *file, MlOutputWriter write, gpointer data)
{
  Entry entry = { g_object_ref (file), .write = write, .data = data };

  g_array_append_val (output->entries, entry);
}

void
ml_output_add_folder (MlOutput *output, GFile *folder)
{
  g_ptr_array_add (output->folders, g_object_ref (folder));
}

guint
ml_output_count (MlOutput *output)
{
  return output->entries->len;
}

GFile *
ml_output_get_file (MlOutput *output, guint index)
{
  return g_array_index (output->entries, Entry, index).file;
}

GBytes *
ml_output_get_content (MlOutput *output, guint index)
{
  return g_array_index (output->entries, Entry, index).content;
}

static gboolean
is_unchanged (const Entry *entry)
{
  g_autoptr (GBytes) old =
      entry->content != NULL ? ml_file_load (entry->file, ML_MAX_FILE_MEGABYTES, NULL) : NULL;

  return old != NULL && g_bytes_equal (old, entry->content);
}

gboolean
ml_output_would_destroy (MlOutput *output, guint index)
{
  const Entry *entry = &g_array_index (output->entries, Entry, index);

  return g_file_query_file_type (entry->file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR
         && !is_unchanged (entry);
}

void
ml_output_drop_unchanged (MlOutput *output)
{
  for (guint i = output->entries->len; i-- > 0;)
    if (is_unchanged (&g_array_index (output->entries, Entry, i)))
      g_array_remove_index (output->entries, i);
}

/* A rename would succeed over these, where writing to them would not. */
static gboolean
check_replaceable (GFileInfo *info, GError **error)
{
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    ml_set_error (error, ML_ERROR_IO, 0, _ ("A folder or device has that name."));
  else if (g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE)
           && !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE))
    ml_set_error (error, ML_ERROR_IO, 0, _ ("The file is read-only."));
  else
    return TRUE;
  return FALSE;
}

static gboolean
write_durably (GFile *file, GBytes *content, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (content, &size);
  g_autoptr (GFileOutputStream) placeholder = g_file_create (file, G_FILE_CREATE_NONE, NULL, error);

  if (placeholder == NULL || !g_output_stream_close (G_OUTPUT_STREAM (placeholder), NULL, error))
    return FALSE;

  /* GIO syncs to disk only when it replaces a file, hence the empty one first. */
  return g_file_replace_contents (file, size > 0 ? data : "", size, NULL, FALSE, G_FILE_CREATE_NONE,
                                  NULL, NULL, error);
}

static gboolean
write_streamed (const Entry *entry, GError **error)
{
  g_autoptr (GFileOutputStream) stream =
      g_file_create (entry->temporary, G_FILE_CREATE_NONE, NULL, error);

  return stream != NULL && entry->write (G_OUTPUT_STREAM (stream), entry->data, error)
         && g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, error);
}

/* Not g_file_copy_attributes(), which would also copy the old time. Few may give a file to another
 * owner, so each part is set alone. */
static void
copy_permissions (GFile *from, GFile *to)
{
  const char *const parts[] = { G_FILE_ATTRIBUTE_UNIX_UID, G_FILE_ATTRIBUTE_UNIX_GID,
                                G_FILE_ATTRIBUTE_UNIX_MODE, "xattr::*" };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autoptr (GFileInfo) info =
          g_file_query_info (from, parts[i], G_FILE_QUERY_INFO_NONE, NULL, NULL);

      if (info != NULL)
        g_file_set_attributes_from_info (to, info, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    }
}

static gboolean
prepare (Entry *entry, GError **error)
{
  g_autofree char *name = g_strdup_printf (".marchland-%08x.tmp", g_random_int ());
  g_autoptr (GFileInfo) info = NULL;
  g_autoptr (GFile) folder = NULL;

  entry->target = ml_file_follow_links (entry->file);
  info = g_file_query_info (entry->target,
                            G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE,
                            G_FILE_QUERY_INFO_NONE, NULL, NULL);
  if (info != NULL && !check_replaceable (info, error))
    return FALSE;

  folder = g_file_get_parent (entry->target);
  entry->temporary = g_file_get_child (folder, name);
  if (entry->write != NULL ? !write_streamed (entry, error)
                           : !write_durably (entry->temporary, entry->content, error))
    return FALSE;

  copy_permissions (entry->target, entry->temporary);
  return TRUE;
}

/* The folder has just been written to, so a refusal is about the file. Windows refuses while
 * another program has it open. */
static gboolean
explain_refusal (GError **error)
{
  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED)
      || g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_BUSY))
    {
      g_clear_error (error);
      ml_set_error (
          error, ML_ERROR_IO, 0,
          _ ("The file cannot be replaced. If another program has it open, close it there and try again."));
    }
  return FALSE;
}

static gboolean
put_in_place (Entry *entry, GError **error)
{
  if (is_deletion (entry))
    return !g_file_query_exists (entry->file, NULL) || g_file_delete (entry->file, NULL, error)
           || explain_refusal (error);

  if (!g_file_move (entry->temporary, entry->target, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL,
                    error))
    return explain_refusal (error);
  g_clear_object (&entry->temporary);
  return TRUE;
}

/* GIO's own messages would name the temporary file. */
static gboolean
fail (const Entry *entry, const GError *cause, GError **error)
{
  const char *message = cause->message;

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    message = _ ("The disk is full.");
  else if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    message = _ ("The folder does not exist.");
  else if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED)
           || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_READ_ONLY))
    message = _ ("The folder is read-only.");

  ml_set_error (error, ML_ERROR_IO, 0, "%s", message);
  ml_error_set_gfile (error, entry->file);
  return FALSE;
}

/* Flatpak's document portal shows a granted file as doc/ID/NAME. Others can be written beside it,
 * but they never reach the disk. */
static gboolean
is_granted_alone (GFile *file)
{
  g_autoptr (GFile) portal = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) above = folder != NULL ? g_file_get_parent (folder) : NULL;

  return above != NULL && ml_file_is_same (above, portal);
}

static gboolean
check_portal (MlOutput *output, GError **error)
{
  guint count = 0;

  ML_FOR_EACH (const Entry, entry, output->entries)
    if (!is_deletion (entry) && ++count > 1 && is_granted_alone (entry->file))
      {
        ml_set_error (
            error, ML_ERROR_IO, 0,
            _ ("The sandbox allows only one file in this folder, and the map needs several. Save it in your home folder."));
        return FALSE;
      }
  return TRUE;
}

gboolean
ml_output_commit (MlOutput *output, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!check_portal (output, error))
    return FALSE;

  /* A failure here shows when the folder's files are written. */
  for (guint i = 0; i < output->folders->len; i++)
    g_file_make_directory_with_parents (g_ptr_array_index (output->folders, i), NULL, NULL);

  ML_FOR_EACH (Entry, entry, output->entries)
    if (!is_deletion (entry) && !prepare (entry, &cause))
      return fail (entry, cause, error);

  ML_FOR_EACH (Entry, entry, output->entries)
    if (!put_in_place (entry, &cause))
      return fail (entry, cause, error);
  return TRUE;
}

gboolean
ml_output_write_file (GFile *file, GBytes *content, GError **error)
{
  g_autoptr (MlOutput) output = ml_output_new ();

  ml_output_add (output, file, content);
  return ml_output_commit (output, error);
}
