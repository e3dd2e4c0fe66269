/* Builds compressed adjacency lists. The incoming ones are the outgoing ones after a counting sort
 * by target. */

#include "config.h"

#include "model/ml-link-graph.h"

#include "model/ml-game.h"

typedef struct
{
  MlMap *map;
  MlLinkGraph *graph;
  guint n_types;
  guint *latest; /* by target and type: its latest edge, plus one */
} Builder;

/* The edge that @link of place @from belongs to, made if it is the first. NULL if it makes none. */
static MlEdge *
ensure_edge (Builder *builder, guint from, const MlLink *link)
{
  MlLinkGraph *graph = builder->graph;
  guint to = link->target.id != 0 ? ml_map_index_of (builder->map, link->target.id) : from;
  guint *latest = &builder->latest[(gsize) to * builder->n_types + link->type];

  if (to == from)
    return NULL;

  if (*latest <= graph->out.starts[from])
    {
      graph->out.edges[graph->n_edges++] = (MlEdge){ to, link->type };
      *latest = graph->n_edges;
    }
  return &graph->out.edges[*latest - 1];
}

/* Turns the count of each of the place's edges into its share of the list, and fills that. */
static void
list_conditions (Builder *builder, guint from, const MlPlace *place)
{
  MlLinkGraph *graph = builder->graph;

  for (guint i = graph->out.starts[from]; i < graph->n_edges; i++)
    {
      graph->out.edges[i].first_condition = graph->n_conditions;
      graph->n_conditions += graph->out.edges[i].n_conditions;
      graph->out.edges[i].n_conditions = 0;
    }

  ML_FOR_EACH (const MlLink, link, place->links)
    {
      MlEdge *edge = link->condition.id != 0 ? ensure_edge (builder, from, link) : NULL;

      if (edge != NULL)
        graph->conditions[edge->first_condition + edge->n_conditions++] = link->condition.id;
    }
}

static void
list_outgoing (Builder *builder, guint from)
{
  const MlPlace *place = ml_map_nth (builder->map, ML_KIND_PLACE, from);
  gboolean has_conditions = FALSE;

  ML_FOR_EACH (const MlLink, link, place->links)
    {
      MlEdge *edge = ensure_edge (builder, from, link);

      if (edge != NULL && link->condition.id != 0)
        {
          edge->n_conditions++;
          has_conditions = TRUE;
        }
    }

  builder->graph->out.starts[from + 1] = builder->graph->n_edges;
  if (has_conditions)
    list_conditions (builder, from, place);
}

static void
list_incoming (MlLinkGraph *graph)
{
  /* Shifted by one, each start serves as its list's cursor and ends up in its proper place. */
  guint *starts = g_new0 (guint, graph->n_places + 2);

  graph->in = (MlEdgeLists){ starts, g_new (MlEdge, graph->n_edges + 1) };
  for (guint i = 0; i < graph->n_edges; i++)
    starts[graph->out.edges[i].place + 2]++;
  for (guint place = 0; place < graph->n_places; place++)
    starts[place + 2] += starts[place + 1];

  for (guint from = 0; from < graph->n_places; from++)
    ML_FOR_EACH_EDGE (edge, graph->out, from)
      graph->in.edges[starts[edge->place + 1]++] =
          (MlEdge){ from, edge->type, edge->first_condition, edge->n_conditions };
}

MlLinkGraph *
ml_link_graph_new (MlMap *map)
{
  guint n_places = ml_map_count (map, ML_KIND_PLACE);
  guint n_types = ml_map_get_game (map)->n_link_types;
  g_autofree guint *latest = g_new0 (guint, (gsize) n_places * n_types + 1);
  MlLinkGraph *graph = g_new0 (MlLinkGraph, 1);
  gsize n_links = 0;

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    n_links += place->links->len;

  graph->n_places = n_places;
  graph->out = (MlEdgeLists){ g_new0 (guint, n_places + 1), g_new0 (MlEdge, n_links + 1) };
  graph->conditions = g_new (MlId, n_links + 1);
  for (guint from = 0; from < n_places; from++)
    list_outgoing (&(Builder){ map, graph, n_types, latest }, from);
  list_incoming (graph);
  return graph;
}

void
ml_link_graph_free (MlLinkGraph *graph)
{
  g_free (graph->out.starts);
  g_free (graph->out.edges);
  g_free (graph->in.starts);
  g_free (graph->in.edges);
  g_free (graph->conditions);
  g_free (graph);
}

const MlEdge *
ml_link_graph_find (const MlLinkGraph *graph, guint from, guint to, guint type)
{
  ML_FOR_EACH_EDGE (edge, graph->out, from)
    if (edge->place == to && edge->type == type)
      return edge;
  return NULL;
}
