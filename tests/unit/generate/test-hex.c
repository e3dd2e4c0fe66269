#include "config.h"

#include <string.h>

#include "base/ml-error.h"
#include "base/ml-random.h"
#include "checks/ml-checks.h"
#include "checks/ml-fixes.h"
#include "games/battleland/ml-battleland-to-conquer.h"
#include "games/battleland/ml-battleland-xml.h"
#include "games/battleland/ml-hex-board.h"
#include "games/conquer/artwork/ml-brush.h"
#include "generate/hex/ml-hex-script.h"
#include "ml-test.h"
#include "model/ml-history.h"

static const MlHexDice dice = { 7, 100, 100 };

static MlHexScript *
read_script (const char *text, guint n_warnings)
{
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  MlHexScript *script = ml_hex_script_read (text, notices, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (notices->len, ==, n_warnings);
  return script;
}

static char *
list_sand (const char *text, guint n_warnings)
{
  g_autoptr (MlHexScript) script = read_script (text, n_warnings);
  MlHexBoard board = ml_hex_script_roll (script, &dice, 0);
  GString *labels = g_string_new (NULL);

  for (int hex = 0; hex < ML_N_HEXES; hex++)
    if (board.hexes[hex].terrain == ML_HEX_SAND)
      g_string_append_printf (labels, "%s ", ml_hex_get_label (hex));
  return g_strchomp (g_string_free (labels, FALSE));
}

static void
test_geometry (void)
{
  guint n_sides = 0;

  for (int hex = 0; hex < ML_N_HEXES; hex++)
    {
      g_assert_cmpint (ml_hex_at (ml_hex_get_x (hex), ml_hex_get_y (hex)), ==, hex);
      g_assert_cmpint (ml_hex_at_point (ml_hex_get_centre (hex)), ==, hex);
      for (int side = 0; side < ML_N_HEX_SIDES; side++)
        {
          int other = ml_hex_get_neighbour (hex, side);

          if (other < 0)
            continue;
          n_sides++;
          g_assert_cmpint (ml_hex_get_neighbour (other, ml_hex_side_opposite (side)), ==, hex);
          g_assert_cmpint (ml_hex_find_nearest_side (hex, ml_hex_get_centre (other)), ==, side);
        }
    }
  g_assert_cmpuint (n_sides / 2, ==, 63);
  g_assert_cmpstr (ml_hex_get_label (ml_hex_get_neighbour (ml_hex_parse_label ("D4"), 1)), ==,
                   "E4");
}

static void
test_hex_lists (void)
{
  static const struct
  {
    const char *hexes, *expected;
    guint n_warnings;
  } cases[] = {
    { "c3 (0,2)", "A3 C3" },
    { "(0-1,4-5)", "A1 B1" },
    { "(inside)", "B3 B2 C4 C3 C2 D5 D4 D3 D2 E4 E3 E2" },
    { "(upperdefenseentry)", "D6 E5 F4" },
    { "SURROUNDINGSOF(A1 A2)", "A3 B3 B2 B1" },
    { "SUBSTRACT((leftdefenseentry) A1, A1)", "A3 A2" },
    { "SOMEOF(9, A1 A2)", "A2 A1" },
    { "SOMEOF(0, (anywhere)) (usedup) (leftover)", "" },
    { "(nowhere) A9 (0,0) A1", "A1", 3 },
    { "A1, A2", "A2 A1", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("AREA %s HAZARDS s s s s s s Sand s s s s s s # end", cases[i].hexes);
      g_autofree char *labels = list_sand (text, cases[i].n_warnings);

      g_assert_cmpstr (labels, ==, cases[i].expected);
    }
}

static void
test_labels (void)
{
  g_autoptr (GString) doubling = g_string_new ("LABEL big = A1\n");
  g_autofree char *redefined =
      list_sand ("LABEL My.x = A1 LABEL My.x = (My.x) F1\r\nAREA (My.x) HAZARDS s s", 0);
  g_autofree char *used =
      list_sand ("AREA A1 A2 HAZARDS Tree\nAREA (usedup) (leftover) HAZARDS s s", 0);
  g_autofree char *doubled = NULL;

  for (guint i = 0; i < 200; i++)
    g_string_append (doubling, "LABEL big = (big)(big)\n");
  doubled = list_sand (g_string_append (doubling, "AREA (big) HAZARDS s")->str, 0);
  g_assert_cmpstr (redefined, ==, "A1 F1");
  g_assert_cmpstr (used, ==, "A2 A1");
  g_assert_cmpstr (doubled, ==, "A1");
}

static void
test_chances (void)
{
  g_autoptr (MlHexScript) script = read_script (
      "AREA A1 HAZARDS Tree,25.,2\nAREA F1 HAZARDS Plains,0.,30.,10.\nAREA D4 HAZARDS Sand,50\n"
      "PAIR (Sand,*)(Plains,*) HEXSIDES w\nPAIR (Sand,*)(Plains,0) HEXSIDES r\nPAIR (s,0)(p,*) HEXSIDES d,60. c,50.",
      1);
  double trees = 0, peaks = 0, sides[ML_N_HEXSIDES] = { 0 };
  const guint n = 4000;

  for (guint i = 0; i < n; i++)
    {
      MlHexBoard board = ml_hex_script_roll (script, &dice, i);

      trees += board.hexes[ml_hex_parse_label ("A1")].elevation == 2;
      peaks += board.hexes[ml_hex_parse_label ("F1")].elevation == 2;
      sides[board.hexes[ml_hex_parse_label ("D4")].sides[0]]++;
      g_assert_cmpint (board.hexes[ml_hex_parse_label ("D5")].sides[3], ==, ML_HEXSIDE_NONE);
    }
  g_assert_cmpfloat_with_epsilon (trees / n, 0.25, 0.03);
  g_assert_cmpfloat_with_epsilon (peaks / n, 0.25, 0.03);
  g_assert_cmpfloat_with_epsilon (sides[ML_HEXSIDE_DUNE] / n, 0.6, 0.03);
  g_assert_cmpfloat_with_epsilon (sides[ML_HEXSIDE_CLIFF] / n, 0.2, 0.03);
  g_assert_cmpfloat_with_epsilon (sides[ML_HEXSIDE_NONE] / n, 0.2, 0.03);
}

static void
test_errors (void)
{
  static const struct
  {
    const char *text;
    guint line;
    const char *cause;
  } cases[] = {
    { "\nAREA A1 HAZARDS Lava", 2, "Lava" },
    { "# a\r\n\r\nAREA A1\nHAZARDS s", 3, "HAZARDS" },
    { "AREA SOMEOF(2, A1 HAZARDS s", 1, "“)”" },
    { "TITLE \"open\nTOWER", 1, "quotation" },
    { "TOWER\nPAIR (s,*)(p,*) HEXSIDES x", 2, "“x”" },
    { "AREA A1 HAZARDS s,1.,2.", 1, "three weights" },
    { "ZONE A1", 1, "ZONE" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (ml_hex_script_read (cases[i].text, NULL, &error));
      g_assert_cmpuint (ml_error_get_line (error), ==, cases[i].line);
      g_assert_nonnull (strstr (error->message, cases[i].cause));
    }
}

static void
test_always_split (void)
{
  g_autoptr (MlHexScript) script = read_script ("PAIR (p,*)(p,*) HEXSIDES c", 0);
  g_autoptr (GError) error = NULL;
  guint index = 0;

  g_assert_null (ml_hex_script_roll_map (script, &dice, TRUE, &index, &error));
  g_assert_error (error, ML_ERROR, ML_ERROR_INVALID);
}

static void
check_patches (const MlHexBoard *board)
{
  g_autoptr (GArray) patches = ml_hex_board_list_patches (board);
  MlHexGraph graph = ml_hex_board_get_graph (board);
  MlHexSet unused = graph.open;

  g_assert_false (ml_hex_graph_is_split (&graph));
  ML_FOR_EACH (const MlHexPatch, patch, patches)
    {
      int first = g_bit_nth_lsf (patch->hexes, -1);

      g_assert_cmpuint (patch->hexes & ~unused, ==, 0);
      g_assert_cmpuint (ml_hex_set_count (patch->hexes), >=, 2);
      for (guint entry = 0; entry < ML_N_HEX_ENTRIES; entry++)
        g_assert_cmpuint (patch->hexes & ~ml_hex_get_entry (entry), !=, 0);
      unused &= ~patch->hexes;
      for (const MlHexPatch *other = &g_array_index (patches, MlHexPatch, 0); other < patch;
           other++)
        g_assert_cmpfloat (ml_brush_measure_contrast (patch->colour, other->colour), >=,
                           ML_HEX_PATCH_CONTRAST);
      ML_FOR_EACH_HEX (hex, patch->hexes)
        g_assert_cmpint (board->hexes[hex].terrain, ==, board->hexes[first].terrain);
      if (!g_str_has_prefix (patch->name, "Scattered"))
        g_assert_cmpuint (ml_hex_graph_reach (&graph, first, patch->hexes), ==, patch->hexes);
    }
}

static void
test_presets (void)
{
  for (const MlPreset *preset = ml_hex_presets; preset->id != NULL; preset++)
    {
      g_autofree char *text = ml_preset_load (preset);
      g_autoptr (MlHexScript) script = read_script (text, 0);

      for (guint index = 0; index < 30;)
        {
          g_autoptr (MlMap) map = ml_hex_script_roll_map (script, &dice, TRUE, &index, NULL);

          check_patches (&ml_map_get_battleland (map)->board);
        }
    }
}

static MlMap *
read_xml (const char *text)
{
  g_autoptr (GFile) file = g_file_new_for_path ("board.xml");
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (MlDocument) document = ml_document_load_content (file, bytes, NULL, NULL);

  return g_object_ref (ml_document_get_map (document));
}

static char *
write_xml (MlMap *map)
{
  g_autoptr (MlXmlWriter) draft = ml_battleland_write (map);

  return g_string_free (ml_xml_writer_print (draft), FALSE);
}

static void
set_board (MlMap *map, const MlHexBoard *board)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Edit");

  ml_edit_set_hex_board (edit, board);
  ml_edit_commit (edit);
}

#define HEAD "<?xml version='1.0'?>\n<battlemap terrain='A &amp; B' tower='False'>\n"
#define ABYSS "\t<!-- deep -->\n\t<battlehex x='0' y='2' terrain='Abyss' elevation='3' odd='1'/>\n"
#define TAIL                                                                                       \
  "\t<battlehex x='5' y='4' terrain='Sand' elevation='0'>\n\t\t<border number='0' type='d'/>\n\t</battlehex>\n\t<startlist>\n\t\t<battlehex label='F1'/>\n\t</startlist>\n</battlemap>\n"

static void
test_edit_keeps_the_rest (void)
{
  g_autoptr (MlMap) map = read_xml (HEAD ABYSS TAIL);
  MlHexBoard board = ml_map_get_battleland (map)->board;
  g_autofree char *edited = NULL;
  g_autofree char *undone = NULL;

  board.hexes[ml_hex_parse_label ("D4")].terrain = ML_HEX_TREE;
  set_board (map, &board);
  edited = write_xml (map);
  g_assert_true (g_str_has_prefix (edited, HEAD ABYSS "\t<battlehex x="));
  g_assert_true (g_str_has_suffix (edited, "/>\n" TAIL));

  ml_history_undo (ml_history_for_map (map));
  undone = write_xml (map);
  g_assert_cmpstr (undone, ==, HEAD ABYSS TAIL);
}

static void
expect_problems (MlMap *map, const char *expected)
{
  g_autoptr (MlProblems) problems = ml_map_check (map, NULL);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < ml_problems_count (problems); i++)
    g_string_append_printf (found, "%u:%s ", ml_problems_get (problems, i)->origin.line,
                            ml_problems_get (problems, i)->check->code);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_problems (void)
{
  g_autoptr (MlMap) map = read_xml (
      "<battlemap terrain='Pit'>\n"
      "<battlehex x='0' y='2' terrain='Abyss' elevation='1'/>\n"
      "<battlehex x='0' y='3' terrain='Sand' elevation='0'><border number='0' type='s'/></battlehex>\n"
      "<battlehex x='5' y='1' terrain='Sand' elevation='0'><border number='3' type='c'/>\n"
      "<border number='4' type='c'/></battlehex>\n"
      "<battlehex x='4' y='1' terrain='Bog' elevation='0'/>\n"
      "<startlist><battlehexref label='E5'/></startlist></battlemap>");
  g_autoptr (MlProblems) problems = ml_map_check (map, NULL);
  g_autoptr (MlEdit) edit = NULL;
  MlHexBoard board;

  expect_problems (
      map,
      "1:nonstandard-form 1:short-start-list 2:nonstandard-form 3:hexside-below 4:split-map 6:blocked-start ");

  edit = ml_edit_begin (map, "Fix");
  ml_edit_fix_problem (edit, ml_problems_get (problems, 3), 0, NULL);
  ml_edit_fix_problem (edit, ml_problems_get (problems, 5), 0, NULL);
  ml_edit_fix_problem (edit, ml_problems_get (problems, 1), 0, NULL);
  ml_edit_commit (edit);
  board = ml_map_get_battleland (map)->board;
  g_assert_cmpint (board.hexes[ml_hex_parse_label ("A3")].sides[3], ==, ML_HEXSIDE_SLOPE);
  g_assert_cmpuint (ml_hex_set_count (board.start_list), ==, 7);

  board.hexes[ml_hex_parse_label ("A3")].terrain = ML_HEX_DRIFT;
  set_board (map, &board);
  expect_problems (map, "1:nonstandard-form 4:split-map ");
}

static void
test_any_edit_survives_saving (void)
{
  g_autofree char *text = g_strdup (HEAD ABYSS TAIL);
  MlRandom random = ml_random_seed (1, 0);

  for (guint round = 0; round < 100; round++)
    {
      g_autoptr (MlMap) map = read_xml (text);
      MlHexBoard board = ml_map_get_battleland (map)->board;
      g_autoptr (MlMap) again = NULL;

      for (guint i = 0; i < 5; i++)
        {
          board.hexes[ml_random_below (&random, ML_N_HEXES)] =
              (MlHex){ ml_random_below (&random, 3), ml_random_below (&random, 2) };
          ml_hex_board_set_side (&board, ml_random_below (&random, ML_N_HEXES),
                                 ml_random_below (&random, 6),
                                 ml_random_below (&random, ML_N_HEXSIDES));
        }
      board.start_list = round % 3 == 0 ? 0 : ml_random_below (&random, ML_HEX_SET_ALL);
      board.is_tower = round % 2 == 0;
      set_board (map, &board);

      g_free (text);
      text = write_xml (map);
      again = read_xml (text);
      g_assert_cmpmem (&ml_map_get_battleland (again)->board, sizeof board, &board, sizeof board);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hex/geometry", test_geometry);
  g_test_add_func ("/hex/script/hex-lists", test_hex_lists);
  g_test_add_func ("/hex/script/labels", test_labels);
  g_test_add_func ("/hex/script/chances", test_chances);
  g_test_add_func ("/hex/script/errors", test_errors);
  g_test_add_func ("/hex/script/always-split", test_always_split);
  g_test_add_func ("/hex/presets", test_presets);
  g_test_add_func ("/hex/xml/edit-keeps-the-rest", test_edit_keeps_the_rest);
  g_test_add_func ("/hex/xml/problems", test_problems);
  g_test_add_func ("/hex/xml/any-edit-survives-saving", test_any_edit_survives_saving);
  return g_test_run ();
}
