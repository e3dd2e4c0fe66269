#pragma once

#include <gio/gio.h>

#include "games/conquer/engine/ml-match.h"

G_BEGIN_DECLS

/* For scripts. The kind is "elimination", "objective", "round_limit" or "unfinished", and the cause
 * tells every ending apart. */
const char *ml_ending_get_kind (MlEnding ending);
const char *ml_ending_get_cause (MlEnding ending);

/* Writes the games that are played on one MlMatch as they go, one JSON object for each line. */
typedef struct _MlMatchLog MlMatchLog;

/* It becomes the observer of @match, and borrows that and @stream. */
MlMatchLog *ml_match_log_new (MlMatch *match, GOutputStream *stream);
void ml_match_log_free (MlMatchLog *log);

/* Writes what is held back. Fails if any write has; nothing is written after that. */
gboolean ml_match_log_flush (MlMatchLog *log, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlMatchLog, ml_match_log_free)

G_END_DECLS
