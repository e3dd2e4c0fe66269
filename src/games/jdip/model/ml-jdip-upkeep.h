#pragma once

#include "model/ml-edit.h"

G_BEGIN_DECLS

/* MlGame.complete_edit. The tools know only places, links and markers; this adds what follows from
 * their work in a plugin. */
void ml_jdip_complete_edit (MlEdit *edit, const MlChangeSet *set);

G_END_DECLS
