/* The shapes of a jDip map, as a saved plugin has them. */

#include "config.h"

#include <string.h>

#include "checks/ml-checks.h"
#include "games/jdip/files/ml-jdip-format.h"
#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-shape-edits.h"
#include "imaging/grid/ml-outline.h"
#include "imaging/regions/ml-border-review.h"
#include "imaging/regions/ml-region-edits.h"
#include "ml-test.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"

/* Runs its statements as one edit of `map`. */
#define EDIT(...)                                                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (MlEdit) edit = ml_edit_begin (map, "Test");                                         \
    __VA_ARGS__;                                                                                   \
    ml_edit_commit (edit);                                                                         \
  }                                                                                                \
  G_STMT_END
#define PLACE(name) ml_test_find (map, ML_KIND_PLACE, name)

/* Two lands between a northern and a southern sea. */
static const char art[] =
    "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='300'>"
    "<g stroke='black' stroke-width='2'>"
    "<path fill='lightblue' d='M-5,-5 H405 V150 H-5 z M-5,150 H405 V305 H-5 z'/>"
    "<path fill='wheat' d='M-5,90 Q100,50 230,80 Q170,150 230,220 Q100,250 -5,210 z'/>"
    "<path fill='wheat' d='M405,90 L230,80 Q170,150 230,220 L405,210 z'/></g></svg>";

static const MlPluginSheet *
get_plugin_sheet (MlMap *map)
{
  return ml_map_nth (map, ML_KIND_SHEET, 0);
}

static MlId
get_sheet (MlMap *map)
{
  return get_plugin_sheet (map)->sheet.item.id;
}

static char *
get_svg (MlMap *map)
{
  return ml_jdip_format.write_text (map, get_plugin_sheet (map)->drawing);
}

static guint
count (MlMap *map, const char *wanted)
{
  g_autofree char *text = get_svg (map);
  g_auto (GStrv) pieces = g_strsplit (text, wanted, -1);

  return g_strv_length (pieces) - 1;
}

/* Also brings in what has been edited, as opening the saved file would. */
static void
replace_text (MlMap *map, const char *pattern, const char *replacement)
{
  g_autofree char *before = get_svg (map);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autofree char *after = g_regex_replace (regex, before, -1, 0, replacement, 0, NULL);

  g_assert_true (g_regex_match (regex, before, 0, NULL));
  EDIT (g_assert_true (
      ml_jdip_format.read_text (edit, get_plugin_sheet (map)->drawing, after, NULL)));
}

static void
reopen (MlMap *map)
{
  replace_text (map, "</svg>", "</svg>");
}

static char *
dup_path (MlMap *map, const char *id)
{
  g_autofree char *text = get_svg (map);
  g_autofree char *pattern = g_strdup_printf ("id=\"%s\"[^>]* d=\"([^\"]*)\"", id);
  g_auto (GStrv) pieces = g_regex_split_simple (pattern, text, 0, 0);

  g_assert_cmpuint (g_strv_length (pieces), ==, 3);
  return g_strdup (pieces[1]);
}

static void
assert_hits (MlMap *map, int x, int y, const char *name)
{
  g_autoptr (MlItem) regions = (MlItem *) ml_map_dup_regions (map, get_sheet (map));
  const MlItem *place = ml_map_get (map, ml_regions_get_place ((MlRegions *) regions, x, y));

  g_assert_cmpstr (place != NULL ? place->name : NULL, ==, name);
}

static void
assert_shows_owner_in_click_shape (MlMap *map, const char *owner_id)
{
  g_autofree char *owner = dup_path (map, owner_id), *click = dup_path (map, owner_id + 1);

  g_assert_cmpstr (owner, ==, click);
}

static void
add_province (MlMap *map, const char *name, const char *short_name, MlPoint at)
{
  EDIT (MlPlace *place = ml_edit_create (edit, &ml_province_class, name);
        place->board = get_plugin_sheet (map)->sheet.board;
        ml_edit_set_short_name (edit, place->item.id, short_name);
        ml_edit_set_centre (edit, place->item.id, get_sheet (map), ML_POINT_UNIT, at));
}

