#include "config.h"

#include "model/ml-edit.h"

#include "base/ml-array.h"
#include "model/ml-map-private.h"

struct _MlEdit
{
  MlMap *map;
  char *name;
  char *merge_key;
  gboolean skips_history;
  GArray *changes;
  GHashTable *own_items; /* made by this edit, and so still writable */
};

MlEdit *
ml_edit_begin (MlMap *map, const char *name)
{
  MlEdit *edit;

  g_return_val_if_fail (ML_IS_MAP (map), NULL);
  g_return_val_if_fail (name != NULL, NULL);

  edit = g_new0 (MlEdit, 1);
  edit->map = g_object_ref (map);
  edit->name = g_strdup (name);
  edit->changes = ml_changes_new ();
  edit->own_items = g_hash_table_new (NULL, NULL);
  return edit;
}

/* The game gets a copy, since its own changes make the array grow. */
static void
complete (MlEdit *edit)
{
  g_autofree MlChange *changes =
      g_memdup2 (edit->changes->data, edit->changes->len * sizeof *changes);
  MlChangeSet set = ml_changes_summarise (changes, edit->changes->len);

  ml_map_get_game (edit->map)->complete_edit (edit, &set);
}

void
ml_edit_commit (MlEdit *edit)
{
  if (edit == NULL)
    return;

  if (edit->changes->len > 0 && ml_map_get_game (edit->map)->complete_edit != NULL)
    complete (edit);

  if (edit->changes->len > 0 && edit->skips_history)
    ml_map_announce (edit->map, (const MlChange *) (gpointer) edit->changes->data,
                     edit->changes->len);
  else if (edit->changes->len > 0)
    ml_history_push (ml_history_for_map (edit->map), edit->name, edit->merge_key, edit->changes);

  g_array_set_size (edit->changes, 0);
  g_hash_table_remove_all (edit->own_items);
}

void
ml_edit_free (MlEdit *edit)
{
  ml_edit_roll_back (edit);
  g_hash_table_unref (edit->own_items);
  g_array_unref (edit->changes);
  g_free (edit->merge_key);
  g_free (edit->name);
  g_object_unref (edit->map);
  g_free (edit);
}

void
ml_edit_roll_back (MlEdit *edit)
{
  g_autoptr (GArray) inverse = ml_changes_invert (edit->changes);

  ML_FOR_EACH (const MlChange, change, inverse)
    ml_map_apply (edit->map, change);
  g_array_set_size (edit->changes, 0);
  g_hash_table_remove_all (edit->own_items);
}

void
ml_edit_set_merge_key (MlEdit *edit, const char *key)
{
  g_free (edit->merge_key);
  edit->merge_key = g_strdup (key);
}

void
ml_edit_skip_history (MlEdit *edit)
{
  edit->skips_history = TRUE;
}

MlMap *
ml_edit_get_map (MlEdit *edit)
{
  return edit->map;
}

gboolean
ml_edit_is_empty (MlEdit *edit)
{
  return edit->changes->len == 0;
}

/* Takes over the references in @change. */
static void
perform (MlEdit *edit, MlChange change)
{
  g_array_append_val (edit->changes, change);
  ml_map_apply (edit->map, &change);
}

gpointer
ml_edit_insert (MlEdit *edit, gpointer item, guint index)
{
  MlItem *added = item;

  if (added->id == 0 || added->id >= ml_map_get_id_limit (edit->map)
      || ml_map_get (edit->map, added->id) != NULL)
    added->id = ml_map_claim_id (edit->map);

  index = MIN (index, ml_map_count (edit->map, added->klass->kind));
  g_hash_table_add (edit->own_items, added);
  perform (edit, (MlChange){ NULL, added, index, index });
  return added;
}

gpointer
ml_edit_add (MlEdit *edit, const MlItemClass *klass, const char *name)
{
  return ml_edit_insert (edit, ml_item_new (klass, name), G_MAXUINT);
}

gpointer
ml_edit_modify (MlEdit *edit, MlId id)
{
  gconstpointer item = ml_map_get (edit->map, id);
  MlItem *copy;
  guint index;

  g_assert (item != NULL);

  if (g_hash_table_contains (edit->own_items, item))
    return (gpointer) item;

  copy = ml_item_copy (item);
  index = ml_map_index_of (edit->map, id);
  g_hash_table_add (edit->own_items, copy);
  perform (edit, (MlChange){ ml_item_ref (item), copy, index, index });
  return copy;
}

void
ml_edit_set_name (MlEdit *edit, MlId id, const char *name)
{
  const MlItem *current = ml_map_get (edit->map, id);
  MlItem *item;

  g_return_if_fail (current != NULL);

  if (g_str_equal (current->name, name))
    return;

  item = ml_edit_modify (edit, id);
  ml_map_forget_names (edit->map, item->klass->kind);
  g_free (item->name);
  item->name = g_strdup (name);
}

void
ml_edit_move (MlEdit *edit, MlId id, guint index)
{
  const MlItem *item = ml_map_get (edit->map, id);
  guint old_index;

  g_return_if_fail (item != NULL);

  old_index = ml_map_index_of (edit->map, id);
  index = MIN (index, ml_map_count (edit->map, item->klass->kind) - 1);
  if (index != old_index)
    perform (edit, (MlChange){ ml_item_ref (item), ml_item_ref (item), old_index, index });
}

void
ml_edit_remove (MlEdit *edit, MlId id)
{
  const MlItem *item = ml_map_get (edit->map, id);
  guint index;

  g_return_if_fail (item != NULL);

  index = ml_map_index_of (edit->map, id);
  perform (edit, (MlChange){ ml_item_ref (item), NULL, index, index });
}
