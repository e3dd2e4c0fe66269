#pragma once

#include "generate/terrain/ml-land-raster.h"

G_BEGIN_DECLS

/* The territories of a chart and what is decided about them, before they become a map. A
 * territory is known by its label, from 1. */

typedef struct
{
  int n_cells;
  MlPoint middle;
  guint land;      /* of the world: the one that it has most of */
  int gold, stone; /* tiles */

  guint continent; /* from 1 */
  int player;      /* who starts here, or 0 */
  int autodeploy;
} MlRealmProvince;

typedef enum
{
  ML_BORDER_NONE,
  ML_BORDER_OPEN,
  ML_BORDER_ROUTE, /* between territories that do not touch */
} MlBorder;

typedef struct
{
  const MlChart *chart;
  const guint16 *labels;
  guint count;
  MlRealmProvince *provinces; /* by label */
  GArray *contacts;           /* MlContact */
  guint8 *borders;            /* an MlBorder for each pair of labels */
  guint n_continents;
} MlRealm;

/* At first, territories border where they touch. */
MlRealm *ml_realm_new (const MlChart *chart, const guint16 *labels, guint count);
void ml_realm_free (MlRealm *realm);

static inline MlBorder
ml_realm_get_border (const MlRealm *realm, guint a, guint b)
{
  return realm->borders[a * (realm->count + 1) + b];
}

/* How many attacks it takes to get from @from to @to; G_MAXINT when there is no way. */
int ml_realm_count_steps (const MlRealm *realm, guint from, guint to);

/* Works out routes, continents, mountains, positions and autodeploy. */
void ml_realm_decide (MlRealm *realm, MlRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlRealm, ml_realm_free)

G_END_DECLS
