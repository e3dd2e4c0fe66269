#include "config.h"

#include "games/jdip/model/ml-border-terms.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/jdip/model/ml-province-names.h"
#include "games/jdip/model/ml-turn.h"
#include "games/jdip/model/ml-variant.h"

#define ORDER_PACKAGE "dip.order."
#define LATER_ORDER_PACKAGE "info.jdip.order."
#define UNKNOWN G_MAXUINT

/* As jDip reads them. The first three follow MlSeason, MlJdipPhase and MlUnitType. */
static const char *const seasons[] = { "Spring", "Fall", NULL };
static const char *const phases[] = { "Movement", "Retreat", NULL };
static const char *const units[] = { N_ ("Army"), N_ ("Fleet"), N_ ("Wing"), NULL };
static const char *const orders[] = { NC_ ("order", "Move"),    NC_ ("order", "Hold"),
                                      NC_ ("order", "Support"), NC_ ("order", "Convoy"),
                                      NC_ ("order", "Retreat"), NC_ ("order", "Disband"),
                                      NC_ ("order", "Build"),   NC_ ("order", "Remove"),
                                      NC_ ("order", "Waive"),   NULL };

static const char *const *const terms[ML_N_BORDER_FIELDS] = {
  [ML_BORDER_SEASON] = seasons,
  [ML_BORDER_PHASE] = phases,
  [ML_BORDER_UNIT_TYPES] = units,
  [ML_BORDER_ORDER_TYPES] = orders,
};

guint
ml_border_field_count_terms (MlBorderField field)
{
  return terms[field] != NULL ? g_strv_length ((char **) terms[field]) : 0;
}

const char *
ml_border_term_get_label (MlBorderField field, guint term)
{
  switch (field)
    {
    case ML_BORDER_SEASON:
      return ml_season_get_label (term);
    case ML_BORDER_PHASE:
      return ml_jdip_phase_get_label (term);
    case ML_BORDER_UNIT_TYPES:
      return _ (units[term]);
    default:
      return g_dpgettext2 (NULL, "order", orders[term]);
    }
}

/* Classes that no player can order are known, but come after the terms. */
static guint
parse_order (const char *word)
{
  const char *name = strrchr (word, '.');

  if (!g_regex_match_simple ("^(dip|info\\.jdip)\\.order\\.\\w+$", word, 0, 0))
    return UNKNOWN;
  for (guint i = 0; orders[i] != NULL; i++)
    if (g_str_equal (name + 1, orders[i]))
      return i;
  return g_str_equal (name, ".DefineState") || g_str_equal (name, ".Order") ? G_N_ELEMENTS (orders)
                                                                            : UNKNOWN;
}

static guint
below (guint term, guint limit)
{
  return term < limit ? term : UNKNOWN;
}

static guint
parse_term (MlBorderField field, const char *word)
{
  switch (field)
    {
    case ML_BORDER_SEASON:
      return below (ml_season_parse (word), ML_SEASON_NONE);
    case ML_BORDER_PHASE:
      return below (ml_jdip_phase_parse (word), ML_JDIP_PHASE_ADJUSTMENT);
    case ML_BORDER_UNIT_TYPES:
      return below (ml_unit_type_parse (word), ML_UNIT_NONE);
    default:
      return parse_order (word);
    }
}

static gboolean
lists (MlBorderField field, const char *text, guint term)
{
  g_auto (GStrv) words = ml_jdip_split (text, ML_JDIP_SEPARATORS);

  for (char **word = words; *word != NULL; word++)
    if (parse_term (field, *word) == term)
      return TRUE;
  return FALSE;
}

gboolean
ml_border_field_accepts (MlBorderField field, const char *text)
{
  return !lists (field, text, UNKNOWN);
}

gboolean
ml_border_rule_has_term (const MlBorderRule *rule, MlBorderField field, guint term)
{
  return lists (field, rule->fields[field], term);
}

void
ml_edit_set_border_term (MlEdit *edit, MlId rule, MlBorderField field, guint term, gboolean is_set)
{
  char **text = &((MlBorderRule *) ml_edit_modify (edit, rule))->fields[field];
  g_auto (GStrv) words = ml_jdip_split (*text, ML_JDIP_SEPARATORS);
  const char *package = field == ML_BORDER_ORDER_TYPES ? ORDER_PACKAGE : "";
  g_autoptr (GString) list = g_string_new (NULL);

  for (char **word = words; *word != NULL; word++)
    {
      if (field == ML_BORDER_ORDER_TYPES && g_str_has_prefix (*word, LATER_ORDER_PACKAGE))
        package = LATER_ORDER_PACKAGE;
      if (parse_term (field, *word) != term && parse_term (field, *word) != UNKNOWN)
        g_string_append_printf (list, ",%s", *word);
    }
  if (is_set)
    g_string_append_printf (list, ",%s%s", package, terms[field][term]);

  g_free (*text);
  *text = list->len > 0 ? g_strdup (list->str + 1) : NULL;
}

MlYears
ml_years_parse (const char *text)
{
  g_auto (GStrv) words = ml_jdip_split (text, ML_JDIP_SEPARATORS);
  guint n_words = g_strv_length (words);
  MlNumber first = ml_number_parse (words[0], FALSE);
  MlNumber last = ml_number_parse (n_words > 0 ? words[1] : NULL, FALSE);

  if (n_words == 0)
    return (MlYears){ ML_YEARS_ANY };
  if (n_words == 1 && ml_jdip_names_match (words[0], "odd"))
    return (MlYears){ ML_YEARS_ODD };
  if (n_words == 1 && ml_jdip_names_match (words[0], "even"))
    return (MlYears){ ML_YEARS_EVEN };
  if (n_words == 2 && first.is_valid && last.is_valid && first.value <= last.value)
    return (MlYears){ ML_YEARS_RANGE, (int) first.value, (int) last.value };
  return (MlYears){ ML_YEARS_UNREADABLE };
}

char *
ml_years_to_string (MlYears years)
{
  if (years.kind == ML_YEARS_RANGE)
    return g_strdup_printf ("%d,%d", years.first, years.last);
  if (years.kind == ML_YEARS_ODD || years.kind == ML_YEARS_EVEN)
    return g_strdup (years.kind == ML_YEARS_ODD ? "odd" : "even");
  return NULL;
}
