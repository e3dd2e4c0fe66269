#pragma once

#include "games/conquer/model/ml-rule.h"

G_BEGIN_DECLS

/* Why the map does not pay what a rule says. */
typedef enum
{
  ML_TROUBLE_NONE,
  ML_TROUBLE_BROKEN,
  ML_TROUBLE_TOO_FEW,  /* territories for any holding to earn it */
  ML_TROUBLE_MANY,     /* helpers, which the user may allow */
  ML_TROUBLE_TOO_MANY, /* helpers to write at all */
} MlRuleTrouble;

/* With any trouble, @message gets a sentence that names it and its remedy. */
MlRuleTrouble ml_rule_find_trouble (MlMap *map, const MlRule *rule, char **message);

G_END_DECLS
