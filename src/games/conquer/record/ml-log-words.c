#include "config.h"

#include "games/conquer/record/ml-log-words.h"

#include <glib/gi18n.h>

#include "games/conquer/play/ml-drop-looks.h"

/* The names in one entry. */
typedef struct
{
  const char *player, *other, *from, *to;
} Names;

static char *
name_side (const MlMatch *match, guint player)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (match->settings.team_size <= 1)
    return g_strdup (ml_player_get_name (player));

  for (guint mate = 1; mate <= match->settings.n_players; mate++)
    if (ml_match_is_friend (match, player, mate))
      g_string_append_printf (names, "%s%s", names->len > 0 ? " + " : "",
                              ml_player_get_name (mate));
  /* Translators: %s is such as "Red + Blue". */
  return g_strdup_printf (_ ("Team %s"), names->str);
}

static const char *
name_objective (const MlMatch *match)
{
  const MlRulebook *rules = match->map->rules;
  guint slot = rules->n_territories + rules->n_continents;

  while (!ml_holdings_has (match->holdings, match->winner, slot))
    slot++;
  return ml_rulebook_get_item (rules, slot)->name;
}

static char *
describe_unfinished (const MlMatch *match)
{
  switch (match->ending)
    {
    case ML_ENDING_CUT_OFF:
      return g_strdup (_ ("Nobody wins: no player has a way to a rival, so the game is given up."));
    case ML_ENDING_EMPTY_START:
      return g_strdup (
          match->map->n_territories == 0
              ? _ ("There is nothing to play yet. Add territories in the Edit view.")
              : _ ("The game cannot begin: fewer than two sides start with a territory."));
    case ML_ENDING_NO_SURVIVOR:
      return g_strdup (_ ("Nobody wins: one set of spoils has put everyone out."));
    default:
      return g_strdup_printf (
          ngettext ("Nobody wins: the game is given up as endless after %u round.",
                    "Nobody wins: the game is given up as endless after %u rounds.", match->round),
          match->round);
    }
}

char *
ml_match_describe_ending (const MlMatch *match)
{
  g_autofree char *side = NULL;

  if (!ml_ending_is_finished (match->ending))
    return describe_unfinished (match);

  side = name_side (match, match->winner);
  switch (match->ending)
    {
    case ML_ENDING_OBJECTIVE:
      return g_strdup_printf (_ ("%s wins in round %u by holding the objective “%s”."), side,
                              match->round, name_objective (match));
    case ML_ENDING_REQUIREMENT:
      return g_strdup_printf (_ ("%s wins in round %u: the last rival has met a losing condition."),
                              side, match->round);
    case ML_ENDING_ROUND_LIMIT:
      return g_strdup_printf (_ ("%s wins with the most troops when round %u, the last, ends."),
                              side, match->round);
    default:
      return g_strdup_printf (_ ("%s wins in round %u: no rival is left."), side, match->round);
    }
}

static char *
describe_losses (const MlMatchEvent *event, const char *defender)
{
  /* Translators: the troops lost in a battle, as in "Red loses 2, Green 1." */
  return g_strdup_printf (_ ("%s loses %d, %s %d."), ml_player_get_name (event->player),
                          event->attacker_losses, defender, event->defender_losses);
}

char *
ml_log_entry_describe_rolls (const MlLogEntry *entry)
{
  g_autofree char *losses =
      describe_losses (&entry->event, ml_player_get_name (entry->event.other));
  g_autofree char *rolls = g_strdup_printf (
      ngettext ("The last of %u roll.", "The last of %u rolls.", entry->n_rolls), entry->n_rolls);

  return entry->n_rolls > 1 ? g_strjoin ("\n", rolls, losses, NULL) : g_steal_pointer (&losses);
}

static char *
describe_battle (const MlLogEntry *entry, const Names *names)
{
  const MlMatchEvent *event = &entry->event;
  g_autofree char *deed = NULL;
  g_autofree char *losses = describe_losses (event, names->other);

  if (event->is_bombardment && entry->is_conquest)
    deed = g_strdup_printf (_ ("%s bombards %s from %s, and leaves it neutral."), names->player,
                            names->to, names->from);
  else if (event->is_bombardment)
    deed = g_strdup_printf (_ ("%s bombards %s from %s."), names->player, names->to, names->from);
  else if (entry->is_conquest)
    /* Translators: a player, the territory taken, and the one that the assault came from. */
    deed = g_strdup_printf (_ ("%s conquers %s from %s."), names->player, names->to, names->from);
  else
    deed = g_strdup_printf (_ ("%s assaults %s from %s."), names->player, names->to, names->from);
  return g_strjoin (" ", deed, losses, NULL);
}

