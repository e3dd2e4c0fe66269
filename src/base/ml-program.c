/* NOLINTNEXTLINE: the system's own switch, for realpath(). */
#define _XOPEN_SOURCE 700

#include "config.h"

#include "base/ml-program.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdlib.h>

#include "base/ml-folders.h"
#include "base/ml-utf8-scope.h"

static char *own_folder;

static char *
find_own_folder (const char *program)
{
#ifdef G_OS_WIN32
  /* argv is in the system's code page, which may not hold the path. */
  g_auto (GStrv) words = g_win32_get_command_line ();
  g_autofree char *path = g_find_program_in_path (words[0]);
#else
  g_autofree char *found = program != NULL ? g_find_program_in_path (program) : NULL;
  g_autofree char *path = found != NULL ? realpath (found, NULL) : NULL;
#endif

  return path != NULL ? g_path_get_dirname (path) : g_get_current_dir ();
}

static char *
find (const char *installed, const char *built)
{
  /* The programs are built in src/app and src/cli. A prefix may lie in the build folder too. */
  g_autofree char *top = g_canonicalize_filename ("../..", own_folder);
  g_autofree char *marker = g_build_filename (top, "meson-info", NULL);

  if (g_file_test (marker, G_FILE_TEST_IS_DIR) && !g_str_has_suffix (own_folder, "bin"))
    return g_canonicalize_filename (built, top);
  return g_canonicalize_filename (installed, own_folder);
}

char *
ml_program_find_data (const char *installed, const char *built)
{
  g_autofree char *path = g_build_filename (ML_DATADIR, installed, NULL);

  return find (path, built);
}

static void
load_translations (void)
{
  g_autofree char *folder = find (ML_LOCALEDIR, "po");
#ifdef G_OS_WIN32
  g_autofree gunichar2 *wide = g_utf8_to_utf16 (folder, -1, NULL, NULL, NULL);

  wbindtextdomain (GETTEXT_PACKAGE, wide);
#else
  bindtextdomain (GETTEXT_PACKAGE, folder);
#endif
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

void
ml_program_start (const char *program)
{
  own_folder = find_own_folder (program);

  setlocale (LC_ALL, "");
  /* Names are UTF-8, so a bare environment should not turn their accents into question marks. */
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, ML_UTF8_LOCALE);
  load_translations ();
}
