#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Each asks where to write, and acts on the view that @widget is in. */

/* The active sheet as the view shows it. */
void ml_share_picture (GtkWidget *widget);
void ml_share_test_pictures (GtkWidget *widget);
/* The same numbers on a transparent ground. */
void ml_share_number_layers (GtkWidget *widget);

/* These two do nothing until the view's drop session has its odds. */
void ml_share_odds_as_csv (GtkWidget *widget);
/* To the clipboard. */
void ml_share_odds_as_bbcode (GtkWidget *widget);

G_END_DECLS
