#pragma once

#include "base/ml-notices.h"
#include "model/ml-map.h"

G_BEGIN_DECLS

/* Names cannot be keys, which allow few characters, so a section of the .marchland file is a table
 * of numbered rows. */

void ml_sidecar_add_row (GKeyFile *keys,
                         const char *section,
                         guint number,
                         const char *const *fields,
                         gsize n_fields);

/* Each row that has at least @n_fields, as a GStrv. */
GPtrArray *ml_sidecar_get_rows (GKeyFile *keys, const char *section, gsize n_fields);

/* Adds a notice if @section has more than @n_read rows. */
void ml_sidecar_report_unread (GKeyFile *keys,
                               const char *section,
                               guint n_read,
                               const char *file,
                               MlNotices *notices);

/* "territory:Name", or "position#2" for an item that its name does not identify. */
char *ml_sidecar_describe_ref (MlMap *map, const MlRef *ref);

/* What matches nothing is kept: see ml-leftovers.h. */
MlRef ml_sidecar_parse_ref (MlMap *map, const char *text);

G_END_DECLS
