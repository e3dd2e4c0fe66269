/* Traces outlines along the sides of cells (crack following), after Laplacian smoothing of the
 * cells' corners. Corners where three areas meet stay put. */

#include "config.h"

#include "games/conquer/artwork/ml-outlines.h"

#define SMOOTHING_ROUNDS 5

struct _MlOutlines
{
  MlGrid grid;
  MlPoint *corners;  /* one more each way than there are cells */
  guint8 *junctions; /* the corners where three areas meet */
};

/* A corner on a plain stretch of outline, and the two next to it. */
typedef struct
{
  int corner, before, after;
  MlPoint moved;
} Bend;

typedef struct
{
  MlPoint point;
  gboolean starts_loop;
} Vertex;

/* Clockwise from east: a step between corners, and the cell on its right from the first. */
static const int step_x[] = { 1, 0, -1, 0 }, step_y[] = { 0, 1, 0, -1 };
static const int right_x[] = { 0, -1, -1, 0 }, right_y[] = { 0, 0, -1, -1 };

static inline guint
label_on_right (MlGrid grid, const guint16 *labels, int x, int y, int heading)
{
  x += right_x[heading % 4];
  y += right_y[heading % 4];
  return ml_grid_contains (grid, x, y) ? labels[y * grid.width + x] : 0;
}

static void
classify_corner (MlOutlines *outlines, const guint16 *areas, int x, int y, GArray *bends)
{
  int stride = outlines->grid.width + 1, corner = y * stride + x, next[4], n = 0;

  outlines->corners[corner] = (MlPoint){ x, y };
  for (int heading = 0; heading < 4; heading++)
    if (label_on_right (outlines->grid, areas, x, y, heading)
        != label_on_right (outlines->grid, areas, x, y, heading + 3))
      next[n++] = corner + step_y[heading] * stride + step_x[heading];

  outlines->junctions[corner] = n > 2;
  if (n == 2)
    g_array_append_vals (bends, &(Bend){ corner, next[0], next[1] }, 1);
}

static void
smooth (MlPoint *corners, GArray *bends)
{
  ML_FOR_EACH (Bend, bend, bends)
    {
      bend->moved.x =
          (corners[bend->before].x + 2 * corners[bend->corner].x + corners[bend->after].x) / 4;
      bend->moved.y =
          (corners[bend->before].y + 2 * corners[bend->corner].y + corners[bend->after].y) / 4;
    }
  ML_FOR_EACH (Bend, bend, bends)
    corners[bend->corner] = bend->moved;
}

MlOutlines *
ml_outlines_new (MlGrid grid, const guint16 *areas)
{
  MlOutlines *outlines = g_new (MlOutlines, 1);
  g_autoptr (GArray) bends = ml_array_new (Bend);
  int n_corners = (grid.width + 1) * (grid.height + 1);

  *outlines = (MlOutlines){ grid, g_new0 (MlPoint, n_corners), g_new0 (guint8, n_corners) };
  for (int y = 0; y <= grid.height; y++)
    for (int x = 0; x <= grid.width; x++)
      classify_corner (outlines, areas, x, y, bends);
  for (int round = 0; round < SMOOTHING_ROUNDS; round++)
    smooth (outlines->corners, bends);
  return outlines;
}

void
ml_outlines_free (MlOutlines *outlines)
{
  g_free (outlines->corners);
  g_free (outlines->junctions);
  g_free (outlines);
}

/* Walks round from the top side of @cell, with its label on the right. Every other corner is
 * enough for a smooth line. */
static void
trace_loop (MlOutlines *outlines, const guint16 *labels, int cell, guint8 *done, GArray *shape)
{
  MlGrid grid = outlines->grid;
  int x = cell % grid.width, y = cell / grid.width, heading = 0;
  guint first = shape->len;

  while (heading != 0 || !done[y * grid.width + x])
    {
      int corner = y * (grid.width + 1) + x;

      if (heading == 0)
        done[y * grid.width + x] = TRUE;
      if ((x + y) % 2 == 0 || outlines->junctions[corner])
        g_array_append_vals (shape, &(Vertex){ outlines->corners[corner], shape->len == first }, 1);

      x += step_x[heading];
      y += step_y[heading];
      if (label_on_right (grid, labels, x, y, heading) != labels[cell])
        heading = (heading + 1) % 4;
      else if (label_on_right (grid, labels, x, y, heading + 3) == labels[cell])
        heading = (heading + 3) % 4;
    }
}

GPtrArray *
ml_outlines_trace (MlOutlines *outlines, const guint16 *labels, guint n_labels)
{
  MlGrid grid = outlines->grid;
  GPtrArray *shapes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree guint8 *done = g_new0 (guint8, ml_grid_count (grid));

  for (guint i = 0; i < n_labels; i++)
    g_ptr_array_add (shapes, ml_array_new (Vertex));
  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    if (labels[cell] != 0 && (cell < grid.width || labels[cell - grid.width] != labels[cell]))
      trace_loop (outlines, labels, cell, done, g_ptr_array_index (shapes, labels[cell]));
  return shapes;
}

void
ml_outlines_add_shape (GPtrArray *shapes, guint label, double cell_size, cairo_t *cr)
{
  GArray *shape = g_ptr_array_index (shapes, label);

  for (guint i = 0; i < shape->len; i++)
    {
      const Vertex *vertex = &g_array_index (shape, Vertex, i);

      if (vertex->starts_loop)
        cairo_new_sub_path (cr);
      cairo_line_to (cr, vertex->point.x * cell_size, vertex->point.y * cell_size);
      if (i + 1 == shape->len || vertex[1].starts_loop)
        cairo_close_path (cr);
    }
}
