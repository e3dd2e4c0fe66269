/* Standard operations on a grid of values: a two-pass chamfer distance transform, a box blur by
 * running sums, bilinear sampling, connected components by flood fill, and Perlin noise. */

#include "config.h"

#include "imaging/grid/ml-grid.h"

#include <math.h>

#define UNREACHED 1e6F

/* Carries distances along the rows, forwards for a @step of 1 and backwards for -1. */
static void
sweep (MlGrid grid, float *distances, int step)
{
  for (int row = 0; row < grid.height; row++)
    for (int column = 0; column < grid.width; column++)
      {
        int x = step > 0 ? column : grid.width - 1 - column;
        int y = step > 0 ? row : grid.height - 1 - row;
        int cell = y * grid.width + x, behind = cell - step * grid.width;
        float best = distances[cell];

        if (column > 0)
          best = MIN (best, distances[cell - step] + 1);
        if (row > 0)
          best = MIN (best, distances[behind] + 1);
        if (row > 0 && x > 0)
          best = MIN (best, distances[behind - 1] + (float) G_SQRT2);
        if (row > 0 && x < grid.width - 1)
          best = MIN (best, distances[behind + 1] + (float) G_SQRT2);
        distances[cell] = best;
      }
}

float *
ml_grid_measure_distances (MlGrid grid, const guint8 *mask)
{
  float *distances = g_new0 (float, ml_grid_count (grid));

  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    distances[cell] = mask[cell] ? 0 : UNREACHED;
  sweep (grid, distances, 1);
  sweep (grid, distances, -1);
  return distances;
}

guint8 *
ml_grid_find_edges (MlGrid grid, const guint16 *labels)
{
  guint8 *edges = g_new0 (guint8, ml_grid_count (grid));

  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    {
      int sides[4];

      for (int i = ml_grid_get_neighbours (grid, cell, sides); i-- > 0;)
        edges[cell] |= labels[sides[i]] != labels[cell];
    }
  return edges;
}

static void
blur_line (float *values, int length, gsize stride, int radius, double *sums)
{
  for (int i = 0; i < length; i++)
    sums[i + 1] = sums[i] + values[i * stride];
  for (int i = 0; i < length; i++)
    {
      int first = MAX (i - radius, 0), end = MIN (i + radius + 1, length);

      values[i * stride] = (sums[end] - sums[first]) / (end - first);
    }
}

void
ml_grid_blur (MlGrid grid, float *values, int radius)
{
  g_autofree double *sums = g_new0 (double, MAX (grid.width, grid.height) + 1);

  for (int y = 0; y < grid.height; y++)
    blur_line (values + (gsize) y * grid.width, grid.width, 1, radius, sums);
  for (int x = 0; x < grid.width; x++)
    blur_line (values + x, grid.height, grid.width, radius, sums);
}

float
ml_grid_sample (MlGrid grid, const float *values, MlPoint point)
{
  int x = floor (point.x - 0.5), y = floor (point.y - 0.5);
  double right = point.x - 0.5 - x, down = point.y - 0.5 - y;

  return (1 - down)
             * ((1 - right) * values[ml_grid_clamp (grid, x, y)]
                + right * values[ml_grid_clamp (grid, x + 1, y)])
         + down
               * ((1 - right) * values[ml_grid_clamp (grid, x, y + 1)]
                  + right * values[ml_grid_clamp (grid, x + 1, y + 1)]);
}

static int
fill_piece (MlGrid grid, const guint16 *labels, int *pieces, int *queue)
{
  int size = 1;

  for (int next = 0; next < size; next++)
    {
      int cell = queue[next], sides[4];

      for (int i = ml_grid_get_neighbours (grid, cell, sides); i-- > 0;)
        if (pieces[sides[i]] == 0 && labels[sides[i]] == labels[cell])
          {
            pieces[sides[i]] = pieces[cell];
            queue[size++] = sides[i];
          }
    }
  return size;
}

int *
ml_grid_find_pieces (MlGrid grid, const guint16 *labels, GArray *sizes)
{
  int *pieces = g_new0 (int, ml_grid_count (grid));
  g_autofree int *queue = g_new (int, ml_grid_count (grid));

  g_array_set_size (sizes, 1);
  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    if (labels[cell] != 0 && pieces[cell] == 0)
      {
        int size;

        pieces[cell] = sizes->len;
        queue[0] = cell;
        size = fill_piece (grid, labels, pieces, queue);
        g_array_append_val (sizes, size);
      }
  return pieces;
}

