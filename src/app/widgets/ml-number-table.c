#include "config.h"

#include "app/widgets/ml-number-table.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-controls.h"

struct _MlNumberTable
{
  GtkGrid *grid;
  const MlNumberTableFuncs *funcs;
  gpointer user_data;
  guint n_rows;
};

static void
on_committed (MlNumberTable *table, MlField *field)
{
  MlNumber number = { 0 };
  int column, row;

  gtk_grid_query_child (table->grid, GTK_WIDGET (field), &column, &row, NULL, NULL);
  ml_field_read_number (field, &number);
  table->funcs->changed (table->user_data, row - 1, column, ml_number_to_int (&number, 0));
}

static void
on_remove_clicked (MlNumberTable *table, GtkWidget *button)
{
  int row;

  gtk_grid_query_child (table->grid, button, NULL, &row, NULL, NULL);
  table->funcs->remove (table->user_data, row - 1);
}

static void
add_row (MlNumberTable *table)
{
  table->n_rows++;
  for (int column = 0; column <= ML_NUMBER_TABLE_COLUMNS; column++)
    {
      g_autofree char *name =
          g_strdup_printf ("%s %u", _ (table->funcs->names[column]), table->n_rows);
      GtkWidget *cell;

      if (column < ML_NUMBER_TABLE_COLUMNS)
        {
          cell = GTK_WIDGET (ml_field_new_number (name));
          g_object_set (cell, "required", TRUE, NULL);
          g_signal_connect_swapped (cell, "committed", G_CALLBACK (on_committed), table);
        }
      else
        {
          cell = ml_icon_button_new ("list-remove-symbolic", name);
          g_signal_connect_swapped (cell, "clicked", G_CALLBACK (on_remove_clicked), table);
        }
      gtk_grid_attach (table->grid, cell, column, (int) table->n_rows, 1, 1);
    }
}

MlNumberTable *
ml_number_table_new (GtkGrid *grid, const MlNumberTableFuncs *funcs, gpointer user_data)
{
  MlNumberTable *table = g_new (MlNumberTable, 1);

  *table = (MlNumberTable){ grid, funcs, user_data };
  g_object_set_data_full (G_OBJECT (grid), "ml-number-table", table, g_free);
  return table;
}

void
ml_number_table_set_row_count (MlNumberTable *table, guint count)
{
  while (table->n_rows < count)
    add_row (table);
  while (table->n_rows > count)
    gtk_grid_remove_row (table->grid, (int) table->n_rows--);
  gtk_widget_set_visible (GTK_WIDGET (table->grid), count > 0);
}

void
ml_number_table_set (MlNumberTable *table, guint row, guint column, const MlNumber *number)
{
  ml_field_set_number (ML_FIELD (gtk_grid_get_child_at (table->grid, (int) column, (int) row + 1)),
                       number);
}
