/* Finds dotted and dashed routes. A dot is a small blob at sea that is lighter or darker than its
 * ground. From each dot and a near one like it, a chain is followed both ways, always to the dot
 * that lies nearest to where the next should be. So it goes straight over crossings, and may miss
 * a dot. Where the dots end, it goes on a little to find the shore. */

#include "config.h"

#include "imaging/regions/ml-line-tracer.h"

#define MIN_CONTRAST 16
#define HALF_CONTRAST 25
#define MAX_DOT_AREA 70
#define MAX_DOT_WIDTH 7.5
#define MIN_PITCH 3
#define MAX_PITCH 24
#define MAX_MISSED 2
#define MIN_DOTS 3
/* From this many dots, a chain is unlikely to be chance. */
#define MANY_DOTS 7
/* A name or a ship may hide this much of a route's end. */
#define MAX_LANDING 26
/* More dots than this within MAX_PITCH are a texture. */
#define MAX_CROWD 48
#define UNLIKE 1e9

typedef struct
{
  MlPoint centre;
  MlPoint way; /* along a dash; zero for a round dot */
  double area;
  int contrast; /* below 0 if darker than the ground */
  gboolean is_used;
} Dot;

typedef struct
{
  const MlRaster *raster;
  const guint16 *areas;
  GArray *dots; /* Dot, from the top down */
} Field;

/* The difference from the ground in the channel that differs most. */
static gint16 *
measure_ink (const MlRaster *raster, const MlRgb *ground, const guint16 *areas)
{
  gint16 *ink = g_new0 (gint16, ml_raster_get_area (raster));

  for (int i = 0; i < ml_raster_get_area (raster); i++)
    if (areas[i] == 0)
      {
        MlRgb a = raster->pixels[i], b = ground[i];

        ink[i] = ml_rgb_distance (a, b) * (a.r + 2 * a.g + a.b > b.r + 2 * b.g + b.b ? 1 : -1);
      }
  return ink;
}

static gboolean
is_peak (const MlRaster *raster, const gint16 *ink, int pixel)
{
  int sign = ink[pixel] > 0 ? 1 : -1;

  ML_FOR_EACH_PIXEL_NEAR (other, raster, ml_raster_get_centre (raster, pixel), 1.5)
    if (sign * ink[other] > sign * ink[pixel])
      return FALSE;
  return TRUE;
}

/* The blob round a peak, down to half its height. FALSE if it is no dot, or part of an earlier. */
static gboolean
measure_dot (const MlRaster *raster, const gint16 *ink, int peak, int *seen_from, Dot *dot)
{
  int pixels[MAX_DOT_AREA + 4] = { peak }, count = 1;
  double x = 0, y = 0, xx = 0, yy = 0, xy = 0, spread, angle;

  seen_from[peak] = peak + 1;
  for (int i = 0; i < count; i++)
    {
      MlPoint point = ml_raster_get_centre (raster, pixels[i]);
      int neighbours[4];

      if (count > MAX_DOT_AREA || abs (ink[pixels[i]]) > 1.3 * abs (ink[peak]))
        return FALSE;
      x += point.x;
      y += point.y;
      xx += point.x * point.x;
      yy += point.y * point.y;
      xy += point.x * point.y;
      for (int n = ml_raster_list_neighbours (raster, pixels[i], neighbours); n-- > 0;)
        if (seen_from[neighbours[n]] != peak + 1 && (double) ink[neighbours[n]] / ink[peak] > 0.55)
          {
            seen_from[neighbours[n]] = peak + 1;
            pixels[count++] = neighbours[n];
          }
    }

  *dot = (Dot){ { x / count, y / count }, .area = count, .contrast = ink[peak] };
  xx = xx / count - dot->centre.x * dot->centre.x;
  yy = yy / count - dot->centre.y * dot->centre.y;
  xy = xy / count - dot->centre.x * dot->centre.y;
  spread = hypot (xx - yy, 2 * xy);
  angle = atan2 (2 * xy, xx - yy) / 2;
  if (spread > 2.5 && spread > 0.6 * (xx + yy))
    dot->way = (MlPoint){ cos (angle), sin (angle) };
  /* A disc is four deviations wide. */
  return count >= 2 && 8 * (xx + yy - spread) < MAX_DOT_WIDTH * MAX_DOT_WIDTH;
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  double p = ((const Dot *) a)->centre.y, q = ((const Dot *) b)->centre.y;

  return (p > q) - (p < q);
}

