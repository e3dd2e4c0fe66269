#include "config.h"

#include "app/ml-application.h"
#include "base/ml-program.h"

/* GLib looks for settings schemas neither in a build folder nor under an unusual prefix. */
static void
find_schema (void)
{
  g_autofree char *folder = ml_program_find_data ("glib-2.0/schemas", "data");

  g_setenv ("GSETTINGS_SCHEMA_DIR", folder, FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (MlApplication) application = NULL;

  ml_program_start (argv[0]);
  find_schema ();
  g_set_application_name ("Marchland");

  application = ml_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
