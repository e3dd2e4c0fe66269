/* Matches points to circles greedily, the closest pairs first, and refits the transform by least
 * squares. If many stay unpaired, it searches in the manner of RANSAC: two anchor points on two
 * circles give a transform, which is rated on a sample of the points. */

#include "config.h"

#include "imaging/fitting/ml-pairing.h"

/* How far a point may be from the centre of its circle, in radii. */
#define REACH 2
/* With this share paired, a transform is taken to be right. */
#define GOOD_SHARE 0.8
/* Fewer points than this fit some of the circles by chance. */
#define MIN_PATTERN 5
#define N_ANCHORS 6
#define N_SAMPLES 12
#define MAX_SEARCHED_CIRCLES 600

typedef struct
{
  guint point, circle;
  double distance;
} Candidate;

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  double p = ((const Candidate *) a)->distance, q = ((const Candidate *) b)->distance;

  return (p > q) - (p < q);
}

/* Fills @partners, and returns how many points got a circle. */
static guint
pair (GArray *points, GArray *circles, MlTransform transform, int *partners)
{
  g_autoptr (GArray) candidates = ml_array_new (Candidate);
  g_autofree guint8 *is_taken = g_new0 (guint8, circles->len + 1);
  guint count = 0;

  for (guint i = 0; i < points->len; i++)
    {
      MlPoint point = ml_transform_apply (transform, g_array_index (points, MlPoint, i));

      partners[i] = -1;
      for (guint j = 0; j < circles->len; j++)
        {
          const MlCircle *circle = &g_array_index (circles, MlCircle, j);
          Candidate candidate = { i, j, ml_point_distance (point, circle->centre) };

          if (candidate.distance <= REACH * circle->radius)
            g_array_append_val (candidates, candidate);
        }
    }
  g_array_sort (candidates, compare_candidates);
  ML_FOR_EACH (const Candidate, candidate, candidates)
    if (partners[candidate->point] < 0 && !is_taken[candidate->circle])
      {
        partners[candidate->point] = candidate->circle;
        is_taken[candidate->circle] = TRUE;
        count++;
      }
  return count;
}

static MlTransform
refit (GArray *points, GArray *circles, MlTransform transform, const int *partners)
{
  g_autoptr (GArray) from = ml_array_new (MlPoint);
  g_autoptr (GArray) to = ml_array_new (MlPoint);

  for (guint i = 0; i < points->len; i++)
    if (partners[i] >= 0)
      {
        g_array_append_val (from, g_array_index (points, MlPoint, i));
        g_array_append_val (to, g_array_index (circles, MlCircle, partners[i]).centre);
      }
  return from->len >= MIN_PATTERN ? ml_transform_fit (from, to, transform) : transform;
}

/* How many of a sample of the points land in a circle, less for each that is off its centre. */
static double
rate (GArray *points, GArray *circles, MlTransform transform)
{
  guint n_samples = MIN (points->len, N_SAMPLES), n_missed = 0;
  double rating = 0;

  for (guint i = 0; i < n_samples && n_missed <= n_samples / 3; i++)
    {
      MlPoint point = ml_transform_apply (
          transform, g_array_index (points, MlPoint, i * points->len / n_samples));
      const MlCircle *circle = ml_circles_find_near (circles, point, 0);

      if (circle == NULL)
        n_missed++;
      else
        rating += 1 - ml_point_distance (point, circle->centre) / circle->radius / 2;
    }
  return n_missed <= n_samples / 3 ? rating : 0;
}

/* Tries every two circles that lie to each other as the points @a and @b do. */
static void
try_anchors (GArray *points,
             GArray *circles,
             MlPoint a,
             MlPoint b,
             MlTransform *best,
             double *best_rating)
{
  double length = ml_point_distance (a, b);
  double expected = best->scale.x;

  ML_FOR_EACH (const MlCircle, p, circles)
    ML_FOR_EACH (const MlCircle, q, circles)
      {
        double scale =
            ((q->centre.x - p->centre.x) * (b.x - a.x) + (q->centre.y - p->centre.y) * (b.y - a.y))
            / (length * length + 1);
        MlTransform trial = ml_transform_through ((MlPoint){ scale, scale }, a, p->centre);
        double rating;

        if (scale < expected / 2 || scale > expected * 2
            || ml_point_distance (ml_transform_apply (trial, b), q->centre) > q->radius)
          continue;
        rating = rate (points, circles, trial);
        if (rating > *best_rating)
          {
            *best_rating = rating;
            *best = trial;
          }
      }
}

static MlPoint
find_farthest (GArray *points, MlPoint from)
{
  MlPoint farthest = from;

  ML_FOR_EACH (const MlPoint, point, points)
    if (ml_point_distance (*point, from) > ml_point_distance (farthest, from))
      farthest = *point;
  return farthest;
}

/* An anchor may have no circle, so several pairs of them are tried, near and far apart. */
static MlTransform
search_pattern (GArray *points, GArray *circles, MlTransform transform)
{
  double rating = 0;

  for (guint i = 0; i < N_ANCHORS; i++)
    {
      guint index = i * points->len / N_ANCHORS;
      MlPoint a = g_array_index (points, MlPoint, index);
      MlPoint b = i % 2 == 0
                      ? find_farthest (points, a)
                      : g_array_index (points, MlPoint, (index + points->len / 2) % points->len);

      try_anchors (points, circles, a, b, &transform, &rating);
    }
  return transform;
}

/* Pairs, fits the transform to the pairs, and pairs again if that pairs more. */
static guint
pair_and_refit (GArray *points, GArray *circles, MlTransform *transform, int *partners)
{
  guint count = pair (points, circles, *transform, partners);
  MlTransform fitted = refit (points, circles, *transform, partners);

  if (pair (points, circles, fitted, partners) >= count)
    *transform = fitted;
  return pair (points, circles, *transform, partners);
}

int *
ml_pair_with_circles (GArray *points, GArray *circles, MlTransform *transform)
{
  int *partners = g_new0 (int, points->len + 1);
  guint possible = MIN (points->len, circles->len);
  guint count = pair_and_refit (points, circles, transform, partners);

  if (count < possible && possible >= MIN_PATTERN && circles->len <= MAX_SEARCHED_CIRCLES)
    {
      MlTransform other = search_pattern (points, circles, *transform);
      guint other_count = pair_and_refit (points, circles, &other, partners);

      if (other_count > count && other_count >= GOOD_SHARE * possible
          && rate (points, circles, other) > rate (points, circles, *transform))
        *transform = other;
      pair (points, circles, *transform, partners);
    }
  return partners;
}
