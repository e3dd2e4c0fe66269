/* Finds drawn routes by ridge following. A walker starts at each point of a shore where a line
 * leaves it, and keeps to the heading on which the line is clearest. It turns only gently, so it
 * goes straight over crossings and the gaps between dashes. Between two circles, arcs are also
 * tried as a whole. */

#include "config.h"

#include "imaging/regions/ml-line-tracer.h"

#define N_HEADINGS 64
#define MAX_TURN 5
#define TURN_PENALTY 0.3
#define STRIDE 3
#define LOOK_AHEAD 9
/* From the middle of a line to the ground beside it. */
#define FLANK 3
/* A line that differs from its ground by this many levels counts half. */
#define HALF_CONTRAST 15
#define FLANK_PENALTY 0.4
#define MIN_START 0.33
#define MIN_CLARITY 0.2
/* How many strides a walker goes on without seeing its line. */
#define MAX_BLIND 3
#define MIN_LENGTH 3
/* A line may stop this short of a shore. */
#define LANDING 4
#define SHORE_OFFSET 2
#define MAX_DETOUR 1.3
#define MIN_EXIT_LENGTH 9
/* How far an arc may bulge, as a share of its chord, and miss the centre of a circle, in pixels. */
#define MAX_BULGE 0.25
#define MAX_MISS 5

typedef struct
{
  const MlRaster *raster;
  const guint16 *areas;
  MlPoint headings[N_HEADINGS];
} Tracer;

typedef struct
{
  MlPoint point;
  int heading;
} Walker;

static inline MlLineEnd
get_end (const Tracer *tracer, Walker walker)
{
  return (MlLineEnd){ walker.point, tracer->headings[walker.heading % N_HEADINGS] };
}

static inline MlPoint
advance (const Tracer *tracer, Walker walker, double ahead, double aside)
{
  return ml_line_end_advance (get_end (tracer, walker), ahead, aside);
}

static inline int
locate (const Tracer *tracer, Walker walker, double ahead, double aside)
{
  return ml_line_end_locate (get_end (tracer, walker), tracer->raster, ahead, aside);
}

/* How much the ground beside a line changes a little farther on. */
static int
measure_texture (const Tracer *tracer, Walker walker, double ahead, int side)
{
  const MlRgb *pixels = tracer->raster->pixels;

  return ml_rgb_distance (pixels[locate (tracer, walker, ahead, side * FLANK)],
                          pixels[locate (tracer, walker, ahead + STRIDE, side * (FLANK + 1))]);
}

/* How much a point looks like a line. It must differ from both its sides. Sides that differ from
 * each other suggest a coast, and textured ones a forest, so both lower the score. */
static float
see_line (const Tracer *tracer, Walker walker, double ahead)
{
  const MlRgb *pixels = tracer->raster->pixels;
  MlRgb middle = pixels[locate (tracer, walker, ahead, 0)];
  int left = locate (tracer, walker, ahead, -FLANK), right = locate (tracer, walker, ahead, FLANK);
  float contrast =
      fminf (ml_rgb_distance (middle, pixels[left]), ml_rgb_distance (middle, pixels[right]))
      - FLANK_PENALTY * ml_rgb_distance (pixels[left], pixels[right]);

  if (contrast <= 0 || tracer->areas[left] != 0 || tracer->areas[right] != 0)
    return 0;
  contrast -= FLANK_PENALTY
              * fminf (measure_texture (tracer, walker, ahead, -1),
                       measure_texture (tracer, walker, ahead, 1));
  return contrast > 0 ? contrast / (contrast + HALF_CONTRAST) : 0;
}

static float
look_ahead (const Tracer *tracer, Walker walker)
{
  float sum = 0;

  for (int ahead = 1; ahead <= LOOK_AHEAD; ahead++)
    sum += see_line (tracer, walker, ahead);
  return sum / LOOK_AHEAD;
}

