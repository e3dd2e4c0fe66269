/* What the odds show to be wrong with a map: empty or losing starts, bonuses that are often
 * dealt, and an advantage for the first player. "Golden" sizes of pool, the mapmakers' word for
 * those without that advantage, are found by trying each nearby size. */

#include "config.h"

#include "games/conquer/play/ml-advice.h"

#include <glib/gi18n.h>
#include <math.h>

#include "checks/ml-acceptance.h"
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
const MlCheck ml_check_first_turn_advantage = { "first-turn-advantage", ML_LEVEL_NOTE,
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
MlPlayers
ml_advice_find_unfair_counts (const MlRulebook *rules, guint pool_size, MlPlayerRange players)
{
  MlPlayers counts = 0;

  for (guint n = players.fewest; n <= players.most; n++)
    if (ml_advice_favours_first_player (rules, ml_advice_count_start (rules, n, pool_size)))
      counts |= ML_PLAYER_BIT (n);
  return counts;
}

static guint
find_golden_size (const MlRulebook *rules, int direction, MlPlayerRange players)
{
  for (int distance = 1; distance <= GOLDEN_REACH; distance++)
    {
      int size = (int) rules->pool->len + direction * distance;

      if (size > 0 && ml_advice_find_unfair_counts (rules, size, players) == 0)
        return size;
    }
  return 0;
}

static MlGoldenSizes
find_golden_sizes (const MlRulebook *rules, MlPlayerRange players)
{
  return (MlGoldenSizes){ find_golden_size (rules, -1, players),
                          find_golden_size (rules, 1, players), players };
}

MlGoldenSizes
ml_advice_find_golden_sizes (const MlRulebook *rules, MlPlayerRange players)
{
  MlGoldenSizes sizes = find_golden_sizes (rules, players);

  if (sizes.smaller + sizes.larger > 0 || !ml_player_range_contains (players, USUAL_MOST_PLAYERS))
    return sizes;
  return find_golden_sizes (rules, (MlPlayerRange){ players.fewest, USUAL_MOST_PLAYERS });
}

static char *
describe_golden_sizes (const MlRulebook *rules, MlPlayerRange players)
{
  MlGoldenSizes sizes = ml_advice_find_golden_sizes (rules, players);
  g_autofree char *counts = ml_player_range_format (sizes.players);

  if (sizes.smaller > 0 && sizes.larger > 0)
    return g_strdup_printf (_ ("A pool of %u or %u, rather than %u, avoids it for %s players."),
                            sizes.smaller, sizes.larger, rules->pool->len, counts);
  if (sizes.smaller + sizes.larger > 0)
    return g_strdup_printf (_ ("A pool of %u, rather than %u, avoids it for %s players."),
                            sizes.smaller + sizes.larger, rules->pool->len, counts);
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
      latest = ml_player_range_format ((MlPlayerRange){ first, last });
    }

  /* Translators: numbers of players, as in "With 2, 4 or 7–12 players". */
  return earlier->len > 0 ? g_strdup_printf (_ ("%s or %s"), earlier->str, latest)
                          : g_steal_pointer (&latest);
}

typedef struct
{
  MlProblems *problems;
  const MlOdds *odds;
  MlFairness fairness;
} Review;

/* The player counts at which the chance lies above @low and below @high. */
static MlPlayers
find_counts_between (const Review *review, MlEvent event, MlWho who, double low, double high)
{
  MlPlayers counts = 0;

  for (guint n = review->fairness.players.fewest; n <= review->fairness.players.most; n++)
    {
      double chance = ml_odds_get (review->odds, n, event, who).value;

      if (chance > low && chance < high)
        counts |= ML_PLAYER_BIT (n);
    }
  return counts;
}

static void
lower_most_players (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlPlayerRange players = ml_map_get_player_range (ml_edit_get_map (edit));

  players.most = CLAMP ((guint) fix->number, players.fewest, players.most);
  ml_edit_set_player_range (edit, players);
}

/* A fault that only larger games have may just show whom the map is for. */
static void
offer_fewer_players (const Review *review, MlProblem *problem, MlPlayers faulty_counts)
{
  MlPlayerRange sound = { review->fairness.players.fewest, g_bit_nth_lsf (faulty_counts, -1) };
  g_autofree char *counts = NULL;

  if (sound.most < sound.fewest)
    return;

  counts = ml_player_range_format (sound);
  ml_problem_offer (problem,
                    (MlFix){ lower_most_players,
                             ml_problems_keep (review->problems, _ ("Limit to %s Players"), counts),
                             .number = sound.most, .is_guess = TRUE });
}

