#include "app/ml-application.h"
#include "base/ml-program.h"

/* A program that was built but not installed has its settings schema in the build folder. */
static void
find_built_schema (const char *program)
{
  g_autofree char *data = ml_program_find_build_folder (program, "data");

  if (data != NULL)
    g_setenv ("GSETTINGS_SCHEMA_DIR", data, FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (MlApplication) application = NULL;

  find_built_schema (argv[0]);
  ml_program_set_up_locale (argv[0]);
  g_set_application_name ("Marchland");

  application = ml_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