static MlMap *
make_map (void)
{
  g_autoptr (GFile) file = ml_test_get_scratch_file ("art.svg");
  g_autoptr (MlDocument) document = NULL;
  MlMap *map;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), art, -1, NULL));
  document = ml_jdip_document_new (file, "Isthmus", NULL);
  map = g_object_ref (ml_document_get_map (document));
  EDIT (ml_edit_delete (edit, (MlId[]){ PLACE ("Westland"), PLACE ("Eastland") }, 2));
  add_province (map, "West", "wst", (MlPoint){ 60, 150 });
  add_province (map, "East", "est", (MlPoint){ 260, 150 });
  add_province (map, "North", "nth", (MlPoint){ 200, 30 });
  add_province (map, "South", "sth", (MlPoint){ 200, 270 });
  return map;
}

static MlBorderFindings *
find_borders (MlMap *map)
{
  g_autoptr (MlPicture) picture = ml_picture_new_for_sheet (&get_plugin_sheet (map)->sheet, NULL);
  g_autoptr (GArray) circles = ml_array_new (MlCircle);

  return ml_map_find_borders (map, get_sheet (map), picture, circles, NULL, NULL);
}

static void
trace (MlMap *map)
{
  g_autoptr (MlBorderFindings) findings = find_borders (map);

  EDIT (ml_edit_keep_regions (edit, findings->regions));
}

static void
paint (MlMap *map, const char *name, MlPoint from, MlPoint to)
{
  g_autoptr (GArray) stroke =
      g_array_append_vals (ml_array_new (MlPoint), (MlPoint[]){ from, to }, 2);

  EDIT (ml_edit_paint_region (edit, get_sheet (map), stroke, 8, PLACE (name)));
}

static void
test_rough_shapes (void)
{
  g_autoptr (MlMap) map = make_map ();

  EDIT (ml_edit_set_province_kind (edit, PLACE ("West"), ML_PROVINCE_MULTI_COAST));
  reopen (map);
  assert_shows_owner_in_click_shape (map, "_wst");
  g_assert_cmpuint (count (map, "id=\"wst-"), ==, 2);
  g_assert_cmpuint (count (map, "id=\"_"), ==, 4);
  assert_hits (map, 60, 150, "West");
  assert_hits (map, 60, 90, "West (nc)");
  assert_hits (map, 60, 210, "West (sc)");

  EDIT (ml_edit_set_centre (edit, PLACE ("East"), get_sheet (map), 0, (MlPoint){ 380, 150 });
        ml_edit_set_short_name (edit, PLACE ("West"), "occ");
        ml_edit_delete (edit, (MlId[]){ PLACE ("North") }, 1));
  assert_shows_owner_in_click_shape (map, "_occ");
  assert_shows_owner_in_click_shape (map, "_est");
  g_assert_cmpuint (count (map, "wst\"") + count (map, "nth\""), ==, 0);
}

static void
test_tracing_and_painting (void)
{
  g_autoptr (MlMap) map = make_map ();
  g_autofree char *traced = NULL, *repainted = NULL;

  assert_hits (map, 185, 150, "East");
  EDIT (ml_edit_set_province_kind (edit, PLACE ("West"), ML_PROVINCE_MULTI_COAST));
  trace (map);

  /* What is painted there and back must not wear the outline down. */
  traced = dup_path (map, "est");
  for (int i = 0; i < 3; i++)
    {
      paint (map, "North", (MlPoint){ 330, 120 }, (MlPoint){ 340, 130 });
      paint (map, "East", (MlPoint){ 330, 120 }, (MlPoint){ 340, 130 });
    }
  repainted = dup_path (map, "est");
  g_assert_cmpstr (repainted, ==, traced);
  g_assert_nonnull (strchr (traced, 'Q'));
  /* Its rim is some 650 pixels long, and a step for each would take eight characters. */
  g_assert_cmpuint (strlen (traced), <, 650 * 8 / 4);

  paint (map, "East", (MlPoint){ 350, 150 }, (MlPoint){ 350, 40 });
  reopen (map);
  assert_shows_owner_in_click_shape (map, "_est");
  assert_hits (map, 185, 150, "West");
  assert_hits (map, 60, 60, "North");
  assert_hits (map, 60, 90, "West (nc)");
  assert_hits (map, 350, 40, "East");

  EDIT (ml_edit_remove_regions (edit, get_sheet (map)));
  reopen (map);
  g_assert_false (ml_map_is_traced (map, get_sheet (map)));
  assert_hits (map, 185, 150, "East");
}

