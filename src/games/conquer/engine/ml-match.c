/* Carries out moves. ml-legal-moves.c says which are allowed, and ml-turns.c does what comes
 * between them. */

#include "config.h"

#include "games/conquer/engine/ml-match.h"

#include <string.h>

#include "games/conquer/engine/ml-turns.h"

/* The drop's streams count up from 0. */
#define DICE_STREAM G_MAXUINT64
#define CARDS_STREAM (DICE_STREAM - 1)
#define JOINING_STREAM (DICE_STREAM - 2)
#define FIRST_CHOICE_STREAM (DICE_STREAM / 2)

MlMatch *
ml_match_new (const MlPlayMap *map, const MlMatchSettings *settings)
{
  guint size = map->n_territories + 1;
  MlMatch *match;

  g_return_val_if_fail (ml_player_range_contains (ML_FULL_PLAYER_RANGE, settings->n_players), NULL);
  g_return_val_if_fail (ml_team_size_fits (settings->team_size, settings->n_players), NULL);

  match = g_new0 (MlMatch, 1);
  match->map = ml_play_map_ref (map);
  match->settings = *settings;
  for (guint player = 1; player <= settings->n_players; player++)
    match->teams[player] = ml_match_settings_get_team (settings, player);

  match->phase = ML_PHASE_OVER;
  match->holdings = ml_holdings_new (map, settings->n_players);
  match->troops = g_new0 (int, size);
  match->conquered_in = g_new0 (guint, size);
  match->n_in_hands = g_new0 (guint, size);
  match->tools.queue = g_new (guint, size);
  match->tools.is_reached = g_new (guint8, size);
  return match;
}

void
ml_match_free (MlMatch *match)
{
  ml_holdings_free (match->holdings);
  ml_play_map_unref (match->map);
  g_free (match->troops);
  g_free (match->conquered_in);
  g_free (match->n_in_hands);
  g_free (match->tools.queue);
  g_free (match->tools.is_reached);
  g_free (match);
}

void
ml_match_observe (MlMatch *match, guint events, MlMatchObserver observer, gpointer data)
{
  match->tools.events = events;
  match->tools.observer = observer;
  match->tools.data = data;
}

void
ml_match_record (MlMatch *match, GArray *moves)
{
  match->tools.moves = moves;
}

void
ml_match_start (MlMatch *match, const MlDrop *drop, guint64 seed)
{
  MlRandom joining = ml_random_seed (seed, JOINING_STREAM);
  guint n_players = match->settings.n_players;

  g_return_if_fail (drop->rules == match->map->rules && drop->n_players == n_players);

  for (guint slot = 0; slot < match->map->n_territories; slot++)
    {
      ml_holdings_give (match->holdings, slot, ml_drop_get_owner (drop, slot));
      match->troops[slot] = MIN (ml_drop_get_troops (drop, slot), ML_MAX_TROOPS);
      match->conquered_in[slot] = match->n_in_hands[slot] = 0;
    }
  for (guint player = 1; player <= n_players; player++)
    match->hands[player].count = 0;

  match->seed = seed;
  match->dice = ml_random_seed (seed, DICE_STREAM);
  match->cards = ml_random_seed (seed, CARDS_STREAM);
  match->first_to_join = 1 + ml_random_below (&joining, n_players);
  match->alive = ML_ALL_PLAYERS (n_players);
  match->phase = ML_PHASE_DEPLOY;
  match->n_moves = match->n_rolls = match->n_traded = 0;
  match->round = match->turn = match->player = match->winner = 0;
  match->reserve = 0;

  ml_match_tell (match, ML_MATCH_DEALT, 0);
  ml_turns_begin (match);
}

void
ml_match_copy (MlMatch *match, const MlMatch *source)
{
  gsize size = source->map->n_territories;
  MlMatch own = *match;

  g_return_if_fail (match->map == source->map);

  *match = *source;
  match->tools = own.tools;
  match->holdings = own.holdings;
  ml_holdings_copy (match->holdings, source->holdings);
  match->troops = memcpy (own.troops, source->troops, size * sizeof (int));
  match->conquered_in = memcpy (own.conquered_in, source->conquered_in, size * sizeof (guint));
  match->n_in_hands = memcpy (own.n_in_hands, source->n_in_hands, size * sizeof (guint));
}

