/* Checks that each territory has both markers, and that they agree. The scale and offset from
 * the small picture to the large are fitted on each axis by sample consensus (MSAC), so
 * misplaced markers do not skew the fit; a territory far from it is reported. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/conquer/checks/ml-conquer-checks.h"
#include "model/ml-markers.h"

static const MlCheck size_mismatch = { "size-mismatch", ML_LEVEL_WARNING,
                                       N_ ("Small and large coordinates that disagree") };

/* In pixels of the large picture. The pictures of a good map can disagree by half of this. */
#define TOLERANCE 20
#define MIN_SAMPLES 4
#define MAX_SAMPLES 24

/* Along one axis, large = slope × small + offset. */
typedef struct
{
  double slope, offset;
} Line;

typedef struct
{
  double on_small[MAX_SAMPLES];
  double on_large[MAX_SAMPLES];
  guint count;
} Samples;

typedef struct
{
  MlProblems *problems;
  MlMap *map;
  MlId sheets[2]; /* by MlSheetSize */
  Line x, y;
  gboolean is_agreed; /* by most territories */
} Checker;

static double
get_miss (Line line, double on_small, double on_large)
{
  return fabs (line.slope * on_small + line.offset - on_large);
}

/* The error is capped, so that an outlier cannot pull the line towards itself. */
static double
get_cost (Line line, const Samples *samples)
{
  double cost = 0;

  for (guint i = 0; i < samples->count; i++)
    cost += MIN (TOLERANCE, get_miss (line, samples->on_small[i], samples->on_large[i]));
  return cost;
}

/* Tries the line through each two samples, and through each sample and the origin. Returns whether
 * the best suits most of them. */
static gboolean
fit_line (const Samples *samples, Line *best)
{
  double best_cost = TOLERANCE * samples->count / 2.0;
  gboolean found = FALSE;

  for (guint i = 0; i < samples->count; i++)
    for (guint j = 0; j <= i; j++)
      {
        double run = samples->on_small[i] - (j < i ? samples->on_small[j] : 0);
        double rise = samples->on_large[i] - (j < i ? samples->on_large[j] : 0);
        double slope = fabs (run) >= TOLERANCE ? rise / run : 0;
        Line line = { slope, samples->on_large[i] - slope * samples->on_small[i] };
        double cost = slope > 0 ? get_cost (line, samples) : G_MAXDOUBLE;

        if (cost < best_cost)
          {
            best_cost = cost;
            *best = line;
            found = TRUE;
          }
      }
  return found;
}

static gboolean
get_centre (Checker *checker, const MlPlace *place, MlSheetSize size, MlPoint *centre)
{
  return ml_map_get_centre (checker->map, place, checker->sheets[size], 0, centre);
}

static void
add_sample (Samples *samples, double on_small, double on_large)
{
  samples->on_small[samples->count] = on_small;
  samples->on_large[samples->count++] = on_large;
}

static void
fit_scaling (Checker *checker)
{
  guint n_places = ml_map_count (checker->map, ML_KIND_PLACE);
  guint n_tried = MIN (n_places, MAX_SAMPLES);
  Samples x = { 0 }, y = { 0 };
  MlPoint on_small, on_large, scale;

  /* The golden ratio spreads the samples without falling into step with the rows of a grid. */
  for (guint i = 0; i < n_tried; i++)
    {
      guint index = n_places > MAX_SAMPLES ? (guint) (fmod (i * 0.6180339887, 1) * n_places) : i;
      const MlPlace *place = ml_map_nth (checker->map, ML_KIND_PLACE, index);

      if (get_centre (checker, place, ML_SHEET_SMALL, &on_small)
          && get_centre (checker, place, ML_SHEET_LARGE, &on_large))
        {
          add_sample (&x, on_small.x, on_large.x);
          add_sample (&y, on_small.y, on_large.y);
        }
    }

  checker->is_agreed =
      x.count >= MIN_SAMPLES && fit_line (&x, &checker->x) && fit_line (&y, &checker->y);
  if (checker->is_agreed)
    return;

  scale = ml_map_carry_point (checker->map, checker->sheets[ML_SHEET_SMALL],
                              checker->sheets[ML_SHEET_LARGE], (MlPoint){ 1, 1 });
  checker->x = (Line){ scale.x > 0 ? scale.x : 1 };
  checker->y = (Line){ scale.y > 0 ? scale.y : 1 };
}

static MlPoint
carry_to (Checker *checker, MlSheetSize size, MlPoint point)
{
  Line x = checker->x, y = checker->y;

  if (size == ML_SHEET_LARGE)
    return (MlPoint){ x.slope * point.x + x.offset, y.slope * point.y + y.offset };
  return (MlPoint){ (point.x - x.offset) / x.slope, (point.y - y.offset) / y.slope };
}

