#pragma once

#include "app/editor/ml-editor.h"
#include "app/games/conquer/reading/ml-read-session.h"
#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* Read Picture: the guided flow from a bare picture to a map. */

void ml_read_part_add (MlEditor *editor);

/* The steps, with the commands of the one in hand. */
#define ML_TYPE_READ_PANEL (ml_read_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlReadPanel, ml_read_panel, ML, READ_PANEL, MlPanel)

/* The current proposal, with a key for each answer. */
#define ML_TYPE_PROPOSAL_CARD (ml_proposal_card_get_type ())
G_DECLARE_FINAL_TYPE (MlProposalCard, ml_proposal_card, ML, PROPOSAL_CARD, MlPanel)

/* Gives it the keyboard. */
void ml_proposal_card_focus (MlProposalCard *self);

/* Corrects the current proposal, or picks an icon. Afterwards @card has the keyboard again. */
#define ML_TYPE_PROPOSAL_TOOL (ml_proposal_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlProposalTool, ml_proposal_tool, ML, PROPOSAL_TOOL, MlTool)

MlTool *ml_proposal_tool_new (MlReadSession *session, MlProposalCard *card);

/* Makes @view draw the proposals of @session, and zoom in on the current one. */
void ml_view_show_proposals (MlView *view, MlReadSession *session);

G_END_DECLS
