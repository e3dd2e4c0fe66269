#pragma once

#include <adwaita.h>

#include "app/core/ml-workspace.h"

G_BEGIN_DECLS

/* Shows what each game would lose of the map, and then writes it for one of them. */
#define ML_TYPE_EXPORT_DIALOG (ml_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MlExportDialog, ml_export_dialog, ML, EXPORT_DIALOG, AdwWindow)

GtkWindow *ml_export_dialog_new (GtkWindow *parent, MlWorkspace *workspace);

G_END_DECLS
