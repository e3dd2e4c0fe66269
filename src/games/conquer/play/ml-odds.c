/* Works out the odds of a drop in two ways: an exact sum for each zone that is simple enough,
 * and a Monte Carlo simulation for the rest and for the summaries. Each deal has a random stream
 * of its own, so the results do not depend on the number of threads. */

#include "config.h"

#include "games/conquer/play/ml-odds.h"

#include <math.h>

#include "games/conquer/play/ml-exact-odds.h"

/* In units of MlRulebook.size. A batch is a few milliseconds, which bounds the wait on a cancel. */
#define WORK_PER_COLUMN 20000000
#define WORK_PER_BATCH 1000000

/* The workers share one numbered list of tasks: a sum for each zone, then batches of deals. */
typedef struct
{
  MlOdds *odds;
  const MlZone *only_zone;
  MlJob *job;
  guint batch_size, batches_per_column;

  GMutex mutex; /* over the tallies and what follows */
  guint64 n_tasks, next_task;
} Run;

guint
ml_odds_choose_n_deals (const MlRulebook *rules)
{
  gsize thousands = WORK_PER_COLUMN / rules->size / 1000;

  return CLAMP (thousands, 1, 200) * 1000;
}

static void
sum_zone (Run *run, guint index)
{
  MlOdds *odds = run->odds;
  const MlZone *zone = &odds->rules->zones[index];
  gboolean is_wanted = run->only_zone == NULL || run->only_zone == zone;
  g_autoptr (MlExactOdds) exact = is_wanted ? ml_exact_odds_new (odds->rules, zone) : NULL;

  odds->is_exclusive[index] = exact != NULL && ml_exact_odds_is_exclusive (exact);
  for (guint n = odds->fewest_players; n <= odds->most_players; n++)
    if (exact == NULL || ml_job_is_cancelled (run->job)
        || !ml_exact_odds_sum (exact, n, &odds->exact[n][index]))
      odds->exact[n][index] = -1;
}

static void
simulate_batch (Run *run, guint64 batch)
{
  MlOdds *odds = run->odds;
  guint n_players = odds->fewest_players + batch / run->batches_per_column;
  guint first = batch % run->batches_per_column * run->batch_size;
  g_autoptr (MlTally) tally = ml_tally_new (odds->rules);

  ml_tally_simulate (tally, odds->rules, n_players, odds->seed, first,
                     MIN (run->batch_size, odds->n_deals - first));

  g_mutex_lock (&run->mutex);
  ml_tally_add (odds->tallies[n_players], tally);
  g_mutex_unlock (&run->mutex);
}

static gboolean
take_task (Run *run, guint64 *task)
{
  gboolean is_taken;

  g_mutex_lock (&run->mutex);
  *task = run->next_task++;
  is_taken = *task < run->n_tasks && ml_job_advance (run->job, (double) *task / run->n_tasks);
  g_mutex_unlock (&run->mutex);
  return is_taken;
}

static gpointer
work (gpointer data)
{
  Run *run = data;
  guint n_zones = run->odds->rules->n_zones;
  guint64 task;

  while (take_task (run, &task))
    if (task < n_zones)
      sum_zone (run, task);
    else
      simulate_batch (run, task - n_zones);
  return NULL;
}

/* The calling thread is one of the workers, so the work is done even if no other can start. */
static void
work_on_threads (Run *run, guint n_threads)
{
  GThread *helper = NULL;
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();

  while (helpers->len + 1 < MIN (n_threads, run->n_tasks)
         && (helper = g_thread_try_new ("odds", work, run, NULL)) != NULL)
    g_ptr_array_add (helpers, helper);

  work (run);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (g_ptr_array_index (helpers, i));
}

