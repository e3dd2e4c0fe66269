#pragma once

#include "games/conquer/bots/ml-outlook.h"

G_BEGIN_DECLS

/* The cost of what cannot be had. Sums of it stay finite. */
#define ML_OUT_OF_REACH 1e12F

/* The cheapest way to one territory. */
typedef struct
{
  float cost;  /* of all conquests on the way, with this one */
  guint from;  /* the territory before it */
  guint root;  /* the mover's territory where it starts */
  guint depth; /* the number of those conquests */
} MlRoute;

typedef struct
{
  float key;
  guint slot;
} MlRouteNode;

/* The ways from the mover's territories to all others, along the borders that are open. */
typedef struct
{
  MlRoute *take;             /* by territory */
  MlRoute *hit;              /* the same, where the last step may be a bombardment */
  guint *reached, n_reached; /* what `take` leads to, each after the territory before it */
  MlRouteNode *heap;
  float *tolls;    /* by territory: the harm in holding it */
  GArray *suspect; /* the slots that can have a toll */
} MlRoutes;

MlRoutes *ml_routes_new (const MlPlayMap *map);
void ml_routes_free (MlRoutes *routes);

/* @spare gives the troops that each of the mover's territories can send. A route is longer by up to
 * @detour times those for the sake of starting there. */
void ml_routes_find (MlRoutes *routes, MlOutlook *outlook, const int *spare, float detour);

G_END_DECLS
