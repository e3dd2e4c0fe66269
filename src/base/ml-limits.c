#include "config.h"

#include "base/ml-limits.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"

void
ml_refuse_megabytes (GError **error, guint megabytes)
{
  ml_set_error (error, ML_ERROR_TOO_LARGE, 0, _ ("The file is larger than %u MB."), megabytes);
}

void
ml_refuse_nesting (GError **error, guint line)
{
  ml_set_error (error, ML_ERROR_TOO_LARGE, line, _ ("Tags are nested more than %d deep."),
                ML_MAX_NESTING);
}

void
ml_refuse_entries (GError **error, guint line)
{
  ml_set_error (error, ML_ERROR_TOO_LARGE, line,
                _ ("The file has more than %d tags, lines or values."), ML_MAX_ENTRIES);
}

gboolean
ml_check_entries (const char *text, gsize length, const char *separators, GError **error)
{
  guint8 is_separator[256] = { 0 };
  guint count = 0;

  for (; *separators != '\0'; separators++)
    is_separator[(guchar) *separators] = TRUE;
  for (gsize i = 0; i < length && count <= ML_MAX_ENTRIES; i++)
    count += is_separator[(guchar) text[i]];

  if (count > ML_MAX_ENTRIES)
    ml_refuse_entries (error, 0);
  return count <= ML_MAX_ENTRIES;
}
