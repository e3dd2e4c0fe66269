/* What each SVG must have for the provinces and powers that are drawn on it. */

#include "config.h"

#include "games/jdip/checks/ml-jdip-checks.h"

#include <glib/gi18n.h>

#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-shape-edits.h"
#include "games/jdip/model/ml-variant-edits.h"
#include "model/ml-markers.h"

static const MlCheck no_centre_point = { "no-centre-point", ML_LEVEL_WARNING,
                                         N_ ("Supply centres without a marker") };
static const MlCheck no_click_shape = { "no-click-shape", ML_LEVEL_WARNING,
                                        N_ ("Provinces that players cannot click") };
static const MlCheck no_colour = { "no-colour", ML_LEVEL_ERROR, N_ ("Powers without a colour") };

/* What one sheet says of a province, or needs to. */
enum
{
  IS_PLACED = 1 << 0,
  IS_CLICKABLE = 1 << 1,
  IS_CENTRE = 1 << 2,
};

static MlProblem *
report (MlProblems *problems,
        const MlCheck *check,
        const MlPluginSheet *sheet,
        MlId subject,
        const char *sentence)
{
  const MlMention *entry = ml_mentions_find (sheet->placements, subject);
  const MlItem *item = &sheet->sheet.item;
  MlProblem *problem = ml_problems_add_sentence (
      problems, check, subject, entry != NULL ? entry->origin : item->origin, sentence,
      ML_NAMES (ml_problems_name (problems, subject), item->name));

  problem->sheet = item->id;
  return problem;
}

static void
place_unit (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlMap *map = ml_edit_get_map (edit);
  MlSize size = ml_map_get_sheet_size (map, problem->sheet);
  MlPoint at;

  ml_edit_derive_markers (edit, problem->subject);
  if (!ml_map_get_centre (map, ml_map_get_place (map, problem->subject), problem->sheet,
                          ML_POINT_UNIT, &at))
    ml_edit_set_centre (edit, problem->subject, problem->sheet, ML_POINT_UNIT,
                        (MlPoint){ size.width / 2, size.height / 2 });
}

static void
add_marker (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_add_missing_marker (edit, problem->subject, fix->number);
}

static void
add_shape (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_add_click_shape (edit, problem->sheet, problem->subject);
}

static void
check_province (MlProblems *problems, const MlPluginSheet *sheet, const MlPlace *place, guint facts)
{
  MlId id = place->item.id;
  gboolean has_unit = ml_place_find_marker (place, sheet->sheet.item.id, ML_POINT_UNIT) != NULL;
  MlProblem *problem;

  if (!has_unit)
    {
      problem = report (problems, &ml_check_missing_coordinates, sheet, id,
                        _ ("“%s” has no unit marker in %s. Place one."));
      problem->level = facts & IS_PLACED ? ML_LEVEL_WARNING : ML_LEVEL_ERROR;
      ml_problem_offer (problem, (MlFix){ place_unit, _ ("Place Marker") });
    }
  if ((facts & IS_CENTRE)
      && ml_place_find_marker (place, sheet->sheet.item.id, ML_POINT_CENTRE) == NULL)
    {
      problem = report (
          problems, &no_centre_point, sheet, id,
          _ ("The supply centre “%s” has no marker in %s, so jDip draws it in the corner. Place one."));
      if (has_unit)
        ml_problem_offer (problem,
                          (MlFix){ add_marker, _ ("Place Marker"), .number = ML_POINT_CENTRE });
    }
  if (!(facts & IS_CLICKABLE))
    {
      problem = report (
          problems, &no_click_shape, sheet, id,
          _ ("“%s” has no shape in the MouseLayer of %s, so players cannot click it. Trace the regions, or add a plain one round its unit."));
      if (has_unit)
        ml_problem_offer (problem, (MlFix){ add_shape, _ ("Add Shape") });
    }
}

