/* Finds army circles. A Hough transform guesses centres for each band of radii, and a ring is
 * fitted to each guess. Letters, coasts and icons make rings too, but a map repeats one circle
 * many times: so clear rings are clustered by size, and a fainter ring is accepted only if it
 * resembles a cluster. The circles found so far then give a pattern, by which the faintest are
 * found and letters are thrown out. */

#include "config.h"

#include "imaging/circles/ml-circles.h"

#include "imaging/circles/ml-hough.h"
#include "imaging/circles/ml-rim-pattern.h"
#include "imaging/circles/ml-ring.h"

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
/* Of a circle to the pattern. */
#define MIN_LIKENESS 0.4
#define CLEAR_LIKENESS 0.62
/* Where no circle is clear, so many must match a pale disc with a radius in this range. */
#define MIN_DISCS 6
#define MIN_DISC_RADIUS 8
#define MAX_DISC_RADIUS 16
/* What a match must show besides. One that is much bolder than the rest is a letter. */
#define FAINT_CLOSURE 0.72
#define FAINT_ROUNDNESS 0.45
#define MIN_CONTRAST 0.35
#define MAX_CONTRAST 1.7
/* A ring that is not quite round and this unlike the pattern is a letter or an island. */
#define STRAY_LIKENESS 0.26
#define STRAY_ROUNDNESS 0.82
/* So is one with a second edge this far round it, unless it is clearly like the pattern. */
#define LETTER_ENCLOSURE 0.8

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
fit_rings (const MlRingFitter *fitter, GArray *guesses, GArray *rings)
{
  ML_FOR_EACH (const MlCircle, guess, guesses)
    if (ml_ring_fitter_is_hollow (fitter, *guess))
      {
        MlRing ring = ml_ring_fitter_fit (fitter, *guess);

        if (get_quality (&ring) >= MIN_QUALITY && ring.closure >= MIN_CLOSURE
            && ring.clutter <= MAX_CLUTTER && ring.circle.radius >= radius_bands[0] - 0.5)
          g_array_append_val (rings, ring);
      }
}

