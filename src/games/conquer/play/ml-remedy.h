#pragma once

#include "games/conquer/play/ml-odds.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

typedef enum
{
  ML_REMEDY_NEUTRAL,        /* the territories start neutral, and leave any position */
  ML_REMEDY_NEW_POSITIONS,  /* each becomes a position of its own */
  ML_REMEDY_JOIN_POSITIONS, /* each joins a different one of the map's positions */
  ML_REMEDY_REQUIRE_MORE,   /* the bonus needs @raise more components */
} MlRemedyKind;

/* A change that makes the drop fairer. */
typedef struct
{
  MlRemedyKind kind;
  MlId bonus; /* the continent or rule that it makes less likely, or 0 if it resizes the pool */
  GArray *territories; /* MlId */
  guint raise;
  gboolean suffices; /* it ends the finding, for every number of players that was judged */
  gboolean
      is_drastic;     /* it changes the map's character, so it is only ever one choice of several */
  gboolean endangers; /* someone might start without a requirement where nobody could before */

  /* That anyone is dealt the bonus, by number of players */
  MlChance before[ML_MAX_PLAYERS + 1];
  MlChance after[ML_MAX_PLAYERS + 1];
} MlRemedy;

MlRemedy *ml_remedy_new (MlRemedyKind kind, MlId bonus);
MlRemedy *ml_remedy_copy (const MlRemedy *remedy);
void ml_remedy_free (MlRemedy *remedy);

/* A sentence that says what it does to @map. */
char *ml_remedy_describe (const MlRemedy *remedy, MlMap *map);
/* A sentence on what to bear in mind, or NULL. */
const char *ml_remedy_get_caveat (const MlRemedy *remedy);
/* For its undo step. */
const char *ml_remedy_get_name (const MlRemedy *remedy);
void ml_remedy_apply (const MlRemedy *remedy, MlEdit *edit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlRemedy, ml_remedy_free)

G_END_DECLS
