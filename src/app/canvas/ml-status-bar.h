#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* What the tool does next or what is under the pointer, where the pointer is, and the zoom. */
#define ML_TYPE_STATUS_BAR (ml_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MlStatusBar, ml_status_bar, ML, STATUS_BAR, MlPanel)

/* The hint of the status bar that is on screen within @widget, or NULL. */
GtkWidget *ml_status_bar_find_hint (GtkWidget *widget);

G_END_DECLS
