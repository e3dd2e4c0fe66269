#include "config.h"

#include "games/jdip/checks/ml-jdip-checks.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/jdip/model/ml-border-terms.h"
#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-province-names.h"

/* The sentence for a wrong value of @field, or NULL if it is fine. */
static const char *
find_fault (MlBorderField field, const char *text)
{
  static const char *const sentences[ML_N_BORDER_FIELDS] = {
    [ML_BORDER_UNIT_TYPES] = N_ ("The border “%s” has the units “%s”. Use army, fleet or wing."),
    [ML_BORDER_ORDER_TYPES] = N_ (
        "The border “%s” has the orders “%s”, which jDip does not know. Tick the orders that it forbids."),
    [ML_BORDER_YEAR] = N_ (
        "The border “%s” has the years “%s”. Use odd, even, or the first and the last year, as in 1901,1905."),
    [ML_BORDER_SEASON] = N_ ("The border “%s” has the season “%s”. Use spring or fall."),
    [ML_BORDER_PHASE] = N_ ("The border “%s” has the phase “%s”. Use movement or retreat."),
    [ML_BORDER_MODIFIER] = N_ ("The border “%s” changes strength by “%s”. Use a whole number."),
  };
  gboolean is_fine = TRUE;

  if (field == ML_BORDER_YEAR)
    is_fine = ml_years_parse (text).kind != ML_YEARS_UNREADABLE;
  else if (field == ML_BORDER_MODIFIER)
    is_fine = ml_number_parse (text, FALSE).is_valid;
  else if (ml_border_field_count_terms (field) > 0)
    is_fine = ml_border_field_accepts (field, text);
  return is_fine ? NULL : _ (sentences[field]);
}

static void
check_rule (MlProblems *problems, const MlBorderRule *rule)
{
  const MlItem *item = &rule->item;
  const char *orders = rule->fields[ML_BORDER_ORDER_TYPES];

  if (*item->name == '\0' || strpbrk (item->name, ML_JDIP_SEPARATORS) != NULL)
    ml_problems_add (problems, &ml_check_missing_name, item->id, item->origin,
                     _ ("A border needs a name of one word, not “%s”. Rename it."), item->name);
  else if (ml_map_find_border_rule (ml_problems_get_map (problems), rule->board, item->name)
           != item->id)
    ml_problems_add (problems, &ml_check_repeated_entry, item->id, item->origin,
                     _ ("Two borders are called “%s”. Rename one."), item->name)
        ->level = ML_LEVEL_WARNING;

  if (ml_jdip_is_blank (rule->fields[ML_BORDER_DESCRIPTION]))
    ml_problems_add (
        problems, &ml_check_no_description, item->id, item->origin,
        _ ("The border “%s” has no description, which jDip shows to players as its reason. Write one."),
        item->name)
        ->level = ML_LEVEL_WARNING;

  for (MlBorderField field = 0; field < ML_N_BORDER_FIELDS; field++)
    if (!ml_jdip_is_blank (rule->fields[field]) && find_fault (field, rule->fields[field]) != NULL)
      ml_problems_add_sentence (
          problems, &ml_check_bad_value, item->id, ml_origin_line_only (item->origin),
          find_fault (field, rule->fields[field]), ML_NAMES (item->name, rule->fields[field]));

  if (orders != NULL && strstr (orders, "info.jdip.") != NULL)
    ml_problems_add (
        problems, &ml_check_other_jdip, item->id, item->origin,
        _ ("The border “%s” names its orders as jDip 1.7 does, which jDip 1.6 refuses. For that, write “dip.” in place of “info.jdip.”."),
        item->name);
}

void
ml_jdip_check_borders (MlProblems *problems, const MlCheckOptions *options)
{
  ML_FOR_EACH_ITEM (MlBorderRule, rule, ml_problems_get_map (problems), ML_KIND_BORDER_RULE)
    check_rule (problems, rule);
}
