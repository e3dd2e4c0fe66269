#include "config.h"

#include "games/jdip/files/ml-jdip-format.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "games/jdip/files/ml-new-members.h"
#include "games/jdip/files/ml-plugin-xml.h"
#include "games/jdip/model/ml-variant-edits.h"
#include "model/ml-board-edits.h"
#include "model/ml-history.h"
#include "model/ml-markers.h"

static MlPackage *
make_package (const char *name, const char *stem, MlPicture *picture, GBytes *original)
{
  MlPackage *package = ml_package_new ();

  ml_new_members_add_index (package, stem, name);
  ml_new_members_add_graphic (package, stem, name, picture, original);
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
  ml_edit_commit (edit);
}

static MlMap *
read_package (MlPackage *package, GError **error)
{
  g_autoptr (MlMap) map = ml_map_new (&ml_jdip_game);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  g_autoptr (MlJdipReader) reader = ml_jdip_reader_new (edit, package, NULL, NULL);

  if (!ml_variants_read (reader, error))
    return NULL;
  ml_edit_commit (edit);
  return g_steal_pointer (&map);
}

MlDocument *
ml_jdip_document_new (GFile *picture, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = ml_file_load (picture, ML_MAX_FILE_MEGABYTES - 1, error);
  g_autoptr (MlPicture) decoded = bytes != NULL ? ml_picture_new_from_bytes (bytes, error) : NULL;
  g_autofree char *stem = ml_new_members_make_stem (name);
  g_autofree char *lower = g_ascii_strdown (stem, -1);
  g_autofree char *title = g_strconcat (stem, "Variant", NULL);
  g_autoptr (MlPackage) package =
      decoded != NULL ? make_package (*name != '\0' ? name : stem, lower, decoded, bytes) : NULL;
  g_autoptr (MlMap) map = package != NULL && ml_package_check_size (package, error)
                              ? read_package (package, error)
                              : NULL;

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
