#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The names in a pasted list: lines, a run with commas, or a table. Bullets, numbering, headings
 * and columns of figures are dropped. */
GStrv ml_name_list_parse (const char *text);

G_END_DECLS
