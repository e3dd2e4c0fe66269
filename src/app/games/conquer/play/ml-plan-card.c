#include "config.h"

#include "app/games/conquer/play/ml-drop-widgets.h"

#include <glib/gi18n.h>

#include "games/conquer/play/ml-plan.h"

#define LIST_WIDTH 400
#define MAX_LIST_HEIGHT 320

typedef struct
{
  MlAdviceSource source;
  MlPlan *plan;
} Planning;

struct _MlPlanCard
{
  GtkBox parent_instance;

  GtkLabel *summary;
  GtkWidget *button;
  MlJob *job;
};

G_DEFINE_FINAL_TYPE (MlPlanCard, ml_plan_card, GTK_TYPE_BOX)

static char *
describe_outcome (const MlPlan *plan)
{
  guint n_left = ml_plan_count_left (plan);

  return n_left == 0 ? g_strdup (_ ("Nothing is then left to fix."))
                     : g_strdup_printf (
                         ngettext ("%u finding is then left, which needs your judgement.",
                                   "%u findings are then left, which need your judgement.", n_left),
                         n_left);
}

static void
on_planned (gpointer owner, gpointer data)
{
  MlPlanCard *self = owner;
  guint count = ((Planning *) data)->plan->steps->len;
  g_autofree char *summary =
      g_strdup_printf (ngettext ("%u small change makes the drop fairer.",
                                 "%u small changes make the drop fairer.", count),
                       count);

  gtk_label_set_text (self->summary,
                      count > 0 ? summary : _ ("No small change ends any of these findings."));
  gtk_widget_set_sensitive (self->button, count > 0);
}

static void
make_plan (gpointer data, MlJob *job)
{
  Planning *planning = data;

  planning->plan =
      ml_plan_new (planning->source.odds, ml_problems_get_map (planning->source.problems),
                   planning->source.fairness, job);
}

static void
planning_free (gpointer data)
{
  Planning *planning = data;

  ml_advice_source_clear (&planning->source);
  g_clear_pointer (&planning->plan, ml_plan_free);
  g_free (planning);
}

static void
apply (MlPlanCard *card)
{
  g_autoptr (MlPlanCard) self = g_object_ref (card);
  const Planning *planning = ml_job_get_result (self->job);
  MlView *view = ml_view_for_widget (GTK_WIDGET (self));
  guint count = planning->plan->steps->len;
  g_autoptr (MlEdit) edit = NULL;

  if (!ml_advice_source_is_current (&planning->source, view))
    return;

  edit = ml_edit_begin (ml_view_get_map (view), _ ("Apply All Advice"));
  ml_plan_apply (planning->plan, edit);
  ml_edit_commit (edit);

  ml_view_focus (view);
  ml_workspace_notify_edit (
      ml_view_get_workspace (view),
      ngettext ("Made %u change to the start", "Made %u changes to the start", count), count);
}

static GtkWidget *
step_list_new (const MlPlan *plan)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  int height;

  for (guint i = 0; i < plan->steps->len; i++)
    gtk_box_append (GTK_BOX (list), ml_paragraph_new (g_ptr_array_index (plan->steps, i), NULL));
  /* A scrolled window's natural height leaves out the lines that wrap. */
  gtk_widget_measure (list, GTK_ORIENTATION_VERTICAL, LIST_WIDTH, NULL, &height, NULL, NULL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "min-content-height",
                       MIN (height, MAX_LIST_HEIGHT), "width-request", LIST_WIDTH, NULL);
}

static void
ask (MlPlanCard *self)
{
  const MlPlan *plan = ((const Planning *) ml_job_get_result (self->job))->plan;
  g_autofree char *outcome = describe_outcome (plan);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Make These Changes?"), outcome));

  adw_message_dialog_set_extra_child (dialog, step_list_new (plan));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "apply", _ ("_Apply All"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "apply", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "apply");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::apply", G_CALLBACK (apply), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
ml_plan_card_class_init (MlPlanCardClass *klass)
{
}

static void
ml_plan_card_init (MlPlanCard *self)
{
  self->summary =
      GTK_LABEL (ml_paragraph_new (_ ("Looking for remedies that work together…"), NULL));
  self->button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Apply All…"), "sensitive", FALSE,
                               "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_set_hexpand (GTK_WIDGET (self->summary), TRUE);
  gtk_widget_add_css_class (self->button, "suggested-action");
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (ask), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->summary));
  gtk_box_append (GTK_BOX (self), self->button);
}

GtkWidget *
ml_plan_card_new (const MlAdviceSource *source)
{
  static const MlJobFuncs funcs = { make_plan, on_planned, planning_free };
  MlPlanCard *self = g_object_new (ML_TYPE_PLAN_CARD, "spacing", 12, "css-classes",
                                   (const char *[]){ "card", "padded", NULL }, NULL);
  Planning planning = { ml_advice_source_copy (source) };

  ml_job_start (&self->job, self, &funcs, g_memdup2 (&planning, sizeof planning));
  return GTK_WIDGET (self);
}
