/* Turns a rule into continents. One continent can count over one list and also insist on single
 * territories, so a rule about one set is one continent. The k-th pair needs k of each set: a set
 * of just k is insisted on, one other can be counted, and any more need a continent each that pays
 * nothing. Partners and adjoining territories get a collection for each family of combinations.
 *
 * Overrides and negative bonuses could save a few continents more for large pairs, but the site
 * would then tell players of penalties that the legend does not have. */

#include "config.h"

#include "games/conquer/rules/ml-rule-plan.h"

#include "games/conquer/model/ml-figures.h"
#include "games/conquer/rules/ml-combinations.h"
#include "model/ml-describe.h"

#define MAX_COMBINATIONS (2 * ML_RULE_MAX_HELPERS)

typedef struct
{
  MlMap *map;
  const MlRule *rule;
  const char *title;
  GArray *keys;
  GArray *blockers;
  GPtrArray *sets; /* of each, the ids that can count */
  MlRulePlan *plan;
} Planner;

static gboolean
contains (GArray *ids, MlId id)
{
  ML_FOR_EACH (const MlId, other, ids)
    if (*other == id)
      return TRUE;
  return FALSE;
}

static gboolean
reserve (Planner *planner, guint n_helpers)
{
  planner->plan->n_needed = n_helpers;
  return n_helpers < ML_RULE_MANY_HELPERS
         || (planner->rule->allows_many && n_helpers <= ML_RULE_MAX_HELPERS);
}

/* How often the bonus is paid at most, when it could be earned @n_times. */
static guint
count_payments (const MlRule *rule, guint n_times)
{
  guint bonus = ABS (ml_number_to_int (&rule->bonus, 0));
  guint cap = ABS (ml_number_to_int (&rule->cap, 0));

  return cap == 0 || bonus == 0 ? n_times : MIN (n_times, (cap + bonus - 1) / bonus);
}

/* What the @nth time adds, counted from 1: the cap may cut the last one short. */
static double
get_payment (const MlRule *rule, guint nth)
{
  double bonus = rule->bonus.value;
  double cap = fabs (rule->cap.value);

  return rule->cap.is_valid && cap > 0
             ? copysign (fmin (fabs (bonus), cap - (nth - 1) * fabs (bonus)), bonus)
             : bonus;
}

static void
add_member (MlContinent *helper, MlKind kind, MlId id, MlRole role)
{
  g_array_append_vals (helper->group.members, &(MlMember){ .ref = ML_REF (id, kind), .role = role },
                       1);
}

/* Until it is finished, a helper has all its pay in tiers. @places may be NULL. */
static MlContinent *
begin_helper (const char *name, GArray *places)
{
  MlContinent *helper = ml_item_new (&ml_continent_class, name);

  for (guint i = 0; places != NULL && i < places->len; i++)
    add_member (helper, ML_KIND_PLACE, g_array_index (places, MlId, i), ML_ROLE_PLAIN);
  return helper;
}

static void
add_tier (MlContinent *helper, guint held, double pay)
{
  g_array_append_vals (helper->tiers, &(MlTier){ ML_NUMBER (held), ML_NUMBER (pay) }, 1);
}

static void
add_even_tiers (const MlRule *rule, MlContinent *helper, guint step)
{
  guint n_tiers = count_payments (rule, helper->group.members->len / step);

  for (guint nth = 1; nth <= n_tiers; nth++)
    add_tier (helper, nth * step, get_payment (rule, nth));
}

/* A mandatory territory counts, so one that was not listed yet raises every tier. */
static void
insist_on (MlContinent *helper, GArray *places)
{
  ML_FOR_EACH (const MlId, id, places)
    {
      MlMember *listed = NULL;

      ML_FOR_EACH (MlMember, member, helper->group.members)
        if (member->ref.id == *id && member->ref.kinds == ML_MASK (ML_KIND_PLACE))
          listed = member;
      if (listed != NULL)
        {
          listed->role = ML_ROLE_MANDATORY;
          continue;
        }
      add_member (helper, ML_KIND_PLACE, *id, ML_ROLE_MANDATORY);
      ML_FOR_EACH (MlTier, tier, helper->tiers)
        tier->required.value++;
    }
}

