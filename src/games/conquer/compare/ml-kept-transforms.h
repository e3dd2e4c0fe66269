#pragma once

#include "games/conquer/compare/ml-pairs.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Transforms are kept as written, so they are compared as XML: tags, attributes and texts, with the
 * names of territories followed through their renames. */

gboolean ml_have_same_transforms (MlPairs *pairs);

/* Gives the newer version, which @edit is on, the transforms of the older. */
void ml_edit_restore_transforms (MlEdit *edit, MlPairs *pairs);

G_END_DECLS
