#include "config.h"

#include "imaging/names/ml-line-image.h"

/* What Tesseract's networks take. */
#define IMAGE_HEIGHT 36
#define MAX_IMAGE_WIDTH 2000
/* Before and after the text, in heights. */
#define SIDE_MARGIN 0.35
/* The soft edge of a letter, in pixels. */
#define FRINGE 1.0
#define OUTLINE 1.2
/* In levels. */
#define MIN_INNER_STRENGTH 25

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

/* Keeps the pieces of ink above @level that are strong and reach the rows of the body, or are dots,
 * with their soft edges. */
static void
remove_specks (MlGrid grid, guint8 *ink, double level, int body_top, int body_bottom)
{
  g_autofree guint16 *mask = g_new0 (guint16, ml_grid_count (grid));
  g_autoptr (GArray) sizes = ml_array_new (int);
  g_autofree int *pieces = NULL;
  g_autofree guint8 *is_kept = NULL;

  for (int i = 0; i < ml_grid_count (grid); i++)
    mask[i] = ink[i] > level;
  pieces = ml_grid_find_pieces (grid, mask, sizes);
  is_kept = g_new0 (guint8, sizes->len + 1);
  for (int i = 0; i < ml_grid_count (grid); i++)
    {
      int row = i / grid.width, body = body_bottom - body_top;

      if (mask[i] && ink[i] > level + 25 && row <= body_bottom
          && (row >= body_top || g_array_index (sizes, int, pieces[i]) < body * body / 6))
        is_kept[pieces[i]] = TRUE;
    }
  for (int i = 0; i < ml_grid_count (grid); i++)
    {
      gboolean is_beside = FALSE;

      for (int dy = -2; dy <= 2 && ink[i] > 0; dy++)
        for (int dx = abs (dy) - 2; dx <= 2 - abs (dy); dx++)
          is_beside |=
              is_kept[pieces[ml_grid_clamp (grid, i % grid.width + dx, i / grid.width + dy)]];
      if (!is_beside)
        ink[i] = 0;
    }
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
  for (int i = 0; i < ml_grid_count (*grid); i++)
    pixels[i] = 255 * CLAMP ((pixels[i] - low) / MAX (high - low, 1), 0, 1);
  if (view.speck > 0)
    remove_specks (*grid, pixels, 255 * view.speck,
                   IMAGE_HEIGHT / 2.0 + (line->body_shift - 0.4 * line->body) / step,
                   IMAGE_HEIGHT / 2.0 + (line->body_shift + 0.4 * line->body) / step);
  for (int i = 0; i < ml_grid_count (*grid); i++)
    pixels[i] =
        255 * CLAMP ((view.ceiling - pixels[i] / 255.0) / (view.ceiling - view.floor), 0, 1);
  return pixels;
}

static gboolean
has_ink_at (const MlInk *ink, MlInkLayer layer, const MlTextLine *line, double along, double share)
{
  for (int i = -2; i <= 2; i++)
    {
      MlPoint point = ml_text_line_get_point (line, along, line->body_shift + i * line->body / 5);

      if (ml_ink_sample (ink, layer, point) > share * line->strength)
        return TRUE;
    }
  return FALSE;
}

gboolean
ml_text_line_is_all_islands (const MlTextLine *line, const MlInk *ink)
{
  int n_lost = 0;

  for (int i = 0; line->layer != ML_INK_ISLANDS && i < line->length; i++)
    n_lost += has_ink_at (ink, ML_INK_STROKES, line, i - line->length / 2, 0.7)
              && !has_ink_at (ink, ML_INK_ISLANDS, line, i - line->length / 2, 0.35);
  return n_lost < 2;
}

gboolean
ml_text_line_turn_inside_out (MlTextLine *line, const MlInk *ink)
{
  guint histogram[256] = { 0 };

  for (int x = -line->length / 2; x < line->length / 2; x++)
    for (int y = -line->body / 2; y < line->body / 2; y++)
      histogram[(int) ml_ink_sample (ink, ML_INK_ISLANDS,
                                     ml_text_line_get_point (line, x, line->body_shift + y))]++;
  line->is_light = ink->is_light;
  line->layer = ML_INK_ISLANDS;
  line->strength = find_level (histogram, 0.9);
  line->length -= 2 * OUTLINE;
  line->height -= 2 * OUTLINE;
  line->body -= 2 * OUTLINE;
  return line->strength > MIN_INNER_STRENGTH && line->body > 4;
}

/* @side is -1 for the start and 1 for the end. */
static double
measure_extension (const MlInk *ink, const MlTextLine *line, int side)
{
  double reach = 0;

  for (int i = 2; i < 6 * line->height && i / 2.0 - reach < 0.5 * line->body + 1; i++)
    if (has_ink_at (ink, ML_INK_STROKES, line, side * (line->length + i) / 2, 0.42))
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
