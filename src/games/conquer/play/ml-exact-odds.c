/* The exact chance that one player is dealt a zone, as a multivariate hypergeometric sum.
 * Territories that are interchangeable form a bundle, and positions that are interchangeable a
 * class, so only how many of each the player gets has to be enumerated: first over the classes,
 * then over the bundles. Weights are kept as logarithms. */

#include "config.h"

#include "games/conquer/play/ml-exact-odds.h"

#include <math.h>
#include <string.h>

#include "games/conquer/play/ml-score.h"

/* Bounds on the depth of the recursion */
#define MAX_LEVELS 256
#define MAX_ZONES 256

/* What one step costs, in components looked at. */
#define WORK_PER_STEP 16

/* Territories that play the same part throughout the zone. Killer neutrals are in none. */
typedef struct
{
  GArray *slots;
  guint fewest, most; /* that an owner of the zone can have */
} Bundle;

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
} PositionClass;

struct _MlExactOdds
{
  const MlRulebook *rules;
  GPtrArray *zones; /* each after those it contains, so the zone itself is last */
  gsize size;       /* of all their components together */
  GArray *bundles;  /* Bundle */
  GArray *classes;  /* PositionClass */
  MlPlayers *owners;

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
  MlPlayers owners = 0;

  for (guint i = 0; i < self->zones->len; i++)
    {
      const MlZone *zone = g_ptr_array_index (self->zones, i);

      owners = ml_zone_find_owners (zone, self->owners, ML_PLAYER_BIT (1));
      self->owners[zone->slot] = owners;
    }
  return owners != 0;
}

static void
hold_part (MlExactOdds *self, const Bundle *bundle, guint count)
{
  for (guint i = 0; i < bundle->slots->len; i++)
    self->owners[g_array_index (bundle->slots, guint, i)] = i < count ? ML_PLAYER_BIT (1) : 0;
}

