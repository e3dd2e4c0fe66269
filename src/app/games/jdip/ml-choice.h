#pragma once

#include "app/widgets/ml-controls.h"

G_BEGIN_DECLS

/* A drop-down with a label, whose options stand for numbers. Filling it never emits its signal.
 *
 * Properties: title (also the accessible name), show-title
 * Signal: chosen () */
#define ML_TYPE_CHOICE (ml_choice_get_type ())
G_DECLARE_FINAL_TYPE (MlChoice, ml_choice, ML, CHOICE, GtkBox)

void ml_choice_begin (MlChoice *self);
void ml_choice_add (MlChoice *self, const char *label, guint value);
/* If no option has @value, one called @other is added for it. Choosing that emits nothing. */
void ml_choice_end (MlChoice *self, guint value, const char *other);

guint ml_choice_get_value (MlChoice *self);

G_END_DECLS
