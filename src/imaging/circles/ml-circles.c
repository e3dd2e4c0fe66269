#include "config.h"

#include "imaging/circles/ml-circles.h"

#include "imaging/circles/ml-circle-votes.h"
#include "imaging/circles/ml-ring.h"

/* One ring proves little: letters, coasts and icons make them too. But a map repeats its holder,
 * so clear rings of one size found a family, which then vouches for fainter ones like them. */

#define MIN_QUALITY 0.68
#define MIN_CLOSURE 0.78
#define MAX_CLUTTER 0.55
#define CLEAR_QUALITY 0.76
#define FLAWLESS_QUALITY 0.9
#define CLEAR_ROUNDNESS 0.6
#define TRUE_ROUNDNESS 0.85
/* A fill differs from its ground by at least this many levels. */
#define MIN_FILL 10
#define MIN_RELATIVE_SIZE 0.8
#define MAX_RELATIVE_SIZE 1.4
/* A ring may settle on either side of an outline, at any size of picture. In pixels. */
#define RADIUS_ERROR 0.5

static const int radius_bands[] = { 6, 10, 14, 20, 26, 34 };

static double
get_quality (const MlRing *ring)
{
  return (ring->roundness + ring->closure) / 2 - 0.25 * ring->clutter;
}

static gboolean
is_filled (const MlRing *ring)
{
  return fabs (ring->lightness) >= MIN_FILL;
}

static gboolean
is_clear (const MlRing *ring)
{
  return get_quality (ring) >= CLEAR_QUALITY
         && ring->roundness >= (is_filled (ring) ? CLEAR_ROUNDNESS : TRUE_ROUNDNESS);
}

static gboolean
has_same_size (const MlRing *a, const MlRing *b)
{
  return fabs (a->circle.radius - b->circle.radius) <= RADIUS_ERROR + 0.1 * b->circle.radius;
}

static int
compare_quality (gconstpointer a, gconstpointer b)
{
  return (get_quality (a) < get_quality (b)) - (get_quality (a) > get_quality (b));
}

static void
fit_rings (const MlRingGauge *gauge, GArray *guesses, GArray *rings)
{
  ML_FOR_EACH (const MlCircle, guess, guesses)
    if (ml_ring_gauge_is_hollow (gauge, *guess))
      {
        MlRing ring = ml_ring_gauge_fit (gauge, *guess);

        if (get_quality (&ring) >= MIN_QUALITY && ring.closure >= MIN_CLOSURE
            && ring.clutter <= MAX_CLUTTER && ring.circle.radius >= radius_bands[0] - 0.5)
          g_array_append_val (rings, ring);
      }
}

/* The best first. */
static GArray *
list_rings (const MlRingGauge *gauge, MlJob *job)
{
  const int n_bands = G_N_ELEMENTS (radius_bands) - 1;
  g_autoptr (GArray) edges = ml_list_voting_edges (gauge->raster, gauge->gradients);
  g_autoptr (GArray) rings = ml_array_new (MlRing);

  for (int band = 1; band <= n_bands; band++)
    {
      g_autoptr (GArray) guesses = ml_array_new (MlCircle);

      if (!ml_job_advance (job, band / (n_bands + 1.0)))
        return NULL;
      ml_vote_for_circles (gauge->raster, edges, radius_bands[band - 1], radius_bands[band],
                           guesses);
      fit_rings (gauge, guesses, rings);
    }
  g_array_sort (rings, compare_quality);
  return g_steal_pointer (&rings);
}

static gboolean
is_free (GArray *circles, const MlRing *ring)
{
  return ml_circles_find_near (circles, ring->circle.centre, ring->circle.radius / 2) == NULL;
}

/* The clear rings that overlap neither each other nor @circles. */
static GArray *
list_founders (GArray *rings, GArray *circles)
{
  g_autoptr (GArray) taken = g_array_copy (circles);
  GArray *founders = ml_array_new (MlRing);

  ML_FOR_EACH (const MlRing, ring, rings)
    if (is_clear (ring) && is_free (taken, ring)
        && (circles->len == 0 || (is_filled (ring) && ring->roundness >= TRUE_ROUNDNESS)))
      {
        g_array_append_val (taken, ring->circle);
        g_array_append_vals (founders, ring, 1);
      }
  return founders;
}

