/* The segments that turn territories held into troops. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/checks/ml-conquer-checks.h"

static const MlCheck bad_segment = { "bad-segment", ML_LEVEL_ERROR,
                                     N_ ("Impossible reinforcement segments") };
static const MlCheck segment_overlap = { "segment-overlap", ML_LEVEL_ERROR,
                                         N_ ("Overlapping reinforcement segments") };
static const MlCheck segment_gap = { "segment-gap", ML_LEVEL_WARNING,
                                     N_ ("Gaps between reinforcement segments") };

typedef struct
{
  int lower, upper;
  guint number; /* from 1, in file order */
  const MlSegment *segment;
} Range;

static MlId
get_subject (MlProblems *problems)
{
  return ml_conquer_get_settings (ml_problems_get_map (problems))->item.id;
}

/* Returns whether the segment covers a known range. */
static gboolean
check_segment (MlProblems *problems, const Range *range)
{
  const MlSegment *segment = range->segment;
  gboolean has_bounds = segment->lower.is_valid && segment->upper.is_valid;

  if (!ml_number_is_present (&segment->lower) || !ml_number_is_present (&segment->upper)
      || !ml_number_is_present (&segment->divisor))
    ml_problems_add (
        problems, &bad_segment, get_subject (problems), segment->origin,
        _ ("Reinforcement segment %u is incomplete. Give it a lower bound, an upper bound and a divisor."),
        range->number);
  if (has_bounds && range->lower > range->upper)
    ml_problems_add (
        problems, &bad_segment, get_subject (problems), segment->upper.origin,
        _ ("Reinforcement segment %u runs backwards, from %d to %d. Put the lower number first."),
        range->number, range->lower, range->upper);
  if (segment->divisor.is_valid && segment->divisor.value < 1)
    ml_problems_add (problems, &bad_segment, get_subject (problems), segment->divisor.origin,
                     _ ("Reinforcement segment %u divides by %d. Make its divisor at least 1."),
                     range->number, (int) segment->divisor.value);
  return has_bounds && range->lower <= range->upper;
}

static int
compare_ranges (gconstpointer a, gconstpointer b)
{
  return ((const Range *) a)->lower - ((const Range *) b)->lower;
}

static void
check_overlaps (MlProblems *problems, GArray *ranges)
{
  const Range *furthest = NULL;

  ML_FOR_EACH (const Range, range, ranges)
    {
      if (furthest != NULL && range->lower <= furthest->upper)
        {
          const Range *later = range->number > furthest->number ? range : furthest;
          const Range *earlier = later == range ? furthest : range;

          ml_problems_add (
              problems, &segment_overlap, get_subject (problems), later->segment->lower.origin,
              _ ("The reinforcement segments %d–%d and %d–%d overlap. Start each after the other ends."),
              earlier->lower, earlier->upper, later->lower, later->upper);
        }
      if (furthest == NULL || range->upper > furthest->upper)
        furthest = range;
    }
}

static void
report_gap (MlProblems *problems, MlOrigin origin, int first, int last)
{
  if (first == last)
    ml_problems_add (
        problems, &segment_gap, get_subject (problems), origin,
        _ ("No reinforcement segment covers %d, so the usual 1 troop for 3 territories applies there. Widen a segment."),
        first);
  else if (first < last)
    ml_problems_add (
        problems, &segment_gap, get_subject (problems), origin,
        _ ("No reinforcement segment covers %d–%d, so the usual 1 troop for 3 territories applies there. Widen a segment."),
        first, last);
}

static void
check_gaps (MlProblems *problems, GArray *ranges)
{
  int n_territories = (int) ml_map_count (ml_problems_get_map (problems), ML_KIND_PLACE);
  MlOrigin end = { 0 };
  int covered = 0;

  ML_FOR_EACH (const Range, range, ranges)
    {
      report_gap (problems, range->segment->lower.origin, covered + 1,
                  MIN (range->lower - 1, n_territories));
      if (range->upper >= covered)
        end = range->segment->upper.origin;
      covered = MAX (covered, range->upper);
    }
  report_gap (problems, end, covered + 1, n_territories);
}

void
ml_conquer_check_segments (MlProblems *problems, const MlCheckOptions *options)
{
  GArray *segments = ml_conquer_get_settings (ml_problems_get_map (problems))->segments;
  g_autoptr (GArray) ranges = ml_array_new (Range);
  guint number = 0;

  ML_FOR_EACH (const MlSegment, segment, segments)
    {
      Range range = { ml_number_to_int (&segment->lower, 0), ml_number_to_int (&segment->upper, 0),
                      ++number, segment };

      if (check_segment (problems, &range))
        g_array_append_val (ranges, range);
    }

  g_array_sort (ranges, compare_ranges);
  check_overlaps (problems, ranges);
  /* A broken segment was probably meant to fill the gap that it leaves. */
  if (ranges->len > 0 && ranges->len == segments->len)
    check_gaps (problems, ranges);
}
