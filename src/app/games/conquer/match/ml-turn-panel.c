#include "config.h"

#include "app/games/conquer/match/ml-play-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/conquer/play/ml-statement.h"
#include "games/conquer/record/ml-log-words.h"
#include "games/conquer/record/ml-picker-words.h"
#include "games/conquer/record/ml-record-looks.h"

/* The Income tab has them all. */
#define MAX_INCOME_LINES 4

struct _MlTurnPanel
{
  MlPanel parent_instance;

  GtkBox *heading;
  GtkWidget *badge;
  GtkLabel *title, *round, *instruction, *aim;
  GtkBox *income;
  GtkWidget *battle;
  MlDiceView *dice;
  GtkLabel *losses;
  GtkWidget *troops_row;
  GtkAdjustment *troops;
  GtkWidget *advance, *attack_row, *bombard, *turn_row, *hand_over, *again, *hand;
  GtkButton *attack, *switch_task;
};

G_DEFINE_FINAL_TYPE (MlTurnPanel, ml_turn_panel, ML_TYPE_PANEL)

static MlMovePicker *
get_picker (MlTurnPanel *self)
{
  return ml_play_session_get_picker (ml_panel_get_play_session (self));
}

/* Takes @text, and hides @label if that is NULL. */
static void
show_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  g_free (text);
}

static char *
describe_waiting (MlTurnPanel *self, const MlRecord *record)
{
  if (record->match->phase == ML_PHASE_OVER)
    return ml_match_describe_ending (record->match);
  if (ml_record_awaits_handover (record))
    return g_strdup_printf (_ ("Hand the screen to %s. The others should look away."),
                            ml_player_get_name (record->match->player));
  return g_strdup (ml_play_session_is_paused (ml_panel_get_play_session (self))
                       ? _ ("Paused. Step, watch or run with the buttons above the map.")
                       : _ ("Playing…"));
}

static void
show_heading (MlTurnPanel *self, const MlRecord *record, const MlMovePicker *picker)
{
  const MlMatch *match = record->match;
  gboolean is_over = match->phase == ML_PHASE_OVER;
  const char *name = ml_player_get_name (match->player);
  const char *ending = match->ending == ML_ENDING_EMPTY_START ? _ ("No Game") : _ ("Game Over");
  guint limit = match->settings.round_limit;

  ml_player_badge_set (self->badge, is_over ? match->winner : match->player);
  show_text (self->title, is_over          ? g_strdup (ending)
                          : picker != NULL ? ml_move_picker_dup_title (picker)
                                           : g_strdup_printf (_ ("%s to Move"), name));
  show_text (self->round, is_over     ? NULL
                          : limit > 0 ? g_strdup_printf (_ ("Round %u of %u"), match->round, limit)
                                      : g_strdup_printf (_ ("Round %u"), match->round));
  show_text (self->instruction,
             picker != NULL ? ml_move_picker_instruct (picker) : describe_waiting (self, record));
}

static void
add_income_line (MlTurnPanel *self, const char *title, const char *amount)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *label = ml_paragraph_new (title, NULL);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (row, label);
  gtk_box_append (row, ml_figure_new (amount, -1));
  gtk_box_append (self->income, GTK_WIDGET (row));
}

/* Only until a territory changes hands is the income still what the turn began with. */
static void
show_income (MlTurnPanel *self)
{
  const MlRecord *record = ml_panel_get_record (self);
  guint changes = ML_MATCH_EVENT_BIT (ML_MATCH_FOUGHT) | ML_MATCH_EVENT_BIT (ML_MATCH_NUKED);
  gboolean shows = get_picker (self) != NULL && record->match->reserve > 0
                   && ml_record_find_latest (record, changes) == NULL;
  g_autoptr (MlIncome) income =
      shows ? ml_record_explain_income (record, record->match->player) : NULL;
  g_autoptr (GArray) lines = income != NULL ? ml_income_write_statement (income) : NULL;
  guint count = 0;

  ml_box_clear (self->income);
  gtk_widget_set_visible (GTK_WIDGET (self->income), lines != NULL);
  if (lines == NULL)
    return;

  ML_FOR_EACH (const MlStatementLine, line, lines)
    if (line->section == ML_SECTION_INCOME && count++ < MAX_INCOME_LINES)
      add_income_line (self, line->title, line->amount);
  if (count > MAX_INCOME_LINES)
    {
      g_autofree char *more =
          g_strdup_printf (ngettext ("… and %u more", "… and %u more", count - MAX_INCOME_LINES),
                           count - MAX_INCOME_LINES);

      add_income_line (self, more, "");
    }
}

