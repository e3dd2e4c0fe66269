#include "config.h"

#include "imaging/circles/ml-number-spots.h"
#include "imaging/fitting/ml-alignment.h"
#include "imaging/fitting/ml-placement.h"
#include "ml-test-art.h"
#include "model/ml-markers.h"

static const MlTestArt busy = { .seed = 7,
                                .outlines = TRUE,
                                .texture = TRUE,
                                .labels = TRUE,
                                .radius = 11,
                                .opacity = 0.5 };

static GArray *
find_circles (const MlTestArt *art, MlTransform transform, MlSize size)
{
  g_autoptr (MlPicture) picture = ml_test_art_draw_part (art, transform, size);

  return ml_picture_find_circles (picture, NULL);
}

static void
assert_finds_all (const MlTestArt *art, MlTransform transform, MlSize size)
{
  g_autoptr (GArray) circles = find_circles (art, transform, size);

  g_assert_cmpuint (circles->len, ==, ML_ART_PLACES);
  for (int place = 0; place < ML_ART_PLACES; place++)
    {
      MlPoint centre = ml_transform_apply (transform, ml_test_art_get_centre (art, place));
      const MlCircle *circle = ml_circles_find_near (circles, centre, 0);

      g_assert_nonnull (circle);
      g_assert_cmpfloat (ml_point_distance (circle->centre, centre), <=,
                         (art->opacity > 0 && art->opacity < 0.3 ? 1 : 0.6) * transform.scale.x);
      g_assert_cmpfloat_with_epsilon (circle->radius / transform.scale.x, art->radius, 1.6);
    }
}

static void
test_any_size_and_opacity (void)
{
  static const double radii[] = { 7, 9.5, 12, 16, 21 };
  static const double opacities[] = { 0, 0.4, 1 };

  for (guint i = 0; i < 15; i++)
    {
      MlTestArt art = { .seed = i,
                        .outlines = TRUE,
                        .texture = i % 2,
                        .labels = TRUE,
                        .radius = radii[i % 5],
                        .opacity = opacities[i % 3] };

      g_test_message ("seed %u", i);
      assert_finds_all (&art, ML_TRANSFORM_IDENTITY, ML_ART_SIZE);
    }
}

static void
test_faint (void)
{
  for (guint seed = 0; seed < 4; seed++)
    {
      MlTestArt art = { .seed = seed,
                        .outlines = TRUE,
                        .texture = TRUE,
                        .labels = TRUE,
                        .radius = 11,
                        .opacity = 0.2 };

      g_test_message ("seed %u", seed);
      assert_finds_all (&art, ML_TRANSFORM_IDENTITY, ML_ART_SIZE);
    }
}

/* Without circles, each label lies in the middle of its territory. */
static void
test_spots (void)
{
  for (guint seed = 0; seed < 2; seed++)
    {
      MlTestArt art = { .seed = seed, .outlines = TRUE, .texture = seed, .labels = TRUE };
      g_autoptr (MlPicture) picture = ml_test_art_draw (&art);
      g_autoptr (GArray) spots = ml_picture_propose_spots (picture, NULL);

      g_assert_cmpuint (spots->len, ==, ML_ART_PLACES);
      for (int place = 0; place < ML_ART_PLACES; place++)
        {
          MlPoint label = ml_test_art_get_centre (&art, place);
          const MlCircle *spot = ml_circles_find_near (spots, label, 30);

          g_assert_nonnull (spot);
          g_assert_true (fabs (spot->centre.y - label.y) > 10
                         || fabs (spot->centre.x - label.x) > 26);
        }
    }
}

static void
test_huge_picture (void)
{
  MlTestArt art = { .seed = 1, .outlines = TRUE, .radius = 7, .opacity = 1 };

  assert_finds_all (&art, (MlTransform){ { 5, 5 } }, (MlSize){ 2400, 1500 });
}

