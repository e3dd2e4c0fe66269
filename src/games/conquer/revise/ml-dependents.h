#pragma once

#include "games/conquer/model/ml-rule.h"

G_BEGIN_DECLS

/* How something depends on a territory or continent, from the weightiest way down. */
typedef enum
{
  ML_NEED_OBJECTIVE,
  ML_NEED_REQUIREMENT,
  ML_NEED_CONDITION, /* of a border */
  ML_NEED_POSITION,
  ML_NEED_OVERRIDE,
  ML_NEED_RULE,
  ML_NEED_CONTINENT,
  ML_NEED_SET,
  ML_N_NEEDS,
} MlNeed;

typedef struct
{
  MlNeed need;
  MlId item;   /* for a condition, where the border starts */
  MlId target; /* and where it leads; else 0 */
} MlDependent;

/* The MlDependent of any of @ids, in the order of their needs. Helpers stand as their heads, and
 * what is itself among @ids is left out. */
GArray *ml_map_list_dependents (MlMap *map, GArray *ids);

/* A word or two to stand beside the item's name, such as "objective" or "border to Fir". */
char *ml_dependent_dup_role (MlMap *map, const MlDependent *dependent);

/* What else deleting @ids would change, as a list for a message. NULL if nothing would. */
char *ml_map_describe_loss (MlMap *map, GArray *ids);

G_END_DECLS