static void
show_battle (MlTurnPanel *self, const MlRecord *record)
{
  const MlLogEntry *entry = ml_record_find_latest (record, ML_MATCH_EVENT_BIT (ML_MATCH_FOUGHT));
  MlSight sight = ml_record_get_sight (record);
  gboolean shows = entry != NULL && ml_sight_is_among (sight, entry->to_watchers);

  gtk_widget_set_visible (self->battle, shows);
  if (!shows)
    return;

  ml_dice_view_show (self->dice, &entry->event);
  show_text (self->losses, ml_log_entry_describe_rolls (entry));
}

static void
show_aim (MlTurnPanel *self)
{
  const MlMovePicker *picker = get_picker (self);

  show_text (self->aim, picker != NULL
                            ? ml_move_picker_describe_aim (picker, ml_move_picker_get_aim (picker))
                            : NULL);
}

static void
show_buttons (MlTurnPanel *self, const MlMovePicker *picker)
{
  guint aim = ml_move_picker_get_aim (picker);
  gboolean can_assault = ml_move_picker_can_attack (picker, aim, ML_MOVE_ASSAULT);
  gboolean can_bombard = ml_move_picker_can_attack (picker, aim, ML_MOVE_BOMBARD);

  gtk_adjustment_configure (self->troops, picker->troops, picker->fewest_troops,
                            picker->most_troops, 1, 5, 0);
  gtk_button_set_label (self->attack,
                        can_bombard && !can_assault ? C_ ("move", "Bombard") : _ ("Auto-Assault"));
  gtk_widget_set_visible (self->bombard, can_assault && can_bombard);
  gtk_button_set_label (self->switch_task, picker->task == ML_TASK_REINFORCE ? _ ("Back to Assault")
                                                                             : _ ("Reinforce"));
  gtk_widget_set_visible (GTK_WIDGET (self->switch_task), ml_move_picker_can_switch_task (picker));
}

static void
ml_turn_panel_refresh (MlPanel *panel)
{
  MlTurnPanel *self = ML_TURN_PANEL (panel);
  const MlRecord *record = ml_panel_get_record (self);
  const MlMovePicker *picker = get_picker (self);

  show_heading (self, record, picker);
  show_income (self);
  show_aim (self);
  show_battle (self, record);
  if (picker != NULL)
    show_buttons (self, picker);

  gtk_widget_set_visible (self->troops_row, picker != NULL && picker->most_troops > 0);
  gtk_widget_set_visible (self->advance, picker != NULL && picker->task == ML_TASK_ADVANCE);
  gtk_widget_set_visible (self->attack_row, picker != NULL && picker->task == ML_TASK_ASSAULT);
  gtk_widget_set_visible (
      self->turn_row,
      picker != NULL && (picker->task == ML_TASK_ASSAULT || picker->task == ML_TASK_REINFORCE));
  gtk_widget_set_visible (self->hand_over, ml_record_awaits_handover (record));
  gtk_widget_set_visible (self->again, record->match->phase == ML_PHASE_OVER
                                           && record->match->ending != ML_ENDING_EMPTY_START);
  gtk_widget_set_visible (self->hand,
                          record->match->hands[ml_record_get_open_hand (record)].count > 0);
}

static void
on_troops_changed (MlTurnPanel *self)
{
  if (ml_panel_is_refreshing (self) || get_picker (self) == NULL)
    return;

  ml_move_picker_set_troops (get_picker (self),
                             (int) lround (gtk_adjustment_get_value (self->troops)));
  ml_play_session_picker_changed (ml_panel_get_play_session (self));
}

static void
ml_turn_panel_set_up (MlPanel *panel)
{
  ml_panel_follow_play_session (panel, "changed");
}

static void
ml_turn_panel_class_init (MlTurnPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->set_up = ml_turn_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_turn_panel_refresh;

  g_type_ensure (ML_TYPE_DICE_VIEW);
  g_type_ensure (ML_TYPE_HAND_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-turn-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, title);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, round);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, instruction);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, aim);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, income);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, battle);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, dice);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, losses);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, troops_row);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, troops);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, advance);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, attack_row);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, attack);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, bombard);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, turn_row);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, switch_task);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, hand_over);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, again);
  gtk_widget_class_bind_template_child (widget_class, MlTurnPanel, hand);
  gtk_widget_class_bind_template_callback (widget_class, on_troops_changed);
}

static void
ml_turn_panel_init (MlTurnPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->badge = ml_player_badge_new (0);
  gtk_box_prepend (self->heading, self->badge);
}
