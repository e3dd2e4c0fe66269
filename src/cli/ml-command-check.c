#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "checks/ml-bundles.h"
#include "checks/ml-checks.h"
#include "checks/ml-fixes.h"
#include "cli/ml-cli.h"
#include "imaging/ml-picture.h"
#include "model/ml-describe.h"

static gboolean with_odds;
static gboolean with_accepted;
static char *fixed_path;

static const GOptionEntry options[] = {
  { "odds", 0, 0, G_OPTION_ARG_NONE, &with_odds, N_ ("Also run the checks that simulate drops"),
    NULL },
  { "fix", 0, 0, G_OPTION_ARG_FILENAME, &fixed_path,
    N_ ("Apply the unambiguous fixes, save to OUT and report what remains there"), "OUT" },
  { "accepted", 0, 0, G_OPTION_ARG_NONE, &with_accepted,
    N_ ("Also list the warnings that were accepted in the editor"), NULL },
  G_OPTION_ENTRY_NULL,
};

/* A problem in one of several sources, such as a member of a zip, names it after the file. */
static char *
name_file (const char *path, MlMap *map, MlOrigin origin)
{
  const MlItem *source = ml_map_get (map, origin.source);

  return source != NULL && *source->name != '\0' ? g_strconcat (path, "/", source->name, NULL)
                                                 : g_strdup (path);
}

static const char *
name_subject (MlProblems *problems, MlId id)
{
  const MlItem *item = ml_map_get (ml_problems_get_map (problems), id);
  g_autofree char *title =
      item != NULL ? ml_map_title_unnamed (ml_problems_get_map (problems), item) : NULL;

  if (item == NULL)
    return "";
  return title != NULL ? ml_problems_name (problems, id) : item->name;
}

static JsonObject *
describe_problem (MlProblems *problems, const MlProblem *problem, const char *file)
{
  JsonObject *object = json_object_new ();
  g_autofree char *display_name = g_filename_display_name (file);

  json_object_set_string_member (object, "severity", ml_level_to_string (problem->level));
  json_object_set_string_member (object, "code", problem->check->code);
  json_object_set_string_member (object, "message", problem->message);
  json_object_set_string_member (object, "subject", name_subject (problems, problem->subject));
  json_object_set_string_member (object, "file", display_name);
  json_object_set_int_member (object, "line", problem->origin.line);
  json_object_set_boolean_member (object, "fixable",
                                  problem->fixes[0].unambiguous || problem->fixed_by_saving);
  json_object_set_boolean_member (object, "accepted", problem->accepted);
  return object;
}

/* A bundle ends with the code of its other part too, if it has one. */
static void
print_problem (const MlProblem *problem, const char *file)
{
  const MlProblem *last = problem->n_parts > 0 ? problem->parts[problem->n_parts - 1] : problem;
  g_autoptr (GString) message = g_string_new (problem->message);

  if (last->check != problem->check)
    g_string_append_printf (message, " [%s]", last->check->code);
  g_string_append_printf (message, " [%s]", problem->check->code);
  ml_cli_report (file, problem->origin.line, problem->level, message->str);
}

/* Adds the problems to @list, or prints them if that is NULL. @counts is by level. */
static void
report_problems (MlProblems *problems, const char *path, JsonArray *list, guint *counts)
{
  for (guint i = 0; i < ml_problems_count (problems); i++)
    {
      const MlProblem *problem = ml_problems_get (problems, i);
      g_autofree char *file = name_file (path, ml_problems_get_map (problems), problem->origin);

      if (problem->accepted && !with_accepted)
        continue;

      counts[problem->level]++;
      if (list != NULL)
        json_array_add_object_element (list, describe_problem (problems, problem, file));
      else
        print_problem (problem, file);
    }
}

static void
print_summary (const guint *counts, guint n_fixed)
{
  if (fixed_path != NULL)
    g_print (ngettext ("Applied %u fix.\n", "Applied %u fixes.\n", n_fixed), n_fixed);
  if (counts[ML_LEVEL_ERROR] + counts[ML_LEVEL_WARNING] + counts[ML_LEVEL_NOTE] == 0)
    g_print (_ ("No problems.\n"));
  else
    g_print (_ ("Errors: %u, warnings: %u, notes: %u\n"), counts[ML_LEVEL_ERROR],
             counts[ML_LEVEL_WARNING], counts[ML_LEVEL_NOTE]);
}

