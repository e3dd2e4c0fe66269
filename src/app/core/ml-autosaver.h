#pragma once

#include "io/ml-autosave.h"

G_BEGIN_DECLS

/* Keeps a draft of one window's unsaved work on disk, written in the background.
 *
 * Signal: failed (const GError *), once for a run of failures */
#define ML_TYPE_DRAFT_KEEPER (ml_draft_keeper_get_type ())
G_DECLARE_FINAL_TYPE (MlDraftKeeper, ml_draft_keeper, ML, DRAFT_KEEPER, GObject)

typedef MlDraft *(*MlDraftFunc) (gpointer user_data);

/* Where every keeper has its folder. */
GFile *ml_draft_keeper_dup_shelf (void);

/* Call ml_draft_keeper_discard() before @user_data goes. */
MlDraftKeeper *ml_draft_keeper_new (MlDraftFunc take_draft, gpointer user_data);

/* Takes over a recovered draft, so that the work is on disk at every moment. */
void ml_draft_keeper_adopt (MlDraftKeeper *self, GFile *folder);

/* There is unsaved work, and it has changed. */
void ml_draft_keeper_queue (MlDraftKeeper *self);
/* Writes what is queued before it returns. */
void ml_draft_keeper_flush (MlDraftKeeper *self);
/* The work is saved, or given up. */
void ml_draft_keeper_discard (MlDraftKeeper *self);

G_END_DECLS
