/* Successive halving over numbers of the map. Each is first changed by much, which shows in a few
 * games whether it matters. The better half goes on to twice as many games, on the same seeds, and
 * before each heat its change is aimed anew at the fair share. The winner was picked
 * partly for its luck, so it then has to beat the unchanged map on fresh seeds. */

#include "config.h"

#include "games/conquer/balance/ml-balance-fix.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/conquer/balance/ml-balance-words.h"
#include "games/conquer/balance/ml-evidence.h"
#include "games/conquer/balance/ml-playtest.h"
#include "games/conquer/balance/ml-tweak-aim.h"
#include "games/conquer/balance/ml-tweak-list.h"

#define N_HEATS 4

/* For the last heat, and for each side of the confirmation. */
#define FEWEST_GAMES 256
#define USUAL_GAMES 1000
#define MOST_GAMES 2000
/* There should be enough that ending the unfairness would show by so many standard errors. */
#define WANTED_ERRORS 5

/* What a tweak costs, in parts of the unfairness. These decide between those that do as well. */
#define COST_OF_DOUBLING 0.15
#define COST_OF_NEW_LEGEND 0.1
/* In doublings: lowering a number to that of the others is a small change, however far it goes. */
#define SIZE_OF_EVENING_OUT 0.5
#define WEIGHT_OF_OTHER_POSITIONS 0.5
#define TOLERATED_STALLING 0.02

typedef struct
{
  MlTweakAim aim;
  MlPlaytest *playtest; /* NULL until this tweak has played */
  double flaw;
} Trial;

typedef struct
{
  const MlBalance *balance;
  guint position, n_threads, n_games;
  MlJob *job;
  GArray *trials; /* those still in the running, after each heat the best first */
} Search;

static double
get_excess (const Search *search, const MlBalance *balance)
{
  return ml_balance_get_excess (balance, &balance->positions[search->position].wins);
}

