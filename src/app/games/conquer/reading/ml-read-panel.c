#include "config.h"

#include <glib/gi18n.h>

#include "app/core/ml-keys.h"
#include "app/games/conquer/reading/ml-read-widgets.h"
#include "app/games/conquer/reading/ml-step-texts.h"
#include "app/picture/ml-analysis.h"
#include "app/picture/ml-language-choice.h"
#include "base/ml-name-list.h"

/* What the user is to do next, which is also where the keyboard goes. */
typedef enum
{
  STAGE_WAITING,
  STAGE_OVERVIEW,
  STAGE_WALK,
  STAGE_FINISHED,
} Stage;

struct _MlReadPanel
{
  MlPanel parent_instance;

  GtkBox *step_buttons;
  GtkLabel *title_label, *summary_label, *list_label;
  GtkWidget *overview_box, *names_box, *hints_button, *clear_list_button;
  GtkButton *sure_button, *restore_button, *next_button;
  MlProposalCard *card;
  GtkDropDown *language_choice;

  MlReadSession *session;
  MlTool *tool;
  GSimpleAction *step_action;
  GStrv languages; /* NULL until names have been read */
  Stage stage;
};

G_DEFINE_FINAL_TYPE (MlReadPanel, ml_read_panel, ML_TYPE_PANEL)

static Stage
find_stage (MlReadPanel *self)
{
  if (ml_read_session_get_current (self->session) != NULL)
    return STAGE_WALK;
  if (ml_read_session_get_findings (self->session) == NULL)
    return STAGE_WAITING;
  return ml_read_session_get_proposals (self->session)->len > 0 ? STAGE_OVERVIEW : STAGE_FINISHED;
}

static char *
summarise (MlReadPanel *self)
{
  MlView *view = ml_panel_get_view (self);
  const MlFindings *findings = ml_read_session_get_findings (self->session);
  double fraction;

  if (findings != NULL)
    return ml_findings_dup_summary (findings, ml_view_get_map (view),
                                    ml_read_session_get_proposals (self->session));
  if (ml_view_get_picture (view, ml_view_choose_traced_sheet (view)) == NULL)
    return g_strdup (_ ("The map has no picture yet. Drop one on the window."));
  if (ml_analysis_get_progress (ml_view_get_service (view, ML_TYPE_ANALYSIS), &fraction))
    return g_strdup (_ ("Reading the picture…"));
  return g_strdup (ml_read_session_get_step (self->session) == ML_STEP_ICONS
                       ? _ ("Click an icon to find every territory that has it.")
                       : _ ("The picture has not been read yet."));
}

static void
on_language_chosen (MlReadPanel *self)
{
  ml_read_session_set_language (
      self->session, self->languages[gtk_drop_down_get_selected (self->language_choice)]);
}

static void
offer_languages (MlReadPanel *self)
{
  self->languages = ml_language_choice_fill (self->language_choice);
  g_signal_connect_swapped (self->language_choice, "notify::selected",
                            G_CALLBACK (on_language_chosen), self);
}

static void
set_label (GtkButton *button, char *label)
{
  gtk_button_set_label (button, label);
  g_free (label);
}

static void
show_commands (MlReadPanel *self, MlStep step)
{
  g_autoptr (GArray) rejections = ml_map_list_rejections (ml_panel_get_map (self), step);
  guint n_sure = ml_read_session_count_sure (self->session);
  guint n_listed = ml_read_session_count_list (self->session);
  g_autofree char *listed = g_strdup_printf (
      ngettext ("Matched to a list of %u name", "Matched to a list of %u names", n_listed),
      n_listed);

  gtk_widget_set_visible (self->overview_box, self->stage == STAGE_OVERVIEW);
  set_label (self->sure_button,
             g_strdup_printf (ngettext ("Accept %u", "Accept %u", n_sure), n_sure));

  gtk_widget_set_visible (self->names_box, step == ML_STEP_NAMES);
  gtk_label_set_label (self->list_label,
                       n_listed > 0 ? listed
                                    : _ ("With a list of the names, more come out right."));
  gtk_widget_set_sensitive (self->clear_list_button, n_listed > 0);
  if (step == ML_STEP_NAMES && self->languages == NULL
      && ml_read_session_get_findings (self->session) != NULL)
    offer_languages (self);
  gtk_widget_set_visible (self->hints_button, step == ML_STEP_BORDERS);

  gtk_widget_set_visible (GTK_WIDGET (self->restore_button), rejections->len > 0);
  gtk_button_set_label (self->next_button, step == ML_N_STEPS - 1          ? _ ("Finish")
                                           : self->stage == STAGE_FINISHED ? _ ("Next Step")
                                                                           : _ ("Skip Step"));
  ml_widget_set_css_class (self->next_button, "suggested-action", self->stage == STAGE_FINISHED);
}

