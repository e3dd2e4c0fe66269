/* Works out the barriers, arrows and routes that show where the borders differ from the shapes. A
 * route is the cheapest path over the grid (Dijkstra), straightened by line of sight and rounded by
 * Chaikin's corner cutting. */

#include "config.h"

#include "games/conquer/artwork/ml-artwork-parts.h"

#include <math.h>

#include "games/conquer/artwork/ml-brush.h"
#include "imaging/grid/ml-flood.h"

#define ARROW_LENGTH 16
#define LANDING_DEPTH 4.5
#define LANDING_FROM_NEIGHBOURS 9
#define CLEARANCE 4.5 /* that a route keeps from other shores, where it can */

static gboolean
has_border (const MlLayout *layout, guint from, guint to)
{
  return ml_place_find_link (&ml_layout_get_territory (layout, from)->place,
                             ml_layout_get_territory (layout, to)->place.item.id, ML_LINK_BORDER)
         != NULL;
}

static MlPoint
between (MlPoint a, MlPoint b, double share)
{
  return (MlPoint){ a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share };
}

/* The mean of the points within @reach, which irons out the steps of the grid. */
static MlPoint
average_near (GArray *points, MlPoint at, double reach)
{
  MlPoint mean = { 0, 0 };
  int count = 0;

  ML_FOR_EACH (MlPoint, point, points)
    if (ml_point_distance (*point, at) < reach)
      mean = between (mean, *point, 1.0 / ++count);
  return mean;
}

static void
add_barrier (MlLayout *layout, const MlContact *contact)
{
  g_autoptr (GArray) steps = ml_array_new (MlPoint);
  GArray *points = ml_array_new (MlPoint);

  ML_FOR_EACH (MlSide, side, contact->sides)
    {
      MlPoint point = between (ml_layout_get_point (layout, side->a),
                               ml_layout_get_point (layout, side->b), 0.5);

      g_array_append_val (steps, point);
    }
  ML_FOR_EACH (MlPoint, step, steps)
    {
      MlPoint point = average_near (steps, *step, 2.6 * layout->cell_size);

      g_array_append_val (points, point);
    }
  g_ptr_array_add (layout->barriers, points);
}

/* The sides' own directions add up to the direction across the whole contact. */
static void
add_arrow (MlLayout *layout, const MlContact *contact, gboolean from_a)
{
  MlPoint middle = ml_layout_get_point (
      layout, g_array_index (contact->sides, MlSide, contact->sides->len / 2).a);
  MlPoint across = { 0, 0 };
  double reach;

  ML_FOR_EACH (MlSide, side, contact->sides)
    {
      MlPoint a = ml_layout_get_point (layout, side->a), b = ml_layout_get_point (layout, side->b);

      across = (MlPoint){ across.x + b.x - a.x, across.y + b.y - a.y };
    }
  reach = (from_a ? 0.5 : -0.5) * ARROW_LENGTH / MAX (hypot (across.x, across.y), 1e-6);
  g_array_append_vals (layout->arrows,
                       &(MlArrow){ { middle.x - across.x * reach, middle.y - across.y * reach },
                                   { middle.x + across.x * reach, middle.y + across.y * reach } },
                       1);
}

typedef struct
{
  MlLayout *layout;
  MlFlood *flood;
  guint8 *costs;
  guint8 *goals;
  float *depths;            /* from the nearest edge of a territory, on either side of it */
  float *contact_distances; /* from the nearest place where two territories touch */
} Router;

/* Land costs so much that a route crosses it only to land, or when nothing else is left. */
static guint8
get_travel_cost (const Router *router, int cell)
{
  const MlLayout *layout = router->layout;

  if (layout->territories[cell] != 0
      || ml_layout_get_point (layout, cell).y > layout->legend_top - 4)
    return 60;
  if (layout->ground[cell] == ML_GROUND_TRACK)
    return 2;
  return (router->depths[cell] * layout->cell_size < CLEARANCE ? 7 : 3)
         + (ml_ground_is_dry (layout->ground[cell]) ? 4 : 0);
}

