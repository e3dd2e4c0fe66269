#include "config.h"

#include <glib/gi18n.h>

#include "cli/ml-cli.h"
#include "games/conquer/compare/ml-difference-marks.h"
#include "games/conquer/compare/ml-odds-shifts.h"
#include "render/ml-export.h"

static gboolean wants_bbcode, wants_odds;
static char *picture_path;

static const GOptionEntry options[] = {
  { "bbcode", 0, 0, G_OPTION_ARG_NONE, &wants_bbcode, N_ ("Write the changes for a forum post"),
    NULL },
  { "odds", 0, 0, G_OPTION_ARG_NONE, &wants_odds, N_ ("Add the drop odds that moved"), NULL },
  { "picture", 0, 0, G_OPTION_ARG_FILENAME, &picture_path,
    N_ ("Mark the changes on the new large picture, in a PNG, SVG or PDF file"), "OUT" },
  G_OPTION_ENTRY_NULL,
};

static void
draw_marks (MlScene *scene, cairo_t *cr, gconstpointer data)
{
  const MlComparison *comparison = data;

  ml_comparison_draw (comparison, NULL, scene,
                      ml_conquer_get_sheet (comparison->newer, ML_SHEET_LARGE), cr, 1);
}

static gboolean
write_picture (const MlComparison *comparison, MlDocument *older, MlDocument *newer, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (picture_path);
  MlExport export = { .sheet = ml_conquer_get_sheet (comparison->newer, ML_SHEET_LARGE),
                      .draw_over = draw_marks,
                      .data = comparison,
                      .other_source = older };

  ml_map_measure_pictures (ml_document_get_map (newer));
  return ml_export_picture (newer, &export, file, error);
}

static void
print_json (const MlComparison *comparison, const char *const *shifts)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *changes = json_array_new ();

  json_object_set_array_member (object, "changes", changes);
  for (guint i = 0; i < comparison->differences->len; i++)
    {
      const MlDifference *difference = comparison->differences->pdata[i];
      JsonObject *change = json_object_new ();

      json_object_set_string_member (change, "kind",
                                     ml_difference_kind_get_name (difference->kind));
      json_object_set_string_member (change, "subject", difference->subject);
      json_object_set_string_member (change, "message", difference->message);
      json_array_add_object_element (changes, change);
    }

  if (shifts != NULL)
    {
      JsonArray *odds = json_array_new ();

      json_object_set_array_member (object, "odds", odds);
      for (; *shifts != NULL; shifts++)
        json_array_add_string_element (odds, *shifts);
    }
  ml_cli_print_json (object);
}

static void
print_text (const MlComparison *comparison, const char *const *shifts)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < comparison->differences->len; i++)
    g_string_append_printf (text, "%s\n",
                            ((const MlDifference *) comparison->differences->pdata[i])->message);
  if (text->len == 0)
    g_string_printf (text, "%s\n", _ ("The two versions mean the same."));
  if (shifts != NULL && *shifts != NULL)
    g_string_append_printf (text, "\n%s\n", _ ("Drop Odds That Moved"));
  for (; shifts != NULL && *shifts != NULL; shifts++)
    g_string_append_printf (text, "  %s\n", *shifts);
  g_print ("%s", text->str);
}

static int
run (char **arguments)
{
  g_autoptr (MlDocument) older = ml_cli_load (arguments[0]);
  g_autoptr (MlDocument) newer = older != NULL ? ml_cli_load (arguments[1]) : NULL;
  g_autoptr (MlComparison) comparison = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) shifts = NULL;
  g_autofree char *post = NULL;

  if (newer == NULL)
    return ML_EXIT_FAILURE;

  comparison = ml_comparison_new (ml_document_get_map (older), ml_document_get_map (newer), &error);
  if (comparison == NULL)
    return ml_cli_fail (
        arguments[ml_map_get_game (ml_document_get_map (older)) == &ml_conquer_game], error);
  if (picture_path != NULL && !write_picture (comparison, older, newer, &error))
    return ml_cli_fail (picture_path, error);

  shifts = wants_odds ? ml_comparison_list_odds_shifts (comparison, NULL) : NULL;
  if (ml_cli_wants_json ())
    print_json (comparison, (const char *const *) shifts);
  else if (wants_bbcode)
    {
      post = ml_comparison_write_post (comparison, (const char *const *) shifts);
      ml_cli_print_data (post);
    }
  else
    print_text (comparison, (const char *const *) shifts);
  return ML_EXIT_FINE;
}

const MlCommand ml_command_compare = {
  .name = "compare",
  .arguments = "OLD NEW",
  .n_arguments = 2,
  .summary = N_ ("Tell what changed between two versions of a map"),
  .options = options,
  .run = run,
};
