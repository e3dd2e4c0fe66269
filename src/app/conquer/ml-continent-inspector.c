#include "config.h"

#include "app/conquer/ml-continent-inspector.h"

#include <glib/gi18n.h>

#include "app/panels/ml-entry-list.h"
#include "model/ml-board-edits.h"
#include "model/ml-conquer.h"

struct _MlContinentInspector
{
  MlPanel parent_instance;

  MlField *name;
  GtkColorChooser *colour;
  MlField *bonus;
  MlEntryList *components;
};

G_DEFINE_FINAL_TYPE (MlContinentInspector, ml_continent_inspector, ML_TYPE_PANEL)

static void
on_colour_set (MlContinentInspector *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Set Colour"));
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (self->colour, &rgba);
  if (ml_panel_get_subject (self) != NULL)
    ((MlGroup *) ml_edit_modify (edit, ml_panel_get_subject_id (self)))->colour =
        ml_colour_from_rgba (&rgba);
}

static void
add_component (MlContinentInspector *self, MlEdit *edit, MlId id)
{
  ml_edit_set_member (edit, ml_panel_get_subject_id (self), id, TRUE);
}

static void
remove_component (MlContinentInspector *self, MlEdit *edit, guint index)
{
  g_array_remove_index (
      ((MlGroup *) ml_edit_modify (edit, ml_panel_get_subject_id (self)))->members, index);
}

static void
ml_continent_inspector_refresh (MlPanel *panel)
{
  MlContinentInspector *self = ML_CONTINENT_INSPECTOR (panel);
  const MlGroup *group = ml_panel_get_subject (self);
  GdkRGBA rgba = ml_colour_to_rgba (ml_map_get_group_colour (ml_panel_get_map (self), group));

  gtk_color_chooser_set_rgba (self->colour, &rgba);
  ml_entry_list_show_members (self->components, group->members);
}

static void
ml_continent_inspector_class_init (MlContinentInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_continent_class;
  ML_PANEL_CLASS (klass)->refresh = ml_continent_inspector_refresh;

  g_type_ensure (ML_TYPE_ENTRY_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               ML_TEMPLATE ("ml-continent-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, name);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, colour);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, bonus);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, components);
  gtk_widget_class_bind_template_callback (widget_class, on_colour_set);
  gtk_widget_class_bind_template_callback (widget_class, add_component);
  gtk_widget_class_bind_template_callback (widget_class, remove_component);
}

static void
ml_continent_inspector_init (MlContinentInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_entry_list_set_kinds (self->components, ML_MASK (ML_KIND_PLACE));
  ml_panel_bind_name (self, self->name, _ ("Rename Continent"));
  ml_panel_bind_number (self, self->bonus, G_STRUCT_OFFSET (MlContinent, bonus), _ ("Set Bonus"));
}
