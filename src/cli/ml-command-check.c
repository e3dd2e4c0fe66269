#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/ml-commands.h"
#include "imaging/ml-picture.h"
#include "rules/checks/ml-checks.h"
#include "rules/checks/ml-fixes.h"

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
name_file (const char *path, MlMap *map, const MlProblem *problem)
{
  const MlItem *source = ml_map_get (map, problem->origin.source);

  return source != NULL && *source->name != '\0' ? g_strconcat (path, "/", source->name, NULL)
                                                 : g_strdup (path);
}

static const char *
name_subject (MlProblems *problems, MlId id)
{
  const MlItem *item = ml_map_get (ml_problems_get_map (problems), id);

  if (item == NULL)
    return "";
  return item->klass->kind == ML_KIND_POSITION ? ml_problems_name (problems, id) : item->name;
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
                                  problem->fixes[0].unambiguous || problem->mended_by_saving);
  json_object_set_boolean_member (object, "accepted", problem->accepted);
  return object;
}

/* Adds the problems to @list, or prints them if that is NULL. @counts is by level. */
static void
report_problems (MlProblems *problems, const char *path, JsonArray *list, guint *counts)
{
  for (guint i = 0; i < ml_problems_count (problems); i++)
    {
      const MlProblem *problem = ml_problems_get (problems, i);
      g_autofree char *file = name_file (path, ml_problems_get_map (problems), problem);
      g_autofree char *message = NULL;

      if (problem->accepted && !with_accepted)
        continue;

      counts[problem->level]++;
      if (list != NULL)
        json_array_add_object_element (list, describe_problem (problems, problem, file));
      else
        {
          message = g_strconcat (problem->message, " [", problem->check->code, "]", NULL);
          ml_cli_report (file, problem->origin.line, problem->level, message);
        }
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

static int
check_file (const char *path, guint n_fixed)
{
  g_autoptr (MlDocument) document = ml_cli_load (path);
  g_autoptr (MlProblems) problems = NULL;
  g_autoptr (JsonObject) result = json_object_new ();
  JsonArray *list = NULL;
  guint counts[ML_LEVEL_ERROR + 1] = { 0 };

  if (document == NULL)
    return ML_EXIT_FAILURE;

  if (ml_cli_wants_json ())
    json_object_set_array_member (result, "problems", list = json_array_new ());
  if (fixed_path != NULL)
    json_object_set_int_member (result, "fixed", n_fixed);

  problems = check (ml_document_get_map (document));
  report_problems (problems, path, list, counts);
  fflush (stderr);
  if (list != NULL)
    ml_cli_print_json (result);
  else
    print_summary (counts, n_fixed);
  return counts[ML_LEVEL_ERROR] > 0 ? ML_EXIT_PROBLEMS : ML_EXIT_FINE;
}

static gboolean
fix_file (const char *path, guint *n_fixed)
{
  g_autoptr (MlDocument) document = ml_cli_load (path);
  MlEdit *edit;

  if (document == NULL)
    return FALSE;

  edit = ml_edit_begin (ml_document_get_map (document), "");
  *n_fixed = ml_edit_fix_unambiguous (edit);
  ml_edit_end (edit);
  return ml_cli_save (document, fixed_path);
}

static int
run (char **arguments)
{
  guint n_fixed = 0;

  /* Unbuffered, thousands of findings would take longer to print than to find. */
  setvbuf (stderr, NULL, _IOFBF, BUFSIZ);

  /* The fixed file is read again, so that the lines reported are its own. */
  if (fixed_path != NULL && !fix_file (arguments[0], &n_fixed))
    return ML_EXIT_FAILURE;
  return check_file (fixed_path != NULL ? fixed_path : arguments[0], n_fixed);
}

const MlCommand ml_command_check = {
  .name = "check",
  .arguments = "FILE",
  .n_arguments = 1,
  .summary = N_ ("List a map’s problems, and fix those that are unambiguous"),
  .options = options,
  .run = run,
};
