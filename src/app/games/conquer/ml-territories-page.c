#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>

#include "app/games/conquer/ml-territory-orders.h"
#include "app/panels/ml-item-list.h"
#include "model/ml-describe.h"

struct _MlTerritoriesPage
{
  MlPanel parent_instance;

  MlItemList *list;
  GtkWidget *read_button;
  GtkButton *place_button;
  guint n_unplaced;
};

G_DEFINE_FINAL_TYPE (MlTerritoriesPage, ml_territories_page, ML_TYPE_PANEL)

static gboolean
is_unplaced (MlMap *map, const MlItem *item)
{
  return ml_item_is_a (item, &ml_place_class) && !ml_map_is_placed (map, (const MlPlace *) item);
}

/* Counted by the changes, so that an edit does not cost a walk over the map. */
static void
on_map_changed (MlTerritoriesPage *self, const MlChangeSet *set, MlMap *map)
{
  for (guint i = 0; i < set->n_changes; i++)
    self->n_unplaced +=
        is_unplaced (map, set->changes[i].after) - is_unplaced (map, set->changes[i].before);
}

static void
ml_territories_page_set_up (MlPanel *panel)
{
  MlMap *map = ml_panel_get_map (panel);

  ML_FOR_EACH_ITEM (MlItem, item, map, ML_KIND_PLACE)
    ML_TERRITORIES_PAGE (panel)->n_unplaced += is_unplaced (map, item);
  g_signal_connect_object (map, "changed", G_CALLBACK (on_map_changed), panel, G_CONNECT_SWAPPED);
}

static gboolean
has_picture (MlMap *map)
{
  ML_FOR_EACH_ITEM (MlItem, sheet, map, ML_KIND_SHEET)
    if (ml_map_get_picture_size (map, sheet->id).width > 0)
      return TRUE;
  return FALSE;
}

static gboolean
has_links (MlMap *map)
{
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    if (place->links->len > 0)
      return TRUE;
  return FALSE;
}

/* One button offers the next step, until the map has its first link. */
static void
ml_territories_page_refresh (MlPanel *panel)
{
  MlTerritoriesPage *self = ML_TERRITORIES_PAGE (panel);
  MlMap *map = ml_panel_get_map (panel);
  g_autofree char *label = g_strdup_printf (
      ngettext ("Place %u Territory", "Place %u Territories", self->n_unplaced), self->n_unplaced);

  gtk_button_set_label (self->place_button, label);
  gtk_widget_set_visible (GTK_WIDGET (self->place_button), self->n_unplaced > 0);
  gtk_widget_set_visible (self->read_button,
                          self->n_unplaced == 0 && has_picture (map) && !has_links (map));
}

static void
ml_territories_page_class_init (MlTerritoriesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  panel_class->kinds = ML_MASK (ML_KIND_PLACE) | ML_MASK (ML_KIND_SHEET);
  panel_class->set_up = ml_territories_page_set_up;
  panel_class->refresh = ml_territories_page_refresh;

  g_type_ensure (ML_TYPE_ITEM_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-territories-page"));
  gtk_widget_class_bind_template_child (widget_class, MlTerritoriesPage, place_button);
  gtk_widget_class_bind_template_child (widget_class, MlTerritoriesPage, list);
  gtk_widget_class_bind_template_child (widget_class, MlTerritoriesPage, read_button);
}

static void
ml_territories_page_init (MlTerritoriesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const MlItemOrder *order = ml_territory_orders; order->label != NULL; order++)
    ml_item_list_add_order (self->list, order);
}
