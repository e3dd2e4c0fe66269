/* A matched filter for circles too faint to have edges. The pattern is the mean brightness at each
 * distance from the rim of the known circles. Every ray of a candidate is correlated with it on its
 * own, so a bold line across a few rays counts no more than a faint rim on the others. */

#include "config.h"

#include "imaging/circles/ml-rim-pattern.h"

#include "imaging/grid/ml-grid.h"

#define N_RAYS 48
/* The pattern reaches this many pixels to either side of the rim. */
#define REACH 4
#define N_TAPS (2 * REACH + 1)
/* In levels. A ray that varies less shows nothing. */
#define NOISE 3.0
#define DISC_STEP 25
/* The quick test looks at two pixels on each of a few rays. */
#define QUICK_RAYS 24
#define QUICK_MISSES 7
#define MAX_MOVES 4

struct _MlRimPattern
{
  MlGrid grid;
  float *light;
  MlPoint rays[N_RAYS];
  double radius;
  double taps[N_TAPS]; /* their sum is 0, and that of their squares 1 */
  double contrast;
};

/* Takes off the even slope that shading gives, and returns the sum of the squares of the rest. */
static double
flatten (double taps[N_TAPS])
{
  const double spread = REACH * (REACH + 1) * N_TAPS / 3.0;
  double mean = 0, slope = 0, energy = 0;

  for (int i = 0; i < N_TAPS; i++)
    {
      mean += taps[i] / N_TAPS;
      slope += taps[i] * (i - REACH) / spread;
    }
  for (int i = 0; i < N_TAPS; i++)
    {
      taps[i] -= mean + slope * (i - REACH);
      energy += taps[i] * taps[i];
    }
  return energy;
}

static double
sample_ray (const MlRimPattern *self, MlCircle circle, int ray, double taps[N_TAPS])
{
  for (int i = 0; i < N_TAPS; i++)
    {
      double distance = circle.radius + i - REACH;

      taps[i] = ml_grid_sample (self->grid, self->light,
                                (MlPoint){ circle.centre.x + distance * self->rays[ray].x,
                                           circle.centre.y + distance * self->rays[ray].y });
    }
  return flatten (taps);
}

static int
compare_radii (gconstpointer a, gconstpointer b)
{
  double p = ((const MlCircle *) a)->radius, q = ((const MlCircle *) b)->radius;

  return (p > q) - (p < q);
}

static void
set_taps (MlRimPattern *self, double taps[N_TAPS])
{
  self->contrast = sqrt (flatten (taps) + 1e-9);
  for (int i = 0; i < N_TAPS; i++)
    self->taps[i] = taps[i] / self->contrast;
}

void
ml_rim_pattern_learn (MlRimPattern *self, GArray *examples)
{
  g_autoptr (GArray) by_size = g_array_copy (examples);
  double means[N_TAPS] = { 0 };

  g_array_sort (by_size, compare_radii);
  self->radius = g_array_index (by_size, MlCircle, by_size->len / 2).radius;
  ML_FOR_EACH (const MlCircle, example, examples)
    for (int ray = 0; ray < N_RAYS; ray++)
      {
        double taps[N_TAPS];

        sample_ray (self, (MlCircle){ example->centre, self->radius }, ray, taps);
        for (int i = 0; i < N_TAPS; i++)
          means[i] += taps[i] / N_RAYS / examples->len;
      }
  set_taps (self, means);
}

void
ml_rim_pattern_expect_disc (MlRimPattern *self, double radius)
{
  double taps[N_TAPS];

  for (int i = 0; i < N_TAPS; i++)
    taps[i] = DISC_STEP * CLAMP (0.5 + (REACH - i) / 2.0, 0, 1);
  self->radius = radius;
  set_taps (self, taps);
}

