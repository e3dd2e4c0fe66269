#include "config.h"

#include "base/ml-notices.h"

#include <glib/gi18n.h>

/* A damaged file can give one for each of a million lines. */
#define MAX_NOTICES 1000

const char *
ml_level_to_string (MlLevel level)
{
  static const char *const names[] = { "note", "warning", "error" };

  return names[level];
}

static void
notice_free (gpointer data)
{
  MlNotice *notice = data;

  g_free (notice->file);
  g_free (notice->message);
  g_free (notice);
}

MlNotices *
ml_notices_new (void)
{
  return g_ptr_array_new_with_free_func (notice_free);
}

void
ml_notices_add (MlNotices *notices,
                MlLevel level,
                const char *file,
                guint line,
                const char *format,
                ...)
{
  g_autofree char *message = NULL;
  MlNotice *notice;
  va_list arguments;

  if (notices == NULL || notices->len > MAX_NOTICES)
    return;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Another library's message may quote the bytes that it could not read. */
  notice = g_new (MlNotice, 1);
  if (notices->len < MAX_NOTICES)
    *notice = (MlNotice){ level, g_strdup (file), line, g_utf8_make_valid (message, -1) };
  else
    *notice = (MlNotice){ ML_LEVEL_WARNING,
                          .message = g_strdup (_ ("Any further messages are left out.")) };
  g_ptr_array_add (notices, notice);
}

void
ml_notices_add_all (MlNotices *notices, const MlNotices *source)
{
  for (guint i = 0; i < source->len; i++)
    {
      const MlNotice *notice = source->pdata[i];

      ml_notices_add (notices, notice->level, notice->file, notice->line, "%s", notice->message);
    }
}

char *
ml_notices_describe (const MlNotices *notices)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < notices->len; i++)
    {
      const MlNotice *notice = g_ptr_array_index (notices, i);
      g_autofree char *line = ml_describe_at (notice->file, notice->line, notice->message);

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", line);
    }
  return g_string_free (text, FALSE);
}

char *
ml_describe_at (const char *file, guint line, const char *message)
{
  g_autofree char *name = file != NULL ? g_path_get_basename (file) : NULL;

  if (name != NULL && line > 0)
    /* Translators: a file name, a line number and what is wrong there. */
    return g_strdup_printf (_ ("%s, line %u: %s"), name, line, message);
  if (name != NULL)
    return g_strdup_printf ("%s: %s", name, message);
  if (line > 0)
    return g_strdup_printf (_ ("Line %u: %s"), line, message);
  return g_strdup (message);
}
