#include "config.h"

#include "games/conquer/reading/ml-proposals.h"
#include "imaging/colours/ml-icons.h"
#include "model/ml-board-edits.h"
#include "model/ml-history.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"

#define COLUMNS 6
#define ROWS (N_PLACES / COLUMNS)
#define N_PLACES 24
#define SIDE 60
#define MARGIN 20

typedef enum
{
  PAINT_FILL,
  PAINT_OUTLINE,
  PAINT_RIM,
  PAINT_AT_RANDOM,
} Painting;

/* Six blocks of two by two. */
static int
get_continent (int place)
{
  return place / COLUMNS / 2 * 3 + place % COLUMNS / 2;
}

static MlPoint
get_centre (int place)
{
  int row = place / COLUMNS;

  return (MlPoint){ MARGIN + SIDE * (place % COLUMNS) + 24, MARGIN + SIDE * row + 24 };
}

static void
set_colour (cairo_t *cr, const double colour[3], double shade)
{
  cairo_set_source_rgb (cr, colour[0] * shade, colour[1] * shade, colour[2] * shade);
}

/* Two blocks that do not touch share a colour. Every fifth territory has a dot, the next a square.
 */
static MlPicture *
paint (Painting painting, guint seed)
{
  static const double colours[][3] = {
    { 0.85, 0.4, 0.35 }, { 0.4, 0.75, 0.4 }, { 0.85, 0.4, 0.35 },  { 0.7, 0.5, 0.85 },
    { 0.9, 0.8, 0.3 },   { 0.3, 0.8, 0.8 },  { 0.78, 0.74, 0.62 },
  };
  const double *earth = colours[6];
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, COLUMNS * SIDE + 2 * MARGIN, ROWS * SIDE + 2 * MARGIN);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  cairo_set_source_rgb (cr, 0.2, 0.35, 0.6);
  cairo_paint (cr);
  for (int i = 0; i < N_PLACES; i++)
    {
      const double *own = colours[painting == PAINT_AT_RANDOM ? (i + i / COLUMNS * 2 + seed) % 6
                                                              : (guint) get_continent (i)];
      MlPoint at = get_centre (i);

      cairo_rectangle (cr, at.x - 24, at.y - 24, SIDE, SIDE);
      set_colour (cr, painting == PAINT_FILL || painting == PAINT_AT_RANDOM ? own : earth,
                  g_rand_double_range (rand, 0.9, 1.1));
      cairo_fill_preserve (cr);
      cairo_set_line_width (cr, 2);
      cairo_set_source_rgb (cr, 0, 0, 0);
      cairo_stroke (cr);

      for (int inset = 2; inset < 7 && painting == PAINT_OUTLINE; inset++)
        {
          cairo_rectangle (cr, at.x - 24 + inset, at.y - 24 + inset, SIDE - 2 * inset,
                           SIDE - 2 * inset);
          cairo_set_source_rgba (cr, own[0], own[1], own[2], 0.7 / inset);
          cairo_stroke (cr);
        }

      cairo_arc (cr, at.x, at.y, 10, 0, 2 * G_PI);
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_fill_preserve (cr);
      set_colour (cr, own, painting == PAINT_RIM ? 0.7 : 0);
      cairo_stroke (cr);

      at.x += 20 + g_rand_double (rand);
      at.y += 20 + g_rand_double (rand);
      if (i % 5 == 0)
        cairo_arc (cr, at.x, at.y, 4.5, 0, 2 * G_PI);
      else if (i % 5 == 1)
        cairo_rectangle (cr, at.x - 7, at.y - 7, 14, 14);
      cairo_set_source_rgb (cr, 0.1, 0.15, 0.3);
      cairo_fill (cr);
    }
  return ml_picture_new_for_surface (image);
}

static MlFindings *
read_step (MlMap *map, MlPicture *picture, MlStep step)
{
  g_autoptr (GArray) circles = ml_array_new (MlCircle);
  MlFindings *findings = ml_findings_new (step, ml_conquer_get_sheet (map, ML_SHEET_LARGE));

  for (int i = 0; i < N_PLACES; i++)
    g_array_append_vals (circles, &(MlCircle){ get_centre (i), 10 }, 1);
  /* The paintings have no labels to look for. */
  findings->labels = ml_array_new (MlLabel);
  findings->icon = (MlPoint){ get_centre (0).x + 21, get_centre (0).y + 19 };
  ml_findings_read (findings, map, picture, circles, NULL);
  return findings;
}

static MlMap *
make_map (MlPicture *picture)
{
  MlMap *map = ml_conquer_map_new ();
  g_autoptr (MlFindings) findings = read_step (map, picture, ML_STEP_CIRCLES);
  g_autoptr (MlEdit) edit = NULL;

  ml_map_set_picture_size (map, findings->sheet, ml_picture_get_size (picture));
  edit = ml_edit_begin (map, "Add");
  g_assert_cmpuint (ml_edit_accept_sure_proposals (edit, findings), ==, N_PLACES);
  ml_edit_commit (edit);
  return map;
}

