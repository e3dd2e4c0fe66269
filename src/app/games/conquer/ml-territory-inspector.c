#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>

#include "app/panels/ml-board-panels.h"
#include "app/panels/ml-entry-list.h"
#include "games/conquer/model/ml-rule.h"
#include "games/conquer/play/ml-rulebook.h"
#include "model/ml-board-edits.h"

struct _MlTerritoryInspector
{
  MlPanel parent_instance;

  GtkWidget *single;
  AdwBin *several;
  MlField *name;
  MlEntryList *continents;
  MlField *neutral;
  GtkCheckButton *killer;
  MlField *bonus;
};

G_DEFINE_FINAL_TYPE (MlTerritoryInspector, ml_territory_inspector, ML_TYPE_PANEL)

static gboolean
is_killer (const MlTerritory *territory)
{
  return territory->killer && ml_number_is_present (&territory->neutral);
}

static void
on_killer_toggled (MlTerritoryInspector *self)
{
  gboolean killer = gtk_check_button_get_active (self->killer);
  g_autoptr (MlEdit) edit = NULL;

  if (ml_panel_is_refreshing (self))
    return;

  edit = ml_edit_begin (ml_panel_get_map (self), _ ("Set Killer Neutral"));
  ML_FOR_EACH (const MlId, id, ml_panel_get_subjects (self))
    {
      MlTerritory *territory = ml_edit_modify (edit, *id);

      territory->killer = killer;
      territory->bad_killer = NULL;
      if (killer && !ml_number_is_present (&territory->neutral))
        ml_number_set (&territory->neutral, ML_DEFAULT_TROOPS);
    }
  ml_edit_commit (edit);
}

static void
add_to_continent (MlTerritoryInspector *self, MlEdit *edit, MlId continent)
{
  ml_edit_set_member (edit, continent, ml_panel_get_subject_id (self), TRUE);
}

/* Under what a group is listed. The helpers of a rule are not: its sets and the rule itself are. */
static MlId
get_listed_id (MlMap *map, const MlGroup *group)
{
  if (group->head == 0)
    return group->item.id;
  return ml_map_is_rule_helper (map, group) ? 0 : group->head;
}

static void
remove_from_continent (MlTerritoryInspector *self, MlEdit *edit, guint row)
{
  MlId listed = ml_entry_list_get_id (self->continents, row);

  ml_edit_set_member (edit, listed, ml_panel_get_subject_id (self), FALSE);
  ML_FOR_EACH_ITEM (MlGroup, group, ml_panel_get_map (self), ML_KIND_GROUP)
    if (get_listed_id (ml_panel_get_map (self), group) == listed)
      ml_edit_set_member (edit, group->item.id, ml_panel_get_subject_id (self), FALSE);
}

/* A set may have the name of a continent. */
static void
append_continent (MlTerritoryInspector *self, MlId id, MlKind kind)
{
  GtkWidget *remark = ml_entry_list_append (self->continents, &ML_REF (id, kind));

  if (remark == NULL)
    return;
  /* Translators: a named set of territories. */
  gtk_label_set_text (GTK_LABEL (remark), kind == ML_KIND_SET    ? _ ("set")
                                          : kind == ML_KIND_RULE ? _ ("rule")
                                                                 : "");
}

static void
show_continents (MlTerritoryInspector *self)
{
  static const MlKind kinds[] = { ML_KIND_GROUP, ML_KIND_SET, ML_KIND_RULE };
  g_autoptr (GHashTable) shown = g_hash_table_new (NULL, NULL);
  MlMap *map = ml_panel_get_map (self);

  ml_entry_list_begin (self->continents);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    ML_FOR_EACH_ITEM (MlGroup, group, map, kinds[i])
      {
        MlId id = get_listed_id (map, group);

        if (id != 0 && ml_members_find (group->members, ml_panel_get_subject_id (self)) != NULL
            && g_hash_table_add (shown, GUINT_TO_POINTER (id)))
          append_continent (self, id, kinds[i]);
      }
  ml_entry_list_end (self->continents);
}

static void
ml_territory_inspector_refresh (MlPanel *panel)
{
  MlTerritoryInspector *self = ML_TERRITORY_INSPECTOR (panel);
  GArray *subjects = ml_panel_get_subjects (self);
  guint n_killers = 0;

  if (subjects->len > 1 && adw_bin_get_child (self->several) == NULL)
    adw_bin_set_child (self->several, g_object_new (ML_TYPE_BULK_EDIT_PANEL, NULL));
  gtk_widget_set_visible (GTK_WIDGET (self->several), subjects->len > 1);
  gtk_widget_set_visible (self->single, subjects->len == 1);
  if (subjects->len == 1)
    show_continents (self);

  ML_FOR_EACH (const MlId, id, subjects)
    n_killers += is_killer (ml_map_get (ml_panel_get_map (self), *id));
  gtk_check_button_set_active (self->killer, n_killers == subjects->len);
  gtk_check_button_set_inconsistent (self->killer, n_killers > 0 && n_killers < subjects->len);
}

static void
ml_territory_inspector_class_init (MlTerritoryInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_territory_class;
  ML_PANEL_CLASS (klass)->ignores_moves = TRUE;
  ML_PANEL_CLASS (klass)->refresh = ml_territory_inspector_refresh;

  g_type_ensure (ML_TYPE_ENTRY_LIST);
  g_type_ensure (ML_TYPE_LINKS_PANEL);
  g_type_ensure (ML_TYPE_MARKERS_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               ML_TEMPLATE ("ml-territory-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlTerritoryInspector, single);
  gtk_widget_class_bind_template_child (widget_class, MlTerritoryInspector, several);
  gtk_widget_class_bind_template_child (widget_class, MlTerritoryInspector, name);
  gtk_widget_class_bind_template_child (widget_class, MlTerritoryInspector, continents);
  gtk_widget_class_bind_template_child (widget_class, MlTerritoryInspector, neutral);
  gtk_widget_class_bind_template_child (widget_class, MlTerritoryInspector, killer);
  gtk_widget_class_bind_template_child (widget_class, MlTerritoryInspector, bonus);
  gtk_widget_class_bind_template_callback (widget_class, on_killer_toggled);
  gtk_widget_class_bind_template_callback (widget_class, add_to_continent);
  gtk_widget_class_bind_template_callback (widget_class, remove_from_continent);
}

static void
ml_territory_inspector_init (MlTerritoryInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_entry_list_set_kinds (self->continents, ML_MASK (ML_KIND_GROUP) | ML_MASK (ML_KIND_SET));
  ml_entry_list_use_remarks (self->continents);
  ml_panel_bind_name (self, self->name, _ ("Rename Territory"));
  ml_panel_bind_number (self, self->neutral, G_STRUCT_OFFSET (MlTerritory, neutral),
                        _ ("Set Neutral"));
  ml_panel_bind_number (self, self->bonus, G_STRUCT_OFFSET (MlTerritory, bonus),
                        _ ("Set Autodeploy"));
}
