#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives @parent the action that lists the keyboard shortcuts. The list exists only while it is
 * open: GTK's help overlay would be built for every map, and with a hidden window about, GTK
 * crashes when a screen reader asks for a dialog that has just closed. */
void ml_shortcuts_window_add_action (GtkApplicationWindow *parent);

G_END_DECLS