/* Takes @helper, and returns its index. It is written in the plainest way that means the same. */
static guint
finish_helper (Planner *planner, MlContinent *helper)
{
  MlTier lowest = g_array_index (helper->tiers, MlTier, 0);

  helper->required = lowest.required;
  if (helper->tiers->len == 1)
    {
      helper->bonus = lowest.bonus;
      g_array_set_size (helper->tiers, 0);
    }
  if (lowest.required.value == ml_group_count_components (&helper->group))
    {
      ml_number_unset (&helper->required);
      ML_FOR_EACH (MlMember, member, helper->group.members)
        if (member->role == ML_ROLE_MANDATORY)
          member->role = ML_ROLE_PLAIN;
    }
  g_ptr_array_add (planner->plan->helpers, helper);
  return planner->plan->helpers->len - 1;
}

static void
finish_paying_helper (Planner *planner, MlContinent *helper)
{
  insist_on (helper, planner->keys);
  ML_FOR_EACH (const MlId, id, planner->blockers)
    add_member (helper, ML_KIND_PLACE, *id, ML_ROLE_BLOCKER);
  finish_helper (planner, helper);
}

/* With its blockers, so that "all" never comes to mean fewer. */
static guint
count_first_set (Planner *planner)
{
  const MlGroup *set = ml_rule_get_first_set (planner->map, planner->rule);
  guint count = 0;

  for (guint i = 0; set != NULL && i < set->members->len; i++)
    count += g_array_index (set->members, MlMember, i).ref.id != 0;
  return count;
}

static void
plan_one_set (Planner *planner, GArray *places, guint count)
{
  const MlRule *rule = planner->rule;
  MlContinent *helper = begin_helper (planner->title, places);
  int total = 0;

  if (rule->form == ML_FORM_EVERY)
    add_even_tiers (rule, helper, count);
  else if (rule->form == ML_FORM_TIERS)
    ML_FOR_EACH (const MlRuleTier, tier, rule->tiers)
      {
        if (tier->held <= (int) places->len && tier->total != total)
          add_tier (helper, tier->held, tier->total - total);
        total = tier->total;
      }
  else if (count > 0 && count <= places->len)
    add_tier (helper, count, rule->bonus.value);

  if (reserve (planner, helper->tiers->len > 0) && helper->tiers->len > 0)
    finish_paying_helper (planner, helper);
  else
    ml_item_unref (helper);
}

static guint
count_larger_sets (Planner *planner, guint size)
{
  guint count = 0;

  for (guint i = 0; i < planner->sets->len; i++)
    count += ((GArray *) g_ptr_array_index (planner->sets, i))->len > size;
  return count;
}

static void
plan_pair (Planner *planner, guint nth, const char *name)
{
  g_autoptr (GArray) set_ids = ml_rule_list (planner->rule, ML_KIND_SET, ML_ROLE_PLAIN);
  guint n_larger = count_larger_sets (planner, nth);
  MlContinent *helper = begin_helper (name, NULL);

  for (guint i = 0; i < planner->sets->len; i++)
    {
      GArray *places = g_ptr_array_index (planner->sets, i);

      if (places->len > nth && n_larger == 1)
        ML_FOR_EACH (const MlId, id, places)
          add_member (helper, ML_KIND_PLACE, *id, ML_ROLE_PLAIN);
      else if (places->len > nth)
        {
          g_autofree char *part_name = g_strdup_printf (
              "%s (%s)", name,
              ml_map_get_set (planner->map, g_array_index (set_ids, MlId, i))->item.name);
          MlContinent *part = begin_helper (part_name, places);

          add_tier (part, nth, 0);
          add_member (helper, ML_KIND_GROUP, finish_helper (planner, part), ML_ROLE_PLAIN);
        }
    }
  add_tier (helper, n_larger == 1 ? nth : n_larger, get_payment (planner->rule, nth));
  for (guint i = 0; i < planner->sets->len; i++)
    if (((GArray *) g_ptr_array_index (planner->sets, i))->len == nth)
      insist_on (helper, g_ptr_array_index (planner->sets, i));
  finish_paying_helper (planner, helper);
}