static void
move_number (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_set_centre (edit, problem->subject, fix->ref.id, 0, *(const MlPoint *) fix->data);
}

/* An x or y that the author did write is kept. */
static void
complete_number (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlMarker written = *ml_edit_modify_marker (edit, problem->subject, fix->ref.id, 0);
  MlMarker *marker;

  move_number (edit, problem, fix);
  marker = ml_edit_modify_marker (edit, problem->subject, fix->ref.id, 0);
  if (written.x.is_valid)
    marker->x = written.x;
  if (written.y.is_valid)
    marker->y = written.y;
}

/* Offers to place the marker of @size by @other, the centre of the other size's. */
static void
offer_derived (Checker *checker, MlProblem *problem, MlSheetSize size, MlPoint other, MlFix fix)
{
  MlPoint centre = carry_to (checker, size, other);

  fix.ref = ML_REF (checker->sheets[size], ML_KIND_SHEET);
  fix.data = ml_problems_keep_data (checker->problems, &centre, sizeof centre);
  ml_problem_offer (problem, fix);
}

/* Whether a coordinate of @size is absent. One that is not a number has its own check. */
static gboolean
find_missing (Checker *checker, const MlPlace *place, MlSheetSize size, MlOrigin *origin)
{
  const MlMarker *marker = ml_place_find_marker (place, checker->sheets[size], 0);

  if (marker == NULL)
    return TRUE;
  if (ml_number_is_present (&marker->x) && ml_number_is_present (&marker->y))
    return FALSE;
  *origin = ml_number_is_present (&marker->x) ? marker->y.origin : marker->x.origin;
  return TRUE;
}

static void
check_missing (Checker *checker, const MlPlace *place)
{
  const char *name = ml_problems_name (checker->problems, place->item.id);
  MlOrigin origin = { 0 };
  gboolean lacks_small = find_missing (checker, place, ML_SHEET_SMALL, &origin);
  gboolean lacks_large = find_missing (checker, place, ML_SHEET_LARGE, &origin);
  MlSheetSize size = lacks_small ? ML_SHEET_SMALL : ML_SHEET_LARGE;
  MlProblem *problem;
  MlPoint other;

  if (!lacks_small && !lacks_large)
    return;
  if (!get_centre (checker, place, lacks_small ? ML_SHEET_LARGE : ML_SHEET_SMALL, &other))
    {
      ml_problems_add (checker->problems, &ml_check_missing_coordinates, place->item.id, origin,
                       _ ("“%s” lacks coordinates. Place it on both pictures."), name);
      return;
    }

  problem = ml_problems_add (
      checker->problems, &ml_check_missing_coordinates, place->item.id, origin,
      lacks_small ? _ ("“%s” lacks small coordinates. They can be derived from the large ones.")
                  : _ ("“%s” lacks large coordinates. They can be derived from the small ones."),
      name);
  offer_derived (checker, problem, size, other, (MlFix){ complete_number, _ ("Derive") });
}

static void
check_agreement (Checker *checker, const MlPlace *place, MlPoint on_small, MlPoint on_large)
{
  double miss = MAX (get_miss (checker->x, on_small.x, on_large.x),
                     get_miss (checker->y, on_small.y, on_large.y));
  const MlMarker *marker;
  MlProblem *problem;
  guint pixels;

  if (miss <= TOLERANCE)
    return;

  pixels = (guint) MIN (round (miss), ML_NUMBER_MAX);
  marker = ml_place_find_marker (place, checker->sheets[ML_SHEET_LARGE], 0);
  problem = ml_problems_add (
      checker->problems, &size_mismatch, place->item.id,
      get_miss (checker->x, on_small.x, on_large.x) > TOLERANCE ? marker->x.origin
                                                                : marker->y.origin,
      ngettext (
          "The large number of “%s” is %u pixel from where its small one would put it. Move one of them.",
          "The large number of “%s” is %u pixels from where its small one would put it. Move one of them.",
          pixels),
      ml_problems_name (checker->problems, place->item.id), pixels);
  offer_derived (checker, problem, ML_SHEET_SMALL, on_large,
                 (MlFix){ move_number, _ ("Move Small") });
  offer_derived (checker, problem, ML_SHEET_LARGE, on_small,
                 (MlFix){ move_number, _ ("Move Large") });
}

void
ml_conquer_check_scaling (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);
  Checker checker = { problems,
                      map,
                      { ml_conquer_get_sheet (map, ML_SHEET_SMALL),
                        ml_conquer_get_sheet (map, ML_SHEET_LARGE) } };
  MlPoint on_small, on_large;

  fit_scaling (&checker);
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    if (!get_centre (&checker, place, ML_SHEET_SMALL, &on_small)
        || !get_centre (&checker, place, ML_SHEET_LARGE, &on_large))
      check_missing (&checker, place);
    else if (checker.is_agreed)
      check_agreement (&checker, place, on_small, on_large);
}
