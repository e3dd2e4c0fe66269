/* The routes form a forest. Summing from its leaves gives the troops that each branch needs, and
 * each conquest then advances its branch's share. All of it takes linear time. */

#include "config.h"

#include "games/conquer/bots/ml-overrun.h"

#include <math.h>

#include "games/conquer/bots/ml-aims.h"

/* Every battle gets a margin of its own, since troops cannot pass from one branch to another. */
static float
get_need (const MlOutlook *outlook, guint slot)
{
  float cost = ml_outlook_get_cost (outlook, slot);

  return cost + 2 * sqrtf (cost);
}

/* Fills @needs, by territory, with what the branches that leave it need. Returns the troops that
 * are missing at the roots, or ML_OUT_OF_REACH. */
static float
sum_needs (const MlOutlook *outlook,
           const MlRoutes *routes,
           const int *spare,
           guint victim,
           float *needs)
{
  guint n_reached = 0;
  float missing = 0;

  for (guint i = routes->n_reached; i-- > 0;)
    {
      guint slot = routes->reached[i], from = routes->take[slot].from;
      gboolean is_victims = ml_match_get_owner (outlook->match, slot) == victim;

      n_reached += is_victims;
      if (from == ML_NO_SLOT)
        missing += MAX (0, ceilf (needs[slot]) - (float) spare[slot]);
      else if (is_victims || needs[slot] > 0)
        needs[from] += needs[slot] + get_need (outlook, slot);
    }
  return n_reached == outlook->match->holdings->counts[victim] ? missing : ML_OUT_OF_REACH;
}

/* Each root gets what it lacks, and a share of the rest by what it needs. */
static void
deploy (MlMatch *match, const MlRoutes *routes, const int *spare, const float *needs, float missing)
{
  float rest = (float) match->reserve - missing, total = 0;
  guint last = 0;

  for (guint i = 0; i < routes->n_reached; i++)
    total += routes->take[routes->reached[i]].from == ML_NO_SLOT ? needs[routes->reached[i]] : 0;

  for (guint i = 0; i < routes->n_reached; i++)
    {
      guint slot = routes->reached[i];
      float troops =
          MAX (0, ceilf (needs[slot]) - (float) spare[slot]) + rest * needs[slot] / total;

      if (routes->take[slot].from != ML_NO_SLOT || needs[slot] == 0)
        continue;
      last = slot;
      ml_match_play (match, &(MlMatchMove){ ML_MOVE_DEPLOY, .to = slot,
                                            .troops = MIN ((int) troops, match->reserve) });
    }
  ml_match_play (match, &(MlMatchMove){ ML_MOVE_DEPLOY, .to = last, .troops = match->reserve });
}

/* The engine refuses the attacks beyond a lost battle. */
static void
attack (MlOutlook *outlook, const MlRoutes *routes, guint victim, float *needs)
{
  MlMatch *match = outlook->match;

  for (guint i = 0; i < routes->n_reached && (match->alive & ML_PLAYER_BIT (victim)); i++)
    {
      guint slot = routes->reached[i], from = routes->take[slot].from;
      float need, share;

      if (from == ML_NO_SLOT || (needs[slot] == 0 && ml_match_get_owner (match, slot) != victim))
        continue;

      need = get_need (outlook, slot);
      needs[from] = MAX (0, needs[from] - needs[slot] - need);
      share = (needs[slot] + 0.01F) / (needs[slot] + needs[from] + 0.01F);
      ml_match_play (match, &(MlMatchMove){ ML_MOVE_ASSAULT, from, slot, ML_FIGHT_TO_THE_END });
      ml_match_play (match,
                     &(MlMatchMove){ ML_MOVE_ADVANCE,
                                     .troops = (int) (share * (float) (match->troops[from] - 1)) });
    }
}

gboolean
ml_overrun_play (MlOutlook *outlook, const MlRoutes *routes, const int *spare)
{
  MlMatch *match = outlook->match;

  for (guint victim = 1; victim <= match->settings.n_players; victim++)
    if ((outlook->rivals & ML_PLAYER_BIT (victim)) && !match->settings.is_trench
        && match->holdings->counts[victim] > ML_MAX_STEPS / 2
        && outlook->troops[outlook->me] + match->reserve
               > outlook->troops[victim] + 2 * (gint64) match->holdings->counts[victim])
      {
        g_autofree float *needs = g_new0 (float, match->map->n_territories);
        float missing = sum_needs (outlook, routes, spare, victim, needs);

        if (missing <= (float) match->reserve)
          {
            deploy (match, routes, spare, needs, missing);
            attack (outlook, routes, victim, needs);
            ml_outlook_update (outlook);
            return TRUE;
          }
      }
  return FALSE;
}
