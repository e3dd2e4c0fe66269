#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>

#include "app/panels/ml-board-panels.h"
#include "app/panels/ml-entry-list.h"
#include "games/conquer/model/ml-conditions.h"

struct _MlConditionsInspector
{
  MlPanel parent_instance;

  GtkWidget *section;
  GtkLabel *explanation;
  MlEntryList *conditions;
  GtkWidget *mode;
  GtkToggleButton *all_of;
  GtkToggleButton *any_of;
  GtkWidget *other_way;

  MlLinkKey link;
};

G_DEFINE_FINAL_TYPE (MlConditionsInspector, ml_conditions_inspector, ML_TYPE_PANEL)

/* The conditions as the user sees them: for "any of", the helper continent's components. */
static GArray *
list_conditions (MlConditionsInspector *self, gboolean *is_any_of)
{
  MlMap *map = ml_panel_get_map (self);
  GArray *refs = ml_array_new (MlRef);
  const MlContinent *helper;

  ML_FOR_EACH (const MlLink, link, ml_map_get_place (map, self->link.from)->links)
    if (link->target.id == self->link.to && link->type == ML_LINK_BORDER
        && !ml_ref_is_empty (&link->condition))
      g_array_append_val (refs, link->condition);

  helper = refs->len == 1 ? ml_map_get_any_of_helper (map, &g_array_index (refs, MlRef, 0)) : NULL;
  if (is_any_of != NULL)
    *is_any_of = helper != NULL;
  if (helper == NULL)
    return refs;

  g_array_set_size (refs, 0);
  ML_FOR_EACH (const MlMember, member, helper->group.members)
    g_array_append_vals (refs,
                         &(MlRef){ member->ref.id, ML_CONDITION_KINDS, member->ref.unresolved }, 1);
  return refs;
}

static void
set_conditions (MlConditionsInspector *self, MlEdit *edit, MlId from, MlId to, GArray *refs)
{
  const MlRef *conditions = (const MlRef *) (gpointer) refs->data;

  if (gtk_toggle_button_get_active (self->any_of))
    ml_edit_set_link_any_of (edit, from, to, conditions, refs->len);
  else
    ml_edit_set_link_all_of (edit, from, to, conditions, refs->len);
}

static void
add_condition (MlConditionsInspector *self, MlEdit *edit, MlId id)
{
  g_autoptr (GArray) refs = list_conditions (self, NULL);

  set_conditions (self, edit, self->link.from, self->link.to,
                  g_array_append_vals (refs, &(MlRef){ id, ML_CONDITION_KINDS }, 1));
}

static void
remove_condition (MlConditionsInspector *self, MlEdit *edit, guint index)
{
  g_autoptr (GArray) refs = list_conditions (self, NULL);

  set_conditions (self, edit, self->link.from, self->link.to, g_array_remove_index (refs, index));
}

static void
on_mode_toggled (MlConditionsInspector *self)
{
  g_autoptr (MlEdit) edit = NULL;
  g_autoptr (GArray) refs = NULL;

  if (ml_panel_is_refreshing (self))
    return;

  edit = ml_edit_begin (ml_panel_get_map (self), _ ("Change Conditions"));
  refs = list_conditions (self, NULL);
  if (refs->len > 1)
    set_conditions (self, edit, self->link.from, self->link.to, refs);
  ml_edit_commit (edit);
}

static void
copy_to_reverse (MlConditionsInspector *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Change Conditions"));
  g_autoptr (GArray) refs = list_conditions (self, NULL);

  set_conditions (self, edit, self->link.to, self->link.from, refs);
  ml_edit_commit (edit);
}

static void
show_explanation (MlConditionsInspector *self, guint n_conditions, gboolean is_any_of)
{
  const char *from = ml_map_get_place (ml_panel_get_map (self), self->link.from)->item.name;
  const char *to = ml_map_get_place (ml_panel_get_map (self), self->link.to)->item.name;
  g_autofree char *text = NULL;

  if (n_conditions == 0)
    text = g_strdup_printf (_ ("%s can always attack %s."), from, to);
  else if (is_any_of)
    text = g_strdup_printf (_ ("%s can attack %s only while the attacker holds any of these."),
                            from, to);
  else
    text = g_strdup_printf (
        ngettext ("%s can attack %s only while the attacker holds this.",
                  "%s can attack %s only while the attacker holds all of these.", n_conditions),
        from, to);
  gtk_label_set_label (self->explanation, text);
}

static void
ml_conditions_inspector_refresh (MlPanel *panel)
{
  MlConditionsInspector *self = ML_CONDITIONS_INSPECTOR (panel);
  gboolean is_border = ml_selection_get_link (ml_panel_get_selection (self), &self->link)
                       && self->link.type == ML_LINK_BORDER;
  g_autoptr (GArray) refs = NULL;
  gboolean is_any_of;

  gtk_widget_set_visible (self->section, is_border);
  if (!is_border)
    return;

  refs = list_conditions (self, &is_any_of);
  show_explanation (self, refs->len, is_any_of);
  ml_entry_list_begin (self->conditions);
  ML_FOR_EACH (const MlRef, ref, refs)
    ml_entry_list_append (self->conditions, ref);
  ml_entry_list_end (self->conditions);

  /* With fewer than two conditions, "all" and "any" are the same, so the choice is applied when a
   * second is added. */
  if (refs->len > 1 || is_any_of || !gtk_toggle_button_get_active (self->any_of))
    gtk_toggle_button_set_active (is_any_of ? self->any_of : self->all_of, TRUE);
  gtk_widget_set_visible (self->mode, refs->len > 0);
  gtk_widget_set_visible (self->other_way, ml_map_is_linked (ml_panel_get_map (self), self->link.to,
                                                             self->link.from, ML_LINK_BORDER));
}

static void
ml_conditions_inspector_class_init (MlConditionsInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->kinds = ML_MASK_ALL;
  ML_PANEL_CLASS (klass)->follows_selection = TRUE;
  ML_PANEL_CLASS (klass)->refresh = ml_conditions_inspector_refresh;

  g_type_ensure (ML_TYPE_ENTRY_LIST);
  g_type_ensure (ML_TYPE_LINK_INSPECTOR);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               ML_TEMPLATE ("ml-conditions-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlConditionsInspector, section);
  gtk_widget_class_bind_template_child (widget_class, MlConditionsInspector, explanation);
  gtk_widget_class_bind_template_child (widget_class, MlConditionsInspector, conditions);
  gtk_widget_class_bind_template_child (widget_class, MlConditionsInspector, mode);
  gtk_widget_class_bind_template_child (widget_class, MlConditionsInspector, all_of);
  gtk_widget_class_bind_template_child (widget_class, MlConditionsInspector, any_of);
  gtk_widget_class_bind_template_child (widget_class, MlConditionsInspector, other_way);
  gtk_widget_class_bind_template_callback (widget_class, add_condition);
  gtk_widget_class_bind_template_callback (widget_class, remove_condition);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_toggled);
  gtk_widget_class_bind_template_callback (widget_class, copy_to_reverse);
}

static void
ml_conditions_inspector_init (MlConditionsInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_entry_list_set_kinds (self->conditions, ML_CONDITION_KINDS);
}
