#pragma once

#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* A map as a graph: territories by their index, and a step for each border. Conditional
 * borders count as open. A bombardment moves nobody, so it is no step. */

#define ML_START_UNREACHABLE G_MAXUINT
/* How many steps "within reach" means for a bonus. */
#define ML_START_BONUS_REACH 2

typedef struct
{
  guint territory;
  guint steps;
} MlVisit;

typedef struct
{
  guint size;
  guint *first_target; /* indexes @targets; has one more entry than there are territories */
  guint *targets;
  double *bonus_shares; /* its share of its continents' bonuses, and its autodeploy */

  /* The walk in progress, so only one thread may use a graph. */
  MlVisit *queue;
  guint *seen;
  guint walk, n_queued, n_visited;
  guint64 work; /* borders crossed so far, as a measure of time that is the same everywhere */
} MlStartGraph;

MlStartGraph *ml_start_graph_new (MlMap *map);
void ml_start_graph_free (MlStartGraph *self);

/* A breadth-first walk from all of @sources. ml_start_graph_next() gives NULL at its end. */
void ml_start_graph_walk (MlStartGraph *self, const guint *sources, guint n_sources);
const MlVisit *ml_start_graph_next (MlStartGraph *self, guint max_steps);

/* Fills @visits with the MlVisit of each territory within @radius of @centre, nearest first. */
void ml_start_graph_list_near (MlStartGraph *self, guint centre, guint radius, GArray *visits);

/* The longest of the shortest paths, or nearly. */
guint ml_start_graph_estimate_diameter (MlStartGraph *self);
/* How many territories lie within @radius of a typical one. */
guint ml_start_graph_estimate_area (MlStartGraph *self, guint radius);

/* @owners has the side, from 1, that holds each territory, or 0. */
guint ml_start_graph_measure_separation (MlStartGraph *self,
                                         GArray *territories,
                                         const guint *owners,
                                         guint side);
/* How many territories the owner of @start reaches from it over its own, @start included. */
guint ml_start_graph_count_joined (MlStartGraph *self, guint start, const guint *owners);
/* In tenths of a troop. */
int ml_start_graph_measure_bonus (MlStartGraph *self, GArray *territories);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlStartGraph, ml_start_graph_free)

G_END_DECLS
