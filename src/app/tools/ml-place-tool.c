#include "config.h"

#include "app/tools/ml-board-tools.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/canvas/ml-highlights.h"
#include "app/tools/ml-place-queue.h"
#include "base/ml-limits.h"
#include "base/ml-text.h"
#include "model/ml-describe.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"
#include "render/ml-army-number.h"
#include "render/ml-paint.h"

struct _MlPlaceTool
{
  MlTool parent_instance;

  MlView *view; /* unowned */
  MlPlaceQueue *queue;

  MlId sheet; /* 0 off the canvas */
  MlPoint point;
  GdkModifierType modifiers;
  gboolean is_naming; /* the point is fixed, and waits for its name */
};

G_DEFINE_FINAL_TYPE (MlPlaceTool, ml_place_tool, ML_TYPE_TOOL)

/* What the next click places: a selected place that lacks a marker, or else the queue's next. */
static const char *
peek (MlPlaceTool *self, MlId *id)
{
  const MlItem *selected = ml_selection_get_first (ml_view_get_selection (self->view));

  if (!ml_item_is_a (selected, &ml_place_class)
      || ml_map_is_placed (ml_view_get_map (self->view), (const MlPlace *) selected))
    return ml_place_queue_peek (self->queue, id);

  *id = selected->id;
  return selected->name;
}

static void
snap_derived_markers (MlPlaceTool *self, MlEdit *edit, MlId id)
{
  MlMap *map = ml_edit_get_map (edit);
  MlPoint centre;

  ML_FOR_EACH_ITEM (MlItem, sheet, map, ML_KIND_SHEET)
    if (sheet->id != self->sheet
        && ml_map_get_centre (map, ml_map_get_place (map, id), sheet->id, 0, &centre))
      ml_edit_set_centre (
          edit, id, sheet->id, 0,
          ml_view_snap (self->view,
                        &(MlPointer){ .on.sheet = sheet->id, .modifiers = self->modifiers },
                        centre));
}

/* Creates the place if @id is 0. */
static void
place (MlPlaceTool *self, MlId id, const char *name)
{
  MlMap *map = ml_view_get_map (self->view);
  g_autofree char *edit_name = g_strdup_printf (_ ("Place %s"), name);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, edit_name);

  if (id == 0 && ml_map_count (map, ML_KIND_PLACE) >= ML_MAX_PLACES)
    {
      ml_workspace_notify (ml_view_get_workspace (self->view),
                           _ ("A map cannot have more than %d territories"), ML_MAX_PLACES);
      return;
    }

  if (id == 0)
    {
      MlPlace *added = ml_edit_create (edit, ml_map_get_game (map)->place_class, name);

      added->board = ml_map_get_sheet (map, self->sheet)->board;
      id = added->item.id;
    }
  ml_edit_set_centre (edit, id, self->sheet, 0, self->point);
  ml_edit_derive_markers (edit, id);
  snap_derived_markers (self, edit, id);
  ml_selection_select (ml_view_get_selection (self->view), id);
  ml_edit_commit (edit);
}

static gboolean
accept_name (const char *text, gpointer user_data)
{
  MlPlaceTool *self = user_data;
  MlMap *map = ml_view_get_map (self->view);
  g_autofree char *typed = text != NULL ? ml_text_clean_name (text) : NULL;
  g_autofree char *spare =
      ml_map_make_unique_name (map, ML_KIND_PLACE, _ (ml_map_get_game (map)->place_label));
  const MlPlace *existing =
      typed != NULL ? ml_map_find_place (map, ml_map_get_sheet (map, self->sheet)->board, typed)
                    : NULL;

  if (existing != NULL && ml_map_is_placed (map, existing))
    {
      ml_workspace_notify (ml_view_get_workspace (self->view), _ ("The name “%s” is taken"), typed);
      return FALSE;
    }

  if (typed != NULL)
    place (self, existing != NULL ? existing->item.id : 0, *typed != '\0' ? typed : spare);
  self->is_naming = FALSE;
  self->sheet = 0;
  ml_tool_changed (ML_TOOL (self));
  return TRUE;
}

