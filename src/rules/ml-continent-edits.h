#pragma once

#include "model/ml-conquer.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Adds a continent of @members under a stand-in name, with the bonus suggested for it. */
MlId ml_edit_add_continent (MlEdit *edit, const MlId *members, guint n_members);

/* Puts a copy of a group of any kind right after it, and returns the copy. */
MlId ml_edit_duplicate_group (MlEdit *edit, MlId group);

G_END_DECLS
