#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include <glib/gi18n.h>

#include "app/panels/ml-board-panels.h"
#include "app/panels/ml-entry-list.h"
#include "base/ml-text.h"
#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-province-names.h"

struct _MlProvinceInspector
{
  MlPluginPanel parent_instance;

  GtkWidget *names;
  MlField *name;
  MlField *short_name;
  MlField *aliases;
  MlChoice *kind;
  GtkWidget *coasts;
  GtkCheckButton *convoyable;
  GtkWidget *details;
  MlEntryList *borders;
  GtkToggleButton *coast_buttons[ML_N_COASTS];
};

G_DEFINE_FINAL_TYPE (MlProvinceInspector, ml_province_inspector, ML_TYPE_PLUGIN_PANEL)

static char *
refuse_name (MlPanel *self, const char *name)
{
  return ml_province_refuse_name (ml_panel_get_map (self), ml_panel_get_subject_id (self), name,
                                  FALSE);
}

static gboolean
accept_name (MlProvinceInspector *self, const char *name, gboolean is_short)
{
  g_autofree char *refusal = ml_province_refuse_name (
      ml_panel_get_map (self), ml_panel_get_subject_id (self), name, is_short);

  if (refusal != NULL)
    ml_workspace_notify (ml_panel_get_workspace (self), "%s", refusal);
  return refusal == NULL;
}

static void
on_short_name_committed (MlProvinceInspector *self)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Set Short Name"));
  g_autofree char *name = ml_text_clean_name (ml_field_get_text (self->short_name));

  if (edit != NULL && accept_name (self, name, TRUE))
    ml_edit_set_short_name (edit, ml_panel_get_subject_id (self), name);
  ml_edit_commit (edit);
}

static void
on_aliases_committed (MlProvinceInspector *self)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Set Aliases"));
  g_autofree char *text = ml_text_clean_name (ml_field_get_text (self->aliases));
  g_auto (GStrv) aliases = ml_jdip_split (text, ",");

  if (edit == NULL)
    return;

  for (char **alias = aliases; *alias != NULL; alias++)
    if (!accept_name (self, *alias, FALSE))
      return;
  ml_edit_set_aliases (edit, ml_panel_get_subject_id (self), (const char *const *) aliases);
  ml_edit_commit (edit);
}

static void
on_kind_chosen (MlProvinceInspector *self)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Set Kind of Province"));

  ML_FOR_EACH (const MlId, id, ml_panel_get_subjects (self))
    if (edit != NULL)
      ml_edit_set_province_kind (edit, *id, ml_choice_get_value (self->kind));
  ml_edit_commit (edit);
}

static void
on_coast_toggled (MlProvinceInspector *self, GtkToggleButton *button)
{
  gboolean present = gtk_toggle_button_get_active (button);
  g_autoptr (MlEdit) edit =
      ml_plugin_panel_begin_edit (self, present ? _ ("Add Coast") : _ ("Remove Coast"));

  for (MlLayer side = 0; edit != NULL && side < ML_N_COASTS; side++)
    if (self->coast_buttons[side] == button)
      ml_edit_set_coast (edit, ml_panel_get_subject_id (self), side, present);
  ml_edit_commit (edit);
}

static void
add_border (MlProvinceInspector *self, MlEdit *edit, MlId rule)
{
  ml_edit_set_province_border (edit, ml_panel_get_subject_id (self), rule, TRUE);
}

static void
remove_border (MlProvinceInspector *self, MlEdit *edit, guint row)
{
  g_array_remove_index (
      ((MlProvince *) ml_edit_modify (edit, ml_panel_get_subject_id (self)))->borders, row);
}

static void
show_kind (MlProvinceInspector *self, const MlProvince *province, gboolean is_single)
{
  MlMap *map = ml_panel_get_map (self);
  MlProvinceKind kind = ml_province_get_kind (map, province);
  gboolean is_mixed = FALSE;

  ML_FOR_EACH (const MlId, id, ml_panel_get_subjects (self))
    is_mixed |= ml_province_get_kind (map, ml_map_get_province (map, *id)) != kind;

  ml_choice_begin (self->kind);
  ml_choice_add (self->kind, _ ("Inland"), ML_PROVINCE_INLAND);
  ml_choice_add (self->kind, _ ("Coastal"), ML_PROVINCE_COASTAL);
  ml_choice_add (self->kind, _ ("Named Coasts"), ML_PROVINCE_MULTI_COAST);
  ml_choice_add (self->kind, _ ("Sea"), ML_PROVINCE_SEA);
  ml_choice_end (self->kind, is_mixed ? G_MAXUINT : kind, NULL);

  for (MlLayer side = 0; side < ML_N_COASTS; side++)
    gtk_toggle_button_set_active (self->coast_buttons[side],
                                  ml_province_has_layer (map, province, side));
  gtk_widget_set_visible (self->coasts, is_single && kind == ML_PROVINCE_MULTI_COAST);
  gtk_widget_set_visible (GTK_WIDGET (self->convoyable),
                          is_single
                              && (province->is_convoyable || kind == ML_PROVINCE_COASTAL
                                  || kind == ML_PROVINCE_MULTI_COAST));
}

