#include "config.h"

#include "app/games/conquer/match/ml-play-page.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/canvas/ml-page-layout.h"
#include "app/core/ml-preferences.h"
#include "app/games/conquer/match/ml-play-tool.h"
#include "app/games/conquer/match/ml-play-widgets.h"
#include "app/widgets/ml-context-menu.h"
#include "app/widgets/ml-dialogs.h"
#include "games/conquer/record/ml-record-looks.h"

#define ML_TYPE_PLAY_PAGE (ml_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MlPlayPage, ml_play_page, ML, PLAY_PAGE, MlPanel)

struct _MlPlayPage
{
  MlPanel parent_instance;

  GtkStack *tabs;
  MlEarningsPanel *earnings;
  MlNewGamePanel *new_game;
  GtkWidget *outdated_bar, *replay_bar, *return_button, *warning_bar;
  GtkLabel *caption, *warning;

  gboolean wants_focus;
};

G_DEFINE_FINAL_TYPE (MlPlayPage, ml_play_page, ML_TYPE_PANEL)

static MlEditor *
get_editor (gpointer widget)
{
  return ML_EDITOR (gtk_widget_get_ancestor (widget, ML_TYPE_EDITOR));
}

/* What the dealer and the engine have to say. */
static MlNotices *
list_notices (const MlRecord *record)
{
  MlNotices *notices = g_ptr_array_new ();

  g_ptr_array_extend (notices, record->notices, NULL, NULL);
  g_ptr_array_extend (notices, record->match->map->left_out, NULL, NULL);
  return notices;
}

static void
show_warning (MlPlayPage *self, const MlRecord *record)
{
  guint count = record->match->map->left_out->len;
  g_autofree char *text =
      count > 0 ? g_strdup_printf (ngettext ("%u part of the map is left out of the game",
                                             "%u parts of the map are left out of the game", count),
                                   count)
                : ml_notices_describe (record->notices);

  gtk_label_set_text (self->warning, text);
  gtk_widget_set_visible (self->warning_bar, *text != '\0');
}

static void
show_replay (MlPlayPage *self, const MlPlayedGame *game)
{
  gtk_label_set_text (self->caption,
                      game->caption != NULL ? game->caption : _ ("A replay of a game among bots"));
  gtk_widget_set_visible (self->replay_bar, game->is_replay);
  gtk_widget_set_visible (self->return_button,
                          ml_play_session_has_game_aside (ml_panel_get_play_session (self)));
}

/* A map can be played before it is painted, if its names and borders are drawn. */
static void
adjust_style (MlView *view, MlSceneStyle *style)
{
  const MlSheet *sheet = ml_map_get_sheet (ml_view_get_map (view), ml_view_get_active_sheet (view));

  style->names = style->links =
      sheet != NULL && sheet->picture_uri == NULL && sheet->picture_data == NULL;
}

static void
ml_play_page_refresh (MlPanel *panel)
{
  MlPlayPage *self = ML_PLAY_PAGE (panel);
  const MlPlayedGame *game = ml_play_session_get_game (ml_panel_get_play_session (self));
  g_autoptr (GArray) looks =
      ml_record_make_looks (game->record, ml_panel_get_map (self), ml_get_preferred_drop_style ());

  ml_view_set_looks (ml_panel_get_view (self), looks);
  show_warning (self, game->record);
  show_replay (self, game);
  gtk_widget_set_visible (self->outdated_bar, game->is_outdated);

  if (self->wants_focus)
    ml_view_focus (ml_panel_get_view (self));
  self->wants_focus = FALSE;
}

static void
on_position_changed (MlPlayPage *self)
{
  const MlRecord *record = ml_panel_get_record (self);

  if (record == NULL || get_editor (self) == NULL)
    return;

  ml_editor_enable_action (get_editor (self), "play-undo", record->position > 0);
  ml_editor_enable_action (get_editor (self), "play-redo", ml_record_has_moves_ahead (record));
  ml_panel_queue_refresh (self);
}

static void
on_game_changed (MlPlayPage *self)
{
  gtk_stack_set_visible_child_name (self->tabs, "game");
  self->wants_focus = TRUE;
}

static void
on_player_chosen (MlPlayPage *self, guint player)
{
  ml_earnings_panel_show_player (self->earnings, player);
  gtk_stack_set_visible_child_name (self->tabs, "income");
}

static void
on_details_clicked (MlPlayPage *self)
{
  g_autoptr (MlNotices) notices = list_notices (ml_panel_get_record (self));

  ml_show_notices (GTK_WIDGET (self), _ ("Left Out of the Game"), notices);
}

static void
start_from_drop_page (MlPlayPage *self, gboolean takes_holding)
{
  MlStart start = ml_drop_page_get_start (get_editor (self), takes_holding);

  ml_new_game_panel_start_from (self->new_game, &start);
  g_clear_pointer (&start.holding, ml_drop_free);
}

/* The page's own view and session must be in place before any panel looks for them. */
static void
ml_play_page_root (GtkWidget *widget)
{
  MlView *outer = ml_view_for_widget (widget);

  if (!ml_view_is_preview (outer))
    {
      MlWorkspace *workspace = ml_view_get_workspace (outer);

      ml_workspace_add_service (workspace, ml_play_session_new (workspace));
      ml_view_attach_own (outer, widget, TRUE);
    }
  GTK_WIDGET_CLASS (ml_play_page_parent_class)->root (widget);
}

/* The page opens on a game that is ready to be played. */
static void
ml_play_page_map (GtkWidget *widget)
{
  MlPlayPage *self = ML_PLAY_PAGE (widget);

  if (ml_panel_get_record (self) == NULL)
    start_from_drop_page (self, FALSE);
  ml_play_session_set_shown (ml_panel_get_play_session (self), TRUE);

  GTK_WIDGET_CLASS (ml_play_page_parent_class)->map (widget);

  /* Focuses on the next refresh, because the stack is about to move the focus itself. */
  self->wants_focus = TRUE;
  ml_panel_queue_refresh (self);
}

