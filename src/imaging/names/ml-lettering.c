/* Learns the size and shade of a map's names, and searches for more like them. Text is a band in
 * which the ink changes often from left to right. At each height, the stretches with more of that
 * than a threshold are found as maximum subarrays, and the best of those that overlap is kept. */

#include "config.h"

#include "imaging/names/ml-lettering.h"

#define MIN_KNOWN 3
/* The most that the log odds fall for size. A small region may need small type. */
#define SMALL_TYPE 2.5
#define LARGE_TYPE 8
/* The change of ink from one pixel to the next that text exceeds, as a share of its strength. */
#define MIN_BUSYNESS 0.14
/* As shares of the ascent. */
#define DESCENT 0.2
#define MAX_GAP 0.7
#define MIN_LENGTH 1.3

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
ml_find_median (GArray *values)
{
  g_array_sort (values, compare_doubles);
  return values->len > 0 ? g_array_index (values, double, values->len / 2) : 0;
}

static double
get_ascent (const MlTextLine *line)
{
  return line->height / 2 + line->body_shift + line->body / 2;
}

MlLettering
ml_lettering_learn (GArray *lines)
{
  g_autoptr (GArray) bodies = ml_array_new (double);
  g_autoptr (GArray) ascents = ml_array_new (double);
  g_autoptr (GArray) strengths = ml_array_new (double);
  double n_light = 0, n_level = 0;

  if (lines->len < MIN_KNOWN)
    return (MlLettering){ 0 };
  ML_FOR_EACH (const MlTextLine, line, lines)
    {
      g_array_append_vals (bodies, &line->body, 1);
      g_array_append_vals (ascents, &(double){ get_ascent (line) }, 1);
      g_array_append_vals (strengths, &line->strength, 1);
      n_light += line->is_light;
      n_level += fabs (line->direction.y) < 0.1;
    }
  return (MlLettering){ ml_find_median (bodies), ml_find_median (ascents),
                        ml_find_median (strengths), n_light / lines->len, n_level / lines->len };
}

double
ml_lettering_rate (const MlLettering *self, const MlTextLine *line)
{
  double shade = line->is_light ? self->light_share : 1 - self->light_share;
  double misfit, score;

  if (self->body == 0)
    return 0;
  /* Its body may be that of the small letters or of the capitals. */
  misfit = MAX (log (self->body / line->body), log (line->body / self->ascent));
  misfit = MAX (MAX (misfit, fabs (log (get_ascent (line) / self->ascent)) - 0.1) - 0.1, 0) / 0.2;
  score = log (MIN (0.15 + 3 * shade, 1))
          - MIN (misfit * misfit, line->body < self->body ? SMALL_TYPE : LARGE_TYPE);
  if (fabs (line->direction.y) >= 0.1)
    score += log (MIN (0.3 + 3 * (1 - self->level_share), 1));
  return score;
}

/* For each pixel, the changes of ink in its column above it. */
static float *
sum_changes (const MlLettering *self, const MlInk *ink)
{
  const guint8 *strokes = ink->layers[ML_INK_STROKES];
  int width = ink->grid.width;
  float *sums = g_new0 (float, ml_grid_count (ink->grid) + width);

  for (int i = 1; i < ml_grid_count (ink->grid) - 1; i++)
    {
      int before = abs (strokes[i] - strokes[i - 1]), after = abs (strokes[i + 1] - strokes[i]);

      sums[i + width] = sums[i] + MIN ((before + after) / 2.0 / self->strength, 0.7);
    }
  return sums;
}

static void
add_band (const MlLettering *self, int baseline, int start, int end, double score, GArray *bands)
{
  double height = (1 + DESCENT) * self->ascent;
  MlTextLine line = {
    .centre = { (start + end) / 2.0, baseline - self->ascent + height / 2 },
    .direction = { 1, 0 },
    .length = end - start,
    .height = height,
    .body = self->body,
    .body_shift = self->ascent - height / 2 - self->body / 2,
    .layer = ML_INK_STROKES,
    .strength = self->strength,
    .promise = score * self->strength,
  };

  if (line.length >= MIN_LENGTH * self->ascent && score > 0.05 * line.length)
    g_array_append_val (bands, line);
}

static void
scan_baseline (const MlLettering *self, int width, const float *sums, int baseline, GArray *bands)
{
  int body = lround (self->body);
  const float *bottom = sums + (gssize) baseline * width, *top = bottom - (gssize) body * width;
  double sum = 0, best = 0;
  int start = 0, end = 0, last_busy = 0;

  for (int x = 0; x < width; x++)
    {
      /* Little reaches below a baseline, so this tells it from the middle of two lines. */
      double under = (bottom[x + 2 * width] - bottom[x]) / 2;
      double excess = (bottom[x] - top[x]) / body - 0.3 * under - MIN_BUSYNESS;

      sum += excess;
      if (excess > 0)
        last_busy = x;
      if (sum > best)
        {
          best = sum;
          end = x + 1;
        }
      if (sum <= 0 || x - last_busy > MAX_GAP * self->ascent || x == width - 1)
        {
          if (best > 0)
            add_band (self, baseline, start, end, best, bands);
          start = x + 1;
          sum = best = 0;
        }
    }
}

static MlRgb
find_colour (const MlInk *ink, const MlTextLine *line)
{
  double total = 1, red = 0, green = 0, blue = 0;

  for (int x = line->centre.x - line->length / 2; x < line->centre.x + line->length / 2; x++)
    for (int y = line->centre.y - line->body / 2; y < line->centre.y + line->body / 2; y++)
      {
        int pixel = ml_grid_clamp (ink->grid, x, y);
        double weight = pow (ink->layers[ML_INK_STROKES][pixel], 3);

        total += weight;
        red += weight * ink->raster->pixels[pixel].r;
        green += weight * ink->raster->pixels[pixel].g;
        blue += weight * ink->raster->pixels[pixel].b;
      }
  return (MlRgb){ red / total, green / total, blue / total };
}

static gboolean
is_outdone (GArray *bands, guint index)
{
  const MlTextLine *band = &g_array_index (bands, MlTextLine, index);

  for (int step = -1; step <= 1; step += 2)
    for (guint i = index + step; i < bands->len; i += step)
      {
        const MlTextLine *other = &g_array_index (bands, MlTextLine, i);

        if (fabs (other->centre.y - band->centre.y) > band->body)
          break;
        if (other->promise > band->promise
            && fabs (other->centre.x - band->centre.x) < MAX (other->length, band->length) / 2)
          return TRUE;
      }
  return FALSE;
}

void
ml_lettering_find_lines (const MlLettering *self, const MlInk *ink, GArray *lines)
{
  g_autofree float *sums = sum_changes (self, ink);
  g_autoptr (GArray) bands = ml_array_new (MlTextLine);

  for (int baseline = ceil (self->body); baseline < ink->grid.height - 1; baseline++)
    scan_baseline (self, ink->grid.width, sums, baseline, bands);
  for (guint i = 0; i < bands->len; i++)
    if (!is_outdone (bands, i))
      {
        MlTextLine line = g_array_index (bands, MlTextLine, i);

        line.is_light = ink->is_light;
        line.colour = find_colour (ink, &line);
        g_array_append_val (lines, line);
      }
}