static void
check_empty_start (const Review *review)
{
  MlPlayers faulty = find_counts_between (review, ML_EVENT_EMPTY_START, ML_ANY_PLAYER, 0, INFINITY);
  g_autofree char *counts = format_counts (faulty);
  MlProblem *problem;

  if (faulty == 0)
    return;

  problem = ml_problems_add (
      review->problems, &empty_start, 0, (MlOrigin){ 0 },
      _ ("With %s players, someone can start with no territory. Add starting positions, or territories that are not neutral."),
      counts);
  offer_fewer_players (review, problem, faulty);
}

static void
check_requirement (const Review *review, const MlZone *zone)
{
  MlPlayers faulty = find_counts_between (review, ml_event_for_zone (review->odds->rules, zone),
                                          ML_GIVEN_PLAYER, -INFINITY, 1);
  g_autofree char *counts = format_counts (faulty);
  MlProblem *problem;

  if (faulty == 0)
    return;

  problem = ml_problems_add (
      review->problems, &requirement_unmet, zone->item->id, (MlOrigin){ 0 },
      _ ("With %s players, someone can start without “%s” and lose at once. Give every player a starting position that meets it."),
      counts, zone->item->name);
  offer_fewer_players (review, problem, faulty);
}

static void
check_first_turn (const Review *review)
{
  const MlRulebook *rules = review->odds->rules;
  MlPlayers unfair =
      ml_advice_find_unfair_counts (rules, rules->pool->len, review->fairness.players);
  g_autofree char *counts = NULL;
  g_autofree char *remedy = NULL;

  if (unfair == 0)
    return;

  counts = format_counts (unfair);
  remedy = describe_golden_sizes (rules, review->fairness.players);
  /* Translators: the last %s is a whole sentence. */
  ml_problems_add (
      review->problems, &ml_check_first_turn_advantage, 0, (MlOrigin){ 0 },
      _ ("With %s players, whoever goes first can cut an opponent’s income with one conquest. %s"),
      counts, remedy);
}

/* A rule is not in the XML, so it is shown at its first helper. */
static MlOrigin
locate (const MlRulebook *rules, const MlZone *bonus)
{
  for (guint i = 0; bonus->form == ML_ZONE_RULE && i < rules->n_continents; i++)
    if (rules->zones[i].head == bonus->slot)
      return rules->zones[i].item->origin;
  return bonus->item->origin;
}

static void
check_bonus (const Review *review, const MlZone *zone)
{
  MlEvent event = ml_event_for_zone (review->odds->rules, zone);
  guint worst = ml_odds_find_worst (review->odds, event, review->fairness.players);
  double chance = ml_odds_get (review->odds, worst, event, ML_ANY_PLAYER).value;
  g_autofree char *percent = ml_chance_format_short (chance);

  if (chance > review->fairness.likely_share && ml_zone_can_pay (zone))
    ml_problems_add (
        review->problems, &ml_check_likely_bonus, zone->item->id,
        locate (review->odds->rules, zone),
        zone->form == ML_ZONE_RULE
            ? _ (
                "“%s” pays someone from the start in %s%% of games for %u players. Start part of it neutral, or split it over starting positions.")
            : _ (
                "Someone is dealt “%s” in %s%% of games for %u players. Start part of it neutral, or split it over starting positions."),
        ml_problems_name (review->problems, zone->item->id), percent, worst);
}

static void
add_problems (const Review *review)
{
  const MlRulebook *rules = review->odds->rules;
  g_autoptr (GPtrArray) bonuses = ml_rulebook_list_bonuses (rules);

  if (rules->n_territories == 0)
    return;

  check_empty_start (review);
  for (guint i = rules->n_continents + rules->n_objectives; i < rules->n_zones; i++)
    check_requirement (review, &rules->zones[i]);
  check_first_turn (review);
  for (guint i = 0; i < bonuses->len; i++)
    check_bonus (review, g_ptr_array_index (bonuses, i));
}

MlProblems *
ml_advice_list_problems (const MlOdds *odds, MlMap *map, MlFairness fairness)
{
  MlProblems *problems = ml_problems_new (map);

  add_problems (&(Review){ problems, odds, fairness });
  ml_problems_mark_accepted (problems);
  return problems;
}

void
ml_check_drops (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);
  MlFairness fairness = { ml_map_get_player_range (map), options->likely_share > 0
                                                             ? options->likely_share
                                                             : ML_DEFAULT_LIKELY_SHARE };
  g_autoptr (MlRulebook) rules = ml_rulebook_new (map);
  /* This runs after every edit, and needs its figures only to the nearest per cent. */
  g_autoptr (MlOdds) odds = ml_odds_compute (
      rules, &(MlOddsOptions){ .players = fairness.players, .is_rough = TRUE }, options->job);

  if (odds != NULL)
    add_problems (&(Review){ problems, odds, fairness });
}
