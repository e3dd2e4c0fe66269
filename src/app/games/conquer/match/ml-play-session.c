#include "config.h"

#include "app/games/conquer/match/ml-play-session.h"

typedef enum
{
  PACE_PAUSED,
  PACE_STEP,
  PACE_WATCH,
  PACE_RUN,
} Pace;

struct _MlPlaySession
{
  GObject parent_instance;

  MlMap *map;
  const MlPlayMap *play_map; /* cached */
  MlPlayedGame game, aside;
  MlMovePicker *picker;

  Pace pace;
  gboolean wants_pause;        /* so that a person's move does not set the bots going */
  guint last_round, last_turn; /* a run stops at the start of either */
  guint delay;
  gboolean is_shown;
  guint timer;
  MlJob *job;
};

G_DEFINE_FINAL_TYPE (MlPlaySession, ml_play_session, G_TYPE_OBJECT)

static guint changed_signal;

static void go_on (MlPlaySession *self);

static void
announce (MlPlaySession *self, const char *detail)
{
  g_signal_emit (self, changed_signal, g_quark_from_static_string (detail));
}

static void
clear_game (MlPlayedGame *game)
{
  g_clear_pointer (&game->record, ml_record_free);
  g_clear_pointer (&game->places, g_array_unref);
  g_free (game->caption);
  *game = (MlPlayedGame){ 0 };
}

static void
halt (MlPlaySession *self, Pace pace)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  ml_job_cancel (self->job);
  self->pace = pace;
}

static void
renew_picker (MlPlaySession *self)
{
  MlRecord *record = self->game.record;

  g_clear_pointer (&self->picker, ml_move_picker_free);
  if (ml_record_is_persons_turn (record) && !ml_record_awaits_handover (record)
      && !ml_job_is_pending (self->job)
      && (self->pace == PACE_PAUSED || !ml_record_has_moves_ahead (record)))
    self->picker = ml_move_picker_new (record->match, ml_record_get_last_move (record));
}

static void
think (gpointer moves, MlJob *job)
{
  ml_bot_moves_compute (moves, job);
}

static void
on_thought (gpointer owner, gpointer moves)
{
  MlPlaySession *self = owner;

  ml_record_add_bot_moves (self->game.record, moves);
  go_on (self);
}

static void
ask_bots (MlPlaySession *self)
{
  static const MlJobFuncs funcs = { think, on_thought, (GDestroyNotify) ml_bot_moves_free };

  ml_job_start (&self->job, self, &funcs, ml_bot_moves_new (self->game.record));
}

static void
on_timer (gpointer data)
{
  MlPlaySession *self = data;

  self->timer = 0;
  ml_record_step (self->game.record);
  go_on (self);
}

static gboolean
has_run_far_enough (MlPlaySession *self)
{
  const MlMatch *match = self->game.record->match;

  return match->round >= self->last_round || match->turn >= self->last_turn;
}

static void
use_moves_ahead (MlPlaySession *self)
{
  MlRecord *record = self->game.record;

  while (self->pace == PACE_RUN && !has_run_far_enough (self) && ml_record_has_moves_ahead (record))
    ml_record_seek (record, record->position + 1);

  if ((self->pace == PACE_STEP && ml_record_step (record))
      || (self->pace == PACE_RUN && has_run_far_enough (self)))
    self->pace = PACE_PAUSED;
  if (self->pace == PACE_RUN && !ml_play_session_can_go_on (self))
    self->pace = self->wants_pause ? PACE_PAUSED : PACE_WATCH;
  if (record->match->phase == ML_PHASE_OVER)
    self->pace = PACE_PAUSED;
}

/* Does what the pace asks for and can be done at once, arranges for the rest, and tells of it. */
static void
go_on (MlPlaySession *self)
{
  use_moves_ahead (self);
  if (self->pace != PACE_PAUSED && self->is_shown && self->timer == 0
      && !ml_job_is_pending (self->job) && ml_play_session_can_go_on (self))
    {
      if (ml_record_has_moves_ahead (self->game.record))
        {
          self->timer = g_timeout_add_once (self->delay, on_timer, self);
          /* Input and drawing come first, however long a frame takes. */
          g_source_set_priority (g_main_context_find_source_by_id (NULL, self->timer),
                                 G_PRIORITY_DEFAULT_IDLE);
        }
      else
        ask_bots (self);
    }
  renew_picker (self);
  announce (self, "position");
}

