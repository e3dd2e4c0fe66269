/* Fits a circle to the edges near a guess, by hill climbing on its centre and radius. The score
 * is how squarely the gradients face the centre, sampled along rays. */

#include "config.h"

#include "imaging/circles/ml-ring.h"

/* A step of this many levels counts half, and stronger ones little more: a faint rim all round
 * must beat a bold stroke on one side. */
#define HALF_STEP 12
/* How far a shield or an oval may stray from its circle, as a share of the radius. */
#define LEEWAY 0.2
/* The part of a circle that must be free for the number. */
#define CORE 0.6
#define MAX_MOVES 6
/* In levels. A letter stands out by more, and a texture by less. */
#define BOLD_STEP 25

void
ml_ring_fitter_init (MlRingFitter *self, const MlRaster *raster, const MlGradient *gradients)
{
  self->raster = raster;
  self->gradients = gradients;
  for (int i = 0; i < ML_RING_RAYS; i++)
    self->rays[i] =
        (MlPoint){ cos (2 * G_PI * i / ML_RING_RAYS), sin (2 * G_PI * i / ML_RING_RAYS) };
}

static inline int
locate (const MlRingFitter *self, MlPoint centre, int ray, double radius)
{
  return ml_raster_locate (self->raster, centre.x + radius * self->rays[ray].x,
                           centre.y + radius * self->rays[ray].y);
}

/* From 1 for a clear edge that runs across @direction to -1 for one that runs along it. */
static inline float
measure_facing (const MlRingFitter *self, int pixel, MlPoint direction)
{
  const float half = HALF_STEP * ML_GRADIENT_UNIT;
  MlGradient gradient = self->gradients[pixel];
  float along = gradient.x * direction.x + gradient.y * direction.y;
  float energy = ml_gradient_get_energy (gradient);

  return (2 * along * along - energy) / (energy + half * half);
}

static double
measure_roundness (const MlRingFitter *self, MlCircle circle)
{
  float sum = 0;

  for (int ray = 0; ray < ML_RING_RAYS; ray++)
    sum += measure_facing (self, locate (self, circle.centre, ray, circle.radius), self->rays[ray]);
  return sum / ML_RING_RAYS;
}

/* Counts every pixel of a band round the circle, which is slow but varies smoothly with it. */
static double
measure_band (const MlRingFitter *self, MlCircle circle)
{
  double band = MAX (2, LEEWAY * circle.radius);
  double outer = circle.radius + band, inner = MAX (circle.radius - band, 1);
  double sum = 0;

  for (int y = circle.centre.y - outer; y <= (int) (circle.centre.y + outer); y++)
    for (int x = circle.centre.x - outer; x <= (int) (circle.centre.x + outer); x++)
      {
        double dx = x + 0.5 - circle.centre.x, dy = y + 0.5 - circle.centre.y;
        double square = dx * dx + dy * dy, distance;

        if (square <= inner * inner || square >= outer * outer)
          continue;
        distance = sqrt (square);
        sum += (band - fabs (distance - circle.radius)) / distance
               * measure_facing (self, ml_raster_locate (self->raster, x, y),
                                 (MlPoint){ dx / distance, dy / distance });
      }
  return sum / (band * band);
}

static double
climb (const MlRingFitter *self,
       MlCircle *circle,
       double step,
       double (*measure) (const MlRingFitter *, MlCircle))
{
  double best = measure (self, *circle);
  gboolean moved = TRUE;

  for (int move = 0; move < MAX_MOVES && moved; move++)
    {
      MlCircle start = *circle;

      moved = FALSE;
      for (int i = 0; i < 6; i++)
        {
          MlCircle trial = start;
          double *axes[] = { &trial.centre.x, &trial.centre.y, &trial.radius };
          double value;

          *axes[i / 2] += i % 2 == 0 ? step : -step;
          value = measure (self, trial);
          if (value > best)
            {
              best = value;
              *circle = trial;
              moved = TRUE;
            }
        }
    }
  return best;
}

static double
measure_step (const MlRingFitter *self, MlPoint centre, double radius, int stride)
{
  double sum = 0;

  for (int ray = 0; ray < ML_RING_RAYS; ray += stride)
    sum += ml_gradient_get_step (self->gradients[locate (self, centre, ray, radius)]);
  return sum * stride / ML_RING_RAYS;
}

