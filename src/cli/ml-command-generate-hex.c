#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"
#include "cli/ml-cli-generate.h"
#include "games/battleland/ml-battleland-to-conquer.h"
#include "games/battleland/ml-battleland.h"
#include "games/conquer/files/ml-conquer-format.h"
#include "generate/hex/ml-hex-script.h"
#include "io/ml-convert.h"
#include "io/ml-format.h"

#define MAX_COUNT 100000
#define NO_COUNT G_MININT

static char *output_path;
static char *format_id;
static int count = NO_COUNT;
static gboolean one_way_slopes;
static MlHexDice dice = { .hazard_percent = 100, .hexside_percent = 100 };

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_path,
    N_ ("The file to write, or with --count the folder"), "OUT" },
  { "to", 0, 0, G_OPTION_ARG_STRING, &format_id,
    N_ ("conquer-club, or battleland for boards as they are rolled"), N_ ("FORMAT") },
  { "count", 0, 0, G_OPTION_ARG_INT, &count, N_ ("How many to make"), "K" },
  ML_OPTION_SEED,
  { "one-way-slopes", 0, 0, G_OPTION_ARG_NONE, &one_way_slopes,
    N_ ("Let slopes be attacked only downhill"), NULL },
  { "hazards", 0, 0, G_OPTION_ARG_INT, &dice.hazard_percent, N_ ("Scale the chances of terrain"),
    N_ ("PERCENT") },
  { "hexsides", 0, 0, G_OPTION_ARG_INT, &dice.hexside_percent, N_ ("Scale the chances of hexsides"),
    N_ ("PERCENT") },
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  const MlHexScript *script;
  const MlFormat *format;
  guint next_roll;
  MlNotices *notices;
} Job;

static gboolean
write_one (Job *job, GFile *file, GError **error)
{
  g_autoptr (MlMap) battleland = ml_hex_script_roll_map (
      job->script, &dice, job->format != &ml_battleland_format, &job->next_roll, error);
  g_autoptr (MlOutput) output = NULL;
  g_autoptr (MlMap) map = NULL;

  if (battleland == NULL)
    return FALSE;

  if (job->format == &ml_battleland_format)
    ml_battleland_finish (battleland, job->notices);
  map = job->format == &ml_battleland_format
            ? g_object_ref (battleland)
            : ml_hex_map_new (battleland, one_way_slopes, job->notices, error);
  output = map != NULL ? ml_convert (map, job->format, file, job->notices, NULL, error) : NULL;
  return output != NULL && ml_output_commit (output, error);
}

static gboolean
write_all (Job *job, GError **error)
{
  g_autoptr (GFile) output = g_file_new_for_path (output_path);

  if (count == NO_COUNT)
    return write_one (job, output, error);

  if (g_file_query_file_type (output, 0, NULL) != G_FILE_TYPE_DIRECTORY
      && !g_file_make_directory_with_parents (output, NULL, error))
    {
      ml_error_set_file (error, output_path);
      return FALSE;
    }

  for (int i = 1; i <= count; i++)
    {
      g_autofree char *name = g_strdup_printf ("board-%05d.%s", i, job->format->extension);
      g_autoptr (GFile) file = g_file_get_child (output, name);

      if (!write_one (job, file, error))
        return FALSE;
    }
  return TRUE;
}

static void
print_result (const Job *job)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, dice.seed);

  json_object_set_int_member (object, "seed", dice.seed);
  json_object_set_int_member (object, "boards", MAX (count, 1));
  json_object_set_int_member (object, "rolls", job->next_roll);
  if (ml_cli_wants_json ())
    ml_cli_print_json (object);
  else
    g_print (_ ("Seed: %s\n"), seed);
}

static int
generate (const char *path, const char *text, const MlFormat *format)
{
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MlHexScript) script = ml_hex_script_read (text, notices, &error);
  Job job = { script, format, 0, notices };
  gboolean is_done = script != NULL && write_all (&job, &error);

  ml_cli_report_notices (path, notices);
  if (!is_done)
    return ml_cli_fail (path, error);
  print_result (&job);
  return ML_EXIT_FINE;
}

static int
run (char **arguments)
{
  const MlFormat *format = format_id != NULL ? ml_formats_find (format_id) : &ml_conquer_format;
  g_autofree char *text = NULL;

  if (output_path == NULL)
    return ml_cli_fail_usage (_ ("Name the file to write with -o."));
  if (format == NULL)
    return ml_cli_fail_usage (_ ("There is no format called “%s”."), format_id);
  if (count != NO_COUNT && (count < 1 || count > MAX_COUNT))
    return ml_cli_fail_usage (_ ("--count must be from 1 to %d."), MAX_COUNT);
  if (dice.hazard_percent < 0 || dice.hexside_percent < 0)
    return ml_cli_fail_usage (_ ("A percentage cannot be negative."));

  dice.seed = ml_cli_choose_seed ();
  text = ml_cli_load_script (arguments[0], ml_hex_presets);
  return text != NULL ? generate (arguments[0], text, format) : ML_EXIT_FAILURE;
}

const MlCommand ml_command_generate_hex = {
  .name = "generate hex",
  .reads_no_map = TRUE,
  .arguments = "SCRIPT",
  .n_arguments = 1,
  .summary = N_ ("Make a map or a Battleland from a Colossus script"),
  .options = options,
  .run = run,
};
