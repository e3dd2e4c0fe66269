#pragma once

#include "base/ml-job.h"
#include "base/ml-notices.h"
#include "generate/ml-script.h"
#include "generate/terrain/ml-terrain-metadata.h"
#include "imaging/grid/ml-grid.h"
#include "model/ml-map.h"

G_BEGIN_DECLS

typedef struct
{
  MlMap *map;         /* for Conquer Club, with both pictures */
  char *title;        /* that the pictures bear: the script's name, or an invented one */
  MlGrid world;       /* in tiles */
  GArray *land_sizes; /* guint: the tiles of each land, in the script's order */
  MlTerrainMetadata metadata;
} MlTerrain;

extern const MlPreset ml_terrain_presets[];

gboolean ml_terrain_check_settings (const MlTerrainSettings *settings, GError **error);

/* Makes a map from the text of an openage random map script. The same text and settings give the
 * same map. Any thread may call this. */
MlTerrain *ml_terrain_generate (const char *text,
                                const MlTerrainSettings *settings,
                                MlJob *job,
                                MlNotices *notices,
                                GError **error);
void ml_terrain_free (MlTerrain *terrain);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlTerrain, ml_terrain_free)

G_END_DECLS
