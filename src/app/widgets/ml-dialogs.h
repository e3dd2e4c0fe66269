#pragma once

#include <adwaita.h>

#include "base/ml-notices.h"

G_BEGIN_DECLS

/* Messages and file choosers over the window that @parent is in. All text is plain. */

void ml_show_message (GtkWidget *parent, const char *heading, const char *body);
/* Names file, line and cause. */
void ml_show_error (GtkWidget *parent, const char *heading, const GError *error);
/* Shows nothing when there are none. */
void ml_show_notices (GtkWidget *parent, const char *heading, const MlNotices *notices);

/* Not called when the user cancels. */
typedef void (*MlFileChosenFunc) (GtkWidget *parent, GFile *file);

typedef struct
{
  const char *title;
  GtkFileChooserAction action;
  const char *filter_name;     /* optional, as are the rest */
  const char *const *suffixes; /* without their dots */
  GFile *nearby;               /* a file whose folder to start in */
  const char *suggested_name;
} MlFileRequest;

void ml_choose_file (GtkWidget *parent, const MlFileRequest *request, MlFileChosenFunc chosen);
void
ml_choose_picture (GtkWidget *parent, const char *title, GFile *nearby, MlFileChosenFunc chosen);

/* From now on, a colour button's dialog is destroyed when it closes. GTK would keep it hidden, and
 * then crash when a screen reader asks for it or for another dialog that has just closed. */
void ml_destroy_closed_colour_choosers (void);

G_END_DECLS