static void
check_numbers (MlProblems *problems, const MlPluginSheet *sheet, const MlPlace *place)
{
  ML_FOR_EACH (const MlMarker, marker, place->markers)
    if (marker->sheet == sheet->sheet.item.id && !(marker->x.is_valid && marker->y.is_valid))
      report (problems, &ml_check_bad_value, sheet, place->item.id,
              _ ("A coordinate of “%s” in %s is missing or is no number. Place the marker anew."));
}

static void
add_colour (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_add_missing_colours (edit, problem->subject, NULL);
}

static gboolean
is_drawn_on (MlMap *map, const MlVariant *variant, const MlPluginSheet *sheet)
{
  ML_FOR_EACH (const MlGraphicUse, use, variant->graphics)
    if (use->graphic.ref.id != 0
        && ml_map_get_graphic (map, use->graphic.ref.id)->drawing == sheet->drawing)
      return variant->board == sheet->sheet.board;
  return FALSE;
}

static void
check_colours (MlProblems *problems, const MlPluginSheet *sheet, const MlVariant *variant)
{
  MlMap *map = ml_problems_get_map (problems);

  ML_FOR_EACH_POWER (power, map, variant)
    if (ml_drawing_find_colour (ml_map_get_drawing (map, sheet->drawing), power->item.name) == NULL)
      ml_problem_offer (report (problems, &no_colour, sheet, power->item.id,
                                _ ("“%s” has no colour in %s. Give it one.")),
                        (MlFix){ add_colour, _ ("Add Colour") });
}

/* jDip makes a coast's entry from that of its province, which it must have met by then. */
static void
note_placements (MlProblems *problems, const MlPluginSheet *sheet, guint8 *facts)
{
  ML_FOR_EACH (const MlPlacement, placement, sheet->placements)
    {
      const MlCoast *coast =
          ml_map_get_coast (ml_problems_get_map (problems), placement->mention.ref.id);

      if (coast != NULL && !(facts[coast->province.id] & IS_PLACED)
          && ml_mentions_find (sheet->placements, coast->province.id) != NULL)
        report (problems, &ml_check_bad_svg, sheet, coast->place.item.id,
                _ ("The entry of “%s” in %s comes before that of its province. Move it below."));
      facts[placement->mention.ref.id] |= IS_PLACED;
    }
}

static void
check_sheet (MlProblems *problems, const MlPluginSheet *sheet)
{
  MlMap *map = ml_problems_get_map (problems);
  g_autofree guint8 *facts = g_new0 (guint8, ml_map_get_id_limit (map));
  g_autoptr (GArray) centres = ml_array_new (MlId);

  note_placements (problems, sheet, facts);
  ML_FOR_EACH (const MlShape, shape, sheet->shapes)
    if (shape->mention.ref.id != 0)
      facts[ml_map_get_province_of (map, shape->mention.ref.id)->place.item.id] |= IS_CLICKABLE;

  ML_FOR_EACH_ITEM (MlVariant, variant, map, ML_KIND_VARIANT)
    if (is_drawn_on (map, variant, sheet))
      {
        check_colours (problems, sheet, variant);
        ML_FOR_EACH (const MlSetupEntry, centre, variant->setup[ML_SETUP_CENTRES])
          facts[centre->province.ref.id] |= IS_CENTRE;
      }

  ML_FOR_EACH_PROVINCE (province, map, sheet->sheet.board)
    check_province (problems, sheet, &province->place, facts[province->place.item.id]);
  ML_FOR_EACH_PROVINCE (province, map, sheet->sheet.board)
    if (facts[province->place.item.id] & IS_CENTRE)
      g_array_append_val (centres, province->place.item.id);
  ml_jdip_check_centre_shapes (problems, &sheet->sheet, centres);
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    check_numbers (problems, sheet, place);
}

void
ml_jdip_check_drawings (MlProblems *problems, const MlCheckOptions *options)
{
  ML_FOR_EACH_ITEM (MlPluginSheet, sheet, ml_problems_get_map (problems), ML_KIND_SHEET)
    if (sheet->drawing != 0)
      check_sheet (problems, sheet);
}
