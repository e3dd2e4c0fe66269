#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lists in @choice the languages that names can be read in, and returns their codes. That loads
 * Tesseract, so wait until a reading has done so off the main thread. */
GStrv ml_language_choice_fill (GtkDropDown *choice);

G_END_DECLS