static void
plan_pairs (Planner *planner)
{
  guint n_pairs = planner->sets->len > 1 ? G_MAXUINT : 0;
  guint n_helpers = 0;

  for (guint i = 0; i < planner->sets->len; i++)
    n_pairs = MIN (n_pairs, ((GArray *) g_ptr_array_index (planner->sets, i))->len);
  n_pairs = count_payments (planner->rule, n_pairs);
  for (guint nth = 1; nth <= n_pairs; nth++)
    n_helpers += count_larger_sets (planner, nth) > 1 ? count_larger_sets (planner, nth) + 1 : 1;
  if (!reserve (planner, n_helpers))
    return;

  for (guint nth = 1; nth <= n_pairs; nth++)
    {
      g_autofree char *name = g_strdup_printf ("%s %u", planner->title, nth);

      plan_pair (planner, nth, n_pairs > 1 ? name : planner->title);
    }
}

static MlContinent *
begin_family (Planner *planner, const MlFamily *family, gboolean is_only)
{
  g_autoptr (GString) name = g_string_new (planner->title);
  g_autoptr (GArray) named = g_array_copy (family->core);

  if (family->options->len == 1)
    g_array_append_vals (named, family->options->data, 1);
  if (!is_only)
    ml_map_append_names (planner->map, g_string_append (name, ": "), named);
  return begin_helper (name->str, family->options);
}

static void
plan_families (Planner *planner, GArray *families)
{
  if (!reserve (planner, families->len))
    return;

  ML_FOR_EACH (const MlFamily, family, families)
    {
      MlContinent *helper = begin_family (planner, family, families->len == 1);

      add_even_tiers (planner->rule, helper, 1);
      insist_on (helper, family->core);
      finish_paying_helper (planner, helper);
    }
}

/* Only one continent can keep to a cap, so the families pay nothing and it counts them. */
static void
plan_capped_families (Planner *planner, GArray *families)
{
  MlContinent *helper;

  if (!reserve (planner, families->len + 1))
    return;

  helper = begin_helper (planner->title, NULL);
  ML_FOR_EACH (const MlFamily, family, families)
    {
      MlContinent *part = begin_family (planner, family, FALSE);

      add_tier (part, 1, 0);
      insist_on (part, family->core);
      add_member (helper, ML_KIND_GROUP, finish_helper (planner, part), ML_ROLE_PLAIN);
    }
  add_even_tiers (planner->rule, helper, 1);
  finish_paying_helper (planner, helper);
}

/* Takes the combinations, which are NULL when there are too many. */
static void
plan_combinations (Planner *planner, GPtrArray *taken)
{
  g_autoptr (GPtrArray) combinations = taken;
  g_autoptr (GArray) families = NULL;
  g_autoptr (GArray) singles = NULL;
  double cap = fabs (planner->rule->cap.is_valid ? planner->rule->cap.value : 0);

  if (combinations == NULL)
    {
      reserve (planner, ML_RULE_MAX_HELPERS + 1);
      return;
    }

  families = ml_combinations_group (combinations, FALSE);
  if (families->len <= 1 || cap == 0
      || cap >= combinations->len * fabs (planner->rule->bonus.value))
    plan_families (planner, families);
  else if (count_payments (planner->rule, combinations->len) == 1)
    plan_capped_families (planner, families);
  else
    {
      singles = ml_combinations_group (combinations, TRUE);
      plan_capped_families (planner, singles);
    }
}

