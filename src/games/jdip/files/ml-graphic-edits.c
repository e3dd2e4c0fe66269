#include "config.h"

#include "games/jdip/files/ml-graphic-edits.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "games/jdip/files/ml-embedded-pictures.h"
#include "games/jdip/files/ml-new-members.h"
#include "games/jdip/files/ml-plugin-xml.h"
#include "games/jdip/model/ml-guessed-markers.h"
#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-shape-edits.h"
#include "games/jdip/model/ml-variant-edits.h"
#include "model/ml-markers.h"

static void
reread (MlEdit *edit)
{
  g_autoptr (MlPackage) package = ml_plugin_write (ml_edit_get_map (edit));

  if (!ml_plugin_reread (edit, package, NULL))
    ml_edit_roll_back (edit);
}

static void
add_use (MlEdit *edit, MlId variant, MlId graphic)
{
  MlGraphicUse use = { .graphic.ref = ML_REF (graphic, ML_KIND_GRAPHIC) };

  g_array_append_val (((MlVariant *) ml_edit_modify (edit, variant))->graphics, use);
}

void
ml_edit_set_graphic_used (MlEdit *edit, MlId variant, MlId graphic, gboolean is_used)
{
  GArray *uses = ((MlVariant *) ml_edit_modify (edit, variant))->graphics;

  for (guint i = uses->len; i-- > 0;)
    if (g_array_index (uses, MlGraphicUse, i).graphic.ref.id == graphic)
      g_array_remove_index (uses, i);
  if (is_used)
    add_use (edit, variant, graphic);
  reread (edit);
}

void
ml_edit_set_graphic_title (MlEdit *edit, MlId graphic, const char *title)
{
  ml_jdip_set_string (&((MlGraphic *) ml_edit_modify (edit, graphic))->title, title);
  reread (edit);
}

static MlPackage *
get_package (MlMap *map)
{
  return ML_PACKAGE (ml_map_get_plugin (map)->package);
}

GBytes *
ml_graphic_get_thumbnail (MlMap *map, const MlGraphic *graphic)
{
  g_autofree char *name = ml_package_resolve (get_package (map), NULL, graphic->thumbnail_uri);

  return ml_package_get (get_package (map), name);
}

/* The old file is replaced only if it is this graphic's alone, and named as one made here. */
static char *
store_thumbnail (MlMap *map, MlPackage *package, const MlGraphic *graphic, GBytes *png)
{
  g_autofree char *stem = ml_new_members_make_stem (graphic->item.name);
  g_autofree char *lower = g_ascii_strdown (stem, -1);
  g_autofree char *usual = g_strconcat (lower, ML_THUMBNAIL_ENDING, NULL);
  g_autofree char *name = ml_package_resolve (package, NULL, graphic->thumbnail_uri);
  gboolean is_own = name != NULL && g_str_has_suffix (name, ML_THUMBNAIL_ENDING);

  ML_FOR_EACH_ITEM (MlGraphic, other, map, ML_KIND_GRAPHIC)
    is_own &= other == graphic || g_strcmp0 (other->thumbnail_uri, graphic->thumbnail_uri) != 0;
  if (!is_own)
    return ml_package_add_png (package, usual, png);
  ml_package_put (package, name, png);
  return g_steal_pointer (&name);
}

void
ml_edit_set_graphic_thumbnail (MlEdit *edit, MlId graphic, MlPicture *picture)
{
  MlMap *map = ml_edit_get_map (edit);
  MlGraphic *changed = ml_edit_modify (edit, graphic);
  MlPlugin *plugin = ml_edit_modify (edit, ml_map_get_plugin (map)->file.source.item.id);
  g_autoptr (MlPackage) package = ml_package_copy (get_package (map));
  g_autoptr (GBytes) png = ml_new_members_make_thumbnail (picture);
  g_autofree char *name = store_thumbnail (map, package, changed, png);

  g_set_object (&plugin->package, G_OBJECT (package));
  g_free (changed->thumbnail_uri);
  changed->thumbnail_uri = ml_package_make_uri (NULL, name);
  changed->has_thumbnail = TRUE;
}

