#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>

#include "app/panels/ml-entry-list.h"
#include "games/conquer/model/ml-conquer.h"
#include "model/ml-describe.h"

struct _MlPositionInspector
{
  MlPanel parent_instance;

  GtkLabel *heading;
  MlEntryList *members;
};

G_DEFINE_FINAL_TYPE (MlPositionInspector, ml_position_inspector, ML_TYPE_PANEL)

static void
on_troops_committed (MlPositionInspector *self, MlField *field)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Set Starting Troops"));
  const MlGroup *position = ml_panel_get_subject (self);
  guint index = ml_entry_list_get_index (field);

  if (position == NULL || index >= position->members->len)
    return;

  position = ml_edit_modify (edit, position->item.id);
  ml_field_read_number (field, &g_array_index (position->members, MlMember, index).amount);
  ml_edit_commit (edit);
}

static GtkWidget *
create_troops (MlPositionInspector *self)
{
  MlField *field = ml_field_new_number (_ ("Troops"));

  g_object_set (field, "placeholder", "3", "hexpand", FALSE, NULL);
  g_signal_connect_swapped (field, "committed", G_CALLBACK (on_troops_committed), self);
  return GTK_WIDGET (field);
}

static void
ml_position_inspector_refresh (MlPanel *panel)
{
  MlPositionInspector *self = ML_POSITION_INSPECTOR (panel);
  const MlGroup *position = ml_panel_get_subject (self);
  g_autofree char *title = ml_map_dup_title (ml_panel_get_map (self), &position->item);

  gtk_label_set_label (self->heading, title);
  ml_entry_list_begin (self->members);
  ML_FOR_EACH (const MlMember, member, position->members)
    {
      GtkWidget *field = ml_entry_list_append (self->members, &member->ref);
      g_autofree char *name = g_strdup_printf (
          _ ("Troops on %s"), ml_map_get_ref_name (ml_panel_get_map (self), &member->ref));

      if (field == NULL)
        continue;
      g_object_set (field, "title", name, NULL);
      ml_field_set_number (ML_FIELD (field), &member->amount);
    }
  ml_entry_list_end (self->members);
}

static void
ml_position_inspector_class_init (MlPositionInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_position_class;
  ML_PANEL_CLASS (klass)->refresh = ml_position_inspector_refresh;

  g_type_ensure (ML_TYPE_ENTRY_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-position-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlPositionInspector, heading);
  gtk_widget_class_bind_template_child (widget_class, MlPositionInspector, members);
  gtk_widget_class_bind_template_callback (widget_class, create_troops);
}

static void
ml_position_inspector_init (MlPositionInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_entry_list_edit_members (self->members, ML_PANEL (self), ML_MASK (ML_KIND_PLACE));
}
