/* The shapes that a supply centre needs besides the one by which it is clicked. */

#include "config.h"

#include "games/jdip/checks/ml-jdip-checks.h"

#include <glib/gi18n.h>

#include "games/jdip/model/ml-shape-edits.h"

static const MlCheck no_owner_shape = { "no-owner-shape", ML_LEVEL_WARNING,
                                        N_ ("Maps that do not show who owns a centre") };
static const MlCheck no_coast_shape = { "no-coast-shape", ML_LEVEL_WARNING,
                                        N_ ("Coasts where no fleet can be built") };

static void
add_owner_shapes (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlMap *map = ml_edit_get_map (edit);

  ML_FOR_EACH_PROVINCE (province, map, ml_map_get_sheet (map, problem->sheet)->board)
    ml_edit_add_owner_shape (edit, problem->sheet, province->place.item.id);
}

static void
add_coast_shape (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_add_click_shape (edit, problem->sheet, problem->subject);
}

static void
check_coasts (MlProblems *problems, const MlItem *sheet, const MlProvince *province)
{
  MlMap *map = ml_problems_get_map (problems);

  for (MlLayer side = 0; side < ML_N_COASTS; side++)
    if (ml_province_has_layer (map, province, side)
        && ml_map_find_shape (map, sheet->id, province->coasts[side]) == NULL)
      {
        MlProblem *problem = ml_problems_add_sentence (
            problems, &no_coast_shape, province->coasts[side], ml_origin_line_only (sheet->origin),
            _ ("“%s” has no click shape in %s, so players cannot build a fleet there. Add one."),
            ML_NAMES (ml_problems_name (problems, province->coasts[side]), sheet->name));

        problem->sheet = sheet->id;
        ml_problem_offer (problem, (MlFix){ add_coast_shape, _ ("Add Shape") });
      }
}

void
ml_jdip_check_centre_shapes (MlProblems *problems, const MlSheet *sheet, GArray *centres)
{
  MlMap *map = ml_problems_get_map (problems);
  guint n_blank = 0;
  MlProblem *problem;

  ML_FOR_EACH (const MlId, centre, centres)
    {
      const MlShape *shape = ml_map_find_shape (map, sheet->item.id, *centre);

      check_coasts (problems, &sheet->item, ml_map_get_province (map, *centre));
      n_blank += shape != NULL && !shape->shows_owner;
    }
  if (n_blank == 0)
    return;

  problem = ml_problems_add (
      problems, &no_owner_shape, sheet->item.id, sheet->item.origin,
      ngettext (
          "%s has no shape to colour for %u supply centre, so jDip does not show who owns it. Add a copy of its click shape.",
          "%s has no shapes to colour for %u supply centres, so jDip does not show who owns them. Add copies of their click shapes.",
          n_blank),
      sheet->item.name, n_blank);
  problem->sheet = sheet->item.id;
  ml_problem_offer (problem, (MlFix){ add_owner_shapes, _ ("Add Shapes") });
}
