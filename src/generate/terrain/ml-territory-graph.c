#include "config.h"

#include "generate/terrain/ml-territory-graph.h"

/* A tile may show in many cells, and counts once. */
static void
measure_territories (MlTerritoryGraph *graph)
{
  const MlLandRaster *raster = graph->raster;
  gsize n_lands = raster->world->lands->len;
  g_autofree int *cells = g_new0 (int, (graph->count + 1) * n_lands);
  g_autofree guint8 *counted = g_new0 (guint8, ml_grid_count (raster->world->grid));

  for (int cell = 0; cell < ml_grid_count (raster->grid); cell++)
    if (graph->labels[cell] != 0)
      {
        MlTerritoryNode *territory = &graph->territories[graph->labels[cell]];
        MlPoint at = ml_grid_get_centre (raster->grid, cell);
        int tile = raster->tiles[cell];
        int *by_land = cells + graph->labels[cell] * n_lands;
        guint land = ml_land_raster_get_land (raster, cell);

        if (++by_land[land] > by_land[territory->land])
          territory->land = land;
        territory->n_cells++;
        territory->middle.x += (at.x - territory->middle.x) / territory->n_cells;
        territory->middle.y += (at.y - territory->middle.y) / territory->n_cells;
        territory->gold += !counted[tile] && raster->world->objects[tile] == ML_OBJECT_GOLD;
        territory->stone += !counted[tile] && raster->world->objects[tile] == ML_OBJECT_STONE;
        counted[tile] = TRUE;
      }
}

MlTerritoryGraph *
ml_territory_graph_new (const MlLandRaster *raster, const guint16 *labels, guint count)
{
  MlTerritoryGraph *graph = g_new (MlTerritoryGraph, 1);

  *graph = (MlTerritoryGraph){
    .raster = raster,
    .labels = labels,
    .count = count,
    .territories = g_new0 (MlTerritoryNode, count + 1),
    .contacts = ml_grid_list_contacts (raster->grid, labels),
    .borders = g_new0 (guint8, (gsize) (count + 1) * (count + 1)),
  };
  measure_territories (graph);
  ML_FOR_EACH (MlContact, contact, graph->contacts)
    ml_territory_graph_set_border (graph, contact->a, contact->b, ML_BORDER_OPEN);
  return graph;
}

void
ml_territory_graph_free (MlTerritoryGraph *graph)
{
  g_free (graph->territories);
  g_array_unref (graph->contacts);
  g_free (graph->borders);
  g_free (graph);
}

void
ml_territory_graph_set_border (MlTerritoryGraph *graph, guint a, guint b, MlBorder border)
{
  graph->borders[a * (graph->count + 1) + b] = graph->borders[b * (graph->count + 1) + a] = border;
}

int
ml_territory_graph_count_steps (const MlTerritoryGraph *graph, guint from, guint to)
{
  g_autofree int *visits = g_new0 (int, graph->count + 1); /* 1 + the steps */
  g_autofree guint *queue = g_new0 (guint, graph->count + 1);

  visits[from] = 1;
  queue[0] = from;
  for (guint next = 0, length = 1; next < length && visits[to] == 0; next++)
    for (guint other = 1; other <= graph->count; other++)
      if (ml_territory_graph_get_border (graph, queue[next], other) && visits[other] == 0)
        {
          visits[other] = visits[queue[next]] + 1;
          queue[length++] = other;
        }
  return visits[to] != 0 ? visits[to] - 1 : G_MAXINT;
}
