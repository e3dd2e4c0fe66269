/* A match depends only on its start and its moves, so going back is playing them again from the
 * nearest checkpoint. A move is logged the first time that it is played. */

#include "config.h"

#include "games/conquer/record/ml-record.h"

#include "games/conquer/play/ml-preview.h"

#define MOVES_PER_CHECKPOINT 4096
#define BOT_MOVES_AT_A_TIME 500

struct _MlBotMoves
{
  MlRecordSetup setup;
  MlMatch *match;
  GArray *moves;
};

static MlMatch *
duplicate_match (const MlMatch *source)
{
  MlMatch *match = ml_match_new (source->map, &source->settings);

  ml_match_copy (match, source);
  return match;
}

static void
start (MlRecord *record, const MlDrop *drop)
{
  ml_match_observe (record->match, ML_ALL_MATCH_EVENTS, ml_log_observe, record->log);
  ml_match_start (record->match, drop, record->setup.seed);
  g_ptr_array_add (record->checkpoints, duplicate_match (record->match));
}

MlRecord *
ml_record_new (const MlPlayMap *map, const MlRecordSetup *setup, const MlDrop *holding)
{
  guint n_players = setup->settings.n_players;
  MlPlayers people = setup->people & ML_ALL_PLAYERS (n_players);
  MlRecord *record = g_new0 (MlRecord, 1);
  g_autoptr (MlDrop) drop = NULL;

  record->setup = *setup;
  record->setup.people = people;
  record->notices = ml_notices_new ();
  record->match = ml_match_new (map, &setup->settings);
  record->moves = ml_array_new (MlMatchMove);
  record->log = ml_log_new (map, setup->has_fog ? people : 0);
  record->movers = g_byte_array_new ();
  record->checkpoints = g_ptr_array_new_with_free_func ((GDestroyNotify) ml_match_free);
  record->viewer = ml_players_get_last (people);
  if (people & ~record->match->teams[record->viewer])
    record->viewer = 0;

  if (holding != NULL)
    record->holding = ml_drop_transfer (holding, map->rules, n_players);
  else
    {
      drop = ml_drop_new (map->rules, n_players);
      ml_preview_deal (drop, setup->seed, record->notices);
    }
  start (record, holding != NULL ? record->holding : drop);
  return record;
}

void
ml_record_free (MlRecord *record)
{
  g_clear_pointer (&record->holding, ml_drop_free);
  g_ptr_array_unref (record->notices);
  ml_match_free (record->match);
  g_array_unref (record->moves);
  ml_log_free (record->log);
  g_byte_array_unref (record->movers);
  g_ptr_array_unref (record->checkpoints);
  g_free (record);
}

static void
play_next (MlRecord *record)
{
  gboolean is_new = record->position == record->movers->len;

  if (is_new)
    g_byte_array_append (record->movers, &(guint8){ record->match->player }, 1);
  ml_match_observe (record->match, is_new ? ML_ALL_MATCH_EVENTS : 0, ml_log_observe, record->log);
  ml_match_play (record->match, &g_array_index (record->moves, MlMatchMove, record->position));
  record->position++;
  if (is_new && record->position % MOVES_PER_CHECKPOINT == 0)
    g_ptr_array_add (record->checkpoints, duplicate_match (record->match));
}

void
ml_record_seek (MlRecord *record, guint position)
{
  guint goal = MIN (position, record->moves->len);
  guint checkpoint = MIN (goal / MOVES_PER_CHECKPOINT, record->checkpoints->len - 1);

  if (goal < record->position || checkpoint * MOVES_PER_CHECKPOINT > record->position)
    {
      ml_match_copy (record->match, g_ptr_array_index (record->checkpoints, checkpoint));
      record->position = checkpoint * MOVES_PER_CHECKPOINT;
    }
  while (record->position < goal)
    play_next (record);
}

void
ml_record_cut (MlRecord *record)
{
  if (!ml_record_has_moves_ahead (record))
    return;

  g_array_set_size (record->moves, record->position);
  g_byte_array_set_size (record->movers, record->position);
  g_ptr_array_set_size (record->checkpoints, (int) (record->position / MOVES_PER_CHECKPOINT) + 1);
  ml_log_cut (record->log, record->match);
}

gboolean
ml_record_play (MlRecord *record, const MlMatchMove *move)
{
  if (!ml_match_is_legal (record->match, move))
    return FALSE;

  ml_record_cut (record);
  ml_record_hand_over (record);
  g_array_append_val (record->moves, *move);
  play_next (record);
  return TRUE;
}

