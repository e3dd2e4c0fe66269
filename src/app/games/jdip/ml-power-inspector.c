#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include <glib/gi18n.h>

#include "app/panels/ml-entry-list.h"
#include "games/jdip/model/ml-variant-edits.h"

struct _MlPowerInspector
{
  MlPluginPanel parent_instance;

  MlField *name;
  GtkColorButton *colour;
  MlField *adjective;
  MlField *other_names;
  GtkCheckButton *is_active;
  MlEntryList *homes;
  MlEntryList *centres;
  MlEntryList *armies;
  MlEntryList *fleets;
  MlEntryList *wings;
};

G_DEFINE_FINAL_TYPE (MlPowerInspector, ml_power_inspector, ML_TYPE_PLUGIN_PANEL)

static const MlVariant *
get_variant (MlPowerInspector *self)
{
  return ml_map_get_variant (ml_panel_get_map (self),
                             ((const MlPower *) ml_panel_get_subject (self))->variant.id);
}

static char *
refuse_name (MlPanel *self, const char *name)
{
  MlRef existing = ml_variant_resolve_power (ml_panel_get_map (self),
                                             get_variant (ML_POWER_INSPECTOR (self)), name);

  if (ml_ref_is_empty (&existing)
      || (existing.id != 0 && existing.id != ml_panel_get_subject_id (self)))
    return g_strdup_printf (_ ("The name “%s” is taken"), name);
  return NULL;
}

static void
on_colour_set (MlPowerInspector *self)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Set Colour"));
  GdkRGBA colour;

  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (self->colour), &colour);
  if (edit != NULL)
    ml_edit_set_power_colour (edit, ml_panel_get_subject_id (self), ml_colour_from_rgba (&colour));
  ml_edit_commit (edit);
}

/* The power also becomes the owner of a new home centre, unless another power owns it. */
static void
set_centre (MlPowerInspector *self, MlEdit *edit, MlId place, gboolean is_home, MlId power)
{
  MlId province = ml_map_get_province_of (ml_panel_get_map (self), place)->place.item.id;
  const MlSetupEntry *centre =
      ml_variant_find_entry (get_variant (self), ML_SETUP_CENTRES, province);
  MlId home = centre != NULL ? centre->home.id : 0;
  MlId owner = centre != NULL ? centre->power.id : 0;

  ml_edit_set_supply_centre (edit, get_variant (self)->item.id, province, is_home ? power : home,
                             is_home && owner != 0 ? owner : power);
}

static void
add_home (MlPowerInspector *self, MlEdit *edit, MlId place)
{
  set_centre (self, edit, place, TRUE, ml_panel_get_subject_id (self));
}

static void
remove_home (MlPowerInspector *self, MlEdit *edit, guint row)
{
  set_centre (self, edit, ml_entry_list_get_id (self->homes, row), TRUE, 0);
}

static void
add_centre (MlPowerInspector *self, MlEdit *edit, MlId place)
{
  set_centre (self, edit, place, FALSE, ml_panel_get_subject_id (self));
}

static void
remove_centre (MlPowerInspector *self, MlEdit *edit, guint row)
{
  set_centre (self, edit, ml_entry_list_get_id (self->centres, row), FALSE, 0);
}

static void
add_unit (MlPowerInspector *self, MlEdit *edit, MlId place, MlEntryList *list)
{
  const MlCoast *coast = ml_map_get_coast (ml_panel_get_map (self), place);
  MlUnitType type = list == self->armies   ? ML_UNIT_ARMY
                    : list == self->fleets ? ML_UNIT_FLEET
                                           : ML_UNIT_WING;

  ml_edit_set_unit (edit, get_variant (self)->item.id, coast != NULL ? coast->province.id : place,
                    ml_panel_get_subject_id (self), type,
                    coast != NULL ? coast->side : ML_LAYER_NONE);
}

static void
remove_unit (MlPowerInspector *self, MlEdit *edit, guint row, MlEntryList *list)
{
  ml_edit_clear_setup (
      edit, get_variant (self)->item.id, ML_SETUP_UNITS,
      ml_map_get_province_of (ml_panel_get_map (self), ml_entry_list_get_id (list, row))
          ->place.item.id);
}

static void
show_centres (MlPowerInspector *self, MlEntryList *list, gboolean are_homes)
{
  const MlVariant *variant = get_variant (self);

  ml_entry_list_begin (list);
  ML_FOR_EACH (const MlSetupEntry, centre, variant->setup[ML_SETUP_CENTRES])
    if ((are_homes ? centre->home.id : centre->power.id) == ml_panel_get_subject_id (self)
        && ml_variant_find_entry (variant, ML_SETUP_CENTRES, centre->province.ref.id) == centre)
      ml_entry_list_append (list, &centre->province.ref);
  ml_entry_list_end (list);
}

