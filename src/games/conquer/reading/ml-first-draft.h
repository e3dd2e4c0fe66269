#pragma once

#include "games/conquer/reading/ml-proposals.h"

G_BEGIN_DECLS

/* The steps that need nobody to point at anything. */
#define ML_N_DRAFT_STEPS ML_STEP_ICONS

typedef struct
{
  MlPicture *large_picture;
  /* Each may be NULL. */
  MlPicture *small_picture;
  const char *language;
  const char *const *list;

  /* Results, by step */
  guint n_accepted[ML_N_DRAFT_STEPS];
  guint n_doubtful[ML_N_DRAFT_STEPS];
} MlFirstDraft;

/* Goes through every step unattended, and accepts what is sure. What could not be read is added to
 * @notices. */
void ml_map_read_first_draft (MlMap *map, MlFirstDraft *draft, MlNotices *notices);

G_END_DECLS
