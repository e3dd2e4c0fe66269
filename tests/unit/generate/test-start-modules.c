#include "config.h"

#include <string.h>

#include "base/ml-error.h"
#include "generate/starts/ml-start-module.h"
#include "generate/starts/ml-start-options.h"
#include "generate/starts/ml-start-settings.h"
#include "ml-test.h"

#define TYPES "(unit-type a) (unit-type b) (terrain-type x) (terrain-type y) (terrain-type z)\n"

static MlStartModule *
read_module (const char *text, GFile *file, const char *variant, guint n_warnings)
{
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  MlStartModule *module =
      ml_start_module_read (text, file, (const char *[]){ variant, NULL }, notices, &error);
  guint n_found = 0;

  g_assert_no_error (error);
  for (guint i = 0; i < notices->len; i++)
    n_found += ((const MlNotice *) notices->pdata[i])->level != ML_LEVEL_NOTE;
  g_assert_cmpuint (n_found, ==, n_warnings);
  return module;
}

static int
read_radius (const char *text, GFile *file, const char *variant, guint n_warnings)
{
  g_autoptr (MlStartModule) module = read_module (text, file, variant, n_warnings);

  return ml_start_module_get (module, ML_XCONQ_RADIUS_MIN, 0, 0);
}

static void
test_values (void)
{
  static const struct
  {
    const char *value;
    int expected;
    guint n_warnings;
  } cases[] = {
    { "1.5", 150 },
    { "20%", 20 },
    { "#| a #| b |# |# 3 ; c\n", 3 },
    { "(+ 1 (* 2 3) (- 2))", 5 },
    { "(/ 7 0)", 0 },
    { "(and (<= 1 1 2) (not nil) (/= 1 2))", 1 },
    { "|odd one|", 9 },
    { "'4", 4 },
    { "missing", -1, 1 },
    { "99999999999999999999", 32767, 1 },
    { "4))", 4, 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "(define |odd one| 9) (skip \"a \\\" )\n\" 2d6+1) (set country-radius-min %s)",
          cases[i].value);

      g_assert_cmpint (read_radius (text, NULL, NULL, cases[i].n_warnings), ==, cases[i].expected);
    }
}