MlRimPattern *
ml_rim_pattern_new (const MlRaster *raster)
{
  MlRimPattern *self = g_new0 (MlRimPattern, 1);

  self->grid = (MlGrid){ raster->width, raster->height };
  self->light = g_new0 (float, ml_raster_get_area (raster));
  for (int i = 0; i < ml_raster_get_area (raster); i++)
    self->light[i] =
        0.3F * raster->pixels[i].r + 0.59F * raster->pixels[i].g + 0.11F * raster->pixels[i].b;
  for (int i = 0; i < N_RAYS; i++)
    self->rays[i] = (MlPoint){ cos (2 * G_PI * i / N_RAYS), sin (2 * G_PI * i / N_RAYS) };

  return self;
}

void
ml_rim_pattern_free (MlRimPattern *self)
{
  g_free (self->light);
  g_free (self);
}

double
ml_rim_pattern_get_radius (const MlRimPattern *self)
{
  return self->radius;
}

MlRimMatch
ml_rim_pattern_match (const MlRimPattern *self, MlCircle circle)
{
  double noise = MAX (NOISE, 0.25 * self->contrast);
  MlRimMatch match = { circle };

  for (int ray = 0; ray < N_RAYS; ray++)
    {
      double taps[N_TAPS], energy = sample_ray (self, circle, ray, taps), product = 0;

      for (int i = 0; i < N_TAPS; i++)
        product += taps[i] * self->taps[i];
      match.likeness += product / sqrt (energy + noise * noise) / N_RAYS;
      match.contrast += product / self->contrast / N_RAYS;
    }
  return match;
}

static MlRimMatch
climb (const MlRimPattern *self, MlRimMatch best, double step)
{
  gboolean moved = TRUE;

  for (int move = 0; move < MAX_MOVES && moved; move++)
    {
      moved = FALSE;
      for (int way = 0; way < 4; way++)
        {
          MlCircle trial = best.circle;
          MlRimMatch match;

          *(way < 2 ? &trial.centre.x : &trial.centre.y) += way % 2 == 0 ? step : -step;
          match = ml_rim_pattern_match (self, trial);
          if (match.likeness > best.likeness)
            {
              best = match;
              moved = TRUE;
            }
        }
    }
  return best;
}

/* From a centre's pixel to those on each quick ray where the pattern is at its highest, or with a
 * @sign of -1 its lowest. */
static void
list_offsets (const MlRimPattern *self, int sign, int offsets[QUICK_RAYS])
{
  int peak = 0;

  for (int i = 0; i < N_TAPS; i++)
    if (sign * self->taps[i] > sign * self->taps[peak])
      peak = i;
  for (int i = 0; i < QUICK_RAYS; i++)
    {
      /* Rays far apart come first, since they fail soonest. */
      MlPoint ray = self->rays[i * 14 % N_RAYS];
      double distance = self->radius + peak - REACH;

      offsets[i] = lround (distance * ray.y) * self->grid.width + lround (distance * ray.x);
    }
}

static int
compare_likeness (gconstpointer a, gconstpointer b)
{
  double p = ((const MlRimMatch *) a)->likeness, q = ((const MlRimMatch *) b)->likeness;

  return (p < q) - (p > q);
}

GArray *
ml_rim_pattern_search (const MlRimPattern *self, double least)
{
  GArray *matches = ml_array_new (MlRimMatch);
  int margin = ceil (self->radius) + REACH, highs[QUICK_RAYS], lows[QUICK_RAYS];

  list_offsets (self, 1, highs);
  list_offsets (self, -1, lows);
  for (int y = margin; y < self->grid.height - margin; y++)
    for (int x = margin; x < self->grid.width - margin; x++)
      {
        const float *at = self->light + (gssize) y * self->grid.width + x;
        int n_misses = 0;
        MlRimMatch match;

        for (int i = 0; i < QUICK_RAYS && n_misses <= QUICK_MISSES; i++)
          n_misses += at[highs[i]] - at[lows[i]] < MAX (NOISE / 2, 0.08 * self->contrast);
        if (n_misses > QUICK_MISSES)
          continue;
        match = ml_rim_pattern_match (self, (MlCircle){ { x + 0.5, y + 0.5 }, self->radius });
        if (match.likeness > 0.8 * least)
          match = climb (self, climb (self, match, 0.5), 0.2);
        if (match.likeness >= least)
          g_array_append_val (matches, match);
      }
  g_array_sort (matches, compare_likeness);
  return matches;
}