/* Whether the move that leads to @position does. Without fog even an advance of nobody does. */
static gboolean
move_shows (const MlRecord *record, guint position)
{
  MlSight sight = ml_record_get_sight (record);
  guint end = ml_log_count (record->log, position);

  for (guint i = ml_log_count (record->log, position - 1); i < end; i++)
    if (ml_log_entry_is_seen (ml_log_get (record->log, i), sight))
      return TRUE;
  return !sight.is_fogged || sight.viewer == 0
         || record->movers->data[position - 1] == sight.viewer;
}

gboolean
ml_record_step (MlRecord *record)
{
  while (ml_record_has_moves_ahead (record))
    {
      play_next (record);
      if (move_shows (record, record->position))
        return TRUE;
    }
  return FALSE;
}

guint
ml_record_find_step_back (const MlRecord *record)
{
  guint position = record->position;

  while (position > 1 && !move_shows (record, position))
    position--;
  return MAX (position, 1) - 1;
}

guint
ml_record_find_decision (const MlRecord *record)
{
  for (guint i = record->position; i-- > 0;)
    if (record->setup.people & ML_PLAYER_BIT (record->movers->data[i]))
      return i;
  return ml_record_find_step_back (record);
}

guint
ml_record_find_turn_start (const MlRecord *record)
{
  for (guint i = ml_log_count (record->log, record->position); i-- > 0;)
    {
      const MlLogEntry *entry = ml_log_get (record->log, i);

      if (entry->event.kind == ML_MATCH_TURN && entry->position < record->position)
        return entry->position;
    }
  return 0;
}

void
ml_record_redo (MlRecord *record)
{
  gboolean is_decision = ml_record_is_persons_turn (record);

  ml_record_step (record);
  while (is_decision && ml_record_has_moves_ahead (record) && !ml_record_is_persons_turn (record))
    play_next (record);
}

const MlMatchMove *
ml_record_get_last_move (const MlRecord *record)
{
  return record->position > 0 ? &g_array_index (record->moves, MlMatchMove, record->position - 1)
                              : NULL;
}

const MlLogEntry *
ml_record_find_latest (const MlRecord *record, guint kinds)
{
  MlSight sight = ml_record_get_sight (record);

  for (guint i = ml_log_count (record->log, record->position); i-- > 0;)
    {
      const MlLogEntry *entry = ml_log_get (record->log, i);

      if (entry->event.kind == ML_MATCH_TURN)
        break;
      if ((kinds & ML_MATCH_EVENT_BIT (entry->event.kind)) && ml_log_entry_is_seen (entry, sight))
        return entry;
    }
  return NULL;
}

static gboolean
is_persons_turn (const MlMatch *match, const MlRecordSetup *setup)
{
  return match->phase != ML_PHASE_OVER && (setup->people & ML_PLAYER_BIT (match->player));
}

gboolean
ml_record_is_persons_turn (const MlRecord *record)
{
  return is_persons_turn (record->match, &record->setup);
}

gboolean
ml_record_awaits_handover (const MlRecord *record)
{
  return record->setup.has_fog && ml_record_is_persons_turn (record)
         && !ml_match_is_friend (record->match, record->match->player, record->viewer);
}

void
ml_record_hand_over (MlRecord *record)
{
  if (ml_record_is_persons_turn (record))
    record->viewer = record->match->player;
}

MlSight
ml_record_get_sight (const MlRecord *record)
{
  const MlMatch *match = record->match;

  return (MlSight){ record->setup.has_fog && match->phase != ML_PHASE_OVER
                        && (record->setup.people & match->alive),
                    ml_record_awaits_handover (record) ? 0 : record->viewer };
}

MlBotMoves *
ml_bot_moves_new (const MlRecord *record)
{
  MlBotMoves *moves = g_new (MlBotMoves, 1);

  *moves =
      (MlBotMoves){ record->setup, duplicate_match (record->match), ml_array_new (MlMatchMove) };
  ml_match_record (moves->match, moves->moves);
  return moves;
}

void
ml_bot_moves_free (MlBotMoves *moves)
{
  ml_match_free (moves->match);
  g_array_unref (moves->moves);
  g_free (moves);
}

void
ml_bot_moves_compute (MlBotMoves *moves, MlJob *job)
{
  MlMatch *match = moves->match;
  g_autoptr (MlBot) bot = ml_bot_new (match);

  do
    ml_bot_play_turn (bot, match, moves->setup.styles[match->player]);
  while (match->phase != ML_PHASE_OVER && !is_persons_turn (match, &moves->setup)
         && moves->moves->len < BOT_MOVES_AT_A_TIME && !ml_job_is_cancelled (job));
}

void
ml_record_add_bot_moves (MlRecord *record, const MlBotMoves *moves)
{
  g_array_append_vals (record->moves, moves->moves->data, moves->moves->len);
}
