#include "config.h"

#include "app/games/conquer/play/ml-holding-tool.h"

#include <glib/gi18n.h>

#include "games/conquer/play/ml-drop-looks.h"

/* In view pixels. A click may miss the number by more than a sweep, which passes many. */
#define CLICK_REACH 32
#define SWEEP_REACH 14
#define SWEEP_STEP 4

struct _MlHoldingTool
{
  MlTool parent_instance;

  guint player;
  GArray *owners;          /* guint8, by id */
  GArray *dealt_positions; /* MlId: those of a copied drop, which bring their own troops */

  /* The gesture under way */
  GArray *owners_before;
  guint receiver; /* the player, or 0 when it takes territories back */
  MlPoint last_point;
};

G_DEFINE_FINAL_TYPE (MlHoldingTool, ml_holding_tool, ML_TYPE_TOOL)

static guint
get_owner (MlHoldingTool *self, MlId id)
{
  return id < self->owners->len ? g_array_index (self->owners, guint8, id) : 0;
}

static void
set_owner (MlHoldingTool *self, MlId id, guint owner)
{
  g_array_set_size (self->owners, MAX (self->owners->len, id + 1));
  g_array_index (self->owners, guint8, id) = owner;
}

/* A sweep that takes territories back leaves those of other players alone. */
static void
touch (MlHoldingTool *self, MlId id)
{
  if (id == 0 || (get_owner (self, id) == self->player) == (self->receiver != 0))
    return;

  set_owner (self, id, self->receiver);
  ml_tool_changed (ML_TOOL (self));
}

static MlId
find_place (const MlSheetView *on, MlPoint point, double reach)
{
  return ml_scene_find_marker (
      on->scene, point, MAX (reach, ml_scene_get_marker_radius (on->scene, on->zoom)) / on->zoom);
}

static void
ml_holding_tool_press (MlTool *tool, const MlPointer *pointer)
{
  MlHoldingTool *self = ML_HOLDING_TOOL (tool);
  MlId id = find_place (&pointer->on, pointer->point, SWEEP_REACH);

  g_clear_pointer (&self->owners_before, g_array_unref);
  self->owners_before = g_array_copy (self->owners);
  self->receiver = get_owner (self, id) == self->player ? 0 : self->player;
  self->last_point = pointer->point;
  touch (self, id);
}

/* A fast drag skips many pixels between events. */
static void
ml_holding_tool_drag (MlTool *tool, const MlPointer *pointer)
{
  MlHoldingTool *self = ML_HOLDING_TOOL (tool);
  MlPoint from = self->last_point, to = pointer->point;
  int n_steps = 1 + (int) (ml_point_distance (from, to) * pointer->on.zoom / SWEEP_STEP);

  for (int i = 1; i <= n_steps; i++)
    touch (self, find_place (&pointer->on,
                             (MlPoint){ from.x + (to.x - from.x) * i / n_steps,
                                        from.y + (to.y - from.y) * i / n_steps },
                             SWEEP_REACH));
  self->last_point = to;
}

static void
ml_holding_tool_release (MlTool *tool, const MlPointer *pointer)
{
  MlHoldingTool *self = ML_HOLDING_TOOL (tool);

  if (!pointer->has_moved && find_place (&pointer->on, self->last_point, SWEEP_REACH) == 0)
    {
      MlId id = find_place (&pointer->on, self->last_point, CLICK_REACH);

      self->receiver = get_owner (self, id) == self->player ? 0 : self->player;
      touch (self, id);
    }
  g_clear_pointer (&self->owners_before, g_array_unref);
}

static gboolean
ml_holding_tool_cancel (MlTool *tool)
{
  MlHoldingTool *self = ML_HOLDING_TOOL (tool);

  if (self->owners_before == NULL)
    return FALSE;

  g_array_unref (self->owners);
  self->owners = g_steal_pointer (&self->owners_before);
  return TRUE;
}

static char *
ml_holding_tool_dup_hint (MlTool *tool)
{
  return g_strdup_printf (
      _ ("Click or sweep territories to give them to %s; again to take them back"),
      ml_player_get_name (ML_HOLDING_TOOL (tool)->player));
}

static void
ml_holding_tool_finalize (GObject *object)
{
  MlHoldingTool *self = ML_HOLDING_TOOL (object);

  g_array_unref (self->owners);
  g_array_unref (self->dealt_positions);
  g_clear_pointer (&self->owners_before, g_array_unref);

  G_OBJECT_CLASS (ml_holding_tool_parent_class)->finalize (object);
}

static void
ml_holding_tool_class_init (MlHoldingToolClass *klass)
{
  MlToolClass *tool_class = ML_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_holding_tool_finalize;
  tool_class->cursor_name = "cell";
  tool_class->takes_names = TRUE;
  tool_class->press = ml_holding_tool_press;
  tool_class->drag = ml_holding_tool_drag;
  tool_class->release = ml_holding_tool_release;
  tool_class->cancel = ml_holding_tool_cancel;
  tool_class->dup_hint = ml_holding_tool_dup_hint;
}

static void
ml_holding_tool_init (MlHoldingTool *self)
{
  self->player = 1;
  self->owners = ml_array_new (guint8);
  self->dealt_positions = ml_array_new (MlId);
}

guint
ml_holding_tool_get_player (MlHoldingTool *self)
{
  return self->player;
}

void
ml_holding_tool_set_player (MlHoldingTool *self, guint player)
{
  if (self->player == player)
    return;

  self->player = player;
  ml_tool_changed (ML_TOOL (self));
}

void
ml_holding_tool_toggle (MlHoldingTool *self, const MlRulebook *rules, MlId id)
{
  g_autoptr (GArray) places =
      ml_rulebook_list_counting_territories (rules, ml_rulebook_find_slot (rules, id));

  self->receiver = 0;
  ML_FOR_EACH (const MlId, place, places)
    if (get_owner (self, *place) != self->player)
      self->receiver = self->player;
  ML_FOR_EACH (const MlId, place, places)
    touch (self, *place);
}

void
ml_holding_tool_reset (MlHoldingTool *self, const MlDrop *drop)
{
  g_array_set_size (self->owners, 0);
  for (guint slot = 0; drop != NULL && slot < drop->rules->n_territories; slot++)
    set_owner (self, ml_rulebook_get_item (drop->rules, slot)->id, ml_drop_get_owner (drop, slot));

  g_array_set_size (self->dealt_positions, 0);
  for (guint i = 0; drop != NULL && i < drop->rules->n_positions; i++)
    if (drop->is_position_dealt[i])
      g_array_append_val (
          self->dealt_positions,
          ((const MlItem *) ml_map_nth (drop->rules->map, ML_KIND_POSITION, i))->id);
  ml_tool_changed (ML_TOOL (self));
}

MlDrop *
ml_holding_tool_make_drop (MlHoldingTool *self, const MlRulebook *rules)
{
  MlDrop *drop = ml_drop_new (rules, ML_MAX_PLAYERS);

  for (guint slot = 0; slot < rules->n_territories; slot++)
    ml_drop_give (drop, slot, get_owner (self, ml_rulebook_get_item (rules, slot)->id));
  ML_FOR_EACH (const MlId, id, self->dealt_positions)
    if (ml_map_get (rules->map, *id) != NULL)
      ml_drop_mark_position_dealt (drop, ml_map_index_of (rules->map, *id));
  return drop;
}
