#pragma once

#include "generate/starts/ml-gdl.h"

G_BEGIN_DECLS

/* GDL's (if test), (else) and (end-if) are forms of their own, which stand between those that they
 * govern. This follows them through one run of forms, and starts as all zeros. */
typedef struct
{
  guint depth;
  guint skipping_from; /* the depth of the branch that is passed over, or 0 */
  guint outermost_line;
} MlGdlConditions;

/* Takes the next form. FALSE for one of the three, and for any in a branch that does not hold. */
gboolean ml_gdl_conditions_admit (MlGdlConditions *self, MlGdl *gdl, const MlGdlValue *form);
void ml_gdl_conditions_finish (MlGdlConditions *self, MlGdl *gdl);

G_END_DECLS
