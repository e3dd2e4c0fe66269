#include "config.h"

#include "app/canvas/ml-page-layout.h"

#include "app/canvas/ml-stage.h"
#include "app/canvas/ml-status-bar.h"

/* The sidebar and the inspector of ml-editor.ui, with their dividers. */
#define PANELS_WIDTH (284 + 296 + 2)

struct _MlPageLayout
{
  AdwBin parent_instance;

  GtkPaned *paned;
};

G_DEFINE_FINAL_TYPE (MlPageLayout, ml_page_layout, ADW_TYPE_BIN)

enum
{
  PROP_STAGE = 1,
  PROP_SIDEBAR,
  N_PROPS
};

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
  g_object_set_property (G_OBJECT (ML_PAGE_LAYOUT (object)->paned),
                         id == PROP_STAGE ? "start-child" : "end-child", value);
}

static void
ml_page_layout_class_init (MlPageLayoutClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamSpec *properties[N_PROPS] = {
    [PROP_STAGE] = g_param_spec_object ("stage", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_SIDEBAR] = g_param_spec_object ("sidebar", NULL, NULL, GTK_TYPE_WIDGET, flags),
  };

  object_class->set_property = ml_page_layout_set_property;
  widget_class->realize = ml_page_layout_realize;
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (ML_TYPE_STAGE);
  g_type_ensure (ML_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-page-layout"));
  gtk_widget_class_bind_template_child (widget_class, MlPageLayout, paned);
}

static void
ml_page_layout_init (MlPageLayout *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
