#include "config.h"

#include "imaging/circles/ml-circles.h"
#include "imaging/regions/ml-border-review.h"
#include "imaging/regions/ml-line-tracer.h"
#include "imaging/regions/ml-region-edits.h"
#include "ml-test-art.h"
#include "model/ml-board-edits.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"

#define N_BORDERS 18

static const MlTestArt flat = { .seed = 3, .outlines = TRUE };

static MlId
get_sheet (MlMap *map)
{
  return ml_conquer_get_sheet (map, ML_SHEET_LARGE);
}

static MlId
get_place (MlMap *map, int index)
{
  return ((const MlItem *) ml_map_nth (map, ML_KIND_PLACE, index))->id;
}

static MlBorderFindings *
find_borders (MlMap *map, const MlTestArt *art)
{
  g_autoptr (MlPicture) picture = ml_test_art_draw (art);
  g_autoptr (GArray) circles = ml_picture_find_circles (picture, NULL);

  return ml_map_find_borders (map, get_sheet (map), picture, circles, ml_map_get_regions (map),
                              NULL);
}

static guint
count_mismatches (MlMap *map, const MlBorderFindings *findings, MlMismatch mismatch)
{
  g_autoptr (GArray) list = ml_map_list_mismatches (map, findings, mismatch);

  return list->len;
}

static void
test_style (gconstpointer data)
{
  for (guint seed = 0; seed < 4; seed++)
    {
      MlTestArt art = *(const MlTestArt *) data;
      g_autoptr (MlMap) map = NULL;
      g_autoptr (MlBorderFindings) findings = NULL;
      g_autoptr (GArray) suggested = NULL;
      guint n_right = 0;

      art.seed = seed;
      map = ml_test_art_make_map (&art);
      findings = find_borders (map, &art);
      suggested = ml_map_list_mismatches (map, findings, ML_MISMATCH_UNLINKED);
      g_assert_cmpint (findings->style, ==,
                       art.roads     ? ML_ART_NETWORK
                       : art.texture ? ML_ART_TEXTURED
                                     : ML_ART_FLAT);

      ML_FOR_EACH (const MlBorderGuess, guess, suggested)
        n_right += ml_test_art_has_border (ml_map_index_of (map, guess->a),
                                           ml_map_index_of (map, guess->b));
      g_assert_cmpuint (n_right, ==, N_BORDERS);
      /* In texture, two corners may seem to touch. */
      g_assert_cmpuint (suggested->len - n_right, <=, art.texture && art.outlines ? 2 : 0);
      for (guint i = 1; i < suggested->len; i++)
        g_assert_cmpfloat (g_array_index (suggested, MlBorderGuess, i).certainty, <=,
                           g_array_index (suggested, MlBorderGuess, i - 1).certainty);

      g_assert_cmpuint (ml_regions_get_place (findings->regions, 440, 152), ==,
                        get_place (map, ML_ART_ISLAND));
      g_assert_cmpuint (ml_regions_get_place (findings->regions, 440, 20), ==, 0);
    }
}

static void
test_town_dots (void)
{
  MlTestArt art = { .outlines = TRUE, .radius = 4, .opacity = 1 };
  g_autoptr (MlMap) map = ml_test_art_make_map (&art);
  g_autoptr (MlBorderFindings) findings = find_borders (map, &art);

  g_assert_cmpuint (count_mismatches (map, findings, ML_MISMATCH_UNLINKED), ==, N_BORDERS);
}

