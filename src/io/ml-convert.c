#include "config.h"

#include "io/ml-convert.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "io/ml-format.h"
#include "model/ml-board-edits.h"

static const MlConversion *
find_conversion (const MlGame *from, const MlGame *to)
{
  for (const MlConversion *at = from->conversions; at != NULL && at->to != NULL; at++)
    if (at->to == to)
      return at;
  return NULL;
}

gboolean
ml_can_convert (const MlFormat *from, const MlFormat *to)
{
  return from->game == to->game || find_conversion (from->game, to->game) != NULL;
}

GPtrArray *
ml_convert_list_targets (const MlFormat *from)
{
  GPtrArray *targets = g_ptr_array_new ();

  /* Lossless formats come first. */
  for (const MlFormat *const *to = ml_formats_list (); *to != NULL; to++)
    if (*to != from && ml_can_convert (from, *to))
      g_ptr_array_insert (targets, (*to)->is_lossy ? -1 : 0, (gpointer) *to);
  return targets;
}

static MlMap *
copy_for_format (MlMap *map, const MlFormat *format, MlNotices *losses, GError **error)
{
  const MlConversion *conversion = find_conversion (ml_map_get_game (map), format->game);

  if (ml_map_get_game (map) == format->game)
    return ml_map_snapshot (map);
  if (conversion != NULL)
    return conversion->convert (map, losses, error);

  ml_set_error (error, ML_ERROR_INVALID, 0, _ ("This kind of map cannot be converted to %s."),
                _ (format->label));
  return NULL;
}

/* A writer leaves a picture that has a file where it is, and writes out one that has none. */
static void
take_in_pictures (MlMap *map, MlNotices *losses)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    if (sheet->picture_uri != NULL)
      {
        g_autoptr (GFile) file = g_file_new_for_uri (sheet->picture_uri);
        g_autoptr (GError) error = NULL;
        g_autoptr (GBytes) bytes = ml_file_load (file, ML_MAX_PICTURE_MEGABYTES, &error);

        if (bytes == NULL)
          ml_notices_add (losses, ML_LEVEL_WARNING, ml_error_get_file (error), 0,
                          _ ("The picture is left out. %s"), error->message);
        ml_edit_set_picture (edit, sheet->item.id, NULL, bytes);
      }
  ml_edit_commit (edit);
}

MlOutput *
ml_convert (MlMap *map,
            const MlFormat *format,
            GFile *file,
            MlNotices *losses,
            MlJob *job,
            GError **error)
{
  g_autoptr (MlOutput) output = ml_output_new ();
  g_autoptr (MlMap) copy = NULL;

  g_return_val_if_fail (ML_IS_MAP (map) && G_IS_FILE (file), NULL);

  copy = copy_for_format (map, format, losses, error);
  if (copy == NULL || ml_job_set_error_if_cancelled (job, error))
    return NULL;

  take_in_pictures (copy, losses);
  if (ml_job_set_error_if_cancelled (job, error))
    return NULL;
  return format->write (copy, file, output, losses, error) ? g_steal_pointer (&output) : NULL;
}
