#include "config.h"

#include "games/conquer/balance/ml-balance-topics.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/conquer/balance/ml-balance-words.h"

#define NO_FIGURE ((MlChance){ NAN })

static MlChance
get_share (const MlShare *share)
{
  return ml_share_count_tries (share) > 0 ? ml_share_get (share) : NO_FIGURE;
}

static MlChance
get_part (const MlBalance *balance, guint n_games)
{
  return balance->n_games > 0 ? ml_balance_get_share (balance, n_games) : NO_FIGURE;
}

static guint
count_seats (const MlBalance *balance)
{
  return balance->lineup.settings.n_players;
}

static char *
name_seat (const MlBalance *balance, guint row)
{
  return g_strdup_printf (_ ("Seat %u"), row + 1);
}

static MlChance
get_seat_wins (const MlBalance *balance, guint row)
{
  return get_share (&balance->seats[row + 1]);
}

static guint
count_positions (const MlBalance *balance)
{
  return balance->map->rules->n_positions;
}

static char *
name_position (const MlBalance *balance, guint row)
{
  return ml_position_dup_title (balance->map->rules, row);
}

static MlChance
get_position_wins (const MlBalance *balance, guint row)
{
  return get_share (&balance->positions[row].wins);
}

static MlChance
get_position_early_out (const MlBalance *balance, guint row)
{
  return get_share (&balance->positions[row].early_out);
}

static guint
count_bots (const MlBalance *balance)
{
  return ml_lineup_count_bots (&balance->lineup);
}

static char *
name_bot (const MlBalance *balance, guint row)
{
  return g_strdup (ml_bot_style_get_title (ml_lineup_get_bot_style (&balance->lineup, row)));
}

static MlChance
get_bot_wins (const MlBalance *balance, guint row)
{
  return get_share (&balance->bots[row]);
}

static guint
count_bonuses (const MlBalance *balance)
{
  return balance->n_bonuses;
}

static char *
name_bonus (const MlBalance *balance, guint row)
{
  return ml_bonus_dup_title (balance->map->rules, balance->bonuses[row].zone);
}

static MlChance
get_held (const MlBalance *balance, guint row)
{
  return get_share (&balance->bonuses[row].held);
}

static MlChance
get_first_round (const MlBalance *balance, guint row)
{
  const MlBonusFigures *bonus = &balance->bonuses[row];

  return (MlChance){ bonus->n_payments > 0 ? ml_bonus_figures_get_first_round (bonus) : NAN };
}

static MlChance
get_pay (const MlBalance *balance, guint row)
{
  const MlBonusFigures *bonus = &balance->bonuses[row];

  return (MlChance){ bonus->n_payments > 0 ? ml_bonus_figures_get_pay_per_game (bonus) : NAN };
}

static MlChance
get_first_holder_wins (const MlBalance *balance, guint row)
{
  return get_share (&balance->bonuses[row].first_holder_wins);
}

static MlChance
get_dealt_wins (const MlBalance *balance, guint row)
{
  return get_share (&balance->bonuses[row].dealt_wins);
}

static guint
count_endings (const MlBalance *balance)
{
  return ML_N_ENDINGS;
}

static char *
name_ending (const MlBalance *balance, guint row)
{
  return g_strdup (ml_ending_get_title (row));
}

static MlChance
get_ending (const MlBalance *balance, guint row)
{
  return get_share (&balance->endings[row]);
}

static const struct
{
  const char *title;
  glong rounds;
  double fraction;
} lengths[] = {
  { N_ ("Half are over by"), G_STRUCT_OFFSET (MlBalance, rounds), 0.5 },
  { N_ ("19 in 20 are over by"), G_STRUCT_OFFSET (MlBalance, rounds), 0.95 },
  { N_ ("In half, the winner leads for good by"), G_STRUCT_OFFSET (MlBalance, lead_rounds), 0.5 },
};

static guint
count_lengths (const MlBalance *balance)
{
  return G_N_ELEMENTS (lengths);
}

static char *
name_length (const MlBalance *balance, guint row)
{
  return g_strdup (_ (lengths[row].title));
}

static MlChance
get_length (const MlBalance *balance, guint row)
{
  const MlRounds *rounds = G_STRUCT_MEMBER_P (balance, lengths[row].rounds);

  return ml_rounds_count (rounds) > 0
             ? (MlChance){ ml_rounds_get_percentile (rounds, lengths[row].fraction) }
             : NO_FIGURE;
}

static const struct
{
  const char *title;
  glong share;
} mishaps[] = {
  { N_ ("Someone is out before their second turn"), G_STRUCT_OFFSET (MlBalance, early_out) },
  { N_ ("Someone has nothing to attack"), G_STRUCT_OFFSET (MlBalance, trapped) },
  { N_ ("Someone is dealt nothing"), G_STRUCT_OFFSET (MlBalance, empty_start) },
  { N_ ("Won within three rounds"), G_STRUCT_OFFSET (MlBalance, quick) },
};
G_STATIC_ASSERT (ML_QUICK_ROUNDS == 3);

