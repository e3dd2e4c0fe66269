#include "config.h"

#include "formats/jdip/ml-jdip-new.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "formats/jdip/ml-jdip-format.h"
#include "formats/jdip/ml-jdip-templates.h"
#include "formats/jdip/ml-variants.h"
#include "imaging/ml-picture.h"
#include "model/jdip/ml-variant-edits.h"
#include "model/ml-board-edits.h"
#include "model/ml-history.h"
#include "model/ml-markers.h"

#define TEMPLATES "/org/marchland/Marchland/jdip/"
#define THUMBNAIL_SIDE 115
#define UNITS_ACROSS 36

/* jDip reads file names as URIs, so they keep to ASCII letters and digits. */
static char *
make_stem (const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  GString *stem = g_string_new (NULL);

  for (const char *at = ascii; *at != '\0'; at++)
    if (g_ascii_isalnum (*at))
      g_string_append_c (stem,
                         at == ascii || !g_ascii_isalnum (at[-1]) ? g_ascii_toupper (*at) : *at);
  if (g_str_has_suffix (stem->str, "Variant"))
    g_string_truncate (stem, stem->len - strlen ("Variant"));
  return g_string_free (stem->len > 0 ? stem : g_string_append (stem, "New"), FALSE);
}

static void
add_template (MlPackage *package, const char *template, const char *name, GHashTable *values)
{
  g_autofree char *path = g_strconcat (TEMPLATES, template, NULL);
  g_autoptr (GBytes) model = g_resource_lookup_data (ml_jdip_templates_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_auto (GStrv) pieces = g_strsplit (g_bytes_get_data (model, NULL), "@", -1);
  GString *text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  /* Every other piece is the name of a value. */
  for (guint i = 0; pieces[i] != NULL; i++)
    g_string_append (text, i % 2 == 0 ? pieces[i] : g_hash_table_lookup (values, pieces[i]));
  bytes = g_string_free_to_bytes (text);
  ml_package_put (package, name, bytes);
}

static void
set_number (GHashTable *values, const char *key, double number)
{
  g_hash_table_insert (values, (gpointer) key, ml_number_to_string (&ML_NUMBER (round (number))));
}

static void
set_sizes (GHashTable *values, MlSize size)
{
  double unit = MAX (12, MAX (size.width, size.height) / UNITS_ACROSS);

  set_number (values, "WIDTH", size.width);
  set_number (values, "HEIGHT", size.height);
  set_number (values, "UNIT", unit);
  set_number (values, "CENTRE", unit / 2);
  set_number (values, "BUILD", unit * 1.4);
  set_number (values, "GAP", unit / 5);
  set_number (values, "LINE", unit / 8);
  set_number (values, "SHADOW", unit / 8 + 2);
  g_hash_table_insert (
      values, (gpointer) "LINES",
      g_strdup_printf ("%.0f,%.0f,%.0f,%.0f", unit / 8, unit / 5, unit / 4, unit / 3));
  g_hash_table_insert (values, (gpointer) "SHADOWS",
                       g_strdup_printf ("%.0f,%.0f,%.0f,%.0f", unit / 8 + 2, unit / 5 + 2,
                                        unit / 4 + 2, unit / 3 + 2));
}

static GBytes *
make_thumbnail (MlPicture *picture)
{
  MlSize size = ml_picture_get_size (picture);
  double scale = THUMBNAIL_SIDE / MAX (size.width, size.height);
  g_autoptr (MlPicture) small =
      ml_picture_scale (picture, (MlSize){ MAX (1, round (size.width * scale)),
                                           MAX (1, round (size.height * scale)) });

  return ml_picture_encode_png (small);
}

/* jDip shows PNG, JPEG and SVG within a map. Anything else is made a PNG. */
static char *
add_artwork (MlPackage *package, const char *stem, MlPicture *picture, GBytes *original)
{
  const char *extension = ml_picture_guess_extension (original);
  gboolean is_usable = g_str_equal (extension, "jpg") || g_str_equal (extension, "svg")
                       || memcmp (g_bytes_get_data (original, NULL), "\x89PNG", 4) == 0;
  g_autoptr (GBytes) bytes = is_usable ? g_bytes_ref (original) : ml_picture_encode_png (picture);
  char *name = g_strdup_printf ("%s_artwork.%s", stem, is_usable ? extension : "png");

  ml_package_put (package, name, bytes);
  return name;
}

static MlPackage *
make_package (const char *name, const char *stem, MlPicture *picture, GBytes *original)
{
  MlPackage *package = ml_package_new ();
  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GBytes) thumbnail = make_thumbnail (picture);
  g_autofree char *thumbnail_name = g_strconcat (stem, "_thumb.png", NULL);
  g_autofree char *adjacency_name = g_strconcat (stem, "_adjacency.xml", NULL);
  g_autofree char *drawing_name = g_strconcat (stem, ".svg", NULL);

  g_hash_table_insert (values, (gpointer) "NAME", g_markup_escape_text (name, -1));
  g_hash_table_insert (values, (gpointer) "STEM", g_strdup (stem));
  g_hash_table_insert (values, (gpointer) "ARTWORK",
                       add_artwork (package, stem, picture, original));
  set_sizes (values, ml_picture_get_size (picture));

  add_template (package, "variants.xml", ML_JDIP_INDEX, values);
  add_template (package, "adjacency.xml", adjacency_name, values);
  add_template (package, "map.svg", drawing_name, values);
  ml_package_put (package, thumbnail_name, thumbnail);
  return package;
}

