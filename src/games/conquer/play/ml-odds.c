/* Works out the odds of a drop in two ways: an exact sum for each zone that is simple enough,
 * and a Monte Carlo simulation for the rest and for the summaries. Each deal has a random stream
 * of its own, so the results do not depend on the number of threads.
 *
 * A sum's cost shows only by trying it. So every zone first gets a short try, and those that need
 * more then share a fixed amount of work. The time thus grows with the map, whatever its rules. */

#include "config.h"

#include "games/conquer/play/ml-odds.h"

#include <math.h>

#include "base/ml-threads.h"
#include "games/conquer/play/ml-exact-odds.h"

/* In units of MlRulebook.size. A batch is a few milliseconds, which bounds the wait on a cancel. */
#define WORK_PER_COLUMN 20000000
#define WORK_PER_BATCH 1000000

#define WORK_PER_SHORT_SUM 20000
#define WORK_PER_LONG_SUM 8000000
#define WORK_FOR_LONG_SUMS 24000000
#define ROUGH_SHARE 10

/* The workers share one numbered list of tasks: a sum for each zone, then batches of deals. */
typedef struct
{
  MlOdds *odds;
  gboolean is_rough;
  MlJob *job;
  guint n_sums, batch_size, batches_per_column;
  /* For one sum, by whether the zone is a detail and by number of players. Details can be many,
   * and must not use up the work that the bonuses need. */
  gsize work[2][ML_MAX_PLAYERS + 1];
  double progress_from, progress_to;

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
  g_autoptr (MlExactOdds) exact = NULL;

  for (guint n = odds->fewest_players; n <= odds->most_players; n++)
    {
      gsize work = run->work[ml_zone_is_detail (zone)][n];
      double chance;

      if (work == 0 || odds->exact[n][index] >= 0)
        continue;
      if (exact == NULL)
        exact = ml_exact_odds_new (odds->rules, zone);
      if (exact == NULL || ml_job_is_cancelled (run->job))
        return;

      odds->is_exclusive[index] = ml_exact_odds_is_exclusive (exact);
      if (ml_exact_odds_sum (exact, n, work, &chance))
        odds->exact[n][index] = chance;
    }
}

static void
allow_short_sums (Run *run)
{
  for (guint n = run->odds->fewest_players; n <= run->odds->most_players; n++)
    {
      run->work[FALSE][n] = WORK_PER_SHORT_SUM;
      run->work[TRUE][n] = run->is_rough ? 0 : WORK_PER_SHORT_SUM;
    }
}

static void
allow_long_sums (Run *run, guint n_players)
{
  const MlOdds *odds = run->odds;
  guint n_unknown[2] = { 0 };

  for (guint i = 0; i < run->n_sums; i++)
    n_unknown[ml_zone_is_detail (&odds->rules->zones[i])] += odds->exact[n_players][i] < 0;

  for (guint i = 0; i < G_N_ELEMENTS (n_unknown); i++)
    {
      gsize share = MIN (WORK_PER_LONG_SUM, WORK_FOR_LONG_SUMS / MAX (1, n_unknown[i]))
                    / (run->is_rough ? ROUGH_SHARE : 1);

      run->work[i][n_players] =
          run->work[i][n_players] > 0 && share > WORK_PER_SHORT_SUM ? share : 0;
    }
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
  is_taken = *task < run->n_tasks
             && ml_job_advance (run->job, run->progress_from
                                              + (run->progress_to - run->progress_from)
                                                    * (double) *task / run->n_tasks);
  g_mutex_unlock (&run->mutex);
  return is_taken;
}

static void
work (gpointer data)
{
  Run *run = data;
  guint64 task;

  while (take_task (run, &task))
    if (task < run->n_sums)
      sum_zone (run, task);
    else
      simulate_batch (run, task - run->n_sums);
}

static void
work_on_threads (Run *run, guint n_threads, guint64 n_tasks, double progress_to)
{
  run->n_tasks = n_tasks;
  run->next_task = 0;
  run->progress_from = run->progress_to;
  run->progress_to = progress_to;
  ml_work_on_threads (work, run, n_threads, n_tasks);
}

static MlPlayerRange
choose_players (const MlOddsOptions *options)
{
  if (options->n_players > 0)
    return (MlPlayerRange){ options->n_players, options->n_players };
  return options->players.most > 0 ? options->players : ML_FULL_PLAYER_RANGE;
}

static MlOdds *
odds_new (const MlRulebook *rules, const MlOddsOptions *options)
{
  MlOdds *odds = g_atomic_rc_box_new0 (MlOdds);
  guint n_zones = rules->n_zones + rules->n_derived;

  odds->rules = ml_rulebook_ref (rules);
  odds->fewest_players = choose_players (options).fewest;
  odds->most_players = choose_players (options).most;
  odds->n_deals = options->n_deals > 0
                      ? options->n_deals
                      : ml_odds_choose_n_deals (rules) / (options->is_rough ? ROUGH_SHARE : 1);
  odds->seed = options->seed;
  odds->is_exclusive = g_new0 (gboolean, n_zones);
  for (guint n = odds->fewest_players; n <= odds->most_players; n++)
    {
      odds->tallies[n] = ml_tally_new (rules);
      odds->exact[n] = g_new (double, n_zones);
      for (guint i = 0; i < n_zones; i++)
        odds->exact[n][i] = -1;
    }
  return odds;
}

MlOdds *
ml_odds_compute (const MlRulebook *rules, const MlOddsOptions *options, MlJob *job)
{
  g_autoptr (MlOdds) odds = NULL;
  Run run = { .is_rough = options->is_rough, .job = job };
  guint64 n_batches;

  g_return_val_if_fail (choose_players (options).most <= ML_MAX_PLAYERS, NULL);

  run.odds = odds = odds_new (rules, options);
  run.n_sums = rules->n_zones + rules->n_derived;
  run.batch_size = MAX (1, WORK_PER_BATCH / rules->size);
  run.batches_per_column = (odds->n_deals - 1) / run.batch_size + 1;
  n_batches = (guint64) run.batches_per_column * (odds->most_players - odds->fewest_players + 1);

  g_mutex_init (&run.mutex);
  allow_short_sums (&run);
  work_on_threads (&run, options->n_threads, run.n_sums, 0.05);
  for (guint n = odds->fewest_players; n <= odds->most_players; n++)
    allow_long_sums (&run, n);
  work_on_threads (&run, options->n_threads, run.n_sums + n_batches, 1);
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
MlChance
ml_chance_estimate (double hits, double n_deals)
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
    return ml_chance_estimate ((double) hits.players / n_players, odds->n_deals);

  /* Sampling error must not put "anyone" below the exact chance for one player. */
  chance = ml_chance_estimate (hits.deals, odds->n_deals);
  chance.value = MAX (chance.value, exact);
  return chance;
}

guint
ml_odds_find_worst (const MlOdds *odds, MlEvent event, MlPlayerRange players)
{
  guint worst = players.fewest;

  for (guint n = worst + 1; n <= players.most; n++)
    if (ml_odds_get (odds, n, event, ML_ANY_PLAYER).value
        > ml_odds_get (odds, worst, event, ML_ANY_PLAYER).value)
      worst = n;
  return worst;
}
