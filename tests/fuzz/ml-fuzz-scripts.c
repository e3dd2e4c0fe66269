#include "config.h"

#include "ml-fuzz.h"

#include "generate/hex/ml-hex-script.h"
#include "generate/starts/ml-starts.h"
#include "generate/terrain/ml-world.h"
#include "ml-test.h"

#define SEARCH_ONE_IN 16

static char *
load_script (GBytes *input, GFile *folder)
{
  g_autoptr (GFile) file = ml_fuzz_write (folder, "script", input);
  g_autoptr (GError) error = NULL;
  char *text = ml_script_load (file, &error);

  ml_fuzz_assert_outcome (text, NULL, error);
  return text;
}

void
ml_fuzz_hex_script (GBytes *input, GFile *folder)
{
  g_autofree char *text = load_script (input, folder);
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MlHexScript) script = NULL;
  g_autoptr (MlMap) map = NULL;
  MlHexDice dice = { .seed = 1, .hazard_percent = 100, .hexside_percent = 100 };

  if (text == NULL)
    return;
  script = ml_hex_script_read (text, notices, &error);
  ml_fuzz_assert_outcome (script, notices, error);
  if (script == NULL)
    return;

  map = ml_hex_script_roll_map (script, &dice, FALSE, &(guint){ 0 }, &error);
  ml_fuzz_assert_outcome (map, NULL, error);
}

void
ml_fuzz_terrain_script (GBytes *input, GFile *folder)
{
  g_autofree char *text = load_script (input, folder);
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MlTerrainScript) script = NULL;
  g_autoptr (MlWorld) world = NULL;
  MlTerrainSettings settings = { .players = 4, .teams = 2, .map_scale = 1, .territories = 4 };

  if (text == NULL)
    return;
  script = ml_terrain_script_parse (text, notices, &error);
  ml_fuzz_assert_outcome (script, notices, error);
  if (script == NULL)
    return;

  /* A small world meets the same rules, many more times a second. */
  script->setup.width.base = MIN (script->setup.width.base, 2);
  script->setup.height.base = MIN (script->setup.height.base, 2);
  world = ml_world_new (script, &settings, NULL, notices, &error);
  ml_fuzz_assert_outcome (world, notices, error);
}

void
ml_fuzz_start_module (GBytes *input, GFile *folder)
{
  g_autofree char *text = load_script (input, folder);
  g_autoptr (GFile) file = g_file_get_child (folder, "script.g");
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MlStartOptions) options = ml_start_options_new (2, 1);
  g_autoptr (MlStartModule) module = NULL;
  g_autoptr (MlMap) map = NULL;
  g_autoptr (MlStartPlan) plan = NULL;
  g_autoptr (MlJob) job = ml_job_new ();

  if (text == NULL)
    return;
  module = ml_start_module_read (text, file, NULL, notices, &error);
  ml_fuzz_assert_outcome (module, notices, error);
  if (module == NULL)
    return;

  map = ml_test_load_map ("cases/hand-typed.xml");
  /* Most runs stop once the settings are fitted to the map, since the search takes far longer. */
  if (g_str_hash (text) % SEARCH_ONE_IN != 0)
    ml_job_cancel (job);
  plan = ml_start_plan_new (map, module, options, job, notices, &error);
  ml_fuzz_assert_outcome (plan, notices, error);
}
