#include "config.h"

#include "games/jdip/files/ml-package-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-array.h"
#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "games/jdip/model/ml-plugin.h"

#define USUAL_PERMISSIONS 0644

G_DEFINE_FINAL_TYPE (MlPackage, ml_package, G_TYPE_OBJECT)

static void
member_clear (gpointer data)
{
  MlPackageMember *member = data;

  g_free (member->name);
  g_bytes_unref (member->content);
  g_bytes_unref (member->as_read);
}

static void
ml_package_finalize (GObject *object)
{
  MlPackage *self = ML_PACKAGE (object);

  g_array_unref (self->members);
  g_clear_pointer (&self->zip, g_bytes_unref);
  g_clear_pointer (&self->written, g_hash_table_unref);
  g_clear_object (&self->folder);

  G_OBJECT_CLASS (ml_package_parent_class)->finalize (object);
}

static void
ml_package_class_init (MlPackageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_package_finalize;
}

static void
ml_package_init (MlPackage *self)
{
  self->members = ml_array_new (MlPackageMember);
  g_array_set_clear_func (self->members, member_clear);
}

MlPackage *
ml_package_new (void)
{
  return g_object_new (ML_TYPE_PACKAGE, NULL);
}

static GBytes *
share (GBytes *bytes)
{
  return bytes != NULL ? g_bytes_ref (bytes) : NULL;
}

MlPackage *
ml_package_copy (MlPackage *self)
{
  MlPackage *copy = ml_package_new ();

  g_array_append_vals (copy->members, self->members->data, self->members->len);
  ML_FOR_EACH (MlPackageMember, member, copy->members)
    {
      member->name = g_strdup (member->name);
      share (member->content);
      share (member->as_read);
    }
  copy->zip = share (self->zip);
  copy->is_moved_to_top = self->is_moved_to_top;
  g_set_object (&copy->folder, self->folder);
  copy->written = self->written != NULL ? g_hash_table_ref (self->written) : NULL;
  return copy;
}

gboolean
ml_package_check_room (MlPackage *self, guint64 size, GError **error)
{
  if (size > ML_MAX_FILE_BYTES || self->size + size > ML_MAX_FILE_BYTES)
    ml_set_error (error, ML_ERROR_TOO_LARGE, 0, _ ("Unpacked, the plugin is larger than %u MB."),
                  ML_MAX_FILE_MEGABYTES);
  else if (self->members->len >= MAX_MEMBERS)
    ml_set_error (error, ML_ERROR_TOO_LARGE, 0, _ ("The plugin has more than %u files."),
                  MAX_MEMBERS);
  else
    return TRUE;
  return FALSE;
}

gboolean
ml_package_add_read_member (MlPackage *self, MlPackageMember member, GError **error)
{
  gboolean fits = ml_package_check_room (self, g_bytes_get_size (member.content), error);

  member.as_read = g_bytes_ref (member.content);
  member.permissions = member.permissions != 0 ? member.permissions : USUAL_PERMISSIONS;
  self->size += g_bytes_get_size (member.content);
  g_array_append_val (self->members, member);
  return fits;
}

/* macOS stores an accent apart from its letter in a file's name, but not in typed text. */
static MlPackageMember *
find_equivalent (MlPackage *self, const char *name)
{
  g_autofree char *composed = g_utf8_normalize (name, -1, G_NORMALIZE_NFC);
  g_autofree char *decomposed = g_utf8_normalize (name, -1, G_NORMALIZE_NFD);

  ML_FOR_EACH (MlPackageMember, member, self->members)
    if (member->type == ML_MEMBER_FILE
        && (g_strcmp0 (member->name, composed) == 0 || g_strcmp0 (member->name, decomposed) == 0))
      return member;
  return NULL;
}

static MlPackageMember *
find (MlPackage *self, const char *name)
{
  ML_FOR_EACH (MlPackageMember, member, self->members)
    if (member->type == ML_MEMBER_FILE && g_strcmp0 (member->name, name) == 0)
      return member;
  return name != NULL && !g_str_is_ascii (name) ? find_equivalent (self, name) : NULL;
}

GBytes *
ml_package_get (MlPackage *self, const char *name)
{
  const MlPackageMember *member = find (self, name);

  return member != NULL && member->damage == NULL ? member->content : NULL;
}

gboolean
ml_package_has_prefix (MlPackage *self, const char *prefix)
{
  ML_FOR_EACH (const MlPackageMember, member, self->members)
    if (g_ascii_strncasecmp (member->name, prefix, strlen (prefix)) == 0)
      return TRUE;
  return FALSE;
}

gboolean
ml_package_check_size (MlPackage *self, GError **error)
{
  gsize size = 0;

  ML_FOR_EACH (const MlPackageMember, member, self->members)
    size += g_bytes_get_size (member->content);
  self->size = size;
  return ml_package_check_room (self, 0, error);
}

const char *
ml_package_get_damage (MlPackage *self, const char *name)
{
  const MlPackageMember *member = find (self, name);

  return member != NULL ? member->damage : NULL;
}

void
ml_package_report_damage (MlPackage *self, MlNotices *notices)
{
  ML_FOR_EACH (const MlPackageMember, member, self->members)
    if (member->damage != NULL)
      ml_notices_add (notices, ML_LEVEL_WARNING, NULL, 0, "%s", member->damage);
}

static gboolean
is_original (MlPackage *self, GFile *file)
{
  g_autoptr (GBytes) on_disk = ml_file_load (file, ML_MAX_FILE_MEGABYTES, NULL);

  return on_disk != NULL && g_bytes_equal (on_disk, self->zip);
}

