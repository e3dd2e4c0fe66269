#include "config.h"

#include "checks/ml-acceptance.h"
#include "drop-maps.h"
#include "games/conquer/play/ml-odds-rows.h"
#include "games/conquer/play/ml-plan.h"
#include "games/conquer/rules/ml-rule-edits.h"
#include "model/ml-history.h"

#define FAIRNESS(share) ((MlFairness){ ML_FULL_PLAYER_RANGE, share })

static MlOdds *
compute (MlMap *map)
{
  g_autoptr (MlRulebook) rules = ml_rulebook_new (map);

  return ml_odds_compute (rules, &(MlOddsOptions){ .n_deals = 5000 }, NULL);
}

static MlProblems *
check (MlMap *map, double likely_share)
{
  return ml_map_check (map, &(MlCheckOptions){ ML_CHECKS_SLOW, likely_share });
}

static const MlProblem *
find (MlProblems *problems, const char *code)
{
  for (guint i = 0; i < ml_problems_count (problems); i++)
    if (g_str_equal (ml_problems_get (problems, i)->check->code, code))
      return ml_problems_get (problems, i);
  return NULL;
}

static gboolean
has (MlMap *map, const char *code)
{
  g_autoptr (MlProblems) problems = check (map, 0);

  return find (problems, code) != NULL;
}

static void
set_range (MlMap *map, guint fewest, guint most)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Range");

  ml_edit_set_player_range (edit, (MlPlayerRange){ fewest, most });
  ml_edit_commit (edit);
}

static void
assert_golden (guint pool_size, MlPlayerRange players, guint smaller, guint larger)
{
  g_autoptr (MlRulebook) rules = make_rules ("", pool_size, 0);

  g_assert_cmpuint (ml_advice_find_golden_sizes (rules, players).smaller, ==, smaller);
  g_assert_cmpuint (ml_advice_find_golden_sizes (rules, players).larger, ==, larger);
}

static void
test_golden_numbers (void)
{
  assert_golden (43, ML_FULL_PLAYER_RANGE, 42, 44);
  assert_golden (48, ML_FULL_PLAYER_RANGE, 44, 52);
  assert_golden (54, ML_FULL_PLAYER_RANGE, 53, 57);
  assert_golden (63, ML_FULL_PLAYER_RANGE, 59, 66);
  assert_golden (72, ML_FULL_PLAYER_RANGE, 71, 80);
  assert_golden (49, (MlPlayerRange){ 4, 6 }, 47, 52);
}

static void
test_ranges_as_people_type_them (void)
{
  static const char *const good[] = { "3-6", " 3 - 6 ", "3–6", "6-3" };
  static const char *const bad[] = { "", "-", "1-6", "2-13", "2-4-6", "many", "\xff" };
  MlPlayerRange range = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (good); i++)
    g_assert_true (ml_player_range_parse (good[i], &range) && range.fewest == 3 && range.most == 6);
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (ml_player_range_parse (bad[i], &range));
  g_assert_true (ml_player_range_parse ("4", &range) && range.fewest == 4 && range.most == 4);
}

static void
test_checks_respect_the_range (void)
{
  g_autoptr (MlMap) of_48 = make_map (ZONE ("[0 1 2 3 4 5]", REQUIRED (4)), 48, 0);
  g_autoptr (MlMap) of_9 = make_map ("", 9, 0);
  g_autoptr (MlProblems) problems = check (of_9, 0);
  const MlProblem *empty = find (problems, "empty-start");
  g_autoptr (MlEdit) edit = ml_edit_begin (of_9, "Fix");

  g_assert_true (has (of_48, "first-turn-advantage") && has (of_48, "likely-bonus"));
  set_range (of_48, 5, 8);
  g_assert_false (has (of_48, "first-turn-advantage") || has (of_48, "likely-bonus"));
  set_range (of_48, ML_MIN_PLAYERS, ML_MAX_PLAYERS);
  g_assert_null (ml_map_find_player_range_note (of_48));

  empty->fixes[0].apply (edit, empty, &empty->fixes[0]);
  ml_edit_commit (edit);
  g_assert_cmpuint (ml_map_get_player_range (of_9).most, ==, 9);
  g_assert_false (has (of_9, "empty-start"));
}

