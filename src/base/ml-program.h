#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What both programs do first. @program is argv[0]. */

/* Takes the user's locale and loads the translations, from the build folder if it runs there. */
void ml_program_set_up_locale (const char *program);

/* The folder @name at the top of the build folder, or NULL for a program that is installed. */
char *ml_program_find_build_folder (const char *program, const char *name);

G_END_DECLS
