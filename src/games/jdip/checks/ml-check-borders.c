#include "config.h"

#include "games/jdip/checks/ml-jdip-checks.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-province-names.h"
#include "games/jdip/model/ml-turn.h"

static gboolean
is_unit (const char *word)
{
  return ml_unit_type_parse (word) != ML_UNIT_NONE;
}

static gboolean
is_order (const char *word)
{
  return g_regex_match_simple (
      "^(dip|info\\.jdip)\\.order\\.(Move|Hold|Support|Convoy|Retreat|Disband|Build|Remove|Waive|DefineState|Order)$",
      word, 0, 0);
}

static gboolean
is_season (const char *word)
{
  return ml_season_parse (word) != ML_SEASON_NONE;
}

static gboolean
is_moving_phase (const char *word)
{
  return ml_phase_parse (word) < ML_PHASE_ADJUSTMENT;
}

static gboolean
is_list_of (GStrv words, gboolean (*is_fine) (const char *word))
{
  while (*words != NULL && is_fine (*words))
    words++;
  return *words == NULL;
}

static gboolean
is_years (GStrv words)
{
  MlNumber first = ml_number_parse (words[0], FALSE);
  MlNumber last = ml_number_parse (words[0] != NULL ? words[1] : NULL, FALSE);

  if (g_strv_length (words) == 1)
    return ml_jdip_names_match (words[0], "odd") || ml_jdip_names_match (words[0], "even");
  return g_strv_length (words) == 2 && first.is_valid && last.is_valid && first.value <= last.value;
}

/* The sentence for a wrong value of @field, or NULL if it is fine. */
static const char *
find_fault (MlBorderField field, const char *text)
{
  g_auto (GStrv) words = ml_jdip_split (text, ML_JDIP_SEPARATORS);

  switch (field)
    {
    case ML_BORDER_UNIT_TYPES:
      return is_list_of (words, is_unit)
                 ? NULL
                 : _ ("The border “%s” has the units “%s”. Use army, fleet or wing.");
    case ML_BORDER_ORDER_TYPES:
      return is_list_of (words, is_order)
                 ? NULL
                 : _ (
                     "The border “%s” has the orders “%s”. Use class names such as dip.order.Move.");
    case ML_BORDER_YEAR:
      return is_years (words)
                 ? NULL
                 : _ (
                     "The border “%s” has the years “%s”. Use odd, even, or the first and the last year, as in 1901,1905.");
    case ML_BORDER_SEASON:
      return is_list_of (words, is_season)
                 ? NULL
                 : _ ("The border “%s” has the season “%s”. Use spring or fall.");
    case ML_BORDER_PHASE:
      return is_list_of (words, is_moving_phase)
                 ? NULL
                 : _ ("The border “%s” has the phase “%s”. Use movement or retreat.");
    case ML_BORDER_MODIFIER:
      return ml_number_parse (text, FALSE).is_valid
                 ? NULL
                 : _ ("The border “%s” changes strength by “%s”. Use a whole number.");
    default:
      return NULL;
    }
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