static void
test_no_circles (void)
{
  static const MlSize sizes[] = { { 480, 300 }, { 480, 300 }, { 1, 1 }, { 2, 300 }, { 300, 3 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      MlTestArt art = { .seed = i, .outlines = TRUE, .texture = i > 0, .labels = TRUE };
      g_autoptr (GArray) circles = find_circles (&art, ML_TRANSFORM_IDENTITY, sizes[i]);

      g_assert_cmpuint (circles->len, ==, 0);
    }
}

static void
test_cancel (void)
{
  g_autoptr (MlJob) job = ml_job_new ();
  g_autoptr (MlPicture) picture = ml_test_art_draw (&busy);
  MlTransform transform;

  ml_job_cancel (job);
  g_assert_null (ml_picture_find_circles (picture, job));
  g_assert_false (ml_pictures_align (picture, picture, &transform, job));
}

static void
test_align (void)
{
  static const struct
  {
    MlTransform transform;
    MlSize size;
  } cases[] = {
    { { { 0.75, 0.75 }, { 0, 0 } }, { 360, 225 } },
    { { { 1, 1 }, { -60, -25 } }, { 360, 240 } },
    { { { 0.8, 0.8 }, { 45, 30 } }, { 480, 300 } },
    { { { 1.3, 1.2 }, { -30, 12 } }, { 560, 380 } },
  };
  g_autoptr (MlPicture) from = ml_test_art_draw (&busy);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MlPicture) to = ml_test_art_draw_part (&busy, cases[i].transform, cases[i].size);
      MlTransform found;

      g_assert_true (ml_pictures_align (from, to, &found, NULL));
      for (int place = 0; place < ML_ART_ISLAND; place++)
        {
          MlPoint point = ml_test_art_get_centre (&busy, place);

          g_assert_cmpfloat (ml_point_distance (ml_transform_apply (found, point),
                                                ml_transform_apply (cases[i].transform, point)),
                             <, 1);
        }
    }
}

static void
test_align_unlike (void)
{
  g_autoptr (MlPicture) from = ml_test_art_draw (&busy);
  g_autoptr (MlPicture) to = ml_test_art_draw (&(MlTestArt){ .texture = TRUE });
  g_autoptr (MlPicture) dot =
      ml_test_art_draw_part (&busy, ML_TRANSFORM_IDENTITY, (MlSize){ 1, 1 });
  MlTransform found;

  g_assert_false (ml_pictures_align (from, dot, &found, NULL));
  g_assert_false (ml_pictures_align (dot, from, &found, NULL));
  g_assert_false (ml_pictures_align (from, to, &found, NULL));
  g_assert_cmpfloat (found.scale.x, ==, 1);
}

static void
move_markers (MlMap *map, MlId sheet, MlTransform transform)
{
  g_autoptr (GArray) moves = ml_plan_carrying (map, sheet, transform, NULL);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Move");

  ml_edit_apply_moves (edit, sheet, moves);
  ml_edit_commit (edit);
}

static void
test_centring (void)
{
  /* A slip, a forgotten offset, and coordinates from an older, smaller picture. */
  static const MlTransform slips[] = { { { 1, 1 }, { 4, -3 } },
                                       { { 1, 1 }, { 4, -28 } },
                                       { { 0.7, 0.7 }, { 30, 5 } } };
  g_autoptr (GArray) circles = find_circles (&busy, ML_TRANSFORM_IDENTITY, ML_ART_SIZE);

  g_array_remove_index (circles, 5);
  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autoptr (MlMap) map = ml_test_art_make_map (&busy);
      MlId sheet = ml_conquer_get_sheet (map, ML_SHEET_LARGE);
      g_autoptr (GArray) moves = NULL;
      guint n_unplaced = 0;

      move_markers (map, sheet, slips[i]);
      moves = ml_plan_centring (map, sheet, circles);
      for (int place = 0; place < ML_ART_PLACES; place++)
        {
          const MlMove *move = &g_array_index (moves, MlMove, place);

          n_unplaced += !move->is_on_circle;
          g_assert_cmpint (ml_move_changes_marker (move, map, sheet), ==, move->is_on_circle);
          if (move->is_on_circle)
            g_assert_cmpfloat (
                ml_point_distance (move->centre, ml_test_art_get_centre (&busy, place)), <, 1);
        }
      g_assert_cmpuint (n_unplaced, ==, 1);
    }
}

