/* Scores a layout, and says which constraints it breaks. Scores are compared lexicographically, in
 * an order of criteria that depends on the aim. */

#include "config.h"

#include "generate/starts/ml-start-score.h"

#include <glib/gi18n.h>

#include "base/ml-limits.h"

/* Forbidden terrain, a missing unit or an unreachable side outweighs the other constraints. */
#define PROHIBITION_WEIGHT 100
/* One cut-off territory is as bad as this difference in bonus, in tenths of a troop. */
#define EXCLAVE_WEIGHT 7
#define N_CRITERIA 8

#define ADD_SENTENCE(sentences, ...) g_ptr_array_add (sentences, g_strdup_printf (__VA_ARGS__))

typedef struct
{
  gint64 low, high;
} Range;

#define EMPTY_RANGE ((Range){ G_MAXINT64, G_MININT64 })

static void
extend (Range *range, gint64 value)
{
  range->low = MIN (range->low, value);
  range->high = MAX (range->high, value);
}

static guint
shortfall (guint value, guint minimum)
{
  return minimum - MIN (value, minimum);
}

/* Only the worst side counts. A sum would reward giving some sides room at the others' cost. */
static guint
count_separation_faults (const MlStartSettings *settings, Range separations)
{
  guint maximum = settings->numbers[ML_START_SEPARATION_MAX];
  guint too_near =
      shortfall (separations.low, MIN (settings->numbers[ML_START_SEPARATION_MIN], ML_MAX_PLACES));

  return settings->n_sides * (too_near + (maximum > 0 ? shortfall (maximum, separations.high) : 0));
}

static guint
count_faults (MlStartLayout *layout, const MlStartSide *side)
{
  guint n_forbidden =
      side->n_disfavoured + side->n_missing + (side->first_separation == ML_START_UNREACHABLE);
  guint faults = side->n_strays + PROHIBITION_WEIGHT * n_forbidden;

  ML_FOR_EACH (const MlStartQuota, quota, layout->settings->quotas)
    faults += ml_start_layout_miss_quota (layout, quota, side->nearby);
  return faults;
}

MlStartScore
ml_start_score (MlStartLayout *layout, guint wished_separation)
{
  const MlStartSide *end = layout->sides + layout->settings->n_sides;
  guint farthest = layout->graph->size;
  Range separations = EMPTY_RANGE, first_separations = EMPTY_RANGE, bonuses = EMPTY_RANGE,
        sizes = EMPTY_RANGE;
  Range held = EMPTY_RANGE;
  MlStartScore score = { 0 };

  for (const MlStartSide *side = layout->sides; side < end; side++)
    {
      extend (&separations, MIN (side->separation, farthest));
      extend (&first_separations, MIN (side->first_separation, farthest));
      extend (&bonuses, side->bonus_tenths);
      extend (&held, side->bonus_held);
      extend (&sizes, side->held->len);
      score.faults += count_faults (layout, side);
      score.n_exclaves += side->n_exclaves;
      score.crowding += shortfall (side->first_separation, wished_separation);
    }
  for (const MlStartSide *side = layout->sides; side < end; side++)
    {
      score.separation_excess += MIN (side->separation, farthest) - separations.low;
      score.n_closest += side->first_separation == first_separations.low;
    }

  score.faults += count_separation_faults (layout->settings, first_separations);
  score.separation_spread = separations.high - separations.low;
  score.bonus_spread = bonuses.high - bonuses.low;
  score.held_spread = MIN (held.high - held.low, G_MAXUINT);
  score.size_spread = sizes.high - sizes.low;
  score.closeness = farthest - first_separations.low;
  return score;
}

typedef struct
{
  guint values[N_CRITERIA];
} Criteria;

static Criteria
list_criteria (const MlStartScore *s, MlStartAim aim)
{
  guint unevenness = s->bonus_spread + EXCLAVE_WEIGHT * s->n_exclaves;

  switch (aim)
    {
    case ML_AIM_APART:
      return (Criteria){ { s->faults, s->closeness, s->n_closest } };
    case ML_AIM_LEVEL:
      return (Criteria){ { s->faults, s->separation_excess, s->crowding, s->held_spread, unevenness,
                           s->closeness } };
    case ML_AIM_FAIR:
      return (Criteria){ { s->faults, s->crowding, s->separation_excess, s->size_spread,
                           s->held_spread, unevenness, s->closeness } };
    default:
      /* Being well apart comes after being within a step of each other, but before being exactly
       * level. */
      return (Criteria){ { s->faults, MAX (s->separation_spread, 1), s->crowding,
                           s->separation_spread, s->size_spread, s->held_spread, unevenness,
                           s->closeness } };
    }
}

