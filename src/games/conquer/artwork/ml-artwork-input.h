#pragma once

#include "imaging/grid/ml-grid.h"

G_BEGIN_DECLS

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
  const char *subtitle;        /* may be NULL */
  guint64 seed;                /* of the textures */
  gboolean counts_territories; /* in place of a subtitle */
} MlArtwork;

typedef struct
{
  double x, y, width, height;
} MlRect;

G_END_DECLS
