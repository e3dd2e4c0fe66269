#pragma once

#include "games/conquer/model/ml-rule.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Why the map does not pay what a rule says. */
typedef enum
{
  ML_TROUBLE_NONE,
  ML_TROUBLE_BROKEN,
  ML_TROUBLE_NO_SET,
  ML_TROUBLE_TOO_FEW,  /* territories for any holding to earn it, or its highest tier */
  ML_TROUBLE_MANY,     /* helpers, which the user may allow */
  ML_TROUBLE_TOO_MANY, /* helpers to write at all */
} MlRuleTrouble;

/* With any trouble, @message gets a sentence that names it and its remedy. */
MlRuleTrouble ml_rule_find_trouble (MlMap *map, const MlRule *rule, char **message);

typedef struct
{
  const char *label; /* marked with N_() */
  void (*apply) (MlEdit *edit, MlId rule);
} MlRuleRemedy;

/* The first or second way out of @trouble that takes no further choice, or NULL. */
const MlRuleRemedy *ml_rule_trouble_get_remedy (MlRuleTrouble trouble, guint index);

G_END_DECLS
