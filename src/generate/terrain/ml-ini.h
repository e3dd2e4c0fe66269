#pragma once

#include "base/ml-array.h"
#include "base/ml-notices.h"

G_BEGIN_DECLS

/* Ini text as Python reads it. GKeyFile would not do: it has no line numbers, no “key: value” and
 * no continued lines. */

typedef struct
{
  char *key;
  GString *value;
  guint line;
} MlIniEntry;

typedef struct
{
  char *name;
  guint line;
  GArray *entries; /* MlIniEntry */
} MlIniSection;

/* A GArray of MlIniSection, in the order of @text. */
GArray *ml_ini_parse (const char *text, MlNotices *notices, GError **error);

G_END_DECLS
