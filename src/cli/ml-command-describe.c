#include "config.h"

#include <glib/gi18n.h>

#include "cli/ml-cli-review.h"
#include "games/conquer/review/ml-rules-writing.h"

static gboolean wants_bbcode;
static char *output_path;

static const GOptionEntry options[] = {
  { "bbcode", 0, 0, G_OPTION_ARG_NONE, &wants_bbcode, N_ ("Print BBCode, for the forum"), NULL },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_path,
    N_ ("Write to this file; a PDF if its name ends in .pdf"), "OUT" },
  G_OPTION_ENTRY_NULL,
};

static void
print_json (GPtrArray *sheet)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *rules = json_array_new ();

  json_object_set_array_member (object, "rules", rules);
  for (guint i = 0; i < sheet->len; i++)
    {
      const MlRulesLine *line = sheet->pdata[i];
      g_autofree char *sentence = ml_rules_line_dup_text (line);
      JsonObject *rule = json_object_new ();

      json_object_set_string_member (rule, "topic", ml_topic_get_name (line->topic));
      json_object_set_string_member (rule, "subject", line->subject);
      json_object_set_string_member (rule, "sentence", sentence);
      json_array_add_object_element (rules, rule);
    }
  ml_cli_print_json (object);
}

static void
print_text (GPtrArray *sheet, const char *title)
{
  g_autofree char *text = wants_bbcode ? ml_rules_sheet_write_bbcode (sheet, title)
                                       : ml_rules_sheet_write_text (sheet, title);

  ml_cli_print_data (text);
}

static int
run (char **arguments)
{
  g_autoptr (MlDocument) document = ml_cli_load_for_review (arguments[0]);
  g_autoptr (GFile) output = output_path != NULL ? g_file_new_for_path (output_path) : NULL;
  g_autoptr (GPtrArray) sheet = NULL;
  g_autoptr (GError) error = NULL;

  if (document == NULL)
    return ML_EXIT_FAILURE;
  if (output != NULL && !ml_rules_sheet_export (document, output, wants_bbcode, &error))
    return ml_cli_fail (output_path, error);

  sheet = ml_rules_sheet_new (ml_document_get_map (document));
  if (ml_cli_wants_json ())
    print_json (sheet);
  else if (output == NULL)
    print_text (sheet, ml_document_get_title (document));
  return ML_EXIT_FINE;
}

const MlCommand ml_command_describe = {
  .name = "describe",
  .arguments = "MAP",
  .n_arguments = 1,
  .summary = N_ ("Tell the map’s rules in plain sentences"),
  .options = options,
  .run = run,
};
