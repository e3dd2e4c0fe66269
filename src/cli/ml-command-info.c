#include "config.h"

#include <glib/gi18n.h>

#include "cli/ml-cli.h"

static void
print_summary (MlDocument *document)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  const MlFormat *format = ml_document_get_format (document);

  if (ml_cli_wants_json ())
    {
      json_object_set_string_member (object, "format", format->id);
      format->game->summarise_as_json (ml_document_get_map (document), object);
      ml_cli_print_json (object);
      return;
    }

  g_string_printf (text, _ ("Format: %s\n"), _ (format->label));
  format->game->summarise (ml_document_get_map (document), text);
  g_print ("%s", text->str);
}

static int
run (char **arguments)
{
  g_autoptr (MlDocument) document = ml_cli_load (arguments[0]);

  if (document == NULL)
    return ML_EXIT_FAILURE;

  print_summary (document);
  return ML_EXIT_FINE;
}

const MlCommand ml_command_info = {
  .name = "info",
  .arguments = "FILE",
  .n_arguments = 1,
  .summary = N_ ("Summarise a map"),
  .run = run,
};
