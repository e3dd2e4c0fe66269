#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>

#include "app/panels/ml-entry-list.h"
#include "games/conquer/model/ml-sentences.h"

struct _MlGoalInspector
{
  MlPanel parent_instance;

  MlField *name;
  GtkLabel *sentence;
  MlField *required;
  MlEntryList *components;
};

G_DEFINE_FINAL_TYPE (MlGoalInspector, ml_goal_inspector, ML_TYPE_PANEL)

static void
ml_goal_inspector_refresh (MlPanel *panel)
{
  MlGoalInspector *self = ML_GOAL_INSPECTOR (panel);
  const MlGoal *goal = ml_panel_get_subject (self);
  g_autofree char *sentence = ml_goal_dup_sentence (ml_panel_get_map (self), goal);

  gtk_label_set_label (self->sentence, sentence);
  g_object_set (self->required, "placeholder",
                goal->group.item.klass == &ml_objective_class ? _ ("all") : "1", NULL);
  ml_entry_list_show_members (self->components, goal->group.members);
}

static void
ml_goal_inspector_class_init (MlGoalInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_goal_class;
  ML_PANEL_CLASS (klass)->refresh = ml_goal_inspector_refresh;

  g_type_ensure (ML_TYPE_ENTRY_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-goal-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlGoalInspector, name);
  gtk_widget_class_bind_template_child (widget_class, MlGoalInspector, sentence);
  gtk_widget_class_bind_template_child (widget_class, MlGoalInspector, required);
  gtk_widget_class_bind_template_child (widget_class, MlGoalInspector, components);
}

static void
ml_goal_inspector_init (MlGoalInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_entry_list_edit_members (self->components, ML_PANEL (self),
                              ML_MASK (ML_KIND_PLACE) | ML_MASK (ML_KIND_GROUP));
  ml_panel_bind_name (self, self->name, _ ("Rename Goal"));
  ml_panel_bind_number (self, self->required, G_STRUCT_OFFSET (MlGoal, required),
                        _ ("Set Components Needed"));
}
