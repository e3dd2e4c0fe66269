#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  ML_LEVEL_NOTE,
  ML_LEVEL_WARNING,
  ML_LEVEL_ERROR,
} MlLevel;

/* "note", "warning" or "error": for scripts, so never translated. */
const char *ml_level_to_string (MlLevel level);

/* Something that the user should hear of, though the work went on. */
typedef struct
{
  MlLevel level;
  char *file; /* NULL for the file being worked on */
  guint line; /* 0 for the file as a whole */
  char *message;
} MlNotice;

/* A GPtrArray of MlNotice. */
typedef GPtrArray MlNotices;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlNotices, g_ptr_array_unref)

MlNotices *ml_notices_new (void);

/* @notices may be NULL when nobody listens. */
void ml_notices_add (MlNotices *notices,
                     MlLevel level,
                     const char *file,
                     guint line,
                     const char *format,
                     ...) G_GNUC_PRINTF (5, 6);

void ml_notices_add_all (MlNotices *notices, const MlNotices *source);

/* One line for each notice. */
char *ml_notices_describe (const MlNotices *notices);

/* @message after the base name of @file and @line, as far as they are known. */
char *ml_describe_at (const char *file, guint line, const char *message);

G_END_DECLS