static void
contact_clear (gpointer data)
{
  g_array_unref (((MlContact *) data)->sides);
}

static void
note_side (GArray *contacts, GHashTable *sides_by_pair, const guint16 *labels, int one, int other)
{
  MlSide side = labels[one] < labels[other] ? (MlSide){ one, other } : (MlSide){ other, one };
  MlContact contact = { labels[side.a], labels[side.b] };
  gpointer pair = GUINT_TO_POINTER (contact.a << 16 | contact.b);

  if (contact.a == 0 || contact.a == contact.b)
    return;

  contact.sides = g_hash_table_lookup (sides_by_pair, pair);
  if (contact.sides == NULL)
    {
      contact.sides = ml_array_new (MlSide);
      g_hash_table_insert (sides_by_pair, pair, contact.sides);
      g_array_append_val (contacts, contact);
    }
  g_array_append_val (contact.sides, side);
}

GArray *
ml_grid_list_contacts (MlGrid grid, const guint16 *labels)
{
  g_autoptr (GHashTable) sides_by_pair = g_hash_table_new (NULL, NULL);
  GArray *contacts = ml_array_new (MlContact);

  g_array_set_clear_func (contacts, contact_clear);
  for (int y = 0, cell = 0; y < grid.height; y++)
    for (int x = 0; x < grid.width; x++, cell++)
      {
        if (x > 0)
          note_side (contacts, sides_by_pair, labels, cell - 1, cell);
        if (y > 0)
          note_side (contacts, sides_by_pair, labels, cell - grid.width, cell);
      }
  return contacts;
}

float *
ml_grid_measure_from_contacts (MlGrid grid, GArray *contacts)
{
  g_autofree guint8 *mask = g_new0 (guint8, ml_grid_count (grid));

  ML_FOR_EACH (MlContact, contact, contacts)
    ML_FOR_EACH (MlSide, side, contact->sides)
      mask[side->a] = mask[side->b] = TRUE;
  return ml_grid_measure_distances (grid, mask);
}

static inline double
ease (double t)
{
  return t * t * (3 - 2 * t);
}

/* Perlin's gradient noise. The lattice is shifted at random so that octaves do not line up. */
static void
add_octave (MlGrid grid, float *values, MlRandom *random, double wavelength, double strength)
{
  MlGrid lattice = { grid.width / wavelength + 3, grid.height / wavelength + 3 };
  g_autofree MlPoint *slopes = g_new0 (MlPoint, ml_grid_count (lattice));
  double shift_x = ml_random_unit (random), shift_y = ml_random_unit (random);
  double frequency = 1 / wavelength;

  for (int i = 0; i < ml_grid_count (lattice); i++)
    {
      slopes[i].x = 2 * ml_random_unit (random) - 1;
      slopes[i].y = 2 * ml_random_unit (random) - 1;
    }

  for (int y = 0; y < grid.height; y++)
    {
      int row = y * frequency + shift_y;
      double v = y * frequency + shift_y - row, down = ease (v);

      for (int x = 0; x < grid.width; x++)
        {
          int column = x * frequency + shift_x;
          double u = x * frequency + shift_x - column, right = ease (u);
          const MlPoint *top = &slopes[row * lattice.width + column], *bottom = top + lattice.width;
          double above = (1 - right) * (top[0].x * u + top[0].y * v)
                         + right * (top[1].x * (u - 1) + top[1].y * v);
          double below = (1 - right) * (bottom[0].x * u + bottom[0].y * (v - 1))
                         + right * (bottom[1].x * (u - 1) + bottom[1].y * (v - 1));

          values[y * grid.width + x] += strength * ((1 - down) * above + down * below);
        }
    }
}

float *
ml_grid_make_noise (MlGrid grid, MlRandom *random, double wavelength, int octaves, double roughness)
{
  float *values = g_new0 (float, ml_grid_count (grid));
  double strength = 2;

  for (int i = 0; i < octaves; i++)
    {
      add_octave (grid, values, random, wavelength, strength);
      wavelength /= 2;
      strength *= roughness;
    }
  return values;
}
