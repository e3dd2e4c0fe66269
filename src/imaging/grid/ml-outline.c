/* Turns labelled cells into curves. Crack following gives the exact rings, which are cut into runs
 * where three labels meet. Each run is simplified by the Douglas–Peucker algorithm and its bends
 * are rounded with quadratic curves. A run gives the same curve from either end, so neighbours
 * neither overlap nor leave a gap. */

#include "config.h"

#include "imaging/grid/ml-outline.h"

#include <math.h>

/* How far simplifying, and then rounding, may stray. In cells. */
#define TOLERANCE 0.9
#define ROUNDING 0.5

#define OUTSIDE (-1)

typedef struct
{
  MlGrid grid;
  const guint16 *labels;
  guint8 *is_followed; /* for each cell, whether its top side is in a ring yet */
} Tracer;

static int
get_label (const Tracer *self, int x, int y)
{
  return ml_grid_contains (self->grid, x, y) ? self->labels[y * self->grid.width + x] : OUTSIDE;
}

static gboolean
is_junction (const Tracer *self, const int around[4], int x, int y)
{
  int n_sides = 0;

  for (int i = 0; i < 4; i++)
    n_sides += around[i] != around[(i + 1) % 4];
  return n_sides > 2 || (x % self->grid.width == 0 && y % self->grid.height == 0);
}

/* Walks round with the cell at @start_x, @start_y on the right hand. */
static GArray *
follow_ring (Tracer *self, int start_x, int start_y)
{
  static const int steps[4][2] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  GArray *ring = ml_array_new (MlOutlineNode);
  int label = get_label (self, start_x, start_y), x = start_x, y = start_y, heading = 0;

  do
    {
      if (heading == 0)
        self->is_followed[y * self->grid.width + x] = TRUE;
      x += steps[heading][0];
      y += steps[heading][1];

      /* Clockwise, so that the two cells ahead are at heading and heading + 1. */
      const int around[4] = { get_label (self, x, y - 1), get_label (self, x, y),
                              get_label (self, x - 1, y), get_label (self, x - 1, y - 1) };

      g_array_append_vals (ring, &(MlOutlineNode){ { x, y }, is_junction (self, around, x, y) }, 1);
      if (around[(heading + 1) % 4] != label)
        heading = (heading + 1) % 4;
      else if (around[heading] == label)
        heading = (heading + 3) % 4;
    }
  while (x != start_x || y != start_y || heading != 0);
  return ring;
}

static gboolean
precedes (MlPoint a, MlPoint b)
{
  return a.y != b.y ? a.y < b.y : a.x < b.x;
}

/* A ring without junctions starts at its top left, as does the same ring seen from outside. */
static void
append_ring (GArray *outline, GArray *ring)
{
  MlOutlineNode *nodes = &g_array_index (ring, MlOutlineNode, 0);
  guint first = 0;

  for (guint i = 1; i < ring->len && !nodes[first].is_fixed; i++)
    if (nodes[i].is_fixed || precedes (nodes[i].point, nodes[first].point))
      first = i;
  nodes[first].is_fixed = nodes[first].starts_ring = TRUE;
  g_array_append_vals (outline, nodes + first, ring->len - first);
  g_array_append_vals (outline, nodes, first);
}

GPtrArray *
ml_grid_trace_outlines (MlGrid grid, const guint16 *labels, guint max_label)
{
  g_autofree guint8 *is_followed = g_new0 (guint8, ml_grid_count (grid));
  GPtrArray *outlines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Tracer self = { grid, labels, is_followed };

  for (guint label = 0; label <= max_label; label++)
    g_ptr_array_add (outlines, ml_array_new (MlOutlineNode));
  for (int i = 0; i < ml_grid_count (grid); i++)
    if (labels[i] != 0 && labels[i] <= max_label && !is_followed[i]
        && (i < grid.width || labels[i - grid.width] != labels[i]))
      {
        g_autoptr (GArray) ring = follow_ring (&self, i % grid.width, i / grid.width);

        append_ring (outlines->pdata[labels[i]], ring);
      }
  return outlines;
}

typedef struct
{
  GString *data;
  const cairo_matrix_t *matrix;
} Path;

static void
add_point (Path *path, const char *command, MlPoint point)
{
  char text[2][G_ASCII_DTOSTR_BUF_SIZE];

  cairo_matrix_transform_point (path->matrix, &point.x, &point.y);
  g_string_append_printf (
      path->data, "%s%s,%s ", command,
      g_ascii_formatd (text[0], sizeof text[0], "%.8g", round (point.x * 10) / 10),
      g_ascii_formatd (text[1], sizeof text[1], "%.8g", round (point.y * 10) / 10));
}

