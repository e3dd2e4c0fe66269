/* Edits to the tiers of a collection. A chain of continents that override each other is found by
 * breadth-first search over the overrides, and merged by working out its pay at each number of
 * components. */

#include "config.h"

#include "games/conquer/model/ml-collections.h"

#include <math.h>

#include "games/conquer/model/ml-figures.h"
#include "model/ml-references.h"

double
ml_continent_get_pay (const MlContinent *continent, int n_held)
{
  double pay = continent->tiers->len == 0 ? continent->bonus.value : 0;

  ML_FOR_EACH (const MlTier, tier, continent->tiers)
    if (tier->required.is_valid && tier->required.value <= n_held)
      pay += tier->bonus.value;
  return pay;
}

static MlTier *
get_tier (MlContinent *continent, guint index)
{
  return &g_array_index (continent->tiers, MlTier, index);
}

static void
append_tier (MlContinent *continent, double required, double bonus)
{
  MlTier tier = { 0 };

  ml_number_set (&tier.required, required);
  ml_number_set (&tier.bonus, bonus);
  g_array_append_val (continent->tiers, tier);
}

static int
compare_tiers (gconstpointer a, gconstpointer b)
{
  double difference = ((const MlTier *) a)->required.value - ((const MlTier *) b)->required.value;

  return (difference > 0) - (difference < 0);
}

static void
tidy (MlContinent *continent)
{
  const MlTier *lowest;

  g_array_sort (continent->tiers, compare_tiers);
  lowest = ml_continent_find_lowest_tier (continent);
  if (lowest != NULL)
    ml_number_set (&continent->required, lowest->required.value);
  ml_number_unset (&continent->bonus);
}

void
ml_edit_set_collection (MlEdit *edit, MlId id, gboolean is_collection)
{
  MlContinent *continent;

  if ((ml_map_get_continent (ml_edit_get_map (edit), id)->tiers->len > 0) == !!is_collection)
    return;

  continent = ml_edit_modify (edit, id);
  if (is_collection)
    {
      append_tier (continent, MAX (1, ml_continent_get_required (continent)),
                   continent->bonus.value);
      tidy (continent);
      return;
    }

  tidy (continent);
  ml_number_set (&continent->bonus, ml_continent_get_pay (continent, G_MAXINT));
  ml_number_set (&continent->required,
                 get_tier (continent, continent->tiers->len - 1)->required.value);
  if (continent->required.value >= ml_group_count_components (&continent->group))
    ml_number_unset (&continent->required);
  g_array_set_size (continent->tiers, 0);
}

void
ml_edit_add_tier (MlEdit *edit, MlId id)
{
  MlContinent *continent = ml_edit_modify (edit, id);
  guint count = continent->tiers->len;
  MlTier last;

  g_return_if_fail (count > 0);

  tidy (continent);
  last = *get_tier (continent, count - 1);
  append_tier (continent,
               last.required.value
                   + (count > 1 ? fmax (1, last.required.value
                                               - get_tier (continent, count - 2)->required.value)
                                : 1),
               last.bonus.value);
}

void
ml_edit_remove_tier (MlEdit *edit, MlId id, guint index)
{
  MlContinent *continent = ml_edit_modify (edit, id);

  if (continent->tiers->len == 1)
    ml_edit_set_collection (edit, id, FALSE);
  else
    {
      g_array_remove_index (continent->tiers, index);
      tidy (continent);
    }
}

void
ml_edit_set_tier_required (MlEdit *edit, MlId id, guint index, int required)
{
  MlContinent *continent = ml_edit_modify (edit, id);

  ml_number_set (&get_tier (continent, index)->required, required);
  tidy (continent);
}

void
ml_edit_set_tier_increment (MlEdit *edit, MlId id, guint index, int increment)
{
  MlContinent *continent = ml_edit_modify (edit, id);

  ml_number_set (&get_tier (continent, index)->bonus, increment);
  tidy (continent);
}

void
ml_edit_set_tier_total (MlEdit *edit, MlId id, guint index, int total)
{
  MlContinent *continent = ml_edit_modify (edit, id);
  MlTier *tier = get_tier (continent, index);
  double required = tier->required.value;
  double gain = total - ml_continent_get_pay (continent, (int) required);

  ml_number_set (&tier->bonus, tier->bonus.value + gain);
  tidy (continent);
  ML_FOR_EACH (MlTier, next, continent->tiers)
    if (next->required.value > required)
      {
        ml_number_set (&next->bonus, next->bonus.value - gain);
        break;
      }
}

