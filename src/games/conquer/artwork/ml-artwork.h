#pragma once

#include "base/ml-notices.h"
#include "imaging/grid/ml-grid.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Paints a finished Conquer Club map from a grid that says where each territory lies.
 *
 * The rest is read from the map, so that the picture cannot contradict the rules: territories
 * that touch without a border get a barrier, those that border without touching get a dashed
 * route, a one-way border gets an arrow, and the legend lists the continents. */

/* A grid of this size fills the room above the legend. Any other is scaled to fit. */
#define ML_ARTWORK_GRID ((MlGrid){ 420, 340 })

/* What a cell outside the territories shows. */
typedef enum
{
  ML_GROUND_SEA,
  ML_GROUND_SHALLOWS,
  ML_GROUND_BLANK, /* the table that a board lies on */
  ML_GROUND_LAND,
  ML_GROUND_FOREST,
  ML_GROUND_TRACK, /* a way through forest */
  ML_GROUND_ROCK,
  ML_GROUND_BOG,
  ML_N_GROUNDS,
} MlGround;

typedef enum
{
  ML_BARRIER_MOUNTAINS,
  ML_BARRIER_CLIFF,
} MlBarrier;

typedef struct
{
  MlGrid grid;
  const guint16 *territories; /* for each cell 0, or 1 + the territory's index in the map */
  const guint8 *ground;       /* for each cell an MlGround */
  MlGround surround;          /* beyond the grid */
  MlBarrier barrier;
  const char *title;
  const char *subtitle; /* may be NULL */
  guint64 seed;         /* of the textures */
} MlArtwork;

typedef struct
{
  double x, y, width, height;
} MlFootprint;

/* Sets both pictures, every territory's coordinates, the regions, and the colour of each continent
 * that has none. Every territory must have a cell. When the names cannot fit the site's sizes the
 * pictures grow, with a notice.
 *
 * @boxes, if given, gets two MlFootprint for each territory: its army circle and its name on the
 * small picture. Any thread may call this. */
void ml_artwork_draw (const MlArtwork *artwork, MlEdit *edit, GArray *boxes, MlNotices *notices);

G_END_DECLS
