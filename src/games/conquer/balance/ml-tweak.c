#include "config.h"

#include "games/conquer/balance/ml-tweak.h"

#include <glib/gi18n.h>

#include "games/conquer/balance/ml-balance-words.h"
#include "games/conquer/model/ml-collections.h"
#include "games/conquer/model/ml-rule.h"

/* A cap would have to change with the bonus. */
static int
read_rule_bonus (const MlRule *rule)
{
  if (rule->is_broken || rule->form == ML_FORM_TIERS
      || (ml_rule_form_has_cap (rule->form) && ml_number_is_present (&rule->cap)))
    return 0;
  return ml_number_to_int (&rule->bonus, 0);
}

/* A helper's number is its rule's to write. */
static int
read_continent_bonus (const MlContinent *continent)
{
  int bonus, step, cap;

  if (continent->group.head != 0)
    return 0;
  if (continent->tiers->len == 0)
    return ml_number_to_int (&continent->bonus, 0);
  return ml_continent_is_even (continent)
                 && ml_continent_read_even_tiers (continent, &bonus, &step, &cap) && cap == 0
             ? bonus
             : 0;
}

int
ml_tweak_read_bonus (MlMap *map, MlId id)
{
  const MlRule *rule = ml_map_get_rule (map, id);
  const MlContinent *continent = ml_map_get_continent (map, id);

  if (rule != NULL)
    return read_rule_bonus (rule);
  return continent != NULL ? read_continent_bonus (continent) : 0;
}

int
ml_tweak_get_least (const MlTweak *tweak)
{
  return tweak->kind == ML_TWEAK_AUTODEPLOY ? 0 : 1;
}

char *
ml_tweak_describe (const MlTweak *tweak, const MlRulebook *rules)
{
  const char *name = ((const MlItem *) ml_map_get (rules->map, tweak->item))->name;
  g_autofree char *title = NULL;

  if (tweak->kind == ML_TWEAK_START)
    return g_strdup_printf (ngettext ("Start %s with %d troop instead of %d",
                                      "Start %s with %d troops instead of %d", tweak->to),
                            name, tweak->to, tweak->from);
  if (tweak->kind == ML_TWEAK_NEUTRAL)
    return g_strdup_printf (ngettext ("Give %s %d neutral troop instead of %d",
                                      "Give %s %d neutral troops instead of %d", tweak->to),
                            name, tweak->to, tweak->from);
  if (tweak->kind == ML_TWEAK_AUTODEPLOY)
    return g_strdup_printf (_ ("Let %s autodeploy %d instead of %d"), name, tweak->to, tweak->from);

  title = ml_bonus_dup_title (rules, ml_rulebook_find_bonus (rules, tweak->item));
  return g_strdup_printf (_ ("Let %s pay %+d instead of %+d"), title, tweak->to, tweak->from);
}

const char *
ml_tweak_get_name (const MlTweak *tweak)
{
  if (tweak->kind == ML_TWEAK_START)
    return _ ("Set Starting Troops");
  if (tweak->kind == ML_TWEAK_NEUTRAL)
    return _ ("Set Neutral");
  return tweak->kind == ML_TWEAK_AUTODEPLOY ? _ ("Set Autodeploy") : _ ("Set Bonus");
}

static void
set_start (const MlTweak *tweak, MlEdit *edit)
{
  MlGroup *position;

  if (ml_map_get_group (ml_edit_get_map (edit), tweak->position) == NULL)
    return;

  position = ml_edit_modify (edit, tweak->position);
  ML_FOR_EACH (MlMember, member, position->members)
    if (member->ref.id == tweak->item)
      ml_number_set (&member->amount, tweak->to);
}

/* The commit rewrites a rule's helpers. */
static void
set_bonus (const MlTweak *tweak, MlEdit *edit)
{
  const MlContinent *continent = ml_map_get_continent (ml_edit_get_map (edit), tweak->item);
  int bonus, step, cap;

  if (continent == NULL)
    ml_number_set (&((MlRule *) ml_edit_modify (edit, tweak->item))->bonus, tweak->to);
  else if (continent->tiers->len == 0)
    ml_number_set (&((MlContinent *) ml_edit_modify (edit, tweak->item))->bonus, tweak->to);
  else if (ml_continent_read_even_tiers (continent, &bonus, &step, &cap))
    ml_edit_set_even_tiers (edit, tweak->item, tweak->to, step);
}

static void
set_territory (const MlTweak *tweak, MlEdit *edit)
{
  MlTerritory *territory = ml_edit_modify (edit, tweak->item);

  if (tweak->kind == ML_TWEAK_NEUTRAL)
    ml_number_set (&territory->neutral, tweak->to);
  else if (tweak->to != 0)
    ml_number_set (&territory->bonus, tweak->to);
  else
    ml_number_unset (&territory->bonus);
}

void
ml_tweak_apply (const MlTweak *tweak, MlEdit *edit)
{
  if (ml_map_get (ml_edit_get_map (edit), tweak->item) == NULL)
    return;

  if (tweak->kind == ML_TWEAK_START)
    set_start (tweak, edit);
  else if (tweak->kind == ML_TWEAK_BONUS)
    set_bonus (tweak, edit);
  else
    set_territory (tweak, edit);
}
