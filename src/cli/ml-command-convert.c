#include "config.h"

#include <glib/gi18n.h>

#include "cli/ml-commands.h"
#include "formats/ml-formats.h"

static char *format_id;

static const GOptionEntry options[] = {
  { "to", 0, 0, G_OPTION_ARG_STRING, &format_id,
    N_ ("The format to write; by default that of OUT’s ending"), N_ ("FORMAT") },
  G_OPTION_ENTRY_NULL,
};

static int
run (char **arguments)
{
  g_autoptr (MlDocument) document = NULL;

  if (format_id != NULL && ml_formats_find (format_id) == NULL)
    return ml_cli_fail_usage (_ ("There is no format called “%s”."), format_id);

  document = ml_cli_load (arguments[0]);
  return document != NULL && ml_cli_save (document, arguments[1]) ? ML_EXIT_FINE : ML_EXIT_FAILURE;
}

const MlCommand ml_command_convert = {
  .name = "convert",
  .arguments = "IN OUT",
  .n_arguments = 2,
  .summary = N_ ("Load a map and save it as the editor does"),
  .options = options,
  .run = run,
};
