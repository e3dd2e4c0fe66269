#include "config.h"

#include "app/games/conquer/match/ml-play-tool.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/core/ml-keys.h"
#include "app/games/conquer/match/ml-play-marks.h"

/* An arrow key prefers what lies straight ahead to what lies aside, by this factor. */
#define SIDEWAYS_COST 2.5
/* A click on no number or region goes to the nearest number within so many of the picture's pixels,
 * and prefers those that can be picked by this factor. */
#define REACH 80
#define IDLE_COST 2

struct _MlPlayTool
{
  MlTool parent_instance;

  MlView *view;
  MlPlaySession *session;
  guint pressed; /* a slot */
};

G_DEFINE_FINAL_TYPE (MlPlayTool, ml_play_tool, ML_TYPE_TOOL)

static MlPickFlags
read_modifiers (GdkModifierType modifiers)
{
  return (modifiers & GDK_SHIFT_MASK ? ML_PICK_ONE : 0)
         | (modifiers & ML_PRIMARY_MASK ? ML_PICK_BOMBARD : 0);
}

static void
pick (MlPlayTool *self, guint from, guint to, GdkModifierType modifiers)
{
  MlMovePicker *picker = ml_play_session_get_picker (self->session);
  MlPickFlags flags = read_modifiers (modifiers);
  MlMatchMove move;

  if (from == to ? ml_move_picker_pick (picker, to, flags, &move)
                 : ml_move_picker_join (picker, from, to, flags, &move))
    ml_play_session_play (self->session, &move);
  else
    ml_play_session_picker_changed (self->session);
}

static gboolean
locate (const MlMovePicker *picker, const MlSheetView *on, guint slot, MlPoint *at)
{
  return slot != ML_NO_SLOT
         && ml_scene_get_centre (on->scene,
                                 ml_rulebook_get_item (picker->match->map->rules, slot)->id, 0, at);
}

static guint
find_slot (const MlMovePicker *picker, const MlPointer *pointer, double idle_cost)
{
  guint nearest = ML_NO_SLOT;
  double least = INFINITY;
  MlPoint at;

  if (pointer->place != 0)
    return ml_rulebook_find_slot (picker->match->map->rules, pointer->place);

  for (guint slot = 0; slot < picker->match->map->n_territories; slot++)
    if (locate (picker, &pointer->on, slot, &at))
      {
        gboolean is_idle = picker->choices[slot] == ML_CHOICE_NONE && slot != picker->source;
        double distance = hypot (at.x - pointer->point.x, at.y - pointer->point.y);
        double cost = distance * (is_idle ? idle_cost : 1);

        if (distance <= REACH && cost < least)
          {
            least = cost;
            nearest = slot;
          }
      }
  return nearest;
}

static void
ml_play_tool_hover (MlTool *tool, const MlPointer *pointer)
{
  MlPlaySession *session = ML_PLAY_TOOL (tool)->session;
  MlMovePicker *picker = ml_play_session_get_picker (session);

  if (picker == NULL || (pointer != NULL && pointer->is_resting))
    return;

  if (ml_move_picker_point_at (picker, pointer != NULL ? find_slot (picker, pointer, IDLE_COST)
                                                       : ML_NO_SLOT))
    ml_play_session_picker_changed (session);
}

static void
ml_play_tool_press (MlTool *tool, const MlPointer *pointer)
{
  MlPlayTool *self = ML_PLAY_TOOL (tool);
  MlMovePicker *picker = ml_play_session_get_picker (self->session);

  self->pressed = picker != NULL ? find_slot (picker, pointer, IDLE_COST) : ML_NO_SLOT;
}

static void
ml_play_tool_release (MlTool *tool, const MlPointer *pointer)
{
  MlPlayTool *self = ML_PLAY_TOOL (tool);
  MlMovePicker *picker = ml_play_session_get_picker (self->session);

  if (picker == NULL)
    return;

  /* A drag has choices of its own, so its end prefers none of the picker's. */
  if (pointer->has_moved && find_slot (picker, pointer, IDLE_COST) != self->pressed)
    pick (self, self->pressed, find_slot (picker, pointer, 1), pointer->modifiers);
  else
    pick (self, self->pressed, self->pressed, pointer->modifiers);
}

static gboolean
ml_play_tool_cancel (MlTool *tool)
{
  MlPlayTool *self = ML_PLAY_TOOL (tool);
  MlMovePicker *picker = ml_play_session_get_picker (self->session);

  if (picker == NULL || !ml_move_picker_cancel (picker))
    return FALSE;

  ml_play_session_picker_changed (self->session);
  return TRUE;
}

static void
aim_towards (MlMovePicker *picker, const MlSheetView *on, MlPoint direction)
{
  double least = INFINITY;
  MlPoint from, at;

  if (!locate (picker, on, picker->cursor, &from))
    {
      ml_move_picker_aim_at_next (picker, 1);
      return;
    }

  for (guint slot = 0; slot < picker->match->map->n_territories; slot++)
    if (ml_move_picker_can_aim_at (picker, slot) && locate (picker, on, slot, &at))
      {
        double ahead = (at.x - from.x) * direction.x + (at.y - from.y) * direction.y;
        double aside = fabs ((at.x - from.x) * direction.y - (at.y - from.y) * direction.x);

        if (ahead > 0 && ahead + SIDEWAYS_COST * aside < least)
          {
            least = ahead + SIDEWAYS_COST * aside;
            ml_move_picker_aim_at (picker, slot);
          }
      }
}

