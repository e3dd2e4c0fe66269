#pragma once

#include "imaging/colours/ml-swatches.h"

G_BEGIN_DECLS

/* Two neighbours, as indexes of their swatches. */
typedef struct
{
  guint a, b;
} MlNeighbours;

typedef struct
{
  guint *clusters; /* for each swatch, the index of a swatch that stands for its cluster */
  double *fits;    /* for each swatch: 1 when it can only be in its cluster, 0 when it is a toss */
  double quality;  /* about 0 when these parts are not colour-coded, and at best near 1 */
} MlClustering;

/* Clusters @swatches by the colours of @parts, a bit for each. @neighbours holds MlNeighbours. */
MlClustering *ml_cluster_swatches (GArray *swatches, GArray *neighbours, guint parts);
void ml_clustering_free (MlClustering *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlClustering, ml_clustering_free)

G_END_DECLS
