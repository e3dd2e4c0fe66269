#include "config.h"

#include "games/jdip/ml-jdip-game.h"

#include <glib/gi18n.h>

#include "games/jdip/model/ml-jdip.h"
#include "games/jdip/model/ml-province-names.h"

static void
add_links (JsonObject *lists,
           JsonArray *borders,
           GHashTable *seen,
           MlMap *map,
           const MlPlace *place,
           MlLayer layer)
{
  JsonArray *names = json_array_new ();

  ML_FOR_EACH (const MlLink, link, place->links)
    if ((link->type == ML_LINK_ARMY) == (layer == ML_LAYER_ARMY))
      {
        const MlProvince *target = ml_map_get_province_of (map, link->target.id);
        g_autofree char *name = ml_place_spell (map, &link->target);

        json_array_add_string_element (names, name);
        if (target != NULL && g_hash_table_add (seen, (gpointer) target))
          json_array_add_string_element (borders, target->place.item.name);
      }
  json_object_set_array_member (lists, ml_layer_to_string (layer), names);
}

static JsonObject *
describe_province (MlMap *map, const MlProvince *province)
{
  static const char *const kinds[] = { "inland", "coastal", "sea", "multi-coast" };
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  JsonObject *object = json_object_new ();
  JsonObject *lists = json_object_new ();
  JsonArray *borders = json_array_new ();
  JsonArray *aliases = json_array_new ();

  g_hash_table_add (seen, (gpointer) province);
  for (MlLayer layer = 0; layer < ML_LAYER_NONE; layer++)
    if (ml_province_has_layer (map, province, layer))
      add_links (lists, borders, seen, map,
                 layer < ML_N_COASTS ? ml_map_get_place (map, province->coasts[layer])
                                     : &province->place,
                 layer);
  for (char **alias = province->aliases; *alias != NULL; alias++)
    json_array_add_string_element (aliases, *alias);

  json_object_set_string_member (object, "name", province->place.item.name);
  json_object_set_null_member (object, "small");
  json_object_set_null_member (object, "large");
  json_object_set_array_member (object, "borders", borders);
  json_object_set_array_member (object, "bombardments", json_array_new ());
  json_object_set_string_member (object, "short_name", province->short_name);
  json_object_set_array_member (object, "aliases", aliases);
  json_object_set_string_member (object, "kind", kinds[ml_province_get_kind (map, province)]);
  json_object_set_object_member (object, "adjacency", lists);
  return object;
}

static JsonArray *
list_provinces (MlMap *map, MlId board)
{
  JsonArray *provinces = json_array_new ();

  ML_FOR_EACH_PROVINCE (province, map, board)
    json_array_add_object_element (provinces, describe_province (map, province));
  return provinces;
}

static JsonObject *
describe_variant (MlMap *map, const MlVariant *variant)
{
  MlVariantCounts counts = ml_variant_count (map, variant, 0);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "name", variant->item.name);
  json_object_set_string_member (object, "version",
                                 variant->version != NULL ? variant->version : "");
  json_object_set_string_member (object, "adjacency_file",
                                 ((const MlItem *) ml_map_get (map, variant->board))->name);
  json_object_set_int_member (object, "provinces", counts.provinces);
  json_object_set_int_member (object, "powers", counts.powers);
  json_object_set_int_member (object, "supply_centres", counts.centres);
  json_object_set_int_member (object, "units", counts.units);
  json_object_set_int_member (object, "graphics", variant->graphics->len);
  return object;
}

static JsonObject *
describe_board (MlMap *map, MlId board)
{
  JsonObject *object = json_object_new ();
  JsonArray *rules = json_array_new ();

  ML_FOR_EACH_ITEM (MlBorderRule, rule, map, ML_KIND_BORDER_RULE)
    if (rule->board == board)
      json_array_add_string_element (rules, rule->item.name);
  json_object_set_array_member (object, "provinces", list_provinces (map, board));
  json_object_set_array_member (object, "border_definitions", rules);
  return object;
}

void
ml_jdip_summarise_as_json (MlMap *map, JsonObject *object)
{
  JsonArray *variants = json_array_new ();
  JsonObject *boards = json_object_new ();

  ML_FOR_EACH_ITEM (MlVariant, variant, map, ML_KIND_VARIANT)
    json_array_add_object_element (variants, describe_variant (map, variant));
  ML_FOR_EACH_ITEM (MlItem, source, map, ML_KIND_SOURCE)
    if (ml_item_is_a (source, &ml_board_file_class))
      json_object_set_object_member (boards, source->name, describe_board (map, source->id));

  json_object_set_array_member (object, "variants", variants);
  json_object_set_array_member (object, "territories",
                                list_provinces (map, ml_map_get_default_variant (map)->board));
  json_object_set_array_member (object, "continents", json_array_new ());
  json_object_set_object_member (object, "adjacency_files", boards);
}

void
ml_jdip_summarise (MlMap *map, GString *text)
{
  ML_FOR_EACH_ITEM (MlVariant, variant, map, ML_KIND_VARIANT)
    {
      MlVariantCounts counts = ml_variant_count (map, variant, 0);

      g_string_append_printf (text, _ ("Variant: %s\n"), variant->item.name);
      g_string_append_printf (text,
                              _ ("  Provinces: %u, powers: %u, supply centres: %u, units: %u\n"),
                              counts.provinces, counts.powers, counts.centres, counts.units);
    }
  ML_FOR_EACH_ITEM (MlGraphic, graphic, map, ML_KIND_GRAPHIC)
    if (graphic->title != NULL && graphic->uri != NULL)
      g_string_append_printf (text, _ ("Picture (%s): %s\n"), graphic->title, graphic->uri);
}
