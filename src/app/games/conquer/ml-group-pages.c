#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include "app/panels/ml-item-list.h"
#include "games/conquer/model/ml-conquer.h"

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

struct _MlGoalsPage
{
  MlPanel parent_instance;

  MlItemList *objectives;
  MlItemList *requirements;
};

G_DEFINE_FINAL_TYPE (MlGoalsPage, ml_goals_page, ML_TYPE_PANEL)

static void
ml_goals_page_class_init (MlGoalsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ML_TYPE_ITEM_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-goals-page"));
  gtk_widget_class_bind_template_child (widget_class, MlGoalsPage, objectives);
  gtk_widget_class_bind_template_child (widget_class, MlGoalsPage, requirements);
}

static void
ml_goals_page_init (MlGoalsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_item_list_set_kind (self->objectives, ML_KIND_OBJECTIVE);
  ml_item_list_set_kind (self->requirements, ML_KIND_REQUIREMENT);
}
