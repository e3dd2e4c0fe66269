#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-figures.h"
#include "games/conquer/play/ml-zone-private.h"

typedef struct
{
  MlRulebook *rules;
  gboolean *is_read; /* by zone */
  guint *last_use;   /* by slot and role: the slot of the last zone to use it, plus one */
} Reader;

static gboolean
is_first_use (Reader *reader, const MlZone *zone, guint slot, MlRole role)
{
  guint *last_use = &reader->last_use[slot * ML_N_ROLES + role];
  gboolean is_first = *last_use != zone->slot + 1;

  *last_use = zone->slot + 1;
  return is_first;
}

static void
add_component (Reader *reader, MlZone *zone, guint slot, MlRole role, const MlMember *member)
{
  if (ml_member_counts (member) && is_first_use (reader, zone, slot, ML_ROLE_PLAIN))
    g_array_append_val (zone->counting, slot);
  if (role == ML_ROLE_PLAIN || !is_first_use (reader, zone, slot, role))
    return;

  if (role == ML_ROLE_MULTIPLIER)
    g_array_append_vals (zone->multipliers, &(MlMultiplier){ slot, member->amount.value }, 1);
  else
    g_array_append_val (role == ML_ROLE_MANDATORY ? zone->mandatory : zone->blockers, slot);
}

static void
read_component (Reader *reader, MlZone *zone, const MlMember *member)
{
  MlRulebook *rules = reader->rules;
  guint slot = ml_rulebook_resolve (rules, zone->item, member);
  const char *name = ml_map_get_ref_name (rules->map, &member->ref);
  gboolean is_zone = slot >= rules->n_lands;
  MlRole role = is_zone ? ML_ROLE_PLAIN : member->role;

  if (slot == ML_NO_SLOT)
    return;

  if (member->bad_role != NULL || role != member->role)
    ml_rulebook_leave_out (rules, member->origin,
                           _ ("The type of “%s” in “%s” is left out: it cannot have that type"),
                           name, zone->item->name);

  if (is_zone && !reader->is_read[slot - rules->n_lands])
    ml_rulebook_leave_out (rules, member->origin,
                           _ ("“%s” is left out of “%s”: it would contain itself"), name,
                           zone->item->name);
  else if (role == ML_ROLE_MULTIPLIER && !member->amount.is_valid)
    ml_rulebook_leave_out (rules, member->origin,
                           _ ("The multiplier “%s” is left out of “%s”: it has no factor"), name,
                           zone->item->name);
  else
    add_component (reader, zone, slot, role, member);
}

static void
add_pay (MlRulebook *rules, MlZone *zone, const MlNumber *required, const MlNumber *bonus)
{
  MlPayStep step = { MAX (0, ml_number_to_int (required, 0)), ml_number_to_int (bonus, 0) };

  if (required->is_valid && bonus->is_valid)
    g_array_append_val (zone->pay, step);
  else
    ml_rulebook_leave_out (rules, zone->item->origin,
                           _ ("A bonus of “%s” is left out: it lacks a number"), zone->item->name);
}

/* Returns how many components it needs unless it says otherwise. */
static int
read_pay (MlRulebook *rules, MlZone *zone, const MlContinent *continent)
{
  const MlTier *lowest = ml_continent_find_lowest_tier (continent);

  ML_FOR_EACH (const MlTier, tier, continent->tiers)
    add_pay (rules, zone, &tier->required, &tier->bonus);
  if (continent->tiers->len == 0)
    add_pay (rules, zone, &ML_NUMBER (0), &continent->bonus);
  return lowest != NULL ? ml_number_to_int (&lowest->required, 0) : (int) zone->counting->len;
}

static void
read_overrides (MlRulebook *rules, MlZone *zone, const MlContinent *continent)
{
  ML_FOR_EACH (const MlMember, member, continent->overrides)
    {
      const MlZone *other =
          ml_rulebook_get_zone (rules, ml_rulebook_resolve (rules, zone->item, member));

      if (other == zone)
        ml_rulebook_leave_out (rules, member->origin,
                               _ ("An override of “%s” is left out: it overrides itself"),
                               zone->item->name);
      else if (other != NULL)
        g_array_append_vals (zone->overrides, &(guint){ other - rules->zones }, 1);
    }
}

