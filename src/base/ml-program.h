#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What both programs do first: finds where @program, which is argv[0], lies, takes the user's
 * locale and loads the translations. */
void ml_program_start (const char *program);

/* The path of a file or folder that comes with the program, wherever its prefix now is. It is
 * @installed below `share`, or @built below the build folder while the program runs from there. */
char *ml_program_find_data (const char *installed, const char *built);

G_END_DECLS
