#include "config.h"

#include "games/conquer/play/ml-tally.h"

static void
histogram_add (GArray *histogram, gint64 value, guint64 count)
{
  guint low = 0, high = histogram->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;
      MlBin *bin = &g_array_index (histogram, MlBin, middle);

      if (bin->value == value)
        {
          bin->count += count;
          return;
        }
      if (bin->value < value)
        low = middle + 1;
      else
        high = middle;
    }
  g_array_insert_vals (histogram, low, &(MlBin){ value, count }, 1);
}

gint64
ml_histogram_get_min (GArray *histogram)
{
  return g_array_index (histogram, MlBin, 0).value;
}

gint64
ml_histogram_get_max (GArray *histogram)
{
  return g_array_index (histogram, MlBin, histogram->len - 1).value;
}

guint64
ml_histogram_get_total (GArray *histogram)
{
  guint64 total = 0;

  ML_FOR_EACH (const MlBin, bin, histogram)
    total += bin->count;
  return total;
}

double
ml_histogram_get_mean (GArray *histogram)
{
  double sum = 0;

  ML_FOR_EACH (const MlBin, bin, histogram)
    sum += (double) bin->value * bin->count;
  return sum / ml_histogram_get_total (histogram);
}

MlTally *
ml_tally_new (const MlRulebook *rules)
{
  MlTally *tally = g_new0 (MlTally, 1);

  tally->n_events = ML_EVENT_ZONE + rules->n_zones + rules->n_derived;
  tally->hits = g_new0 (MlHits, tally->n_events);
  for (guint i = 0; i < ML_N_MEASURES; i++)
    tally->histograms[i] = ml_array_new (MlBin);
  return tally;
}

void
ml_tally_free (MlTally *tally)
{
  for (guint i = 0; i < ML_N_MEASURES; i++)
    g_array_unref (tally->histograms[i]);
  g_free (tally->hits);
  g_free (tally);
}

/* Each owner's components are counted once for all the tiers, of which there may be hundreds. */
static void
count_tiers (MlTally *tally, const MlScore *score, const MlZone *collection)
{
  const MlZone *tiers = ml_rulebook_get_zone (score->rules, collection->first_tier);
  MlHits *hits = &tally->hits[ml_event_for_zone (score->rules, tiers)];
  guint n_reached = 0;

  for (MlPlayers left = score->owners[collection->slot]; left != 0; left &= left - 1)
    {
      guint count =
          ml_zone_count_held (collection, score->owners, ml_players_get_last (left & -left));
      guint i = 0;

      for (; i < collection->n_tiers && tiers[i].required <= count; i++)
        hits[i].players++;
      n_reached = MAX (n_reached, i);
    }
  for (guint i = 0; i < n_reached; i++)
    hits[i].deals++;
}

static void
count_events (MlTally *tally, const MlDrop *drop, const MlScore *score)
{
  const MlRulebook *rules = score->rules;

  for (MlEvent event = 0; event < ML_EVENT_ZONE; event++)
    ml_hits_count (&tally->hits[event], ml_event_find_players (event, drop, score));

  for (guint i = 0; i < rules->n_zones; i++)
    {
      MlPlayers owners = score->owners[rules->n_territories + i];

      if (owners == 0)
        continue;
      ml_hits_count (&tally->hits[ML_EVENT_ZONE + i], owners);
      if (rules->zones[i].n_tiers > 0)
        count_tiers (tally, score, &rules->zones[i]);
    }

  for (MlEvent event = ML_EVENT_ZONE + rules->n_zones; event < tally->n_events; event++)
    if (ml_event_get_zone (rules, event)->form == ML_ZONE_RULE)
      ml_hits_count (&tally->hits[event], ml_event_find_players (event, drop, score));
}

/* Most players start alike, so those who match the first are counted in one go. */
static void
count_measures (MlTally *tally, const MlDrop *drop, const MlScore *score)
{
  gint64 first = ml_score_get_total (score, 1), poorest = first, richest = first;
  guint n_alike = 1;

  for (guint player = 2; player <= drop->n_players; player++)
    {
      gint64 income = ml_score_get_total (score, player);

      if (income == first && drop->counts[player] == drop->counts[1])
        {
          n_alike++;
          continue;
        }
      histogram_add (tally->histograms[ML_MEASURE_TERRITORIES], drop->counts[player], 1);
      histogram_add (tally->histograms[ML_MEASURE_INCOME], income, 1);
      poorest = MIN (poorest, income);
      richest = MAX (richest, income);
    }

  histogram_add (tally->histograms[ML_MEASURE_TERRITORIES], drop->counts[1], n_alike);
  histogram_add (tally->histograms[ML_MEASURE_INCOME], first, n_alike);
  histogram_add (tally->histograms[ML_MEASURE_NEUTRALS], drop->counts[0], 1);
  histogram_add (tally->histograms[ML_MEASURE_INCOME_GAP], richest - poorest, 1);
}

void
ml_tally_simulate (MlTally *tally,
                   const MlRulebook *rules,
                   guint n_players,
                   guint64 seed,
                   guint64 first,
                   guint n_deals)
{
  g_autoptr (MlDrop) drop = ml_drop_new (rules, n_players);
  g_autoptr (MlScore) score = ml_score_new (rules);

  for (guint i = 0; i < n_deals; i++)
    {
      MlRandom random = ml_random_seed (seed, first + i);

      ml_drop_deal (drop, &random);
      ml_score_update (score, drop);
      count_events (tally, drop, score);
      count_measures (tally, drop, score);
    }
  tally->n_deals += n_deals;
}

void
ml_tally_add (MlTally *tally, const MlTally *other)
{
  tally->n_deals += other->n_deals;
  for (MlEvent event = 0; event < tally->n_events; event++)
    {
      tally->hits[event].players += other->hits[event].players;
      tally->hits[event].deals += other->hits[event].deals;
    }
  for (guint i = 0; i < ML_N_MEASURES; i++)
    ML_FOR_EACH (const MlBin, bin, other->histograms[i])
      histogram_add (tally->histograms[i], bin->value, bin->count);
}