static char *
describe_elimination (const MlMatchEvent *event, const Names *names)
{
  if (event->cause == ML_ENDING_EMPTY_START)
    return g_strdup_printf (_ ("%s starts with nothing, and is out."), names->player);
  if (event->cause == ML_ENDING_REQUIREMENT)
    return g_strdup_printf (_ ("%s meets a losing condition, and is out."), names->player);
  if (event->other != 0)
    return g_strdup_printf (_ ("%s eliminates %s."), names->other, names->player);
  return g_strdup_printf (_ ("%s has no territory left, and is out."), names->player);
}

static char *
describe_troops (const MlMatchEvent *event, const Names *names)
{
  int n = event->troops;

  switch (event->kind)
    {
    case ML_MATCH_REVERTED:
      return g_strdup_printf (ngettext ("%s loses %d troop as %s turns neutral again.",
                                        "%s loses %d troops as %s turns neutral again.", n),
                              names->player, n, names->to);
    case ML_MATCH_TRADED:
      return n == 0 ? g_strdup_printf (_ ("%s trades a set."), names->player)
                    : g_strdup_printf (ngettext ("%s trades a set for %d troop.",
                                                 "%s trades a set for %d troops.", n),
                                       names->player, n);
    case ML_MATCH_DEPLOYED:
      return g_strdup_printf (
          ngettext ("%s deploys %d troop on %s.", "%s deploys %d troops on %s.", n), names->player,
          n, names->to);
    case ML_MATCH_ADVANCED:
      return g_strdup_printf (
          ngettext ("%s advances %d more troop to %s.", "%s advances %d more troops to %s.", n),
          names->player, n, names->to);
    default:
      return g_strdup_printf (ngettext ("%s reinforces %s with %d troop from %s.",
                                        "%s reinforces %s with %d troops from %s.", n),
                              names->player, names->to, n, names->from);
    }
}

static char *
describe_turn (const MlLogEntry *entry, const MlMatch *match, MlSight sight)
{
  const char *player = ml_player_get_name (entry->event.player);

  if (!ml_sight_is_among (sight, match->teams[entry->event.player]))
    return g_strdup_printf (_ ("Round %u: %s"), entry->round, player);
  return g_strdup_printf (ngettext ("Round %u: %s receives %d troop",
                                    "Round %u: %s receives %d troops", entry->event.troops),
                          entry->round, player, entry->event.troops);
}

static const char *
name_territory (const MlMatch *match, guint slot, gboolean is_seen)
{
  return is_seen && slot < match->map->n_territories ? ml_play_map_get_name (match->map, slot)
                                                     : "?";
}

char *
ml_log_entry_describe (const MlLogEntry *entry, const MlMatch *match, MlSight sight)
{
  const MlMatchEvent *event = &entry->event;
  gboolean sees_target = ml_sight_is_among (sight, entry->to_watchers);
  Names names = {
    .player = ml_player_get_name (event->player),
    .other = sees_target ? ml_player_get_name (event->other) : "?",
    .from = name_territory (match, event->from, ml_sight_is_among (sight, entry->from_watchers)),
    .to = name_territory (match, event->to, sees_target),
  };

  switch (event->kind)
    {
    case ML_MATCH_TURN:
      return describe_turn (entry, match, sight);
    case ML_MATCH_NUKED:
      return match->settings.spoils == ML_SPOILS_ZOMBIE
                 ? g_strdup_printf (_ ("The troops on %s turn into zombies."), names.to)
                 : g_strdup_printf (_ ("%s is nuked."), names.to);
    case ML_MATCH_FOUGHT:
      return describe_battle (entry, &names);
    case ML_MATCH_ELIMINATED:
      return describe_elimination (event, &names);
    case ML_MATCH_DREW:
      return g_strdup_printf (_ ("%s draws a card."), names.player);
    case ML_MATCH_ENDED:
      return ml_match_describe_ending (match);
    default:
      return describe_troops (event, &names);
    }
}
