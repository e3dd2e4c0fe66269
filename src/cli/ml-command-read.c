#include "config.h"

#include <glib/gi18n.h>

#include "cli/ml-cli-hints.h"
#include "cli/ml-cli.h"
#include "games/conquer/files/ml-conquer-format.h"
#include "games/conquer/reading/ml-first-draft.h"
#include "model/ml-board-edits.h"

static char *output_path, *small_path, *list_path, *language;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_path, N_ ("The map to write"), "OUT.xml" },
  { "small", 0, 0, G_OPTION_ARG_FILENAME, &small_path,
    N_ ("The small picture, for the small coordinates"), "PICTURE" },
  { "names", 0, 0, G_OPTION_ARG_FILENAME, &list_path,
    N_ ("A text file of the true names, in any order"), N_ ("FILE") },
  { "language", 0, 0, G_OPTION_ARG_STRING, &language,
    N_ ("Tesseract’s code for the language of the names, such as deu"), N_ ("NAME") },
  ML_CLI_HINT_OPTIONS,
  G_OPTION_ENTRY_NULL,
};

/* Makes the file a sheet's picture. Reports its error if it fails. */
static MlPicture *
take_picture (MlMap *map, MlSheetSize size, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  MlPicture *picture = ml_picture_new_from_file (file, &error);

  if (picture == NULL)
    {
      ml_cli_fail (path, error);
      return NULL;
    }
  ml_edit_set_picture (edit, ml_conquer_get_sheet (map, size), uri, NULL);
  ml_edit_commit (edit);
  ml_map_note_picture (map, ml_conquer_get_sheet (map, size), picture, NULL);
  return picture;
}

static void
print_counts (const MlFirstDraft *draft)
{
  static const char *const keys[ML_N_DRAFT_STEPS] = { "circles", "names", "borders", "continents" };
  static const char *const titles[ML_N_DRAFT_STEPS] = { N_ ("Circles"), N_ ("Names"),
                                                        N_ ("Borders"), N_ ("Continents") };
  g_autoptr (JsonObject) object = json_object_new ();

  for (MlStep step = 0; step < ML_N_DRAFT_STEPS; step++)
    {
      JsonObject *counts = json_object_new ();

      json_object_set_int_member (counts, "sure", draft->n_accepted[step]);
      json_object_set_int_member (counts, "doubtful", draft->n_doubtful[step]);
      json_object_set_object_member (object, keys[step], counts);
      if (!ml_cli_wants_json ())
        /* Translators: a step such as “Borders”, and two counts. */
        g_print (_ ("%s: %u sure, %u left to check\n"), _ (titles[step]), draft->n_accepted[step],
                 draft->n_doubtful[step]);
    }
  if (ml_cli_wants_json ())
    ml_cli_print_json (object);
}

static int
read_picture (char **arguments)
{
  g_autoptr (MlMap) map = ml_conquer_map_new ();
  g_autoptr (MlDocument) document = ml_document_new (map, &ml_conquer_format, NULL);
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (MlPicture) large_picture = NULL;
  g_autoptr (MlPicture) small_picture = NULL;
  g_auto (GStrv) list = NULL;
  g_autoptr (GError) error = NULL;
  MlFirstDraft draft;

  if (output_path == NULL)
    return ml_cli_fail_usage (_ ("Name the file to write with -o."));
  if ((list_path != NULL && (list = ml_cli_load_names (list_path)) == NULL)
      || (large_picture = take_picture (map, ML_SHEET_LARGE, arguments[0])) == NULL
      || (small_path != NULL
          && (small_picture = take_picture (map, ML_SHEET_SMALL, small_path)) == NULL))
    return ML_EXIT_FAILURE;
  if (!ml_cli_apply_hints (map, ml_conquer_get_sheet (map, ML_SHEET_LARGE),
                           ml_picture_get_size (large_picture), &error))
    return ml_cli_fail (arguments[0], error);

  draft = (MlFirstDraft){ large_picture, small_picture, language, (const char *const *) list };
  ml_map_read_first_draft (map, &draft, notices);
  ml_cli_report_notices (arguments[0], notices);
  if (!ml_cli_save (document, output_path))
    return ML_EXIT_FAILURE;
  print_counts (&draft);
  return ML_EXIT_FINE;
}

const MlCommand ml_command_read = {
  .name = "read",
  .reads_no_map = TRUE,
  .arguments = "PICTURE",
  .n_arguments = 1,
  .summary = N_ ("Make a first draft of a map from its large picture"),
  .options = options,
  .run = read_picture,
};