static void
test_painting_before_tracing_keeps_the_other_shapes (void)
{
  g_autoptr (MlMap) map = make_map ();

  paint (map, "West", (MlPoint){ 60, 150 }, (MlPoint){ 200, 150 });
  reopen (map);
  assert_hits (map, 200, 150, "West");
  assert_hits (map, 130, 295, "South");
}

static void
test_hand_drawn_shapes_stay (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("jdip/skerry");
  g_autofree char *before = NULL, *after = NULL, *art_before = dup_path (map, "_hig");
  g_autofree char *art_after = NULL;

  replace_text (map, "<path id=\"hig\" [^>]*>",
                "<g id=\"hig\" transform=\"translate(0,410) scale(2,-2)\">"
                "<polygon points=\"0,110 115,90 115,20 0,0\"/></g>");
  before = get_svg (map);
  assert_hits (map, 100, 300, "Highfell");
  trace (map);
  paint (map, "Highfell", (MlPoint){ 100, 300 }, (MlPoint){ 100, 100 });
  after = get_svg (map);
  g_assert_cmpstr (after, ==, before);

  EDIT (ml_edit_unlock_click_shape (edit, get_sheet (map), PLACE ("Highfell")));
  paint (map, "Highfell", (MlPoint){ 100, 300 }, (MlPoint){ 100, 100 });
  reopen (map);
  assert_hits (map, 100, 100, "Highfell");
  g_assert_cmpuint (count (map, "<polygon") + count (map, "traced-"), ==, 1);
  art_after = dup_path (map, "_hig");
  g_assert_cmpstr (art_after, ==, art_before);
}

static void
test_a_retouched_shape_is_hand_drawn (void)
{
  g_autoptr (MlMap) map = make_map ();

  replace_text (map, "(id=\"wst\"[^>]* d=\")[^\"]*", "\\1M0,0 L99,0 L99,200 z");
  replace_text (map, "id=\"est\"[^>]*/>",
                "id=\"est\" class=\"unitdisc\" d=\"M0.0,0.0 L9.0,0.0 L9.0,9.0 z\"/>");
  g_assert_true (ml_map_is_region_locked (map, get_sheet (map), PLACE ("West")));
  trace (map);
  g_assert_cmpuint (count (map, "M0,0 L99,0 L99,200 z"), ==, 1);
  assert_hits (map, 380, 150, "East");
}

static void
test_missing_shapes_are_offered (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("jdip/skerry");
  g_autoptr (MlProblems) problems = NULL;
  g_autoptr (MlProblems) left = NULL;

  replace_text (map, "<(path|use) (id|xlink:href)=\"#?_[^>]*>|<path id=\"nes-[^>]*>", "");
  problems = ml_map_check (map, NULL);
  g_assert_cmpuint (ml_problems_count (problems), ==, 3);
  for (guint i = 0; i < ml_problems_count (problems); i++)
    {
      const MlProblem *problem = ml_problems_get (problems, i);

      EDIT (problem->fixes[0].apply (edit, problem, &problem->fixes[0]));
    }
  reopen (map);
  left = ml_map_check (map, NULL);
  g_assert_cmpuint (ml_problems_count (left), ==, 0);
  g_assert_cmpuint (count (map, "M0,190 L230,230 Q200,300"), ==, 2);
  assert_hits (map, 400, 230, "Ness (nc)");
}

