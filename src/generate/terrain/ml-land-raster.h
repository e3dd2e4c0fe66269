#pragma once

#include "games/conquer/artwork/ml-artwork-input.h"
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
} MlLandRaster;

/* NULL when the world has nowhere to walk. */
MlLandRaster *ml_land_raster_new (const MlWorld *world, MlRandom *random);
void ml_land_raster_free (MlLandRaster *raster);

static inline guint
ml_land_raster_get_land (const MlLandRaster *raster, int cell)
{
  return raster->world->owners[raster->tiles[cell]];
}

/* Numbers the connected pieces of land, as ml_grid_find_pieces() does. */
int *ml_land_raster_find_pieces (const MlLandRaster *raster, GArray *sizes);

/* The last step of ml_land_raster_new(): removes specks, and enlarges land that is too small. */
void ml_land_raster_shape (MlLandRaster *raster, MlRandom *random);

/* Cuts the raster's land into @count connected territories of similar size, and returns each cell's
 * label: 0, or the territory's number from 1. Islets too small for one are left out. NULL when
 * there is too little land. */
guint16 *ml_land_raster_cut (MlLandRaster *raster, guint count, MlRandom *random);

/* Makes the straight borders between @count territories wind, and leaves each in one piece.
 * @radius is that of a typical territory, in cells. */
void ml_warp_borders (MlGrid grid, guint16 *labels, guint count, double radius, MlRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlLandRaster, ml_land_raster_free)

G_END_DECLS