/* The player has @draws more to come from the @left territories outside the earlier bundles. */
static void
sum_over_pool (MlExactOdds *self, guint index, int draws, int left, long double log_weight)
{
  const Bundle *bundle;
  Split split;

  if (index == self->bundles->len)
    {
      if (spend (self, self->size) && is_held (self))
        self->sum += expl (log_weight + log_choose (left, draws));
      return;
    }

  bundle = &g_array_index (self->bundles, Bundle, index);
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
add_positions (MlExactOdds *self, const PositionClass *alike, int n_held, int n_spare)
{
  self->pool_size += n_spare * alike->n_pooled;
  for (guint i = 0; i < self->bundles->len; i++)
    {
      self->splits[i].held += n_held * alike->splits[i].held;
      self->splits[i].pooled += n_spare * alike->splits[i].pooled;
    }
}

/* Of the positions outside the earlier classes, the player gets @own, nobody gets @spare, and the
 * rivals get @rivals. */
static void
sum_over_positions (MlExactOdds *self,
                    guint index,
                    int own,
                    int spare,
                    int rivals,
                    long double log_weight)
{
  const PositionClass *alike;
  int count;

  if (index == self->classes->len)
    {
      int draws = ml_drop_count_pool_each (self->pool_size, self->n_players);

      sum_over_pool (self, 0, draws, self->pool_size,
                     log_weight - log_choose (self->pool_size, draws));
      return;
    }

  alike = &g_array_index (self->classes, PositionClass, index);
  count = alike->count;
  for (int a = MAX (0, count - spare - rivals); a <= MIN (count, own); a++)
    for (int b = MAX (0, count - a - rivals);
         b <= MIN (count - a, spare) && spend (self, WORK_PER_STEP + self->bundles->len); b++)
      {
        add_positions (self, alike, a, b);
        sum_over_positions (self, index + 1, own - a, spare - b, rivals - (count - a - b),
                            log_weight + log_choose (count, a) + log_choose (count - a, b));
        add_positions (self, alike, -a, -b);
      }
}

gboolean
ml_exact_odds_sum (MlExactOdds *self, guint n_players, gsize work, double *chance)
{
  int n_positions = self->rules->n_positions;
  int own = ml_drop_count_positions_each (self->rules, n_players);
  int spare = n_positions - own * (int) n_players;

  self->n_players = n_players;
  self->work_left = (gint64) work;
  self->sum = 0;
  sum_over_positions (self, 0, own, spare, n_positions - own - spare,
                      -log_choose (n_positions, own) - log_choose (n_positions - own, spare));

  /* Rounding must not make a certainty look like a risk. */
  *chance = self->sum > 1 - 1e-12 ? 1 : (double) self->sum;
  return self->work_left >= 0;
}

gboolean
ml_exact_odds_is_exclusive (MlExactOdds *self)
{
  const MlZone *zone = g_ptr_array_index (self->zones, self->zones->len - 1);
  guint places = 0;

  ML_FOR_EACH (const Bundle, bundle, self->bundles)
    if (bundle->fewest > 0)
      return TRUE;

  /* A territory serves one owner, and a subcontinent might serve two. */
  ML_FOR_EACH (const guint, slot, zone->counting)
    places += *slot < self->rules->n_territories ? 1 : 2;
  return 2 * zone->required > places;
}

typedef struct
{
  guint signature; /* the same for territories that are in the same lists so far */
  gboolean is_seen, is_needed, is_barred;
} Mark;

typedef struct
{
  const MlRulebook *rules;
  MlExactOdds *odds;
  Mark *marks;         /* by slot */
  GArray *territories; /* slots */
  guint n_signatures, n_zones;
} Builder;

/* Partition refinement: territories in @slots part from those that are not. */
static void
split_by (Builder *builder, GArray *slots)
{
  g_autoptr (GHashTable) successors = g_hash_table_new (NULL, NULL);

  ML_FOR_EACH (const guint, slot, slots)
    {
      Mark *mark = &builder->marks[*slot];
      gpointer key = GUINT_TO_POINTER (mark->signature);

      if (*slot >= builder->rules->n_territories || builder->rules->territories[*slot].item->killer)
        continue;
      if (mark->signature == 0)
        g_array_append_val (builder->territories, *slot);
      if (!g_hash_table_contains (successors, key))
        g_hash_table_insert (successors, key, GUINT_TO_POINTER (++builder->n_signatures));
      mark->signature = GPOINTER_TO_UINT (g_hash_table_lookup (successors, key));
    }
  builder->odds->size += slots->len;
}

static gboolean
add_zone (Builder *builder, const MlZone *zone)
{
  if (zone == NULL || builder->marks[zone->slot].is_seen)
    return TRUE;
  if (++builder->n_zones > MAX_ZONES)
    return FALSE;

  builder->marks[zone->slot].is_seen = TRUE;
  ML_FOR_EACH (const guint, slot, zone->counting)
    if (!add_zone (builder, ml_rulebook_get_zone (builder->rules, *slot)))
      return FALSE;

  split_by (builder, zone->counting);
  split_by (builder, zone->mandatory);
  split_by (builder, zone->blockers);
  g_ptr_array_add (builder->odds->zones, (gpointer) zone);
  return TRUE;
}

static void
mark_needed (Builder *builder, guint needed)
{
  const MlZone *zone = ml_rulebook_get_zone (builder->rules, needed);

  if (builder->marks[needed].is_needed)
    return;
  builder->marks[needed].is_needed = TRUE;
  if (zone == NULL)
    return;

  ML_FOR_EACH (const guint, slot, zone->blockers)
    builder->marks[*slot].is_barred = TRUE;
  ML_FOR_EACH (const guint, slot,
               (zone->required >= zone->counting->len ? zone->counting : zone->mandatory))
    mark_needed (builder, *slot);
}

static void
make_bundles (Builder *builder)
{
  GArray *bundles = builder->odds->bundles;
  g_autofree guint *numbers = g_new0 (guint, builder->n_signatures + 1);

  ML_FOR_EACH (const guint, slot, builder->territories)
    {
      const Mark *mark = &builder->marks[*slot];
      Bundle *bundle;

      if (numbers[mark->signature] == 0)
        numbers[mark->signature] =
            g_array_append_vals (bundles, &(Bundle){ ml_array_new (guint) }, 1)->len;

      bundle = &g_array_index (bundles, Bundle, numbers[mark->signature] - 1);
      g_array_append_val (bundle->slots, *slot);
      bundle->fewest += mark->is_needed;
      bundle->most += !mark->is_barred;
    }
}

static void
add_to_class (MlExactOdds *self, int n_pooled, const Split *splits)
{
  gsize size = (self->bundles->len + 1) * sizeof (Split);

  ML_FOR_EACH (PositionClass, alike, self->classes)
    if (alike->n_pooled == n_pooled && memcmp (alike->splits, splits, size) == 0)
      {
        alike->count++;
        return;
      }
  g_array_append_vals (self->classes, &(PositionClass){ 1, n_pooled, g_memdup2 (splits, size) }, 1);
}

/* @numbers has 1 + the bundle of each slot, or 0. */
static void
classify_position (MlExactOdds *self, const MlPositionRules *position, const guint *numbers)
{
  g_autofree Split *splits = g_new0 (Split, self->bundles->len + 1);

  ML_FOR_EACH (const guint, slot, position->slots)
    if (numbers[*slot] > 0)
      {
        splits[numbers[*slot] - 1].held++;
        splits[numbers[*slot] - 1].pooled += !self->rules->territories[*slot].is_neutral;
      }
  add_to_class (self, position->pooled->len, splits);
}

static gboolean
classify_positions (MlExactOdds *self)
{
  const MlRulebook *rules = self->rules;
  g_autofree guint *numbers = g_new0 (guint, rules->n_territories + 1);

  self->pool_size = rules->pool->len;
  self->splits = g_new0 (Split, self->bundles->len + 1);
  for (guint i = 0; i < self->bundles->len; i++)
    ML_FOR_EACH (const guint, slot, g_array_index (self->bundles, Bundle, i).slots)
      {
        numbers[*slot] = i + 1;
        self->splits[i].pooled += ml_territory_is_always_pooled (&rules->territories[*slot]);
      }

  for (guint i = 0; i < rules->n_positions && self->classes->len <= MAX_LEVELS; i++)
    classify_position (self, &rules->positions[i], numbers);
  return self->classes->len <= MAX_LEVELS;
}

MlExactOdds *
ml_exact_odds_new (const MlRulebook *rules, const MlZone *zone)
{
  g_autoptr (MlExactOdds) self = g_new0 (MlExactOdds, 1);
  g_autofree Mark *marks = g_new0 (Mark, ml_rulebook_count_slots (rules));
  g_autoptr (GArray) territories = ml_array_new (guint);
  Builder builder = { rules, self, marks, territories };

  self->rules = rules;
  self->zones = g_ptr_array_new ();
  self->bundles = ml_array_new (Bundle);
  self->classes = ml_array_new (PositionClass);
  self->owners = g_new0 (MlPlayers, ml_rulebook_count_slots (rules));
  if (!add_zone (&builder, zone))
    return NULL;

  mark_needed (&builder, zone->slot);
  make_bundles (&builder);
  return self->bundles->len <= MAX_LEVELS && classify_positions (self) ? g_steal_pointer (&self)
                                                                       : NULL;
}

void
ml_exact_odds_free (MlExactOdds *self)
{
  ML_FOR_EACH (PositionClass, alike, self->classes)
    g_free (alike->splits);
  g_array_unref (self->classes);
  ML_FOR_EACH (Bundle, bundle, self->bundles)
    g_array_unref (bundle->slots);
  g_array_unref (self->bundles);
  g_ptr_array_unref (self->zones);
  g_free (self->owners);
  g_free (self->splits);
  g_free (self);
}