static guint
count_mishaps (const MlBalance *balance)
{
  return G_N_ELEMENTS (mishaps);
}

static char *
name_mishap (const MlBalance *balance, guint row)
{
  return g_strdup (_ (mishaps[row].title));
}

static MlChance
get_mishap (const MlBalance *balance, guint row)
{
  return get_share (G_STRUCT_MEMBER_P (balance, mishaps[row].share));
}

static guint
count_territories (const MlBalance *balance)
{
  return balance->map->n_territories;
}

static char *
name_territory (const MlBalance *balance, guint row)
{
  return g_strdup (ml_play_map_get_name (balance->map, row));
}

static MlChance
get_conquered (const MlBalance *balance, guint row)
{
  return get_part (balance, balance->territories[row].n_conquered);
}

static MlChance
get_attacked (const MlBalance *balance, guint row)
{
  return get_part (balance, balance->territories[row].n_attacked);
}

static MlChance
get_troops_lost (const MlBalance *balance, guint row)
{
  return (MlChance){ (double) balance->territories[row].troops_lost / MAX (1, balance->n_games) };
}

static guint
count_links (const MlBalance *balance)
{
  return balance->map->graph->n_edges;
}

static guint
find_source (const MlLinkGraph *graph, guint edge)
{
  guint low = 0, high = graph->n_places;

  while (high - low > 1)
    {
      guint middle = (low + high) / 2;

      *(graph->out.starts[middle] <= edge ? &low : &high) = middle;
    }
  return low;
}

static char *
name_link (const MlBalance *balance, guint row)
{
  const MlLinkGraph *graph = balance->map->graph;
  const char *source = ml_play_map_get_name (balance->map, find_source (graph, row));
  const char *target = ml_play_map_get_name (balance->map, graph->out.edges[row].place);

  return graph->out.edges[row].type == ML_LINK_BORDER
             ? g_strdup_printf ("%s → %s", source, target)
             : g_strdup_printf (_ ("%s bombards %s"), source, target);
}

static MlChance
get_link_used (const MlBalance *balance, guint row)
{
  return get_part (balance, balance->edges[row].n_used);
}

/* clang-format off */
const MlTopic ml_balance_topics[] = {
  { "seat", N_ ("Seats"), ML_TOPIC_HAS_FAIR_SHARE, count_seats, name_seat,
    { { "wins", N_ ("Wins"), ML_FIGURE_SHARE, get_seat_wins } } },
  { "position", N_ ("Starting Positions"), ML_TOPIC_HAS_FAIR_SHARE, count_positions, name_position,
    { { "wins", N_ ("Wins"), ML_FIGURE_SHARE, get_position_wins },
      { "early_out", N_ ("Out early"), ML_FIGURE_SHARE, get_position_early_out } } },
  { "bonus", N_ ("Bonuses"), 0, count_bonuses, name_bonus,
    { { "held", N_ ("Ever held"), ML_FIGURE_SHARE, get_held },
      { "first_round", N_ ("From round"), ML_FIGURE_MEAN, get_first_round },
      { "troops_paid", N_ ("Troops paid"), ML_FIGURE_MEAN, get_pay },
      { "first_holder_wins", N_ ("First holder wins"), ML_FIGURE_SHARE, get_first_holder_wins },
      { "dealt_wins", N_ ("Wins if dealt"), ML_FIGURE_SHARE, get_dealt_wins } } },
  { "ending", N_ ("Endings"), ML_TOPIC_HIDES_ZEROS, count_endings, name_ending,
    { { "share", N_ ("Games"), ML_FIGURE_SHARE, get_ending } } },
  { "length", N_ ("Length of Finished Games"), 0, count_lengths, name_length,
    { { "round", N_ ("Round"), ML_FIGURE_COUNT, get_length } } },
  { "mishap", N_ ("Mishaps"), ML_TOPIC_HIDES_ZEROS, count_mishaps, name_mishap,
    { { "share", N_ ("Games"), ML_FIGURE_SHARE, get_mishap } } },
  { "bot", N_ ("Bots Against Each Other"), 0, count_bots, name_bot,
    { { "wins", N_ ("Wins"), ML_FIGURE_SHARE, get_bot_wins } } },
  { "territory", NULL, ML_TOPIC_IS_LONG, count_territories, name_territory,
    { { "conquered", NULL, ML_FIGURE_SHARE, get_conquered },
      { "attacked", NULL, ML_FIGURE_SHARE, get_attacked },
      { "troops_lost", NULL, ML_FIGURE_MEAN, get_troops_lost } } },
  { "link", NULL, ML_TOPIC_IS_LONG, count_links, name_link,
    { { "used", NULL, ML_FIGURE_SHARE, get_link_used } } },
  { 0 },
};
/* clang-format on */