static void
ml_place_tool_hover (MlTool *tool, const MlPointer *pointer)
{
  MlPlaceTool *self = ML_PLACE_TOOL (tool);

  if (self->is_naming)
    return;

  self->sheet = pointer != NULL ? pointer->on.sheet : 0;
  self->modifiers = pointer != NULL ? pointer->modifiers : 0;
  if (pointer != NULL)
    self->point = ml_view_snap (self->view, pointer, pointer->point);
  ml_tool_changed (tool);
}

static void
ml_place_tool_release (MlTool *tool, const MlPointer *pointer)
{
  MlPlaceTool *self = ML_PLACE_TOOL (tool);
  MlId id;
  g_autofree char *name = g_strdup (peek (self, &id));
  /* Only a click right on a number hits it, since markers may overlap on a crowded map. */
  MlId covered =
      ml_scene_find_marker (pointer->on.scene, pointer->point, ML_ARMY_NUMBER_HEIGHT / 2.0);

  ml_place_tool_hover (tool, pointer);
  if (covered != 0 && covered != id)
    ml_selection_select (ml_view_get_selection (self->view), covered);
  else if (name != NULL)
    place (self, id, name);
  else
    {
      self->is_naming = TRUE;
      ml_view_ask_name (self->view,
                        &(MlNameRequest){ self->sheet, self->point, NULL, accept_name, self });
    }
  ml_tool_changed (tool);
}

static void
ml_place_tool_draw (MlTool *tool, const MlSheetView *on, cairo_t *cr)
{
  MlPlaceTool *self = ML_PLACE_TOOL (tool);
  MlPoint at = ml_sheet_view_scale (on, (MlPoint){ round (self->point.x), round (self->point.y) });
  double radius = ml_scene_get_marker_radius (on->scene, on->zoom);
  MlId id;
  const char *name = peek (self, &id);

  if (on->sheet != self->sheet)
    return;

  ml_paint_ring (cr, at, radius, ML_SELECTION_COLOUR, 2);
  if (name != NULL)
    ml_paint_label (cr, (MlPoint){ at.x, at.y - radius - ML_LABEL_HEIGHT }, name,
                    ML_COLOUR_RGB (0xFFFFFF));
}

static char *
ml_place_tool_dup_hint (MlTool *tool)
{
  MlPlaceTool *self = ML_PLACE_TOOL (tool);
  MlId id;
  const char *name = peek (self, &id);
  const MlGame *game = ml_map_get_game (ml_view_get_map (self->view));

  if (self->is_naming)
    return g_strdup (_ ("Type the name and press Enter. Escape cancels."));
  if (name == NULL)
    return g_strdup (_ (game->place_hint));
  return g_strdup_printf (game->symbols != NULL ? _ ("Click where the unit of %s stands.")
                                                : _ ("Click where the army number of %s goes."),
                          name);
}

static void
ml_place_tool_finalize (GObject *object)
{
  g_clear_object (&ML_PLACE_TOOL (object)->queue);

  G_OBJECT_CLASS (ml_place_tool_parent_class)->finalize (object);
}

static void
ml_place_tool_class_init (MlPlaceToolClass *klass)
{
  MlToolClass *tool_class = ML_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_place_tool_finalize;
  tool_class->cursor_name = "crosshair";
  tool_class->asks_after_click = TRUE;
  tool_class->drag = tool_class->hover = ml_place_tool_hover;
  tool_class->release = ml_place_tool_release;
  tool_class->draw = ml_place_tool_draw;
  tool_class->dup_hint = ml_place_tool_dup_hint;
}

static void
ml_place_tool_init (MlPlaceTool *self)
{
}

MlTool *
ml_place_tool_new (MlView *view)
{
  MlPlaceTool *self = g_object_new (ML_TYPE_PLACE_TOOL, NULL);

  self->view = view;
  self->queue = g_object_ref (ml_view_get_service (view, ML_TYPE_PLACE_QUEUE));
  g_signal_connect_object (self->queue, "changed", G_CALLBACK (ml_tool_changed), self,
                           G_CONNECT_SWAPPED);
  return ML_TOOL (self);
}
