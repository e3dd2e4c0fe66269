#include "config.h"

#include "games/conquer/play/ml-zone-odds.h"

#include "games/conquer/play/ml-exact-odds.h"

/* The sum may take about as long as the deals that it would spare on a small map. */
#define SUM_WORK_PER_DEAL 50

static gboolean
sum (const MlRulebook *rules,
     const MlZone *zone,
     guint n_players,
     MlWho who,
     gsize work,
     double *chance)
{
  g_autoptr (MlExactOdds) exact = ml_exact_odds_new (rules, zone);

  if (exact == NULL || !ml_exact_odds_sum (exact, n_players, work, chance))
    return FALSE;
  if (who == ML_GIVEN_PLAYER || *chance == 0 || *chance == 1)
    return TRUE;

  *chance = MIN (1, *chance * n_players);
  return ml_exact_odds_is_exclusive (exact);
}

static MlHits
simulate (const MlRulebook *rules, const MlZone *zone, guint n_players, guint n_deals, guint64 seed)
{
  g_autoptr (GPtrArray) zones = ml_rulebook_list_inner_zones (rules, zone);
  g_autoptr (MlDrop) drop = ml_drop_new (rules, n_players);
  g_autoptr (MlScore) score = ml_score_new (rules);
  MlHits hits = { 0 };

  for (guint i = 0; i < n_deals; i++)
    {
      MlRandom random = ml_random_seed (seed, i);

      ml_drop_deal (drop, &random);
      ml_hits_count (&hits, ml_score_settle_only (score, drop, zones));
    }
  return hits;
}

MlChance
ml_zone_compute_chance (const MlRulebook *rules,
                        const MlZone *zone,
                        guint n_players,
                        MlWho who,
                        guint n_deals,
                        guint64 seed)
{
  double chance;
  MlHits hits;

  if (sum (rules, zone, n_players, who, (gsize) SUM_WORK_PER_DEAL * n_deals, &chance))
    return (MlChance){ chance };

  hits = simulate (rules, zone, n_players, n_deals, seed);
  return ml_chance_estimate (
      who == ML_ANY_PLAYER ? (double) hits.deals : (double) hits.players / n_players, n_deals);
}
