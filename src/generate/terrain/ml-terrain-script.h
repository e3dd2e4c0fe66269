#pragma once

#include "generate/terrain/ml-terrain-fields.h"
#include "generate/terrain/ml-terrain-metadata.h"

G_BEGIN_DECLS

/* An openage random map script, with every default filled in. */

/* A number that grows with the map scale. */
typedef struct
{
  int base;
  MlScaling scaling;
} MlScaled;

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
  MlTerrainMetadata metadata;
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
