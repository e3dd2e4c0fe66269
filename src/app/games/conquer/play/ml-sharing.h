#pragma once

#include "app/widgets/ml-dialogs.h"

G_BEGIN_DECLS

/* Each asks where to write, and acts on the view that @widget is in. */

/* The active sheet as the view shows it. */
void ml_share_picture (GtkWidget *widget);
void ml_share_test_pictures (GtkWidget *widget);
/* The same numbers on a transparent ground. */
void ml_share_number_layers (GtkWidget *widget);

/* The two steps for any table. @ending follows the map's title in the name that is suggested, and
 * @csv is NULL if its figures have gone while the user chose. */
void ml_choose_csv_file (GtkWidget *widget,
                         const char *title,
                         const char *ending,
                         MlFileChosenFunc chosen);
void ml_share_csv (GtkWidget *widget, GFile *file, const char *csv);

/* These two do nothing until the view's drop session has its odds. */
void ml_share_odds_as_csv (GtkWidget *widget);
/* To the clipboard. */
void ml_share_odds_as_bbcode (GtkWidget *widget);

G_END_DECLS
