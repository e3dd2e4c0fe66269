#include "config.h"

#include "model/ml-note.h"

static void
note_unshare (gpointer item)
{
  MlNote *note = item;

  note->value = g_strdup (note->value);
}

static void
note_clear (gpointer item)
{
  g_free (((MlNote *) item)->value);
}

static gboolean
note_filter_refs (gpointer item, MlRefFunc func, gpointer user_data)
{
  MlNote *note = item;

  return (ml_ref_is_empty (&note->subject) || func (&note->subject, user_data))
         && (ml_ref_is_empty (&note->other) || func (&note->other, user_data));
}

const MlItemClass ml_note_class = {
  .kind = ML_KIND_NOTE,
  .size = sizeof (MlNote),
  .unshare = note_unshare,
  .clear = note_clear,
  .filter_refs = note_filter_refs,
};

static MlRef
refer_to (MlMap *map, MlId id)
{
  const MlItem *item = ml_map_get (map, id);

  return item != NULL ? ML_REF (id, item->klass->kind) : (MlRef){ 0 };
}

const MlNote *
ml_map_find_note (MlMap *map, const char *topic, MlId subject, MlId other)
{
  MlRef subject_ref = refer_to (map, subject);
  MlRef other_ref = refer_to (map, other);

  ML_FOR_EACH_ITEM (MlNote, note, map, ML_KIND_NOTE)
    if (ml_ref_equal (&note->subject, &subject_ref) && ml_ref_equal (&note->other, &other_ref)
        && g_str_equal (note->item.name, topic))
      return note;
  return NULL;
}

void
ml_edit_set_note (MlEdit *edit, const char *topic, MlId subject, MlId other, const char *value)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlNote *current = ml_map_find_note (map, topic, subject, other);
  MlNote *note;

  if (g_strcmp0 (current != NULL ? current->value : NULL, value) == 0)
    return;

  if (current != NULL)
    ml_edit_remove (edit, current->item.id);
  if (value == NULL)
    return;

  note = ml_edit_add (edit, &ml_note_class, topic);
  note->subject = refer_to (map, subject);
  note->other = refer_to (map, other);
  note->value = g_strdup (value);
}
