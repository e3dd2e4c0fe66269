#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* @name as a file may be called on every system, since maps travel between them. What Windows
 * forbids becomes "_". */
char *ml_make_portable_name (const char *name);

G_END_DECLS
