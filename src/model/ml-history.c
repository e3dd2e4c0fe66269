/* Undo and redo. A step is a list of item swaps, and undoing applies their inverses backwards. */

#include "config.h"

#include "base/ml-array.h"
#include "model/ml-map-private.h"

#define NEVER_SAVED G_MAXUINT

typedef struct
{
  char *name;
  GArray *changes;
} Step;

struct _MlHistory
{
  GObject parent_instance;

  MlMap *map; /* unowned */
  GArray *steps;
  guint position; /* the number of steps in force */
  guint saved_position;
  char *merge_key; /* of the last step, while another may still join it */
};

G_DEFINE_FINAL_TYPE (MlHistory, ml_history, G_TYPE_OBJECT)
static G_DEFINE_QUARK (ml_history_key, history_key)

static guint changed_signal;

static void
change_clear (gpointer data)
{
  MlChange *change = data;

  g_clear_pointer (&change->before, ml_item_unref);
  g_clear_pointer (&change->after, ml_item_unref);
}

GArray *
ml_changes_new (void)
{
  GArray *changes = ml_array_new (MlChange);

  g_array_set_clear_func (changes, change_clear);
  return changes;
}

static void
append_change (GArray *changes, MlChange change)
{
  if (change.before != NULL)
    ml_item_ref (change.before);
  if (change.after != NULL)
    ml_item_ref (change.after);
  g_array_append_val (changes, change);
}

GArray *
ml_changes_invert (GArray *changes)
{
  GArray *inverse = ml_changes_new ();

  for (guint i = changes->len; i-- > 0;)
    {
      const MlChange *change = &g_array_index (changes, MlChange, i);

      append_change (inverse, (MlChange){ change->after, change->before, change->new_index,
                                          change->old_index });
    }
  return inverse;
}

static void
step_clear (gpointer data)
{
  Step *step = data;

  g_free (step->name);
  g_array_unref (step->changes);
}

static void
ml_history_finalize (GObject *object)
{
  MlHistory *self = ML_HISTORY (object);

  g_array_unref (self->steps);
  g_free (self->merge_key);

  G_OBJECT_CLASS (ml_history_parent_class)->finalize (object);
}

static void
ml_history_class_init (MlHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_history_finalize;

  changed_signal = g_signal_new ("changed", ML_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ml_history_init (MlHistory *self)
{
  self->steps = ml_array_new (Step);
  g_array_set_clear_func (self->steps, step_clear);
}

MlHistory *
ml_history_for_map (MlMap *map)
{
  MlHistory *self;

  g_return_val_if_fail (ML_IS_MAP (map), NULL);

  self = g_object_get_qdata (G_OBJECT (map), history_key_quark ());
  if (self == NULL)
    {
      self = g_object_new (ML_TYPE_HISTORY, NULL);
      self->map = map;
      g_object_set_qdata_full (G_OBJECT (map), history_key_quark (), self, g_object_unref);
    }
  return self;
}

static Step *
get_step (MlHistory *self, guint index)
{
  return &g_array_index (self->steps, Step, index);
}

static void
announce (MlHistory *self, GArray *changes)
{
  ml_map_announce (self->map, (const MlChange *) (gpointer) changes->data, changes->len);
  g_signal_emit (self, changed_signal, 0);
}

void
ml_history_push (MlHistory *self, const char *name, const char *merge_key, GArray *changes)
{
  if (merge_key == NULL || g_strcmp0 (merge_key, self->merge_key) != 0)
    {
      Step step = { g_strdup (name), ml_changes_new () };

      if (self->saved_position > self->position)
        self->saved_position = NEVER_SAVED;
      g_array_set_size (self->steps, self->position++);
      g_array_append_val (self->steps, step);
      g_free (self->merge_key);
      self->merge_key = g_strdup (merge_key);
    }

  ML_FOR_EACH (const MlChange, change, changes)
    append_change (get_step (self, self->position - 1)->changes, *change);
  announce (self, changes);
}

const char *
ml_history_get_undo_name (MlHistory *self)
{
  return self->position > 0 ? get_step (self, self->position - 1)->name : NULL;
}

const char *
ml_history_get_redo_name (MlHistory *self)
{
  return self->position < self->steps->len ? get_step (self, self->position)->name : NULL;
}

static void
replay (MlHistory *self, GArray *changes)
{
  ml_history_seal (self);
  ML_FOR_EACH (const MlChange, change, changes)
    ml_map_apply (self->map, change);
  announce (self, changes);
}

void
ml_history_undo (MlHistory *self)
{
  g_autoptr (GArray) inverse = NULL;

  g_return_if_fail (self->position > 0);

  inverse = ml_changes_invert (get_step (self, --self->position)->changes);
  replay (self, inverse);
}

void
ml_history_redo (MlHistory *self)
{
  g_return_if_fail (self->position < self->steps->len);

  replay (self, get_step (self, self->position++)->changes);
}

void
ml_history_clear (MlHistory *self)
{
  g_array_set_size (self->steps, 0);
  self->position = 0;
  ml_history_mark_saved (self);
}

void
ml_history_seal (MlHistory *self)
{
  g_clear_pointer (&self->merge_key, g_free);
}

void
ml_history_mark_saved (MlHistory *self)
{
  ml_history_seal (self);
  self->saved_position = self->position;
  g_signal_emit (self, changed_signal, 0);
}

void
ml_history_mark_unsaved (MlHistory *self)
{
  self->saved_position = NEVER_SAVED;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ml_history_is_modified (MlHistory *self)
{
  return self->position != self->saved_position;
}
