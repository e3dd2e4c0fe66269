#include "config.h"

#include "games/conquer/record/ml-move-picker.h"

#define CARD_BIT(index) (G_GUINT64_CONSTANT (1) << (index))

G_STATIC_ASSERT (ML_FULL_HAND *ML_MAX_PLAYERS <= 64);

static gboolean
is_friendly (const MlMatch *match, guint slot)
{
  return ml_match_is_friend (match, match->player, ml_match_get_owner (match, slot));
}

static MlMatchMoveKind
get_attack_kind (const MlEdge *edge)
{
  return edge->type == ML_LINK_BORDER ? ML_MOVE_ASSAULT : ML_MOVE_BOMBARD;
}

static gboolean
can_attack (const MlMatch *match, guint from, guint to, MlMatchMoveKind kind)
{
  return ml_match_is_legal (match, &(MlMatchMove){ kind, from, to, ML_ROLL_ONCE });
}

static gboolean
can_be_source (const MlMovePicker *picker, guint slot)
{
  const MlMatch *match = picker->match;
  gboolean is_reinforcing = picker->task == ML_TASK_REINFORCE;
  MlReinforceRule rule = match->settings.reinforce;

  if (slot == ML_NO_SLOT || ml_match_get_owner (match, slot) != match->player
      || match->troops[slot] < 2 || (picker->task != ML_TASK_ASSAULT && !is_reinforcing)
      || (match->phase == ML_PHASE_REINFORCE && rule != ML_REINFORCE_UNLIMITED))
    return FALSE;

  /* The first step is enough to tell, and a search from every territory would be slow. */
  ML_FOR_EACH_EDGE (edge, match->map->graph->out, slot)
    if (is_reinforcing ? edge->type == ML_LINK_BORDER && is_friendly (match, edge->place)
                             && ml_holdings_opens (match->holdings, match->player, edge)
                       : can_attack (match, slot, edge->place, get_attack_kind (edge)))
      return TRUE;
  return is_reinforcing && rule == ML_REINFORCE_PARACHUTE;
}

static void
mark_targets (const MlMovePicker *picker, guint8 *targets)
{
  const MlMatch *match = picker->match;

  if (picker->task == ML_TASK_DEPLOY)
    for (guint slot = 0; slot < match->map->n_territories; slot++)
      targets[slot] = is_friendly (match, slot);
  else if (picker->task == ML_TASK_ADVANCE)
    targets[match->advance_to] = TRUE;
  else if (picker->source != ML_NO_SLOT && picker->task == ML_TASK_REINFORCE)
    ml_match_mark_reinforce_targets (match, picker->source, targets);
  else if (picker->source != ML_NO_SLOT)
    ML_FOR_EACH_EDGE (edge, match->map->graph->out, picker->source)
      targets[edge->place] |=
          can_attack (match, picker->source, edge->place, get_attack_kind (edge));
}

static gboolean
faces_enemy (const MlMatch *match, guint slot)
{
  ML_FOR_EACH_EDGE (edge, match->map->graph->out, slot)
    if (!is_friendly (match, edge->place))
      return TRUE;
  return FALSE;
}

/* The cursor starts on the weakest enemy, or on the strongest territory that is where it should be:
 * at the front, unless its troops are to be moved away. */
static int
rate_choice (const MlMovePicker *picker, guint slot)
{
  const MlMatch *match = picker->match;
  gboolean moves_away = picker->task == ML_TASK_REINFORCE && picker->source == ML_NO_SLOT;

  if (picker->task == ML_TASK_ASSAULT && picker->source != ML_NO_SLOT)
    return (is_friendly (match, slot) ? 0 : ML_MAX_TROOPS) - match->troops[slot];
  return (faces_enemy (match, slot) != moves_away ? ML_MAX_TROOPS : 0) + match->troops[slot];
}

static void
offer_troops (MlMovePicker *picker)
{
  const MlMatch *match = picker->match;

  if (picker->task == ML_TASK_DEPLOY)
    picker->most_troops = match->reserve;
  else if (picker->task != ML_TASK_ASSAULT && picker->source != ML_NO_SLOT)
    picker->most_troops = match->troops[picker->source] - 1;
  else
    picker->most_troops = 0;
  picker->fewest_troops = picker->task == ML_TASK_ADVANCE ? 0 : MIN (1, picker->most_troops);
  picker->troops = picker->most_troops;
}

static void
set_source (MlMovePicker *picker, guint source)
{
  guint n_territories = picker->match->map->n_territories;
  g_autofree guint8 *targets = g_new0 (guint8, n_territories + 1);

  picker->source =
      picker->task == ML_TASK_ADVANCE || can_be_source (picker, source) ? source : ML_NO_SLOT;
  picker->cursor = picker->pointed = ML_NO_SLOT;
  picker->n_targets = 0;
  mark_targets (picker, targets);
  for (guint slot = 0; slot < n_territories; slot++)
    {
      picker->choices[slot] = targets[slot]                  ? ML_CHOICE_TARGET
                              : can_be_source (picker, slot) ? ML_CHOICE_SOURCE
                                                             : ML_CHOICE_NONE;
      picker->n_targets += targets[slot];
      if (ml_move_picker_can_aim_at (picker, slot)
          && (picker->cursor == ML_NO_SLOT
              || rate_choice (picker, slot) > rate_choice (picker, picker->cursor)))
        picker->cursor = slot;
    }
  offer_troops (picker);
}

