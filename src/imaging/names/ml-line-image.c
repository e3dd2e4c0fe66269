#include "config.h"

#include "imaging/names/ml-line-image.h"

/* What Tesseract's networks take. */
#define IMAGE_HEIGHT 48
#define MAX_IMAGE_WIDTH 2000
/* Before and after the text, in heights. */
#define SIDE_MARGIN 0.35
/* The soft edge of a letter, in pixels. */
#define FRINGE 1.0

/* The level that @share of @values lie below. */
static int
find_level (const guint histogram[256], double share)
{
  double total = 0, sum = 0;
  int level;

  for (level = 0; level < 256; level++)
    total += histogram[level];
  for (level = 0; level < 255 && sum + histogram[level] < share * total; level++)
    sum += histogram[level];
  return level;
}

guint8 *
ml_line_image_new (const MlInk *ink, const MlTextLine *line, MlLineView view, MlGrid *grid)
{
  double step = line->height * (1 + 2 * view.margin) / IMAGE_HEIGHT;
  double length = line->length + 2 * SIDE_MARGIN * line->height;
  guint histogram[256] = { 0 };
  double low, high;
  guint8 *pixels;

  *grid = (MlGrid){ MIN (length / step * view.stretch, MAX_IMAGE_WIDTH), IMAGE_HEIGHT };
  pixels = g_new0 (guint8, ml_grid_count (*grid));
  for (int i = 0; i < ml_grid_count (*grid); i++)
    {
      MlPoint at = ml_grid_get_centre (*grid, i);
      double along = (at.x / grid->width - 0.5) * length,
             below = (at.y - IMAGE_HEIGHT / 2.0) * step;

      /* Dots and accents are too small for glyphs, so they may lie above the line. */
      if (fabs (along) <= line->length / 2 + FRINGE && below <= line->height / 2 + FRINGE
          && below >= -line->height / 2 - 1.5 * FRINGE)
        {
          pixels[i] = ml_ink_sample (ink, view.layer, ml_text_line_get_point (line, along, below));
          histogram[pixels[i]]++;
        }
    }

  high = find_level (histogram, 0.97);
  low = find_level (histogram, 0.3);
  low += view.floor * (high - low);
  for (int i = 0; i < ml_grid_count (*grid); i++)
    pixels[i] = 255 * (1 - CLAMP ((pixels[i] - low) / MAX (high - low, 1), 0, 1));
  return pixels;
}

static gboolean
has_ink_at (const MlInk *ink, const MlTextLine *line, double along)
{
  for (int i = -2; i <= 2; i++)
    {
      MlPoint point = ml_text_line_get_point (line, along, line->body_shift + i * line->body / 5);

      if (ml_ink_sample (ink, ML_INK_STROKES, point) > 0.6 * line->strength)
        return TRUE;
    }
  return FALSE;
}

/* @side is -1 for the start and 1 for the end. */
static double
measure_extension (const MlInk *ink, const MlTextLine *line, int side)
{
  double reach = 0;

  for (int i = 2; i < 6 * line->height && i / 2.0 - reach < 0.5 * line->body + 1; i++)
    if (has_ink_at (ink, line, side * (line->length + i) / 2))
      reach = i / 2.0;
  return reach > 1.5 ? reach : 0;
}

gboolean
ml_text_line_extend (MlTextLine *line, const MlInk *ink)
{
  double before = measure_extension (ink, line, -1), after = measure_extension (ink, line, 1);
  /* The lost letter may be the only tall one. */
  double rise = MAX (1.35 * line->body - (line->height / 2 + line->body_shift + line->body / 2), 0);

  if (before + after == 0)
    return FALSE;
  line->centre = ml_text_line_get_point (line, (after - before) / 2, -rise / 2);
  line->length += before + after;
  line->height += rise;
  line->body_shift += rise / 2;
  line->layer = ML_INK_STROKES;
  return TRUE;
}
