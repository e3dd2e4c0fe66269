#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* Shows the panel that suits the selection. Each is made when first needed. */
#define ML_TYPE_INSPECTOR (ml_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlInspector, ml_inspector, ML, INSPECTOR, MlPanel)

/* A later panel for the same class replaces an earlier one. NULL stands for no selection. */
void ml_inspector_add (MlInspector *self, const MlItemClass *klass, GType panel_type);
void ml_inspector_set_link_panel (MlInspector *self, GType panel_type);

G_END_DECLS