/* The bottom row of @picture, moved right by most of a territory. */
static MlPicture *
move_bottom_row (MlPicture *picture, MlPoint shift)
{
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, ML_ART_SIZE.width, ML_ART_SIZE.height);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  ml_picture_draw (picture, cr);
  cairo_rectangle (cr, 0, 192, ML_ART_SIZE.width, ML_ART_SIZE.height);
  cairo_clip (cr);
  cairo_set_source_rgb (cr, 0.3, 0.5, 0.75);
  cairo_paint (cr);
  cairo_translate (cr, shift.x, shift.y);
  cairo_rectangle (cr, 0, 192, 380, ML_ART_SIZE.height);
  cairo_clip (cr);
  ml_picture_draw (picture, cr);
  return ml_picture_new_for_surface (surface);
}

static void
assert_bottom_row_moves (const MlTestArt *art, GArray *moves, MlPoint shift)
{
  for (int place = 0; place < ML_ART_PLACES; place++)
    {
      const MlMove *move = &g_array_index (moves, MlMove, place);
      MlPoint centre = ml_test_art_get_centre (art, place);

      if (place / ML_ART_COLUMNS == ML_ART_ROWS - 1)
        centre = (MlPoint){ centre.x + shift.x, centre.y + shift.y };
      g_assert_cmpfloat (ml_point_distance (move->centre, centre), <, 1);
      g_assert_false (move->is_unsure);
    }
}

static void
test_part_moves (void)
{
  const MlPoint shift = { 72, 6 };
  const MlTestArt bare = { .seed = 7, .outlines = TRUE, .texture = TRUE, .labels = TRUE };
  g_autoptr (MlMap) map = ml_test_art_make_map (&busy);
  MlId sheet = ml_conquer_get_sheet (map, ML_SHEET_LARGE);
  g_autoptr (MlPicture) before = ml_test_art_draw (&busy), bare_before = ml_test_art_draw (&bare);
  g_autoptr (MlPicture) after = move_bottom_row (before, shift),
                        bare_after = move_bottom_row (bare_before, shift);
  g_autoptr (GArray) circles = ml_picture_find_circles (after, NULL);
  g_autoptr (GArray) by_circles = ml_plan_centring (map, sheet, circles);
  g_autoptr (GArray) tracks =
      ml_map_track_markers (map, sheet, bare_before, bare_after, ML_TRANSFORM_IDENTITY, NULL);
  g_autoptr (GArray) by_art = ml_plan_following (map, sheet, ML_TRANSFORM_IDENTITY, tracks, NULL);
  g_autoptr (GArray) by_guess = NULL;

  assert_bottom_row_moves (&busy, by_circles, shift);
  assert_bottom_row_moves (&bare, by_art, shift);

  /* With the row redrawn, the circle beside a marker may be anyone's. */
  ML_FOR_EACH (MlCircle, circle, circles)
    if (circle->centre.y > 192)
      circle->centre.y += circle->centre.x / 20 - 10;
  by_guess = ml_plan_centring (map, sheet, circles);
  for (int place = 0; place < ML_ART_PLACES; place++)
    {
      const MlMove *move = &g_array_index (by_guess, MlMove, place);

      g_assert_cmpint (move->is_on_circle && !move->is_unsure, ==,
                       place / ML_ART_COLUMNS != ML_ART_ROWS - 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/circles/any-size-and-opacity", test_any_size_and_opacity);
  g_test_add_func ("/circles/faint", test_faint);
  g_test_add_func ("/circles/spots", test_spots);
  g_test_add_func ("/fitting/part-moves", test_part_moves);
  g_test_add_func ("/circles/huge-picture", test_huge_picture);
  g_test_add_func ("/circles/none", test_no_circles);
  g_test_add_func ("/circles/cancel", test_cancel);
  g_test_add_func ("/fitting/align", test_align);
  g_test_add_func ("/fitting/align-unlike", test_align_unlike);
  g_test_add_func ("/fitting/centring", test_centring);
  return g_test_run ();
}
