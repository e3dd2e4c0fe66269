#pragma once

#include "generate/terrain/ml-ini.h"
#include "generate/terrain/ml-terrain-script.h"

G_BEGIN_DECLS

/* Reads the settings of a section into a struct, by a table. */

typedef enum
{
  ML_FIELD_IGNORED,
  ML_FIELD_BOOLEAN,
  ML_FIELD_COUNT,    /* an int from 0 */
  ML_FIELD_POSITIVE, /* an int from 1 */
  ML_FIELD_FRACTION, /* a double from 0 to 1 */
  ML_FIELD_LABELS,
  ML_FIELD_POLYGON,
  ML_FIELD_TILE,
  ML_FIELD_OBJECT,
  ML_FIELD_SCALING,
  ML_FIELD_PLACEMENT,
  ML_FIELD_CONNECTION,
} MlFieldType;

typedef struct
{
  const char *key; /* NULL ends a table */
  MlFieldType type;
  gsize offset;
} MlField;

gboolean ml_field_read (MlFieldType type,
                        const MlIniEntry *entry,
                        gpointer value,
                        MlNotices *notices,
                        GError **error);

/* The value that @word has among those of @type, in any case, or -1. */
int ml_field_find_word (MlFieldType type, const char *word);

G_END_DECLS
