#include "config.h"

#include "model/ml-describe.h"

#include <glib/gi18n.h>

#include "games/jdip/model/ml-jdip.h"
#include "games/conquer/model/ml-conquer.h"
#include "model/ml-markers.h"

#define MAX_LISTED_NAMES 12

char *
ml_map_dup_title (MlMap *map, const MlItem *item)
{
  if (item->klass == &ml_position_class)
    return g_strdup_printf (_ ("Position %u"), ml_map_index_of (map, item->id) + 1);
  return g_strdup (*item->name != '\0' ? item->name : _ ("(no name)"));
}

gboolean
ml_map_is_placed (MlMap *map, const MlPlace *place)
{
  MlPoint centre;

  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    if (sheet->board == place->board && !ml_map_get_centre (map, place, sheet->item.id, 0, &centre))
      return FALSE;
  return TRUE;
}

static char *
summarise_territory (MlMap *map, const MlTerritory *territory)
{
  int neutral = ml_number_to_int (&territory->neutral, 0);

  if (!ml_map_is_placed (map, &territory->place))
    return g_strdup (_ ("not placed"));
  if (territory->neutral.is_valid)
    return g_strdup_printf (territory->killer ? _ ("killer %d") : _ ("neutral %d"), neutral);
  return territory->bonus.is_valid
             ? g_strdup_printf ("%+d", ml_number_to_int (&territory->bonus, 0))
             : NULL;
}

static char *
summarise_continent (const MlContinent *continent)
{
  double total = 0;

  if (continent->tiers->len == 0)
    return continent->bonus.is_valid
               ? g_strdup_printf ("%+d", ml_number_to_int (&continent->bonus, 0))
               : NULL;

  ML_FOR_EACH (const MlTier, tier, continent->tiers)
    total += tier->bonus.value;
  return g_strdup_printf (_ ("up to %+.0f"), total);
}

static void
append_names (GString *text, MlMap *map, GArray *ids)
{
  for (guint i = 0; i < MIN (ids->len, MAX_LISTED_NAMES); i++)
    g_string_append_printf (
        text, "%s%s", i > 0 ? ", " : "",
        ((const MlItem *) ml_map_get (map, g_array_index (ids, MlId, i)))->name);
  if (ids->len > MAX_LISTED_NAMES)
    g_string_append (text, "…");
}

static char *
summarise_power (MlMap *map, const MlPower *power)
{
  guint n_centres =
      ml_variant_count (map, ml_map_get (map, power->variant.id), power->item.id).centres;

  return g_strdup_printf (ngettext ("%u centre", "%u centres", n_centres), n_centres);
}

MlColour
ml_map_get_item_colour (MlMap *map, const MlItem *item)
{
  if (item->klass == &ml_power_class)
    return ml_power_get_colour (map, (const MlPower *) item, 0);
  return item->klass->kind == ML_KIND_GROUP ? ml_map_get_group_colour (map, (const MlGroup *) item)
                                            : 0;
}

char *
ml_map_dup_summary (MlMap *map, const MlItem *item)
{
  if (item->klass == &ml_province_class)
    return g_strdup (((const MlProvince *) item)->short_name);
  if (item->klass == &ml_power_class)
    return summarise_power (map, (const MlPower *) item);
  if (item->klass == &ml_variant_class)
    return g_strdup (((const MlVariant *) item)->version);
  if (item->klass == &ml_territory_class)
    return summarise_territory (map, (const MlTerritory *) item);
  if (item->klass == &ml_continent_class)
    return summarise_continent ((const MlContinent *) item);

  if (item->klass == &ml_position_class)
    {
      g_autoptr (GArray) places = ml_map_list_group_places (map, item->id);
      GString *names = g_string_new (NULL);

      append_names (names, map, places);
      return g_string_free (names, FALSE);
    }
  return NULL;
}

static void
append_section (GString *text, MlMap *map, const char *heading, GArray *ids)
{
  if (ids->len == 0)
    return;

  g_string_append_printf (text, "  ·  %s: ", heading);
  append_names (text, map, ids);
}

char *
ml_map_describe_links (MlMap *map, const MlPlace *place)
{
  const MlGame *game = ml_map_get_game (map);
  GString *text = g_string_new (place->item.name);

  for (guint type = 0; type < game->n_link_types; type++)
    {
      g_autoptr (GArray) outgoing = ml_array_new (MlId);
      g_autoptr (GArray) incoming = ml_map_list_linking_to (map, place->item.id, type);

      ML_FOR_EACH (const MlLink, link, place->links)
        if (link->target.id != 0 && ml_place_find_link (place, link->target.id, type) == link)
          g_array_append_val (outgoing, link->target.id);

      append_section (text, map, _ (game->link_types[type].outgoing_label), outgoing);
      append_section (text, map, _ (game->link_types[type].incoming_label), incoming);
    }
  return g_string_free (text, FALSE);
}
