/* A thousand games make millions of lines, so only names pass through json-glib, once each. */

#include "config.h"

#include "games/conquer/balance/ml-match-log.h"

#include <json-glib/json-glib.h>

#define BUFFER_SIZE 65536

#define append(log, ...) g_string_append_printf ((log)->text, __VA_ARGS__)

struct _MlMatchLog
{
  MlMatch *match;
  GOutputStream *stream;
  GStrv names; /* by territory, as JSON */
  GString *text;
  GError *error;
};

static const char *const colours[ML_N_CARD_COLOURS] = { [ML_CARD_RED] = "\"red\"",
                                                        [ML_CARD_GREEN] = "\"green\"",
                                                        [ML_CARD_BLUE] = "\"blue\"" };

const char *
ml_ending_get_kind (MlEnding ending)
{
  return !ml_ending_is_finished (ending)   ? "unfinished"
         : ending == ML_ENDING_ROUND_LIMIT ? "round_limit"
         : ending == ML_ENDING_OBJECTIVE   ? "objective"
                                           : "elimination";
}

const char *
ml_ending_get_cause (MlEnding ending)
{
  static const char *const causes[ML_N_ENDINGS] = {
    [ML_ENDING_ELIMINATION] = "last_territory",
    [ML_ENDING_REQUIREMENT] = "losing_condition",
    [ML_ENDING_OBJECTIVE] = "objective",
    [ML_ENDING_ROUND_LIMIT] = "round_limit",
    [ML_ENDING_ENDLESS] = "endless",
    [ML_ENDING_CUT_OFF] = "cut_off",
    [ML_ENDING_EMPTY_START] = "empty_start",
    [ML_ENDING_NO_SURVIVOR] = "no_survivor",
  };

  return causes[ending];
}

static const char *
comma_before (guint index)
{
  return index > 0 ? "," : "";
}

static void
append_board (MlMatchLog *log, const MlMatch *match)
{
  append (log, ",\"board\":{");
  for (guint slot = 0; slot < match->map->n_territories; slot++)
    append (log, "%s%s:[%u,%d]", comma_before (slot), log->names[slot],
            ml_match_get_owner (match, slot), match->troops[slot]);
  append (log, "}");
}

static void
append_game (MlMatchLog *log, const MlMatch *match, const MlMatchEvent *event)
{
  const MlMatchSettings *settings = &match->settings;

  append (log, "\"game\",\"seed\":%" G_GUINT64_FORMAT ",\"players\":%u,\"first_to_join\":%u",
          match->seed, settings->n_players, match->first_to_join);
  append (log, ",\"spoils\":\"%s\",\"reinforce\":\"%s\",\"trench\":%s",
          ml_spoils_get_name (settings->spoils), ml_reinforce_rule_get_name (settings->reinforce),
          settings->is_trench ? "true" : "false");
  append (log, ",\"team_size\":%u,\"round_limit\":%u", MAX (1, settings->team_size),
          settings->round_limit);
  append_board (log, match);
}

static void
append_turn (MlMatchLog *log, const MlMatch *match, const MlMatchEvent *event)
{
  append (log, "\"turn\",\"player\":%u,\"round\":%u,\"income\":%d,\"hands\":[", event->player,
          match->round, event->troops);
  for (guint seat = 0; seat < match->settings.n_players; seat++)
    {
      const MlHand *hand = &match->hands[seat + 1];

      append (log, "%s[", comma_before (seat));
      for (guint i = 0; i < hand->count; i++)
        append (log, "%s[%s,%s]", comma_before (i), log->names[hand->cards[i].slot],
                colours[hand->cards[i].colour]);
      append (log, "]");
    }
  append (log, "]");
  append_board (log, match);
}

static void
append_trade (MlMatchLog *log, const MlMatch *match, const MlMatchEvent *event)
{
  const MlCard *cards = event->cards;

  append (log, "\"trade\",\"cards\":[%s,%s,%s],\"colours\":[%s,%s,%s],\"troops\":%d",
          log->names[cards[0].slot], log->names[cards[1].slot], log->names[cards[2].slot],
          colours[cards[0].colour], colours[cards[1].colour], colours[cards[2].colour],
          event->troops);
}