static void
test_colour_codes (void)
{
  static const MlColourCode codes[] = { ML_CODE_FILL, ML_CODE_OUTLINE, ML_CODE_CIRCLE };

  for (Painting painting = PAINT_FILL; painting <= PAINT_RIM; painting++)
    {
      g_autoptr (MlPicture) picture = paint (painting, painting);
      g_autoptr (MlMap) map = make_map (picture);
      g_autoptr (MlFindings) findings = read_step (map, picture, ML_STEP_GROUPS);

      g_assert_cmpuint (findings->groups->len, ==, 6);
      for (int i = 0; i < 6; i++)
        {
          const MlGroupGuess *guess = &g_array_index (findings->groups, MlGroupGuess, i);

          g_assert_cmpint (guess->code, ==, codes[painting]);
          ML_FOR_EACH (const MlId, place, guess->places)
            g_assert_cmpint (get_continent (ml_map_index_of (map, *place)), ==, i);
        }
    }
}

static void
test_no_colour_code (void)
{
  g_autoptr (MlPicture) picture = paint (PAINT_AT_RANDOM, 1);
  g_autoptr (MlMap) map = make_map (picture);
  g_autoptr (MlFindings) findings = read_step (map, picture, ML_STEP_GROUPS);

  ML_FOR_EACH (const MlGroupGuess, guess, findings->groups)
    g_assert_cmpfloat (guess->certainty, <, ML_SURE_GROUP);
}

static void
test_icons (void)
{
  g_autoptr (MlPicture) picture = paint (PAINT_FILL, 7);
  g_autoptr (MlMap) map = make_map (picture);
  g_autoptr (MlFindings) findings = read_step (map, picture, ML_STEP_ICONS);
  g_autoptr (GArray) at_sea = ml_picture_find_icons (picture, (MlPoint){ 4, 4 }, NULL);

  g_assert_cmpuint (findings->icons->len, ==, 5);
  g_assert_cmpuint (findings->icon_places->len, ==, 5);
  ML_FOR_EACH (const MlId, place, findings->icon_places)
    g_assert_cmpuint (ml_map_index_of (map, *place) % 5, ==, 0);
  g_assert_cmpuint (at_sea->len, ==, 0);
}

static guint
count_proposals (MlMap *map, const MlFindings *findings)
{
  g_autoptr (GArray) proposals = ml_map_list_proposals (map, findings);

  return proposals->len;
}

/* Whatever the step and the answer, one proposal goes, and undo brings it back. */
static void
test_answers (void)
{
  g_autoptr (MlPicture) picture = paint (PAINT_FILL, 3);
  g_autoptr (MlMap) map = ml_conquer_map_new ();

  for (MlStep step = 0; step < ML_STEP_ICONS; step++)
    {
      g_autoptr (MlFindings) findings = read_step (map, picture, step);
      g_autoptr (GArray) proposals = ml_map_list_proposals (map, findings);
      g_autoptr (MlEdit) rest = NULL;

      for (guint i = 0; i < 4; i++)
        {
          g_autoptr (MlEdit) edit = ml_edit_begin (map, "Answer");
          MlProposal *proposal = &g_array_index (proposals, MlProposal, i);

          proposal->bonus = ML_NUMBER (2);
          if (i % 2 == 0)
            g_assert_true (ml_edit_accept_proposal (edit, findings, proposal));
          else
            ml_edit_reject_proposal (edit, proposal);
          ml_edit_commit (edit);
          g_assert_cmpuint (count_proposals (map, findings), ==, proposals->len - 1);
          ml_history_undo (ml_history_for_map (map));
          g_assert_cmpuint (count_proposals (map, findings), ==, proposals->len);
        }
      rest = ml_edit_begin (map, "Accept");
      ml_edit_accept_sure_proposals (rest, findings);
      ml_edit_commit (rest);
    }
}

static void
test_waiting_territory_is_placed (void)
{
  g_autoptr (MlPicture) picture = paint (PAINT_FILL, 3);
  g_autoptr (MlMap) map = make_map (picture);
  g_autoptr (MlFindings) findings = read_step (map, picture, ML_STEP_NAMES);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Name");
  MlId first = ml_map_find (map, ML_MASK (ML_KIND_PLACE), "Territory");
  MlId second = ml_map_find (map, ML_MASK (ML_KIND_PLACE), "Territory 2");
  MlId waiting = ((const MlItem *) ml_edit_create (edit, &ml_territory_class, "Alder"))->id;
  g_autofree char *name = g_strdup ("Alder");
  MlPoint centre;

  ml_edit_set_link_both_ways (edit, first, second, ML_LINK_BORDER, TRUE);
  g_assert_true (
      ml_edit_accept_proposal (edit, findings, &(MlProposal){ ML_STEP_NAMES, FALSE, first, name }));
  g_assert_false (ml_edit_accept_proposal (edit, findings,
                                           &(MlProposal){ ML_STEP_NAMES, FALSE, second, name }));
  ml_edit_commit (edit);

  g_assert_cmpuint (ml_map_count (map, ML_KIND_PLACE), ==, N_PLACES);
  g_assert_true (ml_map_is_linked (map, waiting, second, ML_LINK_BORDER));
  g_assert_true (ml_map_is_linked (map, second, waiting, ML_LINK_BORDER));
  g_assert_true (
      ml_map_get_centre (map, ml_map_get_place (map, waiting), findings->sheet, 0, &centre));
  g_assert_cmpfloat (ml_point_distance (centre, get_centre (0)), <, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reading/colour-codes", test_colour_codes);
  g_test_add_func ("/reading/no-colour-code", test_no_colour_code);
  g_test_add_func ("/reading/icons", test_icons);
  g_test_add_func ("/reading/answers", test_answers);
  g_test_add_func ("/reading/waiting-territory-is-placed", test_waiting_territory_is_placed);
  return g_test_run ();
}
