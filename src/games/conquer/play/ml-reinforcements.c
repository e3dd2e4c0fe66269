#include "config.h"

#include "games/conquer/play/ml-reinforcements.h"

#define DEFAULT_MINIMUM 3

gboolean
ml_segment_is_usable (const MlSegment *segment)
{
  return segment->lower.is_valid && segment->upper.is_valid && segment->divisor.is_valid
         && segment->lower.value <= segment->upper.value && segment->divisor.value >= 1;
}

static int
compare_lower (gconstpointer a, gconstpointer b)
{
  return ml_number_to_int (&((const MlSegment *) a)->lower, 0)
         - ml_number_to_int (&((const MlSegment *) b)->lower, 0);
}

gint64
ml_reinforcements_from_territories (MlMap *map, guint n_territories)
{
  g_autoptr (GArray) segments = g_array_copy (ml_conquer_get_settings (map)->segments);
  gint64 uncovered = n_territories, covered_to = 0, troops = 0;

  g_array_sort (segments, compare_lower);
  ML_FOR_EACH (const MlSegment, segment, segments)
    {
      gint64 lower = ml_number_to_int (&segment->lower, 0);
      gint64 upper = MIN ((gint64) n_territories, ml_number_to_int (&segment->upper, 0));

      if (!ml_segment_is_usable (segment) || upper < lower)
        continue;

      troops += (upper - lower + 1) / ml_number_to_int (&segment->divisor, 1);
      uncovered -= MAX (0, upper - MAX (lower - 1, covered_to));
      covered_to = MAX (covered_to, upper);
    }
  return troops + uncovered / ML_DEFAULT_DIVISOR;
}

int
ml_reinforcements_get_minimum (MlMap *map)
{
  int minimum = ml_number_to_int (&ml_conquer_get_settings (map)->minimum, 0);

  return minimum >= 1 ? minimum : DEFAULT_MINIMUM;
}

gint64
ml_reinforcements_get_base (MlMap *map, guint n_territories)
{
  gint64 troops = ml_reinforcements_from_territories (map, n_territories);

  return MAX (troops, ml_reinforcements_get_minimum (map));
}
