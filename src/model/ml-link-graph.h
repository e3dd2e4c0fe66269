#pragma once

#include "model/ml-board.h"

G_BEGIN_DECLS

/* Who can attack whom: a map's links as flat lists, out of each place and into it. Places are
 * known by their index in the map. The entries for one target and type make one edge, which needs
 * all of their conditions. A link to nothing or to its own place makes none, and a condition that
 * names nothing is left out. Edges go out in the order of their first entries, and come in in the
 * order of the places. */

typedef struct
{
  guint place; /* at the other end */
  guint type;
  guint first_condition, n_conditions; /* in MlLinkGraph.conditions */
} MlEdge;

typedef struct
{
  guint *starts; /* by place, and one more for the end */
  MlEdge *edges;
} MlEdgeLists;

typedef struct
{
  guint n_places, n_edges, n_conditions;
  MlEdgeLists out, in;
  MlId *conditions;
} MlLinkGraph;

MlLinkGraph *ml_link_graph_new (MlMap *map);
void ml_link_graph_free (MlLinkGraph *graph);

/* Points @edge at each edge of @place in @lists, which is a graph's `out` or `in`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declarator cannot be bracketed. */
#define ML_FOR_EACH_EDGE(edge, lists, place)                                                       \
  for (const MlEdge *edge = (lists).edges + (lists).starts[place],                                 \
                    *edge##_end = (lists).edges + (lists).starts[(place) + 1];                     \
       edge < edge##_end; edge++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The edge out of @from, or NULL. */
const MlEdge *ml_link_graph_find (const MlLinkGraph *graph, guint from, guint to, guint type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlLinkGraph, ml_link_graph_free)

G_END_DECLS