MlRandom
ml_match_seed_choices (const MlMatch *match)
{
  return ml_random_seed (match->seed, FIRST_CHOICE_STREAM + match->n_moves);
}

/* The mover is judged last, so that the cards of their victims are discarded with their own. */
static void
nuke (MlMatch *match, const MlCard *cards)
{
  MlPlayers victims = 0;

  for (guint i = 0; i < ML_SET_SIZE; i++)
    {
      guint slot = cards[i].slot, owner = ml_match_get_owner (match, slot);

      victims |= ML_PLAYER_BIT (owner);
      ml_holdings_give (match->holdings, slot, 0);
      if (match->settings.spoils == ML_SPOILS_NUCLEAR)
        match->troops[slot] = 1;
      ml_match_tell (match, ML_MATCH_NUKED, match->player, owner, .to = slot);
    }

  for (guint player = 1; player <= match->settings.n_players; player++)
    if (player != match->player && (victims & ML_PLAYER_BIT (player)))
      ml_turns_judge_loser (match, player, match->player);
  if (victims & ML_PLAYER_BIT (match->player))
    ml_turns_judge_loser (match, match->player, 0);
}

static void
trade (MlMatch *match, MlCardSet set)
{
  MlHand *hand = &match->hands[match->player];
  int troops = ml_hand_get_set_troops (hand, set, match->settings.spoils, match->n_traded++);
  MlCard cards[ML_SET_SIZE];

  for (guint i = 0; i < ML_SET_SIZE; i++)
    {
      cards[i] = hand->cards[set.at[i]];
      match->n_in_hands[cards[i].slot]--;
      if (troops > 0 && ml_match_get_owner (match, cards[i].slot) == match->player)
        ml_match_add_troops (match, cards[i].slot, ML_CARD_BONUS);
    }
  ml_hand_remove_set (hand, set);
  match->reserve = MIN (match->reserve + troops, ML_MAX_TROOPS);
  ml_match_tell (match, ML_MATCH_TRADED, match->player, .troops = troops, .cards = cards);

  if (troops == 0)
    nuke (match, cards);
  if (ml_turns_judge_survivors (match))
    return;

  if (match->alive & ML_PLAYER_BIT (match->player))
    ml_turns_offer_trade (match);
  else
    ml_turns_pass (match);
}

static void
deploy (MlMatch *match, const MlMatchMove *move)
{
  ml_match_add_troops (match, move->to, move->troops);
  match->reserve -= move->troops;
  match->phase = match->reserve > 0 ? ML_PHASE_DEPLOY : ML_PHASE_ASSAULT;
  ml_match_tell (match, ML_MATCH_DEPLOYED, match->player, .to = move->to, .troops = move->troops);
}

/* Only cards taken from a loser can fill a hand in mid-turn. */
static void
fight_on (MlMatch *match)
{
  match->phase =
      match->hands[match->player].count >= ML_FULL_HAND ? ML_PHASE_TRADE : ML_PHASE_ASSAULT;
}

/* Assumed of the site: one troop moves in by itself. A bombardment leaves 1 neutral even on a
 * killer, earns a card even from a neutral, and can take a loser's cards. */
static void
conquer (MlMatch *match, const MlMatchMove *move)
{
  gboolean is_bombardment = move->kind == ML_MOVE_BOMBARD;
  guint loser = ml_match_get_owner (match, move->to);

  ml_holdings_give (match->holdings, move->to, is_bombardment ? 0 : match->player);
  match->troops[move->from] -= !is_bombardment;
  match->troops[move->to] = 1;
  match->conquered_in[move->to] = match->turn;
  match->has_earned_card = TRUE;
  match->advance_from = move->from;
  match->advance_to = move->to;
  ml_match_tell (match, ML_MATCH_CONQUERED, match->player, loser, move->from, move->to,
                 .is_bombardment = is_bombardment);

  ml_turns_judge_loser (match, loser, match->player);
  if (ml_turns_judge_survivors (match))
    return;

  if (!is_bombardment && match->troops[move->from] > 1)
    match->phase = ML_PHASE_ADVANCE;
  else
    fight_on (match);
}

