#pragma once

#include "games/conquer/play/ml-odds.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

typedef enum
{
  ML_REMEDY_NEUTRAL,        /* the territories start neutral, and leave any position */
  ML_REMEDY_NEW_POSITIONS,  /* each becomes a position of its own */
  ML_REMEDY_JOIN_POSITIONS, /* each joins a different one of the map's positions */
} MlRemedyKind;

/* A change that makes a continent less likely to be dealt. */
typedef struct
{
  MlRemedyKind kind;
  GArray *territories; /* MlId */
  gboolean suffices;   /* it brings the chance within the limit for every number of players */

  /* That anyone is dealt the continent, by number of players */
  MlChance before[ML_MAX_PLAYERS + 1];
  MlChance after[ML_MAX_PLAYERS + 1];
} MlRemedy;

/* A GPtrArray of MlRemedy: the smallest with neutrals, and the smallest with positions if those
 * help. The better one is first. Blocks; once @job is cancelled the result means nothing. */
GPtrArray *
ml_remedies_find (const MlOdds *odds, const MlZone *continent, double likely_share, MlJob *job);

/* A sentence that says what it does to @map. */
char *ml_remedy_describe (const MlRemedy *remedy, MlMap *map);
/* For its undo step. */
const char *ml_remedy_get_name (const MlRemedy *remedy);
void ml_remedy_apply (const MlRemedy *remedy, MlEdit *edit);

G_END_DECLS
