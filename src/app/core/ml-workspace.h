#pragma once

#include "app/core/ml-pictures.h"
#include "app/core/ml-selection.h"
#include "io/ml-document.h"

G_BEGIN_DECLS

/* One open map, and what all views of it share.
 *
 * Signals: message (const char *text, gboolean offers_undo), badges-changed (), prepare-export
 * (MlEdit *), commit-typing (), work-changed () after a step of the history or a change of unparsed
 * text
 */
#define ML_TYPE_WORKSPACE (ml_workspace_get_type ())
G_DECLARE_FINAL_TYPE (MlWorkspace, ml_workspace, ML, WORKSPACE, GObject)

MlWorkspace *ml_workspace_new (MlDocument *document);

MlDocument *ml_workspace_get_document (MlWorkspace *self);
MlMap *ml_workspace_get_map (MlWorkspace *self);
MlSelection *ml_workspace_get_selection (MlWorkspace *self);
MlPictures *ml_workspace_get_pictures (MlWorkspace *self);

/* State that a feature shares among its panels, such as the problem monitor. The feature adds it
 * when it is set up, and the workspace takes the reference. Getting one never makes it. */
void ml_workspace_add_service (MlWorkspace *self, gpointer service);
gpointer ml_workspace_get_service (MlWorkspace *self, GType type);

/* A copy of the map to convert. Handlers of "prepare-export" can edit the copy, for instance to
 * choose which jDip variant is converted. */
MlMap *ml_workspace_snapshot_for_export (MlWorkspace *self);

/* A passing message in plain text. The second kind follows an edit, and offers to undo it. */
void ml_workspace_notify (MlWorkspace *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void ml_workspace_notify_edit (MlWorkspace *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Asks for a map that was made from this one to be opened. Signal: open-document (MlDocument *) */
void ml_workspace_open_document (MlWorkspace *self, MlDocument *document);

/* The worst problem of each item: a GArray of MlLevel indexed by id, or NULL. */
GArray *ml_workspace_get_badges (MlWorkspace *self);
void ml_workspace_set_badges (MlWorkspace *self, GArray *badges);

/* Asks views to apply what has been typed in them. Text that does not parse is kept as unparsed
 * text. */
void ml_workspace_commit_typing (MlWorkspace *self);
/* NULL when there is none. @source, which may be NULL, gets the name of the file it stands for. */
const char *ml_workspace_get_unparsed_text (MlWorkspace *self, const char **source);
void ml_workspace_set_unparsed_text (MlWorkspace *self, const char *source, const char *text);

/* Whether closing would lose an edit or unparsed text. */
gboolean ml_workspace_has_unsaved_work (MlWorkspace *self);

G_END_DECLS
