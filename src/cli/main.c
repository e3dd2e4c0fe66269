#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-program.h"
#include "cli/ml-cli.h"

static const MlCommand *const commands[] = {
  &ml_command_info,           &ml_command_convert,
  &ml_command_check,          &ml_command_compare,
  &ml_command_income,         &ml_command_deal,
  &ml_command_odds,           &ml_command_playtest,
  &ml_command_render,         &ml_command_describe,
  &ml_command_forum,          &ml_command_generate_starts,
  &ml_command_generate_hex,   &ml_command_generate_terrain,
  &ml_command_detect_circles, &ml_command_detect_borders,
  &ml_command_detect_names,   &ml_command_detect_continents,
  &ml_command_read,
};

static void
print_usage (void (*print) (const char *format, ...))
{
  print ("%s\n\n", _ ("Usage: marchland-cli COMMAND [OPTION…] FILE…"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    print ("  %-19s%s\n", commands[i]->name, _ (commands[i]->summary));
  print ("\n%s\n", _ ("Every command has --help."));
}

/* How many of @words spell the command's name, or 0 if they do not. */
static guint
match (const MlCommand *command, char **words)
{
  g_auto (GStrv) parts = g_strsplit (command->name, " ", -1);
  guint i = 0;

  for (; parts[i] != NULL; i++)
    if (g_strcmp0 (parts[i], words[i]) != 0)
      return 0;
  return i;
}

static GStrv
get_command_line (char **argv)
{
#ifdef G_OS_WIN32
  return g_win32_get_command_line ();
#else
  return g_strdupv (argv);
#endif
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) words = get_command_line (argv);

  ml_program_start (words[0]);

  for (gsize i = 0; argc > 1 && i < G_N_ELEMENTS (commands); i++)
    {
      guint n_words = match (commands[i], words + 1);

      if (n_words > 0)
        return ml_cli_run (commands[i], words + n_words);
    }

  if (argc == 2 && g_str_equal (words[1], "--version"))
    g_print ("marchland-cli %s\n", PACKAGE_VERSION);
  else if (argc > 1
           && (g_str_equal (words[argc - 1], "--help") || g_str_equal (words[argc - 1], "-h")))
    print_usage (g_print);
  else
    {
      print_usage (g_printerr);
      return ML_EXIT_FAILURE;
    }
  return ML_EXIT_FINE;
}
