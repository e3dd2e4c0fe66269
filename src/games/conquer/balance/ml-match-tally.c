/* Watches a game through the engine's events. None costs more than one pass over the map. */

#include "config.h"

#include "games/conquer/balance/ml-match-tally.h"

#include <string.h>

#include "games/conquer/play/ml-preview.h"

#define NO_BONUS G_MAXUINT

static MlSighting
sight (const MlMatchTally *self, guint player)
{
  return (MlSighting){ self->game.number, MAX (1, self->match->round), player };
}

static gint64
get_pay (const MlMatchTally *self, guint player, guint continent)
{
  const MlHoldings *holdings = self->match->holdings;

  return ml_holdings_has (holdings, player, holdings->map->n_territories + continent)
             ? ml_holdings_get_hold (holdings, player, continent)->pay
             : 0;
}

static void
note_drop (MlMatchTally *self)
{
  const MlMatch *match = self->match;

  for (guint slot = 0; slot < match->map->n_territories; slot++)
    self->territories[slot] = ml_match_get_owner (match, slot) == 0 ? ML_SEEN_NEUTRAL : 0;

  for (guint i = 0; i < match->map->rules->n_continents; i++)
    for (guint player = 1; player <= match->settings.n_players; player++)
      if (self->bonus_indices[i] != NO_BONUS && get_pay (self, player, i) > 0)
        self->bonuses[self->bonus_indices[i]].dealt_to |= ML_PLAYER_BIT (player);
}

static void
note_payment (MlMatchTally *self, MlBonusTally *bonus, gint64 pay)
{
  const MlMatch *match = self->match;

  if (bonus->n_payments == 0)
    bonus->first = sight (self, match->player);
  bonus->n_payments += bonus->last_turn != match->turn;
  bonus->last_turn = match->turn;
  bonus->troops += CLAMP (pay, -ML_MAX_TROOPS, ML_MAX_TROOPS);
}

static void
note_income (MlMatchTally *self)
{
  for (guint i = 0; i < self->match->map->rules->n_continents; i++)
    {
      gint64 pay = get_pay (self, self->match->player, i);

      self->has_paid[i] |= pay != 0;
      if (pay != 0 && self->bonus_indices[i] != NO_BONUS)
        note_payment (self, &self->bonuses[self->bonus_indices[i]], pay);
    }
}

static gboolean
has_target (const MlMatch *match)
{
  for (guint slot = 0; slot < match->map->n_territories; slot++)
    if (ml_match_get_owner (match, slot) == match->player)
      ML_FOR_EACH_EDGE (edge, match->map->graph->out, slot)
        if (ml_match_get_owner (match, edge->place) != match->player
            && ml_holdings_opens (match->holdings, match->player, edge))
          return TRUE;
  return FALSE;
}

static void
note_trap (MlMatchTally *self)
{
  const MlMatch *match = self->match;

  self->game.trapped = sight (self, match->player);
  for (guint slot = 0; slot < match->map->n_territories; slot++)
    if (ml_match_get_owner (match, slot) == match->player)
      self->territories[slot] |= ML_SEEN_TRAPPED;
}

/* The first player of the side that alone has the most troops, or 0. */
static guint
find_leader (const MlMatch *match)
{
  guint n_teams = ml_match_settings_count_teams (&match->settings), leader = 0;
  gint64 troops[ML_MAX_PLAYERS + 1] = { 0 }, most = 0;

  for (guint slot = 0; slot < match->map->n_territories; slot++)
    troops[ml_match_get_owner (match, slot)] += match->troops[slot];
  for (guint player = match->settings.n_players; player > n_teams; player--)
    troops[player - n_teams] += troops[player];

  for (guint player = 1; player <= n_teams; player++)
    if (troops[player] >= most)
      {
        leader = troops[player] > most ? player : 0;
        most = troops[player];
      }
  return leader;
}

static void
note_end_of_round (MlMatchTally *self)
{
  guint leader = find_leader (self->match);

  if (leader != self->game.leader)
    self->game.leading_since = self->game.round;
  self->game.leader = leader;
}

