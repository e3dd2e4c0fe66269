#pragma once

#include "games/conquer/record/ml-log.h"

G_BEGIN_DECLS

/* @entry as a sentence, with "?" for what the fog hid. @match stands at or after it. */
char *ml_log_entry_describe (const MlLogEntry *entry, const MlMatch *match, MlSight sight);

/* For a battle that is seen: how many rolls it took, and the losses. */
char *ml_log_entry_describe_rolls (const MlLogEntry *entry);

/* How @match, which is over, has ended. */
char *ml_match_describe_ending (const MlMatch *match);

G_END_DECLS