/* Ids differ each time that a map is opened, so the territory that was listed first comes first. */
static GPtrArray *
list_partners (Planner *planner)
{
  g_autoptr (GArray) pairs = ml_rule_list_partners (planner->rule);
  GPtrArray *combinations = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  ML_FOR_EACH (const MlPartners, pair, pairs)
    if (!contains (planner->blockers, pair->first) && !contains (planner->blockers, pair->second))
      {
        GArray *members = planner->rule->group.members;
        gboolean is_reversed =
            ml_members_find (members, pair->second) < ml_members_find (members, pair->first);
        MlId ids[] = { is_reversed ? pair->second : pair->first,
                       is_reversed ? pair->first : pair->second };

        g_ptr_array_add (combinations, g_array_append_vals (ml_array_new (MlId), ids, 2));
      }
  return combinations;
}

static void
plan_rule (Planner *planner)
{
  MlRuleForm form = planner->rule->form;
  guint count = ml_rule_get_count (planner->rule);
  GArray *first = planner->sets->len > 0 ? g_ptr_array_index (planner->sets, 0) : NULL;

  if (form == ML_FORM_PARTNERS)
    plan_combinations (planner, list_partners (planner));
  else if (form == ML_FORM_PAIRS)
    plan_pairs (planner);
  else if (first != NULL && form == ML_FORM_ADJOINING)
    plan_combinations (planner, ml_combinations_find_adjoining (planner->map, first, ML_LINK_BORDER,
                                                                count, MAX_COMBINATIONS));
  else if (first != NULL)
    plan_one_set (planner, first, form == ML_FORM_ALL ? count_first_set (planner) : count);
}

/* Without repeats, names that match nothing, or any of @unwanted, which may be NULL. */
static GArray *
list_places (MlMap *map, MlId owner, MlRole role, GArray *unwanted)
{
  const MlGroup *group = ml_map_get_group (map, owner);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *ids = ml_array_new (MlId);

  for (guint i = 0; group != NULL && i < group->members->len; i++)
    {
      const MlMember *member = &g_array_index (group->members, MlMember, i);
      MlId id = member->ref.id;

      if (member->role == role && ml_map_get_place (map, id) != NULL
          && (unwanted == NULL || !contains (unwanted, id))
          && g_hash_table_add (seen, GUINT_TO_POINTER (id)))
        g_array_append_val (ids, id);
    }
  return ids;
}

MlRulePlan *
ml_rule_plan_new (MlMap *map, const MlRule *rule)
{
  g_autofree char *title = ml_rule_dup_title (map, rule);
  g_autoptr (GArray) keys = list_places (map, rule->group.item.id, ML_ROLE_MANDATORY, NULL);
  g_autoptr (GArray) blockers = list_places (map, rule->group.item.id, ML_ROLE_BLOCKER, NULL);
  g_autoptr (GArray) set_ids = ml_rule_list (rule, ML_KIND_SET, ML_ROLE_PLAIN);
  g_autoptr (GPtrArray) sets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  MlRulePlan *plan = g_new0 (MlRulePlan, 1);

  plan->helpers = g_ptr_array_new_with_free_func (ml_item_unref);
  ML_FOR_EACH (const MlId, id, keys)
    if (contains (blockers, *id))
      return plan;

  /* A blocker is never held when the rule pays, so it cannot count. */
  ML_FOR_EACH (const MlId, id, set_ids)
    g_ptr_array_add (sets, list_places (map, *id, ML_ROLE_PLAIN, blockers));
  plan_rule (&(Planner){ map, rule, title, keys, blockers, sets, plan });
  return plan;
}

void
ml_rule_plan_free (MlRulePlan *plan)
{
  g_ptr_array_unref (plan->helpers);
  g_free (plan);
}
