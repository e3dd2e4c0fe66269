#include "config.h"

#include "generate/artwork/ml-crossings.h"

#include <math.h>

#include "generate/artwork/ml-symbols.h"
#include "generate/grid/ml-flood.h"

#define ARROW_LENGTH 16
#define LANDING_DEPTH 2.5 /* how far inland a route ends */
#define CLEARANCE 4.5     /* that a route keeps from other shores, where it can */

static gboolean
has_border (const MlScene *scene, guint from, guint to)
{
  return ml_place_find_link (&ml_scene_get_territory (scene, from)->place,
                             ml_scene_get_territory (scene, to)->place.item.id, ML_LINK_BORDER)
         != NULL;
}

static MlPoint
between (MlPoint a, MlPoint b, double share)
{
  return (MlPoint){ a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share };
}

static void
add_barrier (MlScene *scene, const MlContact *contact)
{
  GArray *points = ml_array_new (MlPoint);

  ML_FOR_EACH (MlSide, side, contact->sides)
    {
      MlPoint point =
          between (ml_scene_get_point (scene, side->a), ml_scene_get_point (scene, side->b), 0.5);

      g_array_append_val (points, point);
    }
  g_ptr_array_add (scene->barriers, points);
}

/* The sides' own directions add up to the direction across the whole contact. */
static void
add_arrow (MlScene *scene, const MlContact *contact, gboolean from_a)
{
  MlPoint middle =
      ml_scene_get_point (scene, g_array_index (contact->sides, MlSide, contact->sides->len / 2).a);
  MlPoint across = { 0, 0 };
  double reach;

  ML_FOR_EACH (MlSide, side, contact->sides)
    {
      MlPoint a = ml_scene_get_point (scene, side->a), b = ml_scene_get_point (scene, side->b);

      across = (MlPoint){ across.x + b.x - a.x, across.y + b.y - a.y };
    }
  reach = (from_a ? 0.5 : -0.5) * ARROW_LENGTH / MAX (hypot (across.x, across.y), 1e-6);
  g_array_append_vals (scene->arrows,
                       &(MlArrow){ { middle.x - across.x * reach, middle.y - across.y * reach },
                                   { middle.x + across.x * reach, middle.y + across.y * reach } },
                       1);
}

typedef struct
{
  MlScene *scene;
  MlFlood *flood;
  guint8 *costs;
  guint8 *goals;
  float *depths; /* from the nearest edge of a territory, on either side of it */
} Router;

/* Land costs so much that a route crosses it only to land, or when nothing else is left. */
static guint8
get_travel_cost (const Router *router, int cell)
{
  const MlScene *scene = router->scene;

  if (scene->territories[cell] != 0 || ml_scene_get_point (scene, cell).y > scene->legend_top - 4)
    return 60;
  if (scene->ground[cell] == ML_GROUND_TRACK)
    return 2;
  return (router->depths[cell] * scene->cell_size < CLEARANCE ? 7 : 3)
         + (ml_ground_is_dry (scene->ground[cell]) ? 4 : 0);
}

