#include "config.h"

#include "app/window/ml-toast.h"

#include "app/canvas/ml-status-bar.h"
#include "app/widgets/ml-controls.h"

#define SHOWN_MILLISECONDS 5000

struct _MlToast
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkWidget *undo_button;
  GtkEventControllerMotion *motion;

  GtkWidget *hint;    /* weak: the one that it stands in for */
  GtkRequisition bar; /* the room that such a one last gave */
  guint timeout;
};

G_DEFINE_FINAL_TYPE (MlToast, ml_toast, ADW_TYPE_BIN)

/* A message too long for the bar takes a second line, rather than lose its end. */
static GtkRequisition
measure (MlToast *self, int room)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (GTK_WIDGET (self), &size, NULL);
  size.width = MAX (size.width, room);
  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_VERTICAL, size.width, &size.height, NULL,
                      NULL, NULL);
  return size;
}

/* How much of the toast has no room in the status bar of @page. */
static int
measure_overhang (MlToast *self, GtkWidget *page)
{
  graphene_rect_t hint;
  int height;

  if (self->hint == NULL)
    {
      gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL,
                          NULL);
      return height;
    }

  /* A bar that is not laid out yet will be like the last one. */
  if (gtk_widget_get_width (self->hint) > 0 && gtk_widget_compute_bounds (self->hint, page, &hint))
    self->bar = (GtkRequisition){ (int) hint.size.width,
                                  gtk_widget_get_height (page) - (int) hint.origin.y };
  return self->bar.width > 0 ? MAX (0, measure (self, self->bar.width).height - self->bar.height)
                             : 0;
}

void
ml_toast_find_room (MlToast *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *overlay = gtk_widget_get_parent (widget);
  GtkWidget *page = overlay != NULL ? gtk_overlay_get_child (GTK_OVERLAY (overlay)) : NULL;
  gboolean is_shown = gtk_widget_get_visible (widget);

  if (page == NULL)
    return;

  if (self->hint != NULL)
    gtk_widget_set_opacity (self->hint, 1);
  g_set_weak_pointer (&self->hint, is_shown ? ml_status_bar_find_hint (page) : NULL);
  if (self->hint != NULL)
    gtk_widget_set_opacity (self->hint, 0);
  gtk_widget_set_margin_bottom (page, is_shown ? measure_overhang (self, page) : 0);
  gtk_widget_queue_resize (widget);
}

static gboolean
get_position (MlToast *self, GtkWidget *child, GdkRectangle *position, GtkWidget *overlay)
{
  graphene_rect_t hint;
  GtkRequisition least;

  if (child != GTK_WIDGET (self) || self->hint == NULL
      || !gtk_widget_compute_bounds (self->hint, overlay, &hint))
    return FALSE;

  least = measure (self, (int) hint.size.width);
  position->x = (int) hint.origin.x;
  position->width = least.width;
  position->height = MAX ((int) hint.size.height, least.height);
  position->y = MIN ((int) hint.origin.y, gtk_widget_get_height (overlay) - position->height);
  return TRUE;
}

static void
ml_toast_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ml_toast_parent_class)->root (widget);

  g_signal_connect_object (gtk_widget_get_parent (widget), "get-child-position",
                           G_CALLBACK (get_position), widget, G_CONNECT_SWAPPED);
}

void
ml_toast_dismiss (MlToast *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  ml_toast_find_room (self);
}

static gboolean
dismiss_unless_in_use (gpointer data)
{
  MlToast *self = data;

  if (!gtk_event_controller_motion_contains_pointer (self->motion)
      && !(gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    ml_toast_dismiss (self);
  return G_SOURCE_CONTINUE;
}

static void
ml_toast_dispose (GObject *object)
{
  g_clear_handle_id (&ML_TOAST (object)->timeout, g_source_remove);
  g_clear_weak_pointer (&ML_TOAST (object)->hint);

  G_OBJECT_CLASS (ml_toast_parent_class)->dispose (object);
}

static void
ml_toast_class_init (MlToastClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_toast_dispose;
  widget_class->root = ml_toast_root;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-toast"));
  gtk_widget_class_bind_template_child (widget_class, MlToast, label);
  gtk_widget_class_bind_template_child (widget_class, MlToast, undo_button);
  gtk_widget_class_bind_template_child (widget_class, MlToast, motion);
  gtk_widget_class_bind_template_callback (widget_class, ml_toast_dismiss);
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
  ml_widget_set_changing_tooltip (self->label, text);
  gtk_widget_set_visible (self->undo_button, offers_undo);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  ml_toast_find_room (self);

  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add (SHOWN_MILLISECONDS, dismiss_unless_in_use, self);
}

void
ml_toast_withdraw_undo (MlToast *self)
{
  if (gtk_widget_get_visible (self->undo_button))
    ml_toast_dismiss (self);
}
