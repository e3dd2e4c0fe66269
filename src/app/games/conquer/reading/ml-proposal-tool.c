#include "config.h"

#include <glib/gi18n.h>

#include "app/games/conquer/reading/ml-read-widgets.h"
#include "app/games/conquer/reading/ml-step-texts.h"
#include "app/picture/ml-analysis.h"
#include "model/ml-markers.h"

struct _MlProposalTool
{
  MlTool parent_instance;

  MlReadSession *session;
  MlProposalCard *card; /* weak */
};

G_DEFINE_FINAL_TYPE (MlProposalTool, ml_proposal_tool, ML_TYPE_TOOL)

static void
ml_proposal_tool_release (MlTool *tool, const MlPointer *pointer)
{
  MlProposalTool *self = ML_PROPOSAL_TOOL (tool);
  const MlProposal *current = ml_read_session_get_current (self->session);
  MlView *view = self->card != NULL ? ml_panel_get_view (self->card) : NULL;
  MlPoint point;

  if (view == NULL)
    return;
  point = ml_map_carry_point (ml_view_get_map (view), pointer->on.sheet,
                              ml_view_choose_traced_sheet (view), pointer->point);
  if (current == NULL || (current->step == ML_STEP_ICONS && pointer->place == 0))
    ml_read_session_pick_icon (self->session, point);
  else if (current->step == ML_STEP_CIRCLES)
    ml_read_session_move_circle (self->session, point);
  else if (current->places != NULL && pointer->place != 0)
    ml_read_session_toggle_place (self->session, pointer->place);
  if (ml_read_session_get_current (self->session) != NULL)
    ml_proposal_card_focus (self->card);
}

static char *
ml_proposal_tool_dup_hint (MlTool *tool)
{
  const MlProposal *current = ml_read_session_get_current (ML_PROPOSAL_TOOL (tool)->session);

  if (current == NULL)
    return g_strdup (_ ("Click an icon to find every territory that has it."));
  return g_strjoin (" ", _ ("Enter accepts, Delete rejects, Page Down skips."),
                    ml_step_get_correction (current->step), NULL);
}

static void
ml_proposal_tool_finalize (GObject *object)
{
  g_object_unref (ML_PROPOSAL_TOOL (object)->session);
  g_clear_weak_pointer (&ML_PROPOSAL_TOOL (object)->card);

  G_OBJECT_CLASS (ml_proposal_tool_parent_class)->finalize (object);
}

static void
ml_proposal_tool_class_init (MlProposalToolClass *klass)
{
  MlToolClass *tool_class = ML_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_proposal_tool_finalize;
  tool_class->cursor_name = "crosshair";
  tool_class->draws_strokes = TRUE;
  tool_class->release = ml_proposal_tool_release;
  tool_class->dup_hint = ml_proposal_tool_dup_hint;
}

static void
ml_proposal_tool_init (MlProposalTool *self)
{
}

MlTool *
ml_proposal_tool_new (MlReadSession *session, MlProposalCard *card)
{
  MlProposalTool *self = g_object_new (ML_TYPE_PROPOSAL_TOOL, NULL);

  self->session = g_object_ref (session);
  g_set_weak_pointer (&self->card, card);
  g_signal_connect_object (session, "changed", G_CALLBACK (ml_tool_changed), self,
                           G_CONNECT_SWAPPED);
  return ML_TOOL (self);
}
