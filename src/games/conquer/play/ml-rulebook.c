/* Compiles the rules of a map into flat tables. A rule that is faulty is left out with a notice,
 * so that the code that deals and scores never has to check one. Zones are read in topological
 * order, each after those that it contains. */

#include "config.h"

#include "games/conquer/play/ml-rulebook.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-figures.h"
#include "games/conquer/model/ml-rule.h"
#include "games/conquer/play/ml-derived-zones.h"
#include "games/conquer/play/ml-reinforcements.h"

#define leave_out(rules, origin, ...)                                                              \
  ml_notices_add ((rules)->left_out, ML_LEVEL_WARNING, NULL, (origin).line, __VA_ARGS__)

guint
ml_rulebook_find_slot (const MlRulebook *rules, MlId id)
{
  const MlItem *item = ml_map_get (rules->map, id);

  switch (item != NULL ? item->klass->kind : ML_N_KINDS)
    {
    case ML_KIND_PLACE:
      return ml_map_index_of (rules->map, id);
    case ML_KIND_GROUP:
      return rules->n_territories + ml_map_index_of (rules->map, id);
    case ML_KIND_OBJECTIVE:
      return rules->n_territories + rules->n_continents + ml_map_index_of (rules->map, id);
    case ML_KIND_REQUIREMENT:
      return rules->n_territories + rules->n_continents + rules->n_objectives
             + ml_map_index_of (rules->map, id);
    default:
      return ML_NO_SLOT;
    }
}

const MlItem *
ml_rulebook_get_item (const MlRulebook *rules, guint slot)
{
  if (slot == ML_NO_SLOT)
    return NULL;
  return slot < rules->n_territories ? &rules->territories[slot].item->place.item
                                     : ml_rulebook_get_zone (rules, slot)->item;
}

/* The slot that @member of @owner names. If it names none, that is noted as left out. */
static guint
resolve (MlRulebook *rules, const MlItem *owner, const MlMember *member)
{
  guint slot = ml_rulebook_find_slot (rules, member->ref.id);
  const char *name = member->ref.unresolved != NULL ? member->ref.unresolved : "";

  if (slot == ML_NO_SLOT && owner->klass->kind == ML_KIND_POSITION)
    leave_out (rules, member->origin,
               _ ("“%s” is left out of its starting position: nothing has that name"), name);
  else if (slot == ML_NO_SLOT)
    leave_out (rules, member->origin, _ ("“%s” is left out of “%s”: nothing has that name"), name,
               owner->name);
  return slot;
}

static int
read_troops (MlRulebook *rules, const MlNumber *troops, const MlTerritory *territory)
{
  if (ml_number_to_int (troops, 0) >= 1)
    return ml_number_to_int (troops, 0);

  if (ml_number_is_present (troops))
    leave_out (rules, troops->origin,
               _ ("The starting troops of “%s” are left out: they must be 1 or more"),
               territory->place.item.name);
  return ML_DEFAULT_TROOPS;
}

static void
read_territories (MlRulebook *rules)
{
  rules->territories = g_new (MlTerritoryRules, rules->n_territories);
  rules->killers = ml_array_new (guint);
  for (guint slot = 0; slot < rules->n_territories; slot++)
    {
      const MlTerritory *territory = ml_map_nth (rules->map, ML_KIND_PLACE, slot);

      rules->territories[slot] =
          (MlTerritoryRules){ .item = territory,
                              .is_neutral =
                                  territory->killer || ml_number_is_present (&territory->neutral),
                              .troops = read_troops (rules, &territory->neutral, territory),
                              .position = ML_NO_SLOT };
      if (territory->killer)
        g_array_append_val (rules->killers, slot);
      if (territory->bonus.bad_text != NULL)
        leave_out (rules, territory->bonus.origin,
                   _ ("A bonus of “%s” is left out: it lacks a number"),
                   territory->place.item.name);
    }
}

static void
add_to_position (MlRulebook *rules, guint index, guint slot, const MlMember *member)
{
  MlTerritoryRules *territory = &rules->territories[slot];

  if (territory->position != ML_NO_SLOT)
    {
      leave_out (rules, member->origin,
                 _ ("“%s” is left out of a starting position: it is in one already"),
                 territory->item->place.item.name);
      return;
    }

  territory->position = index;
  territory->position_troops = read_troops (rules, &member->amount, territory->item);
  g_array_append_val (rules->positions[index].slots, slot);
  if (!territory->is_neutral)
    g_array_append_val (rules->positions[index].pooled, slot);
}

