#include "config.h"

#include "checks/ml-acceptance.h"

#include "model/ml-note.h"

#define TOPIC "accepted"

static char *
make_key (const char *code, MlId subject, MlId other)
{
  return g_strdup_printf ("%u %u %s", subject, other, code);
}

static char *
make_problem_key (const MlProblem *problem)
{
  return make_key (problem->check->code, problem->subject, problem->other);
}

/* NULL for a note about something else, or about an item that the file no longer has. */
static char *
make_note_key (const MlNote *note)
{
  if (!g_str_equal (note->item.name, TOPIC) || note->subject.unresolved != NULL
      || note->other.unresolved != NULL)
    return NULL;
  return make_key (note->value, note->subject.id, note->other.id);
}

static GHashTable *
new_key_set (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static GHashTable *
collect_accepted (MlMap *map)
{
  GHashTable *keys = new_key_set ();

  ML_FOR_EACH_ITEM (MlNote, note, map, ML_KIND_NOTE)
    {
      char *key = make_note_key (note);

      if (key != NULL)
        g_hash_table_add (keys, key);
    }
  return keys;
}

void
ml_problems_mark_accepted (MlProblems *problems)
{
  g_autoptr (GHashTable) keys = collect_accepted (ml_problems_get_map (problems));

  for (guint i = 0; i < ml_problems_count (problems); i++)
    {
      MlProblem *problem = ml_problems_modify (problems, i);
      g_autofree char *key = g_hash_table_size (keys) > 0 ? make_problem_key (problem) : NULL;

      problem->accepted =
          key != NULL && ml_problem_can_be_accepted (problem) && g_hash_table_contains (keys, key);
    }
}

static gboolean
refer_to (MlMap *map, MlId id, MlRef *ref)
{
  const MlItem *item = ml_map_get (map, id);

  *ref = item != NULL ? ML_REF (id, item->klass->kind) : (MlRef){ 0 };
  return ref->id == id;
}

static void
add_notes (MlEdit *edit, GPtrArray *problems)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autoptr (GHashTable) keys = collect_accepted (map);

  for (guint i = 0; i < problems->len; i++)
    {
      const MlProblem *problem = g_ptr_array_index (problems, i);
      MlRef subject, other;

      if (ml_problem_can_be_accepted (problem) && refer_to (map, problem->subject, &subject)
          && refer_to (map, problem->other, &other)
          && g_hash_table_add (keys, make_problem_key (problem)))
        {
          MlNote *note = ml_edit_add (edit, &ml_note_class, TOPIC);

          note->subject = subject;
          note->other = other;
          note->value = g_strdup (problem->check->code);
        }
    }
}

static void
remove_notes (MlEdit *edit, GPtrArray *problems)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autoptr (GHashTable) keys = new_key_set ();

  for (guint i = 0; i < problems->len; i++)
    g_hash_table_add (keys, make_problem_key (g_ptr_array_index (problems, i)));

  for (guint i = ml_map_count (map, ML_KIND_NOTE); i-- > 0;)
    {
      const MlNote *note = ml_map_nth (map, ML_KIND_NOTE, i);
      g_autofree char *key = make_note_key (note);

      if (key != NULL && g_hash_table_contains (keys, key))
        ml_edit_remove (edit, note->item.id);
    }
}

void
ml_edit_accept_problems (MlEdit *edit, GPtrArray *problems, gboolean accepted)
{
  g_autoptr (GPtrArray) singles = g_ptr_array_new ();

  for (guint i = 0; i < problems->len; i++)
    {
      const MlProblem *problem = g_ptr_array_index (problems, i);

      if (problem->n_parts == 0)
        g_ptr_array_add (singles, (gpointer) problem);
      for (guint part = 0; part < problem->n_parts; part++)
        g_ptr_array_add (singles, (gpointer) problem->parts[part]);
    }

  if (accepted)
    add_notes (edit, singles);
  else
    remove_notes (edit, singles);
}
