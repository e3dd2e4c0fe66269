#pragma once

#include "app/generators/ml-generator.h"

G_BEGIN_DECLS

/* A generator's controls and script beside a live preview.
 *
 * Signal: document-made (MlDocument *) */
#define ML_TYPE_GENERATOR_DIALOG (ml_generator_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MlGeneratorDialog, ml_generator_dialog, ML, GENERATOR_DIALOG, AdwWindow)

/* Shows a new dialog over the window that @parent is in. Takes @generator. */
MlGeneratorDialog *ml_generator_dialog_open (GtkWidget *parent, MlGenerator *generator);

G_END_DECLS