static void
read_positions (MlRulebook *rules)
{
  const MlNumber *max = &ml_conquer_get_settings (rules->map)->max_positions;

  rules->max_positions = MAX (0, ml_number_to_int (max, G_MAXINT));
  if (max->bad_text != NULL)
    leave_out (rules, max->origin,
               _ ("The limit on starting positions is left out: “%s” is not a number"),
               max->bad_text);

  rules->positions = g_new (MlPositionRules, rules->n_positions);
  for (guint i = 0; i < rules->n_positions; i++)
    {
      const MlGroup *position = ml_map_nth (rules->map, ML_KIND_POSITION, i);

      rules->positions[i] = (MlPositionRules){ ml_array_new (guint), ml_array_new (guint) };
      ML_FOR_EACH (const MlMember, member, position->members)
        {
          guint slot = resolve (rules, &position->item, member);

          if (slot < rules->n_territories)
            add_to_position (rules, i, slot, member);
        }
    }
}

static void
read_pool (MlRulebook *rules)
{
  rules->pool = ml_array_new (guint);
  for (guint slot = 0; slot < rules->n_territories; slot++)
    if (ml_territory_is_always_pooled (&rules->territories[slot]))
      g_array_append_val (rules->pool, slot);
}

static void
read_reinforcements (MlRulebook *rules)
{
  const MlSettings *settings = ml_conquer_get_settings (rules->map);

  rules->minimum = ml_reinforcements_get_minimum (rules->map);
  if (ml_number_is_present (&settings->minimum)
      && ml_number_to_int (&settings->minimum, 0) != rules->minimum)
    leave_out (rules, settings->minimum.origin,
               _ ("The minimum reinforcement is left out: it must be 1 or more"));
  ML_FOR_EACH (const MlSegment, segment, settings->segments)
    if (!ml_segment_is_usable (segment))
      leave_out (rules, segment->origin,
                 _ ("A reinforcement segment is left out: its range or divisor is wrong"));

  rules->base_income = g_new (gint64, rules->n_territories + 1);
  for (guint n = 0; n <= rules->n_territories; n++)
    rules->base_income[n] = ml_reinforcements_get_base (rules->map, n);
}

typedef struct
{
  MlRulebook *rules;
  gboolean *is_read; /* by zone */
  guint *last_use;   /* by slot and role: the slot of the last zone to use it, plus one */
} ZoneReader;

static gboolean
is_first_use (ZoneReader *reader, const MlZone *zone, guint slot, MlRole role)
{
  guint *last_use = &reader->last_use[slot * ML_N_ROLES + role];
  gboolean is_first = *last_use != zone->slot + 1;

  *last_use = zone->slot + 1;
  return is_first;
}

static void
add_component (ZoneReader *reader, MlZone *zone, guint slot, MlRole role, const MlMember *member)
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
read_component (ZoneReader *reader, MlZone *zone, const MlMember *member)
{
  MlRulebook *rules = reader->rules;
  guint slot = resolve (rules, zone->item, member);
  const char *name = ml_map_get_ref_name (rules->map, &member->ref);
  gboolean is_zone = slot >= rules->n_territories;
  MlRole role = is_zone ? ML_ROLE_PLAIN : member->role;

  if (slot == ML_NO_SLOT)
    return;

  if (member->bad_role != NULL || role != member->role)
    leave_out (rules, member->origin,
               _ ("The type of “%s” in “%s” is left out: it cannot have that type"), name,
               zone->item->name);

  if (is_zone && !reader->is_read[slot - rules->n_territories])
    leave_out (rules, member->origin, _ ("“%s” is left out of “%s”: it would contain itself"), name,
               zone->item->name);
  else if (role == ML_ROLE_MULTIPLIER && !member->amount.is_valid)
    leave_out (rules, member->origin,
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
    leave_out (rules, zone->item->origin, _ ("A bonus of “%s” is left out: it lacks a number"),
               zone->item->name);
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
      const MlZone *other = ml_rulebook_get_zone (rules, resolve (rules, zone->item, member));

      if (other == zone)
        leave_out (rules, member->origin,
                   _ ("An override of “%s” is left out: it overrides itself"), zone->item->name);
      else if (other != NULL)
        g_array_append_vals (zone->overrides, &(guint){ other - rules->zones }, 1);
    }
}

static void
read_required (MlRulebook *rules, MlZone *zone, const MlNumber *required, int fallback)
{
  zone->required = MAX (0, ml_number_to_int (required, fallback));
  if (required->bad_text != NULL)
    leave_out (rules, required->origin,
               _ ("How many components “%s” requires is left out: “%s” is not a number"),
               zone->item->name, required->bad_text);

  /* An empty zone must neither pay everyone nor knock everyone out. */
  if (zone->counting->len + zone->blockers->len + zone->multipliers->len == 0)
    {
      zone->required = ml_zone_get_kind (zone) == ML_KIND_REQUIREMENT ? 0 : 1;
      leave_out (rules, zone->item->origin, _ ("“%s” is left out: it has no components"),
                 zone->item->name);
    }
}

