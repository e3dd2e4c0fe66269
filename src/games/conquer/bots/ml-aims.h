#pragma once

#include "games/conquer/bots/ml-routes.h"

G_BEGIN_DECLS

/* No aim or campaign has more territories. A larger one waits until part of it is done. */
#define ML_MAX_STEPS 40

/* A set of territories that is worth more together than apart: what completes a bonus, an objective
 * or a condition, what breaks a rival's, or all that a rival has. */
typedef struct
{
  guint first, count; /* in MlAims.slots */
  const MlZone *zone; /* that it completes or breaks, or NULL */
  gboolean is_denial; /* a bombardment will do */
  gboolean is_key;    /* it only opens links */
  float
      pay; /* what it seems to bring each turn; 0 once it is appraised, or if that alone can tell */
  float extra; /* its worth beyond what ml_outlook_appraise() sees */

  /* Guesses, from ml_shortlist_aims() */
  gboolean is_in_reach;
  float cost;
  float support; /* the spare troops beside it, or at the start of its route */
  float kills;   /* the worth of the rivals' troops on it */
  float hold;    /* the share of its gain that can be expected to last */
  float worth;
} MlAim;

typedef struct
{
  GArray *list;  /* MlAim */
  GArray *slots; /* guint */

  float *prices;  /* by slot */
  guint64 *marks; /* by slot: the latest @stamp under which it was marked */
  guint64 stamp;
  GArray *lone;        /* the slots that can be worth much alone */
  GArray *conditions;  /* the slots that open some link */
  gboolean is_cut_off; /* no route leads to a rival */
} MlAims;

MlAims *ml_aims_new (const MlPlayMap *map);
void ml_aims_free (MlAims *aims);

void ml_aims_find (MlAims *aims, MlOutlook *outlook, const MlRoutes *routes, const int *spare);

static inline void
ml_aims_clear_marks (MlAims *aims)
{
  aims->stamp++;
}

static inline const guint *
ml_aims_get_slots (const MlAims *aims, const MlAim *aim)
{
  return &g_array_index (aims->slots, guint, aim->first);
}

G_END_DECLS
