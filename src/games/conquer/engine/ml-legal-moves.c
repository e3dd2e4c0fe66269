#include "config.h"

#include "games/conquer/engine/ml-legal-moves.h"

#include <string.h>

static gboolean
is_friendly (const MlMatch *match, guint player, guint slot)
{
  return ml_match_is_friend (match, player, ml_match_get_owner (match, slot));
}

/* Assumed of the site: one troop always stays behind. */
static gboolean
can_spare (const MlMatch *match, guint from, int troops)
{
  return ml_match_get_owner (match, from) == match->player && troops < match->troops[from];
}

/* Breadth first, into a teammate's territories but not through them. Assumed of the site:
 * conditions govern reinforcement too. */
static void
mark_chains (const MlMatch *match, guint from, guint8 *targets)
{
  gboolean goes_on = match->settings.reinforce != ML_REINFORCE_ADJACENT;
  guint *queue = match->tools.queue, length = 0;

  queue[length++] = from;
  targets[from] = TRUE;
  for (guint i = 0; i < length; i++)
    ML_FOR_EACH_EDGE (edge, match->map->graph->out, queue[i])
      if (!targets[edge->place] && edge->type == ML_LINK_BORDER
          && is_friendly (match, match->player, edge->place)
          && ml_holdings_opens (match->holdings, match->player, edge))
        {
          targets[edge->place] = TRUE;
          if (goes_on && ml_match_get_owner (match, edge->place) == match->player)
            queue[length++] = edge->place;
        }
}

void
ml_match_mark_reinforce_targets (const MlMatch *match, guint from, guint8 *targets)
{
  memset (targets, 0, match->map->n_territories);
  if (match->settings.reinforce == ML_REINFORCE_PARACHUTE)
    for (guint slot = 0; slot < match->map->n_territories; slot++)
      targets[slot] = is_friendly (match, match->player, slot);
  else if (match->settings.reinforce != ML_REINFORCE_NONE)
    mark_chains (match, from, targets);
  targets[from] = FALSE;
}

static gboolean
can_reinforce (const MlMatch *match, const MlMatchMove *move)
{
  gboolean may_again =
      match->phase == ML_PHASE_REINFORCE && match->settings.reinforce == ML_REINFORCE_UNLIMITED;

  if (!(may_again || ml_match_is_free_to_attack (match)) || move->troops < 1
      || !can_spare (match, move->from, move->troops))
    return FALSE;

  ml_match_mark_reinforce_targets (match, move->from, match->tools.is_reached);
  return match->tools.is_reached[move->to];
}

/* Assumed of the site: a teammate may be attacked, and a condition is judged at each action and
 * for the mover alone. */
static gboolean
can_attack (const MlMatch *match, const MlMatchMove *move, guint type)
{
  const MlEdge *edge = ml_link_graph_find (match->map->graph, move->from, move->to, type);

  return edge != NULL && ml_match_is_free_to_attack (match) && move->troops >= 1
         && can_spare (match, move->from, 1) && !ml_match_is_entrenched (match, move->from)
         && ml_match_get_owner (match, move->to) != match->player
         && ml_holdings_opens (match->holdings, match->player, edge);
}

gboolean
ml_match_is_legal (const MlMatch *match, const MlMatchMove *move)
{
  if (match->phase == ML_PHASE_OVER || MAX (move->from, move->to) >= match->map->n_territories)
    return FALSE;

  switch (move->kind)
    {
    case ML_MOVE_TRADE:
      return match->phase == ML_PHASE_TRADE
             && ml_hand_has_set (&match->hands[match->player], move->set);
    case ML_MOVE_DEPLOY:
      return move->troops >= 1 && move->troops <= match->reserve && !ml_match_must_trade (match)
             && is_friendly (match, match->player, move->to);
    case ML_MOVE_ASSAULT:
      return can_attack (match, move, ML_LINK_BORDER);
    case ML_MOVE_BOMBARD:
      return can_attack (match, move, ML_LINK_BOMBARDMENT);
    case ML_MOVE_ADVANCE:
      return match->phase == ML_PHASE_ADVANCE && move->troops >= 0
             && can_spare (match, match->advance_from, move->troops);
    case ML_MOVE_REINFORCE:
      return can_reinforce (match, move);
    case ML_MOVE_END_TURN:
      return ml_match_is_free_to_attack (match) || match->phase == ML_PHASE_REINFORCE;
    default:
      g_return_val_if_reached (FALSE);
    }
}

/* Assumed of the site: one sees what one's team could assault or bombard. */
void
ml_match_mark_visible (const MlMatch *match, guint player, guint8 *seen)
{
  memset (seen, 0, match->map->n_territories);
  for (guint slot = 0; slot < match->map->n_territories; slot++)
    if (is_friendly (match, player, slot))
      {
        seen[slot] = TRUE;
        ML_FOR_EACH_EDGE (edge, match->map->graph->out, slot)
          seen[edge->place] |=
              ml_holdings_opens (match->holdings, ml_match_get_owner (match, slot), edge);
      }
}

gboolean
ml_match_can_reach_rival (const MlMatch *match, guint player)
{
  guint8 *is_reached = match->tools.is_reached;
  guint *queue = match->tools.queue, length = 0;

  for (guint slot = 0; slot < match->map->n_territories; slot++)
    {
      is_reached[slot] = ml_match_get_owner (match, slot) == player;
      if (is_reached[slot])
        queue[length++] = slot;
    }

  for (guint i = 0; i < length; i++)
    ML_FOR_EACH_EDGE (edge, match->map->graph->out, queue[i])
      if (ml_match_get_owner (match, edge->place) != 0 && !is_friendly (match, player, edge->place))
        return TRUE;
      else if (edge->type == ML_LINK_BORDER && !is_reached[edge->place])
        {
          is_reached[edge->place] = TRUE;
          queue[length++] = edge->place;
        }
  return FALSE;
}
