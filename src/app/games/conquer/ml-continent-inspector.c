#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-highlights.h"
#include "app/panels/ml-colour-button.h"
#include "app/panels/ml-entry-list.h"
#include "games/conquer/model/ml-collections.h"
#include "games/conquer/model/ml-figures.h"
#include "games/conquer/model/ml-sentences.h"
#include "model/ml-describe.h"

#define OVERRIDDEN_COLOUR ML_COLOUR_RGB (0xC0BFBC)

struct _MlContinentInspector
{
  MlPanel parent_instance;

  MlField *name;
  GtkButton *head_button;
  GtkLabel *sentence;
  GtkToggleButton *plain;
  GtkToggleButton *collection;
  GtkWidget *plain_fields;
  MlField *bonus;
  MlField *required;
  GtkWidget *tiers;
  GtkButton *merge_button;
  MlEntryList *components;
  MlEntryList *overrides;
  GtkLabel *figures;
  GtkButton *suggestion_button;
  GtkLabel *formula;

  int suggested_bonus;
};

G_DEFINE_FINAL_TYPE (MlContinentInspector, ml_continent_inspector, ML_TYPE_PANEL)

static MlContinent *
modify (MlContinentInspector *self, MlEdit *edit)
{
  return ml_edit_modify (edit, ml_panel_get_subject_id (self));
}

static void
select_head (MlContinentInspector *self)
{
  ml_selection_select (ml_panel_get_selection (self),
                       ((const MlGroup *) ml_panel_get_subject (self))->head);
}

static void
on_collection_toggled (MlContinentInspector *self)
{
  gboolean is_collection = gtk_toggle_button_get_active (self->collection);
  g_autoptr (MlEdit) edit = NULL;

  if (ml_panel_is_refreshing (self))
    return;

  edit = ml_edit_begin (ml_panel_get_map (self),
                        is_collection ? _ ("Make a Collection") : _ ("Give One Bonus"));
  ml_edit_set_collection (edit, ml_panel_get_subject_id (self), is_collection);
  ml_edit_commit (edit);
}

static void
merge_chain (MlContinentInspector *self)
{
  g_autoptr (GArray) chain =
      ml_map_find_override_chain (ml_panel_get_map (self), ml_panel_get_subject_id (self));
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Merge Into a Collection"));

  if (chain->len > 0)
    ml_selection_select (ml_panel_get_selection (self), ml_edit_merge_chain (edit, chain));
  ml_edit_commit (edit);
}

static void
use_suggestion (MlContinentInspector *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Set Bonus"));

  ml_number_set (&modify (self, edit)->bonus, self->suggested_bonus);
  ml_edit_commit (edit);
}

static GtkWidget *
create_options (MlPanel *self)
{
  return ml_component_options_new (self);
}

static void
add_override (MlContinentInspector *self, MlEdit *edit, MlId id)
{
  if (id != ml_panel_get_subject_id (self))
    g_array_append_vals (modify (self, edit)->overrides,
                         &(MlMember){ .ref = ML_REF (id, ML_KIND_GROUP) }, 1);
}

static void
remove_override (MlContinentInspector *self, MlEdit *edit, guint index)
{
  g_array_remove_index (modify (self, edit)->overrides, index);
}

