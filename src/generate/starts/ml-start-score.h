#pragma once

#include "generate/starts/ml-start-layout.h"

G_BEGIN_DECLS

/* How far a layout is from fair. Less is better in every field. */
typedef struct
{
  guint faults;            /* how far it is off its constraints */
  guint separation_spread; /* between the most and the fewest steps to a rival */
  guint separation_excess; /* the same, summed over the sides, which small moves can improve */
  guint held_spread;       /* of the bonuses that are paid from the first turn */
  guint n_exclaves;
  guint bonus_spread;
  guint size_spread;
  guint closeness; /* the map's size less the smallest separation */
  guint n_closest; /* the sides that are that close */
  guint crowding;  /* the steps by which sides are closer than is wished, summed */
} MlStartScore;

typedef enum
{
  ML_AIM_APART, /* as wide a separation as there can be */
  ML_AIM_LEVEL, /* equal steps, however close */
  ML_AIM_FAIR,  /* like ML_AIM_BEST, but small moves change it more often */
  ML_AIM_BEST,  /* the order in which layouts are finally judged */
} MlStartAim;

MlStartScore ml_start_score (MlStartLayout *layout, guint wished_separation);

/* Negative if @a is the better for @aim. */
int ml_start_score_compare (const MlStartScore *a, const MlStartScore *b, MlStartAim aim);

/* Adds a sentence to @unmet for each constraint that @layout breaks. */
void ml_start_score_explain (MlStartLayout *layout, GPtrArray *unmet);

G_END_DECLS
