#pragma once

#include <gtk/gtk.h>

/* Adds a line to @report for each label on screen in @window: what is wrong with it (broken, cut or
 * crowded) or else "whole", the class that it lies in, and its text, with tabs between.
 * Each of the program's own widgets adds "width", its class, and the least width that it needs. */
void label_faults_report (GtkWidget *window, GHashTable *report);
