#pragma once

#include "model/ml-board.h"

G_BEGIN_DECLS

/* A combination is a GArray of the ids of territories that pay when held together. A list of them
 * is a GPtrArray, in an order that depends only on the order of the territories given. */

/* Every @size of @places that hang together by links of @type, in either direction. NULL if there
 * are more than @limit, or if finding them is more work than that many would be. */
GPtrArray *
ml_combinations_find_adjoining (MlMap *map, GArray *places, guint type, guint size, guint limit);

/* The combinations that are @core and any one of @options. One collection can pay for them all. */
typedef struct
{
  GArray *core;
  GArray *options;
} MlFamily;

/* Sorts @combinations into few MlFamily, or with @singly into one each. A repeat counts once,
 * provided that it lists its territories in the same order. */
GArray *ml_combinations_group (GPtrArray *combinations, gboolean singly);

G_END_DECLS