static void
ml_play_page_unmap (GtkWidget *widget)
{
  ml_play_session_set_shown (ml_panel_get_play_session (widget), FALSE);

  GTK_WIDGET_CLASS (ml_play_page_parent_class)->unmap (widget);
}

static void
fill_menu (MlView *view, MlContextMenu *menu)
{
  ml_context_menu_add (menu, _ ("End Turn"), "play.end-turn", "e");
  ml_context_menu_add (menu, _ ("Let a Bot Finish This Turn"), "play.finish-turn", "f");
  ml_context_menu_begin_section (menu);
  ml_context_menu_add (menu, _ ("Restart With the Same Seed"), "play.restart", NULL);
  ml_context_menu_add (menu, _ ("Play Another Game"), "play.again", NULL);
  ml_context_menu_add (menu, _ ("Return to Your Game"), "play.return", NULL);
}

static void
follow (MlPanel *panel, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, panel, G_CONNECT_SWAPPED);
}

static void
ml_play_page_set_up (MlPanel *panel)
{
  MlView *view = ml_panel_get_view (panel);
  MlPlaySession *session = ml_panel_get_play_session (panel);
  g_autoptr (MlTool) tool = ml_play_tool_new (view);

  ml_view_set_tool (view, tool);
  g_signal_connect (view, "adjust-style", G_CALLBACK (adjust_style), NULL);
  g_signal_connect (view, "fill-menu", G_CALLBACK (fill_menu), NULL);
  follow (panel, session, "changed", G_CALLBACK (ml_play_actions_update));
  follow (panel, session, "changed::position", G_CALLBACK (on_position_changed));
  follow (panel, session, "changed::game", G_CALLBACK (on_game_changed));
  follow (panel, ml_preferences_get (), "changed", G_CALLBACK (ml_panel_queue_refresh));
}

static void
ml_play_page_class_init (MlPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = ml_play_page_root;
  widget_class->map = ml_play_page_map;
  widget_class->unmap = ml_play_page_unmap;
  ML_PANEL_CLASS (klass)->view_changes = ML_VIEW_SHEETS;
  ML_PANEL_CLASS (klass)->set_up = ml_play_page_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_play_page_refresh;

  g_type_ensure (ML_TYPE_EARNINGS_PANEL);
  g_type_ensure (ML_TYPE_LOG_PANEL);
  g_type_ensure (ML_TYPE_NEW_GAME_PANEL);
  g_type_ensure (ML_TYPE_PAGE_LAYOUT);
  g_type_ensure (ML_TYPE_PLAYBACK_BAR);
  g_type_ensure (ML_TYPE_STANDINGS_PANEL);
  g_type_ensure (ML_TYPE_TURN_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-play-page"));
  gtk_widget_class_bind_template_child (widget_class, MlPlayPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, MlPlayPage, earnings);
  gtk_widget_class_bind_template_child (widget_class, MlPlayPage, new_game);
  gtk_widget_class_bind_template_child (widget_class, MlPlayPage, outdated_bar);
  gtk_widget_class_bind_template_child (widget_class, MlPlayPage, replay_bar);
  gtk_widget_class_bind_template_child (widget_class, MlPlayPage, caption);
  gtk_widget_class_bind_template_child (widget_class, MlPlayPage, return_button);
  gtk_widget_class_bind_template_child (widget_class, MlPlayPage, warning_bar);
  gtk_widget_class_bind_template_child (widget_class, MlPlayPage, warning);
  gtk_widget_class_bind_template_callback (widget_class, on_details_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_player_chosen);
}

static void
ml_play_page_init (MlPlayPage *self)
{
  ml_play_actions_add (ML_PANEL (self));
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* NULL while the window is not on screen, since the page is made only once it is. */
static MlPlayPage *
show_page (MlEditor *editor)
{
  ml_editor_show_page (editor, "play");
  return ML_PLAY_PAGE (adw_bin_get_child (
      ADW_BIN (adw_view_stack_get_visible_child (ml_editor_get_pages (editor)))));
}

void
ml_play_page_show_replay (GtkWidget *widget, const MlReplayRequest *request)
{
  MlPlayPage *self = show_page (get_editor (widget));
  MlRecordSetup setup = { request->settings, .seed = request->seed };

  g_return_if_fail (self != NULL);

  memcpy (setup.styles, request->styles, sizeof setup.styles);
  ml_play_session_start_replay (ml_panel_get_play_session (self), request->map, &setup,
                                request->caption, request->items);
  ml_play_session_run_to_round (ml_panel_get_play_session (self), request->round);
}

static void
play_from_drop (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  MlPlayPage *self = show_page (editor);

  if (self != NULL)
    start_from_drop_page (self, TRUE);
}

static MlPlaySession *
get_session (MlEditor *editor)
{
  return ml_workspace_get_service (ml_editor_get_workspace (editor), ML_TYPE_PLAY_SESSION);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  ml_play_session_seek (get_session (editor), ml_record_find_decision (ml_play_session_get_record (
                                                  get_session (editor))));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  ml_play_session_redo (get_session (editor));
}

void
ml_play_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = {
    { "play-from-drop", play_from_drop },
    { "play-undo", undo },
    { "play-redo", redo },
  };

  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_enable_action (editor, "play-undo", FALSE);
  ml_editor_enable_action (editor, "play-redo", FALSE);
  ml_editor_add_page (editor, "play", C_ ("view", "Play"), "media-playback-start-symbolic",
                      ML_TYPE_PLAY_PAGE);
}
