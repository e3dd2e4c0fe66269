#pragma once

#include "base/ml-notices.h"
#include "io/ml-output.h"
#include "model/ml-board.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Name.marchland, beside a map: what the game's own file cannot hold. docs/files.md has the format.
 */

/* Adds its GFile to @files: see MlFormat.list_companions. */
void ml_sidecar_list (GFile *map_file, GPtrArray *files);

/* Gives the map its pictures, and its colours, groups, notes and regions in place of any that it
 * has. A damaged file is only a notice. */
void ml_sidecar_read (MlEdit *edit, GFile *map_file, MlNotices *notices);

typedef struct _MlSidecar MlSidecar;

/* Holds the map's colours, groups, notes and regions. */
MlSidecar *ml_sidecar_new (MlMap *map, GFile *map_file);
void ml_sidecar_free (MlSidecar *sidecar);

void ml_sidecar_set_picture (MlSidecar *sidecar, const MlSheet *sheet, GFile *picture);

/* With nothing to keep, no file is written and an old one is deleted. An old one that cannot
 * be read whole is backed up. */
void ml_sidecar_write (MlSidecar *sidecar, MlOutput *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlSidecar, ml_sidecar_free)

G_END_DECLS
