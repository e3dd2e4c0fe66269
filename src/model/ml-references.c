#include "config.h"

#include "model/ml-references.h"

#include "base/ml-array.h"
#include "model/ml-leftovers.h"
#include "model/ml-source.h"

/* The item that a reader of the saved file would take @ref to mean, if that is another; else 0. */
static MlId
find_new_target (MlMap *map, const MlRef *ref)
{
  gboolean one_kind = (ref->kinds & (ref->kinds - 1)) == 0;
  MlId target;

  if (ml_ref_is_empty (ref) || (ref->id != 0 && one_kind))
    return 0;

  target = ml_map_find (map, ref->kinds, ml_map_get_ref_name (map, ref));
  return target != ref->id ? target : 0;
}

static gboolean
should_bind (const MlRef *ref, gpointer map)
{
  return find_new_target (map, ref) != 0;
}

static gboolean
bind_ref (MlRef *ref, gpointer map)
{
  MlId target = find_new_target (map, ref);

  if (target != 0)
    *ref = (MlRef){ target, ref->kinds, NULL };
  return TRUE;
}

void
ml_edit_bind_names (MlEdit *edit)
{
  MlMap *map = ml_edit_get_map (edit);

  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    ML_FOR_EACH_ITEM (MlItem, item, map, kind)
      if (ml_item_has_ref (item, should_bind, map))
        ml_item_filter_refs (ml_edit_modify (edit, item->id), bind_ref, map);
  ml_edit_restore_colours (edit);
}

gpointer
ml_edit_create (MlEdit *edit, const MlItemClass *klass, const char *name)
{
  MlItem *item = ml_edit_add (edit, klass, name);

  ml_edit_bind_names (edit);
  return item;
}

void
ml_edit_rename (MlEdit *edit, MlId id, const char *name)
{
  ml_edit_set_name (edit, id, name);
  ml_edit_bind_names (edit);
}

typedef struct
{
  MlMap *map;
  guint n_dropped;
} Sweep;

static gboolean
is_dangling (const MlRef *ref, gpointer user_data)
{
  const Sweep *sweep = user_data;

  return ref->id != 0 && ml_map_get (sweep->map, ref->id) == NULL;
}

static gboolean
drop_dangling (MlRef *ref, gpointer user_data)
{
  Sweep *sweep = user_data;
  gboolean dangling = is_dangling (ref, sweep);

  sweep->n_dropped += dangling;
  return !dangling;
}

/* Returns whether the item went with its reference, which may leave others dangling. */
static gboolean
sweep_item (MlEdit *edit, const MlItem *item, Sweep *sweep)
{
  MlId id = item != NULL ? item->id : 0;

  if (item == NULL || !ml_item_has_ref (item, is_dangling, sweep)
      || ml_item_filter_refs (ml_edit_modify (edit, id), drop_dangling, sweep))
    return FALSE;

  ml_edit_remove (edit, id);
  return TRUE;
}

/* Looks only at the items in @suspects, unless that is NULL. */
static gboolean
sweep_kind (MlEdit *edit, MlKind kind, GArray *suspects, Sweep *sweep)
{
  gboolean removed_any = FALSE;

  for (guint i = suspects != NULL ? suspects->len : ml_map_count (sweep->map, kind); i-- > 0;)
    removed_any |=
        sweep_item (edit,
                    suspects != NULL ? ml_map_get (sweep->map, g_array_index (suspects, MlId, i))
                                     : ml_map_nth (sweep->map, kind, i),
                    sweep);
  return removed_any;
}

static int
compare_last_first (gconstpointer a, gconstpointer b)
{
  MlId first = *(const MlId *) a;
  MlId second = *(const MlId *) b;

  return (first < second) - (first > second);
}

guint
ml_edit_delete (MlEdit *edit, const MlId *ids, guint n_ids)
{
  g_autoptr (GArray) doomed = g_array_append_vals (ml_array_new (MlId), ids, n_ids);
  Sweep rules = { .map = ml_edit_get_map (edit) };
  Sweep bookkeeping = rules;
  g_autoptr (GArray) places = ml_map_list_possible_referrers (rules.map, ids, n_ids);
  gboolean again = TRUE;

  ml_edit_strand_kept_names (edit, ids, n_ids);

  /* Last first, since removing from the end of a list is cheapest. */
  g_array_sort (doomed, compare_last_first);
  ML_FOR_EACH (const MlId, id, doomed)
    if (ml_map_get (rules.map, *id) != NULL)
      ml_edit_remove (edit, *id);

  while (again)
    {
      again = FALSE;
      for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
        again |=
            sweep_kind (edit, kind, kind == ML_KIND_PLACE ? places : NULL,
                        kind == ML_KIND_NOTE || kind == ML_KIND_REGIONS ? &bookkeeping : &rules);
      /* Any place may refer to what went in this round. */
      g_clear_pointer (&places, g_array_unref);
    }
  return rules.n_dropped;
}

static gboolean
refers_to (const MlRef *ref, gpointer user_data)
{
  return ref->id == GPOINTER_TO_UINT (user_data);
}

gboolean
ml_item_refers_to (gconstpointer item, MlId id)
{
  return ml_item_has_ref (item, refers_to, GUINT_TO_POINTER (id));
}

gboolean
ml_map_is_referred_to (MlMap *map, MlKindMask kinds, MlId id)
{
  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    if (kinds & ML_MASK (kind))
      ML_FOR_EACH_ITEM (MlItem, item, map, kind)
        if (ml_item_refers_to (item, id))
          return TRUE;
  return FALSE;
}
