#pragma once

#include "io/ml-format.h"

G_BEGIN_DECLS

/* Where a map came from, and where saving puts it. */
typedef struct
{
  const MlFormat *format;
  char *title;
  GFile *file;          /* NULL until it is first saved */
  GFile *imported_from; /* may be NULL */
  char *stamp;          /* of its files, as they were last read or written */
  char *encoding;       /* that the user chose for reading @file, or NULL */
  gboolean is_guess;    /* some text was read in a guessed encoding, and has not been saved since */
} MlProvenance;

/* Takes the title and the stamp from @file. @content is what was read from it, or NULL. */
void ml_provenance_set_file (MlProvenance *self, GFile *file, GBytes *content);
/* @self must be cleared or valid. */
void ml_provenance_copy (MlProvenance *self, const MlProvenance *source);
void ml_provenance_clear (MlProvenance *self);

/* The GFiles that hold the map, whether or not they exist. Pictures beside it are not among them.
 */
GPtrArray *ml_provenance_list_files (const MlProvenance *self);

/* A checksum of what those files hold, with @content, unless NULL, as the map's own. NULL when that
 * file is gone. */
char *ml_provenance_dup_stamp (const MlProvenance *self, GBytes *content);
char *ml_provenance_dup_present_stamp (const MlProvenance *self);
/* A vanished file has not "changed": saving over it destroys nothing. */
gboolean ml_provenance_has_changed (const MlProvenance *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MlProvenance, ml_provenance_clear)

G_END_DECLS
