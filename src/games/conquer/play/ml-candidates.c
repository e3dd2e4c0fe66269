#include "config.h"

#include "games/conquer/play/ml-candidates.h"

#include "base/ml-random.h"

/* A likeness is the sum of a random number for each list that the territory is in. */
static guint64
hash_list (guint owner, MlRole role)
{
  MlRandom random = ml_random_seed (owner, role);

  return ml_random_next (&random);
}

static void
note_list (MlCandidate *by_slot, const MlZone *zone, GArray *slots, MlRole role)
{
  ML_FOR_EACH (const guint, slot, slots)
    {
      by_slot[*slot].likeness += hash_list (zone->slot, role);
      by_slot[*slot].n_uses += role == ML_ROLE_PLAIN;
      by_slot[*slot].is_mandatory |= role == ML_ROLE_MANDATORY;
    }
}

static void
note_zones (MlCandidate *by_slot, const MlRulebook *rules, const MlZone *outer)
{
  g_autoptr (GPtrArray) zones = ml_rulebook_list_inner_zones (rules, outer);

  for (guint i = 0; i < zones->len; i++)
    {
      const MlZone *zone = g_ptr_array_index (zones, i);

      note_list (by_slot, zone, zone->counting, ML_ROLE_PLAIN);
      note_list (by_slot, zone, zone->mandatory, ML_ROLE_MANDATORY);
      note_list (by_slot, zone, zone->blockers, ML_ROLE_BLOCKER);
    }
}

/* Taking one of these out of its position would make that player lose at once. */
static void
note_requirements (MlCandidate *by_slot, const MlRulebook *rules)
{
  for (guint i = rules->n_zones - rules->n_requirements; i < rules->n_zones; i++)
    {
      g_autoptr (GArray) ids = ml_rulebook_list_counting_territories (rules, rules->zones[i].slot);

      ML_FOR_EACH (const MlId, id, ids)
        by_slot[ml_rulebook_find_slot (rules, *id)].is_vital = TRUE;
    }
}

static gboolean
can_help (const MlCandidate *candidate, const MlTerritoryRules *territory)
{
  return candidate->n_uses > 0
         && (candidate->is_in_position ? !candidate->is_vital : !territory->is_neutral);
}

/* A neutral disturbs play least outside the positions, and where few borders lead through it. */
static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const MlCandidate *first = a, *second = b;

  if (first->is_in_position != second->is_in_position)
    return first->is_in_position - second->is_in_position;
  if (first->is_mandatory != second->is_mandatory)
    return second->is_mandatory - first->is_mandatory;
  if (first->n_uses != second->n_uses)
    return (int) second->n_uses - (int) first->n_uses;
  return (int) first->n_links - (int) second->n_links;
}

GArray *
ml_candidates_list (const MlRulebook *rules, const MlZone *zone)
{
  g_autofree MlCandidate *by_slot = g_new0 (MlCandidate, ml_rulebook_count_slots (rules) + 1);
  GArray *candidates = ml_array_new (MlCandidate);

  if (zone != NULL)
    note_zones (by_slot, rules, zone);
  note_requirements (by_slot, rules);

  for (guint slot = 0; slot < rules->n_territories; slot++)
    {
      const MlTerritoryRules *territory = &rules->territories[slot];
      MlCandidate *candidate = &by_slot[slot];

      candidate->id = territory->item->place.item.id;
      candidate->is_in_position = territory->position != ML_NO_SLOT;
      candidate->n_links = territory->item->place.links->len;
      candidate->likeness += hash_list (territory->position, ML_N_ROLES) + territory->is_neutral;
      if (zone == NULL ? ml_territory_is_always_pooled (territory)
                       : can_help (candidate, territory))
        g_array_append_val (candidates, *candidate);
    }
  g_array_sort (candidates, compare_candidates);
  return candidates;
}
