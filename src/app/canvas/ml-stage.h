#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The canvases of a view under a toolbar that chooses its sheets. It has the keys for sheets, zoom
 * and Escape. In a template, children of type "start" and "end" go in the toolbar. */
#define ML_TYPE_STAGE (ml_stage_get_type ())
G_DECLARE_FINAL_TYPE (MlStage, ml_stage, ML, STAGE, MlPanel)

void ml_stage_pack_start (MlStage *self, GtkWidget *widget);

/* Floats @widget over the top of the canvases. */
void ml_stage_add_banner (MlStage *self, GtkWidget *widget);

/* What a fitted picture leaves free below itself. Call it before the stage is in a window. */
void ml_stage_set_spare_height (MlStage *self, int height);
/* How much wider it must be for two pictures side by side to be of use. */
double ml_stage_get_lacking_width (MlStage *self);

G_END_DECLS
