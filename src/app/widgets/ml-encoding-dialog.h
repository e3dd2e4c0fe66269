#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Not called when the user cancels. */
typedef void (*MlEncodingChosenFunc) (GtkWidget *parent, const char *encoding);

/* Lists the encodings that @file could be in, each with some of its names as they then read. */
void
ml_choose_encoding (GtkWidget *parent, GFile *file, const char *body, MlEncodingChosenFunc chosen);

G_END_DECLS
