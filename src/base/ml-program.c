#include "config.h"

#include "base/ml-program.h"

#include <glib/gi18n.h>
#include <locale.h>

char *
ml_program_find_build_folder (const char *program, const char *name)
{
  g_autofree char *path = program != NULL ? g_find_program_in_path (program) : NULL;
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;
  g_autofree char *marker = NULL;

  if (folder == NULL)
    return NULL;

  /* The programs are built in src/app and src/cli. */
  marker = g_build_filename (folder, "..", "..", "meson-info", NULL);
  if (!g_file_test (marker, G_FILE_TEST_IS_DIR))
    return NULL;
  return g_build_filename (folder, "..", "..", name, NULL);
}

void
ml_program_set_up_locale (const char *program)
{
  g_autofree char *built = ml_program_find_build_folder (program, "po");

  setlocale (LC_ALL, "");
  /* Names are UTF-8, so a bare environment should not turn their accents into question marks. */
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, built != NULL ? built : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
