#include "config.h"

#include "games/conquer/play/ml-zone.h"

MlZone
ml_zone_make (const MlItem *item, MlZoneForm form, guint slot)
{
  return (MlZone){ .item = item,
                   .form = form,
                   .slot = slot,
                   .counting = ml_array_new (guint),
                   .mandatory = ml_array_new (guint),
                   .blockers = ml_array_new (guint),
                   .multipliers = ml_array_new (MlMultiplier),
                   .pay = ml_array_new (MlPayStep),
                   .overrides = ml_array_new (guint),
                   .head = ML_NO_SLOT };
}

MlZone
ml_zone_derive (const MlZone *continent, MlZoneForm form, guint slot)
{
  return (MlZone){ .item = continent->item,
                   .form = form,
                   .slot = slot,
                   .required = continent->required,
                   .counting = g_array_ref (continent->counting),
                   .mandatory = g_array_ref (continent->mandatory),
                   .blockers = g_array_ref (continent->blockers),
                   .multipliers = g_array_ref (continent->multipliers),
                   .pay = g_array_ref (continent->pay),
                   .overrides = g_array_ref (continent->overrides),
                   .head = ML_NO_SLOT };
}

void
ml_zone_clear (MlZone *zone)
{
  g_array_unref (zone->counting);
  g_array_unref (zone->mandatory);
  g_array_unref (zone->blockers);
  g_array_unref (zone->multipliers);
  g_array_unref (zone->pay);
  g_array_unref (zone->overrides);
}

gboolean
ml_zone_can_pay (const MlZone *zone)
{
  gboolean can_turn_sign = FALSE;

  ML_FOR_EACH (const MlMultiplier, multiplier, zone->multipliers)
    can_turn_sign |= multiplier->factor < 0;
  ML_FOR_EACH (const MlPayStep, step, zone->pay)
    if (step->bonus > 0 || (step->bonus < 0 && can_turn_sign))
      return TRUE;
  return FALSE;
}

gint64
ml_zone_sum_steps (const MlZone *zone, guint count)
{
  gint64 pay = 0;

  ML_FOR_EACH (const MlPayStep, step, zone->pay)
    if (count >= step->required)
      pay += step->bonus;
  return pay;
}