gboolean
ml_edit_set_even_tiers (MlEdit *edit, MlId id, int bonus, int step)
{
  int n_components =
      (int) ml_group_count_components (ml_map_get_group (ml_edit_get_map (edit), id));
  MlContinent *continent;

  if (step < 1 || step > n_components)
    return FALSE;

  continent = ml_edit_modify (edit, id);
  g_array_set_size (continent->tiers, 0);
  for (int required = step; required <= n_components; required += step)
    append_tier (continent, required, bonus);
  tidy (continent);
  return TRUE;
}

gboolean
ml_continent_read_even_tiers (const MlContinent *continent, int *bonus, int *step, int *cap)
{
  const MlTier *lowest = ml_continent_find_lowest_tier (continent);
  guint n_tiers = continent->tiers->len;
  double total = ml_continent_get_pay (continent, G_MAXINT);
  double n_steps;

  if (lowest == NULL || lowest->required.value < 1 || lowest->bonus.value == 0)
    return FALSE;

  for (guint i = 0; i < n_tiers; i++)
    {
      const MlTier *tier = &g_array_index (continent->tiers, MlTier, i);
      double part = tier->bonus.value / lowest->bonus.value;

      if (tier->required.value != (i + 1) * lowest->required.value || part <= 0 || part > 1
          || (part < 1 && i + 1 < n_tiers))
        return FALSE;
    }

  n_steps = floor (ml_group_count_components (&continent->group) / lowest->required.value);
  *bonus = ml_number_to_int (&lowest->bonus, 0);
  *step = ml_number_to_int (&lowest->required, 0);
  *cap = fabs (total) < n_steps * fabs (lowest->bonus.value)
             ? ml_number_to_int (&ML_NUMBER (total), 0)
             : 0;
  return TRUE;
}

gboolean
ml_continent_is_even (const MlContinent *continent)
{
  int bonus, step, cap;

  ML_FOR_EACH (const MlMember, member, continent->group.members)
    if (member->role == ML_ROLE_MANDATORY)
      return FALSE;
  return continent->tiers->len > 1 && ml_continent_read_even_tiers (continent, &bonus, &step, &cap)
         && ml_continent_get_required (continent) == step;
}

void
ml_edit_cap_tiers (MlEdit *edit, MlId id, int cap)
{
  MlContinent *continent = ml_edit_modify (edit, id);
  double limit = ABS (cap);
  double total = 0;
  double capped = 0;

  tidy (continent);
  ML_FOR_EACH (MlTier, tier, continent->tiers)
    {
      total += tier->bonus.value;
      ml_number_set (&tier->bonus, CLAMP (total, -limit, limit) - capped);
      capped += tier->bonus.value;
    }
  while (continent->tiers->len > 1
         && get_tier (continent, continent->tiers->len - 1)->bonus.value == 0)
    g_array_set_size (continent->tiers, continent->tiers->len - 1);
}

