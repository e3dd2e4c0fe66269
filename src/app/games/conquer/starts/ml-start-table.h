#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A row for each of @figures, a GArray of MlStartFigures. */
GtkGrid *ml_start_table_new (GArray *figures);

/* Names the territories of a position, counted from 1, in a column of its own. */
void ml_start_table_set_names (GtkGrid *table, guint side, const char *names);
/* Says in @row what the preview's squares are. */
void ml_start_table_add_neutrals (GtkGrid *table, guint row, guint count);

G_END_DECLS
