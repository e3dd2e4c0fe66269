/* Odds are wanted for things that are no continent: a tier, and a rule that many continents pay
 * for. Each is put as a zone, so that it is summed, simulated and remedied like any other. A tier
 * is its collection with more required; a rule is any one of its paying continents. */

#include "config.h"

#include "games/conquer/play/ml-derived-zones.h"

static MlZone *
get_zone (GArray *zones, guint index)
{
  return &g_array_index (zones, MlZone, index);
}

static guint
get_next_slot (GArray *zones)
{
  return get_zone (zones, 0)->slot + zones->len;
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  guint first = *(const guint *) a, second = *(const guint *) b;

  return (first > second) - (first < second);
}

/* The counts of components at which the pay changes, each once and the lowest first. */
static GArray *
list_thresholds (const MlZone *zone)
{
  g_autoptr (GArray) counts = ml_array_new (guint);
  GArray *thresholds = ml_array_new (guint);

  ML_FOR_EACH (const MlPayStep, step, zone->pay)
    g_array_append_val (counts, (guint){ MAX (step->required, zone->required) });
  g_array_sort (counts, compare_counts);
  ML_FOR_EACH (const guint, count, counts)
    if (thresholds->len == 0 || *count != count[-1])
      g_array_append_val (thresholds, *count);
  return thresholds;
}

static void
add_tiers (GArray *zones, guint index)
{
  g_autoptr (GArray) thresholds = list_thresholds (get_zone (zones, index));

  if (thresholds->len < 2)
    return;

  get_zone (zones, index)->first_tier = get_next_slot (zones);
  get_zone (zones, index)->n_tiers = thresholds->len;
  ML_FOR_EACH (const guint, required, thresholds)
    {
      MlZone tier = ml_zone_derive (get_zone (zones, index), ML_ZONE_TIER, get_next_slot (zones));

      tier.required = *required;
      g_array_append_val (zones, tier);
    }
}

static gboolean
changes_income (const MlZone *zone)
{
  ML_FOR_EACH (const MlPayStep, step, zone->pay)
    if (step->bonus != 0)
      return TRUE;
  return FALSE;
}

static void
add_to_rule (MlZone *rule, const MlZone *helper)
{
  if (!changes_income (helper))
    return;

  /* Of a rule's pay only the sign is of interest, and its helpers agree on that. */
  if (rule->pay->len == 0)
    g_array_append_vals (rule->pay, &(MlPayStep){ 0, ml_zone_can_pay (helper) ? 1 : -1 }, 1);
  g_array_append_val (rule->counting, helper->slot);
}

static guint
add_rule (GArray *zones, const MlItem *item)
{
  MlZone rule = ml_zone_make (item, ML_ZONE_RULE, get_next_slot (zones));

  rule.required = 1;
  g_array_append_val (zones, rule);
  return zones->len - 1;
}

static void
fold_helpers (GArray *zones, MlMap *map)
{
  g_autofree guint *rule_indices = g_new0 (guint, ml_map_get_id_limit (map));

  for (guint i = 0; i < ml_map_count (map, ML_KIND_GROUP); i++)
    {
      MlId head = ((const MlGroup *) ml_map_nth (map, ML_KIND_GROUP, i))->head;

      if (ml_map_get_continent (map, head) != NULL)
        get_zone (zones, i)->head = get_zone (zones, ml_map_index_of (map, head))->slot;
      else if (ml_map_get (map, head) != NULL)
        {
          if (rule_indices[head] == 0)
            rule_indices[head] = add_rule (zones, ml_map_get (map, head));
          get_zone (zones, i)->head = get_zone (zones, rule_indices[head])->slot;
          add_to_rule (get_zone (zones, rule_indices[head]), get_zone (zones, i));
        }
    }
}

/* A rule that one helper pays for has that helper's tiers, and odds that are as exact. */
static void
simplify_rule (GArray *zones, MlZone *rule)
{
  const MlZone *helper =
      get_zone (zones, g_array_index (rule->counting, guint, 0) - get_zone (zones, 0)->slot);
  MlZone simple = ml_zone_derive (helper, ML_ZONE_RULE, rule->slot);

  simple.item = rule->item;
  simple.first_tier = helper->first_tier;
  simple.n_tiers = helper->n_tiers;
  ml_zone_clear (rule);
  *rule = simple;
}

void
ml_zones_add_derived (GArray *zones, MlMap *map)
{
  for (guint i = 0; i < ml_map_count (map, ML_KIND_GROUP); i++)
    add_tiers (zones, i);
  fold_helpers (zones, map);
  ML_FOR_EACH (MlZone, zone, zones)
    if (zone->form == ML_ZONE_RULE && zone->counting->len == 1)
      simplify_rule (zones, zone);
}