static GPtrArray *
find_remedies (MlMap *map, const char *code, double likely_share)
{
  g_autoptr (MlOdds) odds = compute (map);
  g_autoptr (MlProblems) problems = ml_advice_list_problems (odds, map, FAIRNESS (likely_share));

  return ml_remedies_find (odds, find (problems, code), FAIRNESS (likely_share), NULL);
}

/* Applies the best remedy, and checks its promise and that one undo takes it back. */
static GPtrArray *
remedy (const char *text, guint n_territories, const char *code, double likely_share)
{
  g_autoptr (MlMap) map = make_map (text, n_territories, 0);
  GPtrArray *remedies = find_remedies (map, code, likely_share);
  g_autoptr (MlProblems) problems = NULL;
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Remedy");

  g_assert_cmpuint (remedies->len, >, 0);
  ml_remedy_apply (remedies->pdata[0], edit);
  ml_edit_commit (edit);
  problems = check (map, likely_share);
  g_assert_null (find (problems, code));

  ml_history_undo (ml_history_for_map (map));
  g_assert_false (ml_history_is_modified (ml_history_for_map (map)));
  return remedies;
}

static void
assert_remedy (const MlRemedy *found, MlRemedyKind kind, guint size)
{
  g_assert_cmpint (found->kind, ==, kind);
  g_assert_cmpuint (found->territories->len, ==, size);
  g_assert_true (found->suffices);
  if (found->bonus != 0)
    g_assert_cmpfloat (found->after[3].value, <, found->before[3].value);
}

static void
test_remedies (void)
{
  g_autoptr (GPtrArray) plain = remedy (ZONE ("[0 1 2]", ""), 42, "likely-bonus", 0.07);
  g_autoptr (GPtrArray) three_of_five =
      remedy (ZONE ("[0 1 2 3 4]", REQUIRED (3)), 42, "likely-bonus", 0.1);
  g_autoptr (GPtrArray) either_pair =
      remedy (CONTINENT ("A", 0, "[0 1]", "") CONTINENT ("B", 0, "[2 3]", "")
                  ZONE ("<continent>A</continent><continent>B</continent>", REQUIRED (1)),
              42, "likely-bonus", 0.1);
  g_autoptr (GPtrArray) in_position =
      remedy ("<positions>" POSITION ("[0 1]") POSITION ("[2 3]") "</positions>" ZONE ("[0 1]", ""),
              42, "likely-bonus", 0.1);
  g_autoptr (GPtrArray) first_turn = remedy ("", 46, "first-turn-advantage", 0.1);

  assert_remedy (plain->pdata[0], ML_REMEDY_NEUTRAL, 1);
  assert_remedy (plain->pdata[1], ML_REMEDY_NEW_POSITIONS, 3);
  assert_remedy (three_of_five->pdata[0], ML_REMEDY_NEUTRAL, 2);
  assert_remedy (either_pair->pdata[0], ML_REMEDY_NEUTRAL, 2);
  assert_remedy (in_position->pdata[0], ML_REMEDY_NEUTRAL, 1);
  assert_remedy (first_turn->pdata[0], ML_REMEDY_NEUTRAL, 2);
}

static void
test_many_neutrals_come_after_a_gentler_choice (void)
{
  g_autoptr (GPtrArray) remedies = remedy (
      ZONE ("[0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16]", REQUIRED (3)), 52, "likely-bonus", 0.1);
  const MlRemedy *last = remedies->pdata[remedies->len - 1];

  assert_remedy (remedies->pdata[0], ML_REMEDY_REQUIRE_MORE, 0);
  g_assert_cmpuint (last->territories->len, >, 10);
  g_assert_true (last->is_drastic);
}