static void
note_turn (MlMatchTally *self)
{
  const MlMatch *match = self->match;

  if (self->game.round != match->round && self->game.round > 0)
    note_end_of_round (self);
  self->game.round = match->round;
  self->game.n_turns[match->player]++;

  note_income (self);
  if (self->game.trapped.round == 0 && !has_target (match))
    note_trap (self);
}

static void
note_fight (MlMatchTally *self, const MlMatchEvent *event)
{
  const MlLinkGraph *graph = self->match->map->graph;
  const MlEdge *edge = ml_link_graph_find (
      graph, event->from, event->to, event->is_bombardment ? ML_LINK_BOMBARDMENT : ML_LINK_BORDER);

  self->edges[edge - graph->out.edges] |= ML_SEEN_ATTACKED;
  self->territories[event->from] |= ML_SEEN_ATTACKING;
  self->territories[event->to] |=
      ML_SEEN_ATTACKED | (event->other == 0 ? ML_SEEN_NEUTRAL_ATTACKED : 0);
  self->troops_lost[event->to] += event->attacker_losses + event->defender_losses;
}

/* Breadth first, as the engine allows a chain. Returns how many territories it has queued. */
static guint
search_chain (MlMatchTally *self, guint from, guint to)
{
  const MlMatch *match = self->match;
  guint length = 0;

  self->queue[length++] = from;
  for (guint i = 0; i < length && self->steps[to].edge == NULL; i++)
    ML_FOR_EACH_EDGE (edge, match->map->graph->out, self->queue[i])
      if (edge->type == ML_LINK_BORDER && edge->place != from
          && self->steps[edge->place].edge == NULL
          && (edge->place == to || ml_match_get_owner (match, edge->place) == match->player)
          && ml_holdings_opens (match->holdings, match->player, edge))
        {
          self->steps[edge->place] = (MlChainStep){ self->queue[i], edge };
          self->queue[length++] = edge->place;
        }
  return length;
}

static void
note_chain (MlMatchTally *self, guint from, guint to)
{
  guint length = search_chain (self, from, to);

  for (guint slot = to; self->steps[slot].edge != NULL; slot = self->steps[slot].from)
    self->edges[self->steps[slot].edge - self->match->map->graph->out.edges] |= ML_SEEN_REINFORCED;
  for (guint i = 0; i < length; i++)
    self->steps[self->queue[i]].edge = NULL;
}

static void
note_elimination (MlMatchTally *self, const MlMatchEvent *event)
{
  MlSighting sighting = sight (self, event->player);

  self->game.out_in[event->player] = sighting.round;
  if (event->cause == ML_ENDING_EMPTY_START)
    ml_sighting_keep_first (&self->game.empty_start, sighting);
  else if (self->game.n_turns[event->player] < 2)
    {
      self->game.early_out |= ML_PLAYER_BIT (event->player);
      ml_sighting_keep_first (&self->game.first_early_out, sighting);
    }
}

#define WATCHED_EVENTS                                                                             \
  (ML_MATCH_EVENT_BIT (ML_MATCH_DEALT) | ML_MATCH_EVENT_BIT (ML_MATCH_TURN)                        \
   | ML_MATCH_EVENT_BIT (ML_MATCH_FOUGHT) | ML_MATCH_EVENT_BIT (ML_MATCH_CONQUERED)                \
   | ML_MATCH_EVENT_BIT (ML_MATCH_REINFORCED) | ML_MATCH_EVENT_BIT (ML_MATCH_ELIMINATED))

static void
observe (const MlMatch *match, const MlMatchEvent *event, gpointer data)
{
  MlMatchTally *self = data;

  if (event->kind == ML_MATCH_FOUGHT)
    note_fight (self, event);
  else if (event->kind == ML_MATCH_CONQUERED && !event->is_bombardment)
    self->territories[event->to] |= ML_SEEN_CONQUERED;
  else if (event->kind == ML_MATCH_TURN)
    note_turn (self);
  else if (event->kind == ML_MATCH_REINFORCED
           && match->settings.reinforce != ML_REINFORCE_PARACHUTE)
    note_chain (self, event->from, event->to);
  else if (event->kind == ML_MATCH_ELIMINATED)
    note_elimination (self, event);
  else if (event->kind == ML_MATCH_DEALT)
    note_drop (self);
}

