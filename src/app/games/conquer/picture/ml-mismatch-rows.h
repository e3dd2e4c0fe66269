#pragma once

#include "app/games/conquer/picture/ml-mismatch-list.h"

G_BEGIN_DECLS

/* Rows for @list: the two names, why the picture suggests them, and a button for each answer. */
GtkListItemFactory *ml_mismatch_row_factory_new (MlMismatchList *list);

G_END_DECLS
