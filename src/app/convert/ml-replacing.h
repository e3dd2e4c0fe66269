#pragma once

#include "app/widgets/ml-dialogs.h"
#include "formats/ml-output.h"

G_BEGIN_DECLS

/* A file chooser asks about the file that was @chosen, but knows nothing of those written beside
 * it. Calls @proceed with @file at once if @output changes no other file, and else if the user
 * agrees. */
void ml_confirm_replacing (GtkWidget *parent,
                           MlOutput *output,
                           GFile *chosen,
                           GFile *file,
                           MlFileChosenFunc proceed);

G_END_DECLS