/* Turns and sidesteps to where the line is clearest, and returns how clear that is. */
static float
steer (const Tracer *tracer, Walker *walker, int max_turn, int turn_step)
{
  Walker start = *walker;
  float best = 0;

  for (int turn = -max_turn; turn <= max_turn; turn += turn_step)
    for (int aside = -1; aside <= 1; aside++)
      {
        Walker trial = { advance (tracer, start, 0, aside * 0.7),
                         (start.heading + N_HEADINGS + turn) % N_HEADINGS };
        float clarity = look_ahead (tracer, trial)
                        * (1 - TURN_PENALTY * turn * turn / (max_turn * max_turn))
                        * (1 - 0.05 * abs (aside));

        if (clarity > best)
          {
            best = clarity;
            if (clarity >= MIN_CLARITY)
              *walker = trial;
          }
      }
  return best;
}

static guint
find_landing (const Tracer *tracer, Walker walker)
{
  for (int ahead = 0; ahead <= LANDING; ahead++)
    if (tracer->areas[locate (tracer, walker, ahead, 0)] != 0)
      return tracer->areas[locate (tracer, walker, ahead, 0)];
  return 0;
}

static gboolean
leaves_picture (const Tracer *tracer, const MlDrawnLine *line)
{
  return line->length >= MIN_EXIT_LENGTH
         && ml_line_end_find_exit (line->ends[1], tracer->raster) >= 0;
}

static gboolean
walk (const Tracer *tracer, Walker walker, MlDrawnLine *line)
{
  MlPoint start = walker.point;
  double seen = 0, length = 0, clearest = 0;

  line->ends[0] = get_end (tracer, (Walker){ start, walker.heading + N_HEADINGS / 2 });
  for (int blind = 0; blind <= MAX_BLIND && line->to == 0;)
    {
      blind = steer (tracer, &walker, MAX_TURN, 1) >= MIN_CLARITY ? 0 : blind + 1;
      for (int ahead = 0; ahead < STRIDE; ahead++)
        {
          double clarity = see_line (tracer, walker, ahead);

          if (clarity > clearest)
            line->colour = tracer->raster->pixels[locate (tracer, walker, ahead, 0)];
          clearest = MAX (clearest, clarity);
          seen += clarity;
        }
      walker.point = advance (tracer, walker, STRIDE, 0);
      length += STRIDE;
      if (length > MAX_DETOUR * ml_point_distance (start, walker.point) + STRIDE)
        return FALSE;
      if (!ml_raster_contains (tracer->raster, walker.point))
        break;
      line->to = find_landing (tracer, walker);
      if (blind == 0 || line->to != 0)
        {
          line->ends[1] = get_end (tracer, walker);
          line->length = length;
          line->clarity = seen / length;
        }
    }
  return line->to == 0 ? leaves_picture (tracer, line)
                       : line->to != line->from && length >= MIN_LENGTH;
}

/* The heading away from the area at a pixel of its shore, or -1 elsewhere. */
static int
face_outwards (const Tracer *tracer, int pixel)
{
  MlPoint centre = ml_raster_get_centre (tracer->raster, pixel), outwards = { 0, 0 };
  int neighbours[4];
  int n = ml_raster_list_neighbours (tracer->raster, pixel, neighbours);
  gboolean is_shore = FALSE;

  while (n-- > 0)
    is_shore |= tracer->areas[neighbours[n]] == 0;
  if (!is_shore)
    return -1;

  ML_FOR_EACH_PIXEL_NEAR (other, tracer->raster, centre, 4)
    if (tracer->areas[other] == 0)
      {
        MlPoint point = ml_raster_get_centre (tracer->raster, other);

        outwards = (MlPoint){ outwards.x + point.x - centre.x, outwards.y + point.y - centre.y };
      }
  return (int) round (atan2 (outwards.y, outwards.x) / (2 * G_PI) * N_HEADINGS + N_HEADINGS)
         % N_HEADINGS;
}

