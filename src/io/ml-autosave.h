#pragma once

#include "base/ml-lock.h"
#include "io/ml-provenance.h"

G_BEGIN_DECLS

/* Unsaved work, kept against a crash in a folder of its own. docs/files.md has the format. */
typedef struct
{
  MlProvenance provenance;
  MlMap *map;         /* NULL for a file that was being mended */
  char *typed_text;   /* XML that was too broken to become part of the map, or NULL */
  char *typed_source; /* the name of the source that it stands for; may be NULL */
  GDateTime *time;    /* set by reading */
} MlDraft;

/* Takes a snapshot of @map, so the draft may be written on any thread. */
MlDraft *ml_draft_new (const MlProvenance *provenance, MlMap *map);
void ml_draft_free (MlDraft *self);

/* A folder on @shelf that no draft has used. It is made by the first write. */
GFile *ml_draft_name_folder (GFile *shelf);
/* Keeps others from the draft in @folder, which is made if need be. NULL if it is taken. */
MlLock *ml_draft_lock_folder (GFile *folder);
/* Whether @folder holds a draft that nobody has locked. */
gboolean ml_draft_is_abandoned (GFile *folder);
/* The GFiles of such folders on @shelf. */
GPtrArray *ml_draft_list_folders (GFile *shelf);
void ml_draft_delete_folder (GFile *folder);

/* A failure or a crash leaves the folder's last draft whole. */
gboolean ml_draft_write (const MlDraft *self, GFile *folder, GError **error);

/* Quick: all but the map, which ml_draft_read_map() adds. That map needs nothing in @folder. */
MlDraft *ml_draft_read (GFile *folder, GError **error);
gboolean ml_draft_read_map (MlDraft *self, GFile *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlDraft, ml_draft_free)

G_END_DECLS
