#include "config.h"

#include <string.h>

#include "base/ml-random.h"
#include "imaging/circles/ml-circles.h"
#include "imaging/names/ml-choices.h"
#include "imaging/names/ml-names.h"
#include "imaging/names/ml-spelling.h"
#include "ml-test-art.h"
#include "model/ml-references.h"

static const char *const names[ML_ART_PLACES + 1] = {
  "Ashford", "Brandon", "Camden", "Dover",   "Eastham", "Foxwood",    "Granada",
  "Hudson",  "Durham",  "Kendal", "Oakmoor", "Newport", "East Haven",
};

static const MlTestArt art = { .seed = 3,
                               .outlines = TRUE,
                               .texture = TRUE,
                               .radius = 10,
                               .opacity = 0.6 };

static void
print (cairo_t *cr, const char *text, MlPoint at, double slant, gboolean is_light)
{
  cairo_text_extents_t extents;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, slant);
  cairo_text_extents (cr, text, &extents);
  cairo_move_to (cr, -extents.width / 2, 0);
  cairo_text_path (cr, text);
  cairo_set_source_rgba (cr, 0, 0, 0, is_light);
  cairo_set_line_width (cr, 2.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, is_light, is_light, is_light);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Light and dark names, two of them slanted and one on two lines, with a title and a legend. */
static MlPicture *
draw_with_names (void)
{
  g_autoptr (MlPicture) ground = ml_test_art_draw (&art);
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, ML_ART_SIZE.width, ML_ART_SIZE.height);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  ml_picture_draw (ground, cr);
  cairo_select_font_face (cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, 12);
  for (int place = 0; place < ML_ART_PLACES; place++)
    {
      MlPoint at = ml_test_art_get_centre (&art, place);
      g_auto (GStrv) lines = g_strsplit (names[place], " ", -1);

      for (int i = 0; lines[i] != NULL; i++)
        print (cr, lines[i], (MlPoint){ at.x, at.y + 23 + 12 * i },
               place == 1   ? -0.3
               : place == 7 ? 0.25
                            : 0,
               place % 2 == 1);
    }
  print (cr, "Northern bonus", (MlPoint){ 420, 240 }, 0, TRUE);
  cairo_set_font_size (cr, 24);
  print (cr, "Lowlands", (MlPoint){ 190, 24 }, 0, TRUE);
  return ml_picture_new_for_surface (surface);
}

static void
assert_names (GArray *guesses, const char *const *expected)
{
  guint n_sure = 0;

  g_assert_cmpuint (guesses->len, ==, ML_ART_PLACES);
  for (int place = 0; place < ML_ART_PLACES; place++)
    {
      g_assert_cmpstr (g_array_index (guesses, MlNameGuess, place).text, ==, expected[place]);
      n_sure += g_array_index (guesses, MlNameGuess, place).certainty >= ML_SURE_NAME;
    }
  g_assert_cmpuint (n_sure, >, ML_ART_PLACES / 2);
}

static void
rename_places (MlMap *map, const char *const *texts)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Rename");

  for (int place = 0; place < ML_ART_PLACES; place++)
    ml_edit_rename (edit, ((const MlItem *) ml_map_nth (map, ML_KIND_PLACE, place))->id,
                    texts[place]);
  ml_edit_commit (edit);
}

static void
test_read (void)
{
  g_autoptr (MlPicture) picture = draw_with_names ();
  g_autoptr (MlMap) map = ml_test_art_make_map (&art);
  MlId sheet = ml_conquer_get_sheet (map, ML_SHEET_LARGE);
  g_autoptr (GArray) circles = ml_picture_find_circles (picture, NULL);
  g_autoptr (GArray) labels = ml_map_read_labels (map, sheet, picture, circles, NULL, NULL, NULL);
  g_autoptr (GArray) guesses = ml_map_guess_names (map, sheet, labels, NULL);
  g_autoptr (GArray) matched = NULL, differing = NULL;
  const char *others[ML_ART_PLACES + 1], *list[ML_ART_PLACES + 1] = { 0 };

  assert_names (guesses, names);

  /* A list gives its own spelling, and its last name to the last marker. */
  memcpy (others, names, sizeof others);
  others[2] = "Cámden";
  others[6] = "Alhambra";
  for (int place = 0; place < ML_ART_PLACES; place++)
    list[place * 5 % ML_ART_PLACES] = others[place];
  matched = ml_map_guess_names (map, sheet, labels, list);
  assert_names (matched, others);
  g_assert_cmpfloat (g_array_index (matched, MlNameGuess, 6).certainty, <, ML_SURE_NAME);

  others[3] = "DOVER";
  others[8] = "Durram";
  rename_places (map, others);
  differing = ml_map_list_differing_names (map, sheet, labels);
  g_assert_cmpuint (differing->len, ==, 2);
  ML_FOR_EACH (const MlNameGuess, guess, differing)
    g_assert_true (g_str_equal (guess->text, "Granada") || g_str_equal (guess->text, "Durham"));
}

