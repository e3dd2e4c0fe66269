#pragma once

#include "base/ml-array.h"
#include "base/ml-notices.h"
#include "model/ml-value.h"

G_BEGIN_DECLS

/* An openage random map script, with every default filled in. */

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

/* A number that grows with the map scale. */
typedef struct
{
  int base;
  MlScaling scaling;
} MlScaled;

typedef struct
{
  GStrv names; /* NULL when the script gives none */
  guint line;
} MlLabels;

typedef struct
{
  double radius, variance;
} MlStartRing;

typedef struct
{
  guint line;
  gboolean for_players;
  MlTile terrain;
  int spacing;
  MlScaled tiles;
  MlLandPlacement placement;
  MlStartRing ring, outer_ring;
  double angle_variance;
  MlLabels labels;
  double left, right, top, bottom; /* margins, as fractions of the map */
  int base_size;
  gboolean has_polygon;
  GArray *polygon; /* MlPoint, as fractions of the map; may be NULL */
} MlLandRule;

typedef struct
{
  guint line;
  MlObject type;
  MlLabels lands;
  gboolean fill;
  double chance;
  MlLandPlacement placement;
  MlScaled number, groups;
  gboolean for_every_player;
} MlObjectRule;

typedef struct
{
  guint line;
  MlConnectionType type;
  int width;
  MlLabels lands;
  gboolean pave_start, pave_end;
  MlTile substitutes[ML_N_TILES];
  int tile_costs[ML_N_TILES];
  int object_costs[ML_N_OBJECTS];
} MlConnectionRule;

typedef struct
{
  guint line;
  MlTile terrain;
  MlScaled width, height; /* in chunks */
  gboolean deep_water;
  int deep_water_distance;
} MlSetupRule;

typedef struct
{
  MlSetupRule setup;
  GArray *lands;       /* MlLandRule */
  GArray *objects;     /* MlObjectRule */
  GArray *connections; /* MlConnectionRule */
} MlTerrainScript;

MlTerrainScript *ml_terrain_script_parse (const char *text, MlNotices *notices, GError **error);
void ml_terrain_script_free (MlTerrainScript *script);

int ml_scaled_get (MlScaled scaled, int map_scale);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlTerrainScript, ml_terrain_script_free)

G_END_DECLS
