#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* @text as it can stand in a forum post without becoming a tag. */
char *ml_bbcode_escape (const char *text);
/* Appends it so, between two pieces of markup. */
void ml_bbcode_append (GString *post, const char *before, const char *text, const char *after);

G_END_DECLS