static void
test_links_for_armies_and_fleets (void)
{
  static const char *const fleets[][2] = {
    { "West (nc)", "North" }, { "West (sc)", "South" }, { "West (nc)", "East" },
    { "West (sc)", "East" },  { "East", "North" },      { "East", "South" },
  };
  g_autoptr (MlMap) map = make_map ();
  g_autoptr (MlBorderFindings) findings = NULL;
  g_autoptr (GArray) links = NULL, unseen = NULL;

  EDIT (ml_edit_set_province_kind (edit, PLACE ("West"), ML_PROVINCE_MULTI_COAST));
  findings = find_borders (map);
  links = ml_map_list_mismatches (map, findings, ML_MISMATCH_UNLINKED);
  g_assert_cmpuint (links->len, ==, 1 + G_N_ELEMENTS (fleets));
  ML_FOR_EACH (const MlBorderGuess, link, links)
    EDIT (ml_edit_fix_mismatch (edit, ML_MISMATCH_UNLINKED, link));

  g_assert_true (ml_map_is_linked (map, PLACE ("East"), PLACE ("West"), ML_LINK_ARMY));
  for (gsize i = 0; i < G_N_ELEMENTS (fleets); i++)
    g_assert_true (
        ml_map_is_linked (map, PLACE (fleets[i][0]), PLACE (fleets[i][1]), ML_LINK_FLEET));
  g_assert_cmpint (ml_province_get_kind (map, ml_map_get_province (map, PLACE ("North"))), ==,
                   ML_PROVINCE_SEA);
  unseen = ml_map_list_mismatches (map, findings, ML_MISMATCH_UNSEEN);
  g_assert_cmpuint (unseen->len, ==, 0);
}

/* Noise has every kind of junction, hole and speck. */
static void
test_outlines_enclose_their_cells (void)
{
  const MlGrid grid = { 12, 9 };
  guint16 labels[12 * 9];

  for (int round = 0; round < 100; round++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (round);
      g_autoptr (GPtrArray) outlines = NULL;
      double areas[4] = { 0 };

      for (int i = 0; i < ml_grid_count (grid); i++)
        {
          labels[i] =
              g_rand_int_range (random, 0, 5) <= round % 5 ? g_rand_int_range (random, 0, 4) : 1;
          areas[labels[i]]++;
        }
      outlines = ml_grid_trace_outlines (grid, labels, 3);
      for (guint label = 1; label <= 3; label++)
        {
          GArray *outline = outlines->pdata[label];
          const MlOutlineNode *nodes = (gconstpointer) outline->data;
          g_autofree char *path =
              ml_outline_to_smooth_path (outline, &(cairo_matrix_t){ .xx = 1, .yy = 1 });

          for (guint i = 0, ring = 0; i < outline->len; i++)
            {
              gboolean closes = i + 1 == outline->len || nodes[i + 1].starts_ring;

              areas[label] -=
                  nodes[i].point.x * (nodes[closes ? ring : i + 1].point.y - nodes[i].point.y);
              ring = closes ? i + 1 : ring;
            }
          g_assert_cmpfloat (areas[label], ==, 0);
          g_assert_cmpuint (strspn (path, "MLQz0123456789., "), ==, strlen (path));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shapes/rough", test_rough_shapes);
  g_test_add_func ("/shapes/tracing-and-painting", test_tracing_and_painting);
  g_test_add_func ("/shapes/painting-before-tracing",
                   test_painting_before_tracing_keeps_the_other_shapes);
  g_test_add_func ("/shapes/hand-drawn", test_hand_drawn_shapes_stay);
  g_test_add_func ("/shapes/retouched", test_a_retouched_shape_is_hand_drawn);
  g_test_add_func ("/shapes/missing", test_missing_shapes_are_offered);
  g_test_add_func ("/shapes/links", test_links_for_armies_and_fleets);
  g_test_add_func ("/shapes/outlines", test_outlines_enclose_their_cells);
  return g_test_run ();
}