static double
measure_line (const Router *router, MlPoint from, MlPoint to)
{
  double length = hypot (to.x - from.x, to.y - from.y) / router->scene->cell_size, sum = 0;
  int steps = ceil (length) + 1;

  for (int i = 1; i <= steps; i++)
    sum += router->costs[ml_scene_get_cell (router->scene, between (from, to, (double) i / steps))];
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
      MlPoint from = ml_scene_get_point (router->scene, anchor);

      g_array_append_val (points, from);
      best = flood->previous[anchor];
      for (int cell = best; cell >= 0; cell = flood->previous[cell])
        if (measure_line (router, ml_scene_get_point (router->scene, cell), from)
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
  MlGrid grid = router->scene->grid;

  for (int cell = end; cell >= 0; cell = router->flood->previous[cell])
    for (int dy = -3; dy <= 3; dy++)
      for (int dx = -3; dx <= 3; dx++)
        {
          int near = ml_grid_clamp (grid, cell % grid.width + dx, cell / grid.width + dy);

          router->costs[near] = get_travel_cost (router, near) * 2;
        }
}

/* A route starts and ends a little inland, where it is plain whose it is. */
static void
mark_landings (Router *router, guint a, guint b)
{
  const MlScene *scene = router->scene;
  float deepest[2] = { 0, 0 };

  for (int cell = 0; cell < ml_grid_count (scene->grid); cell++)
    if (scene->territories[cell] == a || scene->territories[cell] == b)
      deepest[scene->territories[cell] == b] =
          MAX (deepest[scene->territories[cell] == b], router->depths[cell]);

  ml_flood_reset (router->flood);
  for (int cell = 0; cell < ml_grid_count (scene->grid); cell++)
    {
      guint label = scene->territories[cell];
      gboolean is_inland =
          router->depths[cell] >= MIN (LANDING_DEPTH / scene->cell_size, deepest[label == b]);

      router->goals[cell] = label == b && is_inland;
      if (label == a && is_inland)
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
  g_ptr_array_add (router->scene->routes, points);
  reserve_route (router, end);
}

static void
find_routes (MlScene *scene, const guint8 *touching)
{
  g_autoptr (MlFlood) flood = ml_flood_new (scene->grid);
  g_autofree guint8 *edges = ml_grid_find_edges (scene->grid, scene->territories);
  g_autofree float *depths = ml_grid_measure_distances (scene->grid, edges);
  g_autofree guint8 *costs = g_new (guint8, ml_grid_count (scene->grid));
  g_autofree guint8 *goals = g_new (guint8, ml_grid_count (scene->grid));
  Router router = { scene, flood, costs, goals, depths };

  for (int cell = 0; cell < ml_grid_count (scene->grid); cell++)
    costs[cell] = get_travel_cost (&router, cell);
  for (guint a = 1; a <= scene->n_territories; a++)
    for (guint b = a + 1; b <= scene->n_territories; b++)
      if (!touching[a * (scene->n_territories + 1) + b]
          && (has_border (scene, a, b) || has_border (scene, b, a)))
        add_route (&router, a, b);
}

void
ml_crossings_find (MlScene *scene)
{
  g_autoptr (GArray) contacts = ml_grid_list_contacts (scene->grid, scene->territories);
  gsize stride = scene->n_territories + 1;
  g_autofree guint8 *touching = g_new0 (guint8, stride * stride);

  ML_FOR_EACH (MlContact, contact, contacts)
    {
      gboolean forth = has_border (scene, contact->a, contact->b);
      gboolean back = has_border (scene, contact->b, contact->a);

      touching[contact->a * stride + contact->b] = TRUE;
      if (!forth && !back)
        add_barrier (scene, contact);
      else if (forth != back)
        add_arrow (scene, contact, forth);
    }
  find_routes (scene, touching);
}

void
ml_crossings_paint (const MlScene *scene, cairo_t *cr)
{
  for (guint i = 0; i < scene->barriers->len && scene->artwork->barrier == ML_BARRIER_CLIFF; i++)
    {
      GArray *points = g_ptr_array_index (scene->barriers, i);

      ml_symbol_cliff (cr, &g_array_index (points, MlPoint, 0), points->len, 1);
    }
  for (guint i = 0; i < scene->routes->len; i++)
    {
      GArray *points = g_ptr_array_index (scene->routes, i);

      ml_symbol_route (cr, &g_array_index (points, MlPoint, 0), points->len, 1 / scene->zoom);
    }
  ML_FOR_EACH (MlArrow, arrow, scene->arrows)
    ml_symbol_arrow (cr, arrow->from, arrow->to);
}

static void
mark_line (const MlScene *scene, guint8 *mask, MlPoint from, MlPoint to)
{
  int steps = hypot (to.x - from.x, to.y - from.y) / scene->cell_size + 1;

  for (int i = 0; i <= steps; i++)
    mask[ml_scene_get_cell (scene, between (from, to, (double) i / steps))] = TRUE;
}

float *
ml_crossings_measure_routes (const MlScene *scene)
{
  g_autofree guint8 *mask = g_new0 (guint8, ml_grid_count (scene->grid));

  for (guint i = 0; i < scene->routes->len; i++)
    {
      GArray *points = g_ptr_array_index (scene->routes, i);

      for (guint j = 1; j < points->len; j++)
        mark_line (scene, mask, g_array_index (points, MlPoint, j - 1),
                   g_array_index (points, MlPoint, j));
    }
  ML_FOR_EACH (MlArrow, arrow, scene->arrows)
    mark_line (scene, mask, arrow->from, arrow->to);
  return ml_grid_measure_distances (scene->grid, mask);
}

float *
ml_crossings_measure_barriers (const MlScene *scene)
{
  g_autofree guint8 *mask = g_new0 (guint8, ml_grid_count (scene->grid));

  for (guint i = 0; i < scene->barriers->len; i++)
    {
      GArray *points = g_ptr_array_index (scene->barriers, i);

      ML_FOR_EACH (MlPoint, point, points)
        mask[ml_scene_get_cell (scene, *point)] = TRUE;
    }
  return ml_grid_measure_distances (scene->grid, mask);
}
