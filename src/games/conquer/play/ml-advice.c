/* What the odds show to be wrong with a map: empty or losing starts, bonuses that are often
 * dealt, and an advantage for the first player. "Golden" sizes of pool, the mapmakers' word for
 * those without that advantage, are found by trying each nearby size. */

#include "config.h"

#include "games/conquer/play/ml-advice.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/conquer/play/ml-odds-table.h"
#include "games/conquer/play/ml-reinforcements.h"

/* How far from the map's own size of pool a better one is still of use. */
#define GOLDEN_REACH 40
/* Mapmakers' golden numbers go up to eight players, and a large pool may have no better. */
#define USUAL_MOST_PLAYERS 8

static const MlCheck empty_start = { "empty-start", ML_LEVEL_WARNING,
                                     N_ ("Players who get nothing") };
static const MlCheck requirement_unmet = { "requirement-unmet", ML_LEVEL_WARNING,
                                           N_ ("Players who start out lost") };
static const MlCheck first_turn_advantage = { "first-turn-advantage", ML_LEVEL_NOTE,
                                              N_ ("First-turn advantage") };
const MlCheck ml_check_likely_bonus = { "likely-bonus", ML_LEVEL_NOTE,
                                        N_ ("Bonuses that are often dealt") };

gboolean
ml_advice_favours_first_player (const MlRulebook *rules, guint n_territories)
{
  return n_territories > 0
         && ml_reinforcements_get_base (rules->map, n_territories)
                > ml_reinforcements_get_base (rules->map, n_territories - 1);
}

guint
ml_advice_count_start (const MlRulebook *rules, guint n_players, guint pool_size)
{
  guint each = ml_drop_count_positions_each (rules, n_players);
  double size = 0, pooled = 0;

  for (guint i = 0; i < rules->n_positions; i++)
    {
      size += (double) rules->positions[i].slots->len / rules->n_positions;
      pooled += (double) rules->positions[i].pooled->len / rules->n_positions;
    }

  pool_size += lround (pooled * (rules->n_positions - each * n_players));
  return lround (size * each) + ml_drop_count_pool_each (pool_size, n_players);
}

/* Sets of player counts are MlPlayers too: the bit of player 4 stands for games of four. */
static MlPlayers
find_unfair_counts (const MlRulebook *rules, guint pool_size)
{
  MlPlayers counts = 0;

  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    if (ml_advice_favours_first_player (rules, ml_advice_count_start (rules, n, pool_size)))
      counts |= ML_PLAYER_BIT (n);
  return counts;
}

static guint
find_golden_size (const MlRulebook *rules, int direction, guint most_players)
{
  for (int distance = 1; distance <= GOLDEN_REACH; distance++)
    {
      int size = (int) rules->pool->len + direction * distance;

      if (size > 0 && (find_unfair_counts (rules, size) & ML_ALL_PLAYERS (most_players)) == 0)
        return size;
    }
  return 0;
}

static MlGoldenSizes
find_golden_sizes (const MlRulebook *rules, guint most_players)
{
  return (MlGoldenSizes){ find_golden_size (rules, -1, most_players),
                          find_golden_size (rules, 1, most_players), most_players };
}

MlGoldenSizes
ml_advice_find_golden_sizes (const MlRulebook *rules)
{
  MlGoldenSizes sizes = find_golden_sizes (rules, ML_MAX_PLAYERS);

  return sizes.smaller + sizes.larger > 0 ? sizes : find_golden_sizes (rules, USUAL_MOST_PLAYERS);
}

static char *
describe_golden_sizes (const MlRulebook *rules)
{
  MlGoldenSizes sizes = ml_advice_find_golden_sizes (rules);

  if (sizes.smaller > 0 && sizes.larger > 0)
    return g_strdup_printf (
        _ ("A pool of %u or %u, rather than %u, avoids it for 2 to %u players."), sizes.smaller,
        sizes.larger, rules->pool->len, sizes.most_players);
  if (sizes.smaller + sizes.larger > 0)
    return g_strdup_printf (_ ("A pool of %u, rather than %u, avoids it for 2 to %u players."),
                            sizes.smaller + sizes.larger, rules->pool->len, sizes.most_players);
  return g_strdup_printf (
      _ ("No pool near %u avoids it for every number of players; other reinforcement segments might."),
      rules->pool->len);
}

