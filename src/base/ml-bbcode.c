#include "config.h"

#include "base/ml-bbcode.h"

/* BBCode has no escapes, so brackets become parentheses. */
char *
ml_bbcode_escape (const char *text)
{
  return g_strdelimit (g_strdelimit (g_strdup (text), "[", '('), "]", ')');
}

void
ml_bbcode_append (GString *post, const char *before, const char *text, const char *after)
{
  g_autofree char *plain = ml_bbcode_escape (text);

  g_string_append_printf (post, "%s%s%s", before, plain, after);
}
