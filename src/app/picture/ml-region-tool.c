#include "config.h"

#include "app/picture/ml-region-tool.h"

#include <glib/gi18n.h>

#include "app/picture/ml-analysis.h"
#include "app/widgets/ml-controls.h"
#include "imaging/regions/ml-region-edits.h"
#include "render/ml-paint.h"
#include "render/ml-region-tints.h"

#define WHITE ML_COLOUR_RGB (0xFFFFFF)
/* In view pixels. */
#define NIB_RADIUS 3

struct _MlRegionTool
{
  MlTool parent_instance;

  MlView *view;        /* unowned */
  GtkAdjustment *size; /* NULL for the dividing stroke */
  MlRegionTints tints;

  MlId sheet; /* 0 off the canvas */
  MlPoint point;
  GArray *stroke; /* MlPoint; empty between strokes */
  MlId owner;     /* of what the brush covers */
  gboolean erases;
};

G_DEFINE_FINAL_TYPE (MlRegionTool, ml_region_tool, ML_TYPE_TOOL)

static MlId
get_selected (MlRegionTool *self)
{
  const MlItem *first = ml_selection_get_first (ml_view_get_selection (self->view));

  return ml_item_is_a (first, &ml_place_class) ? first->id : 0;
}

static const MlRegions *
get_regions (MlRegionTool *self, MlId sheet)
{
  return ml_analysis_get_regions (ml_view_get_service (self->view, ML_TYPE_ANALYSIS), sheet);
}

static MlId
find_region (MlRegionTool *self, MlId sheet, MlPoint point)
{
  const MlRegions *regions = get_regions (self, sheet);

  if (regions == NULL)
    return 0;
  point = ml_transform_apply (
      ml_transform_invert (ml_regions_get_transform (regions, ml_view_get_map (self->view), sheet)),
      point);
  return ml_regions_get_place (regions, floor (point.x), floor (point.y));
}

static gboolean
meets_locked_region (MlRegionTool *self)
{
  MlMap *map = ml_view_get_map (self->view);

  ML_FOR_EACH (const MlPoint, point, self->stroke)
    if (ml_map_is_region_locked (map, self->sheet, find_region (self, self->sheet, *point)))
      return TRUE;
  return ml_map_is_region_locked (map, self->sheet, self->owner);
}

/* Steps of the golden angle keep the hues of places that were added together far apart. */
static MlColour
get_tint (MlId place, gpointer self)
{
  GdkRGBA rgba;

  gtk_hsv_to_rgb (fmod (place * 0.381966, 1), 0.9F, 1, &rgba.red, &rgba.green, &rgba.blue);
  return ml_colour_with_alpha (ml_colour_from_rgba (&rgba),
                               place == get_selected (self) ? 0.6 : 0.33);
}

static void
ml_region_tool_hover (MlTool *tool, const MlPointer *pointer)
{
  MlRegionTool *self = ML_REGION_TOOL (tool);

  if (pointer != NULL)
    self->point = pointer->point;
  if (self->stroke->len == 0)
    self->sheet = pointer != NULL ? pointer->on.sheet : 0;
  ml_tool_changed (tool);
}

static void
ml_region_tool_drag (MlTool *tool, const MlPointer *pointer)
{
  ml_region_tool_hover (tool, pointer);
  g_array_append_vals (ML_REGION_TOOL (tool)->stroke, &pointer->point, 1);
}

/* The brush spreads the region that it starts in, or else that of the selected territory. */
static void
ml_region_tool_press (MlTool *tool, const MlPointer *pointer)
{
  MlRegionTool *self = ML_REGION_TOOL (tool);
  MlId under = pointer->is_on_marker ? pointer->place
                                     : find_region (self, pointer->on.sheet, pointer->point);

  self->erases = (pointer->modifiers & GDK_SHIFT_MASK) != 0;
  self->owner = self->erases ? 0 : under != 0 ? under : get_selected (self);
  ml_region_tool_drag (tool, pointer);
}

static void
finish_stroke (MlRegionTool *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (
      ml_view_get_map (self->view), self->size != NULL ? _ ("Paint Region") : _ ("Divide Region"));
  const char *advice = NULL;

  if (self->size != NULL && self->owner == 0 && !self->erases)
    advice = _ ("Start inside a region, or select the territory to paint");
  else if (self->size != NULL)
    ml_edit_paint_region (edit, self->sheet, self->stroke,
                          gtk_adjustment_get_value (self->size) / 2, self->owner);
  else if (!ml_edit_divide_regions (edit, self->sheet, self->stroke, get_selected (self)))
    advice = _ ("Draw right across a region to divide it");

  if (advice == NULL && ml_edit_is_empty (edit) && meets_locked_region (self))
    advice = _ ("Unlock a hand-drawn shape to change it");
  if (advice != NULL)
    ml_workspace_notify (ml_view_get_workspace (self->view), "%s", advice);
  ml_edit_commit (edit);
}

