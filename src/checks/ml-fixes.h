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

/* The problems given to these come from a check of the edit's map as it was when the edit began. */

/* Applies a problem's @index-th fix. Returns FALSE when it has none, or its items are gone. */
gboolean ml_edit_fix_problem (MlEdit *edit, const MlProblem *problem, guint index);

/* Applies the first fix of each const MlProblem in @problems, and returns how many had one. Each
 * is added to @applied, which may be NULL. */
guint ml_edit_fix_problems (MlEdit *edit, GPtrArray *problems, MlAppliedFixes *applied);

/* The same for every unambiguous fix, and those that this uncovers. */
guint ml_edit_fix_unambiguous (MlEdit *edit, MlAppliedFixes *applied);

G_END_DECLS
