#include "config.h"

#include "games/conquer/ml-conquer-summary.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "games/conquer/model/ml-sentences.h"
#include "model/ml-describe.h"

char *
ml_conquer_title_unnamed_item (MlMap *map, const MlItem *item)
{
  if (item->klass == &ml_rule_class)
    return ml_rule_dup_title (map, (const MlRule *) item);
  return item->klass == &ml_position_class
             ? g_strdup_printf (_ ("Position %u"), ml_map_index_of (map, item->id) + 1)
             : NULL;
}

static char *
summarise_territory (MlMap *map, const MlTerritory *territory)
{
  g_autofree char *neutral = NULL;
  g_autofree char *bonus = NULL;

  if (!ml_map_is_placed (map, &territory->place))
    return g_strdup (_ ("not placed"));

  if (territory->neutral.is_valid)
    neutral = g_strdup_printf (territory->killer ? _ ("killer %d") : _ ("neutral %d"),
                               ml_number_to_int (&territory->neutral, 0));
  if (ml_number_to_int (&territory->bonus, 0) != 0)
    bonus = g_strdup_printf (_ ("autodeploy %+d"), ml_number_to_int (&territory->bonus, 0));
  return neutral != NULL ? g_strjoin (", ", neutral, bonus, NULL) : g_steal_pointer (&bonus);
}

static char *
summarise_position (MlMap *map, MlId position)
{
  g_autoptr (GArray) places = ml_map_list_group_places (map, position);
  GString *names = g_string_new (NULL);

  ml_map_append_names (map, names, places);
  return g_string_free (names, FALSE);
}

char *
ml_conquer_summarise_item (MlMap *map, const MlItem *item)
{
  if (item->klass == &ml_territory_class)
    return summarise_territory (map, (const MlTerritory *) item);
  if (item->klass == &ml_continent_class)
    return ml_continent_dup_pay ((const MlContinent *) item);
  if (item->klass == &ml_rule_class)
    return ml_rule_dup_pay ((const MlRule *) item);
  if (item->klass == &ml_set_class)
    return g_strdup_printf ("%u", ((const MlGroup *) item)->members->len);
  return item->klass == &ml_position_class ? summarise_position (map, item->id) : NULL;
}

MlColour
ml_conquer_get_item_colour (MlMap *map, const MlItem *item)
{
  const MlGroup *group = (const MlGroup *) item;

  if (item->klass == &ml_rule_class)
    ML_FOR_EACH (const MlMember, member, group->members)
      if (ml_map_get_set (map, member->ref.id) != NULL)
        return ml_map_get_group_colour (map, ml_map_get_set (map, member->ref.id));
  return item->klass == &ml_set_class || item->klass == &ml_rule_class
             ? ml_map_get_group_colour (map, group)
             : 0;
}

static void
set_marker (JsonObject *object, MlMap *map, const MlPlace *place, MlSheetSize size)
{
  const char *key = size == ML_SHEET_SMALL ? "small" : "large";
  const MlMarker *marker =
      ml_place_find_marker (place, ml_map_find (map, ML_MASK (ML_KIND_SHEET), key), 0);
  JsonArray *point;

  if (marker == NULL || !marker->x.is_valid || !marker->y.is_valid)
    {
      json_object_set_null_member (object, key);
      return;
    }

  point = json_array_new ();
  json_array_add_int_element (point, ml_number_to_int (&marker->x, 0));
  json_array_add_int_element (point, ml_number_to_int (&marker->y, 0));
  json_object_set_array_member (object, key, point);
}

static JsonArray *
list_targets (MlMap *map, const MlPlace *place, guint type)
{
  JsonArray *names = json_array_new ();

  ML_FOR_EACH (const MlLink, link, place->links)
    if (link->type == type)
      json_array_add_string_element (names, ml_map_get_ref_name (map, &link->target));
  return names;
}

static JsonArray *
list_territories (MlMap *map)
{
  JsonArray *territories = json_array_new ();

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "name", place->item.name);
      set_marker (object, map, place, ML_SHEET_SMALL);
      set_marker (object, map, place, ML_SHEET_LARGE);
      json_object_set_array_member (object, "borders", list_targets (map, place, ML_LINK_BORDER));
      json_object_set_array_member (object, "bombardments",
                                    list_targets (map, place, ML_LINK_BOMBARDMENT));
      json_array_add_object_element (territories, object);
    }
  return territories;
}

static JsonArray *
list_continents (MlMap *map)
{
  JsonArray *continents = json_array_new ();

  ML_FOR_EACH_ITEM (MlContinent, continent, map, ML_KIND_GROUP)
    {
      JsonObject *object = json_object_new ();
      JsonArray *components = json_array_new ();

      json_object_set_string_member (object, "name", continent->group.item.name);
      if (continent->bonus.is_valid && continent->tiers->len == 0)
        json_object_set_int_member (object, "bonus", ml_number_to_int (&continent->bonus, 0));
      else
        json_object_set_null_member (object, "bonus");

      ML_FOR_EACH (const MlMember, member, continent->group.members)
        json_array_add_string_element (components, ml_map_get_ref_name (map, &member->ref));
      json_object_set_array_member (object, "components", components);
      json_array_add_object_element (continents, object);
    }
  return continents;
}

void
ml_conquer_summarise_as_json (MlMap *map, JsonObject *object)
{
  json_object_set_array_member (object, "territories", list_territories (map));
  json_object_set_array_member (object, "continents", list_continents (map));
}

static guint
count_links (MlMap *map, guint type)
{
  guint count = 0;

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      count += link->type == type;
  return count;
}

void
ml_conquer_summarise (MlMap *map, GString *text)
{
  g_string_append_printf (text, _ ("Territories: %u\n"), ml_map_count (map, ML_KIND_PLACE));
  g_string_append_printf (text, _ ("Borders, each way counted: %u\n"),
                          count_links (map, ML_LINK_BORDER));
  g_string_append_printf (text, _ ("Bombardments: %u\n"), count_links (map, ML_LINK_BOMBARDMENT));
  g_string_append_printf (text, _ ("Continents: %u\n"), ml_map_count (map, ML_KIND_GROUP));
  g_string_append_printf (text, _ ("Starting positions: %u\n"),
                          ml_map_count (map, ML_KIND_POSITION));
  g_string_append_printf (text, _ ("Objectives: %u\n"), ml_map_count (map, ML_KIND_OBJECTIVE));
  g_string_append_printf (text, _ ("Losing conditions: %u\n"),
                          ml_map_count (map, ML_KIND_REQUIREMENT));

  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    if (sheet->picture_uri != NULL)
      {
        g_autoptr (GFile) file = g_file_new_for_uri (sheet->picture_uri);
        g_autofree char *name = g_file_get_parse_name (file);

        g_string_append_printf (text, _ ("Picture (%s): %s\n"), sheet->label, name);
      }
}
