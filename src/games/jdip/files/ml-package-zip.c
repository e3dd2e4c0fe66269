#include "config.h"

#include "games/jdip/files/ml-package-private.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-array.h"
#include "base/ml-error.h"
#include "base/ml-text.h"
#include "base/ml-utf8-scope.h"

#define READ_CHUNK (64 * 1024)
#define MAX_STARTS 8

typedef struct archive ZipReader;
typedef struct archive ZipWriter;
typedef struct archive_entry ZipEntry;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZipReader, archive_read_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZipWriter, archive_write_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZipEntry, archive_entry_free)

/* A zip that does not mark its names as UTF-8 has them in the character set of DOS. */
static char *
read_name (ZipEntry *entry)
{
  const char *name = archive_entry_pathname_utf8 (entry);
  char *converted;

  if (name == NULL)
    name = archive_entry_pathname (entry);
  /* A member without a name could not be written again. */
  if (name == NULL || *name == '\0')
    name = "?";
  if (g_utf8_validate (name, -1, NULL))
    return g_strdup (name);
  converted = g_convert (name, -1, "UTF-8", "CP437", NULL, NULL, NULL);
  return converted != NULL ? converted : g_utf8_make_valid (name, -1);
}

static const char *
describe_damage (ZipEntry *entry, const char *name)
{
  g_autofree char *message = g_strdup_printf (
      archive_entry_is_encrypted (entry) ? _ ("“%s” in the zip file is locked with a password.")
                                         : _ ("The zip file is damaged: “%s” cannot be unpacked."),
      name);

  return ml_text_intern (message);
}

/* The stated size can be false, so it only allows an early refusal. */
static GBytes *
unpack (MlPackage *self, ZipReader *reader, ZipEntry *entry, gboolean *is_damaged, GError **error)
{
  g_autoptr (GByteArray) content = g_byte_array_new ();
  guint8 chunk[READ_CHUNK];

  while (ml_package_check_room (self, MAX (archive_entry_size (entry), content->len), error))
    {
      la_ssize_t n_read = archive_read_data (reader, chunk, sizeof chunk);

      *is_damaged = n_read < 0;
      if (*is_damaged)
        {
          /* Bytes unpacked from a damaged member count towards the limit too. */
          self->size += content->len;
          return g_bytes_new (NULL, 0);
        }
      if (n_read == 0)
        return g_byte_array_free_to_bytes (g_steal_pointer (&content));
      g_byte_array_append (content, chunk, n_read);
    }
  return NULL;
}

static gboolean
read_member (MlPackage *self, ZipReader *reader, ZipEntry *entry, GError **error)
{
  const char *target = archive_entry_symlink (entry);
  MlPackageMember member = { .modified = archive_entry_mtime (entry),
                             .permissions = archive_entry_perm (entry) };
  gboolean is_damaged = FALSE;

  if (target != NULL)
    member.type = ML_MEMBER_LINK;
  else if (archive_entry_filetype (entry) == AE_IFDIR)
    member.type = ML_MEMBER_FOLDER;

  member.content = target != NULL ? g_bytes_new (target, strlen (target) + 1)
                                  : unpack (self, reader, entry, &is_damaged, error);
  if (member.content == NULL)
    return FALSE;
  member.name = read_name (entry);
  member.damage = is_damaged ? describe_damage (entry, member.name) : NULL;
  return ml_package_add_read_member (self, member, error);
}

/* Reads on from member @next, which it advances. Returns libarchive's last status. */
static int
read_from (MlPackage *self, guint *next, GError **error)
{
  g_autoptr (ZipReader) reader = archive_read_new ();
  ZipEntry *entry;
  int status;

  /* Only the directory at the end shows that the file is whole. */
  archive_read_support_format_zip_seekable (reader);
  archive_read_set_format_option (reader, "zip", "mac-ext", NULL);
  status = archive_read_open_memory (reader, g_bytes_get_data (self->zip, NULL),
                                     g_bytes_get_size (self->zip));
  for (guint index = 0; status == ARCHIVE_OK || status == ARCHIVE_WARN; index++)
    {
      status = archive_read_next_header (reader, &entry);
      if ((status != ARCHIVE_OK && status != ARCHIVE_WARN) || index < *next)
        continue;
      if (!read_member (self, reader, entry, error))
        return ARCHIVE_FAILED;
      (*next)++;
    }
  return status;
}

