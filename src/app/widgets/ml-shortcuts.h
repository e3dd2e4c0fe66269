#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes @trigger, such as "<Primary>g|F2", activate an action while @widget is on screen, unless a
 * focused field takes the key. @target may be NULL. */
void ml_widget_add_shortcut (GtkWidget *widget,
                             const char *trigger,
                             const char *action,
                             GVariant *target);

/* French and Czech keyboards need Shift for digits. This lets the shortcuts in @window do without,
 * unless what the key then types is a shortcut itself. */
void ml_shortcuts_accept_unshifted_digits (GtkWindow *window);

/* The digit on the key of @event, whether or not it needs Shift, or -1. */
int ml_key_event_get_digit (GdkEvent *event);

G_END_DECLS
