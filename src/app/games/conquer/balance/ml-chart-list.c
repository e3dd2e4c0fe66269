#include "config.h"

#include "app/games/conquer/balance/ml-chart-list.h"

#include "app/widgets/ml-array-model.h"

#define ML_TYPE_CHART_MODEL (ml_chart_model_get_type ())
G_DECLARE_FINAL_TYPE (MlChartModel, ml_chart_model, ML, CHART_MODEL, MlArrayModel)

struct _MlChartModel
{
  MlArrayModel parent_instance;
};

G_DEFINE_FINAL_TYPE (MlChartModel, ml_chart_model, ML_TYPE_ARRAY_MODEL)

/* Any row can show any figure, so rows come and go only at the end. */
static gboolean
figures_look_alike (gconstpointer a, gconstpointer b)
{
  return TRUE;
}

static void
ml_chart_model_class_init (MlChartModelClass *klass)
{
  ML_ARRAY_MODEL_CLASS (klass)->look_alike = figures_look_alike;
}

static void
ml_chart_model_init (MlChartModel *self)
{
}

struct _MlChartList
{
  MlPanel parent_instance;

  MlArrayModel *figures;
  GtkSingleSelection *chosen;
  GPtrArray *bound; /* GtkListItem */

  MlId chosen_subject;
  gboolean is_in_step; /* the list and the map's selection are being made to agree */
};

G_DEFINE_FINAL_TYPE (MlChartList, ml_chart_list, ML_TYPE_PANEL)

void
ml_view_point_out (MlView *view, MlId subject, GArray *places)
{
  MlMap *map = ml_view_get_map (view);
  g_autoptr (GArray) present = ml_array_new (MlId);

  if (ml_map_get_group (map, subject) != NULL)
    g_array_append_val (present, subject);
  else if (places != NULL)
    ML_FOR_EACH (const MlId, id, places)
      if (ml_map_get_place (map, *id) != NULL)
        g_array_append_val (present, *id);

  ml_selection_select_many (ml_view_get_selection (view), present);
  ml_view_reveal (view);
}

static void
show_item (MlChartList *self, GtkListItem *item)
{
  const MlChartEntry *figure =
      ml_array_model_get (self->figures, gtk_list_item_get_position (item));

  ml_chart_row_show (ML_CHART_ROW (gtk_list_item_get_child (item)), figure);
}

static void
set_up_item (MlChartList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (ML_TYPE_CHART_ROW, NULL));
  gtk_list_item_set_activatable (item, FALSE);
}

static void
bind_item (MlChartList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  show_item (self, item);
}

static void
unbind_item (MlChartList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

static void
on_chosen (MlChartList *self)
{
  const MlChartEntry *figure =
      ml_array_model_get (self->figures, gtk_single_selection_get_selected (self->chosen));

  if (self->is_in_step || figure == NULL)
    return;

  self->is_in_step = TRUE;
  self->chosen_subject = figure->subject;
  ml_view_point_out (ml_panel_get_view (self), figure->subject, figure->places);
  self->is_in_step = FALSE;
}

static void
on_selection_changed (MlChartList *self)
{
  if (self->is_in_step)
    return;

  self->chosen_subject = 0;
  gtk_single_selection_set_selected (self->chosen, GTK_INVALID_LIST_POSITION);
}

static guint
find_chosen (MlChartList *self, GArray *figures)
{
  for (guint i = 0; i < figures->len; i++)
    if (g_array_index (figures, MlChartEntry, i).subject == self->chosen_subject)
      return i;
  return GTK_INVALID_LIST_POSITION;
}

void
ml_chart_list_take (MlChartList *self, GArray *figures)
{
  self->is_in_step = TRUE;
  ml_array_model_take (self->figures, figures);
  for (guint i = 0; i < self->bound->len; i++)
    show_item (self, self->bound->pdata[i]);
  if (self->chosen_subject != 0)
    gtk_single_selection_set_selected (self->chosen, find_chosen (self, figures));
  self->is_in_step = FALSE;
}

static void
ml_chart_list_set_up (MlPanel *panel)
{
  g_signal_connect_object (ml_panel_get_selection (panel), "changed",
                           G_CALLBACK (on_selection_changed), panel, G_CONNECT_SWAPPED);
}

static void
ml_chart_list_finalize (GObject *object)
{
  MlChartList *self = ML_CHART_LIST (object);

  g_ptr_array_unref (self->bound);
  g_object_unref (self->chosen);

  G_OBJECT_CLASS (ml_chart_list_parent_class)->finalize (object);
}

static void
ml_chart_list_class_init (MlChartListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_chart_list_finalize;
  ML_PANEL_CLASS (klass)->set_up = ml_chart_list_set_up;
}

static void
follow (MlChartList *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
ml_chart_list_init (MlChartList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *list;

  self->bound = g_ptr_array_new ();
  self->figures = g_object_new (ML_TYPE_CHART_MODEL, NULL);
  self->chosen = gtk_single_selection_new (G_LIST_MODEL (self->figures));
  g_object_set (self->chosen, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  follow (self, self->chosen, "notify::selected", G_CALLBACK (on_chosen));
  follow (self, factory, "setup", G_CALLBACK (set_up_item));
  follow (self, factory, "bind", G_CALLBACK (bind_item));
  follow (self, factory, "unbind", G_CALLBACK (unbind_item));

  list = gtk_list_view_new (GTK_SELECTION_MODEL (g_object_ref (self->chosen)), factory);
  gtk_widget_add_css_class (list, "figures");
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                   GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
}