static gboolean
read_members (MlPackage *self, GError **error)
{
  /* libarchive loses the names that the locale cannot spell. */
  G_GNUC_UNUSED g_autoptr (MlUtf8Scope) scope = ml_utf8_scope_enter ();
  g_autoptr (GError) refusal = NULL;
  guint next = 0;

  /* Newer versions of libarchive stop at a damaged member, and must be restarted. */
  for (int start = 0; start < MAX_STARTS && refusal == NULL; start++)
    if (read_from (self, &next, &refusal) == ARCHIVE_EOF)
      return TRUE;

  if (refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&refusal));
  else
    ml_set_error (error, ML_ERROR_INVALID, 0, _ ("The zip file is damaged or cut off."));
  return FALSE;
}

MlPackage *
ml_package_new_from_zip (GBytes *zip, GError **error)
{
  g_autoptr (MlPackage) self = ml_package_new ();

  self->zip = g_bytes_ref (zip);
  return read_members (self, error) ? g_steal_pointer (&self) : NULL;
}

static la_ssize_t
append_to_array (ZipWriter *writer, void *array, const void *data, size_t length)
{
  g_byte_array_append (array, data, length);
  return (la_ssize_t) length;
}

static gboolean
write_member (MlPackage *self, ZipWriter *writer, const MlPackageMember *member)
{
  static const unsigned int types[] = {
    [ML_MEMBER_FILE] = AE_IFREG, [ML_MEMBER_FOLDER] = AE_IFDIR, [ML_MEMBER_LINK] = AE_IFLNK
  };
  g_autoptr (ZipEntry) entry = archive_entry_new ();
  const char *data = g_bytes_get_data (member->content, NULL);
  la_ssize_t size =
      member->type == ML_MEMBER_FILE ? (la_ssize_t) g_bytes_get_size (member->content) : 0;
  /* A folder on macOS has its accents decomposed, and jDip looks for names as they are typed. */
  g_autofree char *composed =
      self->folder != NULL ? g_utf8_normalize (member->name, -1, G_NORMALIZE_NFC) : NULL;

  archive_entry_set_pathname_utf8 (entry, composed != NULL ? composed : member->name);
  archive_entry_set_filetype (entry, types[member->type]);
  archive_entry_set_perm (entry, member->permissions);
  archive_entry_set_size (entry, size);
  archive_entry_set_mtime (entry,
                           ml_package_member_is_changed (member)
                               ? g_get_real_time () / G_USEC_PER_SEC
                               : member->modified,
                           0);
  if (member->type == ML_MEMBER_LINK)
    archive_entry_set_symlink (entry, data);

  return archive_write_header (writer, entry) >= ARCHIVE_WARN
         && (size == 0 || archive_write_data (writer, data, size) == size);
}

static gboolean
write_members (MlPackage *self, GByteArray *zip, GError **error)
{
  G_GNUC_UNUSED g_autoptr (MlUtf8Scope) scope = ml_utf8_scope_enter ();
  g_autoptr (ZipWriter) writer = archive_write_new ();
  gboolean is_fine = archive_write_set_format_zip (writer) == ARCHIVE_OK
                     && archive_write_set_options (writer, "hdrcharset=UTF-8") == ARCHIVE_OK
                     && archive_write_set_bytes_per_block (writer, 0) == ARCHIVE_OK
                     && archive_write_open (writer, zip, NULL, append_to_array, NULL) == ARCHIVE_OK;

  ML_FOR_EACH (const MlPackageMember, member, self->members)
    is_fine = is_fine && (member->damage != NULL || write_member (self, writer, member));
  if (is_fine && archive_write_close (writer) == ARCHIVE_OK)
    return TRUE;

  ml_set_error (error, ML_ERROR_IO, 0, _ ("The zip file could not be made."));
  return FALSE;
}

GBytes *
ml_package_to_zip (MlPackage *self, GError **error)
{
  g_autoptr (GByteArray) zip = g_byte_array_new ();
  gboolean is_as_read = self->zip != NULL && !self->is_moved_to_top;

  ML_FOR_EACH (const MlPackageMember, member, self->members)
    is_as_read = is_as_read && !ml_package_member_is_changed (member);
  if (is_as_read)
    return g_bytes_ref (self->zip);

  return write_members (self, zip, error) ? g_byte_array_free_to_bytes (g_steal_pointer (&zip))
                                          : NULL;
}
