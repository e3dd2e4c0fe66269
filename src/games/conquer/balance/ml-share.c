#include "config.h"

#include "games/conquer/balance/ml-share.h"

void
ml_share_add (MlShare *share, guint style, gboolean is_hit, MlSighting sighting)
{
  share->tries[style]++;
  share->hits[style] += is_hit ? 1 : 0;
  ml_sighting_keep_first (is_hit ? &share->hit : &share->miss, sighting);
}

static guint
sum_styles (const guint *counts)
{
  guint sum = 0;

  for (guint style = 0; style <= ML_MIXED_STYLES; style++)
    sum += counts[style];
  return sum;
}

guint
ml_share_count_tries (const MlShare *share)
{
  return sum_styles (share->tries);
}

guint
ml_share_count_hits (const MlShare *share)
{
  return sum_styles (share->hits);
}

MlChance
ml_share_estimate (guint hits, guint tries)
{
  return tries > 0 ? ml_chance_estimate (hits, tries) : (MlChance){ 0, 1 };
}

MlChance
ml_share_get (const MlShare *share)
{
  return ml_share_estimate (ml_share_count_hits (share), ml_share_count_tries (share));
}