static MlId
add_province (MlEdit *edit, const char *name, double across)
{
  const MlSheet *sheet = ml_map_nth (ml_edit_get_map (edit), ML_KIND_SHEET, 0);
  MlPlace *place = ml_edit_add (edit, &ml_province_class, name);

  place->board = sheet->board;
  ml_edit_set_centre (
      edit, place->item.id, sheet->item.id, ML_POINT_UNIT,
      (MlPoint){ round (sheet->plain_size.width * across), round (sheet->plain_size.height / 2) });
  return place->item.id;
}

static void
add_power (MlEdit *edit, const char *name, MlId home, MlColour colour)
{
  MlId variant = ml_map_get_default_variant (ml_edit_get_map (edit))->item.id;
  MlId power = ml_edit_add_power (edit, variant, name);

  ml_edit_set_power_colour (edit, power, colour);
  ml_edit_set_supply_centre (edit, variant, home, power, power);
  ml_edit_set_unit (edit, variant, home, power, ML_UNIT_ARMY, ML_LAYER_NONE);
}

static void
add_first_powers (MlMap *map)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  MlId west = add_province (edit, _ ("Westland"), 0.4);
  MlId east = add_province (edit, _ ("Eastland"), 0.6);

  ml_edit_set_link_both_ways (edit, west, east, ML_LINK_ARMY, TRUE);
  add_power (edit, _ ("Red"), west, ML_COLOUR_RGB (0xE01B24));
  add_power (edit, _ ("Blue"), east, ML_COLOUR_RGB (0x3584E4));
}

static MlMap *
read_package (MlPackage *package, GError **error)
{
  g_autoptr (MlMap) map = ml_map_new (&ml_jdip_game);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  g_autoptr (MlJdipReader) reader = ml_jdip_reader_new (edit, package, NULL, NULL);

  return ml_variants_read (reader, error) ? g_steal_pointer (&map) : NULL;
}

MlDocument *
ml_jdip_document_new (GFile *picture, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = ml_file_load (picture, ML_MAX_FILE_MEGABYTES - 1, error);
  g_autoptr (MlPicture) decoded = bytes != NULL ? ml_picture_new_from_bytes (bytes, error) : NULL;
  g_autofree char *stem = make_stem (name);
  g_autofree char *lower = g_ascii_strdown (stem, -1);
  g_autofree char *title = g_strconcat (stem, "Variant", NULL);
  g_autoptr (MlPackage) package =
      decoded != NULL ? make_package (*name != '\0' ? name : stem, lower, decoded, bytes) : NULL;
  g_autoptr (MlMap) map = package != NULL ? read_package (package, error) : NULL;

  if (map == NULL)
    {
      ml_error_set_gfile (error, picture);
      return NULL;
    }

  add_first_powers (map);
  ml_history_clear (ml_history_for_map (map));
  ml_history_mark_unsaved (ml_history_for_map (map));
  return ml_document_new (map, &ml_jdip_format, title);
}
