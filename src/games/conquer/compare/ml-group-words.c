#include "config.h"

#include "games/conquer/compare/ml-group-words.h"

#include <glib/gi18n.h>

#include "games/conquer/compare/ml-meaning.h"
#include "games/conquer/model/ml-collections.h"
#include "games/conquer/model/ml-figures.h"
#include "games/conquer/model/ml-sentences.h"
#include "games/conquer/play/ml-rulebook.h"

#define MAX_TOLD_MEMBERS 12

char *
ml_describe_pay (const MlContinent *continent)
{
  g_autoptr (GArray) tiers = ml_continent_sort_tiers (continent);
  g_autofree char *pay = ml_continent_dup_pay (continent);
  GString *text;
  gint64 total = 0;

  if (pay == NULL)
    return continent->bonus.bad_text != NULL ? g_strdup_printf ("“%s”", continent->bonus.bad_text)
                                             : g_strdup ("?");
  if (tiers->len == 0)
    return g_steal_pointer (&pay);

  text = g_string_new (NULL);
  ML_FOR_EACH (const MlTier, tier, tiers)
    {
      total += ml_number_to_int (&tier->bonus, 0);
      g_string_append_printf (g_string_append (text, text->len > 0 ? ", " : ""),
                              _ ("%+d for %d held"), (int) CLAMP (total, G_MININT, G_MAXINT),
                              ml_number_to_int (&tier->required, 0));
    }
  if (ml_continent_is_even (continent))
    g_string_printf (text, _ ("%s up to %+.0f"), pay, (double) total);
  return g_string_free (text, FALSE);
}

char *
ml_describe_required (const MlGroup *group)
{
  const MlNumber *number = ml_group_get_required (group);
  int required = ml_number_to_int (number, ml_group_get_default_required (group));
  guint count = ml_group_count_components (group);

  if (number->bad_text != NULL)
    return g_strdup_printf ("“%s”", number->bad_text);
  return required == (int) count ? g_strdup_printf (_ ("all %u"), count)
                                 : g_strdup_printf (_ ("any %d of %u"), required, count);
}

static char *
describe_member (MlPairs *pairs, MlVersion version, MlKey group_key, MlKey key)
{
  const MlGroup *group = ml_pairs_get_item (pairs, version, group_key);
  const MlMember *found = NULL;
  guint count = 0;

  ML_FOR_EACH (const MlMember, member, group->members)
    if (ml_pairs_get_ref_key (pairs, version, &member->ref) == key && count++ == 0)
      found = member;

  if (count != 1)
    return g_strdup_printf (ngettext ("listed %u time", "listed %u times", count), count);
  if (found->bad_role != NULL || found->amount.bad_text != NULL)
    return g_strdup_printf ("“%s”",
                            found->bad_role != NULL ? found->bad_role : found->amount.bad_text);
  if (group->item.klass == &ml_position_class)
    return g_strdup_printf (_ ("starting with %d"),
                            ml_number_to_int (&found->amount, ML_DEFAULT_TROOPS));
  if (found->role == ML_ROLE_MULTIPLIER)
    return g_strdup_printf (_ ("multiplier %g"), found->amount.value);
  if (found->role == ML_ROLE_PLAIN)
    return g_strdup (C_ ("component", "ordinary"));
  return g_strdup (found->role == ML_ROLE_BLOCKER ? C_ ("component", "blocker")
                                                  : C_ ("component", "mandatory"));
}

void
ml_say_member_changes (MlPairs *pairs, MlDifference *difference, const MlGroup *newer, GArray *keys)
{
  for (guint i = 0; i < MIN (keys->len, MAX_TOLD_MEMBERS); i++)
    {
      MlKey key = g_array_index (keys, MlKey, i);
      g_autofree char *name = ml_pairs_dup_title (pairs, key);
      g_autofree char *before = describe_member (pairs, ML_OLDER, newer->item.id, key);
      g_autofree char *after = describe_member (pairs, ML_NEWER, newer->item.id, key);

      /* Translators: "Elm in North: ordinary, now mandatory". */
      ml_difference_say (difference, _ ("%s in %s: %s, now %s"), name, difference->subject, before,
                         after);
    }
  if (keys->len > MAX_TOLD_MEMBERS)
    ml_difference_say (difference, "…");
}