static GArray *
find_dots (const MlRaster *raster, const MlRgb *ground, const guint16 *areas)
{
  int area = ml_raster_get_area (raster);
  g_autofree gint16 *ink = measure_ink (raster, ground, areas);
  g_autofree int *seen_from = g_new0 (int, area);
  g_autofree float *noise = g_new (float, area);
  GArray *dots = ml_array_new (Dot);
  Dot dot;

  for (int i = 0; i < area; i++)
    noise[i] = MIN (abs (ink[i]), MIN_CONTRAST);
  ml_raster_blur_values (raster, noise, MAX_PITCH / 2);
  for (int i = 0; i < area; i++)
    if (abs (ink[i]) >= MIN_CONTRAST + 2 * noise[i] && seen_from[i] == 0 && is_peak (raster, ink, i)
        && measure_dot (raster, ink, i, seen_from, &dot))
      g_array_append_val (dots, dot);
  g_array_sort (dots, compare_heights);
  return dots;
}

/* The first dot that is not above @y. */
static Dot *
find_first (const Field *field, double y)
{
  guint low = 0, high = field->dots->len;

  while (low < high)
    if (g_array_index (field->dots, Dot, (low + high) / 2).centre.y < y)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return &g_array_index (field->dots, Dot, low);
}

/* How far @dot is from continuing a chain of dots like @model along @way. Up to 1 will do. */
static double
measure_unlikeness (const Dot *model, const Dot *dot, MlPoint way)
{
  double ratio = (double) dot->contrast / model->contrast;

  if (ratio < 0.5 || ratio > 2)
    return UNLIKE;
  return 0.4 * fabs (log ((dot->area + 3) / (model->area + 3)))
         + 1.5 * fabs (dot->way.x * way.y - dot->way.y * way.x);
}

static MlPoint
get_way (MlPoint from, MlPoint to)
{
  double length = MAX (ml_point_distance (from, to), 1e-6);

  return (MlPoint){ (to.x - from.x) / length, (to.y - from.y) / length };
}

static Dot *
find_next (const Field *field, const Dot *model, MlLineEnd end, double pitch, int n_steps)
{
  double slack = 1.3 + 0.13 * pitch * n_steps, least = 1;
  MlPoint aim = ml_line_end_advance (end, pitch * n_steps, 0);
  Dot *best = NULL, *last = find_first (field, aim.y + 2 * slack);

  for (Dot *dot = find_first (field, aim.y - 2 * slack); dot < last; dot++)
    {
      double dx = dot->centre.x - aim.x, dy = dot->centre.y - aim.y, error;

      if (fabs (dx) > 2 * slack || ml_point_distance (dot->centre, end.point) < pitch / 2)
        continue;
      error = 0.7 * hypot (0.7 * (dx * end.way.x + dy * end.way.y), dx * end.way.y - dy * end.way.x)
                  / slack
              + 0.6 * measure_unlikeness (model, dot, end.way);
      if (error < least)
        {
          least = error;
          best = dot;
        }
    }
  return best;
}

/* Adds to @chain the dots that follow its last two, and returns where they end. */
static MlLineEnd
extend (const Field *field, GPtrArray *chain, double *pitch, guint *n_missed)
{
  const Dot *model = chain->pdata[chain->len - 1];

  while (TRUE)
    {
      /* A longer base steadies the heading of close dots. */
      guint base = MIN (chain->len - 1, (guint) ceil (12 / *pitch));
      const Dot *last = chain->pdata[chain->len - 1],
                *earlier = chain->pdata[chain->len - 1 - base];
      MlLineEnd end = { last->centre, get_way (earlier->centre, last->centre) };
      Dot *next = NULL;
      int n_steps = 0;

      while (next == NULL && n_steps <= (chain->len > MIN_DOTS ? MAX_MISSED : 0)
             && field->areas[ml_line_end_locate (end, field->raster, *pitch * n_steps, 0)] == 0)
        next = find_next (field, model, end, *pitch, ++n_steps);
      if (next == NULL || g_ptr_array_find (chain, next, NULL))
        return end;
      *n_missed += n_steps - 1;
      *pitch +=
          (ml_point_distance (last->centre, next->centre) / n_steps - *pitch) / MIN (chain->len, 4);
      g_ptr_array_add (chain, next);
    }
}

