#include "config.h"

#include "app/games/conquer/match/ml-play-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/widgets/ml-array-model.h"
#include "games/conquer/record/ml-log-words.h"

/* The list holds from one to two such blocks, so that a move costs no more in a long game. Going
 * back shows the earlier ones. */
#define ENTRIES_IN_BLOCK 2000

/* In the first, the list has yet to learn how high its new rows are. */
#define FRAMES_TO_SCROLL 2

#define ENTRIES_IN_A_LEAP 30
#define REST_MILLISECONDS 150

typedef struct
{
  MlLogEntry entry;
  MlSight sight;
} Line;

#define ML_TYPE_LOG_MODEL (ml_log_model_get_type ())
G_DECLARE_FINAL_TYPE (MlLogModel, ml_log_model, ML, LOG_MODEL, MlArrayModel)

struct _MlLogModel
{
  MlArrayModel parent_instance;
};

struct _MlLogPanel
{
  MlPanel parent_instance;

  GtkWidget *list;
  MlArrayModel *model; /* the list owns it */
  guint frames_to_scroll;
  guint timer;

  /* What the model was filled for. */
  guint end;
  MlSight sight;
};

G_DEFINE_FINAL_TYPE (MlLogModel, ml_log_model, ML_TYPE_ARRAY_MODEL)
G_DEFINE_FINAL_TYPE (MlLogPanel, ml_log_panel, ML_TYPE_PANEL)

static gboolean
lines_look_alike (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Line)) == 0;
}

static void
ml_log_model_class_init (MlLogModelClass *klass)
{
  ML_ARRAY_MODEL_CLASS (klass)->look_alike = lines_look_alike;
}

static void
ml_log_model_init (MlLogModel *self)
{
}

static gboolean
scroll_to_end (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MlLogPanel *self = ML_LOG_PANEL (widget);
  guint n_lines = ml_array_model_get_values (self->model)->len;

  if (n_lines > 0)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", n_lines - 1);
  return --self->frames_to_scroll > 0;
}

static void
show_lines (gpointer data)
{
  MlLogPanel *self = data;
  const MlRecord *record = ml_panel_get_record (self);
  MlSight sight = ml_record_get_sight (record);
  guint end = ml_log_count (record->log, record->position);
  guint start = (MAX (end / ENTRIES_IN_BLOCK, 1) - 1) * ENTRIES_IN_BLOCK;
  GArray *lines = ml_array_new (Line);

  for (guint i = start; i < end; i++)
    if (ml_log_entry_is_seen (ml_log_get (record->log, i), sight))
      g_array_append_vals (lines, &(Line){ *ml_log_get (record->log, i), sight }, 1);

  self->timer = 0;
  self->end = end;
  self->sight = sight;
  ml_array_model_take (self->model, lines);
  if (self->frames_to_scroll == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_end, NULL, NULL);
  self->frames_to_scroll = FRAMES_TO_SCROLL;
}

/* A list makes hundreds of rows for a leap, so it waits until a run or the slider has come to rest.
 * What another person saw must go at once. */
static void
ml_log_panel_refresh (MlPanel *panel)
{
  MlLogPanel *self = ML_LOG_PANEL (panel);
  const MlRecord *record = ml_panel_get_record (self);
  MlSight sight = ml_record_get_sight (record);
  guint end = ml_log_count (record->log, record->position);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (sight.is_fogged != self->sight.is_fogged || sight.viewer != self->sight.viewer
      || MAX (end, self->end) - MIN (end, self->end) < ENTRIES_IN_A_LEAP)
    show_lines (self);
  else if (!ml_play_session_is_running (ml_panel_get_play_session (self)))
    self->timer = g_timeout_add_once (REST_MILLISECONDS, show_lines, self);
}

static void
set_up_row (MlLogPanel *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (box), ml_paragraph_new (NULL, NULL));
  gtk_widget_set_hexpand (gtk_widget_get_last_child (box), TRUE);
  gtk_list_item_set_child (item, box);
}

static void
bind_row (MlLogPanel *self, GtkListItem *item)
{
  const Line *line = ml_array_model_get (self->model, gtk_list_item_get_position (item));
  const MlRecord *record = ml_panel_get_record (self);
  GtkWidget *box = gtk_list_item_get_child (item);
  const MlMatchEvent *event = &line->entry.event;
  gboolean is_heading = event->kind == ML_MATCH_TURN || event->kind == ML_MATCH_ENDED;
  /* The lines can be ahead of a game that has just gone back. */
  g_autofree char *text = line->entry.position <= record->position
                              ? ml_log_entry_describe (&line->entry, record->match, line->sight)
                              : g_strdup ("");

  if (!GTK_IS_LABEL (gtk_widget_get_first_child (box)))
    gtk_box_remove (GTK_BOX (box), gtk_widget_get_first_child (box));
  if (is_heading)
    gtk_box_prepend (GTK_BOX (box), ml_player_badge_new (event->player));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), text);
  ml_widget_set_css_class (box, "turn", is_heading);
}

static void
on_row_activated (MlLogPanel *self, guint position)
{
  const Line *line = ml_array_model_get (self->model, position);

  ml_view_focus (ml_panel_get_view (self));
  ml_play_session_seek (ml_panel_get_play_session (self), line->entry.position);
}

/* Lines that look alike may name other territories in another game. */
static void
on_game_changed (MlLogPanel *self)
{
  ml_array_model_take (self->model, ml_array_new (Line));
  self->end = 0;
  ml_panel_queue_refresh (self);
}

static void
ml_log_panel_set_up (MlPanel *panel)
{
  ml_panel_follow_play_session (panel, "changed::position");
  g_signal_connect_object (ml_panel_get_play_session (panel), "changed::game",
                           G_CALLBACK (on_game_changed), panel, G_CONNECT_SWAPPED);
}

static void
ml_log_panel_dispose (GObject *object)
{
  g_clear_handle_id (&ML_LOG_PANEL (object)->timer, g_source_remove);

  G_OBJECT_CLASS (ml_log_panel_parent_class)->dispose (object);
}

static void
ml_log_panel_class_init (MlLogPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ml_log_panel_dispose;
  ML_PANEL_CLASS (klass)->set_up = ml_log_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_log_panel_refresh;
}

static void
ml_log_panel_init (MlLogPanel *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_row), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_row), self);
  self->model = g_object_new (ML_TYPE_LOG_MODEL, NULL);
  self->list = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->model))), factory);
  gtk_widget_add_css_class (self->list, "game-log");
  ml_widget_set_accessible_name (self->list, C_ ("of a game", "Log"));
  g_signal_connect_swapped (self->list, "activate", G_CALLBACK (on_row_activated), self);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list,
                                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
}
