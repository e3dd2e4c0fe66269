#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a byte is taken for when it should be UTF-8 and is not. */
#define ML_GUESSED_ENCODING "Windows-1252"

/* Returns the encoding that the first bytes of a file prove, or NULL. */
const char *ml_find_unicode (GBytes *bytes, gboolean *has_bom);

gboolean ml_encoding_is_utf8 (const char *encoding);
gboolean ml_encoding_check (const char *encoding, GError **error);

/* @bytes as UTF-8, without a BOM. @encoding is one that ml_encoding_check() passes; NULL means
 * what the first bytes prove, or else UTF-8. A byte that does not fit is read as
 * ML_GUESSED_ENCODING in UTF-8 and as U+FFFD otherwise. @misfit_line, which may be NULL, gets the
 * line of the first, or 0. */
GString *ml_decode (GBytes *bytes, const char *encoding, guint *misfit_line);

/* The same as a string. NULL if it has a zero byte, and so is no text. */
char *ml_decode_string (GBytes *bytes);

/* The error for a @misfit_line where no guess is allowed. */
void ml_refuse_misfit (GError **error, const char *encoding, guint misfit_line);

/* Appends as much of @input as @converter can convert, and returns how many bytes that was. */
gsize ml_append_converted (GString *output, GIConv converter, const char *input, gsize length);

G_END_DECLS
