#pragma once

#include "model/ml-board.h"

G_BEGIN_DECLS

/* Whether @set does nothing but move markers, which most of a window need not follow. It may say
 * no when it cannot tell. */
gboolean ml_change_set_only_moves (const MlChangeSet *set);

G_END_DECLS
