#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* Asks on the canvas for the names of new places, one after another, until Escape. */
#define ML_TYPE_NAME_PROMPTER (ml_name_prompter_get_type ())
G_DECLARE_FINAL_TYPE (MlNamePrompter, ml_name_prompter, ML, NAME_PROMPTER, GObject)

/* For ml_workspace_add_service(). */
MlNamePrompter *ml_name_prompter_new (MlView *view);

/* @places holds their ids. */
void ml_name_prompter_start (MlNamePrompter *self, GArray *places);
/* Goes on where the user stopped. FALSE when no place is left. */
gboolean ml_name_prompter_resume (MlNamePrompter *self);

G_END_DECLS
