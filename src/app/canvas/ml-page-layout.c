#include "config.h"

#include "app/canvas/ml-page-layout.h"

#include "app/canvas/ml-stage.h"
#include "app/canvas/ml-status-bar.h"
#include "app/widgets/ml-shortcuts.h"

/* The sidebar and the inspector of ml-editor.ui, with their dividers. */
#define PANELS_WIDTH (284 + 296 + 2)
/* Edit's bar of problems. */
#define BAR_HEIGHT 32

struct _MlPageLayout
{
  MlPanel parent_instance;

  GtkPaned *paned;
  gboolean shows_pair;
  int folded_width; /* what the sidebar had, or 0 */
};

G_DEFINE_FINAL_TYPE (MlPageLayout, ml_page_layout, ML_TYPE_PANEL)

enum
{
  PROP_STAGE = 1,
  PROP_SIDEBAR,
  N_PROPS
};

/* The sidebar keeps a pixel: a hidden one would no longer tell the map what to show. */
static void
fold (MlPageLayout *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self->paned));

  self->folded_width = width - gtk_paned_get_position (self->paned);
  gtk_paned_set_shrink_end_child (self->paned, TRUE);
  gtk_paned_set_position (self->paned, width - 2);
  ml_view_focus (ml_panel_get_view (self));
}

static void
unfold (MlPageLayout *self)
{
  if (self->folded_width == 0)
    return;

  gtk_paned_set_shrink_end_child (self->paned, FALSE);
  gtk_paned_set_position (self->paned,
                          gtk_widget_get_width (GTK_WIDGET (self->paned)) - self->folded_width);
  self->folded_width = 0;
}

static void
toggle_sidebar (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MlPageLayout *self = ML_PAGE_LAYOUT (widget);

  if (self->folded_width == 0)
    fold (self);
  else
    unfold (self);
}

static void
make_room_for_sheets (MlPageLayout *self)
{
  gboolean shows_pair = ml_view_get_shown_sheet (ml_panel_get_view (self), 1) != 0;

  if (shows_pair == self->shows_pair)
    return;

  self->shows_pair = shows_pair;
  if (!shows_pair)
    unfold (self);
  else if (self->folded_width == 0
           && ml_stage_get_lacking_width (ML_STAGE (gtk_paned_get_start_child (self->paned))) > 0)
    fold (self);
}

static void
ml_page_layout_refresh (MlPanel *panel)
{
  MlPageLayout *self = ML_PAGE_LAYOUT (panel);

  make_room_for_sheets (self);
  /* GTK starts a page that has no controls of its own in the status bar. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->paned)) == NULL)
    ml_view_focus (ml_panel_get_view (self));
}

static void
ml_page_layout_realize (GtkWidget *widget)
{
  int width = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (widget)));

  GTK_WIDGET_CLASS (ml_page_layout_parent_class)->realize (widget);

  if (width > PANELS_WIDTH)
    gtk_paned_set_position (ML_PAGE_LAYOUT (widget)->paned, width - PANELS_WIDTH);
}

static void
ml_page_layout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MlPageLayout *self = ML_PAGE_LAYOUT (object);
  GtkWidget *child = g_value_get_object (value);

  if (id == PROP_STAGE)
    {
      ml_stage_set_spare_height (ML_STAGE (child), BAR_HEIGHT);
      gtk_paned_set_start_child (self->paned, child);
    }
  else
    {
      GtkEventController *focus = gtk_event_controller_focus_new ();

      g_signal_connect_object (focus, "enter", G_CALLBACK (unfold), self, G_CONNECT_SWAPPED);
      gtk_widget_add_controller (child, focus);
      gtk_paned_set_end_child (self->paned, child);
    }
}

static void
ml_page_layout_class_init (MlPageLayoutClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamSpec *properties[N_PROPS] = {
    [PROP_STAGE] = g_param_spec_object ("stage", NULL, NULL, ML_TYPE_STAGE, flags),
    [PROP_SIDEBAR] = g_param_spec_object ("sidebar", NULL, NULL, GTK_TYPE_WIDGET, flags),
  };

  object_class->set_property = ml_page_layout_set_property;
  widget_class->realize = ml_page_layout_realize;
  ML_PANEL_CLASS (klass)->view_changes = ML_VIEW_SHEETS;
  ML_PANEL_CLASS (klass)->refresh = ml_page_layout_refresh;
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (ML_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-page-layout"));
  gtk_widget_class_bind_template_child (widget_class, MlPageLayout, paned);
  gtk_widget_class_install_action (widget_class, "layout.toggle-sidebar", NULL, toggle_sidebar);
}

static void
ml_page_layout_init (MlPageLayout *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_widget_add_shortcut (GTK_WIDGET (self), "F9", "layout.toggle-sidebar", NULL);
}
