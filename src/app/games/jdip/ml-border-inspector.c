#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include <glib/gi18n.h>

#include "app/panels/ml-entry-list.h"
#include "games/jdip/model/ml-province-edits.h"

struct _MlBorderInspector
{
  MlPluginPanel parent_instance;

  MlField *name;
  MlField *description;
  MlEntryList *provinces;
  MlEntryList *origins;
  MlField *season;
  MlField *phase;
  MlField *year;
  MlField *unit_types;
  MlField *order_types;
  MlField *modifier;
};

G_DEFINE_FINAL_TYPE (MlBorderInspector, ml_border_inspector, ML_TYPE_PLUGIN_PANEL)

static char *
refuse_name (MlPanel *self, const char *name)
{
  const MlBorderRule *rule = ml_panel_get_subject (self);

  if (!g_regex_match_simple ("^[\\pL_][\\w.-]*$", name, 0, 0))
    return g_strdup (_ ("A border’s name is one word that starts with a letter"));
  if (ml_map_find_border_rule (ml_panel_get_map (self), rule->board, name) != 0)
    return g_strdup_printf (_ ("The name “%s” is taken"), name);
  return NULL;
}

static void
add_province (MlBorderInspector *self, MlEdit *edit, MlId place)
{
  ml_edit_set_province_border (
      edit, ml_map_get_province_of (ml_panel_get_map (self), place)->place.item.id,
      ml_panel_get_subject_id (self), TRUE);
}

static void
remove_province (MlBorderInspector *self, MlEdit *edit, guint row)
{
  ml_edit_set_province_border (edit, ml_entry_list_get_id (self->provinces, row),
                               ml_panel_get_subject_id (self), FALSE);
}

static void
add_origin (MlBorderInspector *self, MlEdit *edit, MlId place)
{
  MlBorderRule *rule = ml_edit_modify (edit, ml_panel_get_subject_id (self));

  if (ml_mentions_find (rule->from, place) == NULL)
    g_array_append_vals (rule->from, &(MlMention){ ML_REF (place, ML_KIND_PLACE) }, 1);
}

static void
remove_origin (MlBorderInspector *self, MlEdit *edit, guint row)
{
  g_array_remove_index (
      ((MlBorderRule *) ml_edit_modify (edit, ml_panel_get_subject_id (self)))->from, row);
}

static void
ml_border_inspector_refresh (MlPluginPanel *panel)
{
  MlBorderInspector *self = ML_BORDER_INSPECTOR (panel);
  const MlBorderRule *rule = ml_panel_get_subject (self);

  ml_entry_list_begin (self->provinces);
  ML_FOR_EACH_PROVINCE (province, ml_panel_get_map (self), rule->board)
    if (ml_mentions_find (province->borders, rule->item.id) != NULL)
      ml_entry_list_append (self->provinces, &ML_REF (province->place.item.id, ML_KIND_PLACE));
  ml_entry_list_end (self->provinces);

  ml_entry_list_begin (self->origins);
  ML_FOR_EACH (const MlMention, from, rule->from)
    ml_entry_list_append (self->origins, &from->ref);
  ml_entry_list_end (self->origins);
}

static void
bind_field (MlBorderInspector *self, MlField *field, MlBorderField which)
{
  ml_plugin_panel_bind_text (self, field,
                             G_STRUCT_OFFSET (MlBorderRule, fields) + which * sizeof (char *),
                             which == ML_BORDER_DESCRIPTION ? "" : NULL, _ ("Edit Border"));
}

static void
ml_border_inspector_class_init (MlBorderInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_border_rule_class;
  ML_PANEL_CLASS (klass)->refuse_name = refuse_name;
  ML_PLUGIN_PANEL_CLASS (klass)->refresh = ml_border_inspector_refresh;

  g_type_ensure (ML_TYPE_ENTRY_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-border-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, name);
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, description);
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, provinces);
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, origins);
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, season);
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, phase);
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, year);
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, unit_types);
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, order_types);
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, modifier);
  gtk_widget_class_bind_template_callback (widget_class, add_province);
  gtk_widget_class_bind_template_callback (widget_class, remove_province);
  gtk_widget_class_bind_template_callback (widget_class, add_origin);
  gtk_widget_class_bind_template_callback (widget_class, remove_origin);
}

static void
ml_border_inspector_init (MlBorderInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_entry_list_set_kinds (self->provinces, ML_MASK (ML_KIND_PLACE));
  ml_entry_list_set_kinds (self->origins, ML_MASK (ML_KIND_PLACE));
  ml_panel_bind_name (self, self->name, _ ("Rename Border"));
  bind_field (self, self->description, ML_BORDER_DESCRIPTION);
  bind_field (self, self->season, ML_BORDER_SEASON);
  bind_field (self, self->phase, ML_BORDER_PHASE);
  bind_field (self, self->year, ML_BORDER_YEAR);
  bind_field (self, self->unit_types, ML_BORDER_UNIT_TYPES);
  bind_field (self, self->order_types, ML_BORDER_ORDER_TYPES);
  bind_field (self, self->modifier, ML_BORDER_MODIFIER);
}
