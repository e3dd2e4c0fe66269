#include "config.h"

#include <glib/gi18n.h>

#include "cli/ml-cli-drop.h"
#include "games/conquer/play/ml-drop-looks.h"
#include "render/ml-export.h"

static char *output_path, *sheet_name, *numbers, *vision_name;
static MlSceneStyle style;
static gboolean with_letters, with_discs, with_odds, wants_test_pictures, is_transparent;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_path, N_ ("The PNG, SVG or PDF file to write"),
    "OUT" },
  { "size", 0, 0, G_OPTION_ARG_STRING, &sheet_name,
    N_ ("Which picture to draw on; large unless given"), "small|large" },
  { "numbers", 0, 0, G_OPTION_ARG_STRING, &numbers,
    N_ ("The number on every territory; 88 unless given"), "88|888" },
  ML_OPTION_PLAYERS,
  ML_OPTION_SEED,
  { "letters", 0, 0, G_OPTION_ARG_NONE, &with_letters,
    N_ ("Put each player’s code letter before the troops"), NULL },
  { "discs", 0, 0, G_OPTION_ARG_NONE, &with_discs,
    N_ ("Put the troops on discs of their owners’ colours"), NULL },
  { "odds", 0, 0, G_OPTION_ARG_NONE, &with_odds,
    N_ ("Show how often bonuses are dealt, rather than a drop"), NULL },
  { "links", 0, 0, G_OPTION_ARG_NONE, &style.links, N_ ("Draw borders and bombardments"), NULL },
  { "continents", 0, 0, G_OPTION_ARG_NONE, &style.groups,
    N_ ("Ring each territory in its continent’s colour"), NULL },
  { "names", 0, 0, G_OPTION_ARG_NONE, &style.names, N_ ("Write the territories’ names"), NULL },
  { "transparent", 0, 0, G_OPTION_ARG_NONE, &is_transparent,
    N_ ("Leave the picture out, to make a layer for a paint program"), NULL },
  { "vision", 0, 0, G_OPTION_ARG_STRING, &vision_name,
    N_ ("Show it as seen with protanopia, deuteranopia or tritanopia"), "KIND" },
  { "test-pictures", 0, 0, G_OPTION_ARG_NONE, &wants_test_pictures,
    N_ ("Write the 88 and 888 pictures of both sizes into the folder OUT"), NULL },
  G_OPTION_ENTRY_NULL,
};

/* NULL when the options make sense together. */
static const char *
find_usage_fault (void)
{
  gboolean has_players = ml_cli_deal_options.n_players > 0;

  if (output_path == NULL)
    return _ ("Say where to write with -o");
  if (numbers != NULL && !g_str_equal (numbers, "88") && !g_str_equal (numbers, "888"))
    return _ ("--numbers takes 88 or 888");
  if (vision_name != NULL && ml_vision_from_name (vision_name) == ML_N_VISIONS)
    return _ ("--vision takes protanopia, deuteranopia or tritanopia");
  if (vision_name != NULL && wants_test_pictures)
    return _ ("--vision draws one picture, so it cannot go with --test-pictures");
  if (!has_players && (with_odds || with_letters || with_discs))
    return _ ("Say how many play with --players");
  if (has_players && (numbers != NULL || wants_test_pictures))
    return _ ("A picture shows either test numbers or a drop, not both");
  return NULL;
}

static MlId
find_sheet (MlMap *map)
{
  MlId sheet =
      ml_map_find (map, ML_MASK (ML_KIND_SHEET), sheet_name != NULL ? sheet_name : "large");
  const MlItem *first = ml_map_nth (map, ML_KIND_SHEET, 0);

  return sheet == 0 && sheet_name == NULL && first != NULL ? first->id : sheet;
}

static GArray *
show_odds (const MlRulebook *rules)
{
  MlOddsOptions odds_options = { ml_cli_deal_options.n_players, .seed = ml_cli_deal_options.seed };
  g_autoptr (MlOdds) odds = ml_odds_compute (rules, &odds_options, NULL);

  return ml_odds_make_looks (odds, odds_options.n_players, ML_ANY_PLAYER);
}

