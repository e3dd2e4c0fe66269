#pragma once

#include "games/battleland/ml-hex-board.h"

G_BEGIN_DECLS

/* The syntax tree of a hex script, which the parser builds and a roll evaluates. */

/* The labels that every script has, in the order of their slots. */
enum
{
  ML_HEX_LABEL_USED_UP,
  ML_HEX_LABEL_LEFTOVER,
  ML_HEX_LABEL_ANYWHERE,
  ML_HEX_LABEL_INSIDE,
  ML_HEX_LABEL_FIRST_ENTRY,
  ML_HEX_N_GIVEN_LABELS = ML_HEX_LABEL_FIRST_ENTRY + ML_N_HEX_ENTRIES,
};

typedef enum
{
  ML_HEXES_FIXED,
  ML_HEXES_LABEL,
  ML_HEXES_SOME_OF,
  ML_HEXES_SURROUNDINGS,
  ML_HEXES_DIFFERENCE,
} MlHexesKind;

/* One item in a list of hexes. A list is a GArray of them. */
typedef struct
{
  MlHexesKind kind;
  guint value; /* the MlHexSet, the label's slot, or how many to draw */
  GArray *first, *second;
} MlHexes;

#define ML_HEX_N_ROLLED_ELEVATIONS 3
#define ML_HEX_ANY_ELEVATION (ML_HEX_MAX_ELEVATION + 1)

/* A terrain or a hexside, with its chance in 100. */
typedef struct
{
  int hazard;
  double chance;
  double elevation_weights[ML_HEX_N_ROLLED_ELEVATIONS];
} MlHexChance;

typedef enum
{
  ML_HEX_AREA,
  ML_HEX_LABEL,
  ML_HEX_START_LIST,
} MlHexStatementKind;

typedef struct
{
  MlHexStatementKind kind;
  GArray *hexes;
  GArray *hazards; /* MlHexChance, of an AREA */
  guint slot;      /* of a LABEL */
} MlHexStatement;

struct _MlHexScript
{
  char *title, *subtitle;
  gboolean is_tower;
  GArray *statements;
  guint n_labels;
  /* Hexsides, as MlHexChance, by the terrain and elevation of a hex and then of its neighbour. */
  GArray *pairs[ML_N_HEX_TERRAINS][ML_HEX_ANY_ELEVATION + 1][ML_N_HEX_TERRAINS]
               [ML_HEX_ANY_ELEVATION + 1];
  GPtrArray *arrays; /* owns every list */
};

G_END_DECLS
