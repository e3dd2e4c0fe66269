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
#define MAX_CLARITY (255.0F / (255 + HALF_CONTRAST))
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
  guint heading;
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

/* Most of the time goes here, so only a point outside the picture is clamped. */
static inline int
locate (const Tracer *tracer, Walker walker, double ahead, double aside)
{
  const MlRaster *raster = tracer->raster;
  MlPoint point = advance (tracer, walker, ahead, aside);
  int x = point.x, y = point.y;

  if (G_LIKELY ((guint) x < (guint) raster->width && (guint) y < (guint) raster->height))
    return y * raster->width + x;
  return ml_raster_locate (raster, x, y);
}

/* How much a point looks like a line. It must differ from both its sides. Sides that differ from
 * each other suggest a coast, and ones that change farther on a forest, so both lower the score. */
G_ALWAYS_INLINE static inline float
see_line (const Tracer *tracer, Walker walker, double ahead)
{
  const MlRgb *pixels = tracer->raster->pixels;
  int middle = locate (tracer, walker, ahead, 0);
  int left = locate (tracer, walker, ahead, -FLANK), right = locate (tracer, walker, ahead, FLANK);
  int to_left = ml_rgb_distance (pixels[middle], pixels[left]);
  int to_right = ml_rgb_distance (pixels[middle], pixels[right]);
  float contrast =
      MIN (to_left, to_right) - FLANK_PENALTY * ml_rgb_distance (pixels[left], pixels[right]);
  int on_left, on_right;

  if (tracer->areas[left] != 0 || tracer->areas[right] != 0)
    return 0;
  on_left =
      ml_rgb_distance (pixels[left], pixels[locate (tracer, walker, ahead + STRIDE, -FLANK - 1)]);
  on_right =
      ml_rgb_distance (pixels[right], pixels[locate (tracer, walker, ahead + STRIDE, FLANK + 1)]);
  contrast -= FLANK_PENALTY * MIN (on_left, on_right);
  /* At least 0, and without a branch, which grain in the ground would make unpredictable. */
  contrast = (contrast + fabsf (contrast)) / 2;
  return contrast / (contrast + HALF_CONTRAST);
}

/* Gives up, with 0, once the line cannot be as clear as @least. The far end shows that soonest. */
static float
look_ahead (const Tracer *tracer, Walker walker, float least)
{
  float sum = 0;

  for (int ahead = LOOK_AHEAD; ahead > 0; ahead--)
    {
      if (sum + ahead * MAX_CLARITY < least * LOOK_AHEAD)
        return 0;
      sum += see_line (tracer, walker, ahead);
    }
  return sum / LOOK_AHEAD;
}

/* 0, -1, 1, -2, 2 and so on. */
static inline int
alternate (int index)
{
  return index % 2 == 0 ? index / 2 : -(index + 1) / 2;
}

/* Turns and sidesteps to where the line is clearest. FALSE if it is nowhere as clear as @least.
 * Straight on comes first, since that is mostly best, and then the rest are soon given up. */
static gboolean
steer (const Tracer *tracer, Walker *walker, int max_turn, int turn_step, float least)
{
  Walker start = *walker;
  float best = least;

  for (int i = 0; i <= 2 * max_turn / turn_step; i++)
    for (int j = 0; j < 3; j++)
      {
        int turn = alternate (i) * turn_step, aside = alternate (j);
        Walker trial = { advance (tracer, start, 0, aside * 0.7),
                         (start.heading + N_HEADINGS + turn) % N_HEADINGS };
        double weight =
            (1 - TURN_PENALTY * turn * turn / (max_turn * max_turn)) * (1 - 0.05 * abs (aside));
        float clarity = weight * look_ahead (tracer, trial, best / weight);

        if (clarity > best)
          {
            best = clarity;
            *walker = trial;
          }
      }
  return best > least;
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
      blind = steer (tracer, &walker, MAX_TURN, 1, MIN_CLARITY) ? 0 : blind + 1;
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
      int heading = areas[pixel] != 0 ? face_outwards (&tracer, pixel) : -1;
      Walker walker = { .heading = heading };
      MlDrawnLine line = { .from = areas[pixel] };

      if (heading < 0)
        continue;
      if (!ml_job_advance (job, first + (until - first) * pixel / ml_raster_get_area (raster)))
        break;
      walker.point = ml_raster_get_centre (raster, pixel);
      walker.point = advance (&tracer, walker, SHORE_OFFSET, 0);
      if (find_landing (&tracer, walker) == 0
          && steer (&tracer, &walker, N_HEADINGS * 3 / 16, 2, MIN_START)
          && walk (&tracer, walker, &line))
        g_array_append_val (lines, line);
    }
  return lines;
}

/* The straight way between two areas. */
typedef struct
{
  MlLineEnd start;
  double length;
  double heading; /* in the tracer's units, positive, and a half more so that a cast rounds it */
  guint from, to;
} Chord;

/* A parabola, by how far it lies beside its chord at the start, in the middle and at the end. */
typedef struct
{
  double start, bulge, end;
} Arc;

/* Gives up early on an arc that is far less clear than @to_beat. */
static double
see_arc (const Tracer *tracer, const Chord *chord, Arc arc, double to_beat)
{
  int n_steps = chord->length / 1.5, count = 0;
  double share = 1.0 / MAX (n_steps, 1), seen = 0;
  double first_slope = (arc.end - arc.start + 4 * arc.bulge) / chord->length;
  double bend = -8 * arc.bulge / chord->length;

  /* In several passes, so that the first says something of the whole. */
  for (int pass = 0; pass < 4; pass++)
    {
      for (int step = pass; step < n_steps; step += 4)
        {
          double along = step * share * chord->length, slope = first_slope + step * share * bend;
          double aside = arc.start + along * (first_slope + slope) / 2;
          double turn = N_HEADINGS / (2 * G_PI) * slope / (1 + 0.28 * slope * slope);
          Walker walker = { ml_line_end_advance (chord->start, along, aside),
                            chord->heading + turn };
          guint area = tracer->areas[locate (tracer, walker, 0, 0)];

          if (area == 0)
            {
              seen += see_line (tracer, walker, 0);
              count++;
            }
          else if (area != chord->from && area != chord->to)
            return 0;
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
  Chord chord = {
    { from, { (to.x - from.x) / length, (to.y - from.y) / length } },
    length,
    (atan2 (to.y - from.y, to.x - from.x) / (2 * G_PI) + 2) * N_HEADINGS + 0.5,
    areas[ml_raster_locate (raster, from.x, from.y)],
    areas[ml_raster_locate (raster, to.x, to.y)],
  };
  int max_bulge = MAX_BULGE * length;

  for (int start = -MAX_MISS; start <= MAX_MISS; start += MAX_MISS)
    for (int end = -MAX_MISS; end <= MAX_MISS; end += MAX_MISS)
      for (int bulge = -max_bulge; bulge <= max_bulge; bulge++)
        best = fmax (
            best, see_arc (&tracer, &chord, (Arc){ start, bulge, end }, MAX (best, MIN_CLARITY)));
  return best;
}
