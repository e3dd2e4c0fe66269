#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define ML_TERRAIN_MIN_PLAYERS 2
#define ML_TERRAIN_MAX_PLAYERS 12
#define ML_TERRAIN_MAX_SCALE 200
#define ML_TERRAIN_MAX_TERRITORIES 500

#define ML_TERRAIN_USUAL_PLAYERS 8
#define ML_TERRAIN_USUAL_TEAMS 2
#define ML_TERRAIN_USUAL_TERRITORIES 42

/* What the user chooses beside the script. */
typedef struct
{
  int players;
  int teams;       /* from 1 to @players */
  int map_scale;   /* how many players to size the world for */
  int territories; /* at least @players */
  gboolean mountains;
  guint64 seed;
} MlTerrainSettings;

G_END_DECLS
