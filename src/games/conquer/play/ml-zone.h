#pragma once

#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

#define ML_NO_SLOT G_MAXUINT

typedef struct
{
  guint slot;
  double factor;
} MlMultiplier;

typedef struct
{
  guint required;
  int bonus;
} MlPayStep;

typedef enum
{
  ML_ZONE_WRITTEN, /* a continent, objective or requirement of the map */
  ML_ZONE_TIER,    /* derived: a collection, held up to one of its tiers */
  ML_ZONE_RULE,    /* derived: any of the continents that pay for a rule */
} MlZoneForm;

/* Something that a player holds by holding its components. See ml-rulebook.h for slots. */
typedef struct
{
  const MlItem *item; /* for a derived zone, the collection or the rule */
  MlZoneForm form;
  guint slot;
  guint required;      /* of @counting */
  GArray *counting;    /* slots, each once; the mandatory ones are among them */
  GArray *mandatory;   /* slots */
  GArray *blockers;    /* slots */
  GArray *multipliers; /* MlMultiplier */
  GArray *pay;         /* MlPayStep; a plain bonus is one step that requires nothing */
  GArray *overrides;   /* indices of zones */

  /* Slots of related zones */
  guint head;                /* that it is folded under, or ML_NO_SLOT */
  guint first_tier, n_tiers; /* lowest first; none unless it has several */
} MlZone;

/* A zone with no components. */
MlZone ml_zone_make (const MlItem *item, MlZoneForm form, guint slot);
/* Shares the lists of @continent. */
MlZone ml_zone_derive (const MlZone *continent, MlZoneForm form, guint slot);
void ml_zone_clear (MlZone *zone);

static inline MlKind
ml_zone_get_kind (const MlZone *zone)
{
  return zone->item->klass->kind;
}

/* Tiers and helpers, which stand under a bonus. */
static inline gboolean
ml_zone_is_detail (const MlZone *zone)
{
  return zone->form == ML_ZONE_TIER || zone->head != ML_NO_SLOT;
}

/* Whether some holding earns troops from it. */
gboolean ml_zone_can_pay (const MlZone *zone);
/* What it pays for @count components, before any multiplier. */
gint64 ml_zone_sum_steps (const MlZone *zone, guint count);

G_END_DECLS