static void
test_tables (void)
{
  static const struct
  {
    const char *clauses, *expected;
    guint n_warnings;
  } cases[] = {
    { "", "100 100 100 100 100 100 " },
    { "add (b x 1)", "100 100 7 1 100 100 " },
    { "0 (a t* (1 2 3))", "1 2 3 0 0 0 " },
    { "(u* t* (4 (1 2 3)))", "4 4 4 1 2 3 " },
    { "0 (b (remove y t*) 5)", "0 0 0 5 0 5 " },
    { "0 (u* x (1 2 3)) (x a 1) (a y 6)", "0 6 0 0 0 0 ", 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (
          TYPES "(table favored-terrain (a z 7)) (table favored-terrain %s)", cases[i].clauses);
      g_autoptr (MlStartModule) module = read_module (text, NULL, NULL, cases[i].n_warnings);
      g_autoptr (GString) cells = g_string_new (NULL);

      for (guint cell = 0; cell < 6; cell++)
        g_string_append_printf (
            cells, "%d ",
            ml_start_module_get (module, ML_XCONQ_FAVOURED_TERRAIN, cell / 3, cell % 3));
      g_assert_cmpstr (cells->str, ==, cases[i].expected);
    }
}

static void
test_properties (void)
{
  g_autoptr (MlStartModule) module = read_module (
      TYPES
      "(define * a) (add (* b) start-with (5 1)) (add a start-with 2) (unit-type c (start-with 4)) (add town start-with 10) (set start-with 1) (set country-seperation-min 1)",
      NULL, NULL, 2);

  g_assert_cmpuint (ml_start_module_total (module, ML_XCONQ_START_WITH), ==, 2 + 1 + 4 + 10);
}

#define VARIANTS                                                                                   \
  "(variants (world-size (120 60)) (\"On\" on \"Help\" true (true (set country-radius-min 2)) (false (set country-radius-min 3))) (\"Bare\" eval (set country-radius-min 4)))"
#define GAME "(game-module \"game\" " VARIANTS ") (set country-radius-min 1) (game-module (notes))"

static void
test_variants (void)
{
  g_autoptr (MlStartModule) module = read_module (GAME, NULL, NULL, 0);

  g_assert_cmpint (module->world_span, ==, 120);
  g_assert_cmpint (read_radius (GAME, NULL, NULL, 0), ==, 2);
  g_assert_cmpint (read_radius (GAME, NULL, "no-on", 0), ==, 3);
  g_assert_cmpint (read_radius (GAME, NULL, "Bare", 0), ==, 4);
  g_assert_cmpint (read_radius (GAME, NULL, "other", 1), ==, 2);
}

#define SET(number) " (set country-radius-min " #number ") "

static void
test_conditions (void)
{
  static const struct
  {
    const char *text;
    int expected;
    guint n_warnings;
  } cases[] = {
    { "(if true)" SET (1) "(else)" SET (2) "(end-if)", 1 },
    { "(define n 3) (if (> n 3))" SET (1) "(else)" SET (2) "(end-if)", 2 },
    { "(if false) (end-if)" SET (3), 3 },
    { SET (1) "(if false) (if true)" SET (2) "(else)" SET (3) "(end-if)" SET (4) "(end-if)", 1 },
    { "(if true) (if false)" SET (1) "(else)" SET (2) "(end-if) (else)" SET (3) "(end-if)", 2 },
    { "(if false) (include \"absent\") (end-if)", -1 },
    { "(game-module (variants (v true (true (if false) (else)" SET (5) "(end-if)))))", 5 },
    { "(if unknown)" SET (1) "(else)" SET (2) "(end-if)", 2, 1 },
    { SET (1) "(if false)" SET (2), 1, 1 },
    { "(else) (end-if)" SET (1), 1, 2 },
    { "(if true" SET (1) ")" SET (2), 2, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (read_radius (cases[i].text, NULL, NULL, cases[i].n_warnings), ==,
                     cases[i].expected);
}

static void
test_includes (void)
{
  g_autoptr (GFile) main_file = ml_test_get_scratch_file ("main.g");
  g_autoptr (GFile) game = ml_test_get_scratch_file ("game.g");

  g_assert_true (g_file_set_contents (g_file_peek_path (game),
                                      GAME "(include \"game\") (include \"main\")", -1, NULL));
  g_assert_cmpint (read_radius ("(include \"game\")", main_file, NULL, 0), ==, 2);
  g_assert_cmpint (read_radius ("(game-module \"m\" (base-module \"game\"))", main_file, NULL, 0),
                   ==, 1);
  g_assert_cmpint (read_radius ("(include \"absent\") (include \"../game\")", main_file, NULL, 2),
                   ==, -1);
}

static void
expect_error (const char *start, const char *repeated, guint line, const char *cause)
{
  g_autoptr (GString) text = g_string_new (start);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < 1000; i++)
    g_string_append (text, repeated);
  g_assert_null (ml_start_module_read (text->str, NULL, NULL, NULL, &error));
  g_assert_cmpuint (ml_error_get_line (error), ==, line);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_errors (void)
{
  expect_error ("(set a 1)\r\n(set b\r\n(set c 1)", "", 2, "never closed");
  expect_error ("\n\n(title \"open)\n", "", 3, "quotation");
  expect_error ("<map>", "", 1, "not an Xconq module");
  expect_error ("", "(", 1, "nested");
  expect_error ("(define a (1))", "(define a (a))", 1, "nested");
  expect_error ("(define a (1))", "(define a (append a a))", 1, "too large");
}

static void
test_presets (void)
{
  for (const MlPreset *preset = ml_start_presets; preset->id != NULL; preset++)
    {
      g_autofree char *text = ml_preset_load (preset);
      g_autoptr (MlStartModule) module = read_module (text, NULL, NULL, 0);

      g_assert_cmpuint (ml_start_module_total (module, ML_XCONQ_START_WITH), >, 0);
    }
}

static void
test_terrain_names (void)
{
  g_autoptr (MlStartModule) module =
      read_module ("(add (sea plains mountains hills) country-terrain-min 1)", NULL, NULL, 0);
  GPtrArray *terrains = module->types[ML_XCONQ_TERRAIN];

  g_assert_cmpint (ml_terrain_names_match (terrains, "Océan"), ==, 0);
  g_assert_cmpint (ml_terrain_names_match (terrains, "Great Plain"), ==, 1);
  g_assert_cmpint (ml_terrain_names_match (terrains, "HILL"), ==, 3);
  g_assert_cmpint (ml_terrain_names_match (terrains, "Oceania"), ==, -1);
  g_assert_cmpint (ml_terrain_names_match (terrains, ""), ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/start-modules/values", test_values);
  g_test_add_func ("/start-modules/tables", test_tables);
  g_test_add_func ("/start-modules/properties", test_properties);
  g_test_add_func ("/start-modules/variants", test_variants);
  g_test_add_func ("/start-modules/conditions", test_conditions);
  g_test_add_func ("/start-modules/includes", test_includes);
  g_test_add_func ("/start-modules/errors", test_errors);
  g_test_add_func ("/start-modules/presets", test_presets);
  g_test_add_func ("/start-modules/terrain-names", test_terrain_names);
  return g_test_run ();
}
