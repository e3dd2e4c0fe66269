#pragma once

#include <gtk/gtk.h>

#include "checks/ml-fixes.h"

G_BEGIN_DECLS

/* Makes @list show what was done about each problem; nothing when @applied is NULL. */
void ml_fix_list_show (GtkListView *list, MlAppliedFixes *applied);

G_END_DECLS
