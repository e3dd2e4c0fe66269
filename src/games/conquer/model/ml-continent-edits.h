#pragma once

#include "games/conquer/model/ml-conquer.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Adds a continent, position or goal of @members under a stand-in name. A continent gets the bonus
 * that is suggested for it. */
MlId
ml_edit_add_group (MlEdit *edit, const MlItemClass *klass, const MlId *members, guint n_members);

/* Puts a copy of a group of any kind right after it, and returns the copy. */
MlId ml_edit_duplicate_group (MlEdit *edit, MlId group);

G_END_DECLS
