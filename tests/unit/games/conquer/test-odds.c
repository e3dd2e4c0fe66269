#include "config.h"

#include <math.h>

#include "drop-maps.h"
#include "games/conquer/play/ml-advice.h"
#include "games/conquer/play/ml-odds-table.h"
#include "games/conquer/play/ml-preview.h"
#include "games/conquer/play/ml-remedy.h"
#include "model/ml-history.h"

#define FOUR_POSITIONS POSITION ("[0]") POSITION ("[1]") POSITION ("[2]") POSITION ("[3]")

static MlOdds *
compute (const char *text, guint n_territories, guint n_neutral)
{
  g_autoptr (MlRulebook) rules = make_rules (text, n_territories, n_neutral);

  return ml_odds_compute (rules, &(MlOddsOptions){ .n_deals = 2000 }, NULL);
}

static void
assert_exactly (const char *text,
                guint n_territories,
                guint n_players,
                double expected,
                double tolerance)
{
  g_autoptr (MlOdds) odds = compute (text, n_territories, 0);
  MlChance chance = ml_odds_get (odds, n_players, ML_EVENT_ZONE, ML_GIVEN_PLAYER);

  g_assert_true (ml_chance_is_exact (chance));
  g_assert_cmpfloat_with_epsilon (chance.value, expected, tolerance);
}

static void
test_published_chances (void)
{
  assert_exactly (ZONE ("[0 1 2 3]", ""), 42, 2, 472733756.0 / 52860229080.0, 1e-15);
  assert_exactly (ZONE ("[0 1 2 3]", ""), 42, 3, 472733756.0 / 52860229080.0, 1e-15);
  assert_exactly (ZONE ("[0 1 2]", ""), 9, 3, 1 / 84.0, 1e-15);
  assert_exactly (ZONE ("[0 1 2 3]", ""), 43, 3, 0.0081, 0.00005);
  assert_exactly (ZONE ("[0 1 2 3]", REQUIRED (3)), 43, 3, 0.0936, 0.00005);
  assert_exactly (ZONE ("[0 1 2 3]", REQUIRED (2)), 43, 3, 0.3930, 0.00005);
}

static void
assert_always (const MlOdds *odds, guint n_players, MlMeasure measure, int expected)
{
  g_assert_cmpint (ml_histogram_get_min (ml_odds_get_histogram (odds, n_players, measure)), ==,
                   expected);
  g_assert_cmpint (ml_histogram_get_max (ml_odds_get_histogram (odds, n_players, measure)), ==,
                   expected);
}

static void
test_published_starts (void)
{
  g_autoptr (MlOdds) of_39 = compute ("", 39, 0);
  g_autoptr (MlOdds) of_57 = compute ("", 57, 0);
  g_autoptr (MlOdds) capped =
      compute ("<positions max='2'>" FOUR_POSITIONS POSITION ("[4]") POSITION ("[5]")
                   POSITION ("[6]") POSITION ("[7]") "</positions>",
               8, 8);

  for (guint n = 2; n <= 8; n++)
    assert_always (of_39, n, ML_MEASURE_TERRITORIES, (int[]){ 13, 13, 9, 7, 6, 5, 4 }[n - 2]);
  for (guint n = 2; n <= 7; n++)
    {
      assert_always (of_57, n, ML_MEASURE_TERRITORIES, (int[]){ 19, 19, 14, 11, 9, 8 }[n - 2]);
      assert_always (of_57, n, ML_MEASURE_INCOME, (int[]){ 6, 6, 4, 3, 3, 3 }[n - 2]);
    }
  assert_always (capped, 2, ML_MEASURE_TERRITORIES, 2);
  assert_always (capped, 2, ML_MEASURE_NEUTRALS, 4);
  assert_always (capped, 9, ML_MEASURE_TERRITORIES, 0);
}

static void
assert_golden (guint pool_size, guint smaller, guint larger)
{
  g_autoptr (MlRulebook) rules = make_rules ("", pool_size, 0);

  g_assert_cmpuint (ml_advice_find_golden_sizes (rules).smaller, ==, smaller);
  g_assert_cmpuint (ml_advice_find_golden_sizes (rules).larger, ==, larger);
}

static void
test_golden_numbers (void)
{
  assert_golden (43, 42, 44);
  assert_golden (48, 44, 52);
  assert_golden (54, 53, 57);
  assert_golden (63, 59, 66);
  assert_golden (72, 71, 80);
}

