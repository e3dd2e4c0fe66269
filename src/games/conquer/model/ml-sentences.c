#include "config.h"

#include "games/conquer/model/ml-sentences.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-collections.h"
#include "games/conquer/model/ml-figures.h"

static gboolean
is_mandatory (const MlMember *member)
{
  return ml_member_counts (member) && member->role == ML_ROLE_MANDATORY;
}

static gboolean
is_blocker (const MlMember *member)
{
  return !ml_member_counts (member) && member->role == ML_ROLE_BLOCKER;
}

static gboolean
is_any (const MlMember *member)
{
  return TRUE;
}

static GPtrArray *
list_names (MlMap *map, GArray *members, gboolean (*wanted) (const MlMember *member))
{
  GPtrArray *names = g_ptr_array_new ();

  ML_FOR_EACH (const MlMember, member, members)
    if (wanted (member))
      g_ptr_array_add (names, (gpointer) ml_map_get_ref_name (map, &member->ref));
  return names;
}

char *
ml_join_names (GPtrArray *names, gboolean alternatives)
{
  g_autoptr (GString) head = NULL;

  if (names->len <= 1)
    return g_strdup (names->len == 1 ? names->pdata[0] : "…");

  head = g_string_new (names->pdata[0]);
  for (guint i = 1; i + 1 < names->len; i++)
    g_string_append_printf (head, ", %s", (const char *) names->pdata[i]);
  return g_strdup_printf (alternatives ? _ ("%s or %s") : _ ("%s and %s"), head->str,
                          (const char *) names->pdata[names->len - 1]);
}

/* What must be held, to follow the word "Hold". */
static char *
describe_holding (MlMap *map, const MlGroup *group, int required)
{
  g_autoptr (GPtrArray) all = list_names (map, group->members, ml_member_counts);
  g_autoptr (GPtrArray) mandatory = list_names (map, group->members, is_mandatory);
  g_autofree char *named = mandatory->len > 0 ? ml_join_names (mandatory, FALSE) : NULL;
  guint n_others = all->len - mandatory->len;
  int n_more = required - (int) mandatory->len;

  if (required == (int) all->len)
    return all->len <= ML_SENTENCE_MAX_NAMED ? ml_join_names (all, FALSE)
                                             : g_strdup_printf (_ ("all %u"), all->len);
  if (named == NULL)
    return required == 1 && all->len <= ML_SENTENCE_MAX_NAMED
               ? ml_join_names (all, TRUE)
               : g_strdup_printf (_ ("any %d of %u"), required, all->len);
  if (n_more <= 0)
    return g_steal_pointer (&named);
  return g_strdup_printf (
      ngettext ("%s and any %d of %u other", "%s and any %d of %u others", n_others), named, n_more,
      n_others);
}

static void
append_options (GString *text, MlMap *map, const MlContinent *continent)
{
  g_autoptr (GPtrArray) blockers = list_names (map, continent->group.members, is_blocker);
  g_autoptr (GPtrArray) overridden = list_names (map, continent->overrides, is_any);
  g_autofree char *blocker_names = blockers->len > 0 ? ml_join_names (blockers, TRUE) : NULL;
  g_autofree char *overridden_names =
      overridden->len > 0 ? ml_join_names (overridden, FALSE) : NULL;

  ML_FOR_EACH (const MlMember, member, continent->group.members)
    if (!ml_member_counts (member) && member->role == ML_ROLE_MULTIPLIER && member->amount.is_valid)
      g_string_append_printf (g_string_append_c (text, ' '), _ ("%s multiplies it by %g."),
                              ml_map_get_ref_name (map, &member->ref), member->amount.value);

  if (blocker_names != NULL)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Holding %s blocks it."),
                            blocker_names);
  if (overridden_names != NULL)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("It replaces the pay of %s."),
                            overridden_names);
}

static void
describe_even (GString *text, const MlContinent *continent)
{
  int bonus = 0, step = 0, cap = 0;

  ml_continent_read_even_tiers (continent, &bonus, &step, &cap);
  if (step == 1)
    g_string_printf (text, _ ("%+d for each one held."), bonus);
  else
    g_string_printf (text, _ ("%+d for every %d held."), bonus, step);
  if (cap != 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("At most %+d."), cap);
}

char *
ml_continent_dup_sentence (MlMap *map, const MlContinent *continent)
{
  int n_components = (int) ml_group_count_components (&continent->group);
  int required = ml_continent_get_required (continent);
  double least = ml_continent_get_pay (continent, required);
  double most = ml_continent_get_pay (continent, MAX (n_components, required));
  g_autofree char *holding = NULL;
  GString *text;

  if (n_components == 0)
    return g_strdup (_ ("Add the territories that a player must hold."));

  holding = describe_holding (map, &continent->group, required);
  text = g_string_new (NULL);
  if (ml_continent_is_even (continent))
    describe_even (text, continent);
  else if (most != least)
    /* Translators: %s is what must be held, such as "any 2 of 5" or "Olive and Ivy". */
    g_string_printf (text, _ ("Hold %s for %+.0f, up to %+.0f."), holding, least, most);
  else if (least != 0)
    g_string_printf (text, _ ("Hold %s for %+.0f."), holding, least);
  else
    g_string_printf (text, _ ("Hold %s. It pays nothing itself."), holding);

  append_options (text, map, continent);
  return g_string_free (text, FALSE);
}

