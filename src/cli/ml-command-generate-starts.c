#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "cli/ml-cli-generate.h"
#include "games/conquer/model/ml-start-marks.h"

static char *output_path;
static char *rules_path;
static char **variants;
static char **matches;
static char **pins;
static int n_sides;
static gboolean claims;
static gboolean rest_neutral;
static int numbers[ML_N_START_NUMBERS] = { -1, -1, -1, -1, -1, -1, -1 };

static const GOptionEntry entries[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_path, N_ ("The map to write"), "OUT" },
  { "sides", 0, 0, G_OPTION_ARG_INT, &n_sides, N_ ("How many positions to make"), "N" },
  { "rules", 0, 0, G_OPTION_ARG_FILENAME, &rules_path, N_ ("An Xconq module, or a preset"),
    N_ ("MODULE") },
  { "variant", 0, 0, G_OPTION_ARG_STRING_ARRAY, &variants,
    N_ ("Turn a variant on, or with “no-” off"), N_ ("ID") },
  ML_OPTION_SEED,
  { "territories", 0, 0, G_OPTION_ARG_INT, &numbers[ML_START_TERRITORIES],
    N_ ("Territories in each position"), "N" },
  { "neutrals", 0, 0, G_OPTION_ARG_INT, &numbers[ML_START_NEUTRALS],
    N_ ("Neutrals near each position"), "N" },
  { "troops", 0, 0, G_OPTION_ARG_INT, &numbers[ML_START_TROOPS],
    N_ ("Troops on each territory of a position"), "N" },
  { "separation-min", 0, 0, G_OPTION_ARG_INT, &numbers[ML_START_SEPARATION_MIN],
    N_ ("The least distance to a rival"), N_ ("STEPS") },
  { "separation-max", 0, 0, G_OPTION_ARG_INT, &numbers[ML_START_SEPARATION_MAX],
    N_ ("The greatest distance to the nearest rival"), N_ ("STEPS") },
  { "radius", 0, 0, G_OPTION_ARG_INT, &numbers[ML_START_RADIUS],
    N_ ("How far from its centre a start may lie"), N_ ("STEPS") },
  { "growth-radius", 0, 0, G_OPTION_ARG_INT, &numbers[ML_START_GROWTH_RADIUS],
    N_ ("How far a start may then grow"), N_ ("STEPS") },
  { "claim", 0, 0, G_OPTION_ARG_NONE, &claims,
    N_ ("Add the territories that people claim to each position"), NULL },
  { "rest-neutral", 0, 0, G_OPTION_ARG_NONE, &rest_neutral, N_ ("Make everything else neutral"),
    NULL },
  { "match", 0, 0, G_OPTION_ARG_STRING_ARRAY, &matches,
    N_ ("Let a tag stand for a terrain of the module"), N_ ("TAG=TERRAIN") },
  { "pin", 0, 0, G_OPTION_ARG_STRING_ARRAY, &pins, N_ ("Pin a territory to a side"),
    N_ ("NAME=SIDE") },
  G_OPTION_ENTRY_NULL,
};

/* Cuts @pair at its last "=" and returns what followed. */
static const char *
cut_pair (char *pair)
{
  char *sign = strrchr (pair, '=');

  if (sign == NULL)
    {
      ml_cli_fail_usage (_ ("“%s” needs a “=” and a value."), pair);
      return NULL;
    }
  *sign = '\0';
  return sign + 1;
}

static MlStartOptions *
read_options (void)
{
  g_autoptr (MlStartOptions) options = ml_start_options_new (n_sides, ml_cli_choose_seed ());

  memcpy (options->numbers, numbers, sizeof numbers);
  options->claims_radius = claims;
  options->rest_neutral = rest_neutral;

  for (guint i = 0; matches != NULL && matches[i] != NULL; i++)
    {
      const char *terrain = cut_pair (matches[i]);

      if (terrain == NULL)
        return NULL;
      ml_start_options_match_tag (options, matches[i], terrain);
    }
  return g_steal_pointer (&options);
}

static gboolean
set_pins (MlMap *map)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

  for (guint i = 0; pins != NULL && pins[i] != NULL; i++)
    {
      const char *number = cut_pair (pins[i]);
      MlId territory = ml_map_find (map, ML_MASK (ML_KIND_PLACE), pins[i]);
      guint64 side;

      if (number == NULL)
        return FALSE;
      if (territory == 0 || !g_ascii_string_to_unsigned (number, 10, 1, n_sides, &side, NULL))
        {
          ml_cli_fail_usage (
              _ ("--pin needs a territory of the map and a side from 1 to %d, not “%s” and “%s”."),
              n_sides, pins[i], number);
          return FALSE;
        }
      ml_edit_set_start_pin (edit, territory, side);
    }
  ml_edit_commit (edit);
  return TRUE;
}

static MlStartModule *
load_module (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (rules_path);
  g_autofree char *text = ml_cli_load_script (rules_path, ml_start_presets);
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  MlStartModule *module;

  if (text == NULL)
    return NULL;

  module = ml_start_module_read (text, file, (const char *const *) variants, notices, &error);
  ml_cli_report_notices (rules_path, notices);
  if (module == NULL)
    ml_cli_fail (rules_path, error);
  return module;
}

static int
generate (MlDocument *document,
          const char *path,
          const MlStartModule *module,
          const MlStartOptions *options)
{
  MlMap *map = ml_document_get_map (document);
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MlStartPlan) plan = ml_start_plan_new (map, module, options, NULL, notices, &error);

  ml_cli_report_notices (path, notices);
  if (plan == NULL)
    return ml_cli_fail (path, error);
  for (guint i = 0; i < plan->unmet->len; i++)
    ml_cli_report (path, 0, ML_LEVEL_WARNING, plan->unmet->pdata[i]);

  ml_map_apply_start_plan (map, plan);
  if (!ml_cli_save (document, output_path))
    return ML_EXIT_FAILURE;
  ml_cli_print_start_plan (map, module, plan, options->seed);
  return ML_EXIT_FINE;
}

static int
run (char **arguments)
{
  g_autoptr (MlStartOptions) options = NULL;
  g_autoptr (MlStartModule) module = NULL;
  g_autoptr (MlDocument) document = NULL;

  if (output_path == NULL)
    return ml_cli_fail_usage (_ ("Name the file to write with -o."));
  if (n_sides < 2 || n_sides > ML_START_MAX_SIDES)
    return ml_cli_fail_usage (_ ("--sides must be from 2 to %d."), ML_START_MAX_SIDES);

  options = read_options ();
  if (options != NULL)
    module = rules_path != NULL ? load_module () : ml_start_module_new ();
  if (module != NULL)
    document = ml_cli_load (arguments[0]);
  if (document == NULL)
    return ML_EXIT_FAILURE;

  ml_document_import (document, NULL);
  return set_pins (ml_document_get_map (document))
             ? generate (document, arguments[0], module, options)
             : ML_EXIT_FAILURE;
}

const MlCommand ml_command_generate_starts = {
  .name = "generate starts",
  .arguments = "MAP",
  .n_arguments = 1,
  .summary = N_ ("Place fair starting positions on a map"),
  .options = entries,
  .run = run,
};
