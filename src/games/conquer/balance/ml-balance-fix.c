/* Successive halving: every tweak plays a few games on the same seeds, and the better half goes on
 * to twice as many. In the later heats a tweak joins that is interpolated from the best. The winner
 * was picked partly for its luck, so it then has to beat the unchanged map on fresh seeds. */

#include "config.h"

#include "games/conquer/balance/ml-balance-fix.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/conquer/balance/ml-balance-words.h"
#include "games/conquer/balance/ml-evidence.h"
#include "games/conquer/balance/ml-playtest.h"
#include "games/conquer/balance/ml-tweak-list.h"

#define N_HEATS 5
#define N_TWEAKS (1U << N_HEATS)
#define FIRST_INTERPOLATED_HEAT 2

/* For the last heat, and for each side of the confirmation. */
#define FEWEST_GAMES 256
#define USUAL_GAMES 1000
#define MOST_GAMES 3000
/* There should be enough that ending the unfairness would show by so many standard errors. */
#define WANTED_ERRORS 5

/* Costs, in shares of wins. They are small, and decide between tweaks that do about as well. */
#define COST_OF_DOUBLING 0.005
#define COST_OF_NEW_LEGEND 0.01
#define WEIGHT_OF_OTHER_POSITIONS 0.5

typedef struct
{
  MlTweak tweak;
  MlPlaytest *playtest;
  double excess, flaw;
} Trial;

typedef struct
{
  const MlBalance *balance;
  guint position, n_threads, n_games;
  MlJob *job;
  GArray *tweaks;    /* all that were tried */
  GPtrArray *trials; /* those still in the running, after each heat the best first */
} Search;

static guint
choose_n_games (const MlBalance *balance, guint position)
{
  const MlShare *wins = &balance->positions[position].wins;
  double fair = ml_balance_get_fair_share (balance);
  double error = MAX (fabs (ml_share_get (wins).value - fair), 0.01) / WANTED_ERRORS;
  double games_per_try = (double) balance->n_games / MAX (1, ml_share_count_tries (wins));
  double wanted = 2 * fair * (1 - fair) / (error * error) * games_per_try;

  return MIN ((guint) CLAMP (wanted, USUAL_GAMES, MOST_GAMES),
              MAX (balance->n_games, FEWEST_GAMES));
}

static MlPlayMap *
compile_tweaked (const MlBalance *balance, const MlTweak *tweak)
{
  g_autoptr (MlMap) map = ml_map_snapshot (balance->map->rules->map);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, ml_tweak_get_name (tweak));
  g_autoptr (MlRulebook) rules = NULL;

  ml_tweak_apply (tweak, edit);
  ml_edit_commit (edit);
  rules = ml_rulebook_new (map);
  return ml_play_map_new (rules);
}

static void
add_trial (Search *search, const MlTweak *tweak)
{
  g_autoptr (MlPlayMap) map = compile_tweaked (search->balance, tweak);
  Trial trial = { *tweak, ml_playtest_new (map, &search->balance->lineup, search->n_threads) };

  g_ptr_array_add (search->trials, g_memdup2 (&trial, sizeof trial));
}

static void
trial_free (gpointer data)
{
  ml_playtest_free (((Trial *) data)->playtest);
  g_free (data);
}

/* How far the positions other than @position are from fair, as a root mean square. */
static double
measure_others (const MlBalance *balance, guint position)
{
  double squares = 0;
  guint count = 0;

  for (guint i = 0; i < balance->map->rules->n_positions; i++)
    if (i != position && ml_share_count_tries (&balance->positions[i].wins) > 0)
      {
        squares += pow (ml_balance_get_excess (balance, &balance->positions[i].wins), 2);
        count++;
      }
  return sqrt (squares / MAX (1, count));
}