static void
show_units (MlPowerInspector *self, MlEntryList *list, MlUnitType type)
{
  ml_entry_list_begin (list);
  ML_FOR_EACH (const MlSetupEntry, unit, get_variant (self)->setup[ML_SETUP_UNITS])
    if (unit->power.id == ml_panel_get_subject_id (self) && unit->province.ref.id != 0
        && ml_unit_type_parse (unit->unit) == type)
      ml_entry_list_append (
          list,
          &ML_REF (ml_unit_get_place (ml_panel_get_map (self), unit)->item.id, ML_KIND_PLACE));
  ml_entry_list_end (list);
}

static void
ml_power_inspector_refresh (MlPluginPanel *panel)
{
  MlPowerInspector *self = ML_POWER_INSPECTOR (panel);
  GdkRGBA colour =
      ml_colour_to_rgba (ml_power_get_colour (ml_panel_get_map (self), ml_panel_get_subject (self),
                                              ml_view_get_active_sheet (ml_panel_get_view (self))));

  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (self->colour), &colour);
  ml_entry_list_set_kinds (
      self->wings, ml_variant_get_rule (get_variant (self), &ml_rule_options[ML_RULE_WINGS]) != 0
                       ? ML_MASK (ML_KIND_PLACE)
                       : 0);
  show_centres (self, self->homes, TRUE);
  show_centres (self, self->centres, FALSE);
  show_units (self, self->armies, ML_UNIT_ARMY);
  show_units (self, self->fleets, ML_UNIT_FLEET);
  show_units (self, self->wings, ML_UNIT_WING);
}

static void
ml_power_inspector_class_init (MlPowerInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_power_class;
  ML_PANEL_CLASS (klass)->refuse_name = refuse_name;
  ML_PANEL_CLASS (klass)->view_changes = ML_VIEW_SHEETS;
  ML_PLUGIN_PANEL_CLASS (klass)->refresh = ml_power_inspector_refresh;

  g_type_ensure (ML_TYPE_ENTRY_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-power-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlPowerInspector, name);
  gtk_widget_class_bind_template_child (widget_class, MlPowerInspector, colour);
  gtk_widget_class_bind_template_child (widget_class, MlPowerInspector, adjective);
  gtk_widget_class_bind_template_child (widget_class, MlPowerInspector, other_names);
  gtk_widget_class_bind_template_child (widget_class, MlPowerInspector, is_active);
  gtk_widget_class_bind_template_child (widget_class, MlPowerInspector, homes);
  gtk_widget_class_bind_template_child (widget_class, MlPowerInspector, centres);
  gtk_widget_class_bind_template_child (widget_class, MlPowerInspector, armies);
  gtk_widget_class_bind_template_child (widget_class, MlPowerInspector, fleets);
  gtk_widget_class_bind_template_child (widget_class, MlPowerInspector, wings);
  gtk_widget_class_bind_template_callback (widget_class, on_colour_set);
  gtk_widget_class_bind_template_callback (widget_class, add_home);
  gtk_widget_class_bind_template_callback (widget_class, remove_home);
  gtk_widget_class_bind_template_callback (widget_class, add_centre);
  gtk_widget_class_bind_template_callback (widget_class, remove_centre);
  gtk_widget_class_bind_template_callback (widget_class, add_unit);
  gtk_widget_class_bind_template_callback (widget_class, remove_unit);
}

static void
ml_power_inspector_init (MlPowerInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_widget_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->colour)),
                                 _ ("Colour"));
  ml_entry_list_set_kinds (self->homes, ML_MASK (ML_KIND_PLACE));
  ml_entry_list_set_kinds (self->centres, ML_MASK (ML_KIND_PLACE));
  ml_entry_list_set_kinds (self->armies, ML_MASK (ML_KIND_PLACE));
  ml_entry_list_set_kinds (self->fleets, ML_MASK (ML_KIND_PLACE));
  ml_panel_bind_name (self, self->name, _ ("Rename Power"));
  ml_plugin_panel_bind_text (self, self->adjective, G_STRUCT_OFFSET (MlPower, adjective), "",
                             _ ("Set Adjective"));
  ml_plugin_panel_bind_text (self, self->other_names, G_STRUCT_OFFSET (MlPower, other_names), NULL,
                             _ ("Set Other Names"));
  ml_plugin_panel_bind_flag (self, self->is_active, G_STRUCT_OFFSET (MlPower, is_active),
                             _ ("Set Active"));
}
