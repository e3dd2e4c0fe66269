/* The weight of evidence is the log of the likelihood ratio. By Chernoff's bound luck exceeds a
 * weight w in one direction with a chance below exp(-w), however few the games. The chance of error
 * is split evenly over all that are compared (Bonferroni). It is small because people look at the
 * figures again and again while they come in. */

#include "config.h"

#include "games/conquer/balance/ml-evidence.h"

#include <math.h>

#define CHANCE_OF_ERROR 0.01
/* Of the fair share. With enough games any difference is clear, but a smaller one is no news. */
#define NOTABLE 0.1
/* The weight of one standard error. */
#define LEANING 0.5
/* A style that wins or loses less than this part of its share is outclassed, and cannot tell. */
#define LOPSIDED 0.2
#define RARE 0.05

static double
weigh (double hits, double tries, double expected)
{
  double misses = tries - hits;

  return (hits > 0 ? hits * log (hits / (tries * expected)) : 0)
         + (misses > 0 ? misses * log (misses / (tries * (1 - expected))) : 0);
}

double
ml_evidence_weigh (const MlShare *share, double expected)
{
  return weigh (ml_share_count_hits (share), ml_share_count_tries (share), expected);
}

double
ml_evidence_get_bar (guint n_compared)
{
  return log (2.0 * MAX (1, n_compared) / CHANCE_OF_ERROR);
}

/* Styles differ in strength, so each is measured against its own wins from any seat. */
static gboolean
style_agrees (const MlBalance *balance, const MlShare *wins, MlBotStyle style, gboolean is_above)
{
  double fair = ml_balance_get_fair_share (balance), n_won = 0, n_played = 0, usual;

  for (guint player = 1; player <= balance->lineup.settings.n_players; player++)
    {
      n_won += balance->seats[player].hits[style];
      n_played += balance->seats[player].tries[style];
    }
  if (n_played == 0)
    return FALSE;

  usual = n_won / n_played;
  if (usual < LOPSIDED * fair || 1 - usual < LOPSIDED * (1 - fair))
    return TRUE;
  return (wins->hits[style] > usual * wins->tries[style]) == is_above
         && weigh (wins->hits[style], wins->tries[style], usual) >= LEANING;
}

gboolean
ml_evidence_shows_unfair (const MlBalance *balance, const MlShare *wins, guint n_compared)
{
  double fair = ml_balance_get_fair_share (balance), excess = ml_share_get (wins).value - fair;

  if (fabs (excess) < NOTABLE * fair
      || ml_evidence_weigh (wins, fair) < ml_evidence_get_bar (n_compared))
    return FALSE;

  for (guint bot = 0; bot < ml_lineup_count_bots (&balance->lineup); bot++)
    if (!style_agrees (balance, wins, ml_lineup_get_bot_style (&balance->lineup, bot), excess > 0))
      return FALSE;
  return TRUE;
}

gboolean
ml_evidence_shows_common (const MlShare *share, double tolerated)
{
  if (ml_share_get (share).value <= tolerated
      || (tolerated > 0 && ml_evidence_weigh (share, tolerated) < ml_evidence_get_bar (1)))
    return FALSE;

  for (guint style = 0; style < ML_N_BOT_STYLES; style++)
    if (share->hits[style] < tolerated * share->tries[style])
      return FALSE;
  return TRUE;
}

gboolean
ml_evidence_shows_rare (guint n_games, guint n_compared)
{
  return weigh (0, n_games, RARE) >= ml_evidence_get_bar (n_compared);
}

/* A difference of z standard errors weighs z² / 2. Games on the same seeds soon go their own ways,
 * and what they still share only makes this stricter. */
gboolean
ml_evidence_shows_shift (MlChance before, MlChance after, guint n_compared)
{
  double error = hypot (before.margin, after.margin) / ML_MARGIN_IN_ERRORS;

  return fabs (after.value - before.value) > error * sqrt (2 * ml_evidence_get_bar (n_compared));
}