static void
ml_province_inspector_refresh (MlPluginPanel *panel)
{
  MlProvinceInspector *self = ML_PROVINCE_INSPECTOR (panel);
  const MlProvince *province = ml_panel_get_subject (self);
  gboolean is_single = ml_panel_get_subjects (self)->len == 1;
  g_autofree char *aliases = g_strjoinv (", ", province->aliases);

  gtk_widget_set_visible (self->names, is_single);
  gtk_widget_set_visible (self->details, is_single);
  ml_field_set_text (self->short_name, province->short_name);
  ml_field_set_text (self->aliases, aliases);
  show_kind (self, province, is_single);

  ml_entry_list_set_kinds (self->borders,
                           ml_map_count (ml_panel_get_map (self), ML_KIND_BORDER_RULE) > 0
                               ? ML_MASK (ML_KIND_BORDER_RULE)
                               : 0);
  ml_entry_list_begin (self->borders);
  ML_FOR_EACH (const MlMention, border, province->borders)
    ml_entry_list_append (self->borders, &border->ref);
  ml_entry_list_end (self->borders);
}

static void
add_coast_buttons (MlProvinceInspector *self)
{
  const char *const labels[ML_N_COASTS] = { _ ("North"), _ ("South"), _ ("East"), _ ("West") };

  for (MlLayer side = 0; side < ML_N_COASTS; side++)
    {
      GtkWidget *button = gtk_toggle_button_new_with_label (labels[side]);

      gtk_widget_set_tooltip_text (button, ml_coast_get_label (side));
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_coast_toggled), self);
      gtk_box_append (GTK_BOX (self->coasts), button);
      self->coast_buttons[side] = GTK_TOGGLE_BUTTON (button);
    }
}

static void
ml_province_inspector_class_init (MlProvinceInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_province_class;
  ML_PANEL_CLASS (klass)->refuse_name = refuse_name;
  ML_PLUGIN_PANEL_CLASS (klass)->refresh = ml_province_inspector_refresh;

  g_type_ensure (ML_TYPE_ENTRY_LIST);
  g_type_ensure (ML_TYPE_LINKS_PANEL);
  g_type_ensure (ML_TYPE_MARKERS_PANEL);
  g_type_ensure (ML_TYPE_SETUP_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-province-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlProvinceInspector, names);
  gtk_widget_class_bind_template_child (widget_class, MlProvinceInspector, name);
  gtk_widget_class_bind_template_child (widget_class, MlProvinceInspector, short_name);
  gtk_widget_class_bind_template_child (widget_class, MlProvinceInspector, aliases);
  gtk_widget_class_bind_template_child (widget_class, MlProvinceInspector, kind);
  gtk_widget_class_bind_template_child (widget_class, MlProvinceInspector, coasts);
  gtk_widget_class_bind_template_child (widget_class, MlProvinceInspector, convoyable);
  gtk_widget_class_bind_template_child (widget_class, MlProvinceInspector, details);
  gtk_widget_class_bind_template_child (widget_class, MlProvinceInspector, borders);
  gtk_widget_class_bind_template_callback (widget_class, on_short_name_committed);
  gtk_widget_class_bind_template_callback (widget_class, on_aliases_committed);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback (widget_class, add_border);
  gtk_widget_class_bind_template_callback (widget_class, remove_border);
}

static void
ml_province_inspector_init (MlProvinceInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_coast_buttons (self);
  ml_panel_bind_name (self, self->name, _ ("Rename Province"));
  ml_plugin_panel_bind_flag (self, self->convoyable, G_STRUCT_OFFSET (MlProvince, is_convoyable),
                             _ ("Set Convoyable Coast"));
}
