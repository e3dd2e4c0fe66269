#include "config.h"

#include "games/jdip/files/ml-package-private.h"

#include <glib/gi18n.h>

#include "base/ml-array.h"
#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"

G_LOCK_DEFINE_STATIC (written);

static gboolean read_folder (MlPackage *self, GFile *folder, const char *prefix, GError **error);

static gboolean
read_child (MlPackage *self, GFile *child, const char *name, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (child,
                         G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE
                                                        "," G_FILE_ATTRIBUTE_TIME_MODIFIED,
                         G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  GFileType type = info != NULL ? g_file_info_get_file_type (info) : G_FILE_TYPE_UNKNOWN;
  g_autofree char *prefix = g_strconcat (name, "/", NULL);
  MlPackageMember member = { 0 };

  if (type == G_FILE_TYPE_DIRECTORY)
    return read_folder (self, child, prefix, error);
  if (type != G_FILE_TYPE_REGULAR)
    return TRUE;
  if (!ml_package_check_room (self, g_file_info_get_size (info), error))
    return FALSE;

  member.content = ml_file_load (child, ML_MAX_FILE_MEGABYTES, error);
  if (member.content == NULL)
    return FALSE;
  member.name = g_strdup (name);
  member.modified =
      (gint64) g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED);
  return ml_package_add_read_member (self, member, error);
}

/* Hidden files, such as those of version control and file managers, are no part of a plugin. */
static gboolean
is_hidden (const char *name)
{
  return g_regex_match_simple ("^(\\.|((eh)?thumbs\\.db|desktop\\.ini|__macosx|icon\r)$)", name,
                               G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static gboolean
read_folder (MlPackage *self, GFile *folder, const char *prefix, GError **error)
{
  g_auto (GStrv) names = ml_file_list_names (folder);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GFile) child = g_file_get_child (folder, *name);
      g_autofree char *path = g_strconcat (prefix, *name, NULL);

      if (!is_hidden (*name) && !read_child (self, child, path, error))
        return FALSE;
    }
  return TRUE;
}

MlPackage *
ml_package_new_from_folder (GFile *folder, GError **error)
{
  g_autoptr (MlPackage) self = ml_package_new ();

  self->folder = g_object_ref (folder);
  self->written = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return read_folder (self, folder, "", error) ? g_steal_pointer (&self) : NULL;
}

void
ml_package_list_folder (GFile *folder, GPtrArray *files)
{
  g_auto (GStrv) names = ml_file_list_names (folder);

  for (char **name = names; *name != NULL && files->len < MAX_MEMBERS; name++)
    {
      g_autoptr (GFile) child = g_file_get_child (folder, *name);

      if (is_hidden (*name))
        continue;
      g_ptr_array_add (files, g_object_ref (child));
      if (g_file_query_file_type (child, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL)
          == G_FILE_TYPE_DIRECTORY)
        ml_package_list_folder (child, files);
    }
}

/* NULL if writing it would reach outside @folder. */
static GFile *
locate (GFile *folder, const char *name)
{
  g_autofree char *escaped = g_uri_escape_string (name, "/", TRUE);
  g_autofree char *path = ml_package_resolve (NULL, NULL, escaped);
  g_auto (GStrv) steps = path != NULL ? g_strsplit_set (path, "/", -1) : NULL;
  g_autoptr (GFile) file = steps != NULL ? g_object_ref (folder) : NULL;

  for (char **step = steps; step != NULL && *step != NULL; step++)
    {
      g_autoptr (GFile) parent = file;

      file = g_file_get_child (parent, *step);
      if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL)
          == G_FILE_TYPE_SYMBOLIC_LINK)
        return NULL;
    }
  return g_steal_pointer (&file);
}

/* Notes that @member is being saved, and returns whether @on_disk is another program's work. */
static gboolean
is_foreign (MlPackage *self, const MlPackageMember *member, GBytes *on_disk)
{
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, on_disk);
  gboolean is_own;

  G_LOCK (written);
  g_hash_table_add (self->written,
                    g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, member->content));
  is_own = g_hash_table_contains (self->written, checksum);
  G_UNLOCK (written);
  return !is_own && (member->as_read == NULL || !g_bytes_equal (on_disk, member->as_read));
}

static gboolean
write_member (MlPackage *self,
              const MlPackageMember *member,
              GFile *folder,
              MlOutput *output,
              GError **error)
{
  g_autoptr (GFile) file = member->type == ML_MEMBER_FILE ? locate (folder, member->name) : NULL;
  g_autoptr (GFile) parent = file != NULL ? g_file_get_parent (file) : NULL;
  g_autoptr (GBytes) on_disk =
      file != NULL ? ml_file_load (file, ML_MAX_FILE_MEGABYTES, NULL) : NULL;

  if (file == NULL)
    {
      ml_set_error (
          error, ML_ERROR_INVALID, 0,
          _ ("“%s” leads out of the plugin’s folder. Save the plugin as a zip file instead."),
          member->name);
      return FALSE;
    }
  if (on_disk != NULL && g_bytes_equal (on_disk, member->content))
    return TRUE;

  if (on_disk != NULL && self->folder != NULL && ml_file_is_same (folder, self->folder)
      && is_foreign (self, member, on_disk))
    {
      if (!ml_package_member_is_changed (member))
        return TRUE;
      ml_set_error (
          error, ML_ERROR_IO, 0,
          _ ("Another program has changed “%s” too. Save under a new name to keep both versions."),
          member->name);
      return FALSE;
    }

  ml_output_add_folder (output, parent);
  ml_output_add (output, file, member->content);
  return TRUE;
}

gboolean
ml_package_write_folder (MlPackage *self, GFile *folder, MlOutput *output, GError **error)
{
  ML_FOR_EACH (const MlPackageMember, member, self->members)
    if (member->type != ML_MEMBER_FOLDER && member->damage == NULL
        && !write_member (self, member, folder, output, error))
      return FALSE;
  return TRUE;
}