static void
test_nothing_to_read (void)
{
  static const MlSize sizes[] = { { 200, 130 }, { 1, 1 }, { 2, 300 }, { 300, 3 } };
  g_autoptr (MlMap) map = ml_test_art_make_map (&art);
  MlId sheet = ml_conquer_get_sheet (map, ML_SHEET_LARGE);
  g_autoptr (GArray) circles = ml_array_new (MlCircle);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (MlPicture) picture = ml_test_art_draw_part (&art, ML_TRANSFORM_IDENTITY, sizes[i]);
      g_autoptr (GArray) labels =
          ml_map_read_labels (map, sheet, picture, circles, NULL, NULL, NULL);
      g_autoptr (GArray) guesses = ml_map_guess_names (map, sheet, labels, NULL);

      ML_FOR_EACH (const MlNameGuess, guess, guesses)
        g_assert_cmpfloat (guess->certainty, <, 0.5);
    }
}

static void
test_cancel_and_missing_language (void)
{
  g_autoptr (MlPicture) picture = ml_test_art_draw (&art);
  g_autoptr (MlMap) map = ml_test_art_make_map (&art);
  MlId sheet = ml_conquer_get_sheet (map, ML_SHEET_LARGE);
  g_autoptr (GArray) circles = ml_array_new (MlCircle);
  g_auto (GStrv) languages = ml_ocr_list_languages ();
  g_autoptr (MlJob) job = ml_job_new ();
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (languages[0], ==, "eng");
  g_assert_false (g_strv_contains ((const char *const *) languages, "osd"));
  g_assert_null (ml_map_read_labels (map, sheet, picture, circles, "qaa_old", job, &error));
  g_assert_nonnull (strstr (error->message, "tesseract-ocr-qaa-old"));

  g_clear_error (&error);
  ml_job_cancel (job);
  g_assert_null (ml_map_read_labels (map, sheet, picture, circles, NULL, job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static double
compare (const char *read, const char *name)
{
  MlSpelling a, b;

  ml_spelling_init (&a, read);
  ml_spelling_init (&b, name);
  return ml_spelling_compare (&a, &b);
}

static void
test_spelling (void)
{
  static const char *const tidied[][2] = {
    { "‘lstanbul,", "Istanbul" },  { "Fort.Worth", "Fort Worth" }, { "MacKay", "MacKay" },
    { "St. Louis.", "St. Louis" }, { "T0kyo|", "Tokyo" },          { "Area 51", "Area 51" },
  };
  g_autofree char *capitalised = ml_spelling_capitalise ("ISLE OF O'HARA II");

  for (guint i = 0; i < G_N_ELEMENTS (tidied); i++)
    {
      g_autofree char *tidy = ml_spelling_tidy (tidied[i][0]);

      g_assert_cmpstr (tidy, ==, tidied[i][1]);
    }
  g_assert_cmpstr (capitalised, ==, "Isle of O'Hara II");
  g_assert_cmpfloat (compare ("SAO PAULO", "São-Paulo"), ==, 0);
  g_assert_cmpfloat (compare ("N. Dakota", "North Dakota"), <, 0.3);
  g_assert_cmpfloat (compare ("N. Dakota", "South Dakota"), >, 1);
  g_assert_cmpfloat (compare ("Mall", "Mali"), <, compare ("Mall", "Malm"));
}

/* Against trying every order, for four choosers who each want one of four things. */
static void
test_choices (void)
{
  for (guint seed = 0; seed < 200; seed++)
    {
      MlRandom random = ml_random_seed (seed, 0);
      g_autoptr (GArray) options = ml_array_new (MlOption);
      double scores[4][4], best = 0, total = 0;

      for (guint i = 0; i < 16; i++)
        {
          scores[i / 4][i % 4] = 10 * ml_random_unit (&random);
          g_array_append_vals (options, &(MlOption){ i / 4, scores[i / 4][i % 4], { i % 4 }, 1 },
                               1);
        }
      for (guint order = 0; order < 256; order++)
        {
          guint taken = 0;
          double sum = 0;

          for (guint i = 0; i < 4; i++)
            {
              taken |= 1U << (order >> 2 * i & 3);
              sum += scores[i][order >> 2 * i & 3];
            }
          best = MAX (best, taken == 15 ? sum : 0);
        }
      ml_choose_options (options, 4, 4);
      ML_FOR_EACH (const MlOption, option, options)
        total += option->is_taken ? option->score : 0;
      g_assert_cmpfloat_with_epsilon (total, best, 1e-4);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/labels/read", test_read);
  g_test_add_func ("/labels/nothing-to-read", test_nothing_to_read);
  g_test_add_func ("/labels/cancel-and-missing-language", test_cancel_and_missing_language);
  g_test_add_func ("/labels/spelling", test_spelling);
  g_test_add_func ("/labels/choices", test_choices);
  return g_test_run ();
}
