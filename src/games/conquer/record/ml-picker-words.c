#include "config.h"

#include "games/conquer/record/ml-picker-words.h"

#include <glib/gi18n.h>

#include "games/conquer/engine/ml-legal-moves.h"
#include "games/conquer/play/ml-drop-looks.h"

char *
ml_move_picker_dup_title (const MlMovePicker *picker)
{
  const char *name = ml_player_get_name (picker->match->player);
  int reserve = picker->match->reserve;

  switch (picker->task)
    {
    case ML_TASK_TRADE:
      return g_strdup_printf (_ ("%s: Trade"), name);
    case ML_TASK_DEPLOY:
      return g_strdup_printf (ngettext ("%s: Deploy %d Troop", "%s: Deploy %d Troops", reserve),
                              name, reserve);
    case ML_TASK_ASSAULT:
      return g_strdup_printf (_ ("%s: Assault"), name);
    case ML_TASK_ADVANCE:
      return g_strdup_printf (_ ("%s: Advance"), name);
    default:
      return g_strdup_printf (_ ("%s: Reinforce"), name);
    }
}

static const char *
instruct_attacker (const MlMovePicker *picker)
{
  if (picker->source != ML_NO_SLOT)
    return _ ("Click a target, or another territory of yours.");
  if (picker->cursor != ML_NO_SLOT && picker->match->settings.is_trench)
    return _ ("Click a ringed territory to attack from. With trench, a conquest waits a turn.");
  if (picker->cursor != ML_NO_SLOT)
    return _ ("Click a ringed territory to attack from.");
  if (!ml_match_can_reach_rival (picker->match, picker->match->player))
    return _ ("You are cut off: no way leads from your territories to a rival.");
  return _ ("None of your territories can attack.");
}

static const char *
instruct_reinforcer (const MlMovePicker *picker)
{
  if (picker->source != ML_NO_SLOT)
    return _ ("Click where the troops should go.");
  if (picker->cursor != ML_NO_SLOT)
    return _ ("Click a ringed territory to move troops from.");
  return _ ("No troops can be moved.");
}

char *
ml_move_picker_instruct (const MlMovePicker *picker)
{
  switch (picker->task)
    {
    case ML_TASK_TRADE:
      return g_strdup (_ ("With five cards or more you must trade a set."));
    case ML_TASK_DEPLOY:
      return g_strdup (_ ("Click a ringed territory. With Shift it gets one troop."));
    case ML_TASK_ASSAULT:
      return g_strdup (instruct_attacker (picker));
    case ML_TASK_ADVANCE:
      return g_strdup_printf (_ ("Click %s to advance, or %s to stay."),
                              ml_play_map_get_name (picker->match->map, picker->match->advance_to),
                              ml_play_map_get_name (picker->match->map, picker->source));
    default:
      return g_strdup (instruct_reinforcer (picker));
    }
}

char *
ml_battle_format_chance (MlBattleOdds odds)
{
  double percent = 100 * odds.chance;
  g_autofree char *figure = g_strdup_printf (_ ("%.0f%%"), CLAMP (percent, 1, 99));

  return g_strconcat (percent > 99 ? ">" : percent < 1 ? "<" : "", figure, NULL);
}

static char *
describe_territory (const MlMatch *match, guint slot)
{
  return g_strdup_printf ("%s (%d)", ml_play_map_get_name (match->map, slot), match->troops[slot]);
}

char *
ml_move_picker_describe_aim (const MlMovePicker *picker, guint slot)
{
  g_autofree char *source = NULL, *target = NULL, *chance = NULL, *outlook = NULL;
  MlBattleOdds odds;

  if (!ml_move_picker_can_aim_at (picker, slot))
    return NULL;

  if (picker->task == ML_TASK_DEPLOY)
    return g_strdup_printf ("%s (%d + %d)", ml_play_map_get_name (picker->match->map, slot),
                            picker->match->troops[slot], picker->troops);

  target = describe_territory (picker->match, slot);
  if (picker->source == ML_NO_SLOT)
    return g_steal_pointer (&target);

  source = describe_territory (picker->match, picker->source);
  if (picker->task != ML_TASK_ASSAULT)
    return g_strdup_printf ("%s → %s", source, target);

  odds = ml_move_picker_get_odds (picker, slot);
  chance = ml_battle_format_chance (odds);
  /* Translators: a chance such as "84%", and the troops that are lost on average. */
  outlook = g_strdup_printf (_ ("To the end: %s to win, %.1f lost on average"), chance,
                             odds.attacker_losses);
  return g_strdup_printf ("%s → %s\n%s", source, target, outlook);
}
