#pragma once

#include "imaging/ml-picture.h"

G_BEGIN_DECLS

/* A map as both games know it: one picture, and territories that each lie in one continent. The
 * readers fill one in, the writers print one, and ml-risk-convert.h converts it. */

#define ML_RISK_NONE G_MAXUINT

/* Topics of the notes that keep what only these games' files say about a whole map. */
#define ML_RISK_TITLE "title"
#define ML_RISK_AUTHOR "author"
#define ML_RISK_WRAP "wrap"
#define ML_RISK_SCROLL "scroll"

typedef struct
{
  char *name;
  MlNumber bonus;
  MlColour colour;
  guint line;
} MlRiskContinent;

typedef struct
{
  guint territory;     /* or ML_RISK_NONE */
  const char *unknown; /* the interned name that matched no territory */
} MlRiskNeighbour;

typedef struct
{
  char *name;
  guint continent; /* or ML_RISK_NONE */
  gboolean is_placed;
  int x, y;
  gboolean has_region; /* on export: its area is more than a disc */
  GArray *neighbours;  /* MlRiskNeighbour */
  guint line;
} MlRiskTerritory;

/* The area of each territory: by rows, 0 or 1 + its index. */
typedef struct
{
  int width, height;
  guint16 *cells;
} MlRiskAreas;

typedef struct
{
  GPtrArray *continents;
  GPtrArray *territories;
  GHashTable *notes;  /* static topics to their values */
  MlPicture *picture; /* may be NULL in a board that was read, */
  MlRiskAreas areas;  /* and so may the cells */
  gboolean is_split;  /* known only on export */
} MlRiskBoard;

MlRiskBoard *ml_risk_board_new (void);
void ml_risk_board_free (MlRiskBoard *board);

MlRiskContinent *ml_risk_board_add_continent (MlRiskBoard *board, const char *name, guint line);
MlRiskTerritory *ml_risk_board_add_territory (MlRiskBoard *board, const char *name, guint line);

static inline MlRiskContinent *
ml_risk_board_get_continent (const MlRiskBoard *board, guint index)
{
  return g_ptr_array_index (board->continents, index);
}

static inline MlRiskTerritory *
ml_risk_board_get_territory (const MlRiskBoard *board, guint index)
{
  return g_ptr_array_index (board->territories, index);
}

typedef char *(*MlRiskNameFilter) (const char *name);

/* Passes every name through @filter, if that is set, and numbers those that are then empty or
 * repeated. Adds "Old → New" to @changes for each that differs. */
void ml_risk_board_repair_names (MlRiskBoard *board,
                                 MlRiskNameFilter filter,
                                 gboolean ignore_case,
                                 GPtrArray *changes);

/* One notice that gives @what and then @names, or the first few. Nothing without names. */
void ml_risk_report (MlNotices *notices, MlLevel level, const char *what, GPtrArray *names);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlRiskBoard, ml_risk_board_free)

G_END_DECLS
