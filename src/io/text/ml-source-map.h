#pragma once

#include "checks/ml-problems.h"
#include "io/ml-format.h"

G_BEGIN_DECLS

/* Where a map's items and problems stand in a text. The origins in a map point into the file as it
 * was read, so after an edit they no longer suit the text that saving would write. */

typedef struct
{
  MlId id;
  guint first_line, last_line;
} MlSpan;

typedef struct
{
  GArray *spans;       /* MlSpan, by first line */
  GPtrArray *findings; /* the const MlProblem in this text that are not accepted, by line */
  MlProblems *problems;
} MlSourceMap;

/* Reading a text replaces its source, so a name finds one again where an id would not. Returns 0
 * for a map that has no such source, as a new one has not. */
MlId ml_map_find_source (MlMap *map, const char *name);

/* Maps @text as the source with this name. Text that cannot be read gives an empty source_map.
 * @snapshot is changed on the way. Any thread may do this. */
MlSourceMap *ml_source_map_new (MlMap *snapshot,
                                const MlFormat *format,
                                const char *source_name,
                                const char *text);
void ml_source_map_free (MlSourceMap *self);

/* Each returns NULL when there is none. */
const MlSpan *ml_source_map_find_item (const MlSourceMap *self, MlId id);
const MlSpan *ml_source_map_find_line (const MlSourceMap *self, guint line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlSourceMap, ml_source_map_free)

G_END_DECLS
