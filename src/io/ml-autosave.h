#pragma once

#include "base/ml-lock.h"
#include "io/ml-provenance.h"

G_BEGIN_DECLS

/* Unsaved work, kept against a crash in a folder of its own. docs/files.md has the format. */
typedef struct
{
  MlProvenance provenance;
  MlMap *map;         /* NULL for a file that was being repaired */
  char *typed_text;   /* XML that was too broken to become part of the map, or NULL */
  char *typed_source; /* the name of the source that it stands for; may be NULL */
  GDateTime *time;    /* set by reading */
} MlAutosave;

/* Takes a snapshot of @map, so the autosave may be written on any thread. */
MlAutosave *ml_autosave_new (const MlProvenance *provenance, MlMap *map);
void ml_autosave_free (MlAutosave *self);

/* A folder on @parent that no autosave has used. It is made by the first write. */
GFile *ml_autosave_name_folder (GFile *parent);
/* Keeps others from the autosave in @folder, which is made if need be. NULL if it is taken. */
MlLock *ml_autosave_lock_folder (GFile *folder);
/* Whether @folder holds an autosave that nobody has locked. */
gboolean ml_autosave_is_abandoned (GFile *folder);
/* The GFiles of such folders on @parent. */
GPtrArray *ml_autosave_list_folders (GFile *parent);
void ml_autosave_delete_folder (GFile *folder);

/* A failure or a crash leaves the folder's last autosave whole. */
gboolean ml_autosave_write (const MlAutosave *self, GFile *folder, GError **error);

/* Quick: all but the map, which ml_autosave_read_map() adds. That map needs nothing in @folder. */
MlAutosave *ml_autosave_read (GFile *folder, GError **error);
gboolean ml_autosave_read_map (MlAutosave *self, GFile *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlAutosave, ml_autosave_free)

G_END_DECLS
