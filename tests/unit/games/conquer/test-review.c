#include "config.h"

#include "games/conquer/review/ml-look-alikes.h"
#include "games/conquer/review/ml-rules-sheet.h"
#include "games/conquer/review/ml-ticks.h"
#include "games/conquer/rules/ml-rule-edits.h"
#include "ml-test.h"
#include "model/ml-markers.h"
#include "render/ml-paint.h"

static MlId
territory (MlMap *map, const char *name)
{
  return ml_test_find (map, ML_KIND_PLACE, name);
}

static void
test_rule_is_one_line (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (GPtrArray) before = ml_rules_sheet_new (map);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  g_autoptr (GArray) sets = ml_array_new (MlId);
  g_autoptr (GPtrArray) after = NULL;
  g_autofree char *text = NULL;
  guint n_continents = ml_map_count (map, ML_KIND_GROUP);
  MlId mines =
      ml_edit_add_set (edit, (MlId[]){ territory (map, "Fir"), territory (map, "Ivy") }, 2);
  MlId ports =
      ml_edit_add_set (edit, (MlId[]){ territory (map, "Elm"), territory (map, "Pine") }, 2);
  MlId rule;

  ml_edit_set_name (edit, mines, "Mines");
  ml_edit_set_name (edit, ports, "Ports");
  rule = ml_edit_add_rule (edit, ML_FORM_PAIRS, 2,
                           g_array_append_vals (sets, (MlId[]){ mines, ports }, 2));
  ml_edit_set_name (edit, rule, "Trade");
  ml_edit_commit (edit);
  g_assert_cmpuint (ml_map_count (map, ML_KIND_GROUP), >, n_continents + 1);

  after = ml_rules_sheet_new (map);
  g_assert_cmpuint (after->len, ==, before->len + 1);
  for (guint i = 0; i < after->len; i++)
    if (((const MlRulesLine *) after->pdata[i])->group == rule)
      text = ml_rules_line_dup_text (after->pdata[i]);
  g_assert_cmpstr (text, ==,
                   "Trade: +1 for each pair of Mines and Ports. “Mines” means Fir and Ivy. "
                   "“Ports” means Elm and Pine.");
}

static char *
list_unticked (MlMap *map)
{
  g_autoptr (GArray) ticks = ml_map_list_ticks (map);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < ticks->len; i++)
    if (g_array_index (ticks, MlTick, i) != ML_TICK_HOLDS)
      g_string_append_printf (names, "%s;",
                              ((const MlItem *) ml_map_nth (map, ML_KIND_PLACE, i))->name);
  return g_string_free (names, FALSE);
}

/* Then takes the change back, which must bring the ticks back. */
static void
assert_clears (MlEdit *edit, const char *expected)
{
  g_autofree char *changed = list_unticked (ml_edit_get_map (edit));
  g_autofree char *restored = NULL;

  g_assert_cmpstr (changed, ==, expected);
  ml_edit_roll_back (edit);
  restored = list_unticked (ml_edit_get_map (edit));
  g_assert_cmpstr (restored, ==, "");
}

static void
test_ticks (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (MlEdit) ticking = ml_edit_begin (map, "");
  g_autoptr (MlEdit) edit = NULL;
  MlId birch = territory (map, "Birch"), north = ml_test_find (map, ML_KIND_GROUP, "North");

  ML_FOR_EACH_ITEM (MlItem, place, map, ML_KIND_PLACE)
    ml_edit_set_tick (ticking, place->id, TRUE);
  ml_edit_commit (ticking);

  edit = ml_edit_begin (map, "");
  ml_edit_set_centre (edit, birch, ml_conquer_get_sheet (map, ML_SHEET_SMALL), 0,
                      (MlPoint){ 9, 9 });
  assert_clears (edit, "Birch;");
  ((MlTerritory *) ml_edit_modify (edit, birch))->bonus = ML_NUMBER (1);
  assert_clears (edit, "Birch;");
  g_array_remove_index (((MlPlace *) ml_edit_modify (edit, birch))->links, 2);
  assert_clears (edit, "Birch;Cedar;");
  g_array_remove_index (((MlGroup *) ml_edit_modify (edit, north))->members, 2);
  assert_clears (edit, "Cedar;");
  ml_edit_set_name (edit, birch, "Aspen");
  assert_clears (edit, "Alder;Aspen;Cedar;Gärten;");
  ml_edit_set_tick (edit, birch, FALSE);
  assert_clears (edit, "Birch;");

  ((MlContinent *) ml_edit_modify (edit, north))->bonus = ML_NUMBER (9);
  ml_edit_move (edit, birch, 7);
  assert_clears (edit, "");
}