static void
test_no_remedy_takes_away_what_a_player_needs (void)
{
  g_autoptr (MlMap) map = make_map (
      "<positions>" POSITION ("[0 1]") POSITION (
          "[2 3]") "</positions>"
                   "<requirement><name>Home</name><components>[0 2]</components></requirement>" ZONE (
                       "[0 1]", ""),
      42, 0);
  g_autoptr (GPtrArray) remedies = find_remedies (map, "likely-bonus", 0.1);
  g_autofree char *description = ml_remedy_describe (remedies->pdata[0], map);

  g_assert_true (g_str_has_suffix (description, ": T1"));
}

#define ALL_BUT_FOUR                                                                               \
  "<requirement><name>Home</name><components>[0 1 2 3 4 5 6 7 8 9 10]</components></requirement>"

static MlPlan *
apply_all (MlMap *map)
{
  g_autoptr (MlOdds) odds = compute (map);
  MlPlan *plan = ml_plan_new (odds, map, FAIRNESS (0.1), NULL);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Apply All");

  ml_plan_apply (plan, edit);
  ml_edit_commit (edit);
  return plan;
}

static guint
count_neutrals (MlMap *map)
{
  guint count = 0;

  ML_FOR_EACH_ITEM (MlTerritory, territory, map, ML_KIND_PLACE)
    count += ml_number_is_present (&territory->neutral);
  return count;
}

#define TWO_PAIRS CONTINENT ("A", 1, "[0 1]", "") CONTINENT ("B", 1, "[2 3]", "")

/* Two neutrals leave a pool of 45, which favours the first player, so a third follows. */
static void
test_apply_all_mends_what_its_remedies_upset (void)
{
  g_autoptr (MlMap) map = make_map (TWO_PAIRS, 47, 0);
  g_autoptr (MlPlan) plan = apply_all (map);

  g_assert_cmpuint (plan->steps->len, ==, 3);
  g_assert_cmpuint (ml_plan_count_left (plan), ==, 0);
  g_assert_cmpuint (count_neutrals (map), ==, 3);
  g_assert_false (has (map, "likely-bonus") || has (map, "first-turn-advantage"));
}

static void
test_apply_all_leaves_what_is_accepted (void)
{
  g_autoptr (MlMap) map = make_map (TWO_PAIRS, 43, 0);
  g_autoptr (MlProblems) problems = check (map, 0);
  g_autoptr (GPtrArray) accepted = g_ptr_array_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Accept");
  g_autoptr (MlPlan) plan = NULL;

  g_ptr_array_add (accepted, (gpointer) find (problems, "likely-bonus"));
  ml_edit_accept_problems (edit, accepted, TRUE);
  ml_edit_commit (edit);
  plan = apply_all (map);
  g_assert_cmpuint (plan->steps->len, ==, 1);
  g_assert_true (g_str_has_prefix (plan->steps->pdata[0], "For “B”"));
}

/* Three players get five each, so one is at home. With a neutral they would get four. */
static void
test_apply_all_makes_nobody_lose (void)
{
  g_autoptr (MlMap) map = make_map (ALL_BUT_FOUR ZONE ("[0 1]", ""), 15, 0);
  g_autoptr (GPtrArray) remedies = find_remedies (map, "likely-bonus", 0.1);
  g_autoptr (MlPlan) plan = apply_all (map);
  gboolean is_warned_of = FALSE;

  for (guint i = 0; i < remedies->len; i++)
    is_warned_of |= ((const MlRemedy *) remedies->pdata[i])->endangers;
  g_assert_true (is_warned_of);
  g_assert_cmpuint (ml_plan_count_left (plan), >, 0);
  g_assert_cmpuint (count_neutrals (map), ==, 0);
}

static MlMap *
make_random_map (guint seed)
{
  MlRandom random = ml_random_seed (seed, 0);
  guint n_territories = 14 + ml_random_below (&random, 40);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < 5; i++)
    {
      guint size = 2 + ml_random_below (&random, 8);
      guint first = ml_random_below (&random, n_territories - size);

      g_string_append_printf (text, "<continent><name>C%u</name><bonus>1</bonus><components>", i);
      for (guint member = first; member < first + size; member++)
        g_string_append_printf (text, "[%u]", member);
      g_string_append_printf (text, "</components><required>%u</required></continent>",
                              2 + ml_random_below (&random, size - 1));
    }
  return make_map (text->str, n_territories, 0);
}

