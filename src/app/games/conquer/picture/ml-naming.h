#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* Asks on the canvas for the name of each of @places, a GArray of ids, in turn. */
void ml_view_ask_names (MlView *view, GArray *places);

/* Goes on where the user stopped. FALSE when no place waits for its name. */
gboolean ml_view_resume_naming (MlView *view);

G_END_DECLS
