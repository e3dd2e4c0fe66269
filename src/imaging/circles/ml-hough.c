/* The gradient Hough transform for circles. Edges are thinned by non-maximum suppression; each
 * then votes along its gradient for the centres that it could belong to, and the peaks of the
 * votes are the guesses. */

#include "config.h"

#include "imaging/circles/ml-hough.h"

#define MIN_STEP 8
/* Votes are counted in cells of two by two pixels. */
#define CELL 2
/* The votes that a centre needs, for each pixel of its circumference. */
#define MIN_SUPPORT 0.5
#define PIXELS_PER_GUESS 1200
#define MIN_GUESSES 100

/* In cells. */
typedef struct
{
  float x, y;
  float dx, dy; /* one pixel across the edge */
} Edge;

typedef struct
{
  int cell;
  int votes;
} Peak;

static gboolean
is_edge_maximum (const MlGradient *at, int width)
{
  int x = abs (at->x), y = abs (at->y);
  int across =
      (2 * x > y ? (at->x > 0 ? 1 : -1) : 0) + (2 * y > x ? (at->y > 0 ? width : -width) : 0);
  int energy = ml_gradient_get_energy (*at);

  return energy >= ml_gradient_get_energy (at[across])
         && energy > ml_gradient_get_energy (at[-across]);
}

GArray *
ml_hough_list_edges (const MlRaster *raster, const MlGradient *gradients)
{
  const int min_energy = MIN_STEP * ML_GRADIENT_UNIT * MIN_STEP * ML_GRADIENT_UNIT;
  GArray *edges = ml_array_new (Edge);

  for (int y = 1; y < raster->height - 1; y++)
    for (int x = 1; x < raster->width - 1; x++)
      {
        const MlGradient *at = &gradients[y * raster->width + x];

        if (ml_gradient_get_energy (*at) >= min_energy && is_edge_maximum (at, raster->width))
          {
            float scale = 1 / (CELL * sqrtf (ml_gradient_get_energy (*at)));
            Edge edge = { (x + 0.5F) / CELL, (y + 0.5F) / CELL, at->x * scale, at->y * scale };

            g_array_append_val (edges, edge);
          }
      }
  return edges;
}

/* The grid has a margin wide enough for every vote, so that none needs a bounds check. */
typedef struct
{
  int margin, width, height;
  guint16 *votes;
} Accumulator;

/* A circle may be lighter or darker than its ground, so each edge votes to both sides. */
static void
cast_votes (Accumulator *accumulator, GArray *edges, int min_radius, int max_radius)
{
  ML_FOR_EACH (const Edge, edge, edges)
    {
      float x = edge->x + accumulator->margin, y = edge->y + accumulator->margin;

      for (int radius = min_radius; radius < max_radius; radius += CELL)
        {
          float dx = edge->dx * (radius + 0.5F), dy = edge->dy * (radius + 0.5F);

          accumulator->votes[(int) (y + dy) * accumulator->width + (int) (x + dx)]++;
          accumulator->votes[(int) (y - dy) * accumulator->width + (int) (x - dx)]++;
        }
    }
}

/* Each cell takes the votes of the four that meet at its lower right corner. */
static void
pool_votes (Accumulator *accumulator)
{
  guint16 *votes = accumulator->votes;

  for (int i = 0; i < accumulator->width * (accumulator->height - 1) - 1; i++)
    votes[i] += votes[i + 1] + votes[i + accumulator->width] + votes[i + accumulator->width + 1];
}

static gboolean
is_peak (const guint16 *at, int width)
{
  for (int dx = -1; dx <= 1; dx++)
    if (at[dx - width] >= *at || at[dx + width] > *at)
      return FALSE;
  return at[-1] < *at && at[1] <= *at;
}

static int
compare_peaks (gconstpointer a, gconstpointer b)
{
  return ((const Peak *) b)->votes - ((const Peak *) a)->votes;
}

static GArray *
list_peaks (const Accumulator *accumulator, int min_votes)
{
  GArray *peaks = ml_array_new (Peak);

  for (int i = accumulator->width + 1; i < accumulator->width * (accumulator->height - 1) - 1; i++)
    if (accumulator->votes[i] >= min_votes && is_peak (accumulator->votes + i, accumulator->width))
      g_array_append_vals (peaks, &(Peak){ i, accumulator->votes[i] }, 1);
  g_array_sort (peaks, compare_peaks);
  return peaks;
}

void
ml_hough_find_centres (const MlRaster *raster,
                       GArray *edges,
                       int min_radius,
                       int max_radius,
                       GArray *guesses)
{
  int margin = max_radius / CELL + 2;
  Accumulator accumulator = { margin, raster->width / CELL + 2 * margin,
                              raster->height / CELL + 2 * margin };
  g_autofree guint16 *votes = g_new0 (guint16, (gsize) accumulator.width * accumulator.height);
  guint max_guesses = MAX (ml_raster_get_area (raster) / PIXELS_PER_GUESS, MIN_GUESSES);
  g_autoptr (GArray) peaks = NULL;

  accumulator.votes = votes;
  cast_votes (&accumulator, edges, min_radius, max_radius);
  pool_votes (&accumulator);
  peaks = list_peaks (&accumulator, MIN_SUPPORT * 2 * G_PI * min_radius);
  g_array_set_size (peaks, MIN (peaks->len, max_guesses));

  ML_FOR_EACH (const Peak, peak, peaks)
    {
      int column = peak->cell % accumulator.width - margin,
          row = peak->cell / accumulator.width - margin;
      MlCircle guess = { { (column + 1) * CELL, (row + 1) * CELL },
                         (min_radius + max_radius) / 2.0 };

      if (ml_raster_contains (raster, guess.centre))
        g_array_append_val (guesses, guess);
    }
}
