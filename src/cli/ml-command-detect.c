#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"
#include "cli/ml-cli-hints.h"
#include "cli/ml-cli.h"
#include "imaging/circles/ml-circles.h"
#include "imaging/fitting/ml-placement.h"
#include "imaging/names/ml-names.h"
#include "imaging/reading/ml-findings.h"
#include "imaging/regions/ml-borders.h"

static char *image_path;
static gboolean wants_features;

static const GOptionEntry border_options[] = {
  { "image", 0, 0, G_OPTION_ARG_FILENAME, &image_path,
    N_ ("The picture to read in place of the map’s large one"), N_ ("FILE") },
  ML_CLI_HINT_OPTIONS,
  { "features", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &wants_features },
  G_OPTION_ENTRY_NULL,
};

static char *list_path, *language;

static const GOptionEntry name_options[] = {
  { "image", 0, 0, G_OPTION_ARG_FILENAME, &image_path,
    N_ ("The picture to read in place of the map’s large one"), N_ ("FILE") },
  { "names", 0, 0, G_OPTION_ARG_FILENAME, &list_path,
    N_ ("A text file of the true names, in any order"), N_ ("FILE") },
  { "language", 0, 0, G_OPTION_ARG_STRING, &language,
    N_ ("Tesseract’s code for the language of the names, such as deu"), N_ ("NAME") },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry continent_options[] = {
  { "image", 0, 0, G_OPTION_ARG_FILENAME, &image_path,
    N_ ("The picture to read in place of the map’s large one"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static MlPicture *
load_picture (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return ml_picture_new_from_file (file, error);
}

static double
round_to_hundredths (double value)
{
  return round (value * 100) / 100;
}

static void
print_circles_as_json (GArray *circles)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *list = json_array_new ();

  ML_FOR_EACH (const MlCircle, circle, circles)
    {
      JsonObject *entry = json_object_new ();

      json_object_set_double_member (entry, "x", round_to_hundredths (circle->centre.x));
      json_object_set_double_member (entry, "y", round_to_hundredths (circle->centre.y));
      json_object_set_double_member (entry, "radius", round_to_hundredths (circle->radius));
      json_array_add_object_element (list, entry);
    }
  json_object_set_array_member (object, "circles", list);
  ml_cli_print_json (object);
}

static void
print_circle (const MlCircle *circle)
{
  const double values[] = { circle->centre.x, circle->centre.y, circle->radius };
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (int i = 0; i < 3; i++)
    g_print ("%s%c", g_ascii_formatd (text, sizeof text, "%.1f", values[i]), i < 2 ? '\t' : '\n');
}

static int
detect_circles (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MlPicture) picture = load_picture (arguments[0], &error);
  g_autoptr (GArray) circles = NULL;

  if (picture == NULL)
    return ml_cli_fail (arguments[0], error);

  circles = ml_picture_find_circles (picture, NULL);
  if (circles->len == 0)
    ml_cli_report (arguments[0], 0, ML_LEVEL_NOTE, _ ("This picture has no army circles."));
  if (ml_cli_wants_json ())
    print_circles_as_json (circles);
  else
    ML_FOR_EACH (const MlCircle, circle, circles)
      print_circle (circle);
  return ML_EXIT_FINE;
}

/* A pair may have a link of each type. */
static gboolean
repeats_pair (GArray *guesses, const MlBorderGuess *guess)
{
  return guess != &g_array_index (guesses, MlBorderGuess, 0) && guess[-1].a == guess->a
         && guess[-1].b == guess->b;
}

static JsonArray *
make_pair (MlMap *map, MlId a, MlId b)
{
  JsonArray *pair = json_array_new ();

  json_array_add_string_element (pair, ml_map_get_place (map, a)->item.name);
  json_array_add_string_element (pair, ml_map_get_place (map, b)->item.name);
  return pair;
}

/* For build-aux/training/fit_borders.py: each pair's two names, its ceiling and its features. */
static void
add_features (MlMap *map, const MlBorderFindings *findings, JsonObject *object)
{
  JsonArray *rows = json_array_new ();

  ML_FOR_EACH (const MlBorderSample, sample, findings->samples)
    {
      JsonArray *row = make_pair (map, sample->a, sample->b);

      json_array_add_double_element (row, sample->ceiling);
      for (int i = 0; i < ML_N_BORDER_FEATURES; i++)
        json_array_add_double_element (row, sample->features[i]);
      json_array_add_array_element (rows, row);
    }
  json_object_set_array_member (object, "features", rows);
  json_object_set_boolean_member (object, "is_network", findings->style == ML_ART_NETWORK);
  json_object_set_double_member (object, "least_certainty", findings->least_certainty);
}

static void
print_borders (MlMap *map, const MlBorderFindings *findings)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *borders = json_array_new ();
  JsonArray *certainties = json_array_new ();
  JsonArray *one_way = json_array_new ();

  json_object_set_array_member (object, "borders", borders);
  json_object_set_array_member (object, "certainties", certainties);
  json_object_set_array_member (object, "one_way", one_way);
  ML_FOR_EACH (const MlBorderGuess, guess, findings->guesses)
    if (guess->certainty >= findings->least_certainty && !repeats_pair (findings->guesses, guess))
      {
        MlId from = guess->only_from != 0 ? guess->only_from : guess->a;
        MlId to = from == guess->a ? guess->b : guess->a;
        /* Rounding up could make it look sure. */
        double percent = floor (guess->certainty * 100);

        json_array_add_array_element (borders, make_pair (map, from, to));
        json_array_add_double_element (certainties, percent / 100);
        if (guess->only_from != 0)
          json_array_add_array_element (one_way, make_pair (map, from, to));
        if (!ml_cli_wants_json ())
          g_print ("%s\t%s\t%.0f%%%s\n", ml_map_get_place (map, from)->item.name,
                   ml_map_get_place (map, to)->item.name, percent,
                   guess->only_from != 0 ? "\t→" : "");
      }
  if (wants_features)
    add_features (map, findings, object);
  if (ml_cli_wants_json ())
    ml_cli_print_json (object);
}

/* A picture of the same shape as the map's own is taken to be that one at another size. */
static void
rescale_markers (MlMap *map, MlId sheet, MlSize size)
{
  MlSize own;

  ml_map_measure_pictures (map);
  own = ml_map_get_picture_size (map, sheet);
  if (own.width > 0 && fabs (size.width / size.height * own.height / own.width - 1) < 0.01)
    {
      g_autoptr (GArray) moves =
          ml_plan_carrying (map, sheet, ml_transform_stretch (own, size), NULL);
      g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

      ml_edit_apply_moves (edit, sheet, moves);
      ml_edit_transform_hints (edit, sheet, ml_transform_stretch (own, size));
      ml_edit_commit (edit);
    }
}

static MlPicture *
choose_picture (MlMap *map, const MlSheet *sheet, GError **error)
{
  MlPicture *picture;

  if (image_path == NULL && (sheet->picture_uri != NULL || sheet->picture_data != NULL))
    return ml_picture_new_for_sheet (sheet, error);
  if (image_path == NULL)
    {
      ml_set_error (error, ML_ERROR_INVALID, 0,
                    _ ("The map has no large picture. Name one with --image."));
      return NULL;
    }

  picture = load_picture (image_path, error);
  if (picture != NULL)
    rescale_markers (map, sheet->item.id, ml_picture_get_size (picture));
  return picture;
}

static int
find_borders (MlMap *map, const char *path)
{
  /* The large one comes last. */
  const MlSheet *sheet = ml_map_nth (map, ML_KIND_SHEET, ml_map_count (map, ML_KIND_SHEET) - 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (MlPicture) picture = NULL;
  g_autoptr (GArray) circles = NULL;
  g_autoptr (MlBorderFindings) findings = NULL;

  if (sheet == NULL)
    return ml_cli_fail_usage (_ ("The map has no picture."));
  picture = choose_picture (map, sheet, &error);
  if (picture == NULL
      || !ml_cli_apply_hints (map, sheet->item.id, ml_picture_get_size (picture), &error))
    return ml_cli_fail (path, error);

  circles = ml_picture_find_circles (picture, NULL);
  findings = ml_map_find_borders (map, sheet->item.id, picture, circles, NULL, NULL);
  if (findings->style == ML_ART_BARE)
    ml_cli_report (path, 0, ML_LEVEL_NOTE,
                   _ ("The picture shows no outlines or lines between the territories."));
  print_borders (map, findings);
  return ML_EXIT_FINE;
}

static int
detect_borders (char **arguments)
{
  g_autoptr (MlDocument) document = ml_cli_load (arguments[0]);

  return document != NULL ? find_borders (ml_document_get_map (document), arguments[0])
                          : ML_EXIT_FAILURE;
}

static void
print_names (MlMap *map, GArray *guesses)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *names = json_array_new ();

  json_object_set_array_member (object, "names", names);
  ML_FOR_EACH (const MlNameGuess, guess, guesses)
    {
      const char *name = ml_map_get_place (map, guess->place)->item.name;
      JsonObject *entry = json_object_new ();

      json_object_set_string_member (entry, "territory", name);
      json_object_set_string_member (entry, "text", guess->text);
      /* Rounding up could make it sure. */
      json_object_set_double_member (entry, "certainty", floor (guess->certainty * 100) / 100);
      json_array_add_object_element (names, entry);
      if (!ml_cli_wants_json ())
        g_print ("%s\t%s\t%.0f%%\n", name, guess->text != NULL ? guess->text : "",
                 floor (guess->certainty * 100));
    }
  if (ml_cli_wants_json ())
    ml_cli_print_json (object);
}

static int
detect_names (char **arguments)
{
  g_autoptr (MlDocument) document = ml_cli_load (arguments[0]);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) list = NULL;
  g_autoptr (MlPicture) picture = NULL;
  g_autoptr (GArray) circles = NULL;
  g_autoptr (GArray) labels = NULL;
  g_autoptr (GArray) guesses = NULL;
  const MlSheet *sheet;
  MlMap *map;

  if (document == NULL || (list_path != NULL && (list = ml_cli_load_names (list_path)) == NULL))
    return ML_EXIT_FAILURE;
  map = ml_document_get_map (document);
  sheet = ml_map_nth (map, ML_KIND_SHEET, ml_map_count (map, ML_KIND_SHEET) - 1);
  if (sheet == NULL)
    return ml_cli_fail_usage (_ ("The map has no picture."));
  picture = choose_picture (map, sheet, &error);
  if (picture == NULL)
    return ml_cli_fail (arguments[0], error);

  circles = ml_picture_find_circles (picture, NULL);
  labels = ml_map_read_labels (map, sheet->item.id, picture, circles, language, NULL, &error);
  if (labels == NULL)
    return ml_cli_fail (arguments[0], error);
  guesses = ml_map_guess_names (map, sheet->item.id, labels, (const char *const *) list);
  print_names (map, guesses);
  return ML_EXIT_FINE;
}

