#include "config.h"

#include "games/conquer/play/ml-rulebook.h"

#include <glib/gi18n.h>

#include "games/conquer/play/ml-reinforcements.h"
#include "games/conquer/play/ml-zone-private.h"

static int
read_troops (MlRulebook *rules, const MlNumber *troops, const MlTerritory *territory)
{
  if (ml_number_to_int (troops, 0) >= 1)
    return ml_number_to_int (troops, 0);

  if (ml_number_is_present (troops))
    ml_rulebook_leave_out (rules, troops->origin,
                           _ ("The starting troops of “%s” are left out: they must be 1 or more"),
                           territory->place.item.name);
  return ML_DEFAULT_TROOPS;
}

static void
read_lands (MlRulebook *rules)
{
  rules->lands = g_new (MlLand, rules->n_lands);
  rules->killers = ml_array_new (guint);
  for (guint slot = 0; slot < rules->n_lands; slot++)
    {
      const MlTerritory *territory = ml_map_nth (rules->map, ML_KIND_PLACE, slot);

      rules->lands[slot] =
          (MlLand){ .item = territory,
                    .is_neutral = territory->killer || ml_number_is_present (&territory->neutral),
                    .troops = read_troops (rules, &territory->neutral, territory),
                    .position = ML_NO_SLOT };
      if (territory->killer)
        g_array_append_val (rules->killers, slot);
      if (territory->bonus.bad_text != NULL)
        ml_rulebook_leave_out (rules, territory->bonus.origin,
                               _ ("A bonus of “%s” is left out: it lacks a number"),
                               territory->place.item.name);
    }
}

static void
add_to_start (MlRulebook *rules, guint index, guint slot, const MlMember *member)
{
  MlLand *land = &rules->lands[slot];

  if (land->position != ML_NO_SLOT)
    {
      ml_rulebook_leave_out (rules, member->origin,
                             _ ("“%s” is left out of a starting position: it is in one already"),
                             land->item->place.item.name);
      return;
    }

  land->position = index;
  land->position_troops = read_troops (rules, &member->amount, land->item);
  g_array_append_val (rules->starts[index].slots, slot);
  if (!land->is_neutral)
    g_array_append_val (rules->starts[index].pooled, slot);
}

static void
read_starts (MlRulebook *rules)
{
  const MlNumber *max = &ml_conquer_get_settings (rules->map)->max_positions;

  rules->max_starts = MAX (0, ml_number_to_int (max, G_MAXINT));
  if (max->bad_text != NULL)
    ml_rulebook_leave_out (rules, max->origin,
                           _ ("The limit on starting positions is left out: “%s” is not a number"),
                           max->bad_text);

  rules->starts = g_new (MlStart, rules->n_starts);
  for (guint i = 0; i < rules->n_starts; i++)
    {
      const MlGroup *position = ml_map_nth (rules->map, ML_KIND_POSITION, i);

      rules->starts[i] = (MlStart){ ml_array_new (guint), ml_array_new (guint) };
      ML_FOR_EACH (const MlMember, member, position->members)
        {
          guint slot = ml_rulebook_resolve (rules, &position->item, member);

          if (slot < rules->n_lands)
            add_to_start (rules, i, slot, member);
        }
    }
}

static void
read_pool (MlRulebook *rules)
{
  rules->pool = ml_array_new (guint);
  for (guint slot = 0; slot < rules->n_lands; slot++)
    if (ml_land_is_always_pooled (&rules->lands[slot]))
      g_array_append_val (rules->pool, slot);
}

static void
read_reinforcements (MlRulebook *rules)
{
  const MlSettings *settings = ml_conquer_get_settings (rules->map);

  rules->minimum = ml_reinforcements_get_minimum (rules->map);
  if (ml_number_is_present (&settings->minimum)
      && ml_number_to_int (&settings->minimum, 0) != rules->minimum)
    ml_rulebook_leave_out (rules, settings->minimum.origin,
                           _ ("The minimum reinforcement is left out: it must be 1 or more"));
  ML_FOR_EACH (const MlSegment, segment, settings->segments)
    if (!ml_segment_is_usable (segment))
      ml_rulebook_leave_out (
          rules, segment->origin,
          _ ("A reinforcement segment is left out: its range or divisor is wrong"));

  rules->base_income = g_new (gint64, rules->n_lands + 1);
  for (guint n = 0; n <= rules->n_lands; n++)
    rules->base_income[n] = ml_reinforcements_get_base (rules->map, n);
}

MlRulebook *
ml_rulebook_new (MlMap *map)
{
  MlRulebook *rules;

  g_return_val_if_fail (ml_map_get_game (map) == &ml_conquer_game, NULL);

  rules = g_atomic_rc_box_new0 (MlRulebook);
  rules->map = ml_map_snapshot (map);
  rules->left_out = ml_notices_new ();
  rules->n_lands = ml_map_count (map, ML_KIND_PLACE);
  rules->n_continents = ml_map_count (map, ML_KIND_GROUP);
  rules->n_objectives = ml_map_count (map, ML_KIND_OBJECTIVE);
  rules->n_requirements = ml_map_count (map, ML_KIND_REQUIREMENT);
  rules->n_zones = rules->n_continents + rules->n_objectives + rules->n_requirements;
  rules->n_starts = ml_map_count (map, ML_KIND_POSITION);
  rules->size = 1 + rules->n_lands + rules->n_starts;

  read_reinforcements (rules);
  read_lands (rules);
  read_starts (rules);
  read_pool (rules);
  ml_rulebook_read_zones (rules);
  return rules;
}

static void
clear (gpointer data)
{
  MlRulebook *rules = data;

  for (guint i = 0; i < rules->n_zones; i++)
    ml_zone_clear (&rules->zones[i]);
  for (guint i = 0; i < rules->n_starts; i++)
    {
      g_array_unref (rules->starts[i].slots);
      g_array_unref (rules->starts[i].pooled);
    }
  g_free (rules->zones);
  g_free (rules->zones_in_order);
  g_free (rules->starts);
  g_free (rules->lands);
  g_free (rules->base_income);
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
                                | ML_MASK (ML_KIND_OBJECTIVE);

  if ((changes->kinds & rule_kinds)
      || ((changes->rearranged | changes->renamed) & ML_MASK (ML_KIND_PLACE)))
    return TRUE;

  for (guint i = 0; i < changes->n_changes; i++)
    if (ml_item_is_a (ml_change_get_item (&changes->changes[i]), &ml_territory_class)
        && !changes_only_the_board (&changes->changes[i]))
      return TRUE;
  return FALSE;
}