/* Moves @end on to the shore, and returns the area there, or 0. */
static guint
land (const Field *field, MlLineEnd *end, double *gap)
{
  for (int ahead = 0; ahead <= MAX_LANDING; ahead++)
    for (int side = 0; side < 3; side++)
      {
        double aside = side == 0 ? 0 : (2 * side - 3) * (1 + 0.2 * ahead);
        guint area = field->areas[ml_line_end_locate (*end, field->raster, ahead, aside)];

        if (area != 0)
          {
            end->point = ml_line_end_advance (*end, ahead, 0);
            *gap = MAX (*gap, ahead);
            return area;
          }
      }
  return 0;
}

static void
reverse (GPtrArray *chain)
{
  for (guint i = 0, j = chain->len - 1; i < j; i++, j--)
    {
      gpointer first = chain->pdata[i];

      chain->pdata[i] = chain->pdata[j];
      chain->pdata[j] = first;
    }
}

static void
follow_chain (const Field *field, Dot *first, Dot *second, GArray *lines)
{
  g_autoptr (GPtrArray) chain = g_ptr_array_new ();
  double pitch = ml_point_distance (first->centre, second->centre), gap = 0, contrast = 0;
  MlDrawnLine line = { .is_dotted = TRUE };
  guint n_missed = 0;
  const Dot *middle;

  g_ptr_array_add (chain, first);
  g_ptr_array_add (chain, second);
  line.ends[1] = extend (field, chain, &pitch, &n_missed);
  reverse (chain);
  line.ends[0] = extend (field, chain, &pitch, &n_missed);
  if (chain->len < MIN_DOTS)
    return;

  line.from = land (field, &line.ends[0], &gap);
  line.to = land (field, &line.ends[1], &gap);
  for (guint i = 0; i < chain->len; i++)
    {
      Dot *dot = chain->pdata[i];

      contrast += (double) abs (dot->contrast) / chain->len;
      dot->is_used |= chain->len >= MANY_DOTS && line.from != 0 && line.to != 0;
    }
  middle = chain->pdata[chain->len / 2];
  line.colour =
      field->raster->pixels[ml_raster_locate (field->raster, middle->centre.x, middle->centre.y)];
  line.length = pitch * (chain->len + n_missed);
  line.clarity = contrast / (contrast + HALF_CONTRAST) * MIN ((chain->len - 1.0) / MANY_DOTS, 1)
                 * chain->len / (chain->len + n_missed)
                 * MIN (1, (line.length / 4 + pitch) / (gap + 1));
  if (line.from == 0)
    ml_drawn_line_reverse (&line);
  if (line.from != line.to
      && (line.to != 0 || ml_line_end_find_exit (line.ends[1], field->raster) >= 0))
    g_array_append_val (lines, line);
}

void
ml_trace_dotted_lines (const MlRaster *raster,
                       const MlRgb *ground,
                       const guint16 *areas,
                       GArray *lines)
{
  g_autoptr (GArray) dots = find_dots (raster, ground, areas);
  Field field = { raster, areas, dots };

  ML_FOR_EACH (Dot, dot, dots)
    {
      const Dot *last = find_first (&field, dot->centre.y + MAX_PITCH);
      Dot *nearest = NULL;
      double least = MAX_PITCH;
      guint crowd = 0;

      for (Dot *other = find_first (&field, dot->centre.y - MAX_PITCH); other < last; other++)
        if (fabs (other->centre.x - dot->centre.x) < MAX_PITCH)
          {
            double distance = ml_point_distance (dot->centre, other->centre);
            MlPoint way = get_way (dot->centre, other->centre);

            crowd++;
            if (distance >= MIN_PITCH && distance < least
                && measure_unlikeness (dot, other, way) + measure_unlikeness (other, dot, way) < 1)
              {
                least = distance;
                nearest = other;
              }
          }
      if (!dot->is_used && nearest != NULL && crowd <= MAX_CROWD)
        follow_chain (&field, dot, nearest, lines);
    }
}