gboolean
ml_edit_draw_graphic_thumbnail (MlEdit *edit, MlId graphic)
{
  MlMap *map = ml_edit_get_map (edit);
  MlId drawing = ml_map_get_graphic (map, graphic)->drawing;
  g_autoptr (MlPicture) picture = NULL;

  ML_FOR_EACH_ITEM (MlPluginSheet, sheet, map, ML_KIND_SHEET)
    if (picture == NULL && drawing != 0 && sheet->drawing == drawing)
      picture = ml_picture_new_for_sheet (&sheet->sheet, NULL);
  if (picture != NULL)
    ml_edit_set_graphic_thumbnail (edit, graphic, picture);
  return picture != NULL;
}

static void
make_plain (MlPackage *package, char **uri)
{
  g_autofree char *name = ml_package_resolve (package, NULL, *uri);

  if (name == NULL || !ml_jdip_is_file_uri (*uri))
    return;
  g_free (*uri);
  *uri = ml_package_make_uri (NULL, name);
}

void
ml_edit_make_uris_plain (MlEdit *edit, MlId id)
{
  MlPackage *package = get_package (ml_edit_get_map (edit));
  gpointer item = ml_edit_modify (edit, id);

  if (ml_item_is_a (item, &ml_variant_class))
    make_plain (package, &((MlVariant *) item)->adjacency_uri);
  else
    {
      make_plain (package, &((MlGraphic *) item)->uri);
      make_plain (package, &((MlGraphic *) item)->thumbnail_uri);
    }
}

static gboolean
convert_drawings (MlMap *map, MlPackage *package, GError **error)
{
  ML_FOR_EACH_ITEM (MlItem, source, map, ML_KIND_SOURCE)
    if (ml_item_is_a (source, &ml_drawing_class)
        && !ml_embedded_convert (package, source->name, error))
      return FALSE;

  if (ml_package_check_size (package, NULL))
    return TRUE;
  ml_set_error (
      error, ML_ERROR_TOO_LARGE, 0,
      _ ("As PNG, the pictures would make the plugin larger than %u MB. Make them smaller."),
      ML_MAX_FILE_MEGABYTES);
  return FALSE;
}

gboolean
ml_edit_convert_pictures (MlEdit *edit, GError **error)
{
  g_autoptr (MlPackage) package = ml_plugin_write (ml_edit_get_map (edit));

  if (convert_drawings (ml_edit_get_map (edit), package, error)
      && ml_plugin_reread (edit, package, error))
    return TRUE;
  reread (edit);
  return FALSE;
}

/* The stem is the graphic's id too, which must start with a letter. */
static char *
choose_stem (MlMap *map, const char *title)
{
  g_autofree char *plain = ml_new_members_make_stem (title);
  g_autofree char *lower = g_ascii_strdown (plain, -1);
  g_autofree char *base = g_strconcat (g_ascii_isdigit (*lower) ? "map" : "", lower, NULL);
  char *stem = g_strdup (base);

  for (guint number = 2; ml_package_has_prefix (get_package (map), stem)
                         || ml_map_find (map, ML_MASK (ML_KIND_GRAPHIC), stem) != 0;
       number++)
    {
      g_free (stem);
      stem = g_strdup_printf ("%s%u", base, number);
    }
  return stem;
}

/* Rereading keeps the ids of provinces, but makes their coasts anew. */
static const MlPlace *
find_again (MlMap *map, const MlPlace *old)
{
  const MlCoast *coast = ml_item_is_a (old, &ml_coast_class) ? (const MlCoast *) old : NULL;
  const MlProvince *province =
      ml_map_get_province (map, coast != NULL ? coast->province.id : old->item.id);

  if (province == NULL || coast == NULL)
    return (const MlPlace *) province;
  return (const MlPlace *) ml_province_get_coast (map, province, coast->side);
}

