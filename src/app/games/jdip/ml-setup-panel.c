#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include <glib/gi18n.h>

#include "games/jdip/model/ml-variant-edits.h"

struct _MlSetupPanel
{
  MlPluginPanel parent_instance;

  GtkLabel *heading;
  GtkCheckButton *is_centre;
  GtkWidget *centre;
  MlChoice *home;
  MlChoice *owner;
  MlChoice *unit;
  MlChoice *power;
  MlChoice *coast;
};

G_DEFINE_FINAL_TYPE (MlSetupPanel, ml_setup_panel, ML_TYPE_PLUGIN_PANEL)

/* Stands for a value that is none of the options, or differs among the selected provinces. */
#define OTHER G_MAXUINT

static const MlSetupEntry *
find_entry (MlSetupPanel *self, MlSetupList list, MlId province)
{
  return ml_variant_find_entry (ml_plugin_panel_get_variant (self), list, province);
}

static MlId
get_variant_id (MlSetupPanel *self)
{
  return ml_plugin_panel_get_variant (self)->item.id;
}

static void
on_centre_toggled (MlSetupPanel *self)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Set Supply Centre"));

  if (edit == NULL)
    return;

  ML_FOR_EACH (const MlId, id, ml_panel_get_subjects (self))
    if (!gtk_check_button_get_active (self->is_centre))
      ml_edit_clear_setup (edit, get_variant_id (self), ML_SETUP_CENTRES, *id);
    else if (find_entry (self, ML_SETUP_CENTRES, *id) == NULL)
      ml_edit_set_supply_centre (edit, get_variant_id (self), *id, 0, 0);
  ml_edit_commit (edit);
}

/* If the home power owned the centre, the new home power owns it. */
static void
on_home_chosen (MlSetupPanel *self)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Set Home Power"));
  MlId home = ml_choice_get_value (self->home);

  ML_FOR_EACH (const MlId, id, ml_panel_get_subjects (self))
    {
      const MlSetupEntry *centre = find_entry (self, ML_SETUP_CENTRES, *id);

      if (edit != NULL && centre != NULL && home != OTHER)
        ml_edit_set_supply_centre (edit, get_variant_id (self), *id, home,
                                   centre->power.id == centre->home.id ? home : centre->power.id);
    }
  ml_edit_commit (edit);
}

static void
on_owner_chosen (MlSetupPanel *self)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Set Owner"));
  MlId owner = ml_choice_get_value (self->owner);

  ML_FOR_EACH (const MlId, id, ml_panel_get_subjects (self))
    {
      const MlSetupEntry *centre = find_entry (self, ML_SETUP_CENTRES, *id);

      if (edit != NULL && centre != NULL && owner != OTHER)
        ml_edit_set_supply_centre (edit, get_variant_id (self), *id, centre->home.id, owner);
    }
  ml_edit_commit (edit);
}

/* The owner of the unit in @province, or the likeliest owner of a new one. */
static MlId
guess_power (MlSetupPanel *self, MlId province)
{
  for (MlSetupList list = ML_SETUP_UNITS + 1; list-- > 0;)
    if (find_entry (self, list, province) != NULL
        && find_entry (self, list, province)->power.id != 0)
      return find_entry (self, list, province)->power.id;
  return ml_map_next_power (ml_panel_get_map (self), ml_plugin_panel_get_variant (self), NULL)
      ->item.id;
}

/* Only what @choice says changes: the selected provinces keep their differences in the rest. */
static void
set_unit (MlSetupPanel *self, MlEdit *edit, MlId province, MlChoice *choice)
{
  const MlSetupEntry *unit = find_entry (self, ML_SETUP_UNITS, province);
  guint value = ml_choice_get_value (choice);
  MlUnitType type =
      choice == self->unit ? value : ml_unit_type_parse (unit != NULL ? unit->unit : NULL);

  if (type != ML_UNIT_NONE)
    ml_edit_set_unit (edit, get_variant_id (self), province,
                      choice == self->power ? value : guess_power (self, province), type,
                      choice == self->coast ? value
                                            : ml_layer_parse (unit != NULL ? unit->coast : NULL));
  else if (choice == self->unit)
    ml_edit_clear_setup (edit, get_variant_id (self), ML_SETUP_UNITS, province);
}

static void
on_unit_chosen (MlSetupPanel *self, MlChoice *choice)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Set Starting Unit"));

  ML_FOR_EACH (const MlId, id, ml_panel_get_subjects (self))
    if (edit != NULL && ml_choice_get_value (choice) != OTHER)
      set_unit (self, edit, *id, choice);
  ml_edit_commit (edit);
}

static gboolean
all_agree_on (MlSetupPanel *self, MlSetupList list, gsize offset)
{
  const MlSetupEntry *first = find_entry (self, list, ml_panel_get_subject_id (self));

  ML_FOR_EACH (const MlId, id, ml_panel_get_subjects (self))
    if (find_entry (self, list, *id) == NULL
        || !ml_ref_equal (G_STRUCT_MEMBER_P (first, offset),
                          G_STRUCT_MEMBER_P (find_entry (self, list, *id), offset)))
      return FALSE;
  return TRUE;
}