char *
ml_goal_dup_sentence (MlMap *map, const MlGoal *goal)
{
  gboolean is_objective = goal->group.item.klass == &ml_objective_class;
  int n_components = (int) ml_group_count_components (&goal->group);
  g_autofree char *holding = NULL;

  if (n_components == 0)
    return g_strdup (_ ("Add the territories that a player must hold."));

  holding = describe_holding (map, &goal->group,
                              ml_number_to_int (&goal->required, is_objective ? n_components : 1));
  return g_strdup_printf (is_objective ? _ ("Hold %s for a round to win.")
                                       : _ ("Hold %s, or be out of the game."),
                          holding);
}

static gboolean
is_set (const MlMember *member)
{
  return member->ref.kinds == ML_MASK (ML_KIND_SET);
}

static char *
describe_tiers (const MlRule *rule, const char *set)
{
  g_autoptr (GString) tiers = g_string_new (NULL);

  ML_FOR_EACH (const MlRuleTier, tier, rule->tiers)
    /* Translators: one tier, as in "+2 for 3 held, +5 for 5 held". */
    g_string_append_printf (g_string_append (tiers, tiers->len > 0 ? ", " : ""),
                            _ ("%+d for %d held"), tier->total, tier->held);
  /* Translators: the name of a set, and its tiers. */
  return g_strdup_printf (_ ("%s: %s."), set, tiers->len > 0 ? tiers->str : "…");
}

static char *
describe_form (MlMap *map, const MlRule *rule)
{
  g_autoptr (GPtrArray) names = list_names (map, rule->group.members, is_set);
  g_autofree char *sets = ml_join_names (names, FALSE);
  int bonus = ml_number_to_int (&rule->bonus, 0);
  int count = ml_rule_get_count (rule);

  switch (rule->form)
    {
    case ML_FORM_ALL:
      return g_strdup_printf (_ ("%+d for holding all of %s."), bonus, sets);
    case ML_FORM_ANY:
      return g_strdup_printf (_ ("%+d for holding any %d of %s."), bonus, count, sets);
    case ML_FORM_EVERY:
      return count == 1 ? g_strdup_printf (_ ("%+d for each of %s held."), bonus, sets)
                        : g_strdup_printf (_ ("%+d for every %d of %s held."), bonus, count, sets);
    case ML_FORM_TIERS:
      return describe_tiers (rule, sets);
    case ML_FORM_PAIRS:
      return g_strdup_printf (names->len > 2 ? _ ("%+d for each triple of %s.")
                                             : _ ("%+d for each pair of %s."),
                              bonus, sets);
    case ML_FORM_PARTNERS:
      return g_strdup_printf (_ ("%+d for each territory held with its partner."), bonus);
    default:
      return g_strdup_printf (_ ("%+d for each run of %d adjoining territories of %s."), bonus,
                              count, sets);
    }
}

char *
ml_rule_dup_sentence (MlMap *map, const MlRule *rule)
{
  g_autoptr (GPtrArray) keys = list_names (map, rule->group.members, is_mandatory);
  g_autoptr (GPtrArray) blockers = list_names (map, rule->group.members, is_blocker);
  g_autofree char *key_names = keys->len > 0 ? ml_join_names (keys, FALSE) : NULL;
  g_autofree char *blocker_names = blockers->len > 0 ? ml_join_names (blockers, TRUE) : NULL;
  g_autofree char *form = describe_form (map, rule);
  GString *text = g_string_new (form);
  int cap = ABS (ml_number_to_int (&rule->cap, 0));

  if (cap != 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("At most %+d."),
                            rule->bonus.value < 0 ? -cap : cap);
  if (key_names != NULL)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Only while holding %s."), key_names);
  if (blocker_names != NULL)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Not while holding %s."),
                            blocker_names);
  return g_string_free (text, FALSE);
}

static char *
describe_rate (int bonus, int step)
{
  /* Translators: these stand beside a name in a narrow list. */
  return step == 1 ? g_strdup_printf (_ ("%+d each"), bonus)
                   : g_strdup_printf (_ ("%+d per %d"), bonus, step);
}

char *
ml_continent_dup_pay (const MlContinent *continent)
{
  int bonus, step, cap;

  if (continent->tiers->len == 0)
    return continent->bonus.is_valid
               ? g_strdup_printf ("%+d", ml_number_to_int (&continent->bonus, 0))
               : NULL;
  if (ml_continent_is_even (continent)
      && ml_continent_read_even_tiers (continent, &bonus, &step, &cap))
    return describe_rate (bonus, step);
  return g_strdup_printf (_ ("up to %+.0f"), ml_continent_get_pay (continent, G_MAXINT));
}

char *
ml_rule_dup_pay (const MlRule *rule)
{
  int bonus = ml_number_to_int (&rule->bonus, 0);
  int count = ml_rule_get_count (rule);
  guint n_sets = 0;

  if (rule->is_broken)
    return g_strdup (_ ("not in force"));

  ML_FOR_EACH (const MlMember, member, rule->group.members)
    n_sets += is_set (member);

  switch (rule->form)
    {
    case ML_FORM_ALL:
      return g_strdup_printf (_ ("%+d for all"), bonus);
    case ML_FORM_ANY:
      return g_strdup_printf (_ ("%+d for any %d"), bonus, count);
    case ML_FORM_EVERY:
      return describe_rate (bonus, count);
    case ML_FORM_TIERS:
      return g_strdup_printf (
          _ ("up to %+.0f"),
          rule->tiers->len > 0 ? g_array_index (rule->tiers, MlRuleTier, rule->tiers->len - 1).total
                               : 0.0);
    case ML_FORM_ADJOINING:
      return g_strdup_printf (_ ("%+d per run"), bonus);
    default:
      return g_strdup_printf (n_sets > 2 ? _ ("%+d per triple") : _ ("%+d per pair"), bonus);
    }
}
