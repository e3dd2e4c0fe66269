#include "config.h"

#include "games/conquer/balance/ml-summing.h"

static guint
get_game_style (const MlMatchTally *tally)
{
  const MlBotMatch *setup = &tally->game.setup;

  for (guint player = 2; player <= setup->settings.n_players; player++)
    if (setup->styles[player] != setup->styles[1])
      return ML_MIXED_STYLES;
  return setup->styles[1];
}

static MlSighting
sight_end (const MlMatchTally *tally)
{
  return (MlSighting){ tally->game.number, MAX (1, tally->match->round), tally->match->winner };
}

static guint
get_lead_round (const MlMatchTally *tally)
{
  return ml_match_is_friend (tally->match, tally->match->winner, tally->game.leader)
             ? tally->game.leading_since
             : tally->match->round;
}

/* A win shows when the lead is taken, and a loss when the player goes out. */
static void
add_win (MlShare *share, const MlMatchTally *tally, guint player)
{
  gboolean has_won = ml_match_is_friend (tally->match, tally->match->winner, player);
  guint lost_in = tally->game.out_in[player] > 0 ? tally->game.out_in[player] : tally->match->round;

  if (ml_ending_is_finished (tally->match->ending))
    ml_share_add (
        share, tally->game.setup.styles[player], has_won,
        (MlSighting){ tally->game.number, has_won ? get_lead_round (tally) : lost_in, player });
}

/* Teammates win together, so counting each would make the margin too narrow. */
static void
add_wins_of_sides (MlShare *share, const MlMatchTally *tally, MlPlayers players)
{
  for (guint player = 1; players != 0; player++)
    if (players & ML_PLAYER_BIT (player))
      {
        add_win (share, tally, player);
        players &= ~tally->match->teams[player];
      }
}

/* For what either was sighted in the game, or was not. */
static void
add_sighting (MlShare *share, const MlMatchTally *tally, MlSighting sighting)
{
  ml_share_add (share, get_game_style (tally), sighting.round > 0,
                sighting.round > 0 ? sighting : sight_end (tally));
}

static void
add_outcome (MlShare *share, const MlMatchTally *tally, gboolean is_hit)
{
  ml_share_add (share, get_game_style (tally), is_hit, sight_end (tally));
}

static void
add_contest (MlBalance *balance, const MlMatchTally *tally)
{
  const MlLineup *lineup = &balance->lineup;
  guint winners = 0; /* a bit for each bot */

  for (guint player = 1; player <= lineup->settings.n_players; player++)
    if (ml_match_is_friend (tally->match, tally->match->winner, player))
      winners |= 1U << ml_lineup_find_bot (lineup, tally->game.number, player);
  for (guint bot = 0; bot < ml_lineup_count_bots (lineup); bot++)
    ml_share_add (&balance->bots[bot], ml_lineup_get_bot_style (lineup, bot),
                  (winners & (1U << bot)) != 0, sight_end (tally));
}

static void
add_finish (MlBalance *balance, const MlMatchTally *tally)
{
  const MlMatch *match = tally->match;
  const MlRulebook *rules = match->map->rules;

  balance->n_finished++;
  balance->rounds.counts[MIN (match->round, ML_MAX_ROUNDS)]++;
  balance->lead_rounds.counts[MIN (get_lead_round (tally), ML_MAX_ROUNDS)]++;
  for (guint player = 1; player <= match->settings.n_players; player++)
    add_win (&balance->seats[player], tally, player);
  if (ml_lineup_is_contest (&balance->lineup, tally->game.number))
    add_contest (balance, tally);

  for (guint i = 0; i < rules->n_objectives && match->ending == ML_ENDING_OBJECTIVE; i++)
    balance->n_objective_wins[i] += ml_holdings_has (match->holdings, match->winner,
                                                     rules->zones[rules->n_continents + i].slot);
}

static void
add_ending (MlBalance *balance, const MlMatchTally *tally)
{
  const MlMatch *match = tally->match;
  gboolean is_finished = ml_ending_is_finished (match->ending);

  for (MlEnding ending = 0; ending < ML_N_ENDINGS; ending++)
    add_outcome (&balance->endings[ending], tally, ending == match->ending);
  add_outcome (&balance->unfinished, tally, !is_finished);
  add_outcome (&balance->quick, tally,
               is_finished && match->ending != ML_ENDING_ROUND_LIMIT
                   && match->round <= ML_QUICK_ROUNDS);
  add_sighting (&balance->early_out, tally, tally->game.first_early_out);
  add_sighting (&balance->trapped, tally, tally->game.trapped);
  add_sighting (&balance->empty_start, tally, tally->game.empty_start);
  if (is_finished)
    add_finish (balance, tally);
}

