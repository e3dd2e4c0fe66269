#pragma once

#include "app/widgets/ml-dialogs.h"
#include "io/ml-document.h"

G_BEGIN_DECLS

/* A file chooser asks about the file that was @chosen, but knows nothing of those written beside
 * it. Calls @proceed with @file at once if @output changes no other file, and else if the user
 * agrees. @output is @document as @format, and is refused if it would destroy an original. */
void ml_confirm_replacing (GtkWidget *parent,
                           MlDocument *document,
                           const MlFormat *format,
                           MlOutput *output,
                           GFile *chosen,
                           GFile *file,
                           MlFileChosenFunc proceed);

G_END_DECLS