/* One's own territories add troops to a set, or else are what it destroys. */
static int
rate_set (const MlMatch *match, MlCardSet set)
{
  const MlHand *hand = &match->hands[match->player];
  int troops = ml_hand_get_set_troops (hand, set, match->settings.spoils, match->n_traded);
  int worth = troops;

  for (guint i = 0; i < ML_SET_SIZE; i++)
    {
      guint slot = hand->cards[set.at[i]].slot;

      if (troops == 0)
        worth += is_friendly (match, slot) ? -match->troops[slot] : match->troops[slot];
      else if (ml_match_get_owner (match, slot) == match->player)
        worth += ML_CARD_BONUS;
    }
  return worth;
}

static guint64
pick_best_set (const MlMatch *match)
{
  MlCardSet set = { 0 };
  guint64 cards = 0;
  int best = G_MININT;

  while (match->phase == ML_PHASE_TRADE
         && ml_hand_find_next_set (&match->hands[match->player], &set))
    if (rate_set (match, set) > best)
      {
        best = rate_set (match, set);
        cards = CARD_BIT (set.at[0]) | CARD_BIT (set.at[1]) | CARD_BIT (set.at[2]);
      }
  return cards;
}

static MlTask
find_task (const MlMatch *match)
{
  if (match->phase == ML_PHASE_ADVANCE)
    return ML_TASK_ADVANCE;
  if (match->phase == ML_PHASE_REINFORCE)
    return ML_TASK_REINFORCE;
  if (ml_match_must_trade (match))
    return ML_TASK_TRADE;
  return match->reserve > 0 ? ML_TASK_DEPLOY : ML_TASK_ASSAULT;
}

static guint
suggest_source (const MlMovePicker *picker, const MlMatchMove *last)
{
  const MlMatch *match = picker->match;

  if (picker->task == ML_TASK_ADVANCE)
    return match->advance_from;
  if (last == NULL || picker->task != ML_TASK_ASSAULT)
    return ML_NO_SLOT;

  switch (last->kind)
    {
    case ML_MOVE_DEPLOY:
      return last->to;
    case ML_MOVE_ASSAULT:
    case ML_MOVE_BOMBARD:
      return last->from;
    case ML_MOVE_ADVANCE:
      return can_be_source (picker, match->advance_to) ? match->advance_to : match->advance_from;
    default:
      return ML_NO_SLOT;
    }
}

MlMovePicker *
ml_move_picker_new (const MlMatch *match, const MlMatchMove *last)
{
  MlMovePicker *picker = g_new0 (MlMovePicker, 1);

  picker->match = match;
  picker->task = find_task (match);
  picker->choices = g_new0 (guint8, match->map->n_territories + 1);
  picker->cards = pick_best_set (match);
  set_source (picker, suggest_source (picker, last));
  if (last != NULL && last->kind >= ML_MOVE_DEPLOY && last->kind <= ML_MOVE_BOMBARD)
    ml_move_picker_aim_at (picker, last->to);
  return picker;
}

void
ml_move_picker_free (MlMovePicker *picker)
{
  g_free (picker->choices);
  g_free (picker);
}

static MlMatchMove
make_move (const MlMovePicker *picker, guint slot, MlPickFlags flags)
{
  int troops = flags & ML_PICK_ONE ? 1 : picker->troops;
  gboolean bombards =
      ml_move_picker_can_attack (picker, slot, ML_MOVE_BOMBARD)
      && ((flags & ML_PICK_BOMBARD) || !ml_move_picker_can_attack (picker, slot, ML_MOVE_ASSAULT));

  switch (picker->task)
    {
    case ML_TASK_DEPLOY:
      return (MlMatchMove){ ML_MOVE_DEPLOY, .to = slot, .troops = troops };
    case ML_TASK_ADVANCE:
      return (MlMatchMove){ ML_MOVE_ADVANCE, .troops = slot == picker->source ? 0 : troops };
    case ML_TASK_REINFORCE:
      return (MlMatchMove){ ML_MOVE_REINFORCE, picker->source, slot, troops };
    default:
      return (MlMatchMove){ bombards ? ML_MOVE_BOMBARD : ML_MOVE_ASSAULT, picker->source, slot,
                            flags & ML_PICK_ONE ? ML_ROLL_ONCE : ML_AUTO_ASSAULT };
    }
}

