/* Both limits end in a closing segment, whose divisor is larger than its range, so that it never
 * gives a troop. A flat income has nothing before that, which leaves the minimum. */

#include "config.h"

#include "games/conquer/play/ml-income-limits.h"

#include "games/conquer/play/ml-reinforcements.h"

/* Far beyond any map on the site, so that a limit still holds after territories are added. */
#define USUAL_END 9999

static int
count_territories (MlMap *map)
{
  return (int) ml_map_count (map, ML_KIND_PLACE);
}

static int
get_end (MlMap *map)
{
  return MAX (USUAL_END, count_territories (map));
}

/* The usable segment that starts highest, or NULL. */
static MlSegment *
find_last (GArray *segments)
{
  MlSegment *last = NULL;

  ML_FOR_EACH (MlSegment, segment, segments)
    if (ml_segment_is_usable (segment)
        && (last == NULL || segment->lower.value > last->lower.value))
      last = segment;
  return last;
}

static const MlSegment *
find_closing (MlMap *map)
{
  const MlSegment *last = find_last (ml_conquer_get_settings (map)->segments);

  return last != NULL && last->upper.value >= count_territories (map)
                 && last->divisor.value > last->upper.value - last->lower.value + 1
             ? last
             : NULL;
}

static int
get_most_paid (MlMap *map, const MlSegment *closing)
{
  return (int) MIN (ml_reinforcements_from_territories (map, MAX (0, closing->upper.value)),
                    ML_NUMBER_MAX);
}

int
ml_income_get_flat (MlMap *map)
{
  const MlSegment *closing = find_closing (map);

  return closing != NULL && get_most_paid (map, closing) == 0 ? ml_reinforcements_get_minimum (map)
                                                              : 0;
}

int
ml_income_get_cap (MlMap *map)
{
  const MlSegment *closing = find_closing (map);

  return closing != NULL ? get_most_paid (map, closing) : 0;
}

static MlSettings *
modify_settings (MlEdit *edit)
{
  return ml_edit_modify (edit, ml_conquer_get_settings (ml_edit_get_map (edit))->item.id);
}

static void
append_segment (GArray *segments, int lower, int upper, int divisor)
{
  MlSegment segment = { ML_NUMBER (lower), ML_NUMBER (upper), ML_NUMBER (divisor) };

  g_array_append_val (segments, segment);
}

void
ml_edit_set_flat_income (MlEdit *edit, int troops)
{
  MlSettings *settings = modify_settings (edit);
  int end = get_end (ml_edit_get_map (edit));

  ml_number_set (&settings->minimum, troops);
  if (ml_income_get_flat (ml_edit_get_map (edit)) != 0)
    return;
  g_array_set_size (settings->segments, 0);
  append_segment (settings->segments, 1, end, end + 1);
}

/* Removes any closing segment, and has the one before it run to @end. */
static void
reopen (MlEdit *edit, int end)
{
  GArray *segments = modify_settings (edit)->segments;
  const MlSegment *closing = find_closing (ml_edit_get_map (edit));
  MlSegment *last;

  if (closing == NULL)
    return;

  g_array_remove_index (segments, closing - (const MlSegment *) (gpointer) segments->data);
  last = find_last (segments);
  if (last == NULL)
    return;
  if (segments->len == 1 && last->lower.value == 1 && last->divisor.value == ML_DEFAULT_DIVISOR)
    g_array_set_size (segments, 0);
  else if (last->upper.value < end)
    ml_number_set (&last->upper, end);
}

void
ml_edit_remove_income_limit (MlEdit *edit)
{
  if (ml_income_get_flat (ml_edit_get_map (edit)) != 0)
    ml_number_unset (&modify_settings (edit)->minimum);
  if (find_closing (ml_edit_get_map (edit)) != NULL)
    reopen (edit, count_territories (ml_edit_get_map (edit)));
}

/* The fewest territories that give @troops, by bisection, or else @end. */
static int
count_needed (MlMap *map, int troops, int end)
{
  int low = 1, high = end;

  while (low < high)
    {
      int middle = (low + high) / 2;

      if (ml_reinforcements_from_territories (map, middle) >= troops)
        high = middle;
      else
        low = middle + 1;
    }
  return low;
}

gboolean
ml_edit_set_income_cap (MlEdit *edit, int troops)
{
  MlMap *map = ml_edit_get_map (edit);
  GArray *segments = modify_settings (edit)->segments;
  int end = get_end (map), needed;
  double n_covered = 0, covered_to = 0;

  reopen (edit, end);
  needed = count_needed (map, troops, end);
  if (needed == end)
    return FALSE;

  for (guint i = segments->len; i-- > 0;)
    {
      MlSegment *segment = &g_array_index (segments, MlSegment, i);

      if (!ml_segment_is_usable (segment))
        continue;
      if (segment->lower.value > needed)
        {
          g_array_remove_index (segments, i);
          continue;
        }
      if (segment->upper.value > needed)
        ml_number_set (&segment->upper, needed);
      n_covered += segment->upper.value - segment->lower.value + 1;
      covered_to = MAX (covered_to, segment->upper.value);
    }

  /* Gaps are rounded down together, so filling one of several would change the income. */
  if (covered_to < needed && n_covered == covered_to)
    append_segment (segments, (int) covered_to + 1, needed, ML_DEFAULT_DIVISOR);
  append_segment (segments, needed + 1, end, end + 1);
  return TRUE;
}
