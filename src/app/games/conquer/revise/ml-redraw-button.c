#include "config.h"

#include <glib/gi18n.h>

#include "app/games/conquer/revise/ml-revise-widgets.h"
#include "app/widgets/ml-dialogs.h"
#include "base/ml-job.h"
#include "games/conquer/artwork/ml-redrawing.h"

struct _MlRedrawButton
{
  MlPanel parent_instance;

  GtkButton *button;
  MlJob *job;
};

G_DEFINE_FINAL_TYPE (MlRedrawButton, ml_redraw_button, ML_TYPE_PANEL)

typedef struct
{
  MlMap *snapshot;
  MlNotices *notices;
  GError *error;
} Redrawing;

static void
run (gpointer data, MlJob *job)
{
  Redrawing *redrawing = data;
  g_autoptr (MlEdit) edit = ml_edit_begin (redrawing->snapshot, "");

  if (ml_artwork_redraw (edit, redrawing->notices, &redrawing->error))
    ml_edit_commit (edit);
}

static void
finish (gpointer self, gpointer data)
{
  Redrawing *redrawing = data;
  g_autoptr (MlEdit) edit = NULL;

  ml_panel_queue_refresh (self);
  if (redrawing->error != NULL)
    {
      ml_show_error (self, _ ("Cannot Redraw the Pictures"), redrawing->error);
      return;
    }
  edit = ml_edit_begin (ml_panel_get_map (self), _ ("Redraw Pictures"));
  ml_artwork_adopt (edit, redrawing->snapshot);
  ml_edit_commit (edit);
  ml_workspace_notify_edit (ml_panel_get_workspace (self), _ ("Redrew both pictures"));
  ml_show_notices (self, _ ("Redraw Pictures"), redrawing->notices);
}

static void
free_redrawing (gpointer data)
{
  Redrawing *redrawing = data;

  g_object_unref (redrawing->snapshot);
  g_ptr_array_unref (redrawing->notices);
  g_clear_error (&redrawing->error);
  g_free (redrawing);
}

static void
start (MlRedrawButton *self)
{
  static const MlJobFuncs funcs = { run, finish, free_redrawing };
  Redrawing *redrawing = g_new0 (Redrawing, 1);

  redrawing->snapshot = ml_map_snapshot (ml_panel_get_map (self));
  redrawing->notices = ml_notices_new ();
  ml_job_start (&self->job, self, &funcs, redrawing);
  ml_panel_queue_refresh (self);
}

/* The pictures must show the map as it is when they arrive. */
static void
on_map_changed (MlRedrawButton *self)
{
  if (ml_job_is_pending (self->job))
    start (self);
}

static void
on_clicked (MlRedrawButton *self)
{
  GtkWidget *dialog;

  if (!ml_artwork_is_retouched (ml_panel_get_map (self)))
    {
      start (self);
      return;
    }
  dialog = adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Replace the Changed Pictures?"),
      _ ("A picture has been changed since it was drawn. Saving after a redraw will write over it, so keep a copy if you want it."));
  adw_message_dialog_add_responses (ADW_MESSAGE_DIALOG (dialog), "cancel", _ ("_Cancel"), "redraw",
                                    _ ("_Redraw"), NULL);
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (dialog), "redraw",
                                              ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_close_response (ADW_MESSAGE_DIALOG (dialog), "cancel");
  g_signal_connect_object (dialog, "response::redraw", G_CALLBACK (start), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
ml_redraw_button_refresh (MlPanel *panel)
{
  MlRedrawButton *self = ML_REDRAW_BUTTON (panel);

  gtk_widget_set_visible (GTK_WIDGET (self->button),
                          ml_artwork_can_redraw (ml_panel_get_map (self)));
  gtk_button_set_label (self->button,
                        ml_job_is_pending (self->job) ? _ ("Drawing…") : _ ("Redraw Pictures"));
}

static void
ml_redraw_button_set_up (MlPanel *panel)
{
  g_signal_connect_object (ml_panel_get_map (panel), "changed", G_CALLBACK (on_map_changed), panel,
                           G_CONNECT_SWAPPED);
}

static void
ml_redraw_button_class_init (MlRedrawButtonClass *klass)
{
  ML_PANEL_CLASS (klass)->kinds = ML_MASK (ML_KIND_NOTE);
  ML_PANEL_CLASS (klass)->set_up = ml_redraw_button_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_redraw_button_refresh;
}

static void
ml_redraw_button_init (MlRedrawButton *self)
{
  self->button = g_object_new (
      GTK_TYPE_BUTTON, "visible", FALSE, "tooltip-text",
      _ ("Draw both pictures with the names, borders and bonuses that the map has now"), NULL);
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (on_clicked), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}
