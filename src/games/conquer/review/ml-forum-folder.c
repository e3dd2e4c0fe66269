#include "config.h"

#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "base/ml-portable-name.h"
#include "games/conquer/files/ml-conquer-pictures.h"
#include "games/conquer/files/ml-conquer-xml.h"
#include "games/conquer/review/ml-forum.h"
#include "games/conquer/review/ml-sample-drop.h"
#include "imaging/ml-decoding.h"
#include "render/ml-export.h"

/* How many versions back to look for one that differs. */
#define MAX_VERSIONS_READ 5

/* The site has "_" for spaces. */
static char *
name_for_site (const char *title)
{
  return g_strdelimit (ml_make_portable_name (title), " ", '_');
}

static GFile *
name_file (GFile *folder, const char *title, const char *ending)
{
  g_autofree char *stem = name_for_site (title);
  g_autofree char *name = g_strconcat (stem, ending, NULL);

  return g_file_get_child (folder, name);
}

/* The artist's own bytes where the site takes them, else a PNG. */
static GBytes *
load_picture (const MlSheet *sheet, GError **error)
{
  g_autoptr (GFile) file =
      sheet->picture_data == NULL ? g_file_new_for_uri (sheet->picture_uri) : NULL;
  g_autoptr (GBytes) bytes = file != NULL ? ml_file_load (file, ML_MAX_PICTURE_MEGABYTES, error)
                                          : g_bytes_ref (sheet->picture_data);
  g_autoptr (MlPicture) picture = NULL;
  const char *format = bytes != NULL ? ml_decoding_identify (bytes) : NULL;

  if (bytes == NULL
      || (format != NULL
          && g_strv_contains ((const char *[]){ "PNG", "JPEG", "GIF", NULL }, format)))
    return g_steal_pointer (&bytes);

  picture = ml_picture_new_for_sheet (sheet, error);
  return picture != NULL ? ml_picture_encode_png (picture) : NULL;
}

static gboolean
add_picture (MlOutput *output, MlMap *map, MlSheetSize size, GFile *map_file, GError **error)
{
  const MlSheet *sheet = ml_map_get_sheet (map, ml_conquer_get_sheet (map, size));
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GFile) file = NULL;

  if (sheet->picture_uri == NULL && sheet->picture_data == NULL)
    return TRUE;

  bytes = load_picture (sheet, error);
  if (bytes == NULL)
    return FALSE;
  file = ml_conquer_name_picture (map_file, size, ml_picture_guess_extension (bytes));
  ml_output_add (output, file, bytes);
  return TRUE;
}

static gboolean
add_visions (MlOutput *output, MlMap *map, const char *title, GFile *folder, GError **error)
{
  g_autoptr (GArray) looks = ml_map_make_sample_drop (map, ml_map_choose_sample_players (map));
  MlExport export = { ml_conquer_get_sheet (map, ML_SHEET_LARGE), .looks = looks };

  for (export.vision = ML_VISION_PROTANOPIA; export.vision < ML_N_VISIONS; export.vision++)
    {
      g_autofree char *ending = g_strdup_printf ("-%s.png", ml_vision_get_name (export.vision));
      g_autoptr (GFile) file = name_file (folder, title, ending);

      if (!ml_export_add_picture (output, map, &export, file, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
ml_forum_add_files (MlOutput *output,
                    MlMap *map,
                    const char *title,
                    const char *post,
                    GFile *folder,
                    GError **error)
{
  g_autofree char *stem = name_for_site (title);
  g_autoptr (GFile) map_file = name_file (folder, title, ".xml");
  g_autoptr (GFile) post_file = name_file (folder, title, "-post.txt");
  g_autoptr (MlXmlWriter) writer = ml_conquer_write (map, NULL);
  g_autoptr (GBytes) xml = ml_xml_writer_to_bytes (writer);
  g_autoptr (GBytes) text = g_bytes_new (post, strlen (post));

  ml_output_add_folder (output, folder);
  ml_output_add (output, map_file, xml);
  ml_output_add (output, post_file, text);
  return add_picture (output, map, ML_SHEET_SMALL, map_file, error)
         && add_picture (output, map, ML_SHEET_LARGE, map_file, error)
         && ml_export_add_test_pictures (output, map, stem, FALSE, folder, error)
         && add_visions (output, map, title, folder, error);
}

static GFile *
name_folder (GFile *parent, const char *title, guint number)
{
  g_autofree char *ending = g_strdup_printf ("-forum-%u", number);

  return name_file (parent, title, ending);
}

/* The highest number of a folder below @limit, or 0. */
static guint
find_number_below (GFile *parent, const char *title, guint limit)
{
  g_autofree char *stem = name_for_site (title);
  g_autofree char *prefix = g_strconcat (stem, "-forum-", NULL);
  g_auto (GStrv) names = ml_file_list_names (parent);
  guint64 highest = 0, number;

  for (char **name = names; *name != NULL; name++)
    if (g_ascii_strncasecmp (*name, prefix, strlen (prefix)) == 0
        && g_ascii_string_to_unsigned (*name + strlen (prefix), 10, 0, limit - 1, &number, NULL))
      highest = MAX (highest, number);
  return highest;
}

GFile *
ml_forum_name_next_folder (GFile *parent, const char *title)
{
  return name_folder (parent, title, find_number_below (parent, title, G_MAXUINT) + 1);
}

MlComparison *
ml_forum_compare (GFile *file, MlMap *map, GError **error)
{
  g_autoptr (MlDocument) older = ml_document_load (file, NULL, error);
  MlComparison *changes =
      older != NULL ? ml_comparison_new (ml_document_get_map (older), map, error) : NULL;

  if (changes == NULL)
    ml_error_set_gfile (error, file);
  return changes;
}

GFile *
ml_forum_find_last_version (GFile *parent, const char *title, MlMap *map)
{
  guint number = find_number_below (parent, title, G_MAXUINT);

  for (guint i = 0; i < MAX_VERSIONS_READ && number > 0; i++)
    {
      g_autoptr (GFile) folder = name_folder (parent, title, number);
      g_autoptr (GFile) file = name_file (folder, title, ".xml");
      g_autoptr (MlComparison) changes = ml_forum_compare (file, map, NULL);

      if (changes != NULL && changes->differences->len > 0)
        return g_steal_pointer (&file);
      number = find_number_below (parent, title, number);
    }
  return NULL;
}
