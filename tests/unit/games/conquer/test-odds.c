#include "config.h"

#include <math.h>

#include "drop-maps.h"
#include "games/conquer/play/ml-odds-table.h"
#include "games/conquer/play/ml-preview.h"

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
  g_autofree char *bbcode = ml_odds_write_bbcode (odds, ML_ODDS_FOLDED, "[/b]");

  g_assert_nonnull (strstr (csv, "\n\"'=1,\"\"[/code]\",continent,3,0.3333333333,0,1,0\r\n"));
  g_assert_true (g_str_has_prefix (bbcode, "[b]Drop odds for (/b)[/b]\n[code]"));
  g_assert_true (strstr (bbcode, "[/code]") == g_strrstr (bbcode, "[/code]"));
}

#define TIERS(components, tiers)                                                                   \
  "<continent><name>Zone</name><bonuses>" tiers "</bonuses><components>" components                \
  "</components></continent>"
#define TIER(required, bonus) "<bonus required='" #required "'>" #bonus "</bonus>"

static MlChance
get_row_chance (const MlOdds *odds, guint row, guint n_players, MlWho who)
{
  g_autoptr (GArray) rows = ml_odds_list_rows (odds);

  return ml_odds_get (odds, n_players, g_array_index (rows, MlOddsRow, row).event, who);
}

/* The same deals are counted, so even the simulated chances agree. */
static void
test_a_tier_is_a_continent_that_requires_as_many (void)
{
  g_autoptr (MlOdds) tiered =
      compute (TIERS ("[0 1 2 3 4 5 6 7]", TIER (5, 2) TIER (2, 1) TIER (3, 1)), 30, 1);
  g_autoptr (MlOdds) plain = compute (CONTINENT ("A", 1, "[0 1 2 3 4 5 6 7]", REQUIRED (2))
                                          CONTINENT ("B", 1, "[0 1 2 3 4 5 6 7]", REQUIRED (3))
                                              CONTINENT ("C", 1, "[0 1 2 3 4 5 6 7]", REQUIRED (5)),
                                      30, 1);
  g_autofree char *text = ml_odds_write_text (tiered, ML_ODDS_FOLDED);
  g_autofree char *csv = ml_odds_write_csv (tiered);

  for (guint tier = 0; tier < 3; tier++)
    for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
      for (MlWho who = ML_GIVEN_PLAYER; who <= ML_ANY_PLAYER; who++)
        g_assert_cmpfloat_with_epsilon (get_row_chance (tiered, 2 + tier, n, who).value,
                                        get_row_chance (plain, 1 + tier, n, who).value, 1e-12);
  g_assert_nonnull (strstr (text, "from 2,000 simulated deals"));
  g_assert_nonnull (strstr (text, "\n  5 held: +4 "));
  g_assert_nonnull (strstr (csv, "\n\"Zone (5 or more)\",tier,2,"));
}

static void
test_an_example_of_a_tier (void)
{
  g_autoptr (MlRulebook) rules =
      make_rules (TIERS ("[0 1 2 3 4 5 6 7 8 9 10 11]", TIER (2, 1) TIER (11, 1)), 42, 0);
  g_autoptr (MlDrop) drop = ml_drop_new (rules, 3);
  const MlZone *top = ml_rulebook_get_zone (rules, rules->zones[0].first_tier + 1);
  guint holder = ml_preview_deal_example (drop, 1, ml_event_for_zone (rules, top));

  g_assert_cmpuint (ml_zone_count_held (top, drop->owners, holder), >=, 11);
}

static void
test_a_cell_is_narrow (void)
{
  for (guint i = 0; i <= 20000; i++)
    {
      g_autofree char *cell = ml_chance_format_narrow (ml_chance_estimate (i, 20000));

      g_assert_cmpuint (strlen (cell), <=, 4);
    }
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
  g_test_add_func ("/odds/tiers", test_a_tier_is_a_continent_that_requires_as_many);
  g_test_add_func ("/odds/example-of-a-tier", test_an_example_of_a_tier);
  g_test_add_func ("/odds/a-cell-is-narrow", test_a_cell_is_narrow);
  g_test_add_func ("/dealer/is-uniform", test_dealer_is_uniform);
  g_test_add_func ("/dealer/troops", test_troops);
  g_test_add_func ("/dealer/objectives-are-dealt-again", test_objectives_are_dealt_again);
  g_test_add_func ("/dealer/example-of-a-rare-drop", test_example_of_a_rare_drop);
  return g_test_run ();
}