/* Shows the power at @offset in the entries of @list. */
static void
show_power (MlSetupPanel *self, MlChoice *choice, MlSetupList list, gsize offset)
{
  const MlRef *ref =
      all_agree_on (self, list, offset)
          ? G_STRUCT_MEMBER_P (find_entry (self, list, ml_panel_get_subject_id (self)), offset)
          : NULL;

  ml_choice_begin (choice);
  if (list == ML_SETUP_CENTRES)
    ml_choice_add (choice, _ ("Nobody"), 0);
  ML_FOR_EACH_POWER (power, ml_panel_get_map (self), ml_plugin_panel_get_variant (self))
    ml_choice_add (choice, power->item.name, power->item.id);
  ml_choice_end (choice, ref != NULL && ref->unresolved == NULL ? ref->id : OTHER,
                 ref != NULL ? ref->unresolved : NULL);
}

static void
show_centre (MlSetupPanel *self)
{
  GArray *subjects = ml_panel_get_subjects (self);
  guint n_centres = 0;

  ML_FOR_EACH (const MlId, id, subjects)
    n_centres += find_entry (self, ML_SETUP_CENTRES, *id) != NULL;
  gtk_check_button_set_active (self->is_centre, n_centres == subjects->len);
  gtk_check_button_set_inconsistent (self->is_centre, n_centres > 0 && n_centres < subjects->len);
  gtk_widget_set_visible (self->centre, n_centres > 0);
  show_power (self, self->home, ML_SETUP_CENTRES, G_STRUCT_OFFSET (MlSetupEntry, home));
  show_power (self, self->owner, ML_SETUP_CENTRES, G_STRUCT_OFFSET (MlSetupEntry, power));
}

static guint
get_unit_type (MlSetupPanel *self, MlId province)
{
  const MlSetupEntry *unit = find_entry (self, ML_SETUP_UNITS, province);

  if (unit == NULL)
    return ML_UNIT_NONE;
  return ml_unit_type_parse (unit->unit) != ML_UNIT_NONE ? ml_unit_type_parse (unit->unit) : OTHER;
}

static void
show_coast (MlSetupPanel *self, gboolean is_fleet)
{
  MlMap *map = ml_panel_get_map (self);
  const MlProvince *province = ml_panel_get_subject (self);

  gtk_widget_set_visible (GTK_WIDGET (self->coast),
                          is_fleet && ml_panel_get_subjects (self)->len == 1
                              && ml_province_count_coasts (map, province) > 0);
  if (!is_fleet)
    return;

  ml_choice_begin (self->coast);
  for (MlLayer side = 0; side < ML_N_COASTS; side++)
    if (ml_province_has_layer (map, province, side))
      ml_choice_add (self->coast, ml_coast_get_label (side), side);
  ml_choice_end (self->coast,
                 ml_layer_parse (find_entry (self, ML_SETUP_UNITS, province->place.item.id)->coast),
                 NULL);
}

static void
show_unit (MlSetupPanel *self)
{
  gboolean has_powers =
      ml_map_next_power (ml_panel_get_map (self), ml_plugin_panel_get_variant (self), NULL) != NULL;
  guint type = get_unit_type (self, ml_panel_get_subject_id (self));

  ML_FOR_EACH (const MlId, id, ml_panel_get_subjects (self))
    type = get_unit_type (self, *id) == type ? type : OTHER;

  ml_choice_begin (self->unit);
  ml_choice_add (self->unit, has_powers ? C_ ("unit", "None") : _ ("Add a power first"),
                 ML_UNIT_NONE);
  ml_choice_add (self->unit, _ ("Army"), ML_UNIT_ARMY);
  ml_choice_add (self->unit, _ ("Fleet"), ML_UNIT_FLEET);
  ml_choice_add (self->unit, _ ("Wing"), ML_UNIT_WING);
  ml_choice_end (self->unit, type, NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->unit), has_powers);

  gtk_widget_set_visible (GTK_WIDGET (self->power), has_powers && type != ML_UNIT_NONE);
  show_power (self, self->power, ML_SETUP_UNITS, G_STRUCT_OFFSET (MlSetupEntry, power));
  show_coast (self, has_powers && type == ML_UNIT_FLEET);
}

static void
ml_setup_panel_refresh (MlPluginPanel *panel)
{
  MlSetupPanel *self = ML_SETUP_PANEL (panel);
  /* Translators: %s is the name of a variant. */
  g_autofree char *heading =
      g_strdup_printf (_ ("At the Start of %s"), ml_plugin_panel_get_variant (self)->item.name);

  gtk_label_set_text (self->heading, heading);
  show_centre (self);
  show_unit (self);
}

static void
ml_setup_panel_class_init (MlSetupPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_province_class;
  ML_PLUGIN_PANEL_CLASS (klass)->refresh = ml_setup_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-setup-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlSetupPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, MlSetupPanel, is_centre);
  gtk_widget_class_bind_template_child (widget_class, MlSetupPanel, centre);
  gtk_widget_class_bind_template_child (widget_class, MlSetupPanel, home);
  gtk_widget_class_bind_template_child (widget_class, MlSetupPanel, owner);
  gtk_widget_class_bind_template_child (widget_class, MlSetupPanel, unit);
  gtk_widget_class_bind_template_child (widget_class, MlSetupPanel, power);
  gtk_widget_class_bind_template_child (widget_class, MlSetupPanel, coast);
  gtk_widget_class_bind_template_callback (widget_class, on_centre_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_home_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_owner_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_unit_chosen);
}

static void
ml_setup_panel_init (MlSetupPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
