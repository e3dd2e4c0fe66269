#include "config.h"

#include <glib/gi18n.h>

#include "app/games/conquer/rules/ml-rule-panels.h"
#include "app/panels/ml-colour-button.h"
#include "app/panels/ml-entry-list.h"

struct _MlSetInspector
{
  MlPanel parent_instance;

  MlField *name;
  MlEntryList *territories;
  MlEntryList *rules;
};

G_DEFINE_FINAL_TYPE (MlSetInspector, ml_set_inspector, ML_TYPE_PANEL)

static void
ml_set_inspector_refresh (MlPanel *panel)
{
  MlSetInspector *self = ML_SET_INSPECTOR (panel);
  const MlGroup *set = ml_panel_get_subject (self);

  ml_entry_list_show_members (self->territories, set->members);
  ml_entry_list_begin (self->rules);
  ML_FOR_EACH_ITEM (MlGroup, rule, ml_panel_get_map (self), ML_KIND_RULE)
    if (ml_members_find (rule->members, set->item.id) != NULL)
      ml_entry_list_append (self->rules, &ML_REF (rule->item.id, ML_KIND_RULE));
  ml_entry_list_end (self->rules);
}

static void
ml_set_inspector_class_init (MlSetInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_set_class;
  ML_PANEL_CLASS (klass)->refresh = ml_set_inspector_refresh;

  g_type_ensure (ML_TYPE_COLOUR_BUTTON);
  g_type_ensure (ML_TYPE_ENTRY_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-set-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlSetInspector, name);
  gtk_widget_class_bind_template_child (widget_class, MlSetInspector, territories);
  gtk_widget_class_bind_template_child (widget_class, MlSetInspector, rules);
}

static void
ml_set_inspector_init (MlSetInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_entry_list_edit_members (self->territories, ML_PANEL (self), ML_MASK (ML_KIND_PLACE));
  ml_panel_bind_name (self, self->name, _ ("Rename Set"));
}
