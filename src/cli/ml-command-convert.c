#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-files.h"
#include "cli/ml-cli.h"
#include "io/ml-convert.h"
#include "io/ml-format.h"
#include "io/ml-originals.h"

static char *format_id;

static const GOptionEntry options[] = {
  { "to", 0, 0, G_OPTION_ARG_STRING, &format_id,
    N_ ("The format to write; by default that of OUT’s ending"), N_ ("FORMAT") },
  G_OPTION_ENTRY_NULL,
};

/* The ids of the formats with @extension, or of all. */
static char *
list_formats (const char *extension)
{
  GString *list = g_string_new (NULL);

  for (const MlFormat *const *format = ml_formats_list (); *format != NULL; format++)
    if (extension == NULL || g_str_equal ((*format)->extension, extension))
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", (*format)->id);
  return g_string_free (list, FALSE);
}

/* NULL, with a message, when two other games use the ending of @file. */
static const MlFormat *
choose_format (const MlFormat *source, GFile *file)
{
  const MlFormat *format = ml_formats_find_by_extension (file);
  g_autofree char *candidates = format != NULL ? list_formats (format->extension) : NULL;

  if (format != NULL && !format->is_lossy)
    return format;
  if (format == NULL || g_str_equal (format->extension, source->extension))
    return source;
  if (g_str_equal (candidates, format->id))
    return format;

  ml_cli_fail_usage (_ ("Several formats end in “.%s”. Choose one with --to: %s."),
                     format->extension, candidates);
  return NULL;
}

static gboolean
convert (MlDocument *document, const MlFormat *format, GFile *file, const char *path)
{
  g_autoptr (MlNotices) losses = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MlOutput) output =
      ml_convert (ml_document_get_map (document), format, file, losses, NULL, &error);

  ml_cli_report_notices (path, losses);
  if (output != NULL
      && ml_originals_check (ml_document_get_provenance (document), ml_document_get_map (document),
                             output, format, file, &error)
      && ml_output_commit (output, &error))
    return TRUE;
  ml_cli_fail (path, error);
  return FALSE;
}

static gboolean
write_document (MlDocument *document, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  const MlFormat *source = ml_document_get_format (document);
  const MlFormat *format =
      format_id != NULL ? ml_formats_find (format_id) : choose_format (source, file);

  if (format == source
      && (!format->is_lossy || ml_file_is_same (file, ml_document_get_file (document))))
    return ml_cli_save (document, path);
  return format != NULL && convert (document, format, file, path);
}

static int
run (char **arguments)
{
  g_autofree char *known = list_formats (NULL);
  g_autoptr (MlDocument) document = NULL;

  if (format_id != NULL && ml_formats_find (format_id) == NULL)
    return ml_cli_fail_usage (_ ("There is no format called “%s”. The formats are %s."), format_id,
                              known);

  document = ml_cli_load (arguments[0]);
  return document != NULL && write_document (document, arguments[1]) ? ML_EXIT_FINE
                                                                     : ML_EXIT_FAILURE;
}

const MlCommand ml_command_convert = {
  .name = "convert",
  .arguments = "IN OUT",
  .n_arguments = 2,
  .summary = N_ ("Load a map and save it, in the same format or another"),
  .options = options,
  .run = run,
};
