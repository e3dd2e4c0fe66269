#pragma once

#include "base/ml-array.h"
#include "base/ml-random.h"
#include "model/ml-value.h"

G_BEGIN_DECLS

/* The shape of an array that is laid out by rows. A cell is an index into such an array. */
typedef struct
{
  int width, height;
} MlGrid;

static inline int
ml_grid_count (MlGrid grid)
{
  return grid.width * grid.height;
}

static inline gboolean
ml_grid_contains (MlGrid grid, int x, int y)
{
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}

/* The cell at a position, or the nearest one on the edge. */
static inline int
ml_grid_clamp (MlGrid grid, int x, int y)
{
  return CLAMP (y, 0, grid.height - 1) * grid.width + CLAMP (x, 0, grid.width - 1);
}

static inline MlPoint
ml_grid_get_centre (MlGrid grid, int cell)
{
  int row = cell / grid.width;

  return (MlPoint){ cell - row * grid.width + 0.5, row + 0.5 };
}

/* The cells that share a side with @cell. Returns how many there are. */
static inline int
ml_grid_get_neighbours (MlGrid grid, int cell, int sides[4])
{
  int x = cell % grid.width, n = 0;

  if (x > 0)
    sides[n++] = cell - 1;
  if (x < grid.width - 1)
    sides[n++] = cell + 1;
  if (cell >= grid.width)
    sides[n++] = cell - grid.width;
  if (cell < ml_grid_count (grid) - grid.width)
    sides[n++] = cell + grid.width;
  return n;
}

/* For each cell, about how far the nearest cell of @mask is. Huge if there is none. */
float *ml_grid_measure_distances (MlGrid grid, const guint8 *mask);

/* A mask of the cells that have a side neighbour with another label. */
guint8 *ml_grid_find_edges (MlGrid grid, const guint16 *labels);

/* Replaces each value with the mean of the square that reaches @radius cells from it. */
void ml_grid_blur (MlGrid grid, float *values, int radius);

/* Interpolates between the centres of the cells. */
float ml_grid_sample (MlGrid grid, const float *values, MlPoint point);

/* Numbers, from 1, the connected pieces of cells with one label; label 0 is in no piece. @sizes,
 * an empty array of int, gets the size of each at its number. */
int *ml_grid_find_pieces (MlGrid grid, const guint16 *labels, GArray *sizes);

/* Two cells that share a side. */
typedef struct
{
  int a, b;
} MlSide;

/* Where two labels meet. */
typedef struct
{
  guint a, b;    /* 0 < a < b */
  GArray *sides; /* MlSide */
} MlContact;

/* A GArray of MlContact. */
GArray *ml_grid_list_contacts (MlGrid grid, const guint16 *labels);

/* For each cell, about how far the nearest of @contacts is. */
float *ml_grid_measure_from_contacts (MlGrid grid, GArray *contacts);

/* A smooth random value for each cell, mostly between -1 and 1. The largest features are about
 * @wavelength cells across; each further octave is half as wide and @roughness times as strong. */
float *ml_grid_make_noise (MlGrid grid,
                           MlRandom *random,
                           double wavelength,
                           int octaves,
                           double roughness);

G_END_DECLS