static void
read_zone (ZoneReader *reader, MlId id)
{
  MlRulebook *rules = reader->rules;
  guint slot = ml_rulebook_find_slot (rules, id);
  const MlGroup *group = ml_map_get_group (rules->map, id);
  const MlContinent *continent = ml_map_get_continent (rules->map, id);
  MlZone *zone = &rules->zones[slot - rules->n_territories];

  *zone = ml_zone_make (&group->item, ML_ZONE_WRITTEN, slot);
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

  reader->is_read[slot - rules->n_territories] = TRUE;
  rules->size += 1 + group->members->len;
}

static void
read_zones (MlRulebook *rules)
{
  g_autoptr (GArray) order = ml_conquer_order_continents (rules->map);
  g_autofree gboolean *is_read = g_new0 (gboolean, rules->n_zones);
  g_autofree guint *last_use =
      g_new0 (guint, (gsize) (rules->n_territories + rules->n_zones) * ML_N_ROLES);
  GArray *zones = g_array_set_size (ml_array_new (MlZone), rules->n_zones);
  ZoneReader reader = { rules, is_read, last_use };

  ML_FOR_EACH_ITEM (MlItem, item, rules->map, ML_KIND_OBJECTIVE)
    g_array_append_val (order, item->id);
  ML_FOR_EACH_ITEM (MlItem, item, rules->map, ML_KIND_REQUIREMENT)
    g_array_append_val (order, item->id);

  rules->zones = (MlZone *) (gpointer) zones->data;
  ML_FOR_EACH (const MlId, id, order)
    read_zone (&reader, *id);

  ml_zones_add_derived (zones, rules->map);
  rules->n_derived = zones->len - rules->n_zones;
  rules->zones = (MlZone *) (gpointer) g_array_free (zones, FALSE);
  rules->zones_in_order = g_new (const MlZone *, rules->n_zones);
  for (guint i = 0; i < rules->n_zones; i++)
    rules->zones_in_order[i] =
        ml_rulebook_get_zone (rules, ml_rulebook_find_slot (rules, g_array_index (order, MlId, i)));
}

static void
read_starts (MlRulebook *rules)
{
  rules->n_positions = ml_map_count (rules->map, ML_KIND_POSITION);
  read_territories (rules);
  read_positions (rules);
  read_pool (rules);
}

MlRulebook *
ml_rulebook_new (MlMap *map)
{
  MlRulebook *rules;

  g_return_val_if_fail (ml_map_get_game (map) == &ml_conquer_game, NULL);

  rules = g_atomic_rc_box_new0 (MlRulebook);
  rules->map = ml_map_snapshot (map);
  rules->left_out = ml_notices_new ();
  rules->n_territories = ml_map_count (map, ML_KIND_PLACE);
  rules->n_continents = ml_map_count (map, ML_KIND_GROUP);
  rules->n_objectives = ml_map_count (map, ML_KIND_OBJECTIVE);
  rules->n_requirements = ml_map_count (map, ML_KIND_REQUIREMENT);
  rules->n_zones = rules->n_continents + rules->n_objectives + rules->n_requirements;

  read_reinforcements (rules);
  read_starts (rules);
  rules->size = 1 + rules->n_territories + rules->n_positions;
  read_zones (rules);
  return rules;
}

MlRulebook *
ml_rulebook_new_with_starts (const MlRulebook *rules, MlMap *map)
{
  MlRulebook *changed = g_atomic_rc_box_new (MlRulebook);

  *changed = *rules;
  changed->lender = ml_rulebook_ref (rules);
  changed->map = ml_map_snapshot (map);
  changed->left_out = ml_notices_new ();
  read_starts (changed);
  return changed;
}

static void
clear_lendable (MlRulebook *rules)
{
  for (guint i = 0; i < rules->n_zones + rules->n_derived; i++)
    ml_zone_clear (&rules->zones[i]);
  g_free (rules->zones);
  g_free (rules->zones_in_order);
  g_free (rules->base_income);
}

static void
clear (gpointer data)
{
  MlRulebook *rules = data;

  if (rules->lender != NULL)
    ml_rulebook_unref (rules->lender);
  else
    clear_lendable (rules);
  for (guint i = 0; i < rules->n_positions; i++)
    {
      g_array_unref (rules->positions[i].slots);
      g_array_unref (rules->positions[i].pooled);
    }
  g_free (rules->positions);
  g_free (rules->territories);
  g_array_unref (rules->pool);
  g_array_unref (rules->killers);
  g_ptr_array_unref (rules->left_out);
  g_object_unref (rules->map);
}

