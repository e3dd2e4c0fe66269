#include "config.h"

#include "base/ml-error.h"

#include "base/ml-notices.h"

typedef struct
{
  char *file;
  guint line;
  MlRepairFunc repair;
  char *repair_label;
} MlErrorPrivate;

static void
ml_error_private_init (MlErrorPrivate *priv)
{
  *priv = (MlErrorPrivate){ 0 };
}

static void
ml_error_private_copy (const MlErrorPrivate *source, MlErrorPrivate *copy)
{
  *copy = *source;
  copy->file = g_strdup (source->file);
  copy->repair_label = g_strdup (source->repair_label);
}

static void
ml_error_private_clear (MlErrorPrivate *priv)
{
  g_free (priv->file);
  g_free (priv->repair_label);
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

void
ml_error_set_repair (GError **error, MlRepairFunc repair, const char *label)
{
  if (error == NULL)
    return;

  ml_error_get_private (*error)->repair = repair;
  ml_error_get_private (*error)->repair_label = g_strdup (label);
}

MlRepairFunc
ml_error_get_repair (const GError *error, const char **label)
{
  *label = error->domain == ML_ERROR ? ml_error_get_private (error)->repair_label : NULL;
  return *label != NULL ? ml_error_get_private (error)->repair : NULL;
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