/* Returns whether the key was one that moves the cursor or changes the troops. */
static gboolean
steer (MlMovePicker *picker, const MlSheetView *on, guint key, MlPoint direction)
{
  int step = (key == GDK_KEY_period) - (key == GDK_KEY_comma);
  int more = (key == GDK_KEY_Page_Up || key == GDK_KEY_KP_Page_Up)
             - (key == GDK_KEY_Page_Down || key == GDK_KEY_KP_Page_Down);
  gboolean is_arrow = direction.x != 0 || direction.y != 0;

  if (is_arrow && picker->task == ML_TASK_ADVANCE)
    more = (int) (direction.x - direction.y);

  /* The keys take over, although the pointer has stayed. */
  if (step != 0 || is_arrow)
    ml_move_picker_point_at (picker, ML_NO_SLOT);

  if (more != 0)
    ml_move_picker_set_troops (picker, picker->troops + more);
  else if (step != 0)
    ml_move_picker_aim_at_next (picker, step);
  else if (is_arrow)
    aim_towards (picker, on, direction);
  return more != 0 || step != 0 || is_arrow;
}

/* An arrow that comes while the bots are still moving is not meant to pan the map. */
static gboolean
is_early_aim (MlPlayTool *self, MlPoint direction)
{
  return (direction.x != 0 || direction.y != 0)
         && ml_play_session_get_record (self->session)->setup.people != 0;
}

static gboolean
ml_play_tool_press_key (MlTool *tool, const MlSheetView *on, const MlKeyPress *press)
{
  MlPlayTool *self = ML_PLAY_TOOL (tool);
  MlMovePicker *picker = ml_play_session_get_picker (self->session);
  MlPoint direction = press->modifiers & GDK_SHIFT_MASK ? (MlPoint){ 0 } : press->direction;
  MlMatchMove trade;

  if (press->is_enter && picker != NULL && picker->task == ML_TASK_TRADE
      && ml_move_picker_get_trade (picker, &trade))
    ml_play_session_play (self->session, &trade);
  else if (press->is_enter && picker != NULL)
    pick (self, ml_move_picker_get_aim (picker), ml_move_picker_get_aim (picker), press->modifiers);
  else if (press->is_enter
           && ml_record_awaits_handover (ml_play_session_get_record (self->session)))
    ml_play_session_hand_over (self->session);
  else if (picker != NULL && steer (picker, on, press->key, direction))
    ml_play_session_picker_changed (self->session);
  else
    return press->is_enter || is_early_aim (self, direction);

  picker = ml_play_session_get_picker (self->session);
  if (picker != NULL && picker->cursor != ML_NO_SLOT)
    ml_view_reveal_place (self->view,
                          ml_rulebook_get_item (picker->match->map->rules, picker->cursor)->id);
  return TRUE;
}

static void
ml_play_tool_draw (MlTool *tool, const MlSheetView *on, cairo_t *cr)
{
  ml_play_marks_draw (ML_PLAY_TOOL (tool)->session, on, cr);
}

static char *
ml_play_tool_dup_hint (MlTool *tool)
{
  const MlRecord *record = ml_play_session_get_record (ML_PLAY_TOOL (tool)->session);
  MlMovePicker *picker = ml_play_session_get_picker (ML_PLAY_TOOL (tool)->session);

  if (record != NULL && ml_record_awaits_handover (record))
    return g_strdup (_ ("Enter begins the turn."));
  if (picker == NULL)
    return g_strdup (_ ("W watches or pauses. Alt+Left and Alt+Right go back and on by a move."));

  switch (picker->task)
    {
    case ML_TASK_TRADE:
      return g_strdup (_ ("T trades the picked cards."));
    case ML_TASK_ASSAULT:
      return g_strdup (_ (
          "Arrows aim and Enter picks. Shift rolls once. Escape lets go. R reinforces, and E ends the turn."));
    default:
      return g_strdup (_ (
          "Arrows aim and Enter picks. Shift moves one troop, H half, and Page Up and Page Down more or fewer."));
    }
}

static void
ml_play_tool_class_init (MlPlayToolClass *klass)
{
  MlToolClass *tool_class = ML_TOOL_CLASS (klass);

  tool_class->hover = ml_play_tool_hover;
  tool_class->press = ml_play_tool_press;
  tool_class->release = ml_play_tool_release;
  tool_class->press_key = ml_play_tool_press_key;
  tool_class->cancel = ml_play_tool_cancel;
  tool_class->draw = ml_play_tool_draw;
  tool_class->dup_hint = ml_play_tool_dup_hint;
}

static void
ml_play_tool_init (MlPlayTool *self)
{
}

MlTool *
ml_play_tool_new (MlView *view)
{
  MlPlayTool *self = g_object_new (ML_TYPE_PLAY_TOOL, NULL);

  self->view = view;
  self->session = ml_view_get_service (view, ML_TYPE_PLAY_SESSION);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (ml_tool_changed), self,
                           G_CONNECT_SWAPPED);
  return ML_TOOL (self);
}