static GArray *
show_drop (const MlRulebook *rules, const char *path)
{
  g_autoptr (MlDrop) drop = ml_cli_deal (rules, path);

  return ml_drop_make_looks (drop, (with_letters ? ML_DROP_LETTERS : 0)
                                       | (with_discs ? ML_DROP_DISCS : 0));
}

static GArray *
make_looks (MlMap *map, const char *path)
{
  g_autoptr (MlRulebook) rules = ml_cli_read_rules (map, path);

  if (rules == NULL)
    return NULL;
  return with_odds ? show_odds (rules) : show_drop (rules, path);
}

static int
report_files (const char *const *names)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *files = json_array_new ();

  json_object_set_array_member (object, "files", files);
  for (; *names != NULL; names++)
    {
      g_autofree char *name = g_filename_display_name (*names);

      json_array_add_string_element (files, name);
    }

  if (ml_cli_wants_json ())
    ml_cli_print_json (object);
  return ML_EXIT_FINE;
}

static void
warn_if_plain (MlMap *map, MlId id, const char *path)
{
  const MlSheet *sheet = ml_map_get_sheet (map, id);
  g_autofree char *message = g_strdup_printf (
      _ ("No picture was found for the size “%s”, so the map is drawn on plain ground."),
      sheet->item.name);

  if (!is_transparent && sheet->picture_uri == NULL && sheet->picture_data == NULL)
    ml_cli_report (path, 0, ML_LEVEL_WARNING, message);
}

static int
write_picture (MlDocument *document, const char *path, GFile *file)
{
  MlMap *map = ml_document_get_map (document);
  MlExport export = { find_sheet (map), style, .is_transparent = is_transparent };
  g_autoptr (GArray) looks = NULL;
  g_autoptr (GError) error = NULL;

  if (export.sheet == 0)
    return ml_cli_fail_usage (_ ("The map has no picture size “%s”"),
                              sheet_name != NULL ? sheet_name : "large");

  if (ml_cli_deal_options.n_players > 0)
    {
      export.looks = looks = make_looks (map, path);
      if (looks == NULL)
        return ML_EXIT_FAILURE;
    }

  if (vision_name != NULL)
    export.vision = ml_vision_from_name (vision_name);
  export.style.three_digits = g_strcmp0 (numbers, "888") == 0;
  if (!ml_export_picture (document, &export, file, &error))
    return ml_cli_fail (output_path, error);
  warn_if_plain (map, export.sheet, path);
  return report_files ((const char *[]){ output_path, NULL });
}

static int
write_test_pictures (MlDocument *document, const char *path, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = NULL;

  /* If the folder is still missing after this, writing into it says why. */
  g_file_make_directory_with_parents (folder, NULL, NULL);
  names = ml_export_test_pictures (document, is_transparent, folder, &error);
  if (names == NULL)
    return ml_cli_fail (output_path, error);

  ML_FOR_EACH_ITEM (MlItem, sheet, ml_document_get_map (document), ML_KIND_SHEET)
    warn_if_plain (ml_document_get_map (document), sheet->id, path);
  return report_files ((const char *const *) names);
}

static int
run (char **arguments)
{
  g_autoptr (MlDocument) document = NULL;
  g_autoptr (GFile) output = NULL;

  if (find_usage_fault () != NULL)
    return ml_cli_fail_usage ("%s", find_usage_fault ());

  document = ml_cli_load (arguments[0]);
  if (document == NULL)
    return ML_EXIT_FAILURE;

  output = g_file_new_for_path (output_path);
  ml_map_measure_pictures (ml_document_get_map (document));
  return wants_test_pictures ? write_test_pictures (document, arguments[0], output)
                             : write_picture (document, arguments[0], output);
}

const MlCommand ml_command_render = {
  .name = "render",
  .arguments = "MAP -o OUT",
  .n_arguments = 1,
  .summary = N_ ("Draw the map with test numbers, a drop or its odds"),
  .options = options,
  .run = run,
};
