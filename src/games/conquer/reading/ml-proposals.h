#pragma once

#include "games/conquer/model/ml-conquer.h"
#include "imaging/reading/ml-findings.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* What a picture suggests and the map does not have yet. Every answer is an edit, a rejection too,
 * so the proposals follow from the findings and the map alone, and undo brings them back. */

typedef enum
{
  ML_WAY_BOTH,
  ML_WAY_FORTH, /* from the border's a to its b */
  ML_WAY_BACK,
  ML_N_WAYS,
} MlWay;

typedef struct
{
  MlStep step;
  gboolean is_sure;
  /* The territory or continent to name. For a circle: one that waits for a place, or 0. */
  MlId item;
  char *name; /* NULL for a numbered one */

  /* By step */
  MlCircleGuess circle;
  MlLabelBox label;
  MlBorderGuess border;
  MlWay way;
  GArray *places; /* MlId: those of a continent or set */
  MlColourCode code;
  MlNumber bonus; /* unset for the suggested one */
} MlProposal;

/* A GArray of MlProposal, in the order in which to go through them. Only a numbered name is ever
 * proposed to change. */
GArray *ml_map_list_proposals (MlMap *map, const MlFindings *findings);

/* The first step that has left no trace in the map, or else the first of all. */
MlStep ml_map_find_next_step (MlMap *map);

/* Whether the item still has the name that it was made with, such as “Territory 7”. */
gboolean ml_item_has_numbered_name (const MlItem *item);

/* Whether accepting would give two territories, or two continents or sets, one name. */
gboolean ml_proposal_takes_used_name (const MlProposal *self, MlMap *map);

/* The bonus that the continent has, or would get. */
int ml_proposal_suggest_bonus (const MlProposal *self, MlMap *map);

/* FALSE, with nothing changed, if the name is in use or the map is full. */
gboolean ml_edit_accept_proposal (MlEdit *edit, const MlFindings *findings, const MlProposal *self);
/* Returns how many it accepted. */
guint ml_edit_accept_sure_proposals (MlEdit *edit, const MlFindings *findings);
void ml_edit_reject_proposal (MlEdit *edit, const MlProposal *self);

/* The topic of the note that rejects @self. */
char *ml_proposal_dup_rejection (const MlProposal *self);
/* The ids of the notes that reject proposals of @step. Removing them brings those back. */
GArray *ml_map_list_rejections (MlMap *map, MlStep step);

G_END_DECLS