/* Pearson's test over every possible drop. The bound is five deviations above the mean. */
static void
assert_uniform (const char *text,
                guint n_territories,
                guint n_neutral,
                guint n_players,
                guint n_drops)
{
  g_autoptr (MlRulebook) rules = make_rules (text, n_territories, n_neutral);
  g_autoptr (MlDrop) drop = ml_drop_new (rules, n_players);
  g_autofree guint *counts = g_new0 (guint, 1U << (2 * n_territories));
  const guint each = 200;
  double chi_square = 0;
  guint n_seen = 0;

  for (guint i = 0; i < each * n_drops; i++)
    {
      MlRandom random = ml_random_seed (7, i);
      guint code = 0;

      ml_drop_deal (drop, &random);
      for (guint slot = 0; slot < n_territories; slot++)
        code = 4 * code + ml_drop_get_owner (drop, slot);
      counts[code]++;
    }

  for (guint code = 0; code < 1U << (2 * n_territories); code++)
    if (counts[code] > 0)
      {
        n_seen++;
        chi_square += pow ((double) counts[code] - each, 2) / each;
      }
  g_assert_cmpuint (n_seen, ==, n_drops);
  g_assert_cmpfloat (chi_square, <, n_drops + 5 * sqrt (2 * n_drops));
}

static void
test_dealer_is_uniform (void)
{
  assert_uniform ("", 6, 0, 2, 90);
  assert_uniform ("", 7, 0, 3, 630);
  assert_uniform ("<positions>" FOUR_POSITIONS "</positions>", 8, 4, 3, 24 * 24);
}

static void
test_troops (void)
{
  g_autoptr (MlRulebook) rules =
      make_rules ("<positions>" POSITION ("<territory start='7'>T0</territory>")
                      POSITION ("<territory start='7'>T1</territory>")
                          POSITION ("<territory start='7'>T2</territory>") "</positions>",
                  6, 3);
  g_autoptr (MlDrop) drop = ml_drop_new (rules, 2);

  ml_preview_deal (drop, 1, NULL);
  g_assert_cmpint (ml_drop_count_troops (drop, 1), ==, 7 + 3);
  g_assert_cmpint (ml_drop_count_troops (drop, 0), ==, 2 + 3);
}

#define OBJECTIVE(components, rest)                                                                \
  "<objective><name>Win</name><components>" components "</components>" rest "</objective>"

static void
test_objectives_are_dealt_again (void)
{
  g_autoptr (MlRulebook) often = make_rules (OBJECTIVE ("[0]", ""), 6, 0);
  g_autoptr (MlRulebook) always = make_rules (OBJECTIVE ("[0 1 2]", REQUIRED (1)), 3, 0);
  g_autoptr (MlDrop) drop = ml_drop_new (often, 2);
  g_autoptr (MlDrop) hopeless = ml_drop_new (always, 2);
  g_autoptr (MlOdds) odds = ml_odds_compute (often, &(MlOddsOptions){ 2, 20000 }, NULL);
  MlChance chance = ml_odds_get (odds, 2, ML_EVENT_OBJECTIVE, ML_ANY_PLAYER);
  g_autoptr (MlNotices) notices = ml_notices_new ();

  g_assert_cmpfloat_with_epsilon (chance.value, 2 / 3.0, 2 * chance.margin);
  for (guint seed = 0; seed < 50; seed++)
    {
      ml_preview_deal (drop, seed, notices);
      g_assert_cmpuint (ml_drop_get_owner (drop, 0), ==, 0);
    }
  g_assert_cmpuint (notices->len, ==, 0);

  ml_preview_deal (hopeless, 1, notices);
  g_assert_cmpuint (notices->len, ==, 1);
  g_assert_cmpuint (hopeless->counts[1], ==, 1);
}

static void
test_example_of_a_rare_drop (void)
{
  g_autoptr (MlRulebook) rules = make_rules (ZONE ("[0 1 2 3 4 5 6 7 8 9 10 11]", ""), 42, 0);
  g_autoptr (MlDrop) drop = ml_drop_new (rules, 3);
  g_autoptr (MlDrop) too_many = ml_drop_new (rules, 4);
  guint holder = ml_preview_deal_example (drop, 1, ML_EVENT_ZONE);

  g_assert_cmpuint (holder, >, 0);
  for (guint slot = 0; slot < 12; slot++)
    g_assert_cmpuint (ml_drop_get_owner (drop, slot), ==, holder);
  for (guint player = 1; player <= 3; player++)
    g_assert_cmpint (ml_drop_count_troops (drop, player), ==, 42);
  g_assert_cmpuint (ml_preview_deal_example (too_many, 1, ML_EVENT_ZONE), ==, 0);
}

static void
test_threads_change_nothing (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (MlRulebook) rules = ml_rulebook_new (map);
  g_autofree char *first = NULL;

  for (guint n_threads = 1; n_threads <= 3; n_threads++)
    {
      g_autoptr (MlOdds) odds =
          ml_odds_compute (rules, &(MlOddsOptions){ 3, 50000, 5, n_threads }, NULL);
      g_autofree char *csv = ml_odds_write_csv (odds);

      first = first != NULL ? first : g_strdup (csv);
      g_assert_cmpstr (csv, ==, first);
    }
}

