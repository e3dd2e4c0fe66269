#pragma once

#include <gtk/gtk.h>

#include "games/conquer/play/ml-income.h"

G_BEGIN_DECLS

/* Fills @box with an income, line by line, in place of what it held. */
void ml_statement_list_fill (GtkBox *box, const MlIncome *income, const char *heading);

G_END_DECLS