static Tracer
make_tracer (const MlRaster *raster, const guint16 *areas)
{
  Tracer tracer = { raster, areas };

  for (int i = 0; i < N_HEADINGS; i++)
    tracer.headings[i] =
        (MlPoint){ cos (2 * G_PI * i / N_HEADINGS), sin (2 * G_PI * i / N_HEADINGS) };
  return tracer;
}

GArray *
ml_trace_lines (const MlRaster *raster, const guint16 *areas, MlJob *job, double until)
{
  GArray *lines = ml_array_new (MlDrawnLine);
  Tracer tracer = make_tracer (raster, areas);
  double first = ml_job_get_fraction (job);

  for (int pixel = 0; pixel < ml_raster_get_area (raster); pixel++)
    {
      Walker walker = { .heading = areas[pixel] != 0 ? face_outwards (&tracer, pixel) : -1 };
      MlDrawnLine line = { .from = areas[pixel] };

      if (walker.heading < 0)
        continue;
      if (!ml_job_advance (job, first + (until - first) * pixel / ml_raster_get_area (raster)))
        break;
      walker.point = ml_raster_get_centre (raster, pixel);
      walker.point = advance (&tracer, walker, SHORE_OFFSET, 0);
      if (find_landing (&tracer, walker) == 0
          && steer (&tracer, &walker, N_HEADINGS * 3 / 16, 2) >= MIN_START
          && walk (&tracer, walker, &line))
        g_array_append_val (lines, line);
    }
  return lines;
}

/* A parabola, by how far it lies beside its chord at the start, in the middle and at the end. */
typedef struct
{
  MlLineEnd chord;
  double length, start, bulge, end;
} Arc;

/* Gives up early on an arc that is far less clear than @to_beat. */
static double
see_arc (const Tracer *tracer, const Arc *arc, double to_beat)
{
  guint from = tracer->areas[ml_line_end_locate (arc->chord, tracer->raster, 0, 0)];
  guint to = tracer->areas[ml_line_end_locate (arc->chord, tracer->raster, arc->length, 0)];
  double heading = atan2 (arc->chord.way.y, arc->chord.way.x), seen = 0, count = 0;
  int n_steps = arc->length / 1.5;

  /* In several passes, so that the first says something of the whole. */
  for (int pass = 0; pass < 4; pass++)
    {
      for (int step = pass; step < n_steps; step += 4)
        {
          double t = (double) step / n_steps;
          double aside = arc->start + t * (arc->end - arc->start) + 4 * t * (1 - t) * arc->bulge;
          double slope = (arc->end - arc->start + (4 - 8 * t) * arc->bulge) / arc->length;
          double angle = heading + slope / (1 + 0.28 * slope * slope);
          Walker walker = { ml_line_end_advance (arc->chord, t * arc->length, aside),
                            lround (angle / (2 * G_PI) * N_HEADINGS + 2 * N_HEADINGS) };
          guint area = tracer->areas[locate (tracer, walker, 0, 0)];

          if (area != 0 && area != from && area != to)
            return 0;
          seen += area == 0 ? see_line (tracer, walker, 0) : 0;
          count += area == 0;
        }
      if (seen < 0.6 * to_beat * count)
        return 0;
    }
  return seen / (count + 1);
}

double
ml_fit_arc (const MlRaster *raster, const guint16 *areas, MlPoint from, MlPoint to)
{
  Tracer tracer = make_tracer (raster, areas);
  double length = ml_point_distance (from, to) + 1e-6, best = MIN_CLARITY / 2;
  Arc arc = { { from, { (to.x - from.x) / length, (to.y - from.y) / length } }, length };
  int max_bulge = MAX_BULGE * length;

  for (int start = -MAX_MISS; start <= MAX_MISS; start += MAX_MISS)
    for (int end = -MAX_MISS; end <= MAX_MISS; end += MAX_MISS)
      for (int bulge = -max_bulge; bulge <= max_bulge; bulge++)
        {
          arc = (Arc){ arc.chord, length, start, bulge, end };
          best = fmax (best, see_arc (&tracer, &arc, fmax (best, MIN_CLARITY)));
        }
  return best;
}
