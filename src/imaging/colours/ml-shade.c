#include "config.h"

#include "imaging/colours/ml-shade.h"

#include "base/ml-array.h"

/* In levels: pixels this near a colour count as that colour. */
#define SAME_COLOUR 28
#define N_TRIED 24
#define N_SHIFTS 3

static double
linearise (guint8 level)
{
  double value = level / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
compress (double value)
{
  return value > 0.008856 ? cbrt (value) : 7.787 * value + 16.0 / 116;
}

MlShade
ml_shade_from_rgb (MlRgb rgb)
{
  double r = linearise (rgb.r), g = linearise (rgb.g), b = linearise (rgb.b);
  double x = compress ((0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505);
  double y = compress (0.2126 * r + 0.7152 * g + 0.0722 * b);
  double z = compress ((0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089);

  return (MlShade){ 116 * y - 16, 500 * (x - y), 200 * (y - z) };
}

void
ml_shade_compare (MlShade first, MlShade second, double differences[ML_N_AXES])
{
  double chroma = hypot (first.a, first.b) - hypot (second.a, second.b);
  double apart = hypot (first.a - second.a, first.b - second.b);

  differences[ML_AXIS_LIGHTNESS] = fabs (first.lightness - second.lightness);
  differences[ML_AXIS_CHROMA] = fabs (chroma);
  differences[ML_AXIS_HUE] = sqrt (fmax (apart * apart - chroma * chroma, 0));
}

/* Moves @colour to the mean of the pixels near it, and returns how many those are. */
static guint
shift_to_mean (GArray *pixels, MlRgb *colour)
{
  guint r = 0, g = 0, b = 0, count = 0;

  ML_FOR_EACH (const MlRgb, pixel, pixels)
    if (ml_rgb_distance (*pixel, *colour) <= SAME_COLOUR)
      {
        r += pixel->r;
        g += pixel->g;
        b += pixel->b;
        count++;
      }
  if (count > 0)
    *colour = (MlRgb){ (r + count / 2) / count, (g + count / 2) / count, (b + count / 2) / count };
  return count;
}

/* Mean shift, from the best supported of a few of the pixels. */
MlRgb
ml_find_dominant_colour (GArray *pixels)
{
  MlRgb best = { 0 };
  guint most = 0;

  for (guint i = 0; i < pixels->len; i += pixels->len / N_TRIED + 1)
    {
      MlRgb colour = g_array_index (pixels, MlRgb, i);
      guint count = shift_to_mean (pixels, &colour);

      if (count > most)
        {
          most = count;
          best = colour;
        }
    }
  for (int i = 0; i < N_SHIFTS; i++)
    shift_to_mean (pixels, &best);
  return best;
}