static double
measure_line (const Router *router, MlPoint from, MlPoint to)
{
  double length = hypot (to.x - from.x, to.y - from.y) / router->layout->cell_size, sum = 0;
  int steps = ceil (length) + 1;

  for (int i = 1; i <= steps; i++)
    sum +=
        router->costs[ml_layout_get_cell (router->layout, between (from, to, (double) i / steps))];
  return sum * length / steps * ML_FLOOD_STEP;
}

/* Walks back from @end, in straight lines for as long as they cost little more than the path. */
static GArray *
straighten (const Router *router, int end)
{
  const MlFlood *flood = router->flood;
  GArray *points = ml_array_new (MlPoint);

  for (int anchor = end, best; anchor >= 0; anchor = best)
    {
      MlPoint from = ml_layout_get_point (router->layout, anchor);

      g_array_append_val (points, from);
      best = flood->previous[anchor];
      for (int cell = best; cell >= 0; cell = flood->previous[cell])
        if (measure_line (router, ml_layout_get_point (router->layout, cell), from)
            < 1.04 * (flood->distances[anchor] - flood->distances[cell]) + 40 * ML_FLOOD_STEP)
          best = cell;
    }
  return points;
}

/* Chaikin's corner cutting. */
static void
round_corners (GArray *points)
{
  for (guint i = points->len - 1; i-- > 1;)
    {
      MlPoint *corner = &g_array_index (points, MlPoint, i);
      MlPoint after = between (*corner, corner[1], 0.25);

      *corner = between (*corner, corner[-1], 0.2);
      g_array_insert_val (points, i + 1, after);
    }
}

/* Later routes keep off this one, so that each can be followed by eye. */
static void
reserve_route (Router *router, int end)
{
  MlGrid grid = router->layout->grid;

  for (int cell = end; cell >= 0; cell = router->flood->previous[cell])
    for (int dy = -3; dy <= 3; dy++)
      for (int dx = -3; dx <= 3; dx++)
        {
          int neighbour = ml_grid_clamp (grid, cell % grid.width + dx, cell / grid.width + dy);

          router->costs[neighbour] = get_travel_cost (router, neighbour) * 2;
        }
}

/* A route ends a little inland and away from the neighbours, where it is plain whose it is. From 0
 * to 1, which is good enough. */
static float
rate_landing (const Router *router, int cell)
{
  double cell_size = router->layout->cell_size;

  return MIN (MIN (router->depths[cell] * cell_size / LANDING_DEPTH,
                   router->contact_distances[cell] * cell_size / LANDING_FROM_NEIGHBOURS),
              1);
}

static void
mark_landings (Router *router, guint a, guint b)
{
  const MlLayout *layout = router->layout;
  float best[2] = { 0, 0 };

  for (int cell = 0; cell < ml_grid_count (layout->grid); cell++)
    if (layout->territories[cell] == a || layout->territories[cell] == b)
      best[layout->territories[cell] == b] =
          MAX (best[layout->territories[cell] == b], rate_landing (router, cell));

  ml_flood_reset (router->flood);
  for (int cell = 0; cell < ml_grid_count (layout->grid); cell++)
    {
      guint label = layout->territories[cell];

      router->goals[cell] = label == b && rate_landing (router, cell) >= best[1];
      if (label == a && rate_landing (router, cell) >= best[0])
        ml_flood_add_source (router->flood, cell, a, 0);
    }
}

static void
add_route (Router *router, guint a, guint b)
{
  GArray *points;
  int end;

  mark_landings (router, a, b);
  end = ml_flood_run (router->flood, router->costs, router->goals);
  g_return_if_fail (end >= 0);

  points = straighten (router, end);
  for (int round = 0; round < 3; round++)
    round_corners (points);
  g_ptr_array_add (router->layout->routes, points);
  reserve_route (router, end);
}

