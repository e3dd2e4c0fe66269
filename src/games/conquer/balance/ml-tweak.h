#pragma once

#include "games/conquer/play/ml-rulebook.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

typedef enum
{
  ML_TWEAK_START,      /* a territory's troops in its starting position */
  ML_TWEAK_NEUTRAL,    /* a territory's neutral troops */
  ML_TWEAK_AUTODEPLOY, /* of a territory */
  ML_TWEAK_BONUS,      /* of a continent, an even collection or a rule */
} MlTweakKind;

/* A change to one number of a map. */
typedef struct
{
  MlTweakKind kind;
  MlId item;
  MlId position; /* for a start */
  int from, to;
  int usual; /* what the like of it has elsewhere on the map, or 0 if that is not known */
} MlTweak;

/* The one number that says what the continent or rule @id pays, or 0 if there is none. */
int ml_tweak_read_bonus (MlMap *map, MlId id);

int ml_tweak_get_least (const MlTweak *tweak);

static inline gboolean
ml_tweak_changes_legend (const MlTweak *tweak)
{
  return tweak->kind == ML_TWEAK_AUTODEPLOY || tweak->kind == ML_TWEAK_BONUS;
}

/* "Start Keep with 4 troops instead of 6" */
char *ml_tweak_describe (const MlTweak *tweak, const MlRulebook *rules);
/* For its undo step. */
const char *ml_tweak_get_name (const MlTweak *tweak);
/* Does nothing if the item is gone. */
void ml_tweak_apply (const MlTweak *tweak, MlEdit *edit);

G_END_DECLS
