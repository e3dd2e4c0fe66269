#pragma once

#include "base/ml-array.h"

G_BEGIN_DECLS

/* Lets each of many choosers take at most one option, so that no thing is taken twice and the
 * scores add up to as much as can be found. */

#define ML_MAX_THINGS 4

typedef struct
{
  guint chooser;
  double score; /* the log of its odds against taking nothing */
  guint things[ML_MAX_THINGS];
  guint n_things;
  guint tag; /* the caller's own */

  /* The result */
  gboolean is_taken;
  double chance; /* that it is the right one, given what the other choosers could do instead */
} MlOption;

/* Sorts @options, a GArray of MlOption, by chooser, and fills in their results. */
void ml_choose_options (GArray *options, guint n_choosers, guint n_things);

G_END_DECLS