static gboolean
has_all_members_of (const MlGroup *group, const MlGroup *other)
{
  ML_FOR_EACH (const MlMember, member, other->members)
    {
      const MlMember *own = ml_members_find (group->members, member->ref.id);

      if (member->ref.id == 0 || own == NULL || own->role != member->role
          || !ml_number_equal (&own->amount, &member->amount))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_alike (const MlContinent *a, const MlContinent *b)
{
  return b->tiers->len == 0 && b->bonus.is_valid && a->group.members->len == b->group.members->len
         && has_all_members_of (&a->group, &b->group) && has_all_members_of (&b->group, &a->group);
}

static gboolean
overrides (const MlContinent *a, const MlContinent *b)
{
  return ml_members_find (a->overrides, b->group.item.id) != NULL;
}

static gboolean
is_in_set (const MlRef *ref, gpointer set)
{
  return g_hash_table_contains (set, GUINT_TO_POINTER (ref->id));
}

static gboolean
is_self_contained (MlMap *map, GArray *chain, GHashTable *set)
{
  ML_FOR_EACH (const MlId, id, chain)
    {
      const MlContinent *link = ml_map_get_continent (map, *id);

      ML_FOR_EACH (const MlMember, entry, link->overrides)
        if (!is_in_set (&entry->ref, set) || entry->ref.id == *id)
          return FALSE;
      ML_FOR_EACH (const MlMember, member, link->group.members)
        if (is_in_set (&member->ref, set))
          return FALSE;
    }

  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    ML_FOR_EACH_ITEM (MlItem, item, map, kind)
      if (kind != ML_KIND_NOTE && !g_hash_table_contains (set, GUINT_TO_POINTER (item->id))
          && ml_item_has_ref (item, is_in_set, set))
        return FALSE;
  return TRUE;
}

static int
compare_required (gconstpointer a, gconstpointer b, gpointer map)
{
  return ml_continent_get_required (ml_map_get_continent (map, *(const MlId *) a))
         - ml_continent_get_required (ml_map_get_continent (map, *(const MlId *) b));
}

/* The bonuses of the continents that are held and that no held one overrides. */
static double
get_chain_pay (MlMap *map, GArray *chain, int n_held, guint *n_paying)
{
  double pay = 0;

  *n_paying = 0;
  ML_FOR_EACH (const MlId, id, chain)
    {
      const MlContinent *link = ml_map_get_continent (map, *id);
      gboolean pays = ml_continent_get_required (link) <= n_held;

      ML_FOR_EACH (const MlId, other_id, chain)
        {
          const MlContinent *other = ml_map_get_continent (map, *other_id);

          pays = pays && !(ml_continent_get_required (other) <= n_held && overrides (other, link));
        }
      pay += pays ? link->bonus.value : 0;
      *n_paying += pays;
    }
  return pay;
}

/* Each continent is rounded separately, so two with a multiplier may not merge exactly. */
static gboolean
rounds_alike (MlMap *map, GArray *chain)
{
  gboolean has_multiplier = FALSE;
  guint n_paying = 0;

  ML_FOR_EACH (const MlMember, member,
               ml_map_get_group (map, g_array_index (chain, MlId, 0))->members)
    has_multiplier |= member->role == ML_ROLE_MULTIPLIER;
  for (guint i = 0; i < chain->len && has_multiplier && n_paying <= 1; i++)
    get_chain_pay (
        map, chain,
        ml_continent_get_required (ml_map_get_continent (map, g_array_index (chain, MlId, i))),
        &n_paying);
  return n_paying <= 1;
}

GArray *
ml_map_find_override_chain (MlMap *map, MlId id)
{
  const MlContinent *first = ml_map_get_continent (map, id);
  g_autoptr (GHashTable) set = g_hash_table_new (NULL, NULL);
  GArray *chain = ml_array_new (MlId);

  if (first == NULL || !is_alike (first, first))
    return chain;

  g_hash_table_add (set, GUINT_TO_POINTER (id));
  g_array_append_val (chain, id);
  for (guint i = 0; i < chain->len; i++)
    {
      const MlContinent *link = ml_map_get_continent (map, g_array_index (chain, MlId, i));

      ML_FOR_EACH_ITEM (MlContinent, other, map, ML_KIND_GROUP)
        if ((overrides (link, other) || overrides (other, link)) && is_alike (first, other)
            && g_hash_table_add (set, GUINT_TO_POINTER (other->group.item.id)))
          g_array_append_val (chain, other->group.item.id);
    }

  if (chain->len < 2 || !is_self_contained (map, chain, set) || !rounds_alike (map, chain))
    return g_array_set_size (chain, 0);
  g_array_sort_with_data (chain, compare_required, map);
  return chain;
}

MlId
ml_edit_merge_chain (MlEdit *edit, GArray *chain)
{
  g_autoptr (MlMap) before = ml_map_snapshot (ml_edit_get_map (edit));
  MlId id = g_array_index (chain, MlId, 0);
  MlContinent *collection = ml_edit_modify (edit, id);
  int last_required = G_MININT;
  double total = 0;
  guint n_paying;

  ML_FOR_EACH (const MlId, link, chain)
    {
      int required = ml_continent_get_required (ml_map_get_continent (before, *link));
      double pay = get_chain_pay (before, chain, required, &n_paying);

      if (required > last_required)
        append_tier (collection, required, pay - total);
      last_required = required;
      total = pay;
    }
  tidy (collection);
  ml_edit_delete (edit, &g_array_index (chain, MlId, 1), chain->len - 1);
  return id;
}
