#pragma once

#include "games/conquer/artwork/ml-artwork.h"
#include "generate/terrain/ml-world.h"

G_BEGIN_DECLS

/* A world as its pictures will show it: cropped to the land, at the artwork's resolution, with
 * natural coasts in place of the tiles' steps. Territories are cut from this, so that every
 * border that can be seen is a border in the rules. */
typedef struct
{
  const MlWorld *world;
  MlGrid grid;
  guint8 *ground; /* MlGround; land is what can be walked on */
  int *tiles;     /* the tile that each cell shows */
  guint8 *roads;  /* whether a connection runs over the cell */
} MlChart;

/* NULL when the world has nowhere to walk. */
MlChart *ml_chart_new (const MlWorld *world, MlRandom *random);
void ml_chart_free (MlChart *chart);

static inline guint
ml_chart_get_land (const MlChart *chart, int cell)
{
  return chart->world->owners[chart->tiles[cell]];
}

/* Numbers the connected pieces of land, as ml_grid_find_pieces() does. */
int *ml_chart_find_pieces (const MlChart *chart, GArray *sizes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlChart, ml_chart_free)

G_END_DECLS
