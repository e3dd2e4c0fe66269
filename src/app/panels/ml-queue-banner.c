#include "config.h"

#include "app/panels/ml-board-panels.h"

#include <glib/gi18n.h>

#include "app/tools/ml-place-queue.h"

struct _MlQueueBanner
{
  MlPanel parent_instance;

  GtkLabel *next_label;
  GtkLabel *count_label;
};

G_DEFINE_FINAL_TYPE (MlQueueBanner, ml_queue_banner, ML_TYPE_PANEL)

static MlPlaceQueue *
get_queue (MlQueueBanner *self)
{
  return ml_workspace_get_service (ml_panel_get_workspace (self), ML_TYPE_PLACE_QUEUE);
}

static void
update (MlQueueBanner *self)
{
  const char *name = ml_place_queue_peek (get_queue (self), NULL);
  guint count = ml_place_queue_count (get_queue (self));
  g_autofree char *next = g_strdup_printf (_ ("Next: %s"), name != NULL ? name : "");
  g_autofree char *left =
      g_strdup_printf (ngettext ("%u name to place", "%u names to place", count), count);

  gtk_widget_set_visible (GTK_WIDGET (self), name != NULL);
  gtk_label_set_label (self->next_label, next);
  gtk_label_set_label (self->count_label, left);
}

static void
skip (MlQueueBanner *self)
{
  ml_place_queue_skip (get_queue (self));
}

static void
stop (MlQueueBanner *self)
{
  ml_place_queue_clear (get_queue (self));
}

static void
ml_queue_banner_set_up (MlPanel *panel)
{
  g_signal_connect_object (get_queue (ML_QUEUE_BANNER (panel)), "changed", G_CALLBACK (update),
                           panel, G_CONNECT_SWAPPED);
}

static void
ml_queue_banner_class_init (MlQueueBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->set_up = ml_queue_banner_set_up;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-queue-banner"));
  gtk_widget_class_bind_template_child (widget_class, MlQueueBanner, next_label);
  gtk_widget_class_bind_template_child (widget_class, MlQueueBanner, count_label);
  gtk_widget_class_bind_template_callback (widget_class, skip);
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void
ml_queue_banner_init (MlQueueBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
