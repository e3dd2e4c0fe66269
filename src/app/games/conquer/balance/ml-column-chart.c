#include "config.h"

#include "app/games/conquer/balance/ml-column-chart.h"

#include "app/widgets/ml-controls.h"

struct _MlColumnChart
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (MlColumnChart, ml_column_chart, GTK_TYPE_BOX)

static void
ml_column_chart_class_init (MlColumnChartClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "columnchart");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ml_column_chart_init (MlColumnChart *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
}

static GtkWidget *
add_column (MlColumnChart *self)
{
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_box_append (column, GTK_WIDGET (ml_bar_new (GTK_ORIENTATION_VERTICAL)));
  gtk_box_append (column, gtk_label_new (NULL));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (column));
  return GTK_WIDGET (column);
}

void
ml_column_chart_show (MlColumnChart *self, GArray *figures)
{
  GtkWidget *column = gtk_widget_get_first_child (GTK_WIDGET (self));

  ML_FOR_EACH (const MlChartEntry, figure, figures)
    {
      column = column != NULL ? column : add_column (self);
      ml_bar_set_lengths (ML_BAR (gtk_widget_get_first_child (column)), figure->lengths);
      gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (column)), figure->amount);
      ml_widget_set_tooltip_and_name (column, figure->title);
      gtk_widget_set_visible (column, TRUE);
      column = gtk_widget_get_next_sibling (column);
    }
  for (; column != NULL; column = gtk_widget_get_next_sibling (column))
    gtk_widget_set_visible (column, FALSE);
}