/* Scales each marker that @to lacks from its position on @from in @before. */
static void
carry_markers (MlEdit *edit, MlMap *before, const MlSheet *from, const MlSheet *to)
{
  MlMap *map = ml_edit_get_map (edit);
  MlPoint at;

  ML_FOR_EACH_ITEM (MlPlace, old, before, ML_KIND_PLACE)
    {
      const MlPlace *place = find_again (map, old);

      if (place == NULL || ml_place_find_marker (place, to->item.id, ML_POINT_UNIT) != NULL)
        continue;
      for (guint role = 0; role < ML_N_POINTS; role++)
        if (ml_map_get_centre (before, old, from->item.id, role, &at))
          ml_edit_set_centre (
              edit, place->item.id, to->item.id, role,
              (MlPoint){ round (at.x * to->plain_size.width / from->plain_size.width),
                         round (at.y * to->plain_size.height / from->plain_size.height) });
      if (ml_item_is_a (place, &ml_province_class) && place->board == to->board)
        ml_edit_set_guessed (edit, to->item.id, old->item.id, TRUE);
    }
}

static MlId
fill_new_sheet (MlEdit *edit, MlMap *before, MlId old_variant, const char *stem)
{
  MlMap *map = ml_edit_get_map (edit);
  /* Variants with the same name get new ids on rereading, but keep their order. */
  const MlVariant *variant =
      ml_map_nth (map, ML_KIND_VARIANT, ml_map_index_of (before, old_variant));
  g_autoptr (GArray) old_sheets =
      ml_variant_list_sheets (before, ml_map_get_variant (before, old_variant));
  MlId graphic = ml_map_find (map, ML_MASK (ML_KIND_GRAPHIC), stem);
  MlId id = ml_map_find_graphic_sheet (map, variant->board, ml_map_get_graphic (map, graphic));

  carry_markers (edit, before, ml_map_get_sheet (before, g_array_index (old_sheets, MlId, 0)),
                 ml_map_get_sheet (map, id));
  ML_FOR_EACH_PROVINCE (province, map, variant->board)
    ml_edit_add_click_shape (edit, id, province->place.item.id);
  ML_FOR_EACH_POWER (power, map, variant)
    ml_edit_add_missing_colours (edit, power->item.id, NULL);
  return id;
}

static MlId
add_graphic (MlEdit *edit,
             MlId variant,
             const char *title,
             MlPicture *picture,
             GBytes *original,
             GError **error)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autoptr (MlMap) before = ml_map_snapshot (map);
  g_autofree char *stem = choose_stem (map, title);
  MlGraphic *graphic = ml_edit_add (edit, &ml_graphic_class, stem);
  g_autoptr (MlPackage) package = NULL;

  graphic->title = g_strdup (*title != '\0' ? title : stem);
  graphic->description = g_strdup (graphic->title);
  graphic->uri = g_strconcat (stem, ".svg", NULL);
  graphic->thumbnail_uri = g_strconcat (stem, ML_THUMBNAIL_ENDING, NULL);
  add_use (edit, variant, graphic->item.id);

  package = ml_plugin_write (map);
  ml_new_members_add_graphic (package, stem, graphic->title, picture, original);
  if (ml_package_check_size (package, error) && ml_plugin_reread (edit, package, error))
    return fill_new_sheet (edit, before, variant, stem);
  ml_edit_roll_back (edit);
  return 0;
}

MlId
ml_edit_add_graphic (MlEdit *edit, MlId variant, GFile *picture, GError **error)
{
  g_autoptr (GBytes) bytes = ml_file_load (picture, ML_MAX_FILE_MEGABYTES, error);
  g_autoptr (MlPicture) decoded = bytes != NULL ? ml_picture_new_from_bytes (bytes, error) : NULL;
  g_autofree char *title = ml_new_members_make_title (picture);
  MlId sheet = decoded != NULL ? add_graphic (edit, variant, title, decoded, bytes, error) : 0;

  if (sheet == 0)
    ml_error_set_gfile (error, picture);
  return sheet;
}
