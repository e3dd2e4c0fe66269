#include "config.h"

#include "imaging/circles/ml-circle-votes.h"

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
is_crest (const MlGradient *at, int width)
{
  int x = abs (at->x), y = abs (at->y);
  int across =
      (2 * x > y ? (at->x > 0 ? 1 : -1) : 0) + (2 * y > x ? (at->y > 0 ? width : -width) : 0);
  int energy = ml_gradient_get_energy (*at);

  return energy >= ml_gradient_get_energy (at[across])
         && energy > ml_gradient_get_energy (at[-across]);
}

GArray *
ml_list_voting_edges (const MlRaster *raster, const MlGradient *gradients)
{
  const int min_energy = MIN_STEP * ML_GRADIENT_UNIT * MIN_STEP * ML_GRADIENT_UNIT;
  GArray *edges = ml_array_new (Edge);

  for (int y = 1; y < raster->height - 1; y++)
    for (int x = 1; x < raster->width - 1; x++)
      {
        const MlGradient *at = &gradients[y * raster->width + x];

        if (ml_gradient_get_energy (*at) >= min_energy && is_crest (at, raster->width))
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
} Ballot;

/* A holder may be lighter or darker than its ground, so each edge votes to both sides. */
static void
cast_votes (Ballot *ballot, GArray *edges, int min_radius, int max_radius)
{
  ML_FOR_EACH (const Edge, edge, edges)
    {
      float x = edge->x + ballot->margin, y = edge->y + ballot->margin;

      for (int radius = min_radius; radius < max_radius; radius += CELL)
        {
          float dx = edge->dx * (radius + 0.5F), dy = edge->dy * (radius + 0.5F);

          ballot->votes[(int) (y + dy) * ballot->width + (int) (x + dx)]++;
          ballot->votes[(int) (y - dy) * ballot->width + (int) (x - dx)]++;
        }
    }
}

/* Each cell takes the votes of the four that meet at its lower right corner. */
static void
pool_votes (Ballot *ballot)
{
  guint16 *votes = ballot->votes;

  for (int i = 0; i < ballot->width * (ballot->height - 1) - 1; i++)
    votes[i] += votes[i + 1] + votes[i + ballot->width] + votes[i + ballot->width + 1];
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
list_peaks (const Ballot *ballot, int min_votes)
{
  GArray *peaks = ml_array_new (Peak);

  for (int i = ballot->width + 1; i < ballot->width * (ballot->height - 1) - 1; i++)
    if (ballot->votes[i] >= min_votes && is_peak (ballot->votes + i, ballot->width))
      g_array_append_vals (peaks, &(Peak){ i, ballot->votes[i] }, 1);
  g_array_sort (peaks, compare_peaks);
  return peaks;
}

void
ml_vote_for_circles (const MlRaster *raster,
                     GArray *edges,
                     int min_radius,
                     int max_radius,
                     GArray *guesses)
{
  int margin = max_radius / CELL + 2;
  Ballot ballot = { margin, raster->width / CELL + 2 * margin, raster->height / CELL + 2 * margin };
  g_autofree guint16 *votes = g_new0 (guint16, (gsize) ballot.width * ballot.height);
  guint max_guesses = MAX (ml_raster_get_area (raster) / PIXELS_PER_GUESS, MIN_GUESSES);
  g_autoptr (GArray) peaks = NULL;

  ballot.votes = votes;
  cast_votes (&ballot, edges, min_radius, max_radius);
  pool_votes (&ballot);
  peaks = list_peaks (&ballot, MIN_SUPPORT * 2 * G_PI * min_radius);
  g_array_set_size (peaks, MIN (peaks->len, max_guesses));

  ML_FOR_EACH (const Peak, peak, peaks)
    {
      int column = peak->cell % ballot.width - margin, row = peak->cell / ballot.width - margin;
      MlCircle guess = { { (column + 1) * CELL, (row + 1) * CELL },
                         (min_radius + max_radius) / 2.0 };

      if (ml_raster_contains (raster, guess.centre))
        g_array_append_val (guesses, guess);
    }
}
