/* What the ends of a line say. An arrowhead is a run of cross-sections in the line's colour that
 * are wider than the line on both sides, and narrow towards the end. */

#include "config.h"

#include "imaging/regions/ml-line-tracer.h"

/* The frame of a picture may cover this much of a line that leaves it. */
#define FRAME 32
/* The shore may hide the head, or stop short of it. */
#define HEAD_BEHIND 18
#define HEAD_AHEAD 14
#define MAX_HEAD_WIDTH 20
#define MIN_HEAD_WIDTH 6
#define HEAD_LENGTH 7

int
ml_line_end_find_exit (MlLineEnd end, const MlRaster *raster)
{
  if (end.way.x < -0.5 && end.point.x < FRAME)
    return ML_SIDE_LEFT;
  if (end.way.x > 0.5 && end.point.x > raster->width - FRAME)
    return ML_SIDE_RIGHT;
  if (end.way.y < -0.5 && end.point.y < FRAME)
    return ML_SIDE_TOP;
  return end.way.y > 0.5 && end.point.y > raster->height - FRAME ? ML_SIDE_BOTTOM : -1;
}

void
ml_drawn_line_reverse (MlDrawnLine *line)
{
  MlDrawnLine old = *line;

  line->from = old.to;
  line->to = old.from;
  line->ends[0] = old.ends[1];
  line->ends[1] = old.ends[0];
}

typedef struct
{
  const MlRaster *raster;
  MlLineEnd end;
  MlRgb colour;
  int tolerance;
} Head;

static gboolean
is_inked (const Head *head, int ahead, int aside)
{
  return ml_rgb_distance (
             head->raster->pixels[ml_line_end_locate (head->end, head->raster, ahead, aside)],
             head->colour)
         <= head->tolerance;
}

/* The width of the ink across the line, or 0 if it is lopsided. */
static int
measure_width (const Head *head, int ahead, int middle)
{
  int left = 0, right = 0;

  if (!is_inked (head, ahead, middle))
    return 0;
  while (left < MAX_HEAD_WIDTH && is_inked (head, ahead, middle - left - 1))
    left++;
  while (right < MAX_HEAD_WIDTH && is_inked (head, ahead, middle + right + 1))
    right++;
  return abs (left - right) <= 2 + (left + right) / 4 ? left + right + 1 : 0;
}

static gboolean
has_head_at (const Head *head, int base, int middle)
{
  int widest = measure_width (head, base, middle), width = widest;

  if (widest < MIN_HEAD_WIDTH || widest > MAX_HEAD_WIDTH
      || 2 * measure_width (head, base - 4, middle) > widest + 1)
    return FALSE;
  for (int ahead = 1; ahead <= HEAD_LENGTH; ahead++)
    {
      int next = measure_width (head, base + ahead, middle);

      if (next > width + 1 || (next < width - 3) || (next < 2 && ahead < HEAD_LENGTH - 2))
        return FALSE;
      width = next;
    }
  return 2 * width <= widest;
}

gboolean
ml_drawn_line_has_arrow (const MlDrawnLine *line, int end, const MlRaster *raster)
{
  Head head = { raster, line->ends[end], line->colour };

  for (int side = -1; side <= 1; side += 2)
    {
      int beside = ml_line_end_locate (head.end, raster, -HEAD_BEHIND, side * MIN_HEAD_WIDTH);

      head.tolerance = MAX (head.tolerance, ml_rgb_distance (raster->pixels[beside], line->colour));
    }
  head.tolerance /= 2;
  for (int base = -HEAD_BEHIND; base <= HEAD_AHEAD - HEAD_LENGTH; base++)
    for (int middle = -2; middle <= 2; middle++)
      if (has_head_at (&head, base, middle))
        return TRUE;
  return FALSE;
}
