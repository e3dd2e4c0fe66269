#include "config.h"

#include "games/jdip/ml-jdip-game.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"
#include "games/conquer/files/ml-fit-pictures.h"
#include "games/jdip/model/ml-jdip.h"
#include "model/ml-board-edits.h"
#include "model/ml-markers.h"

typedef struct
{
  MlMap *plugin;
  const MlVariant *variant;
  const MlSheet *sheet;
  MlEdit *edit;
  MlId *territories; /* by the id of a province */
  MlNotices *losses;
} Conversion;

static void
lose (Conversion *conversion, const char *message)
{
  ml_notices_add (conversion->losses, ML_LEVEL_WARNING, NULL, 0, "%s", message);
}

static MlSize
convert_picture (Conversion *conversion)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MlPicture) picture = ml_picture_new_for_sheet (conversion->sheet, &error);
  MlSize size = picture != NULL ? ml_picture_get_size (picture) : conversion->sheet->plain_size;

  if (error != NULL)
    ml_notices_add (conversion->losses, ML_LEVEL_WARNING, NULL, 0,
                    _ ("The picture is left out. %s"), error->message);
  ml_edit_fit_pictures (conversion->edit, picture, size, conversion->losses);
  return size;
}

static const char *
get_name (const MlProvince *province)
{
  return *province->place.item.name != '\0' ? province->place.item.name : province->short_name;
}

static void
convert_province (Conversion *conversion, const MlProvince *province, MlSize size)
{
  g_autofree char *name = ml_map_make_unique_name (ml_edit_get_map (conversion->edit),
                                                   ML_KIND_PLACE, get_name (province));
  const MlItem *territory = ml_edit_add (conversion->edit, &ml_territory_class, name);
  MlPoint centre = { size.width / 2, size.height / 2 };

  conversion->territories[province->place.item.id] = territory->id;
  if (!ml_map_get_centre (conversion->plugin, &province->place, conversion->sheet->item.id,
                          ML_POINT_UNIT, &centre))
    ml_notices_add (
        conversion->losses, ML_LEVEL_WARNING, NULL, 0,
        _ ("“%s” has no unit marker, so its army number is in the middle of the picture."), name);
  ml_edit_fit_centre (conversion->edit, territory->id, size, centre);
}

