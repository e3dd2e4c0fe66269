/* It follows the session at once rather than on the next frame, so that names which are typed in
 * one breath each reach their own territory. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/games/conquer/reading/ml-read-widgets.h"
#include "app/games/conquer/reading/ml-step-texts.h"
#include "base/ml-name-list.h"
#include "base/ml-text.h"

struct _MlProposalCard
{
  MlPanel parent_instance;

  GtkLabel *count_label, *text_label, *correction_label;
  GtkWidget *name_entry, *bonus_row, *turn_button, *accept_button;
  GtkSpinButton *bonus_button;

  MlReadSession *session;
  MlId subject;     /* tells one proposal from the next */
  char *shown_name; /* what the field held before any typing */
  int shown_bonus;
};

G_DEFINE_FINAL_TYPE (MlProposalCard, ml_proposal_card, ML_TYPE_PANEL)

static const char *
get_typed_name (MlProposalCard *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->name_entry));
}

void
ml_proposal_card_focus (MlProposalCard *self)
{
  if (gtk_widget_get_visible (self->name_entry))
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->name_entry));
  else
    gtk_widget_grab_focus (self->accept_button);
}

/* What the user has typed stays, for as long as the proposal does. */
static void
fill_fields (MlProposalCard *self, const MlProposal *current, gboolean is_new)
{
  if (is_new || g_strcmp0 (get_typed_name (self), self->shown_name) == 0)
    {
      g_free (self->shown_name);
      self->shown_name = g_strdup (current->name != NULL ? current->name : "");
      gtk_editable_set_text (GTK_EDITABLE (self->name_entry), self->shown_name);
      gtk_editable_select_region (GTK_EDITABLE (self->name_entry), 0, -1);
    }
  if (current->step == ML_STEP_GROUPS
      && (is_new || gtk_spin_button_get_value_as_int (self->bonus_button) == self->shown_bonus))
    {
      self->shown_bonus = ml_proposal_suggest_bonus (current, ml_panel_get_map (self));
      gtk_spin_button_set_value (self->bonus_button, self->shown_bonus);
    }
}

static gboolean
holds (const MlProposal *proposal, MlId subject)
{
  if (proposal->places != NULL && proposal->item == 0)
    ML_FOR_EACH (const MlId, place, proposal->places)
      if (*place == subject)
        return TRUE;
  return proposal->item == subject && subject != 0;
}

static void
update (MlProposalCard *self)
{
  const MlProposal *current = ml_read_session_get_current (self->session);
  gboolean is_new = current == NULL || !holds (current, self->subject);
  g_autofree char *count = NULL;
  g_autofree char *text = NULL;
  guint number, total;

  self->subject = current == NULL ? 0
                  : current->places != NULL && current->item == 0
                      ? g_array_index (current->places, MlId, 0)
                      : current->item;
  gtk_widget_set_visible (GTK_WIDGET (self), current != NULL);
  if (current == NULL)
    return;

  ml_read_session_get_count (self->session, &number, &total);
  /* Translators: the number of a suggestion, and how many there are. */
  count = g_strdup_printf (_ ("%u of %u"), number, total);
  text = ml_proposal_dup_text (current, ml_panel_get_map (self));
  gtk_label_set_label (self->count_label, count);
  gtk_label_set_label (self->text_label, text);
  gtk_label_set_label (self->correction_label, ml_step_get_correction (current->step));
  gtk_widget_set_visible (self->name_entry,
                          current->step == ML_STEP_NAMES || current->places != NULL);
  gtk_widget_set_visible (self->bonus_row, current->step == ML_STEP_GROUPS);
  gtk_widget_set_visible (self->turn_button, current->step == ML_STEP_BORDERS);
  fill_fields (self, current, is_new);
}

static void
accept_current (MlProposalCard *self)
{
  MlProposal *current = ml_read_session_get_current (self->session);

  if (current == NULL)
    return;
  if (gtk_widget_get_visible (self->name_entry))
    {
      g_autofree char *name = ml_text_clean_name (get_typed_name (self));

      g_free (current->name);
      current->name = *name != '\0' ? g_steal_pointer (&name) : NULL;
    }
  gtk_spin_button_update (self->bonus_button);
  current->bonus = ML_NUMBER (gtk_spin_button_get_value_as_int (self->bonus_button));
  ml_read_session_accept (self->session);
  if (ml_read_session_get_current (self->session) != NULL)
    ml_proposal_card_focus (self);
}

static void
reject_current (MlProposalCard *self)
{
  if (ml_read_session_get_current (self->session) != NULL)
    ml_read_session_reject (self->session);
}

static void
skip_forward (MlProposalCard *self)
{
  ml_read_session_skip (self->session, 1);
}

static void
skip_back (MlProposalCard *self)
{
  ml_read_session_skip (self->session, -1);
}