static MlProblems *
check (MlMap *map)
{
  ml_map_examine_pictures (map);
  return ml_map_check (
      map, &(MlCheckOptions){ .scope = ML_CHECKS_QUICK | (with_odds ? ML_CHECKS_SLOW : 0) });
}

/* @fixes is NULL without --fix. */
static int
check_file (const char *path, JsonArray *fixes)
{
  g_autoptr (MlDocument) document = ml_cli_load (path);
  guint n_fixed = fixes != NULL ? json_array_get_length (fixes) : 0;
  g_autoptr (MlProblems) problems = NULL;
  g_autoptr (MlProblems) listed = NULL;
  g_autoptr (JsonObject) result = json_object_new ();
  JsonArray *list = NULL;
  guint counts[ML_LEVEL_ERROR + 1] = { 0 };

  if (document == NULL)
    return ML_EXIT_FAILURE;

  if (ml_cli_wants_json ())
    json_object_set_array_member (result, "problems", list = json_array_new ());
  if (fixes != NULL)
    {
      json_object_set_int_member (result, "fixed", n_fixed);
      json_object_set_array_member (result, "fixes", json_array_ref (fixes));
    }

  problems = check (ml_document_get_map (document));
  listed = list != NULL ? ml_problems_ref (problems) : ml_problems_bundle (problems);
  report_problems (listed, path, list, counts);
  fflush (stderr);
  if (list != NULL)
    ml_cli_print_json (result);
  else
    print_summary (counts, n_fixed);
  return counts[ML_LEVEL_ERROR] > 0 ? ML_EXIT_PROBLEMS : ML_EXIT_FINE;
}

/* Its line is one of the file that was read. */
static JsonObject *
report_fix (const MlAppliedFix *fix, MlProblems *names, const char *path)
{
  g_autofree char *file = name_file (path, ml_problems_get_map (names), fix->origin);
  g_autofree char *display_name = g_filename_display_name (file);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "code", fix->check->code);
  json_object_set_string_member (object, "message", fix->message);
  json_object_set_string_member (object, "fix", fix->label);
  json_object_set_string_member (object, "subject", name_subject (names, fix->subject));
  json_object_set_string_member (object, "file", display_name);
  json_object_set_int_member (object, "line", fix->origin.line);
  if (!ml_cli_wants_json ())
    g_print ("%s:%u: fixed: %s → %s [%s]\n", display_name, fix->origin.line, fix->message,
             fix->label, fix->check->code);
  return object;
}

/* Returns the fixes made, or NULL on failure. */
static JsonArray *
fix_file (const char *path)
{
  g_autoptr (MlDocument) document = ml_cli_load (path);
  g_autoptr (MlAppliedFixes) applied = ml_applied_fixes_new ();
  g_autoptr (MlProblems) names = NULL;
  JsonArray *fixes;
  g_autoptr (MlEdit) edit = NULL;
  g_autoptr (GError) error = NULL;

  if (document == NULL)
    return NULL;

  edit = ml_edit_begin (ml_document_get_map (document), "");
  ml_edit_fix_unambiguous (edit, applied, &error);
  ml_edit_commit (edit);
  if (error != NULL)
    ml_cli_report (path, 0, ML_LEVEL_WARNING, error->message);
  ml_applied_fixes_add_saving (applied, ml_document_get_map (document));
  if (!ml_cli_save (document, fixed_path))
    return NULL;

  names = ml_problems_new (ml_document_get_map (document));
  fixes = json_array_new ();
  for (guint i = 0; i < applied->len; i++)
    json_array_add_object_element (fixes, report_fix (g_ptr_array_index (applied, i), names, path));
  return fixes;
}

static int
run (char **arguments)
{
  g_autoptr (JsonArray) fixes = NULL;

  /* Unbuffered, thousands of findings would take longer to print than to find. */
  setvbuf (stderr, NULL, _IOFBF, BUFSIZ);
  if (fixed_path == NULL)
    return check_file (arguments[0], NULL);

  /* The fixed file is read again, so that the lines reported are its own. */
  fixes = fix_file (arguments[0]);
  return fixes != NULL ? check_file (fixed_path, fixes) : ML_EXIT_FAILURE;
}

const MlCommand ml_command_check = {
  .name = "check",
  .arguments = "FILE",
  .n_arguments = 1,
  .summary = N_ ("List a map’s problems, and fix those that are unambiguous"),
  .options = options,
  .run = run,
};
