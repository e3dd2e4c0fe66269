#pragma once

#include "io/ml-provenance.h"

G_BEGIN_DECLS

/* A map together with its file. The window and marchland-cli both open and save through this.
 *
 * Signal: saved () */
#define ML_TYPE_DOCUMENT (ml_document_get_type ())
G_DECLARE_FINAL_TYPE (MlDocument, ml_document, ML, DOCUMENT, GObject)

/* A map that has no file yet. @title is the name to suggest for one, and may be NULL. */
MlDocument *ml_document_new (MlMap *map, const MlFormat *format, const char *title);
/* A map with changes that its file, if it has one, lacks. */
MlDocument *ml_document_new_unsaved (MlMap *map, const MlProvenance *provenance);

/* Recognises the format by content. An error names the file. */
MlDocument *ml_document_load (GFile *file, MlNotices *notices, GError **error);
/* The same, with text read in @encoding unless that is NULL. See ml_encoding_check(). */
MlDocument *
ml_document_load_as (GFile *file, const char *encoding, MlNotices *notices, GError **error);
/* The same, with @content standing in for what is on disk. */
MlDocument *
ml_document_load_content (GFile *file, GBytes *content, MlNotices *notices, GError **error);

/* Makes the map what its file now says, as one step that can be undone. A failure changes nothing.
 */
gboolean ml_document_reload (MlDocument *self, MlNotices *notices, GError **error);
gboolean
ml_document_reload_as (MlDocument *self, const char *encoding, MlNotices *notices, GError **error);

/* Writes the map to @file, which becomes its own. What saving reorders or repairs is added to
 * @notices, once. A failure leaves every file as it was. */
gboolean ml_document_save (MlDocument *self, GFile *file, MlNotices *notices, GError **error);

/* The same in two steps, to ask about the files in between. The map must not change meanwhile. */
typedef struct
{
  GFile *file;
  MlOutput *output;
  MlNotices *notices;
} MlSave;

MlSave *ml_document_prepare_save (MlDocument *self, GFile *file, GError **error);
gboolean
ml_document_commit_save (MlDocument *self, MlSave *save, MlNotices *notices, GError **error);
void ml_save_free (MlSave *save);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlSave, ml_save_free)

MlMap *ml_document_get_map (MlDocument *self);
const MlProvenance *ml_document_get_provenance (MlDocument *self);
const MlFormat *ml_document_get_format (MlDocument *self);
/* NULL until it is first saved. */
GFile *ml_document_get_file (MlDocument *self);
const char *ml_document_get_title (MlDocument *self);

/* A file in the folder where the map belongs: its own, the one it was imported from, or else a
 * picture, which its name will then find. May be NULL. */
GFile *ml_document_dup_nearby_file (MlDocument *self);

/* Takes the pictures that lie beside the file into the map, so that saving it elsewhere writes them
 * there. */
void ml_document_take_pictures (MlDocument *self);

/* Makes this a copy, which has a title but must be saved under a name of its own. */
void ml_document_forget_file (MlDocument *self);

/* If the map was read from a lossy format, makes this a copy in its game's own format, so that
 * saving loses nothing and leaves the original alone; but not for a @destination whose ending names
 * no lossless format. That is NULL while unknown. Returns whether it imported. */
gboolean ml_document_import (MlDocument *self, GFile *destination);

/* The map has been saved since the sources with lower ids were read, so their files have none of
 * the oddities that saving repairs. */
MlId ml_document_get_saved_id_limit (MlDocument *self);

/* Whether saving would make a guess at the encoding final. */
gboolean ml_document_has_guessed_text (MlDocument *self);

G_END_DECLS
