#pragma once

#include "checks/ml-problems.h"

G_BEGIN_DECLS

/* What was done about a problem, to tell the user. */
typedef struct
{
  const MlCheck *check;
  MlId subject;
  MlOrigin origin;
  char *message;
  char *label;
} MlAppliedFix;

/* A GPtrArray of MlAppliedFix. */
typedef GPtrArray MlAppliedFixes;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlAppliedFixes, g_ptr_array_unref)

MlAppliedFixes *ml_applied_fixes_new (void);

/* Adds the problems of @map that saving it will repair. */
void ml_applied_fixes_add_saving (MlAppliedFixes *applied, MlMap *map);

/* The problems given to these come from a check of the edit's map as it was when the edit began.
 * A fix that fails sets @error and does not count, but the others are still made. */

/* Applies a problem's @index-th fix. Returns FALSE when it has none, its items are gone, or it
 * fails. */
gboolean ml_edit_fix_problem (MlEdit *edit, const MlProblem *problem, guint index, GError **error);

/* Applies the first fix of each const MlProblem in @problems, and returns how many had one. Each
 * is added to @applied, which may be NULL. */
guint
ml_edit_fix_problems (MlEdit *edit, GPtrArray *problems, MlAppliedFixes *applied, GError **error);

/* The same for every unambiguous fix, and those that this uncovers. */
guint ml_edit_fix_unambiguous (MlEdit *edit, MlAppliedFixes *applied, GError **error);

G_END_DECLS