void
ml_say_coming_or_going (MlMap *map,
                        MlDifference *difference,
                        const MlGroup *group,
                        const char *members)
{
  const MlItemClass *klass = group->item.klass;
  const char *name = difference->subject;
  gboolean is_new = difference->kind == ML_DIFFERENCE_ADDED;
  g_autofree char *sentence = NULL;

  if (klass == &ml_position_class)
    ml_difference_say (
        difference, is_new ? _ ("New starting position: %s") : _ ("Starting position removed: %s"),
        members);
  else if (!is_new)
    ml_difference_say (difference,
                       klass == &ml_continent_class   ? _ ("Continent %s removed")
                       : klass == &ml_objective_class ? _ ("Objective %s removed")
                                                      : _ ("Losing condition %s removed"),
                       name);
  else
    {
      if (ml_group_count_components (group) == 0)
        sentence = g_strdup ("");
      else
        sentence = klass == &ml_continent_class
                       ? ml_continent_dup_sentence (map, (const MlContinent *) group)
                       : ml_goal_dup_sentence (map, (const MlGoal *) group);
      ml_difference_say (difference,
                         klass == &ml_continent_class   ? _ ("New continent %s: %s. %s")
                         : klass == &ml_objective_class ? _ ("New objective %s: %s. %s")
                                                        : _ ("New losing condition %s: %s. %s"),
                         name, members, sentence);
      g_strchomp (difference->message);
    }
}

static gboolean
have_same_figures (const MlRule *older, const MlRule *newer)
{
  g_autofree char *old_tiers = ml_rule_tiers_to_string (older->tiers);
  g_autofree char *new_tiers = ml_rule_tiers_to_string (newer->tiers);

  return older->form == newer->form && g_str_equal (old_tiers, new_tiers)
         && ml_number_to_int (&older->bonus, 0) == ml_number_to_int (&newer->bonus, 0)
         && ml_number_to_int (&older->count, 0) == ml_number_to_int (&newer->count, 0)
         && ml_number_to_int (&older->cap, 0) == ml_number_to_int (&newer->cap, 0);
}

gboolean
ml_rules_read_alike (MlPairs *pairs, const MlRule *older, const MlRule *newer)
{
  g_autofree char *old_title = ml_rule_dup_title (pairs->maps[ML_OLDER], older);
  g_autofree char *new_title = ml_rule_dup_title (pairs->maps[ML_NEWER], newer);

  return !older->is_broken && !newer->is_broken && g_str_equal (old_title, new_title)
         && have_same_figures (older, newer);
}

void
ml_say_rule_change (MlPairs *pairs,
                    MlDifference *difference,
                    const MlRule *older,
                    const MlRule *newer,
                    const char *members)
{
  const char *name = difference->subject;
  g_autofree char *old_name =
      older != NULL ? ml_rule_dup_title (pairs->maps[ML_OLDER], older) : NULL;
  g_autofree char *before =
      older != NULL ? ml_rule_dup_sentence (pairs->maps[ML_OLDER], older) : NULL;
  g_autofree char *after = newer != NULL && !newer->is_broken
                               ? ml_rule_dup_sentence (pairs->maps[ML_NEWER], newer)
                               : NULL;

  if (difference->kind == ML_DIFFERENCE_REMOVED)
    ml_difference_say (difference, _ ("Bonus %s removed"), name);
  else if (difference->kind == ML_DIFFERENCE_ADDED)
    ml_difference_say (difference, _ ("New bonus %s: %s"), name, after);
  else if (difference->kind == ML_DIFFERENCE_RENAMED && old_name != NULL
           && !g_str_equal (old_name, name))
    ml_difference_say (difference, _ ("%s renamed %s"), old_name, name);
  else if (after != NULL && before == NULL)
    ml_difference_say (difference, _ ("Bonus %s is now: %s"), name, after);
  else if (after != NULL && !g_str_equal (before, after))
    ml_difference_say (difference, _ ("Bonus %s is now: %s It was: %s"), name, after, before);
  else if (members != NULL)
    {
      difference->kind = ML_DIFFERENCE_COMPONENTS;
      ml_difference_say (difference, _ ("Bonus %s changed for %s"), name, members);
    }
  else
    ml_difference_say (difference, _ ("The continents of bonus %s changed"), name);
}
