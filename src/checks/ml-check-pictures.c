/* Pictures that will not show. */

#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-files.h"
#include "checks/ml-board-checks.h"

static const MlCheck bad_picture = { "bad-picture", ML_LEVEL_WARNING,
                                     N_ ("Pictures that cannot be used") };

static char *
name_picture (const MlSheet *sheet)
{
  g_autoptr (GFile) file =
      sheet->picture_uri != NULL ? g_file_new_for_uri (sheet->picture_uri) : NULL;

  return file != NULL ? ml_file_dup_display_name (file)
                      : g_strdup (sheet->label != NULL ? sheet->label : sheet->item.name);
}

void
ml_report_bad_picture (MlProblems *problems,
                       const MlSheet *sheet,
                       MlOrigin origin,
                       const char *cause)
{
  g_autofree char *name = name_picture (sheet);

  /* Translators: a file's name, and a sentence that gives the cause. */
  ml_problems_add (problems, &bad_picture, sheet->item.id, origin, _ ("“%s” cannot be used. %s"),
                   name, cause)
      ->sheet = sheet->item.id;
}

void
ml_check_pictures (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);

  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    if (ml_map_get_picture_state (map, sheet->item.id).fault != NULL)
      ml_report_bad_picture (problems, sheet, sheet->item.origin,
                             ml_map_get_picture_state (map, sheet->item.id).fault);
}