static void
test_bare (void)
{
  static const MlTestArt arts[] = {
    { .radius = 11, .opacity = 1 },
    { .labels = TRUE },
    { .texture = TRUE },
    { 0 },
    { .coasts = TRUE },
    { .coasts = TRUE, .labels = TRUE, .radius = 11, .opacity = 1 },
    { .coasts = TRUE, .texture = TRUE, .labels = TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (arts); i++)
    {
      g_autoptr (MlMap) map = ml_test_art_make_map (&arts[i]);
      g_autoptr (MlBorderFindings) findings = find_borders (map, &arts[i]);

      g_test_message ("picture %u", i);
      g_assert_cmpint (findings->style, ==, ML_ART_BARE);
      g_assert_cmpuint (findings->guesses->len, ==, 0);
    }
}

static void
test_awkward_markers (void)
{
  g_autoptr (MlMap) map = ml_test_art_make_map (&flat);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Move");
  g_autoptr (MlBorderFindings) findings = NULL;
  g_autoptr (MlPicture) dot =
      ml_test_art_draw_part (&flat, ML_TRANSFORM_IDENTITY, (MlSize){ 1, 1 });
  g_autoptr (GArray) no_circles = ml_array_new (MlCircle);

  ml_edit_set_centre (edit, get_place (map, 0), get_sheet (map), 0, (MlPoint){ -50, 9000 });
  ml_edit_set_centre (edit, get_place (map, 1), get_sheet (map), 0,
                      ml_test_art_get_centre (&flat, 2));
  ml_edit_set_centre (edit, get_place (map, 3), get_sheet (map), 0, (MlPoint){ 0, 0 });
  findings = find_borders (map, &flat);
  ML_FOR_EACH (const MlBorderGuess, guess, findings->guesses)
    g_assert_true (guess->a != get_place (map, 0) && isfinite (guess->certainty));

  ml_border_findings_free (findings);
  findings = ml_map_find_borders (map, get_sheet (map), dot, no_circles, NULL, NULL);
  g_assert_cmpint (findings->style, ==, ML_ART_BARE);
  ml_edit_commit (edit);
}

static void
test_cancel (void)
{
  g_autoptr (MlJob) job = ml_job_new ();
  g_autoptr (MlMap) map = ml_test_art_make_map (&flat);
  g_autoptr (MlPicture) picture = ml_test_art_draw (&flat);
  g_autoptr (GArray) circles = ml_array_new (MlCircle);

  ml_job_cancel (job);
  g_assert_null (ml_map_find_borders (map, get_sheet (map), picture, circles, NULL, job));
}

static void
test_cancel_tracing (void)
{
  g_autoptr (MlJob) job = ml_job_new ();
  g_autoptr (MlMap) map = ml_test_art_make_map (&flat);
  g_autoptr (MlBorderFindings) findings = find_borders (map, &flat);
  g_autoptr (MlPicture) picture = ml_test_art_draw (&flat);
  g_autoptr (MlRaster) raster = ml_raster_new (picture);
  const guint16 *areas = g_bytes_get_data (findings->regions->cells, NULL);
  g_autoptr (GArray) lines = ml_trace_lines (raster, areas, job, 0.5);

  g_assert_cmpuint (lines->len, >, 0);
  g_assert_cmpfloat_with_epsilon (ml_job_get_fraction (job), 0.45, 0.05);

  g_array_unref (lines);
  ml_job_cancel (job);
  lines = ml_trace_lines (raster, areas, job, 1);
  g_assert_cmpuint (lines->len, ==, 0);
}

static void
test_review (void)
{
  g_autoptr (MlMap) map = ml_test_art_make_map (&flat);
  g_autoptr (MlBorderFindings) findings = find_borders (map, &flat);
  g_autoptr (GArray) suggested = ml_map_list_mismatches (map, findings, ML_MISMATCH_UNLINKED);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Review");
  g_autoptr (GArray) dismissals = NULL;
  MlId first = get_place (map, 0), second = get_place (map, 1), distant = get_place (map, 11);

  ML_FOR_EACH (const MlBorderGuess, guess, suggested)
    ml_edit_fix_mismatch (edit, ML_MISMATCH_UNLINKED, guess);
  g_assert_true (ml_map_is_linked (map, second, first, ML_LINK_BORDER));
  g_assert_cmpuint (count_mismatches (map, findings, ML_MISMATCH_UNLINKED), ==, 0);
  g_assert_cmpuint (count_mismatches (map, findings, ML_MISMATCH_UNSEEN), ==, 0);

  ml_edit_set_link_both_ways (edit, first, second, ML_LINK_BORDER, FALSE);
  ml_edit_set_link_both_ways (edit, first, distant, ML_LINK_BORDER, TRUE);
  ml_edit_set_link (edit, second, distant, ML_LINK_BOMBARDMENT, TRUE);
  g_assert_cmpuint (count_mismatches (map, findings, ML_MISMATCH_UNLINKED), ==, 1);
  g_assert_cmpuint (count_mismatches (map, findings, ML_MISMATCH_UNSEEN), ==, 1);

  ml_edit_dismiss_mismatch (edit, ML_MISMATCH_UNLINKED, &(MlBorderGuess){ second, first });
  ml_edit_dismiss_mismatch (edit, ML_MISMATCH_UNSEEN, &(MlBorderGuess){ first, distant });
  g_assert_cmpuint (count_mismatches (map, findings, ML_MISMATCH_UNLINKED), ==, 0);
  g_assert_cmpuint (count_mismatches (map, findings, ML_MISMATCH_UNSEEN), ==, 0);
  dismissals = ml_map_list_dismissals (map);
  g_assert_cmpuint (dismissals->len, ==, 2);

  ml_edit_delete (edit, &second, 1);
  g_assert_cmpuint (count_mismatches (map, findings, ML_MISMATCH_UNLINKED), ==, 0);
  ml_edit_commit (edit);
}

static GArray *
make_stroke (MlPoint from, MlPoint to)
{
  return g_array_append_vals (ml_array_new (MlPoint), (MlPoint[]){ from, to }, 2);
}

static MlMap *
make_traced_map (void)
{
  MlMap *map = ml_test_art_make_map (&flat);
  g_autoptr (MlBorderFindings) findings = find_borders (map, &flat);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Keep");

  ml_edit_keep_regions (edit, findings->regions);
  ml_edit_commit (edit);
  return map;
}

static MlId
get_owner (MlMap *map, int x, int y)
{
  return ml_regions_get_place (ml_map_get_regions (map), x, y);
}

static gboolean
is_suggested (MlMap *map, int a, int b)
{
  g_autoptr (MlBorderFindings) findings = find_borders (map, &flat);

  ML_FOR_EACH (const MlBorderGuess, guess, findings->guesses)
    if (guess->a == get_place (map, a) && guess->b == get_place (map, b))
      return guess->certainty >= ML_LIKELY_BORDER;
  return FALSE;
}

static void
test_brush (void)
{
  g_autoptr (MlMap) map = make_traced_map ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Paint");
  g_autoptr (GArray) corner = make_stroke ((MlPoint){ 100, 100 }, (MlPoint){ 114, 114 });
  g_autoptr (GArray) river = make_stroke ((MlPoint){ 190, 20 }, (MlPoint){ 190, 110 });

  g_assert_false (is_suggested (map, 0, 5));
  ml_edit_paint_region (edit, get_sheet (map), corner, 14, get_place (map, 0));
  g_assert_cmpuint (get_owner (map, 120, 120), ==, get_place (map, 0));
  g_assert_true (is_suggested (map, 0, 5));

  ml_edit_paint_region (edit, get_sheet (map), river, 14, 0);
  g_assert_cmpuint (get_owner (map, 190, 70), ==, 0);
  g_assert_false (is_suggested (map, 1, 2));
  g_assert_true (is_suggested (map, 2, 3));
  ml_edit_commit (edit);
}

static void
test_divide (void)
{
  g_autoptr (MlMap) map = make_traced_map ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Divide");
  g_autoptr (GArray) nick = make_stroke ((MlPoint){ 400, 125 }, (MlPoint){ 440, 125 });
  g_autoptr (GArray) top = make_stroke ((MlPoint){ 400, 125 }, (MlPoint){ 479, 125 });
  g_autoptr (GArray) bottom = make_stroke ((MlPoint){ 400, 170 }, (MlPoint){ 900, 170 });
  MlId islet = ((const MlItem *) ml_edit_add (edit, &ml_territory_class, "Islet"))->id;

  g_assert_false (ml_edit_divide_regions (edit, get_sheet (map), nick, get_place (map, 0)));
  g_assert_true (ml_edit_divide_regions (edit, get_sheet (map), top, get_place (map, 0)));
  g_assert_cmpuint (get_owner (map, 440, 118), ==, get_place (map, 0));

  ml_edit_set_centre (edit, islet, get_sheet (map), 0, (MlPoint){ 440, 180 });
  g_assert_true (ml_edit_divide_regions (edit, get_sheet (map), bottom, get_place (map, 0)));
  g_assert_cmpuint (get_owner (map, 420, 180), ==, islet);
  g_assert_cmpuint (get_owner (map, 440, 150), ==, get_place (map, ML_ART_ISLAND));
  ml_edit_commit (edit);
}

static void
test_regions_follow_picture (void)
{
  const MlTransform crop = { { 0.5, 0.5 }, { 40, -10 } };
  g_autoptr (MlMap) map = make_traced_map ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Move");
  MlId small_sheet = ml_conquer_get_sheet (map, ML_SHEET_SMALL);
  MlPoint corner;

  for (int place = 0; place < ML_ART_PLACES; place++)
    ml_edit_set_centre (edit, get_place (map, place), small_sheet, 0,
                        ml_transform_apply (crop, ml_test_art_get_centre (&flat, place)));
  corner = ml_transform_apply (ml_map_get_regions_transform (map, small_sheet), (MlPoint){ 0, 0 });
  g_assert_cmpfloat (ml_point_distance (corner, crop.shift), <, 1);

  ml_edit_transform_regions (edit, get_sheet (map), ML_ART_SIZE, crop);
  g_assert_cmpuint (get_owner (map, 260, 65), ==, get_place (map, ML_ART_ISLAND));
  g_assert_cmpuint (get_owner (map, 440, 150), ==, 0);
  ml_edit_commit (edit);
}

int
main (int argc, char **argv)
{
  static const MlTestArt on_labels = { .outlines = TRUE, .labels = TRUE };
  static const MlTestArt in_circles = {
    .outlines = TRUE, .labels = TRUE, .radius = 11, .opacity = 1
  };
  static const MlTestArt textured = { .outlines = TRUE, .texture = TRUE, .labels = TRUE };
  static const MlTestArt textured_circles = {
    .outlines = TRUE, .texture = TRUE, .radius = 11, .opacity = 0.6
  };
  static const MlTestArt network = { .roads = TRUE, .texture = TRUE, .radius = 11, .opacity = 1 };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/borders/flat", &flat, test_style);
  g_test_add_data_func ("/borders/flat-on-labels", &on_labels, test_style);
  g_test_add_data_func ("/borders/flat-in-circles", &in_circles, test_style);
  g_test_add_data_func ("/borders/textured-on-labels", &textured, test_style);
  g_test_add_data_func ("/borders/textured-in-circles", &textured_circles, test_style);
  g_test_add_data_func ("/borders/network", &network, test_style);
  g_test_add_func ("/borders/town-dots", test_town_dots);
  g_test_add_func ("/borders/bare", test_bare);
  g_test_add_func ("/borders/awkward-markers", test_awkward_markers);
  g_test_add_func ("/borders/cancel", test_cancel);
  g_test_add_func ("/borders/cancel-tracing", test_cancel_tracing);
  g_test_add_func ("/borders/review", test_review);
  g_test_add_func ("/regions/brush", test_brush);
  g_test_add_func ("/regions/divide", test_divide);
  g_test_add_func ("/regions/follow-picture", test_regions_follow_picture);
  return g_test_run ();
}