/* Such as "2, 4 or 7–12". */
static char *
format_counts (MlPlayers counts)
{
  g_autoptr (GString) earlier = g_string_new (NULL);
  g_autofree char *latest = NULL;

  for (guint first = ML_MIN_PLAYERS, last; first <= ML_MAX_PLAYERS; first = last + 1)
    {
      last = first;
      if (!(counts & ML_PLAYER_BIT (first)))
        continue;
      while (counts & ML_PLAYER_BIT (last + 1))
        last++;

      if (latest != NULL)
        g_string_append_printf (earlier, "%s%s", earlier->len > 0 ? ", " : "", latest);
      g_free (latest);
      latest =
          last > first ? g_strdup_printf ("%u–%u", first, last) : g_strdup_printf ("%u", first);
    }

  /* Translators: numbers of players, as in "With 2, 4 or 7–12 players". */
  return earlier->len > 0 ? g_strdup_printf (_ ("%s or %s"), earlier->str, latest)
                          : g_steal_pointer (&latest);
}

/* The player counts at which the chance lies above @low and below @high. NULL if there are none. */
static char *
list_counts_between (const MlOdds *odds, MlEvent event, MlWho who, double low, double high)
{
  MlPlayers counts = 0;

  for (guint n = odds->fewest_players; n <= odds->most_players; n++)
    {
      double chance = ml_odds_get (odds, n, event, who).value;

      if (chance > low && chance < high)
        counts |= ML_PLAYER_BIT (n);
    }
  return counts != 0 ? format_counts (counts) : NULL;
}

static void
check_empty_start (MlProblems *problems, const MlOdds *odds)
{
  g_autofree char *counts =
      list_counts_between (odds, ML_EVENT_EMPTY_START, ML_ANY_PLAYER, 0, INFINITY);

  if (counts != NULL)
    ml_problems_add (
        problems, &empty_start, 0, (MlOrigin){ 0 },
        _ ("With %s players, someone can start with no territory. Add starting positions, or territories that are not neutral."),
        counts);
}

static void
check_requirement (MlProblems *problems, const MlOdds *odds, const MlZone *zone)
{
  g_autofree char *counts = list_counts_between (odds, ml_event_for_zone (odds->rules, zone),
                                                 ML_GIVEN_PLAYER, -INFINITY, 1);

  if (counts != NULL)
    ml_problems_add (
        problems, &requirement_unmet, zone->item->id, (MlOrigin){ 0 },
        _ ("With %s players, someone can start without “%s” and lose at once. Give every player a starting position that meets it."),
        counts, zone->item->name);
}

static void
check_first_turn (MlProblems *problems, const MlRulebook *rules)
{
  MlPlayers unfair = find_unfair_counts (rules, rules->pool->len);
  g_autofree char *counts = NULL;
  g_autofree char *remedy = NULL;

  if (unfair == 0)
    return;

  counts = format_counts (unfair);
  remedy = describe_golden_sizes (rules);
  /* Translators: the last %s is a whole sentence. */
  ml_problems_add (
      problems, &first_turn_advantage, 0, (MlOrigin){ 0 },
      _ ("With %s players, whoever goes first can cut an opponent’s income with one conquest. %s"),
      counts, remedy);
}

static void
check_bonus (MlProblems *problems, const MlOdds *odds, const MlZone *zone, double likely_share)
{
  MlEvent event = ml_event_for_zone (odds->rules, zone);
  guint worst = ml_odds_find_worst (odds, event);
  double chance = ml_odds_get (odds, worst, event, ML_ANY_PLAYER).value;
  g_autofree char *percent = ml_chance_format_short (chance);

  if (chance > likely_share && ml_zone_can_pay (zone))
    ml_problems_add (
        problems, &ml_check_likely_bonus, zone->item->id, (MlOrigin){ 0 },
        _ ("Someone is dealt “%s” in %s%% of games for %u players. Start part of it neutral, or split it over starting positions."),
        zone->item->name, percent, worst);
}

void
ml_advice_add_problems (MlProblems *problems, const MlOdds *odds, double likely_share)
{
  const MlRulebook *rules = odds->rules;

  if (rules->n_territories == 0)
    return;

  check_empty_start (problems, odds);
  for (guint i = rules->n_continents + rules->n_objectives; i < rules->n_zones; i++)
    check_requirement (problems, odds, &rules->zones[i]);
  check_first_turn (problems, rules);
  for (guint i = 0; i < rules->n_continents; i++)
    check_bonus (problems, odds, &rules->zones[i],
                 likely_share > 0 ? likely_share : ML_DEFAULT_LIKELY_SHARE);
}

void
ml_check_drops (MlProblems *problems, const MlCheckOptions *options)
{
  g_autoptr (MlRulebook) rules = ml_rulebook_new (ml_problems_get_map (problems));
  /* This runs after every edit, and needs its figures only to the nearest per cent. */
  MlOddsOptions odds_options = { .n_deals = ml_odds_choose_n_deals (rules) / 10 };
  g_autoptr (MlOdds) odds = ml_odds_compute (rules, &odds_options, options->job);

  if (odds != NULL)
    ml_advice_add_problems (problems, odds, options->likely_share);
}
