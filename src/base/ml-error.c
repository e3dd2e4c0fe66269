#include "config.h"

#include "base/ml-error.h"

#include "base/ml-notices.h"

typedef struct
{
  char *file;
  guint line;
} MlErrorPrivate;

static void
ml_error_private_init (MlErrorPrivate *priv)
{
  *priv = (MlErrorPrivate){ 0 };
}

static void
ml_error_private_copy (const MlErrorPrivate *source, MlErrorPrivate *copy)
{
  copy->file = g_strdup (source->file);
  copy->line = source->line;
}

static void
ml_error_private_clear (MlErrorPrivate *priv)
{
  g_free (priv->file);
}

G_DEFINE_EXTENDED_ERROR (MlError, ml_error)

void
ml_set_error (GError **error, MlErrorCode code, guint line, const char *format, ...)
{
  GError *created;
  va_list arguments;

  va_start (arguments, format);
  created = g_error_new_valist (ML_ERROR, code, format, arguments);
  va_end (arguments);

  ml_error_get_private (created)->line = line;
  g_propagate_error (error, created);
}

void
ml_error_set_file (GError **error, const char *file)
{
  MlErrorPrivate *priv;

  if (error == NULL || *error == NULL)
    return;

  if ((*error)->domain != ML_ERROR)
    {
      g_autoptr (GError) foreign = g_steal_pointer (error);

      *error = g_error_new_literal (ML_ERROR, ML_ERROR_IO, foreign->message);
    }

  priv = ml_error_get_private (*error);
  if (priv->file == NULL)
    priv->file = g_strdup (file);
}

const char *
ml_error_get_file (const GError *error)
{
  return error->domain == ML_ERROR ? ml_error_get_private (error)->file : NULL;
}

guint
ml_error_get_line (const GError *error)
{
  return error->domain == ML_ERROR ? ml_error_get_private (error)->line : 0;
}

char *
ml_error_describe (const GError *error)
{
  return ml_describe_at (ml_error_get_file (error), ml_error_get_line (error), error->message);
}

char *
ml_error_describe_briefly (const GError *error)
{
  const char *file = ml_error_get_file (error);
  g_autofree char *name = file != NULL ? g_path_get_basename (file) : NULL;

  return ml_describe_at (name, ml_error_get_line (error), error->message);
}
