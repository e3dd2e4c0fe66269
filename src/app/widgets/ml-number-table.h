#pragma once

#include "app/widgets/ml-field.h"

G_BEGIN_DECLS

#define ML_NUMBER_TABLE_COLUMNS 3

/* Rows of three number fields and a remove button, under the headings in row 0 of a grid. Rows are
 * reused, so the keyboard focus survives an edit. The grid owns the table. */
typedef struct _MlNumberTable MlNumberTable;

typedef struct
{
  /* For accessible names, which get the row's number: a column's, or the button's after them. */
  const char *names[ML_NUMBER_TABLE_COLUMNS + 1];
  void (*changed) (gpointer user_data, guint row, guint column, int value);
  void (*remove) (gpointer user_data, guint row);
} MlNumberTableFuncs;

MlNumberTable *
ml_number_table_new (GtkGrid *grid, const MlNumberTableFuncs *funcs, gpointer user_data);

/* The grid is hidden while there are no rows. */
void ml_number_table_set_row_count (MlNumberTable *table, guint count);
void ml_number_table_set (MlNumberTable *table, guint row, guint column, const MlNumber *number);

G_END_DECLS
