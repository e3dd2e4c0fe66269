#include "config.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-highlights.h"
#include "app/games/conquer/rules/ml-rule-panels.h"
#include "games/conquer/rules/ml-rule-edits.h"

struct _MlPartnerTool
{
  MlTool parent_instance;

  MlView *view; /* unowned */
  MlId first;   /* which waits for its partner */
};

G_DEFINE_FINAL_TYPE (MlPartnerTool, ml_partner_tool, ML_TYPE_TOOL)

static const MlPlace *
get_first (MlPartnerTool *self)
{
  return ml_map_get_place (ml_view_get_map (self->view), self->first);
}

static void
pair_with (MlPartnerTool *self, MlId second)
{
  const MlItem *rule = ml_selection_get_first (ml_view_get_selection (self->view));
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_view_get_map (self->view), _ ("Change Partners"));

  if (second != self->first && ml_item_is_a (rule, &ml_rule_class))
    ml_edit_toggle_partners (edit, rule->id, self->first, second);
  self->first = 0;
  ml_edit_commit (edit);
}

static void
ml_partner_tool_press (MlTool *tool, const MlPointer *pointer)
{
  MlPartnerTool *self = ML_PARTNER_TOOL (tool);

  if (get_first (self) != NULL && pointer->place != 0)
    pair_with (self, pointer->place);
  else
    self->first = pointer->place;
  ml_tool_changed (tool);
}

/* A drag from one to the other does as well as two clicks. */
static void
ml_partner_tool_release (MlTool *tool, const MlPointer *pointer)
{
  MlPartnerTool *self = ML_PARTNER_TOOL (tool);

  if (get_first (self) != NULL && pointer->place != 0 && pointer->place != self->first)
    ml_partner_tool_press (tool, pointer);
}

static gboolean
ml_partner_tool_cancel (MlTool *tool)
{
  MlPartnerTool *self = ML_PARTNER_TOOL (tool);
  gboolean was_waiting = get_first (self) != NULL;

  self->first = 0;
  return was_waiting;
}

static void
ml_partner_tool_draw (MlTool *tool, const MlSheetView *on, cairo_t *cr)
{
  ml_highlight_place (on, cr, ML_PARTNER_TOOL (tool)->first, ML_SELECTION_COLOUR, NULL);
}

static char *
ml_partner_tool_dup_hint (MlTool *tool)
{
  const MlPlace *first = get_first (ML_PARTNER_TOOL (tool));

  return first != NULL
             ? g_strdup_printf (_ ("Click the partner of %s."), first->item.name)
             : g_strdup (
                 _ ("Click a territory and then its partner. The same two again parts them."));
}

static void
ml_partner_tool_class_init (MlPartnerToolClass *klass)
{
  MlToolClass *tool_class = ML_TOOL_CLASS (klass);

  tool_class->cursor_name = "cell";
  tool_class->takes_names = TRUE;
  tool_class->press = ml_partner_tool_press;
  tool_class->release = ml_partner_tool_release;
  tool_class->cancel = ml_partner_tool_cancel;
  tool_class->draw = ml_partner_tool_draw;
  tool_class->dup_hint = ml_partner_tool_dup_hint;
}

static void
ml_partner_tool_init (MlPartnerTool *self)
{
}

MlTool *
ml_partner_tool_new (MlView *view)
{
  MlPartnerTool *self = g_object_new (ML_TYPE_PARTNER_TOOL, NULL);

  self->view = view;
  return ML_TOOL (self);
}