static void
print_groups (MlMap *map, GArray *guesses)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *groups = json_array_new ();
  JsonArray *certainties = json_array_new ();

  json_object_set_array_member (object, "continents", groups);
  json_object_set_array_member (object, "certainties", certainties);
  ML_FOR_EACH (const MlGroupGuess, guess, guesses)
    {
      g_autoptr (GString) line = g_string_new (NULL);
      JsonArray *names = json_array_new ();

      ML_FOR_EACH (const MlId, id, guess->places)
        {
          const char *name = ml_map_get_place (map, *id)->item.name;

          json_array_add_string_element (names, name);
          g_string_append_printf (line, "%s\t", name);
        }
      json_array_add_array_element (groups, names);
      json_array_add_double_element (certainties, floor (guess->certainty * 100) / 100);
      if (!ml_cli_wants_json ())
        g_print ("%s%.0f%%\n", line->str, floor (guess->certainty * 100));
    }
  if (ml_cli_wants_json ())
    ml_cli_print_json (object);
}

static int
detect_continents (char **arguments)
{
  g_autoptr (MlDocument) document = ml_cli_load (arguments[0]);
  g_autoptr (GError) error = NULL;
  g_autoptr (MlPicture) picture = NULL;
  g_autoptr (GArray) circles = NULL;
  g_autoptr (MlFindings) findings = NULL;
  const MlSheet *sheet;
  MlMap *map;

  if (document == NULL)
    return ML_EXIT_FAILURE;
  map = ml_document_get_map (document);
  sheet = ml_map_nth (map, ML_KIND_SHEET, ml_map_count (map, ML_KIND_SHEET) - 1);
  if (sheet == NULL)
    return ml_cli_fail_usage (_ ("The map has no picture."));
  findings = ml_findings_new (ML_STEP_GROUPS, sheet->item.id);
  picture = choose_picture (map, sheet, &error);
  if (picture == NULL)
    return ml_cli_fail (arguments[0], error);

  circles = ml_picture_find_circles (picture, NULL);
  ml_findings_read (findings, map, picture, circles, NULL);
  if (findings->names_error != NULL)
    ml_cli_report (arguments[0], 0, ML_LEVEL_NOTE, findings->names_error->message);
  if (findings->groups->len == 0)
    ml_cli_report (arguments[0], 0, ML_LEVEL_NOTE,
                   _ ("The picture does not seem to show continents by colour."));
  print_groups (map, findings->groups);
  return ML_EXIT_FINE;
}

const MlCommand ml_command_detect_continents = {
  .name = "detect continents",
  .arguments = "MAP",
  .n_arguments = 1,
  .summary = N_ ("Group a map’s territories by the colours of its picture"),
  .options = continent_options,
  .run = detect_continents,
};

const MlCommand ml_command_detect_names = {
  .name = "detect names",
  .arguments = "MAP",
  .n_arguments = 1,
  .summary = N_ ("Read the name that a map’s picture prints for each marker"),
  .options = name_options,
  .run = detect_names,
};

const MlCommand ml_command_detect_circles = {
  .name = "detect circles",
  .reads_no_map = TRUE,
  .arguments = "IMAGE",
  .n_arguments = 1,
  .summary = N_ ("Find the army circles in a picture"),
  .run = detect_circles,
};

const MlCommand ml_command_detect_borders = {
  .name = "detect borders",
  .arguments = "MAP",
  .n_arguments = 1,
  .summary = N_ ("Suggest borders from a map’s picture and markers"),
  .options = border_options,
  .run = detect_borders,
};
