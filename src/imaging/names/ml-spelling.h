#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What Tesseract read, without stray marks, and with the look-alikes l, I, 0 and O put right. */
char *ml_spelling_tidy (const char *raw);

/* How much tidy @text looks like a name or a line of one, from 0 to 1. */
double ml_spelling_rate (const char *text);

/* Whether @part is @whole with something missing at an end. */
gboolean ml_spelling_is_part (const char *part, const char *whole);

gboolean ml_spelling_is_in_capitals (const char *text);
/* "NEW YORK" as "New York". */
char *ml_spelling_capitalise (const char *text);

/* A name as it is compared: its letters and digits, without case or accents. */
#define ML_MAX_SPELLING 48

typedef struct
{
  int length;
  gunichar letters[ML_MAX_SPELLING];
  guint8 starts_word[ML_MAX_SPELLING + 1];
  guint8 follows_stop[ML_MAX_SPELLING + 1]; /* a full stop, as after the N of "N. York" */
} MlSpelling;

void ml_spelling_init (MlSpelling *self, const char *text);

/* About how many letters were misread, if @read is @name. An abbreviation costs little. */
double ml_spelling_compare (const MlSpelling *read, const MlSpelling *name);

G_END_DECLS
