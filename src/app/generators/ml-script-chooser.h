#pragma once

#include "app/generators/ml-generator.h"

G_BEGIN_DECLS

/* Fills a text buffer from a preset or a file, and saves it. What was in the buffer can be had back
 * by undo, and is there again when the same generator is next opened.
 *
 * Signal: replaced () */
#define ML_TYPE_SCRIPT_CHOOSER (ml_script_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MlScriptChooser, ml_script_chooser, ML, SCRIPT_CHOOSER, GtkBox)

void ml_script_chooser_set_up (MlScriptChooser *self,
                               const MlGeneratorClass *generator_class,
                               GtkTextBuffer *buffer);

const char *ml_script_chooser_get_text (MlScriptChooser *self);
/* NULL for a preset. */
GFile *ml_script_chooser_get_file (MlScriptChooser *self);

G_END_DECLS
