#include "config.h"

#include "app/games/conquer/ml-continents-page.h"

#include "app/games/conquer/ml-structure-panel.h"
#include "app/panels/ml-item-list.h"

struct _MlContinentsPage
{
  MlPanel parent_instance;

  MlItemList *list;
};

G_DEFINE_FINAL_TYPE (MlContinentsPage, ml_continents_page, ML_TYPE_PANEL)

static void
ml_continents_page_class_init (MlContinentsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ML_TYPE_ITEM_LIST);
  g_type_ensure (ML_TYPE_STRUCTURE_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-continents-page"));
  gtk_widget_class_bind_template_child (widget_class, MlContinentsPage, list);
}

static void
ml_continents_page_init (MlContinentsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_item_list_set_kind (self->list, ML_KIND_GROUP);
}
