/* Names that match nothing, wherever they stand. */

#include "config.h"

#include "games/jdip/checks/ml-jdip-checks.h"

#include <glib/gi18n.h>

#include "base/ml-name-index.h"
#include "games/jdip/model/ml-province-names.h"
#include "games/jdip/model/ml-variant-edits.h"
#include "model/ml-references.h"

typedef struct
{
  MlProblems *problems;
  MlMap *map;
  MlId board;
  MlNameIndex *provinces; /* made on first use */
} Search;

static gboolean
replace (MlRef *ref, gpointer user_data)
{
  const MlFix *fix = user_data;

  if (ref->unresolved != fix->data || ref->kinds != fix->ref.kinds)
    return TRUE;
  if (fix->ref.id != 0)
    *ref = fix->ref;
  return fix->ref.id != 0;
}

static void
replace_name (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlDrawing *drawing = ml_map_get_sheet_drawing (map, problem->subject);

  if (fix->ref.id != 0 && ml_map_get (map, fix->ref.id) == NULL)
    return;

  /* An entry leaves an SVG only when no board has it any more. */
  ML_FOR_EACH_ITEM (MlItem, sheet, map, ML_KIND_SHEET)
    if (drawing != NULL && fix->ref.id == 0 && ml_map_get_sheet_drawing (map, sheet->id) == drawing)
      ml_item_filter_refs (ml_edit_modify (edit, sheet->id), replace, (gpointer) fix);
  if (!ml_item_filter_refs (ml_edit_modify (edit, problem->subject), replace, (gpointer) fix))
    ml_edit_delete (edit, &problem->subject, 1);
}

static MlProblem *
report (Search *search,
        MlId subject,
        const MlMention *mention,
        const char *sentence,
        MlNameMatch match)
{
  const MlRef *ref = &mention->ref;
  const char *own_name = ((const MlItem *) ml_map_get (search->map, subject))->name;
  MlProblem *problem = ml_problems_add_sentence (search->problems, &ml_check_unknown_name, subject,
                                                 ml_origin_line_only (mention->origin), sentence,
                                                 ML_NAMES (own_name, ref->unresolved));

  /* A province that has an entry already is never proposed as a correction. */
  if (match.certain && ml_map_get_place (search->map, match.value) != NULL)
    match.certain = !ml_item_refers_to (ml_map_get (search->map, subject), match.value);

  if (match.value != 0)
    ml_problem_offer (problem,
                      (MlFix){ replace_name,
                               ml_problems_keep (search->problems, _ ("Use “%s”"),
                                                 ml_problems_name (search->problems, match.value)),
                               match.certain,
                               { match.value, ref->kinds },
                               .data = ref->unresolved,
                               .is_guess = !match.certain });
  ml_problem_offer (problem, (MlFix){ replace_name, _ ("Remove"), .ref.kinds = ref->kinds,
                                      .data = ref->unresolved });
  return problem;
}

static MlNameMatch
guess_province (Search *search, const char *name, MlId avoid)
{
  if (search->provinces == NULL)
    {
      search->provinces = ml_name_index_new ();
      ML_FOR_EACH_PROVINCE (province, search->map, search->board)
        {
          g_autofree const char **names = ml_province_list_names (province);

          for (const char **each = names; *each != NULL; each++)
            ml_name_index_add (search->provinces, *each, province->place.item.id);
        }
    }
  return ml_name_index_find (search->provinces, name, avoid);
}

static void
check_province (Search *search, MlId subject, const MlMention *mention, const char *sentence)
{
  if (mention->ref.unresolved != NULL)
    report (search, subject, mention, sentence,
            guess_province (search, mention->ref.unresolved, subject));
}

static void
check_place (Search *search, const MlPlace *place)
{
  const MlProvince *province = ml_map_get_province (search->map, place->item.id);

  ML_FOR_EACH (const MlLink, link, place->links)
    check_province (
        search, place->item.id, &(MlMention){ link->target, link->origin },
        _ ("“%s” is linked to “%s”, which is no province. Correct the name or remove the link."));
  if (province == NULL)
    return;

  ML_FOR_EACH (const MlMention, border, province->borders)
    if (border->ref.unresolved != NULL)
      report (search, place->item.id, border,
              _ ("“%s” has the border “%s”, which is not defined. Define or remove it."),
              (MlNameMatch){ 0 });
}

static void
allow_builds_anywhere (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  replace_name (edit, problem, fix);
  ml_edit_set_rule (edit, problem->subject, &ml_rule_options[ML_RULE_BUILDS], 1);
}

static void
check_power (Search *search, const MlVariant *variant, const MlMention *mention)
{
  g_autoptr (MlNameIndex) powers = mention->ref.unresolved != NULL ? ml_name_index_new () : NULL;
  MlProblem *problem;

  if (powers == NULL)
    return;

  if (ml_jdip_names_match (mention->ref.unresolved, "any"))
    {
      problem = report (
          search, variant->item.id, mention,
          _ ("“%s” gives a centre to “%s”, which jDip takes for an unknown power. Use the rule option for building anywhere instead."),
          (MlNameMatch){ 0 });
      problem->fixes[1] = problem->fixes[0];
      problem->fixes[0].apply = allow_builds_anywhere;
      problem->fixes[0].label = _ ("Build Anywhere");
      return;
    }

  ML_FOR_EACH_POWER (power, search->map, variant)
    ml_name_index_add (powers, power->item.name, power->item.id);
  report (search, variant->item.id, mention,
          _ ("“%s” has no power “%s”. Correct the name or remove it."),
          ml_name_index_find (powers, mention->ref.unresolved, 0));
}