static void
test_cancel (void)
{
  g_autoptr (MlRulebook) rules = make_rules ("", 42, 0);
  g_autoptr (MlJob) job = ml_job_new ();

  ml_job_cancel (job);
  g_assert_null (ml_odds_compute (rules, &(MlOddsOptions){ .n_deals = G_MAXINT }, job));
}

static void
test_names_stay_text (void)
{
  g_autoptr (MlOdds) odds = compute (CONTINENT ("=1,\"&#91;/code]", 1, "[0]", ""), 3, 0);
  g_autofree char *csv = ml_odds_write_csv (odds);
  g_autofree char *bbcode = ml_odds_write_bbcode (odds, "[/b]");

  g_assert_nonnull (strstr (csv, "\n\"'=1,\"\"[/code]\",continent,3,0.3333333333,0,1,0\r\n"));
  g_assert_true (g_str_has_prefix (bbcode, "[b]Drop odds for (/b)[/b]\n[code]"));
  g_assert_true (strstr (bbcode, "[/code]") == g_strrstr (bbcode, "[/code]"));
}

/* Applies the best remedy, and checks its promise and that one undo takes it back. */
static GPtrArray *
remedy (const char *text, guint n_territories, double likely_share)
{
  g_autoptr (MlMap) map = make_map (text, n_territories, 0);
  g_autoptr (MlRulebook) rules = ml_rulebook_new (map);
  g_autoptr (MlOdds) odds = ml_odds_compute (rules, &(MlOddsOptions){ .n_deals = 20000 }, NULL);
  GPtrArray *remedies =
      ml_remedies_find (odds, &rules->zones[rules->n_continents - 1], likely_share, NULL);
  g_autoptr (MlProblems) problems = NULL;
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Remedy");

  g_assert_cmpuint (remedies->len, >, 0);
  ml_remedy_apply (remedies->pdata[0], edit);
  ml_edit_commit (edit);

  problems = ml_map_check (map, &(MlCheckOptions){ ML_CHECKS_SLOW, likely_share });
  for (guint i = 0; i < ml_problems_count (problems); i++)
    g_assert_true (ml_problems_get (problems, i)->check != &ml_check_likely_bonus);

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
  g_assert_cmpfloat (found->after[3].value, <, found->before[3].value);
}

static void
test_remedies (void)
{
  g_autoptr (GPtrArray) plain = remedy (ZONE ("[0 1 2]", ""), 42, 0.07);
  g_autoptr (GPtrArray) three_of_five = remedy (ZONE ("[0 1 2 3 4]", REQUIRED (3)), 42, 0.1);
  g_autoptr (GPtrArray) either_pair =
      remedy (CONTINENT ("A", 0, "[0 1]", "") CONTINENT ("B", 0, "[2 3]", "")
                  ZONE ("<continent>A</continent><continent>B</continent>", REQUIRED (1)),
              42, 0.1);
  g_autoptr (GPtrArray) in_position =
      remedy ("<positions>" POSITION ("[0 1]") POSITION ("[2 3]") "</positions>" ZONE ("[0 1]", ""),
              42, 0.1);

  assert_remedy (plain->pdata[0], ML_REMEDY_NEUTRAL, 1);
  assert_remedy (plain->pdata[1], ML_REMEDY_NEW_POSITIONS, 3);
  assert_remedy (three_of_five->pdata[0], ML_REMEDY_NEUTRAL, 2);
  assert_remedy (either_pair->pdata[0], ML_REMEDY_NEUTRAL, 2);
  assert_remedy (in_position->pdata[0], ML_REMEDY_NEUTRAL, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/published-chances", test_published_chances);
  g_test_add_func ("/odds/published-starts", test_published_starts);
  g_test_add_func ("/odds/threads-change-nothing", test_threads_change_nothing);
  g_test_add_func ("/odds/cancel", test_cancel);
  g_test_add_func ("/odds/names-stay-text", test_names_stay_text);
  g_test_add_func ("/dealer/is-uniform", test_dealer_is_uniform);
  g_test_add_func ("/dealer/troops", test_troops);
  g_test_add_func ("/dealer/objectives-are-dealt-again", test_objectives_are_dealt_again);
  g_test_add_func ("/dealer/example-of-a-rare-drop", test_example_of_a_rare_drop);
  g_test_add_func ("/advice/golden-numbers", test_golden_numbers);
  g_test_add_func ("/advice/remedies", test_remedies);
  return g_test_run ();
}
