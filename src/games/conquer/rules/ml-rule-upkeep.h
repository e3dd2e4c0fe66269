#pragma once

#include "model/ml-edit.h"

G_BEGIN_DECLS

/* MlGame.complete_edit: keeps rules, even collections and the folding true to @changes. */
void ml_rules_complete_edit (MlEdit *edit, const MlChangeSet *changes);

G_END_DECLS