static void
read_required (MlRulebook *rules, MlZone *zone, const MlNumber *required, int fallback)
{
  zone->required = MAX (0, ml_number_to_int (required, fallback));
  if (required->bad_text != NULL)
    ml_rulebook_leave_out (
        rules, required->origin,
        _ ("How many components “%s” requires is left out: “%s” is not a number"), zone->item->name,
        required->bad_text);

  /* An empty zone must neither pay everyone nor knock everyone out. */
  if (zone->counting->len + zone->blockers->len + zone->multipliers->len == 0)
    {
      zone->required = ml_zone_get_kind (zone) == ML_KIND_REQUIREMENT ? 0 : 1;
      ml_rulebook_leave_out (rules, zone->item->origin,
                             _ ("“%s” is left out: it has no components"), zone->item->name);
    }
}

static const MlZone *
read_zone (Reader *reader, MlId id)
{
  MlRulebook *rules = reader->rules;
  guint slot = ml_rulebook_find_slot (rules, id);
  const MlGroup *group = ml_map_get_group (rules->map, id);
  const MlContinent *continent = ml_map_get_continent (rules->map, id);
  MlZone *zone = &rules->zones[slot - rules->n_lands];

  *zone = (MlZone){ .item = &group->item,
                    .slot = slot,
                    .counting = ml_array_new (guint),
                    .mandatory = ml_array_new (guint),
                    .blockers = ml_array_new (guint),
                    .multipliers = ml_array_new (MlMultiplier),
                    .pay = ml_array_new (MlPayStep),
                    .overrides = ml_array_new (guint) };
  ML_FOR_EACH (const MlMember, member, group->members)
    read_component (reader, zone, member);

  if (continent != NULL)
    {
      read_required (rules, zone, &continent->required, read_pay (rules, zone, continent));
      read_overrides (rules, zone, continent);
    }
  else
    read_required (rules, zone, &((const MlGoal *) group)->required,
                   ml_zone_get_kind (zone) == ML_KIND_OBJECTIVE ? zone->counting->len : 1);

  reader->is_read[slot - rules->n_lands] = TRUE;
  rules->size += 1 + group->members->len;
  return zone;
}

void
ml_rulebook_read_zones (MlRulebook *rules)
{
  g_autoptr (GArray) order = ml_conquer_order_continents (rules->map);
  g_autofree gboolean *is_read = g_new0 (gboolean, rules->n_zones);
  g_autofree guint *last_use =
      g_new0 (guint, (gsize) (rules->n_lands + rules->n_zones) * ML_N_ROLES);
  Reader reader = { rules, is_read, last_use };

  ML_FOR_EACH_ITEM (MlItem, item, rules->map, ML_KIND_OBJECTIVE)
    g_array_append_val (order, item->id);
  ML_FOR_EACH_ITEM (MlItem, item, rules->map, ML_KIND_REQUIREMENT)
    g_array_append_val (order, item->id);

  rules->zones = g_new0 (MlZone, rules->n_zones);
  rules->zones_in_order = g_new (const MlZone *, rules->n_zones);
  for (guint i = 0; i < rules->n_zones; i++)
    rules->zones_in_order[i] = read_zone (&reader, g_array_index (order, MlId, i));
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

GArray *
ml_rulebook_list_counting_lands (const MlRulebook *rules, guint slot)
{
  g_autofree gboolean *counts = g_new0 (gboolean, rules->n_lands + rules->n_zones + 1);
  GArray *ids = ml_array_new (MlId);

  if (slot != ML_NO_SLOT)
    counts[slot] = TRUE;
  for (guint i = rules->n_zones; i-- > 0;)
    if (counts[rules->zones_in_order[i]->slot])
      ML_FOR_EACH (const guint, component, rules->zones_in_order[i]->counting)
        counts[*component] = TRUE;

  for (guint i = 0; i < rules->n_lands; i++)
    if (counts[i])
      g_array_append_val (ids, ml_rulebook_get_item (rules, i)->id);
  return ids;
}