static void
add_positions (MlBalance *balance, const MlMatchTally *tally)
{
  const MlRulebook *rules = balance->map->rules;

  for (guint i = 0; i < rules->n_positions; i++)
    {
      GArray *slots = rules->positions[i].slots;
      guint player;

      if (!tally->drop->is_position_dealt[i] || slots->len == 0)
        continue;

      player = ml_drop_get_owner (tally->drop, g_array_index (slots, guint, 0));
      add_win (&balance->positions[i].wins, tally, player);
      ml_share_add (
          &balance->positions[i].early_out, tally->game.setup.styles[player],
          (tally->game.early_out & ML_PLAYER_BIT (player)) != 0,
          (MlSighting){ tally->game.number, MAX (1, tally->game.out_in[player]), player });
    }
}

static void
add_bonuses (MlBalance *balance, const MlMatchTally *tally)
{
  MlPlayers dealt_any = 0;

  for (guint i = 0; i < balance->n_bonuses; i++)
    {
      const MlBonusTally *seen = &tally->bonuses[i];
      MlBonusFigures *bonus = &balance->bonuses[i];

      add_sighting (&bonus->held, tally, seen->first);
      bonus->first_rounds += seen->first.round;
      bonus->n_payments += seen->n_payments;
      bonus->troops += seen->troops;
      add_wins_of_sides (&bonus->first_holder_wins, tally, ML_PLAYER_BIT (seen->first.player));
      add_wins_of_sides (&bonus->dealt_wins, tally, seen->dealt_to);
      dealt_any |= seen->dealt_to;
    }
  add_wins_of_sides (&balance->dealt_bonus, tally, dealt_any);

  for (guint i = 0; i < balance->map->rules->n_continents; i++)
    balance->n_paid[i] += tally->has_paid[i];
}

static void
add_board (MlBalance *balance, const MlMatchTally *tally)
{
  const guint neutral_attacked = ML_SEEN_NEUTRAL | ML_SEEN_NEUTRAL_ATTACKED;

  for (guint slot = 0; slot < balance->map->n_territories; slot++)
    {
      MlTerritoryFigures *territory = &balance->territories[slot];
      guint seen = tally->territories[slot];

      territory->n_conquered += (seen & ML_SEEN_CONQUERED) != 0;
      territory->n_attacked += (seen & ML_SEEN_ATTACKED) != 0;
      territory->n_used += (seen & (ML_SEEN_ATTACKED | ML_SEEN_ATTACKING)) != 0;
      territory->n_neutral += (seen & ML_SEEN_NEUTRAL) != 0;
      territory->n_neutral_attacked += (seen & neutral_attacked) == neutral_attacked;
      territory->n_trapped += (seen & ML_SEEN_TRAPPED) != 0;
      territory->troops_lost += tally->troops_lost[slot];
    }

  for (guint i = 0; i < balance->map->graph->n_edges; i++)
    {
      balance->edges[i].n_attacked += (tally->edges[i] & ML_SEEN_ATTACKED) != 0;
      balance->edges[i].n_reinforced += (tally->edges[i] & ML_SEEN_REINFORCED) != 0;
      balance->edges[i].n_used += tally->edges[i] != 0;
    }
}

/* The dealer has one warning, which is the same for every game. */
static void
add_dealer_notice (MlBalance *balance, const MlMatchTally *tally)
{
  if (tally->dealer_notices->len > 0 && balance->notices->len == balance->map->left_out->len)
    ml_notices_add (balance->notices, ML_LEVEL_WARNING, NULL, 0, "%s",
                    ((const MlNotice *) tally->dealer_notices->pdata[0])->message);
}

void
ml_balance_add_match (MlBalance *balance, const MlMatchTally *tally)
{
  balance->n_games++;
  add_ending (balance, tally);
  add_positions (balance, tally);
  add_bonuses (balance, tally);
  add_board (balance, tally);
  add_dealer_notice (balance, tally);
}
