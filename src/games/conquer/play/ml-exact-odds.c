#include "config.h"

#include "games/conquer/play/ml-exact-odds.h"

#include <math.h>
#include <string.h>

#include "games/conquer/play/ml-score.h"
#include "games/conquer/play/ml-zone-outline.h"

/* Bounds on the depth of the recursion, and on its work in components looked at. */
#define MAX_LEVELS 256
#define MAX_WORK 8000000
#define WORK_PER_STEP 16

/* Of one bundle: how many territories came to the player by position, and how many to the pool. */
typedef struct
{
  int held, pooled;
} Split;

/* Positions that are alike as far as this zone can tell. */
typedef struct
{
  int count;
  int n_pooled;  /* territories that one of them adds to the pool when nobody gets it */
  Split *splits; /* by bundle: what one of them adds when the player, or nobody, gets it */
} Family;

struct _MlExactOdds
{
  const MlRulebook *rules;
  MlZoneOutline *outline;
  guint n_bundles;
  GArray *families; /* Family */
  MlPlayers *holders;

  /* The sum in progress */
  Split *splits; /* by bundle */
  guint n_players;
  int pool_size;
  gint64 work_left;
  long double sum;
};

static long double
log_factorial (int n)
{
  long double x = n, product = 1;

  /* Stirling's series, where it is good to the last digit. lgamma() is not safe on threads. */
  if (n > 24)
    return (x + 0.5L) * logl (x) - x + 0.918938533204672741780L
           + (1 / 12.0L - (1 / 360.0L - (1 / 1260.0L - 1 / (1680 * x * x)) / (x * x)) / (x * x))
                 / x;

  for (int i = 2; i <= n; i++)
    product *= i;
  return logl (product);
}

static long double
log_choose (int n, int k)
{
  return k == 0 || k == n ? 0 : log_factorial (n) - log_factorial (k) - log_factorial (n - k);
}

static gboolean
spend (MlExactOdds *self, gsize work)
{
  self->work_left -= work;
  return self->work_left >= 0;
}

static gboolean
is_held (MlExactOdds *self)
{
  MlPlayers holders = 0;

  for (guint i = 0; i < self->outline->zones->len; i++)
    {
      const MlZone *zone = g_ptr_array_index (self->outline->zones, i);

      holders = ml_zone_find_holders (zone, self->holders, ML_PLAYER_BIT (1));
      self->holders[zone->slot] = holders;
    }
  return holders != 0;
}

static void
hold_part (MlExactOdds *self, const MlBundle *bundle, guint count)
{
  for (guint i = 0; i < bundle->slots->len; i++)
    self->holders[g_array_index (bundle->slots, guint, i)] = i < count ? ML_PLAYER_BIT (1) : 0;
}

/* The player has @draws more to come from the @left territories outside the earlier bundles. */
static void
sum_over_pool (MlExactOdds *self, guint index, int draws, int left, long double log_weight)
{
  const MlBundle *bundle;
  Split split;

  if (index == self->n_bundles)
    {
      if (spend (self, self->outline->size) && is_held (self))
        self->sum += expl (log_weight + log_choose (left, draws));
      return;
    }

  bundle = &g_array_index (self->outline->bundles, MlBundle, index);
  split = self->splits[index];
  left -= split.pooled;
  for (int drawn = MAX (MAX (0, draws - left), (int) bundle->fewest - split.held);
       drawn <= MIN (MIN (draws, split.pooled), (int) bundle->most - split.held)
       && spend (self, WORK_PER_STEP + bundle->slots->len);
       drawn++)
    {
      hold_part (self, bundle, split.held + drawn);
      sum_over_pool (self, index + 1, draws - drawn, left,
                     log_weight + log_choose (split.pooled, drawn));
    }
}

static void
add_positions (MlExactOdds *self, const Family *family, int n_held, int n_spare)
{
  self->pool_size += n_spare * family->n_pooled;
  for (guint i = 0; i < self->n_bundles; i++)
    {
      self->splits[i].held += n_held * family->splits[i].held;
      self->splits[i].pooled += n_spare * family->splits[i].pooled;
    }
}

/* Of the positions outside the earlier families, the player gets @own, nobody gets @spare, and the
 * rivals get @rivals. */
