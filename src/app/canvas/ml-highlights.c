#include "config.h"

#include "app/canvas/ml-highlights.h"

#include "render/ml-paint.h"

#define WHITE ML_COLOUR_RGB (0xFFFFFF)
#define RING_GAP 4
#define HIGHLIGHT_WIDTH 3

/* Beyond this, names would cover each other and the picture. */
#define MAX_NAMED 16

gboolean
ml_highlight_locate (const MlSheetView *on, cairo_t *cr, MlId place, guint role, MlPoint *at)
{
  double margin = ml_scene_get_marker_radius (on->scene, on->zoom) + ML_LABEL_MAX_WIDTH / 2.0;
  MlBox clip;

  if (!ml_scene_get_centre (on->scene, place, role, at))
    return FALSE;

  *at = ml_sheet_view_scale (on, *at);
  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  return at->x > clip.left - margin && at->x < clip.right + margin && at->y > clip.top - margin
         && at->y < clip.bottom + margin;
}

void
ml_highlight_place (const MlSheetView *on,
                    cairo_t *cr,
                    MlId place,
                    MlColour colour,
                    const char *caption)
{
  double radius = ml_scene_get_marker_radius (on->scene, on->zoom) + RING_GAP;
  MlPoint at;

  if (!ml_highlight_locate (on, cr, place, 0, &at))
    return;

  ml_paint_ring (cr, at, radius, colour, 2);
  if (caption != NULL)
    ml_scene_draw_label (on->scene, cr, on->zoom, place, caption, colour);
}

static void
draw_name (const MlSheetView *on, cairo_t *cr, MlId id)
{
  MlPoint at;

  if (ml_highlight_locate (on, cr, id, 0, &at))
    ml_scene_draw_name (on->scene, cr, on->zoom, id);
}

/* Only where the picture does not print them, and there is room. */
static void
draw_names (const MlSheetView *on, cairo_t *cr, GArray *ids)
{
  if (ids->len <= MAX_NAMED && !ml_scene_spares_picture (on->scene)
      && !ml_scene_is_crowded (on->scene, on->zoom))
    ML_FOR_EACH (const MlId, id, ids)
      draw_name (on, cr, *id);
}

static double
get_inset (const MlSheetView *on)
{
  return ml_scene_get_marker_radius (on->scene, on->zoom) + 1;
}

static void
draw_relations (const MlSheetView *on, cairo_t *cr, MlId place)
{
  g_autoptr (GArray) links = ml_scene_list_links (on->scene, place);
  g_autoptr (GArray) neighbours = ml_array_new (MlId);

  ML_FOR_EACH (const MlSceneLink, link, links)
    if (link->is_summarised)
      ml_link_shape_draw_faintly (&link->shape, cr, on->zoom, get_inset (on));
    else
      {
        ml_link_shape_draw (&link->shape, cr, on->zoom, get_inset (on), HIGHLIGHT_WIDTH);
        g_array_append_vals (neighbours, link->key.from == place ? &link->key.to : &link->key.from,
                             1);
      }
  ML_FOR_EACH (const MlSceneLink, link, links)
    ml_scene_raise_captions (on->scene, cr, on->zoom,
                             link->key.from == place ? link->key.to : link->key.from);
  draw_name (on, cr, place);
  draw_names (on, cr, neighbours);
}

static void
draw_group (MlView *view, const MlSheetView *on, cairo_t *cr, MlId group, MlColour colour)
{
  g_autoptr (GArray) places = ml_map_list_group_places (ml_view_get_map (view), group);
  double radius = ml_scene_get_marker_radius (on->scene, on->zoom) + 1;
  MlPoint at;

  ML_FOR_EACH (const MlId, id, places)
    if (ml_highlight_locate (on, cr, *id, 0, &at))
      ml_paint_ring (cr, at, radius, colour, HIGHLIGHT_WIDTH);
  draw_names (on, cr, places);
}

static void
draw_selected_link (MlView *view, const MlSheetView *on, cairo_t *cr, MlLinkKey key)
{
  MlMap *map = ml_view_get_map (view);
  MlLinkShape shape;

  if (ml_scene_get_link_shape (on->scene, key, &shape))
    {
      shape.colour = ML_SELECTION_COLOUR;
      ml_link_shape_draw (&shape, cr, on->zoom, get_inset (on), HIGHLIGHT_WIDTH);
    }
  draw_name (on, cr, key.from);
  draw_name (on, cr, key.to);

  ML_FOR_EACH (const MlLink, link, ml_map_get_place (map, key.from)->links)
    if (link->target.id == key.to && link->type == key.type && link->condition.id != 0)
      {
        ml_highlight_place (on, cr, link->condition.id, ML_CONDITION_COLOUR, NULL);
        draw_group (view, on, cr, link->condition.id, ML_CONDITION_COLOUR);
      }
}

static void
draw_selection (MlView *view, const MlSheetView *on, cairo_t *cr)
{
  MlMap *map = ml_view_get_map (view);
  MlSelection *selection = ml_view_get_selection (view);
  GArray *ids = ml_selection_get_ids (selection);
  MlLinkKey link;
  MlPoint at;

  if (ml_selection_get_link (selection, &link))
    draw_selected_link (view, on, cr, link);
  else if (ids->len == 1 && ml_selection_has_kind (selection, ML_KIND_PLACE))
    draw_relations (on, cr, g_array_index (ids, MlId, 0));

  ML_FOR_EACH (const MlId, id, ids)
    {
      const MlGroup *group = ml_map_get_group (map, *id);

      if (group != NULL)
        draw_group (view, on, cr, *id,
                    group->item.klass->kind == ML_KIND_GROUP ? ml_map_get_group_colour (map, group)
                                                             : ML_SELECTION_COLOUR);
      else if (ml_highlight_locate (on, cr, *id, ml_selection_get_role (selection), &at))
        ml_paint_ring (cr, at, ml_scene_get_marker_radius (on->scene, on->zoom) + RING_GAP,
                       ML_SELECTION_COLOUR, HIGHLIGHT_WIDTH);
    }
}

static gboolean
is_sole_selection (MlView *view, MlId place)
{
  GArray *ids = ml_selection_get_ids (ml_view_get_selection (view));

  return !ml_view_is_preview (view) && ids->len == 1 && g_array_index (ids, MlId, 0) == place;
}

void
ml_highlights_draw (MlView *view, const MlSheetView *on, cairo_t *cr)
{
  MlMap *map = ml_view_get_map (view);
  const MlPointer *pointer = ml_view_get_pointer (view);
  const MlPlace *hovered = pointer != NULL ? ml_map_get_place (map, pointer->place) : NULL;
  const MlItem *selected = ml_selection_get_first (ml_view_get_selection (view));

  /* Highlights would stay behind where the dragged markers were. */
  if (ml_scene_has_lifted (on->scene))
    return;

  if (hovered != NULL)
    {
      if (!is_sole_selection (view, hovered->item.id))
        draw_relations (on, cr, hovered->item.id);
      ml_highlight_place (on, cr, hovered->item.id, WHITE, NULL);
    }
  if (!ml_view_is_preview (view))
    draw_selection (view, on, cr);

  if (hovered != NULL)
    ml_scene_raise_captions (on->scene, cr, on->zoom, hovered->item.id);
  if (selected != NULL && is_sole_selection (view, selected->id))
    ml_scene_raise_captions (on->scene, cr, on->zoom, selected->id);
}