static void
set_pace (MlPlaySession *self, Pace pace)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->pace = pace;
  go_on (self);
}

static gboolean
is_in_progress (const MlRecord *record)
{
  MlPlayers movers = 0;

  for (guint i = 0; record != NULL && i < record->movers->len; i++)
    movers |= ML_PLAYER_BIT (record->movers->data[i]);
  return movers != 0 && (movers & record->setup.people) && record->match->phase != ML_PHASE_OVER;
}

static void
take_game (MlPlaySession *self, MlPlayedGame game, Pace pace)
{
  halt (self, pace);
  g_clear_pointer (&self->picker, ml_move_picker_free);
  if (is_in_progress (self->game.record))
    {
      clear_game (&self->aside);
      self->aside = self->game;
    }
  else
    clear_game (&self->game);
  self->game = game;
  self->wants_pause = FALSE;
  go_on (self);
  announce (self, "game");
}

static const MlPlayMap *
ensure_play_map (MlPlaySession *self)
{
  if (self->play_map == NULL)
    {
      g_autoptr (MlRulebook) rules = ml_rulebook_new (self->map);

      self->play_map = ml_play_map_new (rules);
    }
  return self->play_map;
}

static void
compare_with_map (MlPlaySession *self, MlPlayedGame *game)
{
  game->is_outdated =
      game->record != NULL && !ml_play_map_is_for (game->record->match->map, self->map);
}

static void
on_map_changed (MlPlaySession *self, const MlChangeSet *changes)
{
  if (!ml_play_map_is_affected_by (changes))
    return;

  g_clear_pointer (&self->play_map, ml_play_map_unref);
  compare_with_map (self, &self->game);
  compare_with_map (self, &self->aside);
  announce (self, "position");
}

static void
ml_play_session_dispose (GObject *object)
{
  MlPlaySession *self = ML_PLAY_SESSION (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->picker, ml_move_picker_free);
  clear_game (&self->game);
  clear_game (&self->aside);
  g_clear_pointer (&self->play_map, ml_play_map_unref);
  g_clear_object (&self->map);

  G_OBJECT_CLASS (ml_play_session_parent_class)->dispose (object);
}

