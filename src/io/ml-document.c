#include "config.h"

#include "io/ml-document.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "io/ml-format.h"
#include "io/ml-originals.h"
#include "io/xml/ml-xml-document.h"
#include "model/ml-board-edits.h"
#include "model/ml-history.h"
#include "model/ml-source.h"

struct _MlDocument
{
  GObject parent_instance;

  MlMap *map;
  MlProvenance provenance;
  MlId saved_id_limit; /* sources below this have been saved */
  GHashTable *told;    /* the notices that saving has given */
};

G_DEFINE_FINAL_TYPE (MlDocument, ml_document, G_TYPE_OBJECT)

static guint saved_signal;

static void
ml_document_finalize (GObject *object)
{
  MlDocument *self = ML_DOCUMENT (object);

  g_clear_object (&self->map);
  ml_provenance_clear (&self->provenance);
  g_hash_table_unref (self->told);

  G_OBJECT_CLASS (ml_document_parent_class)->finalize (object);
}

static void
ml_document_class_init (MlDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_document_finalize;

  saved_signal = g_signal_new ("saved", ML_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
ml_document_init (MlDocument *self)
{
  self->told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

MlDocument *
ml_document_new (MlMap *map, const MlFormat *format, const char *title)
{
  MlDocument *self;

  g_return_val_if_fail (ML_IS_MAP (map), NULL);

  self = g_object_new (ML_TYPE_DOCUMENT, NULL);
  self->map = g_object_ref (map);
  self->provenance.format = format;
  self->provenance.title = g_strdup (title != NULL ? title : _ ("Untitled Map"));
  return self;
}

MlDocument *
ml_document_new_unsaved (MlMap *map, const MlProvenance *provenance)
{
  MlDocument *self = ml_document_new (map, provenance->format, NULL);

  ml_provenance_copy (&self->provenance, provenance);
  ml_history_mark_unsaved (ml_history_for_map (map));
  return self;
}

static void
explain_unrecognised (GBytes *content, GError **error)
{
  if (content == NULL)
    ml_set_error (error, ML_ERROR_UNKNOWN_FORMAT, 0, _ ("This is a folder, not a map."));
  else if (g_bytes_get_size (content) == 0)
    ml_set_error (error, ML_ERROR_UNKNOWN_FORMAT, 1, _ ("The file is empty."));
  else
    ml_set_error (error, ML_ERROR_UNKNOWN_FORMAT, 1,
                  _ ("This is not a map in any format that Marchland reads."));
}

static gboolean
has_guessed_text (MlMap *map, MlId first_source)
{
  ML_FOR_EACH_ITEM (MlSource, source, map, ML_KIND_SOURCE)
    if (source->item.id >= first_source && ML_IS_XML_DOCUMENT (source->document)
        && ml_xml_document_get_encoding (ML_XML_DOCUMENT (source->document))->is_guess)
      return TRUE;
  return FALSE;
}

static MlDocument *
read_input (const MlInput *input, MlNotices *notices, GError **error)
{
  g_auto (MlProvenance) provenance = { ml_formats_recognise (input->file, input->content),
                                       .encoding = g_strdup (input->encoding) };
  g_autoptr (MlMap) map = NULL;
  MlDocument *self;

  if (provenance.format == NULL)
    explain_unrecognised (input->content, error);
  else
    {
      /* Stamped first, so that a change made during the reading shows afterwards. */
      ml_provenance_set_file (&provenance, input->file, input->content);
      map = provenance.format->read (input, notices, error);
    }
  if (map == NULL)
    {
      ml_error_set_gfile (error, input->file);
      return NULL;
    }

  provenance.is_guess = has_guessed_text (map, 0);
  ml_history_clear (ml_history_for_map (map));
  self = ml_document_new (map, provenance.format, NULL);
  ml_provenance_copy (&self->provenance, &provenance);
  return self;
}

MlDocument *
ml_document_load_content (GFile *file, GBytes *content, MlNotices *notices, GError **error)
{
  return read_input (&(MlInput){ file, content }, notices, error);
}

/* A folder has no content. */
static gboolean
load_content (GFile *file, GBytes **content, GError **error)
{
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY)
    return TRUE;

  *content = ml_file_load (file, ML_MAX_FILE_MEGABYTES, error);
  return *content != NULL;
}

MlDocument *
ml_document_load (GFile *file, MlNotices *notices, GError **error)
{
  return ml_document_load_as (file, NULL, notices, error);
}

MlDocument *
ml_document_load_as (GFile *file, const char *encoding, MlNotices *notices, GError **error)
{
  g_autoptr (GBytes) content = NULL;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  return load_content (file, &content, error)
             ? read_input (&(MlInput){ file, content, encoding }, notices, error)
             : NULL;
}

static gboolean
reread (MlDocument *self, const MlInput *input, MlNotices *notices, GError **error)
{
  const MlFormat *format = ml_formats_recognise (input->file, input->content);
  g_autoptr (MlEdit) edit = ml_edit_begin (self->map, _ ("Reload"));

  if (format == NULL)
    explain_unrecognised (input->content, error);
  else if (format != self->provenance.format || format->reread == NULL)
    ml_set_error (error, ML_ERROR_UNKNOWN_FORMAT, 0,
                  _ ("The file now holds another kind of map. Close it and open it again."));
  else if (format->reread (edit, input, notices, error))
    {
      ml_edit_commit (edit);
      return TRUE;
    }
  return FALSE;
}

gboolean
ml_document_reload (MlDocument *self, MlNotices *notices, GError **error)
{
  return ml_document_reload_as (self, self->provenance.encoding, notices, error);
}

gboolean
ml_document_reload_as (MlDocument *self, const char *encoding, MlNotices *notices, GError **error)
{
  g_autofree char *chosen = g_strdup (encoding);
  g_autofree char *stamp = NULL;
  g_autoptr (GBytes) content = NULL;

  g_return_val_if_fail (ML_IS_DOCUMENT (self) && self->provenance.file != NULL, FALSE);

  if (!load_content (self->provenance.file, &content, error))
    return FALSE;

  stamp = ml_provenance_dup_stamp (&self->provenance, content);
  if (!reread (self, &(MlInput){ self->provenance.file, content, chosen }, notices, error))
    {
      ml_error_set_gfile (error, self->provenance.file);
      return FALSE;
    }

  g_free (self->provenance.stamp);
  self->provenance.stamp = g_steal_pointer (&stamp);
  g_free (self->provenance.encoding);
  self->provenance.encoding = g_steal_pointer (&chosen);
  self->provenance.is_guess = has_guessed_text (self->map, 0);
  g_hash_table_remove_all (self->told);
  ml_history_mark_saved (ml_history_for_map (self->map));
  return TRUE;
}

void
ml_document_take_pictures (MlDocument *self)
{
  g_autoptr (GFile) folder = g_file_get_parent (self->provenance.file);
  g_autoptr (MlEdit) edit = ml_edit_begin (self->map, "");

  ml_edit_skip_history (edit);
  ML_FOR_EACH_ITEM (MlSheet, sheet, self->map, ML_KIND_SHEET)
    {
      g_autoptr (GFile) file =
          sheet->picture_uri != NULL ? g_file_new_for_uri (sheet->picture_uri) : NULL;
      g_autoptr (GBytes) data = file != NULL && g_file_has_parent (file, folder)
                                    ? ml_file_load (file, ML_MAX_FILE_MEGABYTES, NULL)
                                    : NULL;

      if (data != NULL)
        ml_edit_set_picture (edit, sheet->item.id, NULL, data);
    }
  ml_edit_commit (edit);
}

/* Once saved, a generated picture is watched like any other, and never written again. */
static void
hand_over_pictures (MlMap *map, MlOutput *output)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

  ml_edit_skip_history (edit);
  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    for (guint i = 0; sheet->picture_data != NULL && i < ml_output_count (output); i++)
      if (ml_output_get_content (output, i) == sheet->picture_data)
        {
          g_autofree char *uri = g_file_get_uri (ml_output_get_file (output, i));

          ml_edit_set_picture (edit, sheet->item.id, uri, NULL);
          break;
        }
  ml_edit_commit (edit);
}

void
ml_save_free (MlSave *save)
{
  g_object_unref (save->file);
  ml_output_free (save->output);
  g_ptr_array_unref (save->notices);
  g_free (save);
}

MlSave *
ml_document_prepare_save (MlDocument *self, GFile *file, GError **error)
{
  g_autoptr (MlSave) save = g_new (MlSave, 1);

  *save = (MlSave){ g_object_ref (file), ml_output_new (), ml_notices_new () };
  if (self->provenance.format->write (self->map, file, save->output, save->notices, error))
    return g_steal_pointer (&save);
  ml_error_set_gfile (error, file);
  return NULL;
}

gboolean
ml_document_commit_save (MlDocument *self, MlSave *save, MlNotices *notices, GError **error)
{
  if (!ml_originals_check (&self->provenance, self->map, save->output, self->provenance.format,
                           save->file, error)
      || !ml_output_commit (save->output, error))
    {
      ml_error_set_gfile (error, save->file);
      return FALSE;
    }

  /* Every save starts from the text first read, and so repairs the same things again. */
  for (guint i = 0; i < save->notices->len; i++)
    {
      const MlNotice *notice = g_ptr_array_index (save->notices, i);

      if (g_hash_table_add (self->told, g_strdup (notice->message)))
        ml_notices_add (notices, notice->level, notice->file, notice->line, "%s", notice->message);
    }

  hand_over_pictures (self->map, save->output);
  ml_provenance_set_file (&self->provenance, save->file, NULL);
  g_clear_pointer (&self->provenance.encoding, g_free);
  self->provenance.is_guess = FALSE;
  self->saved_id_limit = ml_map_get_id_limit (self->map);
  ml_history_mark_saved (ml_history_for_map (self->map));
  g_signal_emit (self, saved_signal, 0);
  return TRUE;
}

gboolean
ml_document_save (MlDocument *self, GFile *file, MlNotices *notices, GError **error)
{
  g_autoptr (MlSave) save = NULL;

  g_return_val_if_fail (ML_IS_DOCUMENT (self) && G_IS_FILE (file), FALSE);

  /* Writing such a map over itself could only lose something. */
  if (self->provenance.format->is_lossy && self->provenance.file != NULL
      && ml_file_is_same (self->provenance.file, file)
      && !ml_history_is_modified (ml_history_for_map (self->map)))
    {
      ml_notices_add (notices, ML_LEVEL_NOTE, NULL, 0,
                      _ ("Nothing has changed, so the map is left as it is."));
      return TRUE;
    }

  save = ml_document_prepare_save (self, file, error);
  return save != NULL && ml_document_commit_save (self, save, notices, error);
}

MlMap *
ml_document_get_map (MlDocument *self)
{
  return self->map;
}

const MlProvenance *
ml_document_get_provenance (MlDocument *self)
{
  return &self->provenance;
}

const MlFormat *
ml_document_get_format (MlDocument *self)
{
  return self->provenance.format;
}

GFile *
ml_document_get_file (MlDocument *self)
{
  return self->provenance.file;
}

const char *
ml_document_get_title (MlDocument *self)
{
  return self->provenance.title;
}

GFile *
ml_document_dup_nearby_file (MlDocument *self)
{
  if (self->provenance.file != NULL || self->provenance.imported_from != NULL)
    return g_object_ref (self->provenance.file != NULL ? self->provenance.file
                                                       : self->provenance.imported_from);

  ML_FOR_EACH_ITEM (MlSheet, sheet, self->map, ML_KIND_SHEET)
    if (sheet->picture_uri != NULL)
      return g_file_new_for_uri (sheet->picture_uri);
  return NULL;
}

void
ml_document_forget_file (MlDocument *self)
{
  g_clear_object (&self->provenance.file);
}

gboolean
ml_document_import (MlDocument *self, GFile *destination)
{
  const MlFormat *own = self->provenance.format->game->formats[0];
  const MlFormat *wanted = destination != NULL ? ml_formats_find_by_extension (destination) : own;

  if (self->provenance.file == NULL || !self->provenance.format->is_lossy || wanted == NULL
      || wanted->is_lossy)
    return FALSE;

  self->provenance.format = own;
  self->provenance.imported_from = g_steal_pointer (&self->provenance.file);
  return TRUE;
}

MlId
ml_document_get_saved_id_limit (MlDocument *self)
{
  return self->saved_id_limit;
}

/* Undoing a reload can bring such a source back. */
gboolean
ml_document_has_guessed_text (MlDocument *self)
{
  return self->provenance.is_guess || has_guessed_text (self->map, self->saved_id_limit);
}
