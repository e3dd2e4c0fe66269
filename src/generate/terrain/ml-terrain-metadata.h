#pragma once

#include "base/ml-notices.h"
#include "generate/terrain/ml-terrain-settings.h"

G_BEGIN_DECLS

/* What a script's [METADATA] says about it. */

typedef enum
{
  ML_METADATA_NAME,
  ML_METADATA_AUTHOR,
  ML_METADATA_VERSION,
  ML_METADATA_PLAYERS,
  ML_METADATA_TEAMS,
  ML_METADATA_GAME_TYPES,
  ML_N_METADATA,
} MlMetadataKey;

typedef struct
{
  char *text; /* NULL when the script gives none */
  guint line;
} MlScriptText;

typedef struct
{
  MlScriptText values[ML_N_METADATA];
} MlTerrainMetadata;

/* As scripts spell it. */
const char *ml_metadata_key_to_string (MlMetadataKey key);

void ml_terrain_metadata_clear (MlTerrainMetadata *self);

/* A line for each value, each with its line end. */
char *ml_terrain_metadata_describe (const MlTerrainMetadata *self);

/* Warns of a number of players or teams that the script is not meant for. */
void ml_terrain_metadata_compare (const MlTerrainMetadata *self,
                                  const MlTerrainSettings *settings,
                                  MlNotices *notices);

G_END_DECLS
