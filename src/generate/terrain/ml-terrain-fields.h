#pragma once

#include "generate/terrain/ml-ini.h"
#include "model/ml-value.h"

G_BEGIN_DECLS

/* The values that the settings of a script can have, and how one is read into a struct. */

typedef enum
{
  ML_TILE_GRASS,
  ML_TILE_DIRT,
  ML_TILE_BEACH,
  ML_TILE_ICE,
  ML_TILE_ROAD,
  ML_TILE_ROAD_RUINED,
  ML_TILE_FOREST,
  ML_TILE_SHALLOW,
  ML_TILE_WATER,
  ML_TILE_DEEP_WATER,
  ML_N_TILES,
} MlTile;

typedef enum
{
  ML_OBJECT_NONE,
  ML_OBJECT_TOWNCENTER,
  ML_OBJECT_VILLAGER,
  ML_OBJECT_TREE1,
  ML_OBJECT_TREE2,
  ML_OBJECT_GOLD,
  ML_OBJECT_STONE,
  ML_OBJECT_SHEEP,
  ML_OBJECT_FORAGE,
  ML_N_OBJECTS,
} MlObject;

typedef enum
{
  ML_SCALING_SQRT,
  ML_SCALING_LINEAR,
  ML_SCALING_NONE,
} MlScaling;

typedef enum
{
  ML_PLACEMENT_RANDOM,
  ML_PLACEMENT_CIRCLE,
  ML_PLACEMENT_TEAM_CIRCLE,
  ML_PLACEMENT_DEEP_POCKET,
} MlLandPlacement;

typedef enum
{
  ML_CONNECTION_SINGLE,
  ML_CONNECTION_CROSS,
  ML_CONNECTION_TEAM,
  ML_CONNECTION_MANY_TO_ONE,
} MlConnectionType;

typedef struct
{
  GStrv names; /* NULL when the script gives none */
  guint line;
} MlLabels;

typedef enum
{
  ML_FIELD_IGNORED,
  ML_FIELD_TEXT,
  ML_FIELD_BOOLEAN,
  ML_FIELD_COUNT,    /* an int from 0 */
  ML_FIELD_POSITIVE, /* an int from 1 */
  ML_FIELD_FRACTION, /* a double from 0 to 1 */
  ML_FIELD_LABELS,
  ML_FIELD_POLYGON,
  ML_FIELD_TILE,
  ML_FIELD_OBJECT,
  ML_FIELD_SCALING,
  ML_FIELD_PLACEMENT,
  ML_FIELD_CONNECTION,
} MlFieldType;

typedef struct
{
  const char *key; /* NULL ends a table */
  MlFieldType type;
  gsize offset;
} MlField;

gboolean ml_field_read (MlFieldType type,
                        const MlIniEntry *entry,
                        gpointer value,
                        MlNotices *notices,
                        GError **error);

/* The value that @word has among those of @type, in any case, or -1. */
int ml_field_find_word (MlFieldType type, const char *word);

G_END_DECLS