/* The set of the board's provinces that have a link to or from another. */
static GHashTable *
find_linked_provinces (Conversion *conversion)
{
  GHashTable *linked = g_hash_table_new (NULL, NULL);

  ML_FOR_EACH_ITEM (MlPlace, place, conversion->plugin, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      {
        const MlProvince *from = ml_map_get_province_of (conversion->plugin, place->item.id);
        const MlProvince *to = ml_map_get_province_of (conversion->plugin, link->target.id);

        if (from != NULL && to != NULL && from != to && place->board == conversion->variant->board)
          {
            g_hash_table_add (linked, (gpointer) from);
            g_hash_table_add (linked, (gpointer) to);
          }
      }
  return linked;
}

/* A province without links, like Switzerland, is scenery, and as a territory it could never be
 * conquered. A board with no links at all is only unfinished. */
static void
convert_provinces (Conversion *conversion, MlSize size)
{
  g_autoptr (GHashTable) linked = find_linked_provinces (conversion);

  ML_FOR_EACH_PROVINCE (province, conversion->plugin, conversion->variant->board)
    if (g_hash_table_contains (linked, province) || g_hash_table_size (linked) == 0)
      convert_province (conversion, province, size);
    else
      ml_notices_add (conversion->losses, ML_LEVEL_WARNING, NULL, 0,
                      _ ("“%s” is linked to no other province, so it is left out."),
                      get_name (province));
}

static MlId
get_territory (Conversion *conversion, MlId place)
{
  const MlProvince *province = ml_map_get_province_of (conversion->plugin, place);

  return province != NULL ? conversion->territories[province->place.item.id] : 0;
}

static void
convert_links (Conversion *conversion)
{
  ML_FOR_EACH_ITEM (MlPlace, place, conversion->plugin, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      {
        MlId from = get_territory (conversion, place->item.id);
        MlId to = get_territory (conversion, link->target.id);

        if (from != 0 && to == 0)
          ml_notices_add (conversion->losses, ML_LEVEL_WARNING, NULL, 0,
                          _ ("The link from “%s” to “%s”, which is no province, is left out."),
                          place->item.name, link->target.unresolved);
        else if (from != to)
          ml_edit_set_link (conversion->edit, from, to, ML_LINK_BORDER, TRUE);
      }
}

/* Its home centres make a continent that pays one troop for each, and its units a position. */
static void
convert_power (Conversion *conversion, const MlPower *power)
{
  MlMap *map = ml_edit_get_map (conversion->edit);
  MlContinent *continent = NULL;
  const MlItem *position = NULL;

  ML_FOR_EACH_PROVINCE (province, conversion->plugin, conversion->variant->board)
    {
      const MlSetupEntry *centre =
          ml_variant_find_entry (conversion->variant, ML_SETUP_CENTRES, province->place.item.id);
      const MlSetupEntry *unit =
          ml_variant_find_entry (conversion->variant, ML_SETUP_UNITS, province->place.item.id);
      MlId territory = get_territory (conversion, province->place.item.id);

      if (territory == 0)
        continue;
      if (centre != NULL && centre->home.id == power->item.id)
        {
          g_autofree char *name = ml_map_make_unique_name (map, ML_KIND_GROUP, power->item.name);

          continent = continent != NULL ? continent
                                        : ml_edit_add (conversion->edit, &ml_continent_class, name);
          ml_edit_set_member (conversion->edit, continent->group.item.id, territory, TRUE);
          ml_number_set (&continent->bonus, continent->group.members->len);
        }
      if (unit != NULL && unit->power.id == power->item.id)
        {
          position = position != NULL ? position
                                      : ml_edit_add (conversion->edit, &ml_position_class, NULL);
          ml_edit_set_member (conversion->edit, position->id, territory, TRUE);
        }
    }
}

static void
list_losses (Conversion *conversion)
{
  gboolean has_fleets = FALSE, has_coasts = FALSE, has_borders = FALSE;

  ML_FOR_EACH_PROVINCE (province, conversion->plugin, conversion->variant->board)
    {
      has_fleets |= ml_province_get_kind (conversion->plugin, province) != ML_PROVINCE_INLAND;
      has_coasts |= ml_province_get_kind (conversion->plugin, province) == ML_PROVINCE_MULTI_COAST;
      has_borders |= province->borders->len > 0;
    }

  if (ml_map_count (conversion->plugin, ML_KIND_VARIANT) > 1
      || ml_map_count (conversion->plugin, ML_KIND_SHEET) > 1)
    ml_notices_add (conversion->losses, ML_LEVEL_WARNING, NULL, 0,
                    _ ("Only the variant “%s” is converted, on the picture “%s”."),
                    conversion->variant->item.name, conversion->sheet->label);
  if (has_fleets)
    lose (
        conversion,
        _ ("Conquer Club has no fleets or convoys: seas become territories, and army and fleet links alike become borders."));
  if (has_coasts)
    lose (conversion, _ ("Named coasts are merged into their provinces."));
  if (has_borders)
    lose (conversion, _ ("Border definitions are left out, so those borders are always open."));
  lose (
      conversion,
      _ ("Each power’s home centres become a continent, and its units a starting position. Other supply centres, owners and the kinds of unit are left out."));
  lose (
      conversion,
      _ ("Short names, aliases, colours, the starting time, victory conditions, rule options and the description are left out."));
}

static MlMap *
convert_variant (MlMap *plugin, const MlVariant *variant, MlNotices *losses)
{
  g_autoptr (GArray) sheets = ml_variant_list_sheets (plugin, variant);
  g_autofree MlId *territories = g_new0 (MlId, ml_map_get_id_limit (plugin));
  MlMap *map = ml_conquer_map_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  Conversion conversion = {
    plugin, variant,     ml_map_get_sheet (plugin, g_array_index (sheets, MlId, 0)),
    edit,   territories, losses
  };

  list_losses (&conversion);
  convert_provinces (&conversion, convert_picture (&conversion));
  convert_links (&conversion);
  ML_FOR_EACH_POWER (power, plugin, variant)
    convert_power (&conversion, power);
  ml_edit_commit (edit);
  return map;
}

MlMap *
ml_jdip_to_conquer (MlMap *plugin, MlNotices *losses, GError **error)
{
  const MlVariant *variant = ml_map_get_default_variant (plugin);
  const char *fault = ml_map_get_board_fault (plugin, variant->board);

  if (fault == NULL)
    return convert_variant (plugin, variant, losses);
  ml_set_error (error, ML_ERROR_INVALID, 0, _ ("The provinces of “%s” cannot be read. %s"),
                variant->item.name, fault);
  return NULL;
}