static MlOdds *
odds_new (const MlRulebook *rules, const MlOddsOptions *options)
{
  MlOdds *odds = g_atomic_rc_box_new0 (MlOdds);

  odds->rules = ml_rulebook_ref (rules);
  odds->fewest_players = options->n_players > 0 ? options->n_players : ML_MIN_PLAYERS;
  odds->most_players = options->n_players > 0 ? options->n_players : ML_MAX_PLAYERS;
  odds->n_deals = options->n_deals > 0 ? options->n_deals : ml_odds_choose_n_deals (rules);
  odds->seed = options->seed;
  odds->is_exclusive = g_new0 (gboolean, rules->n_zones);
  for (guint n = odds->fewest_players; n <= odds->most_players; n++)
    {
      odds->tallies[n] = ml_tally_new (rules);
      odds->exact[n] = g_new0 (double, rules->n_zones);
    }
  return odds;
}

MlOdds *
ml_odds_compute (const MlRulebook *rules, const MlOddsOptions *options, MlJob *job)
{
  g_autoptr (MlOdds) odds = NULL;
  Run run = { .only_zone = options->only_zone, .job = job };

  g_return_val_if_fail (options->n_players <= ML_MAX_PLAYERS, NULL);

  run.odds = odds = odds_new (rules, options);
  run.batch_size = MAX (1, WORK_PER_BATCH / rules->size);
  run.batches_per_column = (odds->n_deals - 1) / run.batch_size + 1;
  run.n_tasks =
      rules->n_zones
      + (guint64) run.batches_per_column * (odds->most_players - odds->fewest_players + 1);

  g_mutex_init (&run.mutex);
  work_on_threads (&run, options->n_threads > 0 ? options->n_threads : g_get_num_processors ());
  g_mutex_clear (&run.mutex);
  return ml_job_is_cancelled (job) ? NULL : g_steal_pointer (&odds);
}

static void
clear (gpointer data)
{
  MlOdds *odds = data;

  for (guint n = odds->fewest_players; n <= odds->most_players; n++)
    {
      ml_tally_free (odds->tallies[n]);
      g_free (odds->exact[n]);
    }
  g_free (odds->is_exclusive);
  ml_rulebook_unref (odds->rules);
}

const MlOdds *
ml_odds_ref (const MlOdds *odds)
{
  return g_atomic_rc_box_acquire ((gpointer) odds);
}

void
ml_odds_unref (const MlOdds *odds)
{
  g_atomic_rc_box_release_full ((gpointer) odds, clear);
}

/* The Agresti–Coull interval, whose margin is not 0 for what was never or always seen. */
static MlChance
estimate (double hits, double n_deals)
{
  double centre = (hits + 2) / (n_deals + 4);

  return (MlChance){ hits / n_deals, 1.96 * sqrt (centre * (1 - centre) / (n_deals + 4)) };
}

MlChance
ml_odds_get (const MlOdds *odds, guint n_players, MlEvent event, MlWho who)
{
  MlHits hits = odds->tallies[n_players]->hits[event];
  double exact = event >= ML_EVENT_ZONE ? odds->exact[n_players][event - ML_EVENT_ZONE] : -1;
  MlChance chance;

  if (exact >= 0 && (who == ML_GIVEN_PLAYER || exact == 0 || exact == 1))
    return (MlChance){ exact };
  if (exact >= 0 && odds->is_exclusive[event - ML_EVENT_ZONE])
    return (MlChance){ MIN (1, exact * n_players) };
  if (who == ML_GIVEN_PLAYER)
    return estimate ((double) hits.players / n_players, odds->n_deals);

  /* Sampling error must not put "anyone" below the exact chance for one player. */
  chance = estimate (hits.deals, odds->n_deals);
  chance.value = MAX (chance.value, exact);
  return chance;
}

guint
ml_odds_find_worst (const MlOdds *odds, MlEvent event)
{
  guint worst = odds->fewest_players;

  for (guint n = worst + 1; n <= odds->most_players; n++)
    if (ml_odds_get (odds, n, event, ML_ANY_PLAYER).value
        > ml_odds_get (odds, worst, event, ML_ANY_PLAYER).value)
      worst = n;
  return worst;
}
