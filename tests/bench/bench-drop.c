#include "config.h"

#include <math.h>
#include <time.h>

#include "games/conquer/play/ml-odds.h"
#include "ml-test.h"
#include "model/ml-board-edits.h"

/* usage: bench-drop [MAP]
 * Times dealing and scoring against a bare shuffle, and the odds on two threads against one.
 * Without a map it uses one with Classic's 42 territories and six continents. Each figure is the
 * best of several rounds, which other work on the machine disturbs least. */

#define N_ROUNDS 9
#define N_DEALS 100000

static volatile gint64 sink;

static MlMap *
make_classic (void)
{
  const int sizes[] = { 9, 4, 7, 6, 12, 4 }, bonuses[] = { 5, 2, 5, 3, 7, 2 };
  MlMap *map = ml_conquer_map_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      MlContinent *continent = ml_edit_add (edit, &ml_continent_class, "Continent");

      ml_number_set (&continent->bonus, bonuses[i]);
      for (int k = 0; k < sizes[i]; k++)
        ml_edit_set_member (edit, continent->group.item.id,
                            ((MlItem *) ml_edit_add (edit, &ml_territory_class, "Territory"))->id,
                            TRUE);
    }
  ml_edit_commit (edit);
  return map;
}

static double
get_nanoseconds_each (clock_t start)
{
  return 1e9 * (double) (clock () - start) / CLOCKS_PER_SEC / N_DEALS;
}

static double
time_shuffle (void)
{
  MlRandom random = ml_random_seed (1, 0);
  clock_t start = clock ();
  guint items[42];

  for (guint i = 0; i < G_N_ELEMENTS (items); i++)
    items[i] = i;

  for (guint deal = 0; deal < N_DEALS; deal++)
    {
      for (guint left = G_N_ELEMENTS (items); left > 1; left--)
        {
          guint index = ml_random_below (&random, left), item = items[index];

          items[index] = items[left - 1];
          items[left - 1] = item;
        }
      sink = items[0];
    }
  return get_nanoseconds_each (start);
}

/* Seeding, dealing, every continent and every player's income. */
static double
time_drop (const MlRulebook *rules, guint n_players)
{
  g_autoptr (MlDrop) drop = ml_drop_new (rules, n_players);
  g_autoptr (MlScore) score = ml_score_new (rules);
  clock_t start = clock ();

  for (guint deal = 0; deal < N_DEALS; deal++)
    {
      MlRandom random = ml_random_seed (1, deal);

      ml_drop_deal (drop, &random);
      ml_score_update (score, drop);
      for (guint player = 1; player <= n_players; player++)
        sink = ml_score_get_total (score, player);
    }
  return get_nanoseconds_each (start);
}

/* The same, and the counting of the results. */
static double
time_tally (const MlRulebook *rules, guint n_players)
{
  g_autoptr (MlTally) tally = ml_tally_new (rules);
  clock_t start = clock ();

  ml_tally_simulate (tally, rules, n_players, 1, 0, N_DEALS);
  return get_nanoseconds_each (start);
}

static void
compare_with_shuffle (const MlRulebook *rules, guint n_players)
{
  double shuffle = INFINITY, drop = INFINITY, tally = INFINITY;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      shuffle = fmin (shuffle, time_shuffle ());
      drop = fmin (drop, time_drop (rules, n_players));
      tally = fmin (tally, time_tally (rules, n_players));
    }
  g_print ("%2u players: shuffle %3.0f ns, drop %3.0f ns (%.2f shuffles), with tally %3.0f ns\n",
           n_players, shuffle, drop, drop / shuffle, tally);
}

static double
time_odds (const MlRulebook *rules, guint n_threads)
{
  gint64 start = g_get_monotonic_time ();

  ml_odds_unref (ml_odds_compute (rules, &(MlOddsOptions){ .n_threads = n_threads }, NULL));
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static void
compare_threads (const MlRulebook *rules)
{
  double one = INFINITY, two = INFINITY;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      one = fmin (one, time_odds (rules, 1));
      two = fmin (two, time_odds (rules, 2));
    }
  g_print ("Whole table: one thread %.0f ms, two threads %.0f ms, speed-up %.2f\n", one, two,
           one / two);
}

static MlMap *
load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (MlDocument) document = ml_document_load (file, NULL, &error);

  g_assert_no_error (error);
  return g_object_ref (ml_document_get_map (document));
}

int
main (int argc, char **argv)
{
  g_autoptr (MlMap) map = argc > 1 ? load (argv[1]) : make_classic ();
  g_autoptr (MlRulebook) rules = ml_rulebook_new (map);

  for (guint n_players = ML_MIN_PLAYERS; n_players <= ML_MAX_PLAYERS; n_players++)
    compare_with_shuffle (rules, n_players);
  compare_threads (rules);
  return 0;
}
