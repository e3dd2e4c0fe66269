/* The commands of the Play page. Each gets the page as its user data. */

#include "config.h"

#include "app/games/conquer/match/ml-play-widgets.h"

#include "app/widgets/ml-shortcuts.h"
#include "generate/ml-script.h"

#define ACTIONS_KEY "ml-play-actions"

static MlMovePicker *
get_picker (gpointer page)
{
  return ml_play_session_get_picker (ml_panel_get_play_session (page));
}

/* The button that was used may be about to go, and the next move is made on the map. */
static void
play (gpointer page, const MlMatchMove *move)
{
  ml_view_focus (ml_panel_get_view (page));
  ml_play_session_play (ml_panel_get_play_session (page), move);
}

static void
pick (GSimpleAction *action, GVariant *flags, gpointer page)
{
  MlMovePicker *picker = get_picker (page);
  MlMatchMove move;

  if (ml_move_picker_pick (picker, ml_move_picker_get_aim (picker), g_variant_get_uint32 (flags),
                           &move))
    play (page, &move);
}

static void
bombard (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autoptr (GVariant) flags = g_variant_ref_sink (g_variant_new_uint32 (ML_PICK_BOMBARD));

  pick (action, flags, page);
}

static void
trade (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  MlMatchMove move;

  if (ml_move_picker_get_trade (get_picker (page), &move))
    play (page, &move);
}

static void
end_turn (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  play (page, &(MlMatchMove){ ML_MOVE_END_TURN });
}

static void
switch_task (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ml_view_focus (ml_panel_get_view (page));
  ml_move_picker_switch_task (get_picker (page));
  ml_play_session_picker_changed (ml_panel_get_play_session (page));
}

static void
halve_troops (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ml_move_picker_set_troops (get_picker (page), (get_picker (page)->most_troops + 1) / 2);
  ml_play_session_picker_changed (ml_panel_get_play_session (page));
}

static void
hand_over (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ml_view_focus (ml_panel_get_view (page));
  ml_play_session_hand_over (ml_panel_get_play_session (page));
}

static void
finish_turn (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ml_view_focus (ml_panel_get_view (page));
  ml_play_session_let_bot_finish_turn (ml_panel_get_play_session (page));
}

static void
go_to_start (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ml_play_session_seek (ml_panel_get_play_session (page), 0);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ml_play_session_seek (ml_panel_get_play_session (page),
                        ml_record_find_step_back (ml_panel_get_record (page)));
}

static void
go_back_a_turn (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ml_play_session_seek (ml_panel_get_play_session (page),
                        ml_record_find_turn_start (ml_panel_get_record (page)));
}

static void
step (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ml_play_session_step (ml_panel_get_play_session (page));
}

static void
run_a_turn (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ml_play_session_run_to_next_turn (ml_panel_get_play_session (page));
}

static void
run (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ml_play_session_run_to_round (ml_panel_get_play_session (page), G_MAXUINT);
}

static void
toggle_watching (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  MlPlaySession *session = ml_panel_get_play_session (page);

  if (ml_play_session_is_paused (session))
    ml_play_session_watch (session);
  else
    ml_play_session_pause (session);
}

static void
restart (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ml_play_session_restart (ml_panel_get_play_session (page));
}

static void
play_again (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const MlRecord *record = ml_panel_get_record (page);
  MlRecordSetup setup = record->setup;

  setup.seed = ml_seed_new ();
  ml_play_session_start (ml_panel_get_play_session (page), &setup, record->holding);
}

static void
return_to_game (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ml_play_session_return (ml_panel_get_play_session (page));
}

static void
enable (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

static void
update_moves (GActionMap *actions, const MlMovePicker *picker)
{
  guint aim = picker != NULL ? ml_move_picker_get_aim (picker) : ML_NO_SLOT;
  gboolean is_aimed = aim != ML_NO_SLOT && picker->choices[aim] == ML_CHOICE_TARGET;

  enable (actions, "pick", is_aimed);
  enable (actions, "bombard", is_aimed && ml_move_picker_can_attack (picker, aim, ML_MOVE_BOMBARD));
  enable (actions, "trade",
          picker != NULL && ml_move_picker_get_trade (picker, &(MlMatchMove){ 0 }));
  enable (actions, "end-turn",
          picker != NULL && ml_match_is_legal (picker->match, &(MlMatchMove){ ML_MOVE_END_TURN }));
  enable (actions, "switch-task", picker != NULL && ml_move_picker_can_switch_task (picker));
  enable (actions, "halve-troops", picker != NULL);
  enable (actions, "finish-turn", picker != NULL);
}

void
ml_play_actions_update (MlPanel *page)
{
  GActionMap *actions = g_object_get_data (G_OBJECT (page), ACTIONS_KEY);
  MlPlaySession *session = ml_panel_get_play_session (page);
  const MlRecord *record = ml_play_session_get_record (session);

  if (record == NULL)
    return;

  update_moves (actions, get_picker (page));
  enable (actions, "hand-over", ml_record_awaits_handover (record));
  enable (actions, "start", record->position > 0);
  enable (actions, "back", record->position > 0);
  enable (actions, "step", ml_play_session_can_go_on (session));
  enable (actions, "run-turn", ml_play_session_can_go_on (session));
  enable (actions, "run", ml_play_session_can_go_on (session));
  enable (actions, "watch", record->match->phase != ML_PHASE_OVER);
  enable (actions, "return", ml_play_session_has_game_aside (session));
}

static void
add_shortcuts (GtkWidget *page)
{
  static const char *const keys[][2] = {
    { "t", "play.trade" },           { "b", "play.bombard" },
    { "r", "play.switch-task" },     { "e", "play.end-turn" },
    { "h", "play.halve-troops" },    { "f", "play.finish-turn" },
    { "w", "play.watch" },           { "<Alt>Home", "play.start" },
    { "<Alt>Left", "play.back" },    { "<Alt>Right", "play.step" },
    { "<Alt>Up", "play.back-turn" }, { "<Alt>Down", "play.run-turn" },
    { "<Alt>End", "play.run" },      { "l", "win.drop-letters" },
    { "o", "win.drop-discs" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    ml_widget_add_shortcut (page, keys[i][0], keys[i][1], NULL);
}

void
ml_play_actions_add (MlPanel *page)
{
  static const GActionEntry entries[] = {
    { "pick", pick, "u" },
    { "bombard", bombard },
    { "trade", trade },
    { "end-turn", end_turn },
    { "switch-task", switch_task },
    { "halve-troops", halve_troops },
    { "hand-over", hand_over },
    { "finish-turn", finish_turn },
    { "start", go_to_start },
    { "back", go_back },
    { "back-turn", go_back_a_turn },
    { "step", step },
    { "run-turn", run_a_turn },
    { "run", run },
    { "watch", toggle_watching },
    { "restart", restart },
    { "again", play_again },
    { "return", return_to_game },
  };
  GSimpleActionGroup *actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), page);
  gtk_widget_insert_action_group (GTK_WIDGET (page), "play", G_ACTION_GROUP (actions));
  g_object_set_data_full (G_OBJECT (page), ACTIONS_KEY, actions, g_object_unref);
  add_shortcuts (GTK_WIDGET (page));
}
