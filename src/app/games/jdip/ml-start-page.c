#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include "app/canvas/ml-page-layout.h"

struct _MlStartPage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (MlStartPage, ml_start_page, ADW_TYPE_BIN)

/* The page has a view of its own, which must be there before its panels look for one. */
static void
attach_view (GtkWidget *page, MlView *editor_view)
{
  MlVariantChoice *choice = ml_view_get_service (editor_view, ML_TYPE_VARIANT_CHOICE);
  MlView *view = ml_view_attach_own (editor_view, page, TRUE);

  ml_view_set_style (view, &(MlSceneStyle){ .only_pieces = TRUE, .thin_out = TRUE });
  ml_variant_choice_bind_view (choice, view);
}

static void
ml_start_page_root (GtkWidget *widget)
{
  if (!ml_view_is_preview (ml_view_for_widget (widget)))
    attach_view (widget, ml_view_for_widget (widget));

  GTK_WIDGET_CLASS (ml_start_page_parent_class)->root (widget);
}

static void
ml_start_page_class_init (MlStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = ml_start_page_root;

  g_type_ensure (ML_TYPE_PAGE_LAYOUT);
  g_type_ensure (ML_TYPE_POWER_TABLE);
  g_type_ensure (ML_TYPE_VARIANT_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-start-page"));
}

static void
ml_start_page_init (MlStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