static void
ml_play_session_class_init (MlPlaySessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ml_play_session_dispose;

  changed_signal =
      g_signal_new ("changed", ML_TYPE_PLAY_SESSION, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
ml_play_session_init (MlPlaySession *self)
{
}

MlPlaySession *
ml_play_session_new (MlWorkspace *workspace)
{
  MlPlaySession *self = g_object_new (ML_TYPE_PLAY_SESSION, NULL);

  self->map = g_object_ref (ml_workspace_get_map (workspace));
  g_signal_connect_object (self->map, "changed", G_CALLBACK (on_map_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const MlPlayedGame *
ml_play_session_get_game (MlPlaySession *self)
{
  return self->game.record != NULL ? &self->game : NULL;
}

const MlRecord *
ml_play_session_get_record (MlPlaySession *self)
{
  return self->game.record;
}

void
ml_play_session_start (MlPlaySession *self, const MlRecordSetup *setup, const MlDrop *holding)
{
  take_game (self, (MlPlayedGame){ ml_record_new (ensure_play_map (self), setup, holding) },
             PACE_WATCH);
}

static GArray *
list_places (const MlRulebook *rules, GArray *items)
{
  GArray *places = ml_array_new (MlId);

  ML_FOR_EACH (const MlId, id, items)
    {
      const MlZone *bonus = ml_rulebook_find_bonus (rules, *id);
      guint slot = bonus != NULL ? bonus->slot : ml_rulebook_find_slot (rules, *id);
      g_autoptr (GArray) own =
          slot != ML_NO_SLOT ? ml_rulebook_list_counting_territories (rules, slot)
          : ml_map_get_group (rules->map, *id) != NULL ? ml_map_list_group_places (rules->map, *id)
                                                       : ml_array_new (MlId);

      g_array_append_vals (places, own->data, own->len);
    }
  return places;
}

void
ml_play_session_start_replay (MlPlaySession *self,
                              const MlPlayMap *map,
                              const MlRecordSetup *setup,
                              const char *caption,
                              GArray *items)
{
  MlRecord *record = ml_record_new (map != NULL ? map : ensure_play_map (self), setup, NULL);

  take_game (self,
             (MlPlayedGame){
                 record, .is_outdated = !ml_play_map_is_for (record->match->map, self->map),
                 .is_replay = TRUE, .caption = g_strdup (caption),
                 .places = items != NULL ? list_places (record->match->map->rules, items) : NULL },
             PACE_PAUSED);
}

void
ml_play_session_restart (MlPlaySession *self)
{
  ml_play_session_start (self, &self->game.record->setup, self->game.record->holding);
}

gboolean
ml_play_session_has_game_aside (MlPlaySession *self)
{
  return self->aside.record != NULL;
}

void
ml_play_session_return (MlPlaySession *self)
{
  MlPlayedGame game = self->aside;

  g_return_if_fail (game.record != NULL);

  self->aside = (MlPlayedGame){ 0 };
  take_game (self, game, PACE_PAUSED);
}

MlMovePicker *
ml_play_session_get_picker (MlPlaySession *self)
{
  return self->picker;
}

void
ml_play_session_picker_changed (MlPlaySession *self)
{
  announce (self, "picker");
}

void
ml_play_session_play (MlPlaySession *self, const MlMatchMove *move)
{
  MlRecord *record = self->game.record;

  if (self->picker == NULL || !ml_record_play (record, move))
    return;

  if (record->match->phase == ML_PHASE_REINFORCE
      && record->match->settings.reinforce != ML_REINFORCE_UNLIMITED)
    ml_record_play (record, &(MlMatchMove){ ML_MOVE_END_TURN });
  set_pace (self, self->wants_pause ? PACE_PAUSED : PACE_WATCH);
}

void
ml_play_session_hand_over (MlPlaySession *self)
{
  ml_record_hand_over (self->game.record);
  go_on (self);
}

void
ml_play_session_let_bot_finish_turn (MlPlaySession *self)
{
  if (self->picker == NULL)
    return;

  ml_record_cut (self->game.record);
  ask_bots (self);
  ml_play_session_watch (self);
}

void
ml_play_session_seek (MlPlaySession *self, guint position)
{
  halt (self, PACE_PAUSED);
  ml_record_seek (self->game.record, position);
  go_on (self);
}

void
ml_play_session_redo (MlPlaySession *self)
{
  halt (self, PACE_PAUSED);
  ml_record_redo (self->game.record);
  go_on (self);
}

gboolean
ml_play_session_can_go_on (MlPlaySession *self)
{
  MlRecord *record = self->game.record;

  return ml_record_has_moves_ahead (record)
         || (record->match->phase != ML_PHASE_OVER && !ml_record_is_persons_turn (record));
}

void
ml_play_session_step (MlPlaySession *self)
{
  if (ml_play_session_can_go_on (self))
    set_pace (self, PACE_STEP);
}

static void
run (MlPlaySession *self, guint last_round, guint last_turn)
{
  self->last_round = last_round;
  self->last_turn = last_turn;
  set_pace (self, PACE_RUN);
}

void
ml_play_session_run_to_next_turn (MlPlaySession *self)
{
  run (self, G_MAXUINT, self->game.record->match->turn + 1);
}

void
ml_play_session_run_to_round (MlPlaySession *self, guint round)
{
  run (self, round, G_MAXUINT);
}

void
ml_play_session_watch (MlPlaySession *self)
{
  self->wants_pause = FALSE;
  set_pace (self, PACE_WATCH);
}

void
ml_play_session_pause (MlPlaySession *self)
{
  self->wants_pause = TRUE;
  set_pace (self, PACE_PAUSED);
}

gboolean
ml_play_session_is_paused (MlPlaySession *self)
{
  return self->pace == PACE_PAUSED || self->pace == PACE_STEP;
}

gboolean
ml_play_session_is_running (MlPlaySession *self)
{
  return self->pace == PACE_RUN;
}

void
ml_play_session_set_delay (MlPlaySession *self, guint milliseconds)
{
  self->delay = milliseconds;
}

void
ml_play_session_set_shown (MlPlaySession *self, gboolean is_shown)
{
  self->is_shown = is_shown;
  if (!is_shown)
    g_clear_handle_id (&self->timer, g_source_remove);
  /* Where nothing has been played, there is nothing to ask about. */
  else if (self->game.is_outdated && !self->game.is_replay && self->game.record->moves->len == 0)
    ml_play_session_restart (self);
  else if (self->picker == NULL)
    go_on (self);
}
