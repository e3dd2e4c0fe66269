/* Between the items of a map and their slots in a rulebook. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/play/ml-zone-private.h"

guint
ml_rulebook_find_slot (const MlRulebook *rules, MlId id)
{
  const MlItem *item = ml_map_get (rules->map, id);

  switch (item != NULL ? item->klass->kind : ML_N_KINDS)
    {
    case ML_KIND_PLACE:
      return ml_map_index_of (rules->map, id);
    case ML_KIND_GROUP:
      return rules->n_lands + ml_map_index_of (rules->map, id);
    case ML_KIND_OBJECTIVE:
      return rules->n_lands + rules->n_continents + ml_map_index_of (rules->map, id);
    case ML_KIND_REQUIREMENT:
      return rules->n_lands + rules->n_continents + rules->n_objectives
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
  return slot < rules->n_lands ? &rules->lands[slot].item->place.item
                               : ml_rulebook_get_zone (rules, slot)->item;
}

guint
ml_rulebook_resolve (MlRulebook *rules, const MlItem *owner, const MlMember *member)
{
  guint slot = ml_rulebook_find_slot (rules, member->ref.id);
  const char *name = member->ref.unresolved != NULL ? member->ref.unresolved : "";

  if (slot == ML_NO_SLOT && owner->klass->kind == ML_KIND_POSITION)
    ml_rulebook_leave_out (rules, member->origin,
                           _ ("“%s” is left out of its starting position: nothing has that name"),
                           name);
  else if (slot == ML_NO_SLOT)
    ml_rulebook_leave_out (rules, member->origin,
                           _ ("“%s” is left out of “%s”: nothing has that name"), name,
                           owner->name);
  return slot;
}