static void
sum_over_positions (MlExactOdds *self,
                    guint index,
                    int own,
                    int spare,
                    int rivals,
                    long double log_weight)
{
  const Family *family;
  int count;

  if (index == self->families->len)
    {
      int draws = ml_drop_count_pool_each (self->pool_size, self->n_players);

      sum_over_pool (self, 0, draws, self->pool_size,
                     log_weight - log_choose (self->pool_size, draws));
      return;
    }

  family = &g_array_index (self->families, Family, index);
  count = family->count;
  for (int a = MAX (0, count - spare - rivals); a <= MIN (count, own); a++)
    for (int b = MAX (0, count - a - rivals);
         b <= MIN (count - a, spare) && spend (self, WORK_PER_STEP + self->n_bundles); b++)
      {
        add_positions (self, family, a, b);
        sum_over_positions (self, index + 1, own - a, spare - b, rivals - (count - a - b),
                            log_weight + log_choose (count, a) + log_choose (count - a, b));
        add_positions (self, family, -a, -b);
      }
}

gboolean
ml_exact_odds_sum (MlExactOdds *self, guint n_players, double *chance)
{
  int n_starts = self->rules->n_starts;
  int own = ml_drop_count_starts_each (self->rules, n_players);
  int spare = n_starts - own * (int) n_players;

  self->n_players = n_players;
  self->work_left = MAX_WORK;
  self->sum = 0;
  sum_over_positions (self, 0, own, spare, n_starts - own - spare,
                      -log_choose (n_starts, own) - log_choose (n_starts - own, spare));

  /* Rounding must not make a certainty look like a risk. */
  *chance = self->sum > 1 - 1e-12 ? 1 : (double) self->sum;
  return self->work_left >= 0;
}

gboolean
ml_exact_odds_is_exclusive (MlExactOdds *self)
{
  return ml_zone_outline_is_exclusive (self->outline, self->rules);
}

static void
join_family (MlExactOdds *self, int n_pooled, const Split *splits)
{
  gsize size = (self->n_bundles + 1) * sizeof (Split);

  ML_FOR_EACH (Family, family, self->families)
    if (family->n_pooled == n_pooled && memcmp (family->splits, splits, size) == 0)
      {
        family->count++;
        return;
      }
  g_array_append_vals (self->families, &(Family){ 1, n_pooled, g_memdup2 (splits, size) }, 1);
}

/* @numbers has 1 + the bundle of each slot, or 0. */
static void
add_start (MlExactOdds *self, const MlStart *start, const guint *numbers)
{
  g_autofree Split *splits = g_new0 (Split, self->n_bundles + 1);

  ML_FOR_EACH (const guint, slot, start->slots)
    if (numbers[*slot] > 0)
      {
        splits[numbers[*slot] - 1].held++;
        splits[numbers[*slot] - 1].pooled += !self->rules->lands[*slot].is_neutral;
      }
  join_family (self, start->pooled->len, splits);
}

static gboolean
sort_territories (MlExactOdds *self)
{
  const MlRulebook *rules = self->rules;
  g_autofree guint *numbers = g_new0 (guint, rules->n_lands + 1);

  self->pool_size = rules->pool->len;
  for (guint i = 0; i < self->n_bundles; i++)
    ML_FOR_EACH (const guint, slot, g_array_index (self->outline->bundles, MlBundle, i).slots)
      {
        numbers[*slot] = i + 1;
        self->splits[i].pooled += ml_land_is_always_pooled (&rules->lands[*slot]);
      }

  for (guint i = 0; i < rules->n_starts && self->families->len <= MAX_LEVELS; i++)
    add_start (self, &rules->starts[i], numbers);
  return self->families->len <= MAX_LEVELS;
}

MlExactOdds *
ml_exact_odds_new (const MlRulebook *rules, const MlZone *zone)
{
  g_autoptr (MlZoneOutline) outline = ml_zone_outline_new (rules, zone);
  g_autoptr (MlExactOdds) self = NULL;

  if (outline == NULL || outline->bundles->len > MAX_LEVELS)
    return NULL;

  self = g_new0 (MlExactOdds, 1);
  self->rules = rules;
  self->n_bundles = outline->bundles->len;
  self->outline = g_steal_pointer (&outline);
  self->families = ml_array_new (Family);
  self->holders = g_new0 (MlPlayers, rules->n_lands + rules->n_zones);
  self->splits = g_new0 (Split, self->n_bundles + 1);
  return sort_territories (self) ? g_steal_pointer (&self) : NULL;
}

void
ml_exact_odds_free (MlExactOdds *self)
{
  ML_FOR_EACH (Family, family, self->families)
    g_free (family->splits);
  g_array_unref (self->families);
  ml_zone_outline_free (self->outline);
  g_free (self->holders);
  g_free (self->splits);
  g_free (self);
}