gboolean
ml_move_picker_pick (MlMovePicker *picker, guint slot, MlPickFlags flags, MlMatchMove *move)
{
  if (slot >= picker->match->map->n_territories)
    return FALSE;

  if (picker->choices[slot] == ML_CHOICE_TARGET
      || (picker->task == ML_TASK_ADVANCE && slot == picker->source))
    {
      *move = make_move (picker, slot, flags);
      return TRUE;
    }

  /* Any other territory may be a target of a reinforcement, so its source must be let go of. */
  if (picker->task == ML_TASK_REINFORCE && slot == picker->source)
    ml_move_picker_cancel (picker);
  else if (picker->choices[slot] == ML_CHOICE_SOURCE)
    set_source (picker, slot);
  return FALSE;
}

gboolean
ml_move_picker_join (MlMovePicker *picker,
                     guint from,
                     guint to,
                     MlPickFlags flags,
                     MlMatchMove *move)
{
  MlTask task = picker->task;

  if ((task != ML_TASK_ASSAULT && task != ML_TASK_REINFORCE)
      || MAX (from, to) >= picker->match->map->n_territories)
    return FALSE;

  if (ml_move_picker_can_switch_task (picker))
    picker->task = is_friendly (picker->match, to) ? ML_TASK_REINFORCE : ML_TASK_ASSAULT;
  if (picker->task != task || picker->source != from)
    set_source (picker, from);
  if (picker->choices[to] == ML_CHOICE_TARGET)
    return ml_move_picker_pick (picker, to, flags, move);

  picker->task = task;
  set_source (picker, from);
  return FALSE;
}

gboolean
ml_move_picker_cancel (MlMovePicker *picker)
{
  guint source = picker->source;

  if (source != ML_NO_SLOT && picker->task != ML_TASK_ADVANCE)
    {
      set_source (picker, ML_NO_SLOT);
      ml_move_picker_aim_at (picker, source);
    }
  else if (picker->task == ML_TASK_REINFORCE && ml_move_picker_can_switch_task (picker))
    ml_move_picker_switch_task (picker);
  else
    return FALSE;
  return TRUE;
}

gboolean
ml_move_picker_can_switch_task (const MlMovePicker *picker)
{
  return ml_match_is_free_to_attack (picker->match)
         && picker->match->settings.reinforce != ML_REINFORCE_NONE;
}

void
ml_move_picker_switch_task (MlMovePicker *picker)
{
  if (!ml_move_picker_can_switch_task (picker))
    return;

  picker->task = picker->task == ML_TASK_ASSAULT ? ML_TASK_REINFORCE : ML_TASK_ASSAULT;
  set_source (picker, ML_NO_SLOT);
}

void
ml_move_picker_set_troops (MlMovePicker *picker, int troops)
{
  picker->troops = CLAMP (troops, picker->fewest_troops, picker->most_troops);
}

gboolean
ml_move_picker_can_aim_at (const MlMovePicker *picker, guint slot)
{
  return slot < picker->match->map->n_territories
         && picker->choices[slot]
                == (picker->source != ML_NO_SLOT || picker->task == ML_TASK_DEPLOY
                        ? ML_CHOICE_TARGET
                        : ML_CHOICE_SOURCE);
}

void
ml_move_picker_aim_at (MlMovePicker *picker, guint slot)
{
  if (ml_move_picker_can_aim_at (picker, slot))
    picker->cursor = slot;
}

void
ml_move_picker_aim_at_next (MlMovePicker *picker, int step)
{
  guint n_territories = picker->match->map->n_territories;

  if (picker->cursor == ML_NO_SLOT)
    return;

  do
    picker->cursor = (picker->cursor + n_territories + step) % n_territories;
  while (!ml_move_picker_can_aim_at (picker, picker->cursor));
}

gboolean
ml_move_picker_point_at (MlMovePicker *picker, guint slot)
{
  guint before = ml_move_picker_get_aim (picker);

  picker->pointed = ml_move_picker_can_aim_at (picker, slot) ? slot : ML_NO_SLOT;
  return ml_move_picker_get_aim (picker) != before;
}

guint
ml_move_picker_get_aim (const MlMovePicker *picker)
{
  return picker->pointed != ML_NO_SLOT ? picker->pointed : picker->cursor;
}

gboolean
ml_move_picker_can_attack (const MlMovePicker *picker, guint slot, MlMatchMoveKind kind)
{
  return picker->task == ML_TASK_ASSAULT && can_attack (picker->match, picker->source, slot, kind);
}

MlBattleOdds
ml_move_picker_get_odds (const MlMovePicker *picker, guint slot)
{
  return ml_battle_compute_odds (picker->match->troops[picker->source] - 1,
                                 picker->match->troops[slot]);
}

void
ml_move_picker_toggle_card (MlMovePicker *picker, guint index)
{
  picker->cards ^= CARD_BIT (index);
}

gboolean
ml_move_picker_get_trade (const MlMovePicker *picker, MlMatchMove *move)
{
  guint count = 0;

  *move = (MlMatchMove){ ML_MOVE_TRADE };
  for (guint i = 0; i < picker->match->hands[picker->match->player].count; i++)
    if ((picker->cards & CARD_BIT (i)) && count++ < ML_SET_SIZE)
      move->set.at[count - 1] = i;
  return count == ML_SET_SIZE && ml_match_is_legal (picker->match, move);
}