static void
lend_tool (MlReadPanel *self)
{
  MlView *view = ml_panel_get_view (self);

  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && (self->stage == STAGE_WALK || ml_read_session_get_step (self->session) == ML_STEP_ICONS))
    ml_view_borrow_tool (view, self->tool);
  else if (ml_view_get_tool (view) == self->tool)
    ml_view_borrow_tool (view, NULL);
}

/* While it waits, the keyboard rests where a hasty Enter does no harm. */
static void
take_keyboard (MlReadPanel *self)
{
  if (self->stage == STAGE_WALK)
    ml_proposal_card_focus (self->card);
  else
    gtk_widget_grab_focus (self->stage == STAGE_OVERVIEW   ? GTK_WIDGET (self->sure_button)
                           : self->stage == STAGE_FINISHED ? GTK_WIDGET (self->next_button)
                                                           : GTK_WIDGET (self->summary_label));
}

/* A reading that ends must not take the keys from a field where the user is typing meanwhile. */
static gboolean
is_typing_elsewhere (MlReadPanel *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  return GTK_IS_TEXT (focus) && !gtk_widget_is_ancestor (focus, GTK_WIDGET (self));
}

static void
update (MlReadPanel *self)
{
  MlStep step = ml_read_session_get_step (self->session);
  Stage before = self->stage;
  g_autofree char *summary = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->stage = find_stage (self);
  summary = summarise (self);
  g_simple_action_set_state (self->step_action, g_variant_new_int32 (step));
  gtk_label_set_label (self->title_label, ml_step_get_title (step));
  gtk_label_set_label (self->summary_label, summary);
  show_commands (self, step);
  if (self->stage == before)
    return;
  lend_tool (self);
  if (!is_typing_elsewhere (self))
    take_keyboard (self);
}

static void
go_to_step (MlReadPanel *self, MlStep step)
{
  ml_read_session_set_step (self->session, step);
  lend_tool (self);
  take_keyboard (self);
}

static void
choose_step (GSimpleAction *action, GVariant *step, gpointer self)
{
  go_to_step (self, CLAMP (g_variant_get_int32 (step), 0, ML_N_STEPS - 1));
}

static void
go_on (MlReadPanel *self)
{
  MlStep step = ml_read_session_get_step (self->session);

  if (step < ML_N_STEPS - 1)
    go_to_step (self, step + 1);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "picture.back", NULL);
}

static void
accept_sure (MlReadPanel *self)
{
  ml_read_session_accept_sure (self->session);
}

static void
walk (MlReadPanel *self)
{
  ml_read_session_set_walking (self->session, TRUE);
}

static void
read_again (MlReadPanel *self)
{
  ml_read_session_read_again (self->session);
}

static void
restore (MlReadPanel *self)
{
  g_autoptr (GArray) notes =
      ml_map_list_rejections (ml_panel_get_map (self), ml_read_session_get_step (self->session));
  g_autoptr (MlEdit) edit =
      ml_edit_begin (ml_panel_get_map (self), _ ("Restore Dismissed Suggestions"));

  ML_FOR_EACH (const MlId, note, notes)
    ml_edit_remove (edit, *note);
  ml_edit_commit (edit);
}

static void
on_list_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MlReadPanel) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_auto (GStrv) names = ml_name_list_parse (text != NULL ? text : "");

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (names[0] != NULL)
    ml_read_session_set_list (self->session, (const char *const *) names);
  else
    ml_workspace_notify (ml_panel_get_workspace (self),
                         _ ("Copy a list of names first, one to a line"));
}

static void
paste_list (MlReadPanel *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_list_pasted,
                                 g_object_ref (self));
}

static void
clear_list (MlReadPanel *self)
{
  ml_read_session_set_list (self->session, (const char *const[]){ NULL });
}

static gboolean
paste_by_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  MlReadPanel *self = ML_READ_PANEL (widget);

  if (ml_read_session_get_step (self->session) != ML_STEP_NAMES)
    return FALSE;
  paste_list (self);
  return TRUE;
}

