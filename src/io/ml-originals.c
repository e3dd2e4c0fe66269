#include "config.h"

#include "io/ml-originals.h"

#include <glib/gi18n.h>

#include "base/ml-decode.h"
#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "io/ml-format.h"
#include "model/ml-board.h"

static void
add_parts (GPtrArray *files, GFile *file, const char *encoding)
{
  g_autoptr (GBytes) content = ml_file_load (file, ML_MAX_FILE_MEGABYTES, NULL);
  const MlFormat *format = content != NULL ? ml_formats_recognise (file, content) : NULL;
  g_autoptr (GBytes) text = NULL;

  if (format == NULL || format->list_parts == NULL)
    return;
  text = g_string_free_to_bytes (ml_decode (content, encoding, NULL));
  format->list_parts (file, text, files);
}

static GPtrArray *
list_originals (const MlProvenance *provenance)
{
  GPtrArray *files = ml_provenance_list_files (provenance);

  if (provenance->file != NULL && provenance->format->is_lossy)
    add_parts (files, provenance->file, provenance->encoding);
  if (provenance->imported_from != NULL)
    {
      g_ptr_array_add (files, g_object_ref (provenance->imported_from));
      add_parts (files, provenance->imported_from, provenance->encoding);
    }
  return files;
}

static gboolean
is_among (GPtrArray *files, GFile *file)
{
  return g_ptr_array_find_with_equal_func (files, file, (GEqualFunc) ml_file_is_same, NULL);
}

static gboolean
is_picture_of (MlMap *map, GFile *file)
{
  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    {
      g_autoptr (GFile) picture =
          sheet->picture_uri != NULL ? g_file_new_for_uri (sheet->picture_uri) : NULL;

      if (picture != NULL && ml_file_is_same (picture, file))
        return TRUE;
    }
  return FALSE;
}

/* The files that a save at @file shares with the map's own, such as Name.marchland. */
static GPtrArray *
list_shared (const MlProvenance *provenance, const MlFormat *format, GFile *file)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  if (format == provenance->format && !format->is_lossy && format->list_companions != NULL)
    format->list_companions (file, files);
  return files;
}

gboolean
ml_originals_check (const MlProvenance *provenance,
                    MlMap *map,
                    MlOutput *output,
                    const MlFormat *format,
                    GFile *file,
                    GError **error)
{
  g_autoptr (GPtrArray) originals = NULL;
  g_autoptr (GPtrArray) shared = NULL;

  if (format == provenance->format && !format->is_lossy && provenance->file != NULL
      && ml_file_is_same (file, provenance->file))
    return TRUE;

  originals = list_originals (provenance);
  shared = list_shared (provenance, format, file);
  for (guint i = 0; i < ml_output_count (output); i++)
    {
      GFile *written = ml_output_get_file (output, i);

      if (!ml_output_would_destroy (output, i))
        continue;

      if (is_picture_of (map, written))
        ml_set_error (error, ML_ERROR_INVALID, 0,
                      _ ("This is one of the map’s own pictures; choose another name"));
      else if (is_among (originals, written) && !is_among (shared, written))
        ml_set_error (
            error, ML_ERROR_INVALID, 0,
            _ ("The map was read from this file, and replacing it would lose part of what it holds. Choose another name or folder."));
      else
        continue;

      ml_error_set_gfile (error, written);
      return FALSE;
    }
  return TRUE;
}
