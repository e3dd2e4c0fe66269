#include "config.h"

#include "app/core/ml-workspace.h"

#include "base/ml-error.h"
#include "model/ml-history.h"

struct _MlWorkspace
{
  GObject parent_instance;

  MlDocument *document;
  MlSelection *selection;
  MlPictures *pictures;
  GPtrArray *services;
  GArray *badges;
  char *unparsed_text;
  char *unparsed_source;
};

G_DEFINE_FINAL_TYPE (MlWorkspace, ml_workspace, G_TYPE_OBJECT)

static guint message_signal;
static guint prepare_export_signal;
static guint commit_typing_signal;
static guint open_document_signal;
static guint badges_changed_signal;
static guint work_changed_signal;

static void
ml_workspace_finalize (GObject *object)
{
  MlWorkspace *self = ML_WORKSPACE (object);

  g_ptr_array_unref (self->services);
  g_clear_pointer (&self->badges, g_array_unref);
  g_clear_object (&self->pictures);
  g_clear_object (&self->selection);
  g_clear_object (&self->document);
  g_free (self->unparsed_text);
  g_free (self->unparsed_source);

  G_OBJECT_CLASS (ml_workspace_parent_class)->finalize (object);
}

static void
ml_workspace_class_init (MlWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_workspace_finalize;

  prepare_export_signal = g_signal_new ("prepare-export", ML_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  open_document_signal = g_signal_new ("open-document", ML_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, ML_TYPE_DOCUMENT);
  message_signal = g_signal_new ("message", ML_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
  commit_typing_signal = g_signal_new ("commit-typing", ML_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
  work_changed_signal = g_signal_new ("work-changed", ML_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
  badges_changed_signal = g_signal_new ("badges-changed", ML_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ml_workspace_init (MlWorkspace *self)
{
  self->services = g_ptr_array_new_with_free_func (g_object_unref);
}

static void
on_picture_failed (MlWorkspace *self, const GError *error)
{
  g_autofree char *description = ml_error_describe_briefly (error);

  ml_workspace_notify (self, "%s", description);
}

static void
announce_work (MlWorkspace *self)
{
  g_signal_emit (self, work_changed_signal, 0);
}

MlWorkspace *
ml_workspace_new (MlDocument *document)
{
  MlWorkspace *self = g_object_new (ML_TYPE_WORKSPACE, NULL);

  self->document = g_object_ref (document);
  self->selection = ml_selection_new (ml_document_get_map (document));
  self->pictures = ml_pictures_new (ml_document_get_map (document));
  g_signal_connect_object (self->pictures, "failed", G_CALLBACK (on_picture_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_history_for_map (ml_document_get_map (document)), "changed",
                           G_CALLBACK (announce_work), self, G_CONNECT_SWAPPED);
  return self;
}

MlDocument *
ml_workspace_get_document (MlWorkspace *self)
{
  return self->document;
}

MlMap *
ml_workspace_get_map (MlWorkspace *self)
{
  return ml_document_get_map (self->document);
}

MlSelection *
ml_workspace_get_selection (MlWorkspace *self)
{
  return self->selection;
}

MlPictures *
ml_workspace_get_pictures (MlWorkspace *self)
{
  return self->pictures;
}

void
ml_workspace_add_service (MlWorkspace *self, gpointer service)
{
  g_ptr_array_add (self->services, service);
}

gpointer
ml_workspace_get_service (MlWorkspace *self, GType type)
{
  for (guint i = 0; i < self->services->len; i++)
    if (G_OBJECT_TYPE (self->services->pdata[i]) == type)
      return self->services->pdata[i];
  g_return_val_if_reached (NULL);
}

G_GNUC_PRINTF (3, 0)
static void
emit_message (MlWorkspace *self, gboolean offers_undo, const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf (format, arguments);

  g_signal_emit (self, message_signal, 0, text, offers_undo);
}

void
ml_workspace_notify (MlWorkspace *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  emit_message (self, FALSE, format, arguments);
  va_end (arguments);
}

void
ml_workspace_notify_edit (MlWorkspace *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  emit_message (self, TRUE, format, arguments);
  va_end (arguments);
}

void
ml_workspace_open_document (MlWorkspace *self, MlDocument *document)
{
  g_signal_emit (self, open_document_signal, 0, document);
}

GArray *
ml_workspace_get_badges (MlWorkspace *self)
{
  return self->badges;
}

void
ml_workspace_set_badges (MlWorkspace *self, GArray *badges)
{
  g_autoptr (GArray) old = g_steal_pointer (&self->badges);

  self->badges = badges != NULL ? g_array_ref (badges) : NULL;
  if (old != badges)
    g_signal_emit (self, badges_changed_signal, 0);
}

void
ml_workspace_commit_typing (MlWorkspace *self)
{
  g_signal_emit (self, commit_typing_signal, 0);
}

const char *
ml_workspace_get_unparsed_text (MlWorkspace *self, const char **source)
{
  if (source != NULL)
    *source = self->unparsed_source;
  return self->unparsed_text;
}

void
ml_workspace_set_unparsed_text (MlWorkspace *self, const char *source, const char *text)
{
  if (g_strcmp0 (self->unparsed_text, text) == 0)
    return;

  g_free (self->unparsed_source);
  self->unparsed_source = g_strdup (source);
  g_free (self->unparsed_text);
  self->unparsed_text = g_strdup (text);
  announce_work (self);
}

gboolean
ml_workspace_has_unsaved_work (MlWorkspace *self)
{
  return self->unparsed_text != NULL
         || ml_history_is_modified (ml_history_for_map (ml_workspace_get_map (self)));
}

MlMap *
ml_workspace_snapshot_for_export (MlWorkspace *self)
{
  MlMap *copy = ml_map_snapshot (ml_workspace_get_map (self));
  g_autoptr (MlEdit) edit = ml_edit_begin (copy, "");

  g_signal_emit (self, prepare_export_signal, 0, edit);
  ml_edit_commit (edit);
  return copy;
}
