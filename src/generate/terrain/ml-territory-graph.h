#pragma once

#include "generate/terrain/ml-land-raster.h"

G_BEGIN_DECLS

/* The territories of a land raster and what is decided about them, before they become a map. A
 * territory is known by its label, from 1. */

typedef struct
{
  int n_cells;
  MlPoint middle;
  guint land;      /* the script's land that covers most of it */
  int gold, stone; /* tiles */

  guint continent; /* from 1 */
  int player;      /* who starts here, or 0 */
  int autodeploy;
} MlTerritoryNode;

typedef enum
{
  ML_BORDER_NONE,
  ML_BORDER_OPEN,
  ML_BORDER_ROUTE, /* between territories that do not touch */
} MlBorder;

typedef struct
{
  const MlLandRaster *raster;
  const guint16 *labels;
  guint count;
  MlTerritoryNode *territories; /* by label */
  GArray *contacts;             /* MlContact */
  guint8 *borders;              /* an MlBorder for each pair of labels */
  guint n_continents;
} MlTerritoryGraph;

/* At first, territories border where they touch. */
MlTerritoryGraph *
ml_territory_graph_new (const MlLandRaster *raster, const guint16 *labels, guint count);
void ml_territory_graph_free (MlTerritoryGraph *graph);

static inline MlBorder
ml_territory_graph_get_border (const MlTerritoryGraph *graph, guint a, guint b)
{
  return graph->borders[a * (graph->count + 1) + b];
}

void ml_territory_graph_set_border (MlTerritoryGraph *graph, guint a, guint b, MlBorder border);

/* How many attacks it takes to get from @from to @to; G_MAXINT when there is no way. */
int ml_territory_graph_count_steps (const MlTerritoryGraph *graph, guint from, guint to);

/* Works out routes, continents, mountains, positions and autodeploy. */
void ml_territory_graph_decide_rules (MlTerritoryGraph *graph, MlRandom *random);

/* The first steps of that, in order. */
void ml_territory_graph_add_routes (MlTerritoryGraph *graph);
void ml_territory_graph_form_continents (MlTerritoryGraph *graph, MlRandom *random);
void ml_territory_graph_add_mountains (MlTerritoryGraph *graph, MlRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlTerritoryGraph, ml_territory_graph_free)

G_END_DECLS