/* Out of a walk that the user chose. Anywhere else, Escape leaves the flow. */
static gboolean
leave_walk (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  MlReadPanel *self = ML_READ_PANEL (widget);

  if (self->stage != STAGE_WALK || ml_read_session_count_sure (self->session) == 0)
    return FALSE;
  ml_read_session_set_walking (self->session, FALSE);
  return TRUE;
}

static void
on_mapped (MlReadPanel *self)
{
  MlView *view = ml_panel_get_view (self);
  MlId sheet = ml_view_choose_traced_sheet (view);

  if (ml_view_get_shown_sheet (view, 0) != sheet && ml_view_get_shown_sheet (view, 1) != sheet)
    ml_view_show_sheets (view, sheet, 0);
  ml_read_session_set_panel (self->session, GTK_WIDGET (self));
  lend_tool (self);
  take_keyboard (self);
}

static void
on_unmapped (MlReadPanel *self)
{
  ml_read_session_set_panel (self->session, NULL);
  lend_tool (self);
}

static void
ml_read_panel_set_up (MlPanel *panel)
{
  MlReadPanel *self = ML_READ_PANEL (panel);
  MlView *view = ml_panel_get_view (self);

  self->session = ml_view_get_service (view, ML_TYPE_READ_SESSION);
  self->tool = ml_proposal_tool_new (self->session, self->card);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (ml_view_get_service (view, ML_TYPE_ANALYSIS), "changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (on_mapped), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_unmapped), NULL);
}

static void
ml_read_panel_finalize (GObject *object)
{
  g_clear_object (&ML_READ_PANEL (object)->tool);
  g_strfreev (ML_READ_PANEL (object)->languages);

  G_OBJECT_CLASS (ml_read_panel_parent_class)->finalize (object);
}

static void
ml_read_panel_class_init (MlReadPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_read_panel_finalize;
  ML_PANEL_CLASS (klass)->set_up = ml_read_panel_set_up;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_v, ML_PRIMARY_MASK, paste_by_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, leave_walk, NULL);

  g_type_ensure (ML_TYPE_PROPOSAL_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-read-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlReadPanel, step_buttons);
  gtk_widget_class_bind_template_child (widget_class, MlReadPanel, title_label);
  gtk_widget_class_bind_template_child (widget_class, MlReadPanel, summary_label);
  gtk_widget_class_bind_template_child (widget_class, MlReadPanel, list_label);
  gtk_widget_class_bind_template_child (widget_class, MlReadPanel, overview_box);
  gtk_widget_class_bind_template_child (widget_class, MlReadPanel, names_box);
  gtk_widget_class_bind_template_child (widget_class, MlReadPanel, hints_button);
  gtk_widget_class_bind_template_child (widget_class, MlReadPanel, clear_list_button);
  gtk_widget_class_bind_template_child (widget_class, MlReadPanel, sure_button);
  gtk_widget_class_bind_template_child (widget_class, MlReadPanel, restore_button);
  gtk_widget_class_bind_template_child (widget_class, MlReadPanel, next_button);
  gtk_widget_class_bind_template_child (widget_class, MlReadPanel, card);
  gtk_widget_class_bind_template_child (widget_class, MlReadPanel, language_choice);
  gtk_widget_class_bind_template_callback (widget_class, accept_sure);
  gtk_widget_class_bind_template_callback (widget_class, walk);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, read_again);
  gtk_widget_class_bind_template_callback (widget_class, restore);
  gtk_widget_class_bind_template_callback (widget_class, paste_list);
  gtk_widget_class_bind_template_callback (widget_class, clear_list);
  gtk_widget_class_bind_template_callback (widget_class, lend_tool);
}

static void
ml_read_panel_init (MlReadPanel *self)
{
  static const GActionEntry entries[] = { { "step", choose_step, "i", "0" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  self->step_action = G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions), "step"));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "read", G_ACTION_GROUP (actions));

  for (MlStep step = 0; step < ML_N_STEPS; step++)
    {
      g_autofree char *number = g_strdup_printf ("%u", step + 1);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (number),
                                        "action-name", "read.step", NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", step);
      ml_widget_set_tooltip_and_name (button, ml_step_get_title (step));
      gtk_box_append (self->step_buttons, button);
    }
}
