#pragma once

#include "games/conquer/reading/ml-proposals.h"

G_BEGIN_DECLS

/* What Read Picture says in each step, translated. */

const char *ml_step_get_title (MlStep step);
/* For the history. */
const char *ml_step_get_edit_name (MlStep step);
/* How to correct a proposal. */
const char *ml_step_get_correction (MlStep step);

/* What was found, and what to do if that is nothing. @proposals are those still open. */
char *ml_findings_dup_summary (const MlFindings *findings, MlMap *map, GArray *proposals);

/* What is proposed, and why. */
char *ml_proposal_dup_text (const MlProposal *self, MlMap *map);

G_END_DECLS