static gboolean
ml_region_tool_cancel (MlTool *tool)
{
  GArray *stroke = ML_REGION_TOOL (tool)->stroke;
  gboolean was_busy = stroke->len > 0;

  g_array_set_size (stroke, 0);
  return was_busy;
}

static void
ml_region_tool_release (MlTool *tool, const MlPointer *pointer)
{
  MlRegionTool *self = ML_REGION_TOOL (tool);

  ml_region_tool_drag (tool, pointer);
  if (pointer->has_moved || (self->size != NULL && !pointer->is_on_marker))
    finish_stroke (self);
  else
    ml_selection_select (ml_view_get_selection (self->view), pointer->place);
  ml_region_tool_cancel (tool);
}

static void
draw_stroke (MlRegionTool *self, const MlSheetView *on, cairo_t *cr)
{
  cairo_new_path (cr);
  ML_FOR_EACH (const MlPoint, point, self->stroke)
    cairo_line_to (cr, point->x * on->zoom, point->y * on->zoom);
  if (self->size == NULL)
    {
      ml_paint_stroke (cr, WHITE, 2);
      ml_paint_ring (cr, ml_sheet_view_scale (on, self->point), NIB_RADIUS, WHITE, 1);
      return;
    }

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, gtk_adjustment_get_value (self->size) * on->zoom);
  ml_paint_set_colour (
      cr, ml_colour_with_alpha (self->owner != 0 ? get_tint (self->owner, self) : WHITE, 0.7));
  cairo_stroke (cr);
  cairo_restore (cr);
  ml_paint_ring (cr, ml_sheet_view_scale (on, self->point),
                 gtk_adjustment_get_value (self->size) * on->zoom / 2, WHITE, 1);
}

void
ml_region_tool_draw_regions (MlRegionTool *self, const MlSheetView *on, cairo_t *cr)
{
  const MlRegions *regions = get_regions (self, on->sheet);

  if (regions != NULL)
    ml_region_tints_draw (
        &self->tints, regions,
        ml_regions_get_transform (regions, ml_view_get_map (self->view), on->sheet), get_tint, self,
        cr, on->zoom);
}

static void
ml_region_tool_draw (MlTool *tool, const MlSheetView *on, cairo_t *cr)
{
  MlRegionTool *self = ML_REGION_TOOL (tool);

  ml_region_tool_draw_regions (self, on, cr);
  if (on->sheet == self->sheet)
    draw_stroke (self, on, cr);
}

static char *
ml_region_tool_dup_hint (MlTool *tool)
{
  return g_strdup (
      ML_REGION_TOOL (tool)->size != NULL
          ? _ (
              "Drag from inside a region to spread it; Shift erases. Keys: arrows, and Enter to start and end.")
          : _ (
              "Draw right across a region to cut a piece off. Or steer with the arrow keys, and start and end with Enter."));
}

static void
ml_region_tool_finalize (GObject *object)
{
  MlRegionTool *self = ML_REGION_TOOL (object);

  g_clear_object (&self->size);
  g_array_unref (self->stroke);
  ml_region_tints_clear (&self->tints);

  G_OBJECT_CLASS (ml_region_tool_parent_class)->finalize (object);
}

static void
ml_region_tool_class_init (MlRegionToolClass *klass)
{
  MlToolClass *tool_class = ML_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_region_tool_finalize;
  tool_class->cursor_name = "crosshair";
  tool_class->draws_strokes = TRUE;
  tool_class->press = ml_region_tool_press;
  tool_class->drag = ml_region_tool_drag;
  tool_class->release = ml_region_tool_release;
  tool_class->hover = ml_region_tool_hover;
  tool_class->cancel = ml_region_tool_cancel;
  tool_class->draw = ml_region_tool_draw;
  tool_class->dup_hint = ml_region_tool_dup_hint;
}

static void
ml_region_tool_init (MlRegionTool *self)
{
  self->stroke = ml_array_new (MlPoint);
}

MlTool *
ml_region_divider_new (MlView *view)
{
  MlRegionTool *self = g_object_new (ML_TYPE_REGION_TOOL, NULL);

  self->view = view;
  return ML_TOOL (self);
}

MlTool *
ml_region_brush_new (MlView *view, GtkAdjustment *size)
{
  MlRegionTool *self = ML_REGION_TOOL (ml_region_divider_new (view));

  self->size = g_object_ref (size);
  return ML_TOOL (self);
}
