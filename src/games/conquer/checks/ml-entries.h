#pragma once

#include "checks/ml-problems.h"
#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* One view of everything that a Conquer Club item lists by name, so that all are checked alike. */

typedef enum
{
  ML_LIST_BORDERS,
  ML_LIST_BOMBARDMENTS,
  ML_LIST_COMPONENTS,
  ML_LIST_STARTS,
  ML_LIST_OVERRIDES,
  ML_N_LISTS,
} MlListKind;

typedef struct
{
  MlId owner;
  MlListKind list;
  guint index; /* among all of the owner's entries */
  MlRef ref;
  MlRef condition;
  MlOrigin origin;
  guint role;
  double amount;
} MlEntry;

/* FALSE past the last. */
gboolean ml_item_get_entry (const MlItem *item, guint index, MlEntry *entry);

/* By id, whether another item of its kind has its name, so that an entry could mean either. */
gboolean *ml_map_find_namesakes (MlMap *map);

/* Offers a fix whose data is @entry. */
MlFix *ml_problem_offer_for_entry (MlProblems *problems,
                                   MlProblem *problem,
                                   const MlEntry *entry,
                                   MlFix fix);

/* The MlLink or MlMember of such a fix, to write to; NULL when it has changed or gone. */
gpointer ml_edit_modify_entry (MlEdit *edit, const MlFix *fix);

/* An MlFixFunc for such a fix. */
void ml_fix_remove_entry (MlEdit *edit, const MlProblem *problem, const MlFix *fix);

G_END_DECLS
