#include "config.h"

#include "app/ml-application.h"
#include "base/ml-program.h"

/* GLib looks for settings schemas neither in a build folder nor under an unusual prefix. */
static void
find_schema (const char *program)
{
  g_autofree char *built = ml_program_find_build_folder (program, "data");

  g_setenv ("GSETTINGS_SCHEMA_DIR", built != NULL ? built : SCHEMADIR, FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (MlApplication) application = NULL;

  find_schema (argv[0]);
  ml_program_set_up_locale (argv[0]);
  g_set_application_name ("Marchland");

  application = ml_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
