#include "config.h"

#include "games/jdip/files/ml-jdip-format.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-files.h"
#include "games/jdip/files/ml-plugin-xml.h"
#include "io/ml-sidecar.h"
#include "io/xml/ml-xml-parser.h"

static gboolean
is_zip (GBytes *content)
{
  return content != NULL && g_bytes_get_size (content) >= 4
         && memcmp (g_bytes_get_data (content, NULL), "PK", 2) == 0
         && ((const guint8 *) g_bytes_get_data (content, NULL))[2] < ' ';
}

static gboolean
recognise (GFile *file, GBytes *content)
{
  g_autofree char *root = content != NULL ? ml_xml_sniff_root (content, NULL) : NULL;
  g_autoptr (GFile) index = g_file_get_child (file, ML_JDIP_INDEX);

  if (content == NULL)
    return g_file_query_exists (index, NULL);
  return is_zip (content) || g_strcmp0 (root, "VARIANTS") == 0
         || g_strcmp0 (root, "PROVINCES") == 0;
}

/* A file chooser cannot pick a folder, so its variants.xml stands for it. */
static GFile *
get_plugin_file (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_str_equal (name, ML_JDIP_INDEX) ? g_file_get_parent (file) : g_object_ref (file);
}

/* Notes go in Name.jdip.marchland, apart from those of a Conquer Club map made from the plugin. */
static GFile *
get_sidecar_model (GFile *plugin)
{
  return ml_file_with_suffix (plugin, ".jdip.zip");
}

static MlPackage *
open_zip (GBytes *content, MlNotices *notices, GError **error)
{
  MlPackage *package = ml_package_new_from_zip (content, error);
  g_autofree char *folder = package != NULL && ml_package_get (package, ML_JDIP_INDEX) == NULL
                                ? ml_package_move_to_top (package, ML_JDIP_INDEX)
                                : NULL;

  if (folder != NULL)
    ml_notices_add (
        notices, ML_LEVEL_WARNING, NULL, 0,
        _ ("jDip skips this plugin, because its files are in the folder “%s”. Saving moves them to the top of the zip file."),
        folder);
  return package;
}

static MlPackage *
open_package (GFile *file, GBytes *content, MlNotices *notices, GError **error)
{
  g_autoptr (GFile) folder = get_plugin_file (file);

  if (is_zip (content))
    return open_zip (content, notices, error);
  if (content == NULL || folder != file)
    return ml_package_new_from_folder (folder, error);

  ml_set_error (
      error, ML_ERROR_UNKNOWN_FORMAT, 0,
      _ ("This is only a part of a jDip plugin. Open the plugin’s zip file or its variants.xml."));
  return NULL;
}

static gboolean
reread (MlEdit *edit, const MlInput *input, MlNotices *notices, GError **error)
{
  g_autoptr (MlPackage) package = open_package (input->file, input->content, notices, error);
  g_autoptr (GFile) plugin = get_plugin_file (input->file);
  g_autoptr (GFile) sidecar_model = get_sidecar_model (plugin);
  g_autofree char *location = g_file_get_parse_name (plugin);
  g_autoptr (MlJdipReader) reader = ml_jdip_reader_new (edit, package, location, notices);

  if (package == NULL)
    return FALSE;
  ml_package_report_damage (package, notices);
  reader->encoding = input->encoding;
  if (!ml_variants_read (reader, error))
    return FALSE;
  ml_sidecar_read (edit, sidecar_model, notices);
  return TRUE;
}

static MlMap *
read_map (const MlInput *input, MlNotices *notices, GError **error)
{
  g_autoptr (MlMap) map = ml_map_new (&ml_jdip_game);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

  if (!reread (edit, input, notices, error))
    return NULL;
  ml_edit_commit (edit);
  return g_steal_pointer (&map);
}

static void
list_companions (GFile *file, GPtrArray *files)
{
  g_autoptr (GFile) plugin = get_plugin_file (file);
  g_autoptr (GFile) sidecar_model = get_sidecar_model (plugin);

  ml_sidecar_list (sidecar_model, files);
  ml_package_list_folder (plugin, files);
}

/* A name that is new and has no ending asks for a folder too. */
static gboolean
is_folder (GFile *file)
{
  GFileType type = g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL);
  g_autofree char *name = g_file_get_basename (file);

  return type == G_FILE_TYPE_DIRECTORY
         || (type == G_FILE_TYPE_UNKNOWN && strchr (name, '.') == NULL);
}

static gboolean
write_zip (MlPackage *package, GFile *file, MlOutput *output, MlNotices *notices, GError **error)
{
  g_autoptr (GBytes) zip = ml_package_to_zip (package, error);
  g_autofree char *name = g_file_get_basename (file);

  if (zip == NULL || !ml_package_check_losses (package, file, zip, notices, error))
    return FALSE;
  if (!g_regex_match_simple ("Variants?\\.(zip|jar)$", name, G_REGEX_RAW, 0))
    ml_notices_add (
        notices, ML_LEVEL_WARNING, NULL, 0,
        _ ("jDip only finds a plugin whose name ends in “Variant.zip” or “Variants.zip”, or the same with “.jar”."));
  ml_output_add (output, file, zip);
  return TRUE;
}

static gboolean
write_folder (MlPackage *package,
              GFile *folder,
              MlOutput *output,
              MlNotices *notices,
              GError **error)
{
  return ml_package_check_losses (package, folder, NULL, notices, error)
         && ml_package_write_folder (package, folder, output, error);
}

static void
report_unsaved_markers (MlMap *map, MlNotices *notices)
{
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlMarker, marker, place->markers)
      if (ml_map_get_sheet_drawing (map, marker->sheet) == NULL)
        {
          ml_notices_add (
              notices, ML_LEVEL_WARNING, NULL, 0,
              _ ("Markers are kept in a variant’s SVG file. Those placed without one were not saved."));
          return;
        }
}

static gboolean
write_map (MlMap *map, GFile *file, MlOutput *output, MlNotices *notices, GError **error)
{
  g_autoptr (MlPackage) package = ml_plugin_write (map);
  g_autoptr (GFile) plugin = get_plugin_file (file);
  g_autoptr (GFile) sidecar_model = get_sidecar_model (plugin);
  g_autoptr (MlSidecar) sidecar = ml_sidecar_new (map, sidecar_model);

  if (plugin != file || is_folder (file) ? !write_folder (package, plugin, output, notices, error)
                                         : !write_zip (package, file, output, notices, error))
    return FALSE;
  report_unsaved_markers (map, notices);
  ml_sidecar_write (sidecar, output);
  return TRUE;
}

const MlFormat ml_jdip_format = {
  .id = "jdip",
  .label = N_ ("jDip"),
  .extension = "zip",
  .game = &ml_jdip_game,
  .recognise = recognise,
  .read = read_map,
  .write = write_map,
  .reread = reread,
  .list_companions = list_companions,
  .write_text = ml_plugin_write_text,
  .read_text = ml_plugin_read_text,
};
