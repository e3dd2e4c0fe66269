#include "config.h"

#include "games/conquer/checks/ml-entries.h"

/* The array that holds the item's *@index-th entry, and the index within it. */
static GArray *
locate (const MlItem *item, guint *index)
{
  GArray *members;

  if (item->klass == &ml_territory_class)
    return ((const MlPlace *) item)->links;
  if (!ml_item_is_a (item, &ml_group_class))
    return NULL;

  members = ((const MlGroup *) item)->members;
  if (*index < members->len || item->klass != &ml_continent_class)
    return members;
  *index -= members->len;
  return ((const MlContinent *) item)->overrides;
}

gboolean
ml_item_get_entry (const MlItem *item, guint index, MlEntry *entry)
{
  guint at = index;
  GArray *array = locate (item, &at);

  if (array == NULL || at >= array->len)
    return FALSE;

  if (item->klass == &ml_territory_class)
    {
      const MlLink *link = &g_array_index (array, MlLink, at);
      MlListKind list = link->type == ML_LINK_BORDER ? ML_LIST_BORDERS : ML_LIST_BOMBARDMENTS;

      *entry = (MlEntry){ item->id, list, index, link->target, link->condition, link->origin };
    }
  else
    {
      const MlMember *member = &g_array_index (array, MlMember, at);
      MlListKind list = item->klass == &ml_position_class ? ML_LIST_STARTS : ML_LIST_COMPONENTS;

      if (array != ((const MlGroup *) item)->members)
        list = ML_LIST_OVERRIDES;
      *entry = (MlEntry){ item->id,
                          list,
                          index,
                          member->ref,
                          .origin = member->origin,
                          .role = member->role,
                          .amount = member->amount.value };
    }
  return TRUE;
}

gboolean *
ml_map_find_namesakes (MlMap *map)
{
  gboolean *has_namesake = g_new0 (gboolean, ml_map_get_id_limit (map));

  for (MlKind kind = ML_KIND_PLACE; kind <= ML_KIND_GROUP; kind++)
    ML_FOR_EACH_ITEM (MlItem, item, map, kind)
      {
        MlId first = ml_map_find (map, ML_MASK (kind), item->name);

        if (first != 0 && first != item->id)
          has_namesake[first] = has_namesake[item->id] = TRUE;
      }
  return has_namesake;
}

MlFix *
ml_problem_offer_for_entry (MlProblems *problems,
                            MlProblem *problem,
                            const MlEntry *entry,
                            MlFix fix)
{
  fix.data = ml_problems_keep_data (problems, entry, sizeof *entry);
  return ml_problem_offer (problem, fix);
}

static gboolean
stands_at (const MlItem *item, guint index, const MlEntry *wanted)
{
  MlEntry entry;

  return ml_item_get_entry (item, index, &entry) && entry.list == wanted->list
         && entry.origin.element == wanted->origin.element && entry.role == wanted->role
         && ml_ref_equal (&entry.ref, &wanted->ref)
         && ml_ref_equal (&entry.condition, &wanted->condition);
}

/* Other fixes may have removed entries before it, and add new ones only at the end. */
static GArray *
find_entry (MlEdit *edit, const MlEntry *entry, guint *index)
{
  const MlItem *item = ml_map_get (ml_edit_get_map (edit), entry->owner);

  for (*index = entry->index + 1; (*index)-- > 0;)
    if (stands_at (item, *index, entry))
      return locate (ml_edit_modify (edit, entry->owner), index);
  return NULL;
}

gpointer
ml_edit_modify_entry (MlEdit *edit, const MlFix *fix)
{
  guint index;
  GArray *array = find_entry (edit, fix->data, &index);

  return array != NULL ? array->data + (gsize) index * g_array_get_element_size (array) : NULL;
}

void
ml_fix_remove_entry (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  guint index;
  GArray *array = find_entry (edit, fix->data, &index);

  if (array != NULL)
    g_array_remove_index (array, index);
}
