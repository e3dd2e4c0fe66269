#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Opens the windows, and has the application-wide actions. */
#define ML_TYPE_APPLICATION (ml_application_get_type ())
G_DECLARE_FINAL_TYPE (MlApplication, ml_application, ML, APPLICATION, AdwApplication)

MlApplication *ml_application_new (void);

G_END_DECLS
