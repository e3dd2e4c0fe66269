#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Starts the windows, and has the commands that are about none of them. */
#define ML_TYPE_APPLICATION (ml_application_get_type ())
G_DECLARE_FINAL_TYPE (MlApplication, ml_application, ML, APPLICATION, AdwApplication)

MlApplication *ml_application_new (void);

G_END_DECLS