int
ml_start_score_compare (const MlStartScore *a, const MlStartScore *b, MlStartAim aim)
{
  Criteria of_a = list_criteria (a, aim);
  Criteria of_b = list_criteria (b, aim);

  for (guint i = 0; i < N_CRITERIA; i++)
    if (of_a.values[i] != of_b.values[i])
      return of_a.values[i] < of_b.values[i] ? -1 : 1;
  return 0;
}

static void
explain_separation (MlStartLayout *layout, GPtrArray *unmet)
{
  const int *numbers = layout->settings->numbers;
  Range separations = EMPTY_RANGE;

  for (guint i = 0; i < layout->settings->n_sides; i++)
    if (layout->sides[i].first_separation == ML_START_UNREACHABLE)
      ADD_SENTENCE (unmet, _ ("Position %u has no way to any rival."), i + 1);
    else
      extend (&separations, layout->sides[i].first_separation);

  if (separations.low < numbers[ML_START_SEPARATION_MIN])
    ADD_SENTENCE (
        unmet,
        ngettext ("The minimum separation of %d is not met: two positions are %d step apart.",
                  "The minimum separation of %d is not met: two positions are %d steps apart.",
                  separations.low),
        numbers[ML_START_SEPARATION_MIN], (int) separations.low);
  if (numbers[ML_START_SEPARATION_MAX] > 0 && separations.high > numbers[ML_START_SEPARATION_MAX])
    ADD_SENTENCE (
        unmet,
        ngettext (
            "The maximum separation of %d is not met: a position is %d step from its nearest rival.",
            "The maximum separation of %d is not met: a position is %d steps from its nearest rival.",
            separations.high),
        numbers[ML_START_SEPARATION_MAX], (int) separations.high);
}

static void
explain_quota (MlStartLayout *layout, const MlStartQuota *quota, GPtrArray *unmet)
{
  MlStartQuota minimum_alone = *quota;
  guint n_short = 0;
  guint n_over = 0;

  minimum_alone.maximum = G_MAXUINT;
  for (guint i = 0; i < layout->settings->n_sides; i++)
    if (ml_start_layout_miss_quota (layout, &minimum_alone, layout->sides[i].nearby) > 0)
      n_short++;
    else if (ml_start_layout_miss_quota (layout, quota, layout->sides[i].nearby) > 0)
      n_over++;

  if (n_short > 0)
    ADD_SENTENCE (unmet,
                  ngettext ("The terrain minimum of %u “%s” is not met for %u position.",
                            "The terrain minimum of %u “%s” is not met for %u positions.", n_short),
                  quota->minimum, quota->name, n_short);
  if (n_over > 0)
    ADD_SENTENCE (unmet,
                  ngettext ("The terrain maximum of %u “%s” is not met for %u position.",
                            "The terrain maximum of %u “%s” is not met for %u positions.", n_over),
                  quota->maximum, quota->name, n_over);
}

static void
explain_units (MlStartLayout *layout, GPtrArray *unmet)
{
  guint n_strays = 0, n_disfavoured = 0, n_missing = 0;

  for (guint i = 0; i < layout->settings->n_sides; i++)
    {
      n_strays += layout->sides[i].n_strays;
      n_disfavoured += layout->sides[i].n_disfavoured;
      n_missing += layout->sides[i].n_missing;
    }

  if (n_strays > 0)
    ADD_SENTENCE (unmet,
                  ngettext ("The radius of %d is not met: %u territory lies beyond it.",
                            "The radius of %d is not met: %u territories lie beyond it.", n_strays),
                  layout->settings->numbers[ML_START_RADIUS], n_strays);
  if (n_disfavoured > 0)
    ADD_SENTENCE (
        unmet,
        ngettext ("Favoured terrain ran out: %u territory has terrain that is ruled out.",
                  "Favoured terrain ran out: %u territories have terrain that is ruled out.",
                  n_disfavoured),
        n_disfavoured);
  if (n_missing > 0)
    ADD_SENTENCE (unmet,
                  ngettext ("Because of the pins, %u more territory is needed.",
                            "Because of the pins, %u more territories are needed.", n_missing),
                  n_missing);
}

void
ml_start_score_explain (MlStartLayout *layout, GPtrArray *unmet)
{
  explain_separation (layout, unmet);
  ML_FOR_EACH (const MlStartQuota, quota, layout->settings->quotas)
    explain_quota (layout, quota, unmet);
  explain_units (layout, unmet);
}