static void
draw_overlay (MlContinentInspector *self, const MlSheetView *on, cairo_t *cr)
{
  const MlContinent *continent = ml_panel_get_subject (self);

  if (continent == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  ML_FOR_EACH (const MlMember, override, continent->overrides)
    {
      g_autoptr (GArray) places =
          ml_map_list_group_places (ml_panel_get_map (self), override->ref.id);

      for (guint i = 0; i < places->len; i++)
        ml_highlight_place (on, cr, g_array_index (places, MlId, i), OVERRIDDEN_COLOUR,
                            i == 0 ? _ ("Overridden") : NULL);
    }

  ML_FOR_EACH (const MlMember, member, continent->group.members)
    {
      g_autofree char *caption = ml_component_dup_caption (member);

      if (caption != NULL)
        ml_highlight_place (on, cr, member->ref.id, ML_COLOUR_RGB (0xFFFFFF), caption);
    }
}

static void
show_components (MlContinentInspector *self, const MlContinent *continent)
{
  ml_entry_list_begin (self->components);
  ML_FOR_EACH (const MlMember, member, continent->group.members)
    {
      GtkWidget *options = ml_entry_list_append (self->components, &member->ref);

      if (options != NULL)
        ml_component_options_show (options, ml_panel_get_map (self), member);
    }
  ml_entry_list_end (self->components);
}

static void
show_figures (MlContinentInspector *self, const MlContinent *continent)
{
  g_autoptr (MlFigures) all = ml_figures_new (ml_panel_get_map (self));
  MlContinentFigures figures = ml_figures_measure (all, continent->group.item.id);
  g_autofree char *text =
      g_strdup_printf (_ ("Territories: %u\nTo defend: %u\nNeighbours that can attack: %u"),
                       figures.size, figures.to_defend, figures.attackers);
  g_autofree char *suggestion =
      g_strdup_printf (_ ("Suggested Bonus: %+d"), figures.suggested_bonus);

  self->suggested_bonus = figures.suggested_bonus;
  gtk_label_set_label (self->figures, text);
  gtk_button_set_label (self->suggestion_button, suggestion);
  gtk_widget_set_sensitive (
      GTK_WIDGET (self->suggestion_button),
      continent->tiers->len == 0
          && !ml_number_equal (&continent->bonus, &ML_NUMBER (figures.suggested_bonus)));
}

static void
show_chain (MlContinentInspector *self)
{
  g_autoptr (GArray) chain =
      ml_map_find_override_chain (ml_panel_get_map (self), ml_panel_get_subject_id (self));
  g_autofree char *label = g_strdup_printf (_ ("Merge %u Into a Collection"), chain->len);

  gtk_button_set_label (self->merge_button, label);
  gtk_widget_set_visible (GTK_WIDGET (self->merge_button), chain->len > 0);
}

static void
show_head (MlContinentInspector *self, MlId id)
{
  const MlItem *head = ml_map_get (ml_panel_get_map (self), id);
  g_autofree char *title = head != NULL ? ml_map_dup_title (ml_panel_get_map (self), head) : NULL;
  g_autofree char *label = head != NULL ? g_strdup_printf (_ ("Helper of “%s”"), title) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->head_button), head != NULL);
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (self->head_button)), label);
  ml_widget_set_accessible_name (self->head_button, head != NULL ? label : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->head_button),
                               ml_item_is_a (head, &ml_rule_class) ? _ (
                                   "Changes here break the rule. Click to edit the rule instead.")
                                                                   : NULL);
}

static void
ml_continent_inspector_refresh (MlPanel *panel)
{
  MlContinentInspector *self = ML_CONTINENT_INSPECTOR (panel);
  const MlContinent *continent = ml_panel_get_subject (self);
  g_autofree char *sentence = ml_continent_dup_sentence (ml_panel_get_map (self), continent);
  gboolean is_collection = continent->tiers->len > 0;

  show_head (self, continent->group.head);
  gtk_label_set_label (self->sentence, sentence);
  gtk_toggle_button_set_active (is_collection ? self->collection : self->plain, TRUE);
  gtk_widget_set_visible (self->plain_fields, !is_collection);
  gtk_widget_set_visible (self->tiers, is_collection);

  show_components (self, continent);
  ml_entry_list_show_members (self->overrides, continent->overrides);
  show_chain (self);
  show_figures (self, continent);
  ml_view_queue_overlay (ml_panel_get_view (self));
}

static void
ml_continent_inspector_set_up (MlPanel *panel)
{
  g_signal_connect_object (ml_panel_get_view (panel), "draw-overlay", G_CALLBACK (draw_overlay),
                           panel, G_CONNECT_SWAPPED);
}

static void
ml_continent_inspector_class_init (MlContinentInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_continent_class;
  ML_PANEL_CLASS (klass)->set_up = ml_continent_inspector_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_continent_inspector_refresh;

  g_type_ensure (ML_TYPE_COLOUR_BUTTON);
  g_type_ensure (ML_TYPE_ENTRY_LIST);
  g_type_ensure (ML_TYPE_TIERS_PANEL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               ML_TEMPLATE ("ml-continent-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, name);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, head_button);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, sentence);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, plain);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, collection);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, plain_fields);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, bonus);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, required);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, tiers);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, merge_button);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, components);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, overrides);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, figures);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, suggestion_button);
  gtk_widget_class_bind_template_child (widget_class, MlContinentInspector, formula);
  gtk_widget_class_bind_template_callback (widget_class, select_head);
  gtk_widget_class_bind_template_callback (widget_class, on_collection_toggled);
  gtk_widget_class_bind_template_callback (widget_class, merge_chain);
  gtk_widget_class_bind_template_callback (widget_class, create_options);
  gtk_widget_class_bind_template_callback (widget_class, add_override);
  gtk_widget_class_bind_template_callback (widget_class, remove_override);
  gtk_widget_class_bind_template_callback (widget_class, use_suggestion);
}

static void
ml_continent_inspector_init (MlContinentInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_label (self->formula, ml_figures_describe_formula ());
  ml_entry_list_edit_members (self->components, ML_PANEL (self),
                              ML_MASK (ML_KIND_PLACE) | ML_MASK (ML_KIND_GROUP));
  ml_entry_list_set_kinds (self->overrides, ML_MASK (ML_KIND_GROUP));
  ml_panel_bind_name (self, self->name, _ ("Rename Continent"));
  ml_panel_bind_number (self, self->bonus, G_STRUCT_OFFSET (MlContinent, bonus), _ ("Set Bonus"));
  ml_panel_bind_number (self, self->required, G_STRUCT_OFFSET (MlContinent, required),
                        _ ("Set Components Needed"));
}
