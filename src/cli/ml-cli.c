#include "config.h"

#include "cli/ml-cli.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>
#ifdef G_OS_WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "base/ml-decode.h"
#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-name-list.h"

static gboolean wants_json;
static char *encoding;

gboolean
ml_cli_wants_json (void)
{
  return wants_json;
}

int
ml_cli_run (const MlCommand *command, char **argv)
{
  g_auto (GStrv) arguments = NULL;
  const GOptionEntry common[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &wants_json, N_ ("Print one JSON object"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry reading[] = {
    { "encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
      N_ ("Read the map’s text in this encoding, such as windows-1251"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *program = g_strconcat ("marchland-cli ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (command->arguments);
  g_auto (GStrv) words = g_strdupv (argv);
  g_autoptr (GError) error = NULL;

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (!command->reads_no_map)
    g_option_context_add_main_entries (context, reading, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, &words, &error)
      || (encoding != NULL && !ml_encoding_check (encoding, &error)))
    return ml_cli_fail_usage ("%s", error->message);
  if ((arguments != NULL ? g_strv_length (arguments) : 0) != command->n_arguments)
    return ml_cli_fail_usage (_ ("Usage: %s %s"), program, command->arguments);
  return command->run (arguments);
}

/* Messages name a file as the user typed it, where it is the same one. */
static const char *
choose_file_name (const char *typed, const char *named)
{
  g_autoptr (GFile) typed_file = typed != NULL ? g_file_new_for_path (typed) : NULL;
  g_autoptr (GFile) named_file = named != NULL ? g_file_parse_name (named) : NULL;

  return named_file == NULL || (typed_file != NULL && g_file_equal (typed_file, named_file))
             ? typed
             : named;
}

void
ml_cli_report (const char *file, guint line, MlLevel level, const char *message)
{
  g_autofree char *name = g_filename_display_name (file != NULL ? file : "marchland-cli");

  if (line > 0)
    g_printerr ("%s:%u: %s: %s\n", name, line, ml_level_to_string (level), message);
  else
    g_printerr ("%s: %s: %s\n", name, ml_level_to_string (level), message);
}

void
ml_cli_report_notices (const char *file, const MlNotices *notices)
{
  for (guint i = 0; i < notices->len; i++)
    {
      const MlNotice *notice = g_ptr_array_index (notices, i);

      ml_cli_report (choose_file_name (file, notice->file), notice->line, notice->level,
                     notice->message);
    }
}

int
ml_cli_fail (const char *file, const GError *error)
{
  ml_cli_report (choose_file_name (file, ml_error_get_file (error)), ml_error_get_line (error),
                 ML_LEVEL_ERROR, error->message);
  return ML_EXIT_FAILURE;
}

int
ml_cli_fail_usage (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  ml_cli_report (NULL, 0, ML_LEVEL_ERROR, message);
  return ML_EXIT_FAILURE;
}

MlDocument *
ml_cli_load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  MlDocument *document = ml_document_load_as (file, encoding, notices, &error);

  if (document != NULL && ml_document_has_guessed_text (document))
    ml_notices_add (
        notices, ML_LEVEL_WARNING, NULL, 0,
        _ ("The text is not UTF-8, so it was read as %s. That is a guess: if names look wrong, name the encoding, as in --encoding windows-1251."),
        ML_GUESSED_ENCODING);
  ml_cli_report_notices (path, notices);
  if (document == NULL)
    ml_cli_fail (path, error);
  if (g_error_matches (error, ML_ERROR, ML_ERROR_ENCODING))
    ml_cli_report (
        path, 0, ML_LEVEL_NOTE,
        _ ("Name its encoding with --encoding. Windows writes cp932 for Shift_JIS, cp936 for GB2312 and cp949 for EUC-KR."));
  return document;
}

GStrv
ml_cli_load_names (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ml_file_load (file, 1, &error);
  g_autofree char *text = bytes != NULL ? ml_decode_string (bytes) : NULL;

  if (text != NULL)
    return ml_name_list_parse (text);
  if (error == NULL)
    ml_set_error (&error, ML_ERROR_INVALID, 0, _ ("The list of names must be a plain text file."));
  ml_cli_fail (path, error);
  return NULL;
}

gboolean
ml_cli_save (MlDocument *document, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  gboolean saved;

  ml_document_import (document, file);
  saved = ml_document_save (document, file, notices, &error);
  ml_cli_report_notices (path, notices);
  if (!saved)
    ml_cli_fail (path, error);
  return saved;
}

void
ml_cli_print_data (const char *text)
{
  if (isatty (STDOUT_FILENO))
    {
      g_print ("%s", text);
      return;
    }
#ifdef G_OS_WIN32
  /* Text mode would double the carriage returns of CSV. */
  _setmode (STDOUT_FILENO, _O_BINARY);
#endif
  fputs (text, stdout);
}

void
ml_cli_print_json (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (node, TRUE);

  ml_cli_print_data (text);
  ml_cli_print_data ("\n");
}
