/* The lines about what a player holds: continents, rules and goals. Each begins with the sentence
 * that the inspector shows, and then names what that only counts. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-collections.h"
#include "games/conquer/model/ml-figures.h"
#include "games/conquer/model/ml-sentences.h"
#include "games/conquer/review/ml-rules-topics.h"

/* @is_named is whether @sentence names the components where they are few. */
static void
tell_holding (MlRulesDraft *draft,
              MlRulesLine *line,
              const MlGroup *group,
              const char *sentence,
              gboolean is_named)
{
  g_autoptr (GPtrArray) names = ml_group_list_component_names (draft->map, group);
  g_autofree char *list = ml_join_names (names, FALSE);

  ml_rules_line_say (line, "%s", names->len > 0 ? sentence : _ ("It has no territories."));
  if (names->len > (is_named ? ML_SENTENCE_MAX_NAMED : 0))
    ml_rules_line_say (line, _ ("It consists of %s."), list);
}

static void
explain_members (MlRulesDraft *draft, MlRulesLine *line, const MlGroup *group)
{
  ML_FOR_EACH (const MlMember, member, group->members)
    ml_rules_draft_explain (draft, line, member->ref.id);
}

static int
compare_tiers (gconstpointer a, gconstpointer b)
{
  return ml_number_to_int (&((const MlTier *) a)->required, 0)
         - ml_number_to_int (&((const MlTier *) b)->required, 0);
}

static void
tell_tiers (MlRulesLine *line, const MlContinent *continent)
{
  g_autoptr (GArray) tiers = g_array_copy (continent->tiers);
  g_autoptr (GString) list = g_string_new (NULL);
  gint64 total = 0;

  g_array_sort (tiers, compare_tiers);
  ML_FOR_EACH (const MlTier, tier, tiers)
    {
      total += ml_number_to_int (&tier->bonus, 0);
      g_string_append_printf (g_string_append (list, list->len > 0 ? ", " : ""),
                              _ ("%+d for %d held"), (int) CLAMP (total, -G_MAXINT, G_MAXINT),
                              ml_number_to_int (&tier->required, 0));
    }
  ml_rules_line_say (line, _ ("In all it pays %s."), list->str);
}

static void
tell_continent (MlRulesDraft *draft, const MlContinent *continent)
{
  const MlGroup *group = &continent->group;
  MlRulesLine *line = ml_rules_draft_add_group (draft, ML_TOPIC_BONUSES, group);
  g_autofree char *sentence = ml_continent_dup_sentence (draft->map, continent);
  gboolean is_even = ml_continent_is_even (continent);
  int required = ml_continent_get_required (continent);
  gboolean needs_all = required == (int) ml_group_count_components (group);
  gboolean needs_one = required == 1 && continent->tiers->len == 0;

  tell_holding (draft, line, group, sentence, (needs_all || needs_one) && !is_even);
  if (continent->tiers->len > 1 && !is_even)
    tell_tiers (line, continent);
  explain_members (draft, line, group);
}

static void
tell_partners (MlRulesLine *line, MlMap *map, const MlRule *rule)
{
  g_autoptr (GArray) pairs = ml_rule_list_partners (rule);
  g_autoptr (GString) list = g_string_new (NULL);

  ML_FOR_EACH (const MlPartners, pair, pairs)
    g_string_append_printf (g_string_append (list, list->len > 0 ? "; " : ""), _ ("%s and %s"),
                            ml_map_get_place (map, pair->first)->item.name,
                            ml_map_get_place (map, pair->second)->item.name);
  ml_rules_line_say (line, _ ("The partners are %s."), list->str);
}

static void
tell_rule (MlRulesDraft *draft, const MlRule *rule)
{
  MlRulesLine *line = ml_rules_draft_add_group (draft, ML_TOPIC_BONUSES, &rule->group);
  g_autofree char *sentence = ml_rule_dup_sentence (draft->map, rule);

  ml_rules_line_say (line, "%s", sentence);
  if (rule->form == ML_FORM_PARTNERS)
    {
      tell_partners (line, draft->map, rule);
      return;
    }

  ML_FOR_EACH (const MlMember, member, rule->group.members)
    {
      const MlGroup *set = ml_map_get_set (draft->map, member->ref.id);
      g_autoptr (GPtrArray) names =
          set != NULL ? ml_group_list_component_names (draft->map, set) : NULL;
      g_autofree char *list = set != NULL ? ml_join_names (names, FALSE) : NULL;

      if (set != NULL)
        ml_rules_line_say (line, _ ("“%s” means %s."), set->item.name, list);
    }
}

void
ml_rules_draft_tell_bonuses (MlRulesDraft *draft)
{
  g_autoptr (GPtrArray) told = g_ptr_array_new ();

  /* Telling takes helpers off the list, so first see which are on it. */
  ML_FOR_EACH_ITEM (MlItem, continent, draft->map, ML_KIND_GROUP)
    if (!g_hash_table_contains (draft->unexplained, GUINT_TO_POINTER (continent->id)))
      g_ptr_array_add (told, (gpointer) continent);

  for (guint i = 0; i < told->len; i++)
    tell_continent (draft, told->pdata[i]);
  ML_FOR_EACH_ITEM (MlRule, rule, draft->map, ML_KIND_RULE)
    if (!rule->is_broken && ml_rule_has_helpers (rule))
      tell_rule (draft, rule);
}

static void
tell_goal (MlRulesDraft *draft, const MlGoal *goal, int usually_required)
{
  MlRulesLine *line = ml_rules_draft_add_group (draft, ML_TOPIC_GOALS, &goal->group);
  g_autofree char *sentence = ml_goal_dup_sentence (draft->map, goal);
  int required = ml_number_to_int (&goal->required, usually_required);

  tell_holding (draft, line, &goal->group, sentence,
                required == 1 || required == (int) ml_group_count_components (&goal->group));
  explain_members (draft, line, &goal->group);
}

void
ml_rules_draft_tell_goals (MlRulesDraft *draft)
{
  ML_FOR_EACH_ITEM (MlGoal, goal, draft->map, ML_KIND_OBJECTIVE)
    tell_goal (draft, goal, (int) ml_group_count_components (&goal->group));
  ML_FOR_EACH_ITEM (MlGoal, goal, draft->map, ML_KIND_REQUIREMENT)
    tell_goal (draft, goal, 1);
}
