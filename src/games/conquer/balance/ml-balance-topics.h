#pragma once

#include "games/conquer/balance/ml-balance.h"

G_BEGIN_DECLS

/* The figures of a playtest as tables, so that every form of report has the same. Codes are for
 * scripts, and titles are marked with N_(). */

typedef enum
{
  ML_FIGURE_SHARE, /* from 0 to 1, with a margin */
  ML_FIGURE_MEAN,
  ML_FIGURE_COUNT,
} MlFigureUnit;

typedef struct
{
  const char *code, *title;
  MlFigureUnit unit;
  MlChance (*get) (const MlBalance *balance, guint row); /* its value is NAN if there is none */
} MlTopicColumn;

typedef enum
{
  ML_TOPIC_HAS_FAIR_SHARE = 1 << 0,
  ML_TOPIC_HIDES_ZEROS = 1 << 1, /* from people: a row that never came about */
  ML_TOPIC_IS_LONG = 1 << 2,     /* and so only for a spreadsheet */
} MlTopicFlags;

#define ML_MAX_TOPIC_COLUMNS 5

typedef struct
{
  const char *code, *title;
  MlTopicFlags flags;
  guint (*count_rows) (const MlBalance *balance);
  char *(*dup_name) (const MlBalance *balance, guint row);
  MlTopicColumn columns[ML_MAX_TOPIC_COLUMNS + 1]; /* the chief one first; they end with zeros */
} MlTopic;

/* They end with zeros. */
extern const MlTopic ml_balance_topics[];

G_END_DECLS
