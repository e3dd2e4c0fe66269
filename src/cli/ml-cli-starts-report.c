#include "config.h"

#include "cli/ml-cli-generate.h"

#include <glib/gi18n.h>

#include "cli/ml-cli.h"

static const char *
get_name (MlMap *map, const MlStartEntry *entry)
{
  return ((const MlItem *) ml_map_get (map, entry->territory))->name;
}

static JsonArray *
list_names (MlMap *map, GArray *entries)
{
  JsonArray *names = json_array_new ();

  ML_FOR_EACH (const MlStartEntry, entry, entries)
    json_array_add_string_element (names, get_name (map, entry));
  return names;
}

static JsonObject *
describe_property (const MlStartModule *module, MlXconqSetting setting, guint row)
{
  const MlXconqSettingInfo *info = &ml_xconq_settings[setting];
  gboolean is_table = info->columns != ML_XCONQ_NO_TYPE;
  GPtrArray *types = module->types[is_table ? info->columns : info->rows];
  JsonObject *object = json_object_new ();

  for (guint i = 0; i < types->len; i++)
    json_object_set_int_member (
        object, types->pdata[i],
        ml_start_module_get (module, setting, is_table ? row : i, is_table ? i : 0));
  return object;
}

static JsonObject *
describe_table (const MlStartModule *module, MlXconqSetting setting)
{
  GPtrArray *rows = module->types[ml_xconq_settings[setting].rows];
  JsonObject *object = json_object_new ();

  for (guint i = 0; i < rows->len; i++)
    json_object_set_object_member (object, rows->pdata[i], describe_property (module, setting, i));
  return object;
}

static JsonObject *
describe_module (const MlStartModule *module)
{
  JsonObject *object = json_object_new ();

  for (MlXconqSetting setting = 0; setting < ML_N_XCONQ_SETTINGS; setting++)
    {
      const MlXconqSettingInfo *info = &ml_xconq_settings[setting];

      if (info->rows == ML_XCONQ_NO_TYPE)
        json_object_set_int_member (object, info->name,
                                    ml_start_module_get (module, setting, 0, 0));
      else
        json_object_set_object_member (object, info->name,
                                       info->columns == ML_XCONQ_NO_TYPE
                                           ? describe_property (module, setting, 0)
                                           : describe_table (module, setting));
    }
  return object;
}

static JsonObject *
describe_settings (const MlStartModule *module)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "start_with",
                              ml_start_module_total (module, ML_XCONQ_START_WITH));
  json_object_set_int_member (object, "separation_min",
                              ml_start_module_get (module, ML_XCONQ_SEPARATION_MIN, 0, 0));
  json_object_set_int_member (object, "separation_max",
                              ml_start_module_get (module, ML_XCONQ_SEPARATION_MAX, 0, 0));
  json_object_set_object_member (object, "module", describe_module (module));
  return object;
}

static JsonObject *
describe_fitting (const MlStartModule *module, const MlStartSettings *settings)
{
  static const char *const names[ML_N_START_NUMBERS] = { "territories",    "neutrals",
                                                         "troops",         "separation_min",
                                                         "separation_max", "radius",
                                                         "growth_radius" };
  JsonObject *object = json_object_new ();
  JsonObject *terrain = json_object_new ();

  for (guint i = 0; i < ML_N_START_NUMBERS; i++)
    json_object_set_int_member (object, names[i], settings->numbers[i]);
  ML_FOR_EACH (const MlStartTag, tag, settings->tags)
    if (tag->terrain >= 0)
      json_object_set_string_member (terrain, tag->name,
                                     module->types[ML_XCONQ_TERRAIN]->pdata[tag->terrain]);
  json_object_set_object_member (object, "terrain", terrain);
  return object;
}

static JsonArray *
list_figures (const MlStartPlan *plan)
{
  JsonArray *all = json_array_new ();

  ML_FOR_EACH (const MlStartFigures, figures, plan->figures)
    {
      JsonObject *object = json_object_new ();

      if (figures->steps_to_rival == ML_START_UNREACHABLE)
        json_object_set_null_member (object, "steps_to_rival");
      else
        json_object_set_int_member (object, "steps_to_rival", figures->steps_to_rival);
      json_object_set_double_member (object, "bonus_in_reach", figures->bonus_tenths / 10.0);
      json_array_add_object_element (all, object);
    }
  return all;
}

static void
print_json (MlMap *map, const MlStartModule *module, const MlStartPlan *plan, guint64 seed)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *positions = json_array_new ();
  JsonArray *unmet = json_array_new ();

  for (guint i = 0; i < plan->positions->len; i++)
    json_array_add_array_element (positions, list_names (map, plan->positions->pdata[i]));
  for (guint i = 0; i < plan->unmet->len; i++)
    json_array_add_string_element (unmet, plan->unmet->pdata[i]);

  json_object_set_int_member (object, "seed", seed);
  json_object_set_array_member (object, "positions", positions);
  json_object_set_array_member (object, "figures", list_figures (plan));
  json_object_set_array_member (object, "neutrals", list_names (map, plan->neutrals));
  json_object_set_array_member (object, "unmet", unmet);
  json_object_set_object_member (object, "used", describe_fitting (module, plan->settings));
  json_object_set_object_member (object, "settings", describe_settings (module));
  ml_cli_print_json (object);
}

static void
print_text (MlMap *map, const MlStartModule *module, const MlStartPlan *plan, guint64 seed)
{
  g_autofree char *seed_text = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);
  g_autofree char *neutrals = ml_start_entries_describe (map, plan->neutrals);
  const int *numbers = plan->settings->numbers;
  char **terrains = (char **) module->types[ML_XCONQ_TERRAIN]->pdata;

  g_print (_ ("Seed: %s\n"), seed_text);
  g_print (_ ("Radius in steps: %d\n"), numbers[ML_START_RADIUS]);
  if (numbers[ML_START_SEPARATION_MIN] > 0)
    g_print (_ ("Minimum separation in steps: %d\n"), numbers[ML_START_SEPARATION_MIN]);
  if (numbers[ML_START_SEPARATION_MAX] > 0)
    g_print (_ ("Maximum separation in steps: %d\n"), numbers[ML_START_SEPARATION_MAX]);
  ML_FOR_EACH (const MlStartTag, tag, plan->settings->tags)
    if (tag->terrain >= 0 && !g_str_equal (terrains[tag->terrain], ML_XCONQ_ANY_TYPE))
      g_print (_ ("The tag “%s” stands for “%s”.\n"), tag->name, terrains[tag->terrain]);

  for (guint i = 0; i < plan->positions->len; i++)
    {
      g_autofree char *names = ml_start_entries_describe (map, plan->positions->pdata[i]);
      g_autofree char *figures =
          ml_start_figures_describe (&g_array_index (plan->figures, MlStartFigures, i));

      g_print (_ ("Position %u: %s (%s)\n"), i + 1, names, figures);
    }
  if (plan->neutrals->len > 0)
    g_print (_ ("Neutrals: %s\n"), neutrals);
}

void
ml_cli_print_start_plan (MlMap *map,
                         const MlStartModule *module,
                         const MlStartPlan *plan,
                         guint64 seed)
{
  if (ml_cli_wants_json ())
    print_json (map, module, plan, seed);
  else
    print_text (map, module, plan, seed);
}
