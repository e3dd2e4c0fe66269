#include "config.h"

#include <glib/gi18n.h>

#include "app/games/conquer/revise/ml-revise-widgets.h"
#include "app/panels/ml-entry-list.h"
#include "games/conquer/revise/ml-dependents.h"

struct _MlDependentsPanel
{
  MlPanel parent_instance;

  MlEntryList *list;
};

G_DEFINE_FINAL_TYPE (MlDependentsPanel, ml_dependents_panel, ML_TYPE_PANEL)

static void
ml_dependents_panel_refresh (MlPanel *panel)
{
  MlDependentsPanel *self = ML_DEPENDENTS_PANEL (panel);
  MlSelection *selection = ml_panel_get_selection (self);
  g_autoptr (GArray) dependents =
      ml_map_list_dependents (ml_panel_get_map (self), ml_selection_get_ids (selection));
  /* A territory's inspector has a list of its own for the rest. */
  MlNeed last = ml_selection_has_kind (selection, ML_KIND_PLACE) ? ML_NEED_RULE : ML_NEED_SET;

  ml_entry_list_begin (self->list);
  ML_FOR_EACH (const MlDependent, dependent, dependents)
    if (dependent->need <= last)
      {
        GtkWidget *label = ml_entry_list_append (self->list, &(MlRef){ dependent->item });
        g_autofree char *role = ml_dependent_dup_role (ml_panel_get_map (self), dependent);

        if (label != NULL)
          gtk_label_set_text (GTK_LABEL (label), role);
      }
  ml_entry_list_end (self->list);
}

static void
ml_dependents_panel_class_init (MlDependentsPanelClass *klass)
{
  ML_PANEL_CLASS (klass)->follows_selection = TRUE;
  ML_PANEL_CLASS (klass)->kinds = ML_MASK_ALL;
  ML_PANEL_CLASS (klass)->ignores_moves = TRUE;
  ML_PANEL_CLASS (klass)->refresh = ml_dependents_panel_refresh;
}

static void
ml_dependents_panel_init (MlDependentsPanel *self)
{
  self->list = g_object_new (ML_TYPE_ENTRY_LIST, "title", _ ("Needed By"), NULL);
  ml_entry_list_use_remarks (self->list);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
