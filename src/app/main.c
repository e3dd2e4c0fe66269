#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "app/ml-application.h"

/* A program that was built but not installed has its settings schema in the build folder. */
static void
find_built_schema (const char *program)
{
  g_autofree char *folder = g_path_get_dirname (program);
  g_autofree char *data = g_build_filename (folder, "..", "..", "data", NULL);
  g_autofree char *schemas = g_build_filename (data, "gschemas.compiled", NULL);

  if (g_file_test (schemas, G_FILE_TEST_EXISTS))
    g_setenv ("GSETTINGS_SCHEMA_DIR", data, FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (MlApplication) application = NULL;

  find_built_schema (argv[0]);
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name ("Marchland");

  application = ml_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