/* The best first. */
static GArray *
list_rings (const MlRingFitter *fitter, MlJob *job)
{
  const int n_bands = G_N_ELEMENTS (radius_bands) - 1;
  g_autoptr (GArray) edges = ml_hough_list_edges (fitter->raster, fitter->gradients);
  g_autoptr (GArray) rings = ml_array_new (MlRing);

  for (int band = 1; band <= n_bands; band++)
    {
      g_autoptr (GArray) guesses = ml_array_new (MlCircle);

      if (!ml_job_advance (job, band / (n_bands + 1.0)))
        return NULL;
      ml_hough_find_centres (fitter->raster, edges, radius_bands[band - 1], radius_bands[band],
                             guesses);
      fit_rings (fitter, guesses, rings);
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
list_clear_rings (GArray *rings, GArray *circles)
{
  g_autoptr (GArray) taken = g_array_copy (circles);
  GArray *clear = ml_array_new (MlRing);

  ML_FOR_EACH (const MlRing, ring, rings)
    if (is_clear (ring) && is_free (taken, ring)
        && (circles->len == 0 || (is_filled (ring) && ring->roundness >= TRUE_ROUNDNESS)))
      {
        g_array_append_val (taken, ring->circle);
        g_array_append_vals (clear, ring, 1);
      }
  return clear;
}

/* The mean of the largest cluster. Rings that are unfilled or not quite round count half, since
 * they may be an O or an island. */
static gboolean
find_cluster (GArray *clear, MlRing *typical)
{
  double best = 0;

  ML_FOR_EACH (const MlRing, model, clear)
    {
      double weight = 0, radius = 0, lightness = 0;

      ML_FOR_EACH (const MlRing, ring, clear)
        if (has_same_size (ring, model))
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

  /* Dark among light circles, or light among dark ones, is mostly the hole in a letter. */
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

/* A map may have larger circles for its capitals, but smaller rings are islets and icons. */
static void
drop_small_rings (GArray *rings, const MlRing *typical)
{
  for (guint i = rings->len; i-- > 0;)
    if (g_array_index (rings, MlRing, i).circle.radius
        <= MIN_RELATIVE_SIZE * typical->circle.radius)
      g_array_remove_index (rings, i);
}

static gboolean
add_cluster (GArray *rings, GArray *circles)
{
  g_autoptr (GArray) clear = list_clear_rings (rings, circles);
  guint n_before = circles->len;
  MlRing typical = { 0 };

  if (!find_cluster (clear, &typical))
    return FALSE;

  drop_small_rings (rings, &typical);
  ML_FOR_EACH (const MlRing, ring, rings)
    if (belongs (ring, &typical) && is_free (circles, ring))
      g_array_append_val (circles, ring->circle);
  return circles->len > n_before;
}

static gboolean
is_convincing (const MlRingFitter *fitter, const MlRimMatch *match)
{
  MlRing ring = ml_ring_fitter_measure (fitter, match->circle);

  if (match->contrast < MIN_CONTRAST
      || (match->contrast > 1
          && ml_ring_fitter_measure_enclosure (fitter, match->circle) >= LETTER_ENCLOSURE))
    return FALSE;
  if (match->likeness >= CLEAR_LIKENESS && ring.clutter <= MAX_CLUTTER / 2)
    return ring.roundness >= FAINT_ROUNDNESS;
  return ring.closure >= FAINT_CLOSURE && ring.roundness >= FAINT_ROUNDNESS
         && ring.clutter <= MAX_CLUTTER && match->contrast <= MAX_CONTRAST;
}

static void
add_matches (const MlRingFitter *fitter, const MlRimPattern *pattern, GArray *circles)
{
  g_autoptr (GArray) matches = ml_rim_pattern_search (pattern, MIN_LIKENESS);

  ML_FOR_EACH (const MlRimMatch, match, matches)
    if (ml_circles_find_near (circles, match->circle.centre, 0.8 * match->circle.radius) == NULL
        && is_convincing (fitter, match))
      g_array_append_val (circles, match->circle);
}

/* For a picture on which no circle is clear. */
static void
add_pale_discs (const MlRingFitter *fitter, GArray *circles, MlJob *job)
{
  g_autoptr (MlRimPattern) pattern = ml_rim_pattern_new (fitter->raster);

  for (int radius = MIN_DISC_RADIUS; radius <= MAX_DISC_RADIUS && !ml_job_is_cancelled (job);
       radius++)
    {
      g_autoptr (GArray) discs = ml_array_new (MlCircle);

      ml_rim_pattern_expect_disc (pattern, radius);
      add_matches (fitter, pattern, discs);
      if (discs->len >= MIN_DISCS && discs->len > circles->len)
        g_array_append_vals (g_array_set_size (circles, 0), discs->data, discs->len);
    }
}

static gboolean
is_stray (const MlRingFitter *fitter,
          const MlRimPattern *pattern,
          MlCircle circle,
          gboolean has_single_rims)
{
  MlCircle resized = { circle.centre, ml_rim_pattern_get_radius (pattern) };
  double likeness = fmax (ml_rim_pattern_match (pattern, circle).likeness,
                          ml_rim_pattern_match (pattern, resized).likeness);

  return (likeness < STRAY_LIKENESS
          && ml_ring_fitter_measure (fitter, circle).roundness < STRAY_ROUNDNESS)
         || (likeness < CLEAR_LIKENESS && has_single_rims
             && ml_ring_fitter_measure_enclosure (fitter, circle) >= LETTER_ENCLOSURE);
}

static void
follow_pattern (const MlRingFitter *fitter, GArray *circles)
{
  g_autoptr (MlRimPattern) pattern = ml_rim_pattern_new (fitter->raster);
  double enclosure = 0;

  ml_rim_pattern_learn (pattern, circles);
  /* Fewer may be the letters of a title. */
  if (circles->len >= MIN_DISCS)
    add_matches (fitter, pattern, circles);
  ML_FOR_EACH (const MlCircle, circle, circles)
    enclosure += ml_ring_fitter_measure_enclosure (fitter, *circle) / circles->len;
  for (guint i = circles->len; i-- > 0;)
    if (is_stray (fitter, pattern, g_array_index (circles, MlCircle, i),
                  enclosure < LETTER_ENCLOSURE - 0.25))
      g_array_remove_index (circles, i);
}

GArray *
ml_picture_find_circles (MlPicture *picture, MlJob *job)
{
  g_autoptr (MlRaster) raster = ml_raster_new (picture);
  g_autofree MlGradient *gradients = ml_raster_compute_gradients (raster);
  g_autoptr (GArray) rings = NULL;
  g_autoptr (GArray) circles = NULL;
  MlRingFitter fitter;

  ml_ring_fitter_init (&fitter, raster, gradients);
  rings = list_rings (&fitter, job);
  if (rings == NULL)
    return NULL;

  circles = ml_array_new (MlCircle);
  while (add_cluster (rings, circles))
    continue;
  ML_FOR_EACH (MlCircle, circle, circles)
    ml_ring_fitter_refine (&fitter, circle);
  if (circles->len == 0)
    add_pale_discs (&fitter, circles, job);
  if (circles->len > 0)
    follow_pattern (&fitter, circles);

  ML_FOR_EACH (MlCircle, circle, circles)
    {
      circle->centre.x *= raster->reduction;
      circle->centre.y *= raster->reduction;
      circle->radius *= raster->reduction;
    }
  g_array_sort (circles, compare_reading_order);
  return ml_job_advance (job, 1) ? g_steal_pointer (&circles) : NULL;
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
