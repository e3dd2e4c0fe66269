#include "config.h"

#include "io/text/ml-typing.h"

#include <glib/gi18n.h>

#include "io/text/ml-source-map.h"
#include "model/ml-history.h"

struct _MlTyping
{
  GObject parent_instance;

  MlDocument *document;
  char *text_before; /* set while the run's step is the latest in the history */
  gboolean is_applying;
};

G_DEFINE_FINAL_TYPE (MlTyping, ml_typing, G_TYPE_OBJECT)

static void
ml_typing_finalize (GObject *object)
{
  MlTyping *self = ML_TYPING (object);

  g_clear_object (&self->document);
  g_free (self->text_before);

  G_OBJECT_CLASS (ml_typing_parent_class)->finalize (object);
}

static void
ml_typing_class_init (MlTypingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_typing_finalize;
}

static void
ml_typing_init (MlTyping *self)
{
}

MlTyping *
ml_typing_new (MlDocument *document)
{
  MlTyping *self = g_object_new (ML_TYPE_TYPING, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (ml_history_for_map (ml_document_get_map (document)), "changed",
                           G_CALLBACK (ml_typing_end_run), self, G_CONNECT_SWAPPED);
  return self;
}

static gboolean
read_into (MlTyping *self, MlMap *map, const char *source_name, const char *text, GError **error)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, _ ("Edit XML"));

  if (!ml_document_get_format (self->document)
           ->read_text (edit, ml_map_find_source (map, source_name), text, error))
    return FALSE;
  ml_edit_commit (edit);
  return TRUE;
}

gboolean
ml_typing_apply (MlTyping *self, const char *source_name, const char *text, GError **error)
{
  MlMap *map = ml_document_get_map (self->document);
  g_autoptr (MlMap) trial = ml_map_snapshot (map);
  g_autofree char *text_before = NULL;

  if (!read_into (self, trial, source_name, text, error))
    return FALSE;

  self->is_applying = TRUE;
  text_before = g_steal_pointer (&self->text_before);
  if (text_before != NULL)
    ml_history_undo (ml_history_for_map (map));
  else
    text_before = ml_document_get_format (self->document)
                      ->write_text (map, ml_map_find_source (map, source_name));

  if (g_strcmp0 (text, text_before) != 0 && read_into (self, map, source_name, text, NULL))
    self->text_before = g_steal_pointer (&text_before);
  self->is_applying = FALSE;
  return TRUE;
}

void
ml_typing_end_run (MlTyping *self)
{
  if (!self->is_applying)
    g_clear_pointer (&self->text_before, g_free);
}

gboolean
ml_typing_is_applying (MlTyping *self)
{
  return self->is_applying;
}