static void
test_vision (void)
{
  static const MlRgb red = { 255, 0, 0 };

  for (MlVision vision = 0; vision < ML_N_VISIONS; vision++)
    for (int level = 0; level < 256; level++)
      {
        MlRgb grey = { level, level, level };

        g_assert_cmpint (ml_rgb_distance (ml_vision_simulate (vision, grey), grey), ==, 0);
      }

  /* Without red or green cones, red is a dull yellow, and darker without the red ones. */
  g_assert_cmpint (
      ml_rgb_distance (ml_vision_simulate (ML_VISION_PROTANOPIA, red), (MlRgb){ 106, 91, 14 }), <=,
      2);
  g_assert_cmpint (
      ml_rgb_distance (ml_vision_simulate (ML_VISION_DEUTERANOPIA, red), (MlRgb){ 164, 139, 0 }),
      <=, 2);
  g_assert_cmpint (
      ml_rgb_distance (ml_vision_simulate (ML_VISION_TRITANOPIA, red), (MlRgb){ 255, 0, 78 }), <=,
      2);
}

/* The ground has the colours, or else only the names have. */
static void
paint (cairo_surface_t *image, const guint32 *colours, guint count, gboolean in_letters)
{
  g_autoptr (cairo_t) cr = cairo_create (image);

  for (guint i = 0; i < count; i++)
    {
      ml_paint_set_colour (cr, ML_COLOUR_RGB (in_letters ? 0x101010 : colours[i]));
      cairo_rectangle (cr, 80.0 * i, 0, 80, 80);
      cairo_fill (cr);
      if (in_letters)
        ml_paint_text (cr, (MlPoint){ 80.0 * i + 40, 18 }, "Hundred", 13,
                       ML_COLOUR_RGB (colours[i]));
    }
}

/* A row of one-territory continents in these colours, each bordering the next. */
static char *
list_look_alikes (const guint32 *colours, guint count, gboolean in_letters)
{
  g_autoptr (GString) xml = g_string_new ("<map>");
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) count * 80, 80);
  g_autoptr (MlPicture) picture = NULL;
  g_autoptr (MlMap) map = NULL;
  g_autoptr (GArray) pairs = NULL;
  GString *found = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (
        xml,
        "<continent><name>C%u</name><bonus>1</bonus><components><territory>T%u</territory></components></continent>"
        "<territory><name>T%u</name><borders><border>T%u</border></borders>"
        "<coordinates><largex>%u</largex><largey>62</largey></coordinates></territory>",
        i, i, i, i + 1, 80 * i + 36);
  paint (image, colours, count, in_letters);

  picture = ml_picture_new_for_surface (image);
  map = ml_test_read_xml (g_string_append (xml, "</map>")->str);
  pairs = ml_map_find_look_alikes (map, ml_conquer_get_sheet (map, ML_SHEET_LARGE), picture);
  if (pairs == NULL)
    return g_string_free (g_string_append (found, "no colours"), FALSE);

  ML_FOR_EACH (const MlLookAlike, pair, pairs)
    {
      g_autofree char *names = ml_look_alike_dup_names (map, pair);

      g_string_append_printf (found, "%s: %s;", ml_vision_get_name (pair->vision), names);
    }
  return g_string_free (found, FALSE);
}

static void
test_look_alikes (void)
{
  g_autofree char *beside =
      list_look_alikes ((guint32[]){ 0xD04040, 0x608C38, 0xFFFFFF }, 3, FALSE);
  g_autofree char *apart = list_look_alikes ((guint32[]){ 0xD04040, 0xFFFFFF, 0x608C38 }, 3, FALSE);
  g_autofree char *same =
      list_look_alikes ((guint32[]){ 0xFFFFFF, 0x2040C0, 0xD04040, 0xD04040 }, 4, FALSE);
  g_autofree char *plain = list_look_alikes ((guint32[]){ 0xD04040, 0xD04040 }, 2, FALSE);
  g_autofree char *lettered =
      list_look_alikes ((guint32[]){ 0xD04040, 0x608C38, 0xFFFFFF }, 3, TRUE);

  g_assert_cmpstr (lettered, ==, beside);
  g_assert_cmpstr (beside, ==, "deuteranopia: C0 and C1;");
  g_assert_cmpstr (apart, ==, "");
  g_assert_cmpstr (same, ==, "");
  g_assert_cmpstr (plain, ==, "no colours");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/rule-is-one-line", test_rule_is_one_line);
  g_test_add_func ("/review/ticks", test_ticks);
  g_test_add_func ("/review/vision", test_vision);
  g_test_add_func ("/review/look-alikes", test_look_alikes);
  return g_test_run ();
}
