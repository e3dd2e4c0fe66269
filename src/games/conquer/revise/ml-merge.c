#include "config.h"

#include "games/conquer/revise/ml-revise.h"

#include "games/conquer/revise/ml-copying.h"
#include "model/ml-board-edits.h"
#include "model/ml-references.h"
#include "model/ml-regions.h"

typedef struct
{
  MlEdit *edit;
  MlMap *map;
  MlId keeper, other;
} Merge;

static gboolean
redirect (MlRef *ref, gpointer data)
{
  const Merge *merge = data;

  if (ref->id == merge->other)
    ref->id = merge->keeper;
  return TRUE;
}

/* Where both had a way, one without conditions wins, and otherwise the keeper's. */
static void
unite_link (Merge *merge, const MlPlace *before, MlId from, MlId to, const MlLink *link)
{
  const MlLink *existing = ml_place_find_link (before, to, link->type);
  MlLink copy = { link->target, link->condition, link->type };

  redirect (&copy.target, merge);
  if (existing == NULL || to == 0)
    g_array_append_val (((MlPlace *) ml_edit_modify (merge->edit, from))->links, copy);
  else if (ml_ref_is_empty (&link->condition))
    ml_edit_set_link_conditions (merge->edit, from, to, link->type, NULL, 0);
}

static void
unite_links (Merge *merge, const MlPlace *place)
{
  gboolean is_own = place->item.id == merge->other;
  MlId from = is_own ? merge->keeper : place->item.id;
  g_autoptr (GArray) links = g_array_copy (place->links);
  g_autoptr (MlItem) before = ml_item_copy (ml_map_get (merge->map, from));

  ML_FOR_EACH (const MlLink, link, links)
    {
      MlId to = link->target.id == merge->other ? merge->keeper : link->target.id;

      if (from != to && (is_own || link->target.id == merge->other))
        unite_link (merge, (const MlPlace *) before, from, to, link);
    }
}

static void
redirect_conditions (Merge *merge, const MlPlace *place)
{
  GArray *links = ((MlPlace *) ml_edit_modify (merge->edit, place->item.id))->links;

  for (guint i = links->len; i-- > 0;)
    {
      MlLink *link = &g_array_index (links, MlLink, i);
      gboolean is_repeat = FALSE;

      if (link->condition.id != merge->other)
        continue;
      ML_FOR_EACH (const MlLink, twin, links)
        is_repeat |= twin->target.id == link->target.id && twin->type == link->type
                     && twin->condition.id == merge->keeper;
      if (is_repeat)
        g_array_remove_index (links, i);
      else
        link->condition.id = merge->keeper;
    }
}

/* A rule may list a territory in several pairs, but two starting positions cannot share one. */
static gboolean
takes_keeper (Merge *merge, const MlGroup *group)
{
  MlKind kind = group->item.klass->kind;

  if (kind == ML_KIND_POSITION)
    return !ml_map_is_referred_to (merge->map, ML_MASK (kind), merge->keeper);
  return kind == ML_KIND_RULE
         || (ml_members_find (group->members, merge->keeper) == NULL
             && !ml_map_is_rule_helper (merge->map, group));
}

static void
unite_regions (Merge *merge, const MlRegions *regions)
{
  g_autoptr (GArray) places = g_array_copy (regions->places);
  guint16 *cells =
      g_memdup2 (g_bytes_get_data (regions->cells, NULL), g_bytes_get_size (regions->cells));
  g_autoptr (GBytes) bytes = g_bytes_new_take (cells, g_bytes_get_size (regions->cells));
  guint label = 1;

  while (label <= places->len && g_array_index (places, MlRef, label - 1).id != merge->keeper)
    label++;
  if (label > places->len)
    g_array_append_vals (places, &ML_REF (merge->keeper, ML_KIND_PLACE), 1);
  for (int cell = 0; cell < regions->width * regions->height; cell++)
    if (ml_regions_get_place (regions, cell % regions->width, cell / regions->width)
        == merge->other)
      cells[cell] = label;
  ml_edit_set_regions (merge->edit, regions->sheet, regions->width, regions->height, bytes, places);
}

void
ml_edit_merge_territories (MlEdit *edit, MlId keeper, MlId other)
{
  Merge merge = { edit, ml_edit_get_map (edit), keeper, other };
  const MlTerritory *kept = ml_map_get_territory (merge.map, keeper);

  if (!ml_number_is_present (&kept->neutral) && !ml_number_is_present (&kept->bonus))
    ml_territory_copy_troops (ml_edit_modify (edit, keeper),
                              ml_map_get_territory (merge.map, other));

  ML_FOR_EACH_ITEM (MlPlace, place, merge.map, ML_KIND_PLACE)
    if (place->item.id == other || ml_item_refers_to (place, other))
      unite_links (&merge, place);
  ML_FOR_EACH_ITEM (MlPlace, place, merge.map, ML_KIND_PLACE)
    if (ml_item_refers_to (place, other))
      redirect_conditions (&merge, place);

  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    ML_FOR_EACH_ITEM (MlItem, item, merge.map, kind)
      if (ml_item_is_a (item, &ml_group_class) && ml_item_refers_to (item, other)
          && takes_keeper (&merge, (const MlGroup *) item))
        ml_item_filter_refs (ml_edit_modify (edit, item->id), redirect, &merge);

  if (ml_map_get_regions (merge.map) != NULL)
    unite_regions (&merge, ml_map_get_regions (merge.map));
  ml_edit_delete (edit, &other, 1);
}
