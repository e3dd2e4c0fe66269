#pragma once

#include <adwaita.h>

#include "model/ml-value.h"

G_BEGIN_DECLS

/* Small helpers for controls that are made in code. */

#define ML_TEMPLATE(name) ("/org/marchland/Marchland/ui/" name ".ui")

void ml_widget_set_accessible_name (gpointer widget, const char *name);
void ml_widget_set_tooltip_and_name (gpointer widget, const char *name);
/* For a text that changes with every edit: GTK's own setter asks the display where the pointer is,
 * and waits for the answer. */
void ml_widget_set_changing_tooltip (gpointer widget, const char *text);
void ml_widget_set_css_class (gpointer widget, const char *name, gboolean present);
/* Its event controllers of @type, also those that GTK gave it. */
GPtrArray *ml_widget_list_controllers (GtkWidget *widget, GType type);

GdkRGBA ml_colour_to_rgba (MlColour colour);
MlColour ml_colour_from_rgba (const GdkRGBA *rgba);

/* A flat button whose tooltip is also its accessible name. */
GtkWidget *ml_icon_button_new (const char *icon_name, const char *name);

/* Wraps, starts at the left, and has one style class, which may be NULL. */
GtkWidget *ml_paragraph_new (const char *text, const char *style_class);

/* A bin that makes its child, of @type, when it is first shown. */
GtkWidget *ml_lazy_bin_new (GType type);
/* The same for the object "child" in a UI file. @path must be a string literal. */
GtkWidget *ml_lazy_bin_new_from_resource (const char *path);

/* Makes each button of @switcher as wide as its own title, which is then never cut short. Call it
 * after pages are added. */
void ml_view_switcher_fit_titles (GtkWidget *switcher);

void ml_list_box_clear (GtkListBox *list);

G_END_DECLS
