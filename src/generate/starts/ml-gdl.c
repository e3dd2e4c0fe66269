#include "config.h"

#include "generate/starts/ml-gdl.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"
#include "base/ml-limits.h"

#define MAX_WORK 2000000
#define MAX_WARNINGS 50
#define MAX_NUMBER 99999999

static const MlGdlValue nil = { .kind = ML_GDL_LIST };

static void
free_value (gpointer data)
{
  MlGdlValue *value = data;

  g_clear_pointer (&value->members, g_ptr_array_unref);
  g_free (value);
}

MlGdl *
ml_gdl_new (MlNotices *notices)
{
  MlGdl *self = g_new0 (MlGdl, 1);

  self->values = g_ptr_array_new_with_free_func (free_value);
  self->strings = g_string_chunk_new (4096);
  self->bindings = g_hash_table_new (g_str_hash, g_str_equal);
  self->notes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->notices = notices;
  ml_gdl_bind (self, "true", ml_gdl_new_number (self, 1));
  ml_gdl_bind (self, "false", ml_gdl_new_number (self, 0));
  ml_gdl_bind (self, "nil", &nil);
  return self;
}

void
ml_gdl_free (MlGdl *self)
{
  g_hash_table_unref (self->bindings);
  g_hash_table_unref (self->notes);
  g_ptr_array_unref (self->values);
  g_string_chunk_free (self->strings);
  g_clear_error (&self->error);
  g_free (self);
}

void
ml_gdl_warn (MlGdl *self, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  if (self->error != NULL || self->n_warnings++ >= MAX_WARNINGS)
    return;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  ml_notices_add (self->notices, ML_LEVEL_WARNING, self->file, self->line, "%s", message);
}

void
ml_gdl_note_once (MlGdl *self, const char *format, ...)
{
  char *message;
  va_list arguments;

  if (self->error != NULL || g_hash_table_size (self->notes) >= MAX_WARNINGS)
    return;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (g_hash_table_add (self->notes, message))
    ml_notices_add (self->notices, ML_LEVEL_NOTE, self->file, self->line, "%s", message);
}

void
ml_gdl_fail (MlGdl *self, guint line, const char *message)
{
  if (self->error != NULL)
    return;

  ml_set_error (&self->error, ML_ERROR_INVALID, line, "%s", message);
  if (self->file != NULL)
    ml_error_set_file (&self->error, self->file);
}

gboolean
ml_gdl_count_work (MlGdl *self, gsize amount)
{
  self->work += amount;
  if (self->work > MAX_WORK)
    ml_gdl_fail (self, self->line, _ ("The module’s lists and tables grow too large."));
  return self->error == NULL;
}

static MlGdlValue *
new_value (MlGdl *self, MlGdlKind kind)
{
  MlGdlValue *value = g_new0 (MlGdlValue, 1);

  value->kind = kind;
  value->line = self->line;
  g_ptr_array_add (self->values, value);
  ml_gdl_count_work (self, 1);
  return value;
}

MlGdlValue *
ml_gdl_new_number (MlGdl *self, gint64 number)
{
  MlGdlValue *value = new_value (self, ML_GDL_NUMBER);

  value->number = CLAMP (number, -MAX_NUMBER, MAX_NUMBER);
  return value;
}

MlGdlValue *
ml_gdl_new_text (MlGdl *self, MlGdlKind kind, const char *text)
{
  MlGdlValue *value = new_value (self, kind);

  value->text = g_string_chunk_insert (self->strings, text);
  return value;
}

MlGdlValue *
ml_gdl_new_list (MlGdl *self)
{
  return new_value (self, ML_GDL_LIST);
}

void
ml_gdl_append (MlGdl *self, MlGdlValue *list, const MlGdlValue *member)
{
  if (member->depth >= ML_MAX_NESTING)
    ml_gdl_fail (self, self->line, _ ("Lists are nested too deeply."));
  if (!ml_gdl_count_work (self, 1))
    return;

  if (list->members == NULL)
    list->members = g_ptr_array_new ();
  g_ptr_array_add (list->members, (gpointer) member);
  list->depth = MAX (list->depth, member->depth + 1);
}

guint
ml_gdl_length (const MlGdlValue *value)
{
  return value->members != NULL ? value->members->len : 0;
}

const MlGdlValue *
ml_gdl_nth (const MlGdlValue *value, guint index)
{
  return index < ml_gdl_length (value) ? g_ptr_array_index (value->members, index) : &nil;
}

gboolean
ml_gdl_is_symbol (const MlGdlValue *value, const char *name)
{
  return value->kind == ML_GDL_SYMBOL && g_str_equal (value->text, name);
}

gboolean
ml_gdl_is_true (const MlGdlValue *value)
{
  return value->number != 0 || value->text != NULL || ml_gdl_length (value) > 0;
}

void
ml_gdl_bind (MlGdl *self, const char *name, const MlGdlValue *value)
{
  g_hash_table_insert (self->bindings, g_string_chunk_insert_const (self->strings, name),
                       (gpointer) value);
}

gboolean
ml_gdl_is_bound (MlGdl *self, const char *name)
{
  return g_hash_table_contains (self->bindings, name);
}
