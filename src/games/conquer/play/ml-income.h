#pragma once

#include "games/conquer/play/ml-score.h"

G_BEGIN_DECLS

typedef enum
{
  ML_ZONE_UNTOUCHED,
  ML_ZONE_BEGUN,
  ML_ZONE_ONE_SHORT, /* begun, and one more territory would complete it */
  ML_ZONE_BLOCKED,   /* complete but for a blocker */
  ML_ZONE_OVERRIDDEN,
  ML_ZONE_HELD,
} MlZoneState;

/* How one player stands with one zone. */
typedef struct
{
  const MlZone *zone;
  MlZoneState state;
  guint count;   /* of its counting components */
  gint64 pay;    /* 0 unless it is held and not overridden */
  double factor; /* of the multipliers held */
  guint cause;   /* the slot that overrides, blocks or is the only one to complete it, if any */
} MlStanding;

/* A conditional border from one of the player's territories. */
typedef struct
{
  guint from, to;  /* slots */
  guint condition; /* the first one unmet; if it is open, the first of all */
  gboolean is_open;
} MlConditionalBorder;

/* An autodeploy, a decay or a killer neutral. These do not change the total. */
typedef struct
{
  guint slot;
  int before, after;
  gboolean reverts;
} MlTroopChange;

/* One player's income, with the reasons for it. */
typedef struct
{
  const MlRulebook *rules;
  guint n_territories; /* that count */
  gint64 from_territories, base, bonus, total;
  MlStanding *standings; /* by zone */
  GArray *troop_changes; /* MlTroopChange */
  GArray *borders;       /* MlConditionalBorder */
} MlIncome;

MlIncome *ml_income_new (const MlDrop *drop, guint player);
/* For a player who has just these territories. Other ids are ignored. */
MlIncome *ml_income_new_for_holding (MlMap *map, const MlId *territories, guint n_territories);
void ml_income_free (MlIncome *income);

static inline gboolean
ml_standing_is_held (const MlStanding *standing)
{
  return standing->state == ML_ZONE_HELD || standing->state == ML_ZONE_OVERRIDDEN;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlIncome, ml_income_free)

G_END_DECLS