gboolean
ml_package_check_losses (MlPackage *self,
                         GFile *file,
                         GBytes *content,
                         MlNotices *notices,
                         GError **error)
{
  ML_FOR_EACH (const MlPackageMember, member, self->members)
    {
      if (member->damage == NULL || content == self->zip)
        continue;
      if (is_original (self, file))
        {
          ml_set_error (
              error, ML_ERROR_INVALID, 0,
              _ ("Saving here would lose “%s”, which cannot be unpacked. Save under a new name, so that this file keeps it."),
              member->name);
          return FALSE;
        }
      ml_notices_add (notices, ML_LEVEL_WARNING, NULL, 0,
                      _ ("“%s” could not be unpacked, so only the original zip file has it."),
                      member->name);
    }
  return TRUE;
}

void
ml_package_put (MlPackage *self, const char *name, GBytes *content)
{
  MlPackageMember *member = find (self, name);

  g_bytes_ref (content);
  if (member != NULL)
    {
      g_bytes_unref (member->content);
      member->content = content;
      member->damage = NULL;
    }
  else
    g_array_append_vals (
        self->members,
        &(MlPackageMember){ g_strdup (name), .content = content, .permissions = USUAL_PERMISSIONS },
        1);
}

char *
ml_package_add_png (MlPackage *self, const char *model, GBytes *png)
{
  const char *dot = strrchr (model, '.');
  g_autofree char *stem =
      dot != NULL && strchr (dot, '/') == NULL ? g_strndup (model, dot - model) : g_strdup (model);
  char *name = g_strconcat (stem, ".png", NULL);

  for (guint number = 2; ml_package_has_prefix (self, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s_%u.png", stem, number);
    }
  ml_package_put (self, name, png);
  return name;
}

static char *
find_folder_of (MlPackage *self, const char *name)
{
  g_autofree char *ending = g_strconcat ("/", name, NULL);
  const char *path = NULL;
  guint n_found = 0;

  ML_FOR_EACH (const MlPackageMember, member, self->members)
    if (g_str_has_suffix (member->name, ending))
      {
        path = member->name;
        n_found++;
      }
  return n_found == 1 ? g_strndup (path, strlen (path) - strlen (name)) : NULL;
}

char *
ml_package_move_to_top (MlPackage *self, const char *name)
{
  char *folder = find_folder_of (self, name);

  if (folder == NULL)
    return NULL;

  for (guint i = self->members->len; i-- > 0;)
    {
      char *path = g_array_index (self->members, MlPackageMember, i).name;

      if (g_str_equal (path, folder))
        g_array_remove_index (self->members, i);
      else if (g_str_has_prefix (path, folder))
        memmove (path, path + strlen (folder), strlen (path + strlen (folder)) + 1);
    }
  self->is_moved_to_top = TRUE;
  return folder;
}

static gboolean
follow_path (GPtrArray *folders, GStrv steps)
{
  for (char **step = steps; *step != NULL; step++)
    if (g_str_equal (*step, ".."))
      {
        if (folders->len == 0)
          return FALSE;
        g_ptr_array_set_size (folders, (int) folders->len - 1);
      }
    else if (**step != '\0' && !g_str_equal (*step, "."))
      g_ptr_array_add (folders, *step);
  return TRUE;
}

static char *
resolve_path (const char *base, const char *uri)
{
  g_autofree char *unescaped = uri != NULL ? g_uri_unescape_string (uri, NULL) : NULL;
  const char *path = unescaped != NULL && g_utf8_validate (unescaped, -1, NULL) ? unescaped : uri;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *whole = NULL;
  g_auto (GStrv) steps = NULL;

  if (path == NULL || *path == '/' || strpbrk (path, ":\\") != NULL)
    return NULL;

  whole = base != NULL ? g_strconcat (base, "/../", path, NULL) : g_strdup (path);
  steps = g_strsplit_set (whole, "/", -1);
  if (!follow_path (names, steps) || names->len == 0)
    return NULL;
  g_ptr_array_add (names, NULL);
  return g_strjoinv ("/", (char **) names->pdata);
}

char *
ml_package_resolve (MlPackage *self, const char *base, const char *uri)
{
  const char *path = ml_jdip_is_file_uri (uri) ? strchr (uri, ':') + 1 : uri;
  g_autoptr (GFile) file = NULL;
  g_autofree char *name = NULL;

  if (path == uri || *path != '/')
    return resolve_path (base, path);

  /* An absolute one starts at the top of the disk, or at that of the plugin. */
  file = g_file_new_for_uri (uri);
  name = self->folder != NULL ? g_file_get_relative_path (self->folder, file) : NULL;
  if (name == NULL)
    name = resolve_path (NULL, path + strspn (path, "/"));
  return name != NULL && find (self, g_strdelimit (name, G_DIR_SEPARATOR_S, '/')) != NULL
             ? g_steal_pointer (&name)
             : NULL;
}

char *
ml_package_make_uri (const char *base, const char *name)
{
  GString *uri = g_string_new (NULL);
  gsize shared = 0;

  for (gsize i = 0; base != NULL && base[i] != '\0' && base[i] == name[i]; i++)
    if (base[i] == '/')
      shared = i + 1;
  for (gsize i = shared; base != NULL && base[i] != '\0'; i++)
    if (base[i] == '/')
      g_string_append (uri, "../");
  return g_string_free (g_string_append_uri_escaped (uri, name + shared, "/", FALSE), FALSE);
}