static double
measure_core (const MlRingFitter *self, MlCircle circle, double share)
{
  return (measure_step (self, circle.centre, circle.radius * share, 2)
          + measure_step (self, circle.centre, circle.radius * share * 2 / 3, 3)
          + measure_step (self, circle.centre, circle.radius * share / 3, 6))
         / 3;
}

static double
measure_light (const MlRingFitter *self, MlPoint centre, double radius)
{
  double sum = 0;

  for (int ray = 0; ray < ML_RING_RAYS; ray++)
    {
      MlRgb colour = self->raster->pixels[locate (self, centre, ray, radius)];

      sum += colour.r + 2 * colour.g + colour.b;
    }
  return sum / (4 * ML_RING_RAYS);
}

/* The hole in a letter differs from its stroke but not from the ground farther out. */
static double
measure_lightness (const MlRingFitter *self, MlCircle circle)
{
  double inside = measure_light (self, circle.centre, circle.radius / 2);
  double over_rim = inside - measure_light (self, circle.centre, circle.radius * 1.4);
  double over_ground = inside - measure_light (self, circle.centre, circle.radius * 2.2);

  return fabs (over_rim) < fabs (over_ground) ? over_rim : over_ground;
}

static void
measure_rim (const MlRingFitter *self, MlRing *ring)
{
  int leeway = round (LEEWAY * ring->circle.radius);
  double strength = 1;

  for (int ray = 0; ray < ML_RING_RAYS; ray++)
    {
      float facing = 0, step = 0;

      for (int offset = -leeway; offset <= leeway; offset++)
        {
          int pixel = locate (self, ring->circle.centre, ray, ring->circle.radius + offset);

          facing = fmaxf (facing, measure_facing (self, pixel, self->rays[ray]));
          step = fmaxf (step, ml_gradient_get_step (self->gradients[pixel]));
        }
      ring->closure += facing / ML_RING_RAYS;
      strength += step / ML_RING_RAYS;
    }
  ring->clutter = measure_core (self, ring->circle, CORE) / strength;
}

gboolean
ml_ring_fitter_is_hollow (const MlRingFitter *self, MlCircle guess)
{
  double rim = 0;

  for (int i = -1; i <= 1; i++)
    rim = fmax (rim, measure_step (self, guess.centre, guess.radius * (1 + i * 0.15), 2));
  return measure_core (self, guess, 0.45) < 0.6 * rim;
}

MlRing
ml_ring_fitter_measure (const MlRingFitter *self, MlCircle circle)
{
  MlRing ring = { circle, measure_roundness (self, circle),
                  .lightness = measure_lightness (self, circle) };

  measure_rim (self, &ring);
  return ring;
}

MlRing
ml_ring_fitter_fit (const MlRingFitter *self, MlCircle guess)
{
  int spread = ceil (LEEWAY * guess.radius);
  MlRing ring = { guess, -1 };

  for (int offset = -spread; offset <= spread; offset++)
    {
      MlCircle trial = { guess.centre, guess.radius + offset };
      double roundness = measure_roundness (self, trial);

      if (roundness > ring.roundness)
        ring = (MlRing){ trial, roundness };
    }
  climb (self, &ring.circle, 0.7, measure_roundness);
  return ml_ring_fitter_measure (self, ring.circle);
}

double
ml_ring_fitter_measure_enclosure (const MlRingFitter *self, MlCircle circle)
{
  double rim = measure_step (self, circle.centre, circle.radius, 1);
  int n_enclosed = 0;

  for (int ray = 0; ray < ML_RING_RAYS; ray++)
    {
      gboolean is_enclosed = FALSE;

      for (int offset = 3; offset <= circle.radius; offset++)
        {
          int pixel = locate (self, circle.centre, ray, circle.radius + offset);

          is_enclosed |=
              measure_facing (self, pixel, self->rays[ray]) > 0.5
              && ml_gradient_get_step (self->gradients[pixel]) > MAX (0.4 * rim, BOLD_STEP);
        }
      n_enclosed += is_enclosed;
    }
  return (double) n_enclosed / ML_RING_RAYS;
}

void
ml_ring_fitter_refine (const MlRingFitter *self, MlCircle *circle)
{
  climb (self, circle, 0.5, measure_band);
  climb (self, circle, 0.2, measure_band);
}
