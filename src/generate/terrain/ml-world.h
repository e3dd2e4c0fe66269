#pragma once

#include "base/ml-job.h"
#include "base/ml-random.h"
#include "generate/terrain/ml-terrain-script.h"
#include "generate/terrain/ml-terrain-settings.h"
#include "imaging/grid/ml-grid.h"

G_BEGIN_DECLS

/* The tiles that a script makes, as they would be in openage. */

/* The index of the land that has the tiles which no other took. */
#define ML_BASE_LAND 0

typedef struct
{
  const MlLandRule *rule; /* NULL for the base land */
  int player;             /* from 1; 0 for nobody's */
  int start;              /* a tile */
  GArray *tiles;          /* int: those that it grew to */
} MlWorldLand;

/* Whether a connection runs over a tile. */
typedef enum
{
  ML_WAY_NONE,
  ML_WAY_OPEN,
  ML_WAY_THROUGH_FOREST,
} MlWay;

typedef struct
{
  const MlTerrainScript *script;
  MlTerrainSettings settings;
  GArray *lands; /* MlWorldLand */

  MlGrid grid;
  guint8 *terrain; /* MlTile */
  guint8 *objects; /* MlObject */
  guint16 *owners; /* indexes @lands */
  guint8 *ways;    /* MlWay */

  /*< private >*/
  MlRandom random;
  gint64 work_left;
  MlJob *job;
  MlNotices *notices;
} MlWorld;

/* @script must outlive the world. */
MlWorld *ml_world_new (const MlTerrainScript *script,
                       const MlTerrainSettings *settings,
                       MlJob *job,
                       MlNotices *notices,
                       GError **error);
void ml_world_free (MlWorld *world);

/* From 0. Teams are runs of players, as equal as can be. */
static inline int
ml_world_get_team (const MlWorld *world, int player)
{
  return (player * world->settings.teams - 1) / world->settings.players;
}

static inline gboolean
ml_world_is_wooded (const MlWorld *world, int tile)
{
  return world->terrain[tile] == ML_TILE_FOREST || world->objects[tile] == ML_OBJECT_TREE1
         || world->objects[tile] == ML_OBJECT_TREE2;
}

static inline MlWorldLand *
ml_world_get_land (const MlWorld *world, guint index)
{
  return &g_array_index (world->lands, MlWorldLand, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlWorld, ml_world_free)

G_END_DECLS
