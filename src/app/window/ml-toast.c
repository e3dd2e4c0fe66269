#include "config.h"

#include "app/window/ml-toast.h"

#include "app/widgets/ml-controls.h"

#define SHOWN_MILLISECONDS 5000

struct _MlToast
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkLabel *label;
  GtkWidget *undo_button;
  GtkEventControllerMotion *motion;

  guint timeout;
};

G_DEFINE_FINAL_TYPE (MlToast, ml_toast, ADW_TYPE_BIN)

static void
hide_if_faded (MlToast *self)
{
  if (!gtk_revealer_get_reveal_child (self->revealer)
      && !gtk_revealer_get_child_revealed (self->revealer))
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
dismiss (MlToast *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_object_set (self, "can-target", FALSE, "can-focus", FALSE, NULL);
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
}

static gboolean
dismiss_unless_in_use (gpointer data)
{
  MlToast *self = data;

  if (!gtk_event_controller_motion_contains_pointer (self->motion)
      && !(gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    dismiss (self);
  return G_SOURCE_CONTINUE;
}

static void
ml_toast_dispose (GObject *object)
{
  g_clear_handle_id (&ML_TOAST (object)->timeout, g_source_remove);

  G_OBJECT_CLASS (ml_toast_parent_class)->dispose (object);
}

static void
ml_toast_class_init (MlToastClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_toast_dispose;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-toast"));
  gtk_widget_class_bind_template_child (widget_class, MlToast, revealer);
  gtk_widget_class_bind_template_child (widget_class, MlToast, label);
  gtk_widget_class_bind_template_child (widget_class, MlToast, undo_button);
  gtk_widget_class_bind_template_child (widget_class, MlToast, motion);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, hide_if_faded);
}

static void
ml_toast_init (MlToast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ml_toast_show (MlToast *self, const char *text, gboolean offers_undo)
{
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (self->undo_button, offers_undo);
  g_object_set (self, "visible", TRUE, "can-target", TRUE, "can-focus", TRUE, NULL);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);

  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add (SHOWN_MILLISECONDS, dismiss_unless_in_use, self);
}

void
ml_toast_withdraw_undo (MlToast *self)
{
  if (gtk_widget_get_visible (self->undo_button))
    dismiss (self);
}
