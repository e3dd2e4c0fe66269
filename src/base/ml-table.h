#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Figures as text, for a terminal, a forum post or a spreadsheet. */

/* @format is one conversion, such as "%.1f". The decimal point is the same in every locale. */
char *ml_format_decimal (const char *format, double number);
/* With its thousands apart: "200,000". */
char *ml_format_count (guint count);
/* The columns that @text takes in a terminal. */
int ml_count_columns (const char *text);

/* Appends @text as one quoted field, which no spreadsheet takes for a formula. */
void ml_csv_append_text (GString *csv, const char *text);

/* Rows lined up with spaces: titles to the left, and cells to the right. */
typedef struct _MlTable MlTable;

MlTable *ml_table_new (void);
void ml_table_free (MlTable *table);

void ml_table_add_row (MlTable *table, const char *title);
/* Adds @text, which it takes, to the latest row. */
void ml_table_take_cell (MlTable *table, char *text);
/* Ends each row with a line end. */
void ml_table_write (const MlTable *table, GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlTable, ml_table_free)

G_END_DECLS