static void
test_apply_all_is_gentle (void)
{
  guint n_steps = 0;

  for (guint seed = 0; seed < 6; seed++)
    {
      g_autoptr (MlMap) map = make_random_map (seed);
      g_autoptr (MlMap) before = ml_map_snapshot (map);
      g_autoptr (MlPlan) plan = apply_all (map);

      n_steps += plan->steps->len;
      g_assert_cmpuint (count_neutrals (map), <=, MAX (3, ml_map_count (map, ML_KIND_PLACE) / 5));
      g_assert_null (find (plan->left, "empty-start"));
      ML_FOR_EACH_ITEM (MlItem, continent, before, ML_KIND_GROUP)
        g_assert_true (ml_map_get (map, continent->id) == continent);
    }
  g_assert_cmpuint (n_steps, >, 0);
}

/* A map of 42 with one rule, about sets of @size from T0 on. */
static MlMap *
make_rule_map (MlRuleForm form, guint n_sets, guint size, int count)
{
  MlMap *map = make_map ("", 42, 0);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Rule");
  g_autoptr (GArray) places = ml_array_new (MlId);
  g_autoptr (GArray) sets = ml_array_new (MlId);
  MlId rule;

  ML_FOR_EACH_ITEM (MlItem, place, map, ML_KIND_PLACE)
    g_array_append_val (places, place->id);
  for (gsize i = 0; i < n_sets; i++)
    g_array_append_val (
        sets, (MlId){ ml_edit_add_set (edit, &g_array_index (places, MlId, i * size), size) });
  rule = ml_edit_add_rule (edit, form, n_sets, sets);
  ml_number_set (&((MlRule *) ml_edit_modify (edit, rule))->count, count);
  ml_edit_commit (edit);
  return map;
}

static guint
count_top_rows (GArray *rows)
{
  guint count = 0;

  ML_FOR_EACH (const MlOddsRow, row, rows)
    count += row->depth == 0 && row->event >= ML_EVENT_ZONE;
  return count;
}

/* With no other bonus on the map, the rule's row must agree with that for any bonus. */
static void
assert_is_one_row_and_one_finding (MlMap *taken, MlKind kind)
{
  g_autoptr (MlMap) map = taken;
  g_autoptr (MlOdds) odds = compute (map);
  g_autoptr (GArray) rows = ml_odds_list_rows (odds);
  g_autoptr (MlProblems) problems = check (map, 0);
  MlEvent event = g_array_index (rows, MlOddsRow, 1).event;

  g_assert_cmpuint (count_top_rows (rows), ==, 1);
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    for (MlWho who = ML_GIVEN_PLAYER; who <= ML_ANY_PLAYER; who++)
      g_assert_cmpfloat_with_epsilon (ml_odds_get (odds, n, event, who).value,
                                      ml_odds_get (odds, n, ML_EVENT_BONUS, who).value, 0.025);
  g_assert_cmpuint (ml_problems_count (problems), ==, 1);
  g_assert_cmpint (
      ((const MlItem *) ml_map_get (map, ml_problems_get (problems, 0)->subject))->klass->kind, ==,
      kind);
}

static void
assert_tiers (MlMap *map, const char *expected)
{
  g_autoptr (MlOdds) odds = compute (map);
  g_autoptr (GArray) rows = ml_odds_list_rows (odds);
  g_autoptr (GString) labels = g_string_new (NULL);

  ML_FOR_EACH (const MlOddsRow, row, rows)
    if (row->depth > 0)
      {
        g_autofree char *label = ml_event_dup_label (odds->rules, row->event);

        g_string_append_printf (labels, "[%s]", label);
      }
  g_assert_cmpstr (labels->str, ==, expected);
}

