#include "config.h"

#include <glib/gi18n.h>

#include "cli/ml-commands.h"
#include "games/jdip/ml-jdip-info.h"
#include "games/jdip/model/ml-jdip.h"
#include "games/conquer/model/ml-conquer.h"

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

static void
print_json (MlDocument *document)
{
  g_autoptr (JsonObject) object = json_object_new ();
  MlMap *map = ml_document_get_map (document);

  json_object_set_string_member (object, "format", ml_document_get_format (document)->id);
  if (ml_map_is_jdip (map))
    ml_jdip_info_add_members (object, map);
  else
    {
      json_object_set_array_member (object, "territories", list_territories (map));
      json_object_set_array_member (object, "continents", list_continents (map));
    }
  ml_cli_print_json (object);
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

static void
print_summary (MlDocument *document)
{
  MlMap *map = ml_document_get_map (document);

  g_print (_ ("Format: %s\n"), _ (ml_document_get_format (document)->label));
  if (ml_map_is_jdip (map))
    {
      ml_jdip_info_print (map);
      return;
    }

  g_print (_ ("Territories: %u\n"), ml_map_count (map, ML_KIND_PLACE));
  g_print (_ ("Borders, each way counted: %u\n"), count_links (map, ML_LINK_BORDER));
  g_print (_ ("Bombardments: %u\n"), count_links (map, ML_LINK_BOMBARDMENT));
  g_print (_ ("Continents: %u\n"), ml_map_count (map, ML_KIND_GROUP));
  g_print (_ ("Starting positions: %u\n"), ml_map_count (map, ML_KIND_POSITION));
  g_print (_ ("Objectives: %u\n"), ml_map_count (map, ML_KIND_OBJECTIVE));
  g_print (_ ("Losing conditions: %u\n"), ml_map_count (map, ML_KIND_REQUIREMENT));

  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    if (sheet->picture_uri != NULL)
      {
        g_autoptr (GFile) file = g_file_new_for_uri (sheet->picture_uri);
        g_autofree char *name = g_file_get_parse_name (file);

        g_print (_ ("Picture (%s): %s\n"), sheet->label, name);
      }
}

static int
run (char **arguments)
{
  g_autoptr (MlDocument) document = ml_cli_load (arguments[0]);

  if (document == NULL)
    return ML_EXIT_FAILURE;

  if (ml_cli_wants_json ())
    print_json (document);
  else
    print_summary (document);
  return ML_EXIT_FINE;
}

const MlCommand ml_command_info = {
  .name = "info",
  .arguments = "FILE",
  .n_arguments = 1,
  .summary = N_ ("Summarise a map"),
  .run = run,
};
