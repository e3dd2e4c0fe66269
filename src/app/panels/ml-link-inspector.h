#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The selected link: its direction, and buttons to reverse and delete it. */
#define ML_TYPE_LINK_INSPECTOR (ml_link_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlLinkInspector, ml_link_inspector, ML, LINK_INSPECTOR, MlPanel)

G_END_DECLS