static void
test_tiers_count_as_the_sentence_does (void)
{
  g_autoptr (MlMap) pairs = make_rule_map (ML_FORM_PAIRS, 2, 3, 1);
  g_autoptr (MlMap) keyed = make_rule_map (ML_FORM_EVERY, 1, 4, 2);
  g_autoptr (MlEdit) edit = ml_edit_begin (keyed, "Keys");
  const MlItem *rule = ml_map_nth (keyed, ML_KIND_RULE, 0);
  MlId id = rule->id;

  assert_tiers (pairs, "[1 pair: +1][2 pairs: +2][3 pairs: +3]");
  ml_edit_set_rule_condition (edit, id, ml_test_find (keyed, ML_KIND_PLACE, "T0"),
                              ML_ROLE_MANDATORY);
  ml_edit_set_rule_condition (edit, id, ml_test_find (keyed, ML_KIND_PLACE, "T9"),
                              ML_ROLE_MANDATORY);
  ml_edit_commit (edit);
  assert_tiers (keyed, "[2 held: +1][4 held: +2]");
}

static void
test_helpers_fold (void)
{
  assert_is_one_row_and_one_finding (make_rule_map (ML_FORM_PAIRS, 2, 4, 1), ML_KIND_RULE);
  assert_is_one_row_and_one_finding (make_rule_map (ML_FORM_PAIRS, 3, 3, 1), ML_KIND_RULE);
  assert_is_one_row_and_one_finding (make_rule_map (ML_FORM_EVERY, 1, 9, 3), ML_KIND_RULE);
  assert_is_one_row_and_one_finding (
      make_map (CONTINENT ("A", 0, "[0 1]", "") CONTINENT ("B", 0, "[2 3]", "")
                    ZONE ("<continent>A</continent><continent>B</continent>", REQUIRED (1)),
                42, 0),
      ML_KIND_GROUP);
}

static void
test_remedies_for_rules (void)
{
  g_autoptr (MlMap) any = make_rule_map (ML_FORM_ANY, 1, 17, 3);
  g_autoptr (MlMap) pairs = make_rule_map (ML_FORM_PAIRS, 2, 3, 1);
  g_autoptr (GPtrArray) for_any = find_remedies (any, "likely-bonus", 0.1);
  g_autoptr (MlEdit) edit = ml_edit_begin (any, "Remedy");
  g_autoptr (MlPlan) plan = apply_all (pairs);

  assert_remedy (for_any->pdata[0], ML_REMEDY_REQUIRE_MORE, 0);
  ml_remedy_apply (for_any->pdata[0], edit);
  ml_edit_commit (edit);
  g_assert_false (((const MlRule *) ml_map_nth (any, ML_KIND_RULE, 0))->is_broken);
  g_assert_false (has (any, "likely-bonus"));

  g_assert_cmpuint (ml_plan_count_left (plan), ==, 0);
  g_assert_cmpuint (count_neutrals (pairs), ==, 3);
  g_assert_false (has (pairs, "likely-bonus"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/advice/golden-numbers", test_golden_numbers);
  g_test_add_func ("/range/as-people-type-it", test_ranges_as_people_type_them);
  g_test_add_func ("/range/checks-respect-it", test_checks_respect_the_range);
  g_test_add_func ("/remedies/smallest-first", test_remedies);
  g_test_add_func ("/remedies/gentler-choice", test_many_neutrals_come_after_a_gentler_choice);
  g_test_add_func ("/remedies/requirements", test_no_remedy_takes_away_what_a_player_needs);
  g_test_add_func ("/apply-all/mends-what-it-upsets", test_apply_all_mends_what_its_remedies_upset);
  g_test_add_func ("/apply-all/leaves-what-is-accepted", test_apply_all_leaves_what_is_accepted);
  g_test_add_func ("/apply-all/makes-nobody-lose", test_apply_all_makes_nobody_lose);
  g_test_add_func ("/apply-all/is-gentle", test_apply_all_is_gentle);
  g_test_add_func ("/rules/helpers-fold", test_helpers_fold);
  g_test_add_func ("/rules/tiers-of-rules", test_tiers_count_as_the_sentence_does);
  g_test_add_func ("/rules/remedies", test_remedies_for_rules);
  return g_test_run ();
}
