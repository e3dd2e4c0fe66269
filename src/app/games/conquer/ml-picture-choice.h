#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* Giving the sheets of an open map their pictures. */

/* Tells the user if @file is no picture. */
gboolean ml_measure_chosen_picture (GtkWidget *parent, GFile *file, MlSize *size);

/* Asks for a file. */
void ml_choose_sheet_picture (GtkWidget *parent, MlId sheet);

/* Takes dropped @files, a list of GFile. A name such as Name.S.png, or of two pictures their
 * widths, tell which is which; else a picture goes to @sheet. */
void ml_use_pictures (GtkWidget *parent, GPtrArray *files, MlId sheet);

G_END_DECLS