const MlRulebook *
ml_rulebook_ref (const MlRulebook *rules)
{
  return g_atomic_rc_box_acquire ((gpointer) rules);
}

void
ml_rulebook_unref (const MlRulebook *rules)
{
  g_atomic_rc_box_release_full ((gpointer) rules, clear);
}

GPtrArray *
ml_rulebook_list_bonuses (const MlRulebook *rules)
{
  g_autofree gboolean *is_listed = g_new0 (gboolean, ml_rulebook_count_slots (rules) + 1);
  GPtrArray *bonuses = g_ptr_array_new ();

  for (guint i = 0; i < rules->n_continents; i++)
    {
      const MlZone *head = ml_rulebook_get_zone (rules, rules->zones[i].head);

      if (head == NULL)
        g_ptr_array_add (bonuses, &rules->zones[i]);
      else if (head->form == ML_ZONE_RULE && !is_listed[head->slot])
        {
          is_listed[head->slot] = TRUE;
          g_ptr_array_add (bonuses, (gpointer) head);
        }
    }
  return bonuses;
}

const MlZone *
ml_rulebook_find_bonus (const MlRulebook *rules, MlId id)
{
  for (guint i = rules->n_zones; i < rules->n_zones + rules->n_derived; i++)
    if (rules->zones[i].form == ML_ZONE_RULE && rules->zones[i].item->id == id)
      return &rules->zones[i];
  return ml_rulebook_get_zone (rules, ml_rulebook_find_slot (rules, id));
}

/* By slot, whether it counts towards @zone at any depth. */
static gboolean *
mark_counting (const MlRulebook *rules, const MlZone *zone)
{
  gboolean *counts = g_new0 (gboolean, ml_rulebook_count_slots (rules) + 1);

  if (zone == NULL)
    return counts;

  ML_FOR_EACH (const guint, component, zone->counting)
    counts[*component] = TRUE;
  for (guint i = rules->n_zones; i-- > 0;)
    if (counts[rules->zones_in_order[i]->slot])
      ML_FOR_EACH (const guint, component, rules->zones_in_order[i]->counting)
        counts[*component] = TRUE;
  return counts;
}

GPtrArray *
ml_rulebook_list_inner_zones (const MlRulebook *rules, const MlZone *zone)
{
  g_autofree gboolean *counts = mark_counting (rules, zone);
  GPtrArray *zones = g_ptr_array_new ();

  for (guint i = 0; i < rules->n_zones; i++)
    if (counts[rules->zones_in_order[i]->slot])
      g_ptr_array_add (zones, (gpointer) rules->zones_in_order[i]);
  g_ptr_array_add (zones, (gpointer) zone);
  return zones;
}

GArray *
ml_rulebook_list_counting_territories (const MlRulebook *rules, guint slot)
{
  g_autofree gboolean *counts = mark_counting (rules, ml_rulebook_get_zone (rules, slot));
  GArray *ids = ml_array_new (MlId);

  for (guint i = 0; i < rules->n_territories; i++)
    if (counts[i] || i == slot)
      g_array_append_val (ids, ml_rulebook_get_item (rules, i)->id);
  return ids;
}

const char *
ml_describe_transforms_left_out (MlMap *map)
{
  return ml_conquer_find_transforms (map) != NULL ? _ (
             "This leaves out the map’s transforms, which can change troops before the first move.")
                                                  : NULL;
}

static gboolean
changes_only_the_board (const MlChange *change)
{
  const MlTerritory *before = (const MlTerritory *) change->before;
  const MlTerritory *after = (const MlTerritory *) change->after;

  return before->killer == after->killer && ml_number_equal (&before->neutral, &after->neutral)
         && ml_number_equal (&before->bonus, &after->bonus);
}

gboolean
ml_rulebook_is_affected_by (const MlChangeSet *changes)
{
  const MlKindMask rule_kinds = ML_MASK (ML_KIND_GROUP) | ML_MASK (ML_KIND_SETTINGS)
                                | ML_MASK (ML_KIND_POSITION) | ML_MASK (ML_KIND_REQUIREMENT)
                                | ML_MASK (ML_KIND_OBJECTIVE) | ML_MASK (ML_KIND_RULE);

  if ((changes->kinds & rule_kinds)
      || ((changes->rearranged | changes->renamed) & ML_MASK (ML_KIND_PLACE)))
    return TRUE;

  for (guint i = 0; i < changes->n_changes; i++)
    if (ml_item_is_a (ml_change_get_item (&changes->changes[i]), &ml_territory_class)
        && !changes_only_the_board (&changes->changes[i]))
      return TRUE;
  return FALSE;
}