/* The key for correcting, where typing is not enough. */
static void
correct (MlProposalCard *self)
{
  const MlProposal *current = ml_read_session_get_current (self->session);

  if (current != NULL && current->step == ML_STEP_BORDERS)
    ml_read_session_turn_border (self->session);
  gtk_editable_set_position (GTK_EDITABLE (self->name_entry), -1);
  ml_proposal_card_focus (self);
}

/* Several lines pasted into the field are a list. */
static void
on_text_inserted (MlProposalCard *self, const char *text, int length, int *position, GObject *field)
{
  g_autofree char *inserted = length >= 0 ? g_strndup (text, length) : g_strdup (text);
  g_auto (GStrv) names = strchr (inserted, '\n') != NULL ? ml_name_list_parse (inserted) : NULL;

  if (names == NULL || g_strv_length (names) < 2
      || ml_read_session_get_step (self->session) != ML_STEP_NAMES)
    return;
  g_signal_stop_emission_by_name (field, "insert-text");
  ml_read_session_set_list (self->session, (const char *const *) names);
}

/* Delete belongs to a field once the user has begun to edit there. */
static gboolean
is_editing (MlProposalCard *self, GtkWidget *focus)
{
  int start, end;

  if (!GTK_IS_TEXT (focus))
    return FALSE;
  gtk_editable_get_selection_bounds (GTK_EDITABLE (focus), &start, &end);
  return !gtk_widget_is_ancestor (focus, self->name_entry)
         || !g_str_equal (get_typed_name (self), self->shown_name)
         || end - start < g_utf8_strlen (self->shown_name, -1);
}

static gboolean
nudge (MlProposalCard *self, guint key, double length)
{
  const MlProposal *current = ml_read_session_get_current (self->session);
  MlPoint centre = current->circle.circle.centre;

  if (current->step != ML_STEP_CIRCLES || key < GDK_KEY_Left || key > GDK_KEY_Down)
    return FALSE;
  centre.x += length * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left));
  centre.y += length * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up));
  ml_read_session_move_circle (self->session, centre);
  return TRUE;
}

/* Enter is taken before the Accept button, which would drop a second press while it looks down. */
static gboolean
on_key_pressed (MlProposalCard *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (ml_read_session_get_current (self->session) == NULL)
    return FALSE;
  if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
      && (focus == self->accept_button
          || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->bonus_button))))
    accept_current (self);
  else if ((key == GDK_KEY_Delete && !is_editing (self, focus))
           || (key == GDK_KEY_BackSpace && !GTK_IS_TEXT (focus)))
    reject_current (self);
  else if (key == GDK_KEY_F2)
    correct (self);
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    ml_read_session_skip (self->session, key == GDK_KEY_Page_Down ? 1 : -1);
  else
    return nudge (self, key, modifiers & GDK_SHIFT_MASK ? 10 : 1);
  return TRUE;
}

static void
ml_proposal_card_set_up (MlPanel *panel)
{
  MlProposalCard *self = ML_PROPOSAL_CARD (panel);

  self->session = ml_view_get_service (ml_panel_get_view (self), ML_TYPE_READ_SESSION);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->name_entry)),
                            "insert-text", G_CALLBACK (on_text_inserted), self);
  update (self);
}

static void
ml_proposal_card_finalize (GObject *object)
{
  g_free (ML_PROPOSAL_CARD (object)->shown_name);

  G_OBJECT_CLASS (ml_proposal_card_parent_class)->finalize (object);
}

static void
ml_proposal_card_class_init (MlProposalCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_proposal_card_finalize;
  ML_PANEL_CLASS (klass)->set_up = ml_proposal_card_set_up;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-proposal-card"));
  gtk_widget_class_bind_template_child (widget_class, MlProposalCard, count_label);
  gtk_widget_class_bind_template_child (widget_class, MlProposalCard, text_label);
  gtk_widget_class_bind_template_child (widget_class, MlProposalCard, correction_label);
  gtk_widget_class_bind_template_child (widget_class, MlProposalCard, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MlProposalCard, bonus_row);
  gtk_widget_class_bind_template_child (widget_class, MlProposalCard, bonus_button);
  gtk_widget_class_bind_template_child (widget_class, MlProposalCard, turn_button);
  gtk_widget_class_bind_template_child (widget_class, MlProposalCard, accept_button);
  gtk_widget_class_bind_template_callback (widget_class, accept_current);
  gtk_widget_class_bind_template_callback (widget_class, reject_current);
  gtk_widget_class_bind_template_callback (widget_class, correct);
  gtk_widget_class_bind_template_callback (widget_class, skip_forward);
  gtk_widget_class_bind_template_callback (widget_class, skip_back);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
ml_proposal_card_init (MlProposalCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
