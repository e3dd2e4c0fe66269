#include "config.h"

#include "app/games/conquer/picture/ml-numbers-panels.h"

#include <glib/gi18n.h>

#include "app/core/ml-view.h"
#include "app/widgets/ml-controls.h"
#include "model/ml-markers.h"

#define PLACE_KEY "ml-place"
#define MAX_LISTED 100

struct _MlMoveList
{
  GtkBox parent_instance;

  GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE (MlMoveList, ml_move_list, GTK_TYPE_BOX)

static GtkWidget *
make_row (MlMap *map, MlId sheet, const MlMove *move)
{
  const MlPlace *place = ml_map_get_place (map, move->place);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  MlPoint from;

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", place->item.name, "xalign", 0.0, "hexpand",
                                TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  if (ml_move_changes_marker (move, map, sheet) && ml_map_get_centre (map, place, sheet, 0, &from))
    {
      /* Translators: how far a number will move, in pixels. */
      g_autofree char *distance =
          g_strdup_printf (_ ("%.0f px"), ml_point_distance (from, move->centre));
      GtkWidget *label = gtk_label_new (distance);

      gtk_widget_add_css_class (label, "dim-label");
      gtk_box_append (GTK_BOX (box), label);
    }
  g_object_set_data (G_OBJECT (box), PLACE_KEY, GUINT_TO_POINTER (move->place));
  return box;
}

void
ml_move_list_show (MlMoveList *self, MlId sheet, GArray *moves)
{
  MlMap *map = ml_view_get_map (ml_view_for_widget (GTK_WIDGET (self)));

  ml_list_box_clear (self->rows);
  for (guint i = 0; i < MIN (moves->len, MAX_LISTED); i++)
    gtk_list_box_append (self->rows, make_row (map, sheet, &g_array_index (moves, MlMove, i)));
  gtk_widget_set_visible (GTK_WIDGET (self), moves->len > 0);
}

static void
on_row_activated (MlMoveList *self, GtkListBoxRow *row)
{
  MlView *view = ml_view_for_widget (GTK_WIDGET (self));
  gpointer place = g_object_get_data (G_OBJECT (gtk_list_box_row_get_child (row)), PLACE_KEY);

  ml_selection_select (ml_view_get_selection (view), GPOINTER_TO_UINT (place));
  ml_view_reveal (view);
}

static void
ml_move_list_class_init (MlMoveListClass *klass)
{
}

static void
ml_move_list_init (MlMoveList *self)
{
  self->rows = GTK_LIST_BOX (gtk_list_box_new ());
  gtk_widget_add_css_class (GTK_WIDGET (self->rows), "navigation-sidebar");
  g_signal_connect_swapped (self->rows, "row-activated", G_CALLBACK (on_row_activated), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->rows));
}

MlMoveList *
ml_move_list_new (const char *title)
{
  MlMoveList *self = g_object_new (ML_TYPE_MOVE_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "margin-top", 10, "visible", FALSE, NULL);

  gtk_box_prepend (GTK_BOX (self), ml_paragraph_new (title, "heading"));
  ml_widget_set_accessible_name (self->rows, title);
  return self;
}