/* A map on which nobody wins is fair too, so games that no longer finish count against it. */
static void
judge (const Search *search, Trial *trial)
{
  g_autoptr (MlBalance) balance = ml_playtest_dup_balance (trial->playtest);
  double stalled =
      ml_share_get (&balance->unfinished).value - ml_share_get (&search->balance->unfinished).value;

  trial->excess = ml_balance_get_excess (balance, &balance->positions[search->position].wins);
  trial->flaw = fabs (trial->excess) + MAX (0, stalled)
                + WEIGHT_OF_OTHER_POSITIONS * measure_others (balance, search->position)
                + COST_OF_DOUBLING * fabs (log2 ((trial->tweak.to + 1.0) / (trial->tweak.from + 1)))
                + COST_OF_NEW_LEGEND * ml_tweak_changes_legend (&trial->tweak);
}

static int
compare_flaws (gconstpointer a, gconstpointer b)
{
  double first = (*(Trial *const *) a)->flaw, second = (*(Trial *const *) b)->flaw;

  return (first > second) - (first < second);
}

/* Where the line through the unchanged map and the best tweak meets the fair share. */
static void
interpolate (Search *search)
{
  const Trial *best = search->trials->pdata[0];
  double before =
      ml_balance_get_excess (search->balance, &search->balance->positions[search->position].wins);
  MlTweak tweak = best->tweak;
  double reach;

  if (fabs (best->excess) >= fabs (before))
    return;

  reach = MIN (before / (before - best->excess), 2);
  tweak.to = tweak.from + (int) round ((tweak.to - tweak.from) * reach);
  tweak.to = MAX (tweak.to, ml_tweak_get_least (&tweak));
  if (ml_tweaks_add (search->tweaks, tweak))
    add_trial (search, &tweak);
}

/* The heats and the two sides of the confirmation are stages of about equal work. */
static gboolean
play (const Search *search, MlPlaytest *playtest, guint n_games, double stage, double length)
{
  ml_playtest_set_span (playtest, stage / (N_HEATS + 2), (stage + length) / (N_HEATS + 2));
  return ml_playtest_play (playtest, n_games, search->job);
}

static gboolean
run_heat (Search *search, guint heat)
{
  GPtrArray *trials = search->trials;

  if (heat >= FIRST_INTERPOLATED_HEAT)
    interpolate (search);

  for (guint i = 0; i < trials->len; i++)
    {
      Trial *trial = trials->pdata[i];

      if (!play (search, trial->playtest, search->n_games >> (N_HEATS - 1 - heat),
                 heat + (double) i / trials->len, 1.0 / trials->len))
        return FALSE;
      judge (search, trial);
    }

  g_ptr_array_sort (trials, compare_flaws);
  g_ptr_array_set_size (trials, (int) MIN (trials->len, N_TWEAKS >> (heat + 1)));
  return TRUE;
}

static MlBalance *
play_fresh (const Search *search, const MlPlayMap *map, guint stage)
{
  MlLineup lineup = search->balance->lineup;
  g_autoptr (MlPlaytest) playtest = NULL;

  lineup.is_fresh = !lineup.is_fresh;
  playtest = ml_playtest_new (map, &lineup, search->n_threads);
  return play (search, playtest, search->n_games, stage, 1) ? ml_playtest_dup_balance (playtest)
                                                            : NULL;
}

/* Whether the second is further from @ideal than the first, by more than their margins. */
static gboolean
is_clearly_worse (const MlShare *first, const MlShare *second, double ideal)
{
  MlChance one = ml_share_get (first), other = ml_share_get (second);

  return fabs (other.value - ideal) - fabs (one.value - ideal) > hypot (one.margin, other.margin);
}

/* The position gains clearly, and more than the others lose, and no fewer games finish. */
static gboolean
is_confirmed (const MlBalance *before, const MlBalance *after, guint position)
{
  const MlShare *was = &before->positions[position].wins, *is = &after->positions[position].wins;
  double gain =
      fabs (ml_balance_get_excess (before, was)) - fabs (ml_balance_get_excess (after, is));

  return is_clearly_worse (is, was, ml_balance_get_fair_share (before))
         && measure_others (after, position) - measure_others (before, position) < gain / 2
         && !is_clearly_worse (&before->unfinished, &after->unfinished, 0);
}

