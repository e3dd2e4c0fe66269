#include "config.h"

#include "games/conquer/artwork/ml-crossings.h"

#include <math.h>

#include "games/conquer/artwork/ml-symbols.h"
#include "imaging/grid/ml-flood.h"

#define ARROW_LENGTH 16
#define LANDING_DEPTH 4.5
#define LANDING_SECLUSION 9
#define CLEARANCE 4.5 /* that a route keeps from other shores, where it can */

static gboolean
has_border (const MlTableau *tableau, guint from, guint to)
{
  return ml_place_find_link (&ml_tableau_get_territory (tableau, from)->place,
                             ml_tableau_get_territory (tableau, to)->place.item.id, ML_LINK_BORDER)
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
add_barrier (MlTableau *tableau, const MlContact *contact)
{
  g_autoptr (GArray) steps = ml_array_new (MlPoint);
  GArray *points = ml_array_new (MlPoint);

  ML_FOR_EACH (MlSide, side, contact->sides)
    {
      MlPoint point = between (ml_tableau_get_point (tableau, side->a),
                               ml_tableau_get_point (tableau, side->b), 0.5);

      g_array_append_val (steps, point);
    }
  ML_FOR_EACH (MlPoint, step, steps)
    {
      MlPoint point = average_near (steps, *step, 2.6 * tableau->cell_size);

      g_array_append_val (points, point);
    }
  g_ptr_array_add (tableau->barriers, points);
}

/* The sides' own directions add up to the direction across the whole contact. */
static void
add_arrow (MlTableau *tableau, const MlContact *contact, gboolean from_a)
{
  MlPoint middle = ml_tableau_get_point (
      tableau, g_array_index (contact->sides, MlSide, contact->sides->len / 2).a);
  MlPoint across = { 0, 0 };
  double reach;

  ML_FOR_EACH (MlSide, side, contact->sides)
    {
      MlPoint a = ml_tableau_get_point (tableau, side->a),
              b = ml_tableau_get_point (tableau, side->b);

      across = (MlPoint){ across.x + b.x - a.x, across.y + b.y - a.y };
    }
  reach = (from_a ? 0.5 : -0.5) * ARROW_LENGTH / MAX (hypot (across.x, across.y), 1e-6);
  g_array_append_vals (tableau->arrows,
                       &(MlArrow){ { middle.x - across.x * reach, middle.y - across.y * reach },
                                   { middle.x + across.x * reach, middle.y + across.y * reach } },
                       1);
}

typedef struct
{
  MlTableau *tableau;
  MlFlood *flood;
  guint8 *costs;
  guint8 *goals;
  float *depths;     /* from the nearest edge of a territory, on either side of it */
  float *seclusions; /* from the nearest place where two territories touch */
} Router;

/* Land costs so much that a route crosses it only to land, or when nothing else is left. */
static guint8
get_travel_cost (const Router *router, int cell)
{
  const MlTableau *tableau = router->tableau;

  if (tableau->territories[cell] != 0
      || ml_tableau_get_point (tableau, cell).y > tableau->legend_top - 4)
    return 60;
  if (tableau->ground[cell] == ML_GROUND_TRACK)
    return 2;
  return (router->depths[cell] * tableau->cell_size < CLEARANCE ? 7 : 3)
         + (ml_ground_is_dry (tableau->ground[cell]) ? 4 : 0);
}

static double
measure_line (const Router *router, MlPoint from, MlPoint to)
{
  double length = hypot (to.x - from.x, to.y - from.y) / router->tableau->cell_size, sum = 0;
  int steps = ceil (length) + 1;

  for (int i = 1; i <= steps; i++)
    sum +=
        router
            ->costs[ml_tableau_get_cell (router->tableau, between (from, to, (double) i / steps))];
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
      MlPoint from = ml_tableau_get_point (router->tableau, anchor);

      g_array_append_val (points, from);
      best = flood->previous[anchor];
      for (int cell = best; cell >= 0; cell = flood->previous[cell])
        if (measure_line (router, ml_tableau_get_point (router->tableau, cell), from)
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
  MlGrid grid = router->tableau->grid;

  for (int cell = end; cell >= 0; cell = router->flood->previous[cell])
    for (int dy = -3; dy <= 3; dy++)
      for (int dx = -3; dx <= 3; dx++)
        {
          int near = ml_grid_clamp (grid, cell % grid.width + dx, cell / grid.width + dy);

          router->costs[near] = get_travel_cost (router, near) * 2;
        }
}

/* A route ends a little inland and away from the neighbours, where it is plain whose it is. From 0
 * to 1, which is good enough. */
static float
rate_landing (const Router *router, int cell)
{
  double cell_size = router->tableau->cell_size;

  return MIN (MIN (router->depths[cell] * cell_size / LANDING_DEPTH,
                   router->seclusions[cell] * cell_size / LANDING_SECLUSION),
              1);
}

static void
mark_landings (Router *router, guint a, guint b)
{
  const MlTableau *tableau = router->tableau;
  float best[2] = { 0, 0 };

  for (int cell = 0; cell < ml_grid_count (tableau->grid); cell++)
    if (tableau->territories[cell] == a || tableau->territories[cell] == b)
      best[tableau->territories[cell] == b] =
          MAX (best[tableau->territories[cell] == b], rate_landing (router, cell));

  ml_flood_reset (router->flood);
  for (int cell = 0; cell < ml_grid_count (tableau->grid); cell++)
    {
      guint label = tableau->territories[cell];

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
  g_ptr_array_add (router->tableau->routes, points);
  reserve_route (router, end);
}

static void
find_routes (MlTableau *tableau, GArray *contacts, const guint8 *touching)
{
  g_autoptr (MlFlood) flood = ml_flood_new (tableau->grid);
  g_autofree guint8 *edges = ml_grid_find_edges (tableau->grid, tableau->territories);
  g_autofree float *depths = ml_grid_measure_distances (tableau->grid, edges);
  g_autofree guint8 *costs = g_new (guint8, ml_grid_count (tableau->grid));
  g_autofree guint8 *goals = g_new (guint8, ml_grid_count (tableau->grid));
  g_autofree float *seclusions = ml_grid_measure_from_contacts (tableau->grid, contacts);
  Router router = { tableau, flood, costs, goals, depths, seclusions };

  for (int cell = 0; cell < ml_grid_count (tableau->grid); cell++)
    costs[cell] = get_travel_cost (&router, cell);
  for (guint a = 1; a <= tableau->n_territories; a++)
    for (guint b = a + 1; b <= tableau->n_territories; b++)
      if (!touching[a * (tableau->n_territories + 1) + b]
          && (has_border (tableau, a, b) || has_border (tableau, b, a)))
        add_route (&router, a, b);
}

void
ml_crossings_find (MlTableau *tableau)
{
  g_autoptr (GArray) contacts = ml_grid_list_contacts (tableau->grid, tableau->territories);
  gsize stride = tableau->n_territories + 1;
  g_autofree guint8 *touching = g_new0 (guint8, stride * stride);

  ML_FOR_EACH (MlContact, contact, contacts)
    {
      gboolean forth = has_border (tableau, contact->a, contact->b);
      gboolean back = has_border (tableau, contact->b, contact->a);

      touching[contact->a * stride + contact->b] = TRUE;
      if (!forth && !back)
        add_barrier (tableau, contact);
      else if (forth != back)
        add_arrow (tableau, contact, forth);
    }
  find_routes (tableau, contacts, touching);
}

void
ml_crossings_paint (const MlTableau *tableau, cairo_t *cr)
{
  for (guint i = 0; i < tableau->barriers->len && tableau->artwork->barrier == ML_BARRIER_CLIFF;
       i++)
    {
      GArray *points = g_ptr_array_index (tableau->barriers, i);

      ml_symbol_cliff (cr, &g_array_index (points, MlPoint, 0), points->len, 1);
    }
  for (guint i = 0; i < tableau->routes->len; i++)
    {
      GArray *points = g_ptr_array_index (tableau->routes, i);

      ml_symbol_route (cr, &g_array_index (points, MlPoint, 0), points->len, 1 / tableau->zoom);
    }
  ML_FOR_EACH (MlArrow, arrow, tableau->arrows)
    ml_symbol_arrow (cr, arrow->from, arrow->to);
}

static void
mark_line (const MlTableau *tableau, guint8 *mask, MlPoint from, MlPoint to)
{
  int steps = hypot (to.x - from.x, to.y - from.y) / tableau->cell_size + 1;

  for (int i = 0; i <= steps; i++)
    mask[ml_tableau_get_cell (tableau, between (from, to, (double) i / steps))] = TRUE;
}

float *
ml_crossings_measure_routes (const MlTableau *tableau)
{
  g_autofree guint8 *mask = g_new0 (guint8, ml_grid_count (tableau->grid));

  for (guint i = 0; i < tableau->routes->len; i++)
    {
      GArray *points = g_ptr_array_index (tableau->routes, i);

      for (guint j = 1; j < points->len; j++)
        mark_line (tableau, mask, g_array_index (points, MlPoint, j - 1),
                   g_array_index (points, MlPoint, j));
    }
  ML_FOR_EACH (MlArrow, arrow, tableau->arrows)
    mark_line (tableau, mask, arrow->from, arrow->to);
  return ml_grid_measure_distances (tableau->grid, mask);
}

float *
ml_crossings_measure_barriers (const MlTableau *tableau)
{
  g_autofree guint8 *mask = g_new0 (guint8, ml_grid_count (tableau->grid));

  for (guint i = 0; i < tableau->barriers->len; i++)
    {
      GArray *points = g_ptr_array_index (tableau->barriers, i);

      ML_FOR_EACH (MlPoint, point, points)
        mask[ml_tableau_get_cell (tableau, *point)] = TRUE;
    }
  return ml_grid_measure_distances (tableau->grid, mask);
}
