#include "config.h"

#include "games/conquer/rules/ml-folding.h"

#include "games/conquer/model/ml-rule.h"

static gboolean
only_serves (const MlContinent *continent)
{
  return continent != NULL && continent->tiers->len == 0 && continent->overrides->len == 0
         && continent->bonus.is_valid && continent->bonus.value == 0;
}

static void
fold_under_rules (MlMap *map, MlId *heads)
{
  ML_FOR_EACH_ITEM (MlRule, rule, map, ML_KIND_RULE)
    ML_FOR_EACH (const MlMember, member, rule->group.members)
      if (!rule->is_broken && ml_map_get_continent (map, member->ref.id) != NULL)
        heads[member->ref.id] = rule->group.item.id;
}

/* Each continent comes before its parts and is marked as its own head, so a cycle keeps one. */
static void
fold_under_continents (MlMap *map, MlId *heads)
{
  g_autoptr (GArray) order = ml_conquer_order_continents (map);

  for (guint i = order->len; i-- > 0;)
    {
      MlId id = g_array_index (order, MlId, i);

      if (heads[id] == 0)
        heads[id] = id;
      ML_FOR_EACH (const MlMember, member, ml_map_get_group (map, id)->members)
        if (heads[member->ref.id] == 0 && only_serves (ml_map_get_continent (map, member->ref.id)))
          heads[member->ref.id] = heads[id];
    }
}

static gboolean
may_fold (MlMap *map)
{
  ML_FOR_EACH_ITEM (MlContinent, continent, map, ML_KIND_GROUP)
    if (continent->group.head != 0 || only_serves (continent))
      return TRUE;
  return ml_map_count (map, ML_KIND_RULE) > 0;
}

void
ml_edit_update_folding (MlEdit *edit)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autofree MlId *heads = NULL;

  if (!may_fold (map))
    return;

  heads = g_new0 (MlId, ml_map_get_id_limit (map));
  fold_under_rules (map, heads);
  fold_under_continents (map, heads);
  ML_FOR_EACH_ITEM (MlGroup, group, map, ML_KIND_GROUP)
    {
      MlId id = group->item.id;
      MlId head = heads[id] != id ? heads[id] : 0;

      if (group->head != head)
        ((MlGroup *) ml_edit_modify (edit, id))->head = head;
    }
}
