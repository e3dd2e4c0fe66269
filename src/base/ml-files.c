#include "config.h"

#include "base/ml-files.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-limits.h"

#define READ_CHUNK ((gsize) 256 * 1024)
#define MAX_LINKS 40

void
ml_error_set_gfile (GError **error, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);

  ml_error_set_file (error, name);
}

/* The stated size allows an early refusal, but a pipe has none and a file can grow. */
static GBytes *
read_all (GFileInputStream *stream, guint max_megabytes, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  guint64 stated_size =
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  gsize n_read = READ_CHUNK;

  while (MAX (stated_size, bytes->len) <= (gsize) max_megabytes * 1024 * 1024)
    {
      guint length = bytes->len;

      if (n_read < READ_CHUNK)
        return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));

      g_byte_array_set_size (bytes, length + READ_CHUNK);
      if (!g_input_stream_read_all (G_INPUT_STREAM (stream), bytes->data + length, READ_CHUNK,
                                    &n_read, NULL, error))
        return NULL;
      g_byte_array_set_size (bytes, length + n_read);
    }

  ml_refuse_megabytes (error, max_megabytes);
  return NULL;
}

static void
explain (GError **error, GError *cause)
{
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    ml_set_error (error, ML_ERROR_IO, 0, _ ("There is no such file."));
  else if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    ml_set_error (error, ML_ERROR_IO, 0, _ ("You do not have permission to read the file."));
  else
    g_propagate_error (error, g_error_copy (cause));
}

GBytes *
ml_file_load (GFile *file, guint max_megabytes, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &cause);
  GBytes *bytes = stream != NULL ? read_all (stream, max_megabytes, &cause) : NULL;

  if (bytes == NULL)
    {
      explain (error, cause);
      ml_error_set_gfile (error, file);
    }
  return bytes;
}

char *
ml_file_dup_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}

char *
ml_file_dup_stem (GFile *file)
{
  char *name = g_file_get_basename (file);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return name;
}

GFile *
ml_file_with_suffix (GFile *file, const char *suffix)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *stem = ml_file_dup_stem (file);
  g_autofree char *name = g_strconcat (stem, suffix, NULL);

  return g_file_get_child (folder != NULL ? folder : file, name);
}

GFile *
ml_file_ensure_extension (GFile *file, const char *extension)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = g_file_get_basename (file);
  /* A file chooser completes "Isle" to "Isle." when it sees Isle.L.png and Isle.S.png. */
  g_autofree char *whole =
      g_strconcat (name, g_str_has_suffix (name, ".") ? "" : ".", extension, NULL);

  /* "St. Ives" and "Isle 1.2" have none. */
  if (folder == NULL || g_regex_match_simple ("\\.[A-Za-z][A-Za-z0-9]*$", name, G_REGEX_RAW, 0))
    return g_object_ref (file);
  return g_file_get_child (folder, whole);
}

/* GIO would cancel ".." against the name before it, which is wrong after a link. */
static GFile *
follow_path (GFile *folder, const char *path, guint *n_links)
{
  const char *rest = g_path_skip_root (path);
  g_autofree char *root = rest != NULL ? g_strndup (path, rest - path) : NULL;
  g_auto (GStrv) names = g_strsplit_set (rest != NULL ? rest : path, "/" G_DIR_SEPARATOR_S, -1);
  GFile *file = root != NULL ? g_file_new_for_path (root) : g_object_ref (folder);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GFile) parent = file;
      g_autoptr (GFile) child = g_file_resolve_relative_path (parent, *name);
      g_autofree char *link = g_file_read_link (g_file_peek_path (child), NULL);

      file = link != NULL && ++*n_links <= MAX_LINKS ? follow_path (parent, link, n_links)
                                                     : g_steal_pointer (&child);
    }
  return file;
}

GFile *
ml_file_follow_path (GFile *folder, const char *path)
{
  g_autoptr (GFile) start = NULL;

  if (!g_file_is_native (folder))
    return g_file_resolve_relative_path (folder, path);

  start = follow_path (folder, g_file_peek_path (folder), &(guint){ 0 });
  return follow_path (start, path, &(guint){ 0 });
}

GFile *
ml_file_follow_links (GFile *file)
{
  return ml_file_follow_path (file, "");
}

static char *
dup_identity (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE))
                      : NULL;
}

gboolean
ml_file_is_same (GFile *a, GFile *b)
{
  g_autoptr (GFile) real_a = ml_file_follow_links (a);
  g_autoptr (GFile) real_b = ml_file_follow_links (b);
  g_autofree char *identity_a = dup_identity (a);
  g_autofree char *identity_b = dup_identity (b);

  /* A file that is yet to be written has no identity. */
  return g_file_equal (real_a, real_b)
         || (identity_a != NULL && g_strcmp0 (identity_a, identity_b) == 0);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
ml_file_list_names (GFile *folder)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GPtrArray *names = g_ptr_array_new ();
  GFileInfo *info;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, NULL, NULL)
         && info != NULL)
    g_ptr_array_add (names, g_strdup (g_file_info_get_name (info)));

  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

char *
ml_file_dup_relative_path (GFile *folder, GFile *file)
{
  g_autoptr (GString) path = g_string_new (NULL);
  g_autoptr (GFile) base = g_object_ref (folder);

  while (base != NULL)
    {
      g_autofree char *rest = g_file_get_relative_path (base, file);
      g_autoptr (GFile) previous = g_steal_pointer (&base);

      if (rest != NULL)
        return g_strconcat (path->str, g_strdelimit (rest, G_DIR_SEPARATOR_S, '/'), NULL);
      g_string_append (path, "../");
      base = g_file_get_parent (previous);
    }
  return g_file_get_uri (file);
}