static void
find_routes (MlLayout *layout, GArray *contacts, const guint8 *touching)
{
  g_autoptr (MlFlood) flood = ml_flood_new (layout->grid);
  g_autofree guint8 *edges = ml_grid_find_edges (layout->grid, layout->territories);
  g_autofree float *depths = ml_grid_measure_distances (layout->grid, edges);
  g_autofree guint8 *costs = g_new (guint8, ml_grid_count (layout->grid));
  g_autofree guint8 *goals = g_new (guint8, ml_grid_count (layout->grid));
  g_autofree float *contact_distances = ml_grid_measure_from_contacts (layout->grid, contacts);
  Router router = { layout, flood, costs, goals, depths, contact_distances };

  for (int cell = 0; cell < ml_grid_count (layout->grid); cell++)
    costs[cell] = get_travel_cost (&router, cell);
  for (guint a = 1; a <= layout->n_territories; a++)
    for (guint b = a + 1; b <= layout->n_territories; b++)
      if (!touching[a * (layout->n_territories + 1) + b]
          && (has_border (layout, a, b) || has_border (layout, b, a)))
        add_route (&router, a, b);
}

static void
mark_line (const MlLayout *layout, guint8 *mask, MlPoint from, MlPoint to)
{
  int steps = hypot (to.x - from.x, to.y - from.y) / layout->cell_size + 1;

  for (int i = 0; i <= steps; i++)
    mask[ml_layout_get_cell (layout, between (from, to, (double) i / steps))] = TRUE;
}

static float *
measure_from_routes (const MlLayout *layout)
{
  g_autofree guint8 *mask = g_new0 (guint8, ml_grid_count (layout->grid));

  for (guint i = 0; i < layout->routes->len; i++)
    {
      GArray *points = g_ptr_array_index (layout->routes, i);

      for (guint j = 1; j < points->len; j++)
        mark_line (layout, mask, g_array_index (points, MlPoint, j - 1),
                   g_array_index (points, MlPoint, j));
    }
  ML_FOR_EACH (MlArrow, arrow, layout->arrows)
    mark_line (layout, mask, arrow->from, arrow->to);
  return ml_grid_measure_distances (layout->grid, mask);
}

static float *
measure_from_barriers (const MlLayout *layout)
{
  g_autofree guint8 *mask = g_new0 (guint8, ml_grid_count (layout->grid));

  for (guint i = 0; i < layout->barriers->len; i++)
    {
      GArray *points = g_ptr_array_index (layout->barriers, i);

      ML_FOR_EACH (MlPoint, point, points)
        mask[ml_layout_get_cell (layout, *point)] = TRUE;
    }
  return ml_grid_measure_distances (layout->grid, mask);
}

void
ml_crossings_find (MlLayout *layout)
{
  g_autoptr (GArray) contacts = ml_grid_list_contacts (layout->grid, layout->territories);
  gsize stride = layout->n_territories + 1;
  g_autofree guint8 *touching = g_new0 (guint8, stride * stride);

  ML_FOR_EACH (MlContact, contact, contacts)
    {
      gboolean forth = has_border (layout, contact->a, contact->b);
      gboolean back = has_border (layout, contact->b, contact->a);

      touching[contact->a * stride + contact->b] = TRUE;
      if (!forth && !back)
        add_barrier (layout, contact);
      else if (forth != back)
        add_arrow (layout, contact, forth);
    }
  find_routes (layout, contacts, touching);
  layout->route_distances = measure_from_routes (layout);
  layout->barrier_distances = measure_from_barriers (layout);
}

void
ml_crossings_paint (const MlLayout *layout, cairo_t *cr)
{
  for (guint i = 0; i < layout->barriers->len && layout->artwork->barrier == ML_BARRIER_CLIFF; i++)
    {
      GArray *points = g_ptr_array_index (layout->barriers, i);

      ml_symbol_cliff (cr, &g_array_index (points, MlPoint, 0), points->len, 1);
    }
  for (guint i = 0; i < layout->routes->len; i++)
    {
      GArray *points = g_ptr_array_index (layout->routes, i);

      ml_symbol_route (cr, &g_array_index (points, MlPoint, 0), points->len, 1 / layout->zoom);
    }
  ML_FOR_EACH (MlArrow, arrow, layout->arrows)
    ml_symbol_arrow (cr, arrow->from, arrow->to);
}