/* On a slow map, the games that its user had patience for are the measure. */
static guint
choose_n_games (const Search *search)
{
  const MlBalance *balance = search->balance;
  guint n_tries = ml_share_count_tries (&balance->positions[search->position].wins);
  double fair = ml_balance_get_fair_share (balance);
  double error = MAX (fabs (get_excess (search, balance)), 0.01) / WANTED_ERRORS;
  double wanted = 2 * fair * (1 - fair) / (error * error) * balance->n_games / MAX (1, n_tries);

  return MIN ((guint) CLAMP (wanted, USUAL_GAMES, MOST_GAMES),
              MAX (2 * balance->n_games, FEWEST_GAMES));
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
trial_clear (gpointer data)
{
  g_clear_pointer (&((Trial *) data)->playtest, ml_playtest_free);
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

/* The share of games that no longer finish, as far as it is beyond doubt. */
static double
measure_stalling (const MlBalance *before, const MlBalance *after)
{
  MlChance was = ml_share_get (&before->unfinished), is = ml_share_get (&after->unfinished);

  return MAX (0, is.value - was.value - hypot (was.margin, is.margin));
}

static double
get_cost (const MlTweak *tweak)
{
  double size = fabs (ml_count_doublings (tweak->from, tweak->to));

  if (tweak->usual > 0 && tweak->usual < tweak->from)
    size = MIN (size, SIZE_OF_EVENING_OUT + fabs (ml_count_doublings (tweak->usual, tweak->to)));
  return COST_OF_DOUBLING * size + COST_OF_NEW_LEGEND * ml_tweak_changes_legend (tweak);
}

/* A tweak that is fair as far as its games can tell stays as it is, and competes by its cost alone.
 * A map on which nobody wins is fair too, so games that no longer finish count against it. */
static void
judge (const Search *search, Trial *trial, gboolean is_last)
{
  g_autoptr (MlBalance) balance = ml_playtest_dup_balance (trial->playtest);
  MlTweak *tweak = &trial->aim.tweak;
  double before = get_excess (search, search->balance), excess = get_excess (search, balance);
  double error =
      ml_share_get (&balance->positions[search->position].wins).margin / ML_MARGIN_IN_ERRORS;
  double others = measure_others (balance, search->position), left = fabs (excess);
  int played = tweak->to;

  if (left > (is_last ? error : error * ML_MARGIN_IN_ERRORS))
    left = ml_tweak_aim_correct (&trial->aim, excess, !is_last);
  else
    left = 0;
  /* A new number is uncertain, and the other positions are taken to follow this one. */
  if (tweak->to != played)
    {
      others *= MIN (1, left / fabs (excess));
      left += error;
      trial_clear (trial);
    }

  trial->flaw = left + WEIGHT_OF_OTHER_POSITIONS * MAX (0, others - error)
                + measure_stalling (search->balance, balance) + fabs (before) * get_cost (tweak);
}

static int
compare_flaws (gconstpointer a, gconstpointer b)
{
  double first = ((const Trial *) a)->flaw, second = ((const Trial *) b)->flaw;

  return (first > second) - (first < second);
}

/* The heats and the two sides of the confirmation are stages of about equal work. */
static gboolean
play (const Search *search, MlPlaytest *playtest, guint n_games, double stage, double length)
{
  ml_playtest_set_span (playtest, stage / (N_HEATS + 2), (stage + length) / (N_HEATS + 2));
  return ml_playtest_play (playtest, n_games, search->job);
}

static gboolean
run_heat (const Search *search, guint heat)
{
  GArray *trials = search->trials;

  for (guint i = 0; i < trials->len; i++)
    {
      Trial *trial = &g_array_index (trials, Trial, i);

      if (trial->playtest == NULL)
        {
          g_autoptr (MlPlayMap) map = compile_tweaked (search->balance, &trial->aim.tweak);

          trial->playtest = ml_playtest_new (map, &search->balance->lineup, search->n_threads);
        }
      if (!play (search, trial->playtest, search->n_games >> (N_HEATS - 1 - heat),
                 heat + (double) i / trials->len, 1.0 / trials->len))
        return FALSE;
      judge (search, trial, heat == N_HEATS - 1);
    }

  /* A small field loses only one, since the first heats are mostly luck. */
  g_array_sort (trials, compare_flaws);
  g_array_set_size (trials, MIN (trials->len, MAX (N_HEATS - heat, (trials->len + 1) / 2)));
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

/* The position gains by more than the margins and than the others lose, and games still finish. */
static gboolean
is_confirmed (const Search *search, const MlBalance *before, const MlBalance *after)
{
  guint position = search->position;
  double gain = fabs (get_excess (search, before)) - fabs (get_excess (search, after));

  return gain > hypot (ml_share_get (&before->positions[position].wins).margin,
                       ml_share_get (&after->positions[position].wins).margin)
         && measure_others (after, position) - measure_others (before, position) < gain / 2
         && measure_stalling (before, after) <= TOLERATED_STALLING;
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
                             "clearly fairer. More games may tell, "
                             "or the cause may lie in its borders."),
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
  const Trial *best = &g_array_index (search->trials, Trial, 0);
  g_autoptr (MlPlayMap) map = compile_tweaked (search->balance, &best->aim.tweak);
  g_autoptr (MlBalance) before = play_fresh (search, search->balance->map, N_HEATS);
  g_autoptr (MlBalance) after = play_fresh (search, map, N_HEATS + 1);

  fix->tweak = best->aim.tweak;
  if (before != NULL && after != NULL && is_confirmed (search, before, after))
    offer (fix, search, before, after);
}

MlBalanceFix *
ml_balance_fix_search (const MlBalance *balance, guint position, guint n_threads, MlJob *job)
{
  g_autoptr (MlBalanceFix) fix = g_new0 (MlBalanceFix, 1);
  g_autoptr (GArray) tweaks = ml_balance_list_tweaks (balance, position);
  g_autoptr (GArray) trials = ml_array_new (Trial);
  Search search = { balance, position, n_threads, .job = job, .trials = trials };
  gboolean goes_on = tweaks->len > 0;

  search.n_games = choose_n_games (&search);
  g_array_set_clear_func (trials, trial_clear);
  ML_FOR_EACH (const MlTweak, tweak, tweaks)
    g_array_append_vals (trials,
                         &(Trial){ ml_tweak_aim_begin (tweak, get_excess (&search, balance)) }, 1);
  for (guint heat = 0; heat < N_HEATS && goes_on; heat++)
    goes_on = run_heat (&search, heat);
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
