#include "config.h"

#include <glib/gi18n.h>

#include "cli/ml-cli-generate.h"
#include "games/conquer/files/ml-conquer-format.h"
#include "generate/terrain/ml-terrain.h"

#define NOT_GIVEN G_MININT

static char *output_path;
static MlTerrainSettings settings = {
  .players = ML_TERRAIN_USUAL_PLAYERS,
  .teams = ML_TERRAIN_USUAL_TEAMS,
  .map_scale = NOT_GIVEN,
  .territories = ML_TERRAIN_USUAL_TERRITORIES,
  .mountains = TRUE,
};

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_path,
    N_ ("The map to write; its pictures go beside it"), "OUT" },
  { "players", 0, 0, G_OPTION_ARG_INT, &settings.players,
    N_ ("How many players get a land (default 8)"), "N" },
  { "teams", 0, 0, G_OPTION_ARG_INT, &settings.teams, N_ ("How many teams they form (default 2)"),
    "N" },
  { "mapscale", 0, 0, G_OPTION_ARG_INT, &settings.map_scale,
    N_ ("How many players to size the world for (default: all of them)"), "N" },
  { "territories", 0, 0, G_OPTION_ARG_INT, &settings.territories,
    N_ ("How many territories to cut (default 42)"), "N" },
  { "no-mountains", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &settings.mountains,
    N_ ("Let all territories that touch attack each other"), NULL },
  ML_OPTION_SEED,
  G_OPTION_ENTRY_NULL,
};

static void
print_json (const MlTerrain *terrain)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *lands = json_array_new ();
  JsonObject *metadata = json_object_new ();

  for (MlMetadataKey key = 0; key < ML_N_METADATA; key++)
    if (terrain->metadata.values[key].text != NULL)
      json_object_set_string_member (metadata, ml_metadata_key_to_string (key),
                                     terrain->metadata.values[key].text);
  ML_FOR_EACH (guint, size, terrain->land_sizes)
    json_array_add_int_element (lands, *size);
  json_object_set_int_member (object, "seed", settings.seed);
  json_object_set_string_member (object, "title", terrain->title);
  json_object_set_int_member (object, "width", terrain->world.width);
  json_object_set_int_member (object, "height", terrain->world.height);
  json_object_set_array_member (object, "lands", lands);
  json_object_set_int_member (object, "territories", ml_map_count (terrain->map, ML_KIND_PLACE));
  json_object_set_int_member (object, "continents", ml_map_count (terrain->map, ML_KIND_GROUP));
  json_object_set_int_member (object, "positions", ml_map_count (terrain->map, ML_KIND_POSITION));
  json_object_set_object_member (object, "metadata", metadata);
  ml_cli_print_json (object);
}

static int
save (const MlTerrain *terrain)
{
  g_autoptr (MlDocument) document =
      ml_document_new (terrain->map, &ml_conquer_format, terrain->title);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, settings.seed);
  g_autofree char *metadata = ml_terrain_metadata_describe (&terrain->metadata);

  if (!ml_cli_save (document, output_path))
    return ML_EXIT_FAILURE;
  if (ml_cli_wants_json ())
    print_json (terrain);
  else
    {
      g_print (_ ("Seed: %s\n"), seed);
      g_print ("%s", metadata);
    }
  return ML_EXIT_FINE;
}

static int
generate (const char *path, const char *text)
{
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MlTerrain) terrain = ml_terrain_generate (text, &settings, NULL, notices, &error);

  ml_cli_report_notices (path, notices);
  return terrain != NULL ? save (terrain) : ml_cli_fail (path, error);
}

static int
run (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (settings.map_scale == NOT_GIVEN)
    settings.map_scale = settings.players;
  settings.seed = ml_cli_choose_seed ();

  if (output_path == NULL)
    return ml_cli_fail_usage (_ ("Name the file to write with -o."));
  if (!ml_terrain_check_settings (&settings, &error))
    return ml_cli_fail_usage ("%s", error->message);

  text = ml_cli_load_script (arguments[0], ml_terrain_presets);
  return text != NULL ? generate (arguments[0], text) : ML_EXIT_FAILURE;
}

const MlCommand ml_command_generate_terrain = {
  .name = "generate terrain",
  .reads_no_map = TRUE,
  .arguments = "SCRIPT",
  .n_arguments = 1,
  .summary = N_ ("Make a map and its pictures from an openage script"),
  .options = options,
  .run = run,
};