static void
tell_losses (const MlMatch *match, const MlMatchMove *move, MlMatchEvent event)
{
  event.player = match->player;
  event.other = ml_match_get_owner (match, move->to);
  event.from = move->from;
  event.to = move->to;
  event.is_bombardment = move->kind == ML_MOVE_BOMBARD;
  event.attacker_losses -= match->troops[move->from];
  event.defender_losses -= match->troops[move->to];
  match->tools.observer (match, &event, match->tools.data);
}

/* An event whose losses are the troops as they stand, for tell_losses() to subtract from. */
static MlMatchEvent
count_before (const MlMatch *match, const MlMatchMove *move, MlMatchEventKind kind)
{
  return (MlMatchEvent){ kind, .attacker_losses = match->troops[move->from],
                         .defender_losses = match->troops[move->to] };
}

static void
roll_aloud (MlMatch *match, const MlMatchMove *move)
{
  do
    {
      MlMatchEvent event = count_before (match, move, ML_MATCH_ROLLED);
      int attackers = match->troops[move->from] - 1;

      ml_dice_roll (&match->dice, &attackers, &match->troops[move->to], &event.roll);
      match->troops[move->from] = attackers + 1;
      match->n_rolls++;
      tell_losses (match, move, event);
    }
  while (match->troops[move->to] > 0 && match->troops[move->from] > move->troops);
}

static void
attack (MlMatch *match, const MlMatchMove *move)
{
  MlMatchEvent event = count_before (match, move, ML_MATCH_FOUGHT);
  int attackers = match->troops[move->from] - 1;

  match->phase = ML_PHASE_ASSAULT;
  if (ml_match_is_observed (match, ML_MATCH_ROLLED))
    roll_aloud (match, move);
  else
    {
      match->n_rolls +=
          ml_dice_fight (&match->dice, &attackers, &match->troops[move->to], move->troops - 1);
      match->troops[move->from] = attackers + 1;
    }

  if (ml_match_is_observed (match, ML_MATCH_FOUGHT))
    tell_losses (match, move, event);
  if (match->troops[move->to] == 0)
    conquer (match, move);
}

static void
move_troops (MlMatch *match, guint from, guint to, int troops, MlMatchEventKind kind)
{
  match->troops[from] -= troops;
  ml_match_add_troops (match, to, troops);
  if (troops > 0)
    ml_match_tell (match, kind, match->player, .from = from, .to = to, .troops = troops);
}

/* Assumed of the site: three equally likely colours, and a territory that is in no hand, if one
 * remains. */
static void
draw_card (MlMatch *match)
{
  MlHand *hand = &match->hands[match->player];
  MlCard *card = &hand->cards[hand->count];
  guint n_territories = match->map->n_territories;
  gboolean is_any_free = FALSE;

  for (guint slot = 0; slot < n_territories && !is_any_free; slot++)
    is_any_free = match->n_in_hands[slot] == 0;

  card->colour = ml_random_below (&match->cards, ML_N_CARD_COLOURS);
  do
    card->slot = ml_random_below (&match->cards, n_territories);
  while (is_any_free && match->n_in_hands[card->slot] > 0);

  hand->count++;
  match->n_in_hands[card->slot]++;
  ml_match_tell (match, ML_MATCH_DREW, match->player, .cards = card);
}

gboolean
ml_match_play (MlMatch *match, const MlMatchMove *move)
{
  if (!ml_match_is_legal (match, move))
    return FALSE;

  match->n_moves++;
  if (match->tools.moves != NULL)
    g_array_append_val (match->tools.moves, *move);

  switch (move->kind)
    {
    case ML_MOVE_TRADE:
      trade (match, move->set);
      break;
    case ML_MOVE_DEPLOY:
      deploy (match, move);
      break;
    case ML_MOVE_ASSAULT:
    case ML_MOVE_BOMBARD:
      attack (match, move);
      break;
    case ML_MOVE_ADVANCE:
      fight_on (match);
      move_troops (match, match->advance_from, match->advance_to, move->troops, ML_MATCH_ADVANCED);
      break;
    case ML_MOVE_REINFORCE:
      match->phase = ML_PHASE_REINFORCE;
      move_troops (match, move->from, move->to, move->troops, ML_MATCH_REINFORCED);
      break;
    case ML_MOVE_END_TURN:
    default:
      if (match->has_earned_card && match->settings.spoils != ML_SPOILS_NONE)
        draw_card (match);
      ml_turns_pass (match);
    }
  return TRUE;
}
