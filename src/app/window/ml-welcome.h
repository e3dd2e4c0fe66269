#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The page of a window that has no map yet. */
#define ML_TYPE_WELCOME (ml_welcome_get_type ())
G_DECLARE_FINAL_TYPE (MlWelcome, ml_welcome, ML, WELCOME, AdwBin)

/* Each item of @makers has the attributes summary and icon-name too. */
GtkWidget *ml_welcome_new (GMenuModel *makers);

G_END_DECLS