/* The mean of the largest family. A bare ring may be an O and a dented one an island, so it takes
 * more of those to make one. */
static gboolean
find_family (GArray *founders, MlRing *typical)
{
  double best = 0;

  ML_FOR_EACH (const MlRing, founder, founders)
    {
      double weight = 0, radius = 0, lightness = 0;

      ML_FOR_EACH (const MlRing, ring, founders)
        if (has_same_size (ring, founder))
          {
            double vote = is_filled (ring) && ring->roundness >= TRUE_ROUNDNESS ? 2 : 1;

            weight += vote;
            radius += vote * ring->circle.radius;
            lightness += vote * ring->lightness;
          }
      if (weight > best)
        {
          best = weight;
          *typical = (MlRing){ .circle.radius = radius / weight, .lightness = lightness / weight };
        }
    }
  return best >= 6;
}

static gboolean
belongs (const MlRing *ring, const MlRing *typical)
{
  double size = (ring->circle.radius - RADIUS_ERROR) / typical->circle.radius;

  /* Dark among light holders, or light among dark ones, is mostly the hole in a letter. */
  if (is_filled (ring) && is_filled (typical) && ring->lightness * typical->lightness < 0)
    return has_same_size (ring, typical) && get_quality (ring) >= FLAWLESS_QUALITY;
  if (has_same_size (ring, typical) && is_clear (ring) && ring->roundness >= TRUE_ROUNDNESS)
    return TRUE;
  if (!is_filled (typical))
    return has_same_size (ring, typical) && is_clear (ring);
  return size < MAX_RELATIVE_SIZE && ring->lightness / typical->lightness > 0.4;
}

static int
compare_reading_order (gconstpointer a, gconstpointer b)
{
  MlPoint p = ((const MlCircle *) a)->centre, q = ((const MlCircle *) b)->centre;

  return p.y != q.y ? (p.y > q.y) - (p.y < q.y) : (p.x > q.x) - (p.x < q.x);
}

/* A map may have larger holders for its capitals, but smaller rings are islets and icons. */
static void
drop_small_rings (GArray *rings, const MlRing *typical)
{
  for (guint i = rings->len; i-- > 0;)
    if (g_array_index (rings, MlRing, i).circle.radius
        <= MIN_RELATIVE_SIZE * typical->circle.radius)
      g_array_remove_index (rings, i);
}

static gboolean
adopt_family (GArray *rings, GArray *circles)
{
  g_autoptr (GArray) founders = list_founders (rings, circles);
  guint n_before = circles->len;
  MlRing typical = { 0 };

  if (!find_family (founders, &typical))
    return FALSE;

  drop_small_rings (rings, &typical);
  ML_FOR_EACH (const MlRing, ring, rings)
    if (belongs (ring, &typical) && is_free (circles, ring))
      g_array_append_val (circles, ring->circle);
  return circles->len > n_before;
}

GArray *
ml_picture_find_circles (MlPicture *picture, MlJob *job)
{
  g_autoptr (MlRaster) raster = ml_raster_new (picture);
  g_autofree MlGradient *gradients = ml_raster_compute_gradients (raster);
  g_autoptr (GArray) rings = NULL;
  GArray *circles;
  MlRingGauge gauge;

  ml_ring_gauge_init (&gauge, raster, gradients);
  rings = list_rings (&gauge, job);
  if (rings == NULL)
    return NULL;

  circles = ml_array_new (MlCircle);
  while (adopt_family (rings, circles))
    continue;

  ML_FOR_EACH (MlCircle, circle, circles)
    {
      ml_ring_gauge_polish (&gauge, circle);
      circle->centre.x *= raster->reduction;
      circle->centre.y *= raster->reduction;
      circle->radius *= raster->reduction;
    }
  g_array_sort (circles, compare_reading_order);
  ml_job_advance (job, 1);
  return circles;
}

const MlCircle *
ml_circles_find_near (GArray *circles, MlPoint point, double margin)
{
  const MlCircle *nearest = NULL;
  double least = G_MAXDOUBLE;

  ML_FOR_EACH (const MlCircle, circle, circles)
    {
      double distance = ml_point_distance (point, circle->centre);

      if (distance < least && distance <= circle->radius + margin)
        {
          least = distance;
          nearest = circle;
        }
    }
  return nearest;
}
