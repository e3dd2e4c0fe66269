#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include <glib/gi18n.h>

#include "app/games/jdip/ml-term-list.h"
#include "app/panels/ml-entry-list.h"
#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-turn.h"

struct _MlBorderInspector
{
  MlPluginPanel parent_instance;

  MlField *name;
  MlField *description;
  MlEntryList *provinces;
  MlEntryList *origins;
  MlChoice *years;
  MlField *first_year;
  MlField *last_year;
  GtkWidget *lists;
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
on_term_toggled (MlBorderInspector *self, guint term, gboolean is_set, MlTermList *list)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Edit Border"));

  if (edit != NULL)
    ml_edit_set_border_term (edit, ml_panel_get_subject_id (self), ml_term_list_get_field (list),
                             term, is_set);
  ml_edit_commit (edit);
}

static void
set_years (MlBorderInspector *self, MlYears years)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Edit Border"));
  g_autofree char *text = ml_years_to_string (years);

  if (edit != NULL)
    ml_jdip_set_string (&((MlBorderRule *) ml_edit_modify (edit, ml_panel_get_subject_id (self)))
                             ->fields[ML_BORDER_YEAR],
                        text);
  ml_edit_commit (edit);
}

static void
on_years_chosen (MlBorderInspector *self)
{
  int start = ml_turn_parse (ml_plugin_panel_get_variant (self)->turn).year;

  if (ml_choice_get_value (self->years) != ML_YEARS_UNREADABLE)
    set_years (self, (MlYears){ ml_choice_get_value (self->years), start, start });
}

/* The other end gives way, so that the range never runs backwards. */
static void
on_year_committed (MlBorderInspector *self, MlField *field)
{
  const MlBorderRule *rule = ml_panel_get_subject (self);
  MlYears years = ml_years_parse (rule != NULL ? rule->fields[ML_BORDER_YEAR] : NULL);
  MlNumber typed = { 0 };
  int year;

  ml_field_read_number (field, &typed);
  year = (int) typed.value;
  if (!typed.is_valid || years.kind != ML_YEARS_RANGE)
    ml_panel_queue_refresh (self);
  else if (field == self->first_year)
    set_years (self, (MlYears){ ML_YEARS_RANGE, year, MAX (year, years.last) });
  else
    set_years (self, (MlYears){ ML_YEARS_RANGE, MIN (year, years.first), year });
}

static void
show_years (MlBorderInspector *self, const char *text)
{
  MlYears years = ml_years_parse (text);

  ml_choice_begin (self->years);
  ml_choice_add (self->years, _ ("Any Year"), ML_YEARS_ANY);
  ml_choice_add (self->years, _ ("Odd Years"), ML_YEARS_ODD);
  ml_choice_add (self->years, _ ("Even Years"), ML_YEARS_EVEN);
  ml_choice_add (self->years, _ ("A Range"), ML_YEARS_RANGE);
  ml_choice_end (self->years, years.kind, text);

  ml_field_set_number (self->first_year, &ML_NUMBER (years.first));
  ml_field_set_number (self->last_year, &ML_NUMBER (years.last));
  gtk_widget_set_visible (GTK_WIDGET (self->first_year), years.kind == ML_YEARS_RANGE);
  gtk_widget_set_visible (GTK_WIDGET (self->last_year), years.kind == ML_YEARS_RANGE);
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

  show_years (self, rule->fields[ML_BORDER_YEAR]);
  for (GtkWidget *list = gtk_widget_get_first_child (self->lists); list != NULL;
       list = gtk_widget_get_next_sibling (list))
    ml_term_list_show (ML_TERM_LIST (list), rule);
}

static void
add_list (MlBorderInspector *self, const char *title, MlBorderField field)
{
  MlTermList *list = ml_term_list_new (title, field);

  g_signal_connect_swapped (list, "toggled", G_CALLBACK (on_term_toggled), self);
  gtk_box_append (GTK_BOX (self->lists), GTK_WIDGET (list));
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
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, years);
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, first_year);
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, last_year);
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, lists);
  gtk_widget_class_bind_template_child (widget_class, MlBorderInspector, modifier);
  gtk_widget_class_bind_template_callback (widget_class, on_years_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_year_committed);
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
  add_list (self, _ ("Seasons"), ML_BORDER_SEASON);
  add_list (self, _ ("Phases"), ML_BORDER_PHASE);
  add_list (self, _ ("Units"), ML_BORDER_UNIT_TYPES);
  add_list (self, _ ("Orders"), ML_BORDER_ORDER_TYPES);
  bind_field (self, self->modifier, ML_BORDER_MODIFIER);
}