static guint *
index_bonuses (const MlBalance *balance)
{
  const MlRulebook *rules = balance->map->rules;
  guint n_zones = rules->n_zones + rules->n_derived;
  g_autofree guint *own = g_new0 (guint, n_zones + 1); /* by zone: its index as a bonus, plus one */
  guint *indices = g_new (guint, rules->n_continents + 1);

  for (guint i = 0; i < balance->n_bonuses; i++)
    own[balance->bonuses[i].zone - rules->zones] = i + 1;
  for (guint i = 0; i < rules->n_continents; i++)
    {
      const MlZone *head = ml_rulebook_get_zone (rules, rules->zones[i].head);
      guint number = own[head != NULL ? head - rules->zones : i];

      indices[i] = number > 0 ? number - 1 : NO_BONUS;
    }
  return indices;
}

MlMatchTally *
ml_match_tally_new (const MlBalance *balance)
{
  const MlPlayMap *map = balance->map;
  MlMatchTally *self = g_new0 (MlMatchTally, 1);

  self->balance = balance;
  self->match = ml_match_new (map, &balance->lineup.settings);
  self->bot = ml_bot_new (self->match);
  self->drop = ml_drop_new (map->rules, balance->lineup.settings.n_players);
  self->dealer_notices = ml_notices_new ();
  self->bonus_indices = index_bonuses (balance);

  /* One spare each, so that none is NULL on an empty map. */
  self->queue = g_new (guint, map->n_territories + 1);
  self->steps = g_new0 (MlChainStep, map->n_territories + 1);
  self->territories = g_new (guint8, map->n_territories + 1);
  self->edges = g_new (guint8, map->graph->n_edges + 1);
  self->troops_lost = g_new (guint64, map->n_territories + 1);
  self->has_paid = g_new (guint8, map->rules->n_continents + 1);
  self->bonuses = g_new (MlBonusTally, balance->n_bonuses + 1);
  ml_match_observe (self->match, WATCHED_EVENTS, observe, self);
  return self;
}

void
ml_match_tally_free (MlMatchTally *self)
{
  ml_bot_free (self->bot);
  ml_match_free (self->match);
  ml_drop_free (self->drop);
  g_ptr_array_unref (self->dealer_notices);
  g_free (self->bonus_indices);
  g_free (self->queue);
  g_free (self->steps);
  g_free (self->territories);
  g_free (self->edges);
  g_free (self->troops_lost);
  g_free (self->has_paid);
  g_free (self->bonuses);
  g_free (self);
}

static void
reset (MlMatchTally *self)
{
  const MlPlayMap *map = self->match->map;

  memset (&self->game, 0, sizeof self->game);
  memset (self->edges, 0, map->graph->n_edges);
  memset (self->troops_lost, 0, map->n_territories * sizeof (guint64));
  memset (self->has_paid, 0, map->rules->n_continents);
  memset (self->bonuses, 0, self->balance->n_bonuses * sizeof (MlBonusTally));
  g_ptr_array_set_size (self->dealer_notices, 0);
}

gboolean
ml_match_tally_play (MlMatchTally *self, guint game, MlJob *job)
{
  MlMatch *match = self->match;

  reset (self);
  self->game.number = game;
  self->game.setup = ml_lineup_get_match (&self->balance->lineup, game);
  ml_preview_deal (self->drop, self->game.setup.seed, self->dealer_notices);
  ml_match_start (match, self->drop, self->game.setup.seed);
  while (match->phase != ML_PHASE_OVER && !ml_job_is_cancelled (job))
    ml_bot_play_turn (self->bot, match, self->game.setup.styles[match->player]);
  return match->phase == ML_PHASE_OVER;
}