static void
check_variant (Search *search, const MlVariant *variant)
{
  ML_FOR_EACH (const MlGraphicUse, use, variant->graphics)
    if (use->graphic.ref.unresolved != NULL)
      report (
          search, variant->item.id, &use->graphic,
          _ ("“%s” uses the map graphic “%s”, which is not defined. Correct the name or remove it."),
          (MlNameMatch){ 0 });

  for (MlSetupList list = ML_SETUP_CENTRES; list <= ML_SETUP_UNITS; list++)
    ML_FOR_EACH (const MlSetupEntry, entry, variant->setup[list])
      {
        check_province (
            search, variant->item.id, &entry->province,
            list == ML_SETUP_CENTRES
                ? _ (
                    "“%s” has a supply centre in “%s”, which is no province. Correct the name or remove the centre.")
                : _ (
                    "“%s” has a unit in “%s”, which is no province. Correct the name or remove the unit."));
        check_power (search, variant, &(MlMention){ entry->power, entry->province.origin });
        if (!ml_ref_equal (&entry->home, &entry->power))
          check_power (search, variant, &(MlMention){ entry->home, entry->province.origin });
      }
}

static gboolean
is_same_name (const MlRef *ref, gpointer name)
{
  return ref->unresolved == name;
}

/* Boards that share an SVG would each report its entries. */
static gboolean
is_reported (MlMap *map, const MlPluginSheet *sheet, const char *name)
{
  for (const MlPluginSheet *other = ml_map_nth (map, ML_KIND_SHEET, 0); other != sheet;
       other = ml_map_next (map, other))
    if (other->drawing == sheet->drawing && ml_item_has_ref (other, is_same_name, (gpointer) name))
      return TRUE;
  return FALSE;
}

/* An entry for a coast that the province lacks is merely unused. Only a province that has no entry
 * yet can be the one that was meant. */
static void
check_entry (Search *search,
             const MlPluginSheet *sheet,
             GArray *entries,
             const MlMention *mention,
             const char *sentence)
{
  g_autoptr (GHashTable) index =
      mention->ref.unresolved != NULL ? ml_province_index_new (search->map, search->board) : NULL;
  MlNameMatch match;
  MlLayer layer;

  if (index == NULL || is_reported (search->map, sheet, mention->ref.unresolved)
      || ml_province_index_find_location (index, mention->ref.unresolved, &layer) != 0)
    return;

  match = guess_province (search, mention->ref.unresolved, 0);
  report (search, sheet->sheet.item.id, mention, sentence,
          ml_mentions_find (entries, match.value) == NULL ? match : (MlNameMatch){ 0 })
      ->sheet = sheet->sheet.item.id;
}

static void
check_sheet (Search *search, const MlPluginSheet *sheet)
{
  ML_FOR_EACH (const MlPlacement, placement, sheet->placements)
    check_entry (
        search, sheet, sheet->placements, &placement->mention,
        _ ("%s has markers for “%s”, which is no province. Correct the name or remove them."));
  ML_FOR_EACH (const MlShape, shape, sheet->shapes)
    check_entry (
        search, sheet, sheet->shapes, &shape->mention,
        _ ("%s has a click shape for “%s”, which is no province. Correct the name or remove the shape."));
}

static void
check_board (Search *search)
{
  ML_FOR_EACH_ITEM (MlPlace, place, search->map, ML_KIND_PLACE)
    if (place->board == search->board)
      check_place (search, place);
  ML_FOR_EACH_ITEM (MlBorderRule, rule, search->map, ML_KIND_BORDER_RULE)
    ML_FOR_EACH (const MlMention, from, rule->from)
      if (rule->board == search->board)
        check_province (
            search, rule->item.id, from,
            _ ("The border “%s” applies from “%s”, which is no province or coast. Correct the name or remove it."));
  ML_FOR_EACH_ITEM (MlVariant, variant, search->map, ML_KIND_VARIANT)
    if (variant->board == search->board)
      check_variant (search, variant);
  ML_FOR_EACH_ITEM (MlPluginSheet, sheet, search->map, ML_KIND_SHEET)
    if (sheet->sheet.board == search->board)
      check_sheet (search, sheet);
}

void
ml_jdip_check_mentions (MlProblems *problems, const MlCheckOptions *options)
{
  ML_FOR_EACH_ITEM (MlItem, source, ml_problems_get_map (problems), ML_KIND_SOURCE)
    {
      Search search = { problems, ml_problems_get_map (problems), source->id };

      /* Every name would be unknown, and “Remove” would throw good entries away. */
      if (ml_map_get_board_fault (search.map, search.board) == NULL)
        check_board (&search);
      g_clear_pointer (&search.provinces, ml_name_index_free);
    }
}
