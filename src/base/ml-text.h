#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Typed or pasted text as a name: trimmed, on one line, and with nothing that XML forbids. */
char *ml_text_clean_name (const char *text);

/* @text without case and accents, for searching. The result does not depend on the locale. */
char *ml_text_fold (const char *text);

/* Unlike GLib's, these treat "I" and "i" alike in every locale. The lower case still equals @text
 * when case is ignored. */
char *ml_text_to_upper (const char *text);
char *ml_text_to_lower (const char *text);

/* One lasting copy of each text, or NULL for NULL. Unlike g_intern_string(), whose waste grows with
 * the square of the count, it can take whatever a file holds. */
const char *ml_text_intern (const char *text);

guint ml_text_count_line_ends (const char *start, const char *end);

G_END_DECLS