static void
append_deployment (MlMatchLog *log, const MlMatch *match, const MlMatchEvent *event)
{
  append (log, "\"deploy\",\"to\":%s,\"troops\":%d", log->names[event->to], event->troops);
}

static void
append_dice (MlMatchLog *log, const char *key, const guint8 *dice, guint count)
{
  append (log, ",\"%s\":[", key);
  for (guint i = 0; i < count; i++)
    g_string_append_c (g_string_append (log->text, comma_before (i)), '0' + dice[i]);
  g_string_append_c (log->text, ']');
}

static void
append_roll (MlMatchLog *log, const MlMatch *match, const MlMatchEvent *event)
{
  append (log, "\"%s\",\"from\":%s,\"to\":%s", event->is_bombardment ? "bombard" : "assault",
          log->names[event->from], log->names[event->to]);
  append_dice (log, "attack", event->roll.attack, event->roll.n_attack);
  append_dice (log, "defence", event->roll.defence, event->roll.n_defence);
}

static void
append_advance (MlMatchLog *log, const MlMatch *match, const MlMatchEvent *event)
{
  append (log, "\"advance\",\"troops\":%d", event->troops);
}

static void
append_reinforcement (MlMatchLog *log, const MlMatch *match, const MlMatchEvent *event)
{
  append (log, "\"reinforce\",\"from\":%s,\"to\":%s,\"troops\":%d", log->names[event->from],
          log->names[event->to], event->troops);
}

static void
append_end (MlMatchLog *log, const MlMatch *match, const MlMatchEvent *event)
{
  append (log, "\"end\",\"winner\":%u,\"ending\":\"%s\",\"cause\":\"%s\",\"rounds\":%u",
          event->player, ml_ending_get_kind (event->cause), ml_ending_get_cause (event->cause),
          match->round);
}

/* Each appends the event's name and the keys after it. The other kinds follow from these. */
static void (*const appenders[]) (MlMatchLog *, const MlMatch *, const MlMatchEvent *) = {
  [ML_MATCH_DEALT] = append_game,
  [ML_MATCH_TURN] = append_turn,
  [ML_MATCH_TRADED] = append_trade,
  [ML_MATCH_DEPLOYED] = append_deployment,
  [ML_MATCH_ROLLED] = append_roll,
  [ML_MATCH_ADVANCED] = append_advance,
  [ML_MATCH_REINFORCED] = append_reinforcement,
  [ML_MATCH_ENDED] = append_end,
};

static void
observe (const MlMatch *match, const MlMatchEvent *event, gpointer data)
{
  MlMatchLog *log = data;

  g_string_append (log->text, "{\"event\":");
  appenders[event->kind](log, match, event);
  g_string_append (log->text, "}\n");
  if (log->text->len >= BUFFER_SIZE)
    ml_match_log_flush (log, NULL);
}

static char *
quote (const char *text)
{
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), text);

  return json_to_string (node, FALSE);
}

MlMatchLog *
ml_match_log_new (MlMatch *match, GOutputStream *stream)
{
  MlMatchLog *log = g_new (MlMatchLog, 1);
  guint events = 0;

  *log = (MlMatchLog){ match, stream, g_new0 (char *, match->map->n_territories + 1),
                       g_string_new (NULL) };
  for (guint slot = 0; slot < match->map->n_territories; slot++)
    log->names[slot] = quote (ml_play_map_get_name (match->map, slot));

  for (guint kind = 0; kind < G_N_ELEMENTS (appenders); kind++)
    events |= appenders[kind] != NULL ? ML_MATCH_EVENT_BIT (kind) : 0;
  ml_match_observe (match, events, observe, log);
  return log;
}

void
ml_match_log_free (MlMatchLog *log)
{
  ml_match_observe (log->match, 0, NULL, NULL);
  g_strfreev (log->names);
  g_string_free (log->text, TRUE);
  g_clear_error (&log->error);
  g_free (log);
}

gboolean
ml_match_log_flush (MlMatchLog *log, GError **error)
{
  if (log->error == NULL)
    g_output_stream_write_all (log->stream, log->text->str, log->text->len, NULL, NULL,
                               &log->error);
  g_string_truncate (log->text, 0);

  if (log->error != NULL)
    g_propagate_error (error, g_error_copy (log->error));
  return log->error == NULL;
}