static char *
describe_success (const MlBalanceFix *fix, const MlBalance *after, guint position)
{
  g_autofree char *title = ml_position_dup_title (after->map->rules, position);
  g_autofree char *was = ml_format_percent (fix->before.value);
  g_autofree char *is = ml_format_percent (fix->after.value);
  g_autofree char *fair = ml_format_percent (ml_balance_get_fair_share (after));
  GString *text = g_string_new (NULL);

  g_string_printf (
      text,
      _ ("Whoever starts in %s then wins %s of fresh %s-player games instead of %s; fair is %s."),
      title, is, ml_spell_players (after->lineup.settings.n_players), was, fair);
  if (ml_evidence_shows_unfair (after, &after->positions[position].wins, 1))
    g_string_append_printf (text, " %s", _ ("That helps, but not enough."));
  if (ml_tweak_changes_legend (&fix->tweak))
    g_string_append_printf (text, " %s", _ ("The legend on your pictures would have to say so."));
  return g_string_free (text, FALSE);
}

static char *
describe_failure (const Search *search)
{
  g_autofree char *title = ml_position_dup_title (search->balance->map->rules, search->position);

  return g_strdup_printf (_ ("No small change to troops, neutrals or bonuses made the start in %s "
                             "clearly fairer. The cause may lie in its borders."),
                          title);
}

static void
offer (MlBalanceFix *fix, const Search *search, const MlBalance *before, const MlBalance *after)
{
  const MlRulebook *rules = search->balance->map->rules;
  guint slot = fix->tweak.kind == ML_TWEAK_BONUS
                   ? ml_rulebook_find_bonus (rules, fix->tweak.item)->slot
                   : ml_rulebook_find_slot (rules, fix->tweak.item);

  fix->is_found = TRUE;
  fix->before = ml_share_get (&before->positions[search->position].wins);
  fix->after = ml_share_get (&after->positions[search->position].wins);
  fix->change = ml_tweak_describe (&fix->tweak, rules);
  fix->outcome = describe_success (fix, after, search->position);
  fix->territories = ml_rulebook_list_counting_territories (rules, slot);
}

static void
confirm (const Search *search, MlBalanceFix *fix)
{
  const Trial *best = search->trials->pdata[0];
  g_autoptr (MlPlayMap) map = compile_tweaked (search->balance, &best->tweak);
  g_autoptr (MlBalance) before = play_fresh (search, search->balance->map, N_HEATS);
  g_autoptr (MlBalance) after = play_fresh (search, map, N_HEATS + 1);

  fix->tweak = best->tweak;
  if (before != NULL && after != NULL && is_confirmed (before, after, search->position))
    offer (fix, search, before, after);
}

MlBalanceFix *
ml_balance_fix_search (const MlBalance *balance, guint position, guint n_threads, MlJob *job)
{
  g_autoptr (MlBalanceFix) fix = g_new0 (MlBalanceFix, 1);
  g_autoptr (GArray) tweaks = ml_balance_list_tweaks (balance, position, N_TWEAKS);
  g_autoptr (GPtrArray) trials = g_ptr_array_new_with_free_func (trial_free);
  Search search = { balance, position, n_threads, choose_n_games (balance, position),
                    job,     tweaks,   trials };
  gboolean goes_on = tweaks->len > 0;

  ML_FOR_EACH (const MlTweak, tweak, tweaks)
    if (!ml_job_is_cancelled (job))
      add_trial (&search, tweak);
  for (guint heat = 0; heat < N_HEATS && goes_on; heat++)
    goes_on = !ml_job_is_cancelled (job) && run_heat (&search, heat);
  if (goes_on)
    confirm (&search, fix);

  if (!fix->is_found)
    {
      fix->outcome = describe_failure (&search);
      fix->territories = ml_array_new (MlId);
    }
  return ml_job_is_cancelled (job) ? NULL : g_steal_pointer (&fix);
}

void
ml_balance_fix_free (MlBalanceFix *fix)
{
  g_free (fix->change);
  g_free (fix->outcome);
  g_array_unref (fix->territories);
  g_free (fix);
}

const char *
ml_balance_fix_get_name (const MlBalanceFix *fix)
{
  return ml_tweak_get_name (&fix->tweak);
}

void
ml_balance_fix_apply (const MlBalanceFix *fix, MlEdit *edit)
{
  if (fix->is_found)
    ml_tweak_apply (&fix->tweak, edit);
}
