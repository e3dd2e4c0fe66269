#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* An error in this domain carries a file name and a line. Its message is the cause alone. */
#define ML_ERROR (ml_error_quark ())

typedef enum
{
  ML_ERROR_INVALID,
  ML_ERROR_NOT_WELL_FORMED,
  ML_ERROR_UNKNOWN_FORMAT,
  ML_ERROR_TOO_LARGE,
  ML_ERROR_IO,
  ML_ERROR_ENCODING,
} MlErrorCode;

GQuark ml_error_quark (void);

/* @line counts from 1; 0 means the file as a whole. */
void ml_set_error (GError **error, MlErrorCode code, guint line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Names the file that *@error is about, unless it names one already. An error of another domain
 * becomes ML_ERROR_IO. */
void ml_error_set_file (GError **error, const char *file);

/* Returns the whole of a text, with one kind of mistake repaired throughout. */
typedef char *(*MlRepairFunc) (const char *text);

/* Offers the one way to repair the text that *@error is about. @label is for its button. */
void ml_error_set_repair (GError **error, MlRepairFunc repair, const char *label);
/* NULL when there is none. */
MlRepairFunc ml_error_get_repair (const GError *error, const char **label);

const char *ml_error_get_file (const GError *error);
guint ml_error_get_line (const GError *error);

/* File, line and cause as one sentence for the window. */
char *ml_error_describe (const GError *error);
/* The same without the file's folder, where there is room for one line. */
char *ml_error_describe_briefly (const GError *error);

G_END_DECLS
