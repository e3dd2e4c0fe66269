/* After each edit, one of a rule and its helpers follows the other. If the sentence, a set or the
 * territories changed, the helpers are rewritten. If the helpers changed, or text was read, they
 * are the truth: the rule is broken for as long as it does not match them. */

#include "config.h"

#include "games/conquer/rules/ml-rule-upkeep.h"

#include <string.h>

#include "base/ml-text.h"
#include "games/conquer/model/ml-collections.h"
#include "games/conquer/model/ml-figures.h"
#include "games/conquer/rules/ml-folding.h"
#include "games/conquer/rules/ml-helpers.h"
#include "model/ml-moves.h"

#define RULE_KINDS (ML_MASK (ML_KIND_GROUP) | ML_MASK (ML_KIND_SET) | ML_MASK (ML_KIND_RULE))

/* Deleting a territory changes helpers too, but not by the user's hand. */
static gboolean
were_helpers_edited (const MlChangeSet *set, MlId rule)
{
  if (set->rearranged & ML_MASK (ML_KIND_PLACE))
    return FALSE;

  for (const MlChange *change = set->changes; change < set->changes + set->n_changes; change++)
    if (ml_item_is_a (change->before, &ml_continent_class)
        && ((const MlGroup *) change->before)->head == rule)
      return TRUE;
  return FALSE;
}

/* A helper whose name is taken gets a number, as in "Europe (2)". */
static gboolean
is_named_after (const char *name, const char *title)
{
  return g_str_has_prefix (name, title)
         && g_regex_match_simple ("^( \\([0-9]+\\))?$", name + strlen (title), 0, 0);
}

/* Players see the name of a rule's only continent, so a new one is meant for the rule. */
static void
follow_helper_name (MlEdit *edit, const MlRule *rule)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autoptr (GArray) helpers = ml_rule_list (rule, ML_KIND_GROUP, ML_ROLE_PLAIN);
  g_autofree char *title = ml_rule_dup_title (map, rule);
  const MlItem *only =
      helpers->len == 1 ? ml_map_get (map, g_array_index (helpers, MlId, 0)) : NULL;

  if (only != NULL && !is_named_after (only->name, title))
    ml_edit_set_name (edit, rule->group.item.id, only->name);
}

static void
update_rule (MlEdit *edit, const MlChangeSet *set, const MlRule *rule)
{
  const MlKindMask naming_kinds =
      ML_MASK (ML_KIND_PLACE) | ML_MASK (ML_KIND_SET) | ML_MASK (ML_KIND_RULE);
  MlId id = rule->group.item.id;
  g_autoptr (MlRulePlan) plan = ml_rule_plan_new (ml_edit_get_map (edit), rule);
  gboolean is_match = ml_helpers_match (ml_edit_get_map (edit), rule, plan);

  if (rule->is_broken || (set->rearranged & ML_MASK (ML_KIND_SOURCE))
      || were_helpers_edited (set, id))
    {
      if (is_match)
        follow_helper_name (edit, rule);
      if (rule->is_broken == is_match)
        ((MlRule *) ml_edit_modify (edit, id))->is_broken = !is_match;
    }
  else if (!is_match || (set->renamed & naming_kinds) || (set->kinds & ML_MASK (ML_KIND_RULE)))
    ml_helpers_write (edit, id, plan);
}

static void
dismiss_helpers_of_deleted (MlEdit *edit, const MlChangeSet *set)
{
  for (const MlChange *change = set->changes; change < set->changes + set->n_changes; change++)
    if (change->after == NULL && change->before->klass == &ml_rule_class
        && !((const MlRule *) change->before)->is_broken)
      {
        g_autoptr (GArray) helpers =
            ml_rule_list ((const MlRule *) change->before, ML_KIND_GROUP, ML_ROLE_PLAIN);

        ml_helpers_dismiss (edit, helpers);
      }
}

/* The set that @ref names, if one of the changes before @end deleted it. */
static const MlItem *
find_deleted_set (const MlChangeSet *set, const MlChange *end, const MlRef *ref)
{
  if (ref->kinds == ML_MASK (ML_KIND_SET))
    for (const MlChange *change = set->changes; change < end; change++)
      if (change->before != NULL && change->after == NULL && change->before->id == ref->id)
        return change->before;
  return NULL;
}

/* A deleted set leaves its name in its blank, or a rule about triples would pay for pairs. */
static void
keep_blanks (MlEdit *edit, const MlChangeSet *set, const MlChange *change)
{
  GArray *members = ((const MlGroup *) change->before)->members;

  for (guint i = 0; i < members->len; i++)
    {
      const MlItem *deleted =
          find_deleted_set (set, change, &g_array_index (members, MlMember, i).ref);
      MlMember blank = { .ref = ML_REF (0, ML_KIND_SET) };
      GArray *now;

      if (deleted == NULL)
        continue;
      now = ((MlGroup *) ml_edit_modify (edit, change->before->id))->members;
      blank.ref.unresolved = ml_text_intern (deleted->name);
      g_array_insert_val (now, MIN (i, now->len), blank);
    }
}

static void
follow_losses (MlEdit *edit, const MlChangeSet *set)
{
  for (const MlChange *change = set->changes; change < set->changes + set->n_changes; change++)
    if (change->before != NULL
        && ml_map_get_rule (ml_edit_get_map (edit), change->before->id) != NULL)
      {
        if (set->rearranged & ML_MASK (ML_KIND_SET))
          keep_blanks (edit, set, change);
        if (set->rearranged & ML_MASK (ML_KIND_PLACE))
          ml_rule_forget_lone_partners (ml_edit_modify (edit, change->before->id));
      }
}

/* A collection that reads as "+2 for every 2" still does with more or fewer components. */
static void
keep_collection_even (MlEdit *edit, const MlContinent *before)
{
  MlId id = before->group.item.id;
  const MlContinent *now = ml_map_get_continent (ml_edit_get_map (edit), id);
  int bonus, step, cap;

  if (now == NULL || before->group.head != 0 || !ml_continent_is_even (before)
      || !ml_continents_have_same_tiers (before, now)
      || ml_group_count_components (&before->group) == ml_group_count_components (&now->group))
    return;

  if (ml_continent_read_even_tiers (before, &bonus, &step, &cap)
      && ml_edit_set_even_tiers (edit, id, bonus, step) && cap != 0)
    ml_edit_cap_tiers (edit, id, cap);
}

void
ml_rules_complete_edit (MlEdit *edit, const MlChangeSet *changes)
{
  MlMap *map = ml_edit_get_map (edit);

  /* Moving a marker is the commonest edit, and must cost nothing here. */
  if (!(changes->kinds & (RULE_KINDS | ML_MASK (ML_KIND_PLACE)))
      || ml_change_set_only_moves (changes))
    return;

  if (!(changes->rearranged & ML_MASK (ML_KIND_SOURCE)))
    {
      dismiss_helpers_of_deleted (edit, changes);
      follow_losses (edit, changes);
      for (guint i = 0; i < changes->n_changes; i++)
        if (ml_item_is_a (changes->changes[i].before, &ml_continent_class))
          keep_collection_even (edit, (const MlContinent *) changes->changes[i].before);
    }
  ML_FOR_EACH_ITEM (MlRule, rule, map, ML_KIND_RULE)
    update_rule (edit, changes, rule);
  if ((changes->kinds & RULE_KINDS) || ml_map_count (map, ML_KIND_RULE) > 0)
    ml_edit_update_folding (edit);
}
