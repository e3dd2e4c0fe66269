#pragma once

#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Sets MlGroup.head of every continent. The helpers of a rule that is not broken get the MlRule,
 * which is no continent. A continent that pays nothing, overrides nothing and is part of another
 * gets the outermost continent or rule that it serves. A head has no head itself. */
void ml_edit_update_folding (MlEdit *edit);

G_END_DECLS
