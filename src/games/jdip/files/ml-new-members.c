#include "config.h"

#include "games/jdip/files/ml-new-members.h"

#include <math.h>
#include <string.h>

#include "base/ml-files.h"
#include "base/ml-text.h"
#include "games/jdip/files/ml-embedded-pictures.h"
#include "games/jdip/files/ml-jdip-reader.h"
#include "games/jdip/files/ml-jdip-templates.h"

#define TEMPLATES "/org/marchland/Marchland/jdip/"
#define THUMBNAIL_SIDE 75
#define UNITS_ACROSS 36

char *
ml_new_members_make_title (GFile *picture)
{
  g_autofree char *stem = ml_file_dup_stem (picture);
  g_autofree char *shown = g_filename_display_name (stem);

  /* The size of a Conquer Club picture, as in Isle.L.png. */
  if (g_regex_match_simple (".\\.[LS]$", shown, G_REGEX_CASELESS, 0))
    *strrchr (shown, '.') = '\0';
  return ml_text_clean_name (shown);
}

char *
ml_new_members_make_stem (const char *name)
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

/* The whole picture, in the middle of a clear square. */
GBytes *
ml_new_members_make_thumbnail (MlPicture *picture)
{
  MlSize size = ml_picture_get_size (picture);
  double scale = THUMBNAIL_SIDE / MAX (size.width, size.height);
  MlSize fitted = { MAX (1, round (size.width * scale)), MAX (1, round (size.height * scale)) };
  g_autoptr (MlPicture) shrunk = ml_picture_scale (picture, fitted);
  g_autoptr (cairo_surface_t) square =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
  g_autoptr (cairo_t) cr = cairo_create (square);
  g_autoptr (MlPicture) thumbnail = NULL;

  cairo_translate (cr, floor ((THUMBNAIL_SIDE - fitted.width) / 2),
                   floor ((THUMBNAIL_SIDE - fitted.height) / 2));
  ml_picture_draw (shrunk, cr);
  thumbnail = ml_picture_new_for_surface (square);
  return ml_picture_encode_png (thumbnail);
}

/* Pixels become an 8-bit PNG, whatever they were: see ml-embedded-pictures.h. */
static char *
add_artwork (MlPackage *package, const char *stem, MlPicture *picture, GBytes *original)
{
  gboolean is_svg = g_str_equal (ml_picture_guess_extension (original), "svg");
  g_autoptr (GBytes) bytes =
      is_svg || (ml_embedded_suits (original) && !ml_picture_is_turned (picture))
          ? g_bytes_ref (original)
          : ml_picture_encode_png (picture);
  char *name = g_strdup_printf ("%s_artwork.%s", stem, is_svg ? "svg" : "png");

  ml_package_put (package, name, bytes);
  return name;
}

static GHashTable *
make_values (const char *stem, const char *name)
{
  GHashTable *values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  g_hash_table_insert (values, (gpointer) "NAME", g_markup_escape_text (name, -1));
  g_hash_table_insert (values, (gpointer) "STEM", g_strdup (stem));
  return values;
}

void
ml_new_members_add_index (MlPackage *package, const char *stem, const char *name)
{
  g_autoptr (GHashTable) values = make_values (stem, name);
  g_autofree char *adjacency_name = g_strconcat (stem, "_adjacency.xml", NULL);

  add_template (package, "variants.xml", ML_JDIP_INDEX, values);
  add_template (package, "adjacency.xml", adjacency_name, values);
}

static gboolean
is_made_for_jdip (GBytes *picture)
{
  g_autoptr (MlXmlDocument) document = g_str_equal (ml_picture_guess_extension (picture), "svg")
                                           ? ml_xml_document_new_from_bytes (picture, NULL, NULL)
                                           : NULL;

  return document != NULL
         && ml_jdip_first_child (ml_xml_document_get_root (document), "PROVINCE_DATA") != NULL;
}

void
ml_new_members_add_graphic (MlPackage *package,
                            const char *stem,
                            const char *name,
                            MlPicture *picture,
                            GBytes *original)
{
  g_autoptr (GHashTable) values = make_values (stem, name);
  g_autoptr (GBytes) thumbnail = ml_new_members_make_thumbnail (picture);
  g_autofree char *thumbnail_name = g_strconcat (stem, ML_THUMBNAIL_ENDING, NULL);
  g_autofree char *drawing_name = g_strconcat (stem, ".svg", NULL);

  if (is_made_for_jdip (original))
    ml_package_put (package, drawing_name, original);
  else
    {
      g_hash_table_insert (values, (gpointer) "ARTWORK",
                           add_artwork (package, stem, picture, original));
      set_sizes (values, ml_picture_get_size (picture));
      add_template (package, "map.svg", drawing_name, values);
    }
  ml_embedded_convert (package, drawing_name, NULL);
  ml_package_put (package, thumbnail_name, thumbnail);
}