static MlPoint
move_towards (MlPoint from, MlPoint to, double share)
{
  return (MlPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static double
measure_detour (MlPoint point, MlPoint from, MlPoint to)
{
  double dx = to.x - from.x, dy = to.y - from.y;
  double along = (point.x - from.x) * dx + (point.y - from.y) * dy;
  double share = along > 0 ? MIN (along / (dx * dx + dy * dy), 1) : 0;

  return ml_point_distance (point, move_towards (from, to, share));
}

/* Moves the points that matter to the front, and returns how many they are. */
static guint
simplify (MlPoint *points, guint n_points)
{
  g_autoptr (GArray) ends = ml_array_new (guint);
  guint from = 0, n_kept = 1;

  g_array_append_vals (ends, &(guint){ n_points - 1 }, 1);
  while (ends->len > 0)
    {
      guint to = g_array_index (ends, guint, ends->len - 1), farthest = 0;
      double most = TOLERANCE;

      for (guint i = from + 1; i < to; i++)
        {
          double detour = measure_detour (points[i], points[from], points[to]);

          farthest = detour > most ? i : farthest;
          most = MAX (most, detour);
        }
      if (farthest != 0)
        {
          g_array_append_val (ends, farthest);
          continue;
        }
      points[n_kept++] = points[to];
      from = to;
      g_array_set_size (ends, ends->len - 1);
    }
  return n_kept;
}

static void
reverse (MlPoint *points, guint n_points)
{
  for (guint i = 0; i < n_points / 2; i++)
    {
      MlPoint point = points[i];

      points[i] = points[n_points - 1 - i];
      points[n_points - 1 - i] = point;
    }
}

/* A gentle bend is spread over half of each side; a corner is only just rounded. */
static void
add_bend (Path *path, MlPoint before, MlPoint bend, MlPoint after, MlPoint *pen)
{
  double in = ml_point_distance (before, bend), out = ml_point_distance (bend, after);
  double sharpness =
      ml_point_distance (bend, move_towards (move_towards (bend, before, 1 / in),
                                             move_towards (bend, after, 1 / out), 0.5));
  double reach = 2 * ROUNDING / MAX (sharpness, 0.01);
  MlPoint start = move_towards (bend, before, MIN (reach / in, 0.5));

  if (ml_point_distance (*pen, start) > 0.01)
    add_point (path, "L", start);
  *pen = move_towards (bend, after, MIN (reach / out, 0.5));
  add_point (path, "Q", bend);
  add_point (path, "", *pen);
}

/* The middles of the cells' sides lie closer to the true line than their corners do. */
static void
add_smooth_run (Path *path, const MlOutlineNode *nodes, guint n_nodes, MlPoint end)
{
  g_autofree MlPoint *points = g_new0 (MlPoint, n_nodes + 2);
  MlPoint pen = nodes[0].point;
  gboolean is_backward;
  guint n_points;

  points[0] = pen;
  for (guint i = 0; i < n_nodes; i++)
    points[i + 1] = move_towards (nodes[i].point, i + 1 < n_nodes ? nodes[i + 1].point : end, 0.5);
  points[n_nodes + 1] = end;

  is_backward = precedes (points[n_nodes], points[1]);
  if (is_backward)
    reverse (points, n_nodes + 2);
  n_points = simplify (points, n_nodes + 2);
  if (is_backward)
    reverse (points, n_points);

  for (guint i = 1; i + 1 < n_points; i++)
    add_bend (path, points[i - 1], points[i], points[i + 1], &pen);
  add_point (path, "L", end);
}

static void
add_exact_run (Path *path, const MlOutlineNode *nodes, guint n_nodes, MlPoint end)
{
  for (guint i = 1; i < n_nodes; i++)
    if (measure_detour (nodes[i].point, nodes[i - 1].point,
                        i + 1 < n_nodes ? nodes[i + 1].point : end)
        > 0.01)
      add_point (path, "L", nodes[i].point);
  add_point (path, "L", end);
}

static char *
make_path (GArray *outline,
           const cairo_matrix_t *matrix,
           void (*add_run) (Path *path, const MlOutlineNode *nodes, guint n_nodes, MlPoint end))
{
  const MlOutlineNode *nodes = (gconstpointer) outline->data;
  Path path = { g_string_new (NULL), matrix };

  for (guint ring = 0, run = 0, i = 1; i <= outline->len; i++)
    {
      gboolean closes = i == outline->len || nodes[i].starts_ring;

      if (!closes && !nodes[i].is_fixed)
        continue;
      if (run == ring)
        add_point (&path, "M", nodes[ring].point);
      add_run (&path, nodes + run, i - run, nodes[closes ? ring : i].point);
      run = i;
      if (closes)
        {
          g_string_append_c (path.data, 'z');
          ring = i;
        }
    }
  return g_string_free (path.data, FALSE);
}

char *
ml_outline_to_exact_path (GArray *outline, const cairo_matrix_t *matrix)
{
  return make_path (outline, matrix, add_exact_run);
}

char *
ml_outline_to_smooth_path (GArray *outline, const cairo_matrix_t *matrix)
{
  return make_path (outline, matrix, add_smooth_run);
}
