#include "config.h"

#include "app/canvas/ml-highlights.h"

#include "render/ml-paint.h"

#define WHITE ML_COLOUR_RGB (0xFFFFFF)
#define RING_GAP 4
#define HIGHLIGHT_WIDTH 3

/* Beyond this, names would cover each other and the picture. */
#define MAX_NAMED 16

static gboolean
locate (const MlSheetView *on, cairo_t *cr, MlId place, guint role, MlPoint *at)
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

  if (!locate (on, cr, place, 0, &at))
    return;

  ml_paint_ring (cr, at, radius, colour, 2);
  if (caption != NULL)
    ml_paint_label (cr, (MlPoint){ at.x, at.y - radius - ML_LABEL_HEIGHT }, caption, colour);
}

static void
draw_name (MlMap *map, const MlSheetView *on, cairo_t *cr, MlId id)
{
  const MlItem *item = ml_map_get (map, id);
  MlPoint at;

  if (!ml_scene_shows_names (on->scene, on->zoom) && locate (on, cr, id, 0, &at))
    ml_paint_label (cr, (MlPoint){ at.x, at.y + ml_scene_get_marker_radius (on->scene, on->zoom) },
                    item->name, WHITE);
}

/* A @colour of 0 keeps the link's own. */
static void
draw_link (const MlSheetView *on, cairo_t *cr, MlLinkKey key, MlColour colour)
{
  MlLinkShape shape;

  if (!ml_scene_get_link_shape (on->scene, key, &shape))
    return;

  if (colour != 0)
    shape.colour = colour;
  ml_link_shape_draw (&shape, cr, on->zoom, ml_scene_get_marker_radius (on->scene, on->zoom) + 1,
                      HIGHLIGHT_WIDTH);
}

static void
draw_relations (MlMap *map, const MlSheetView *on, cairo_t *cr, const MlPlace *place)
{
  g_autoptr (GArray) neighbours = ml_array_new (MlId);
  MlId id = place->item.id;

  ML_FOR_EACH (const MlLink, link, place->links)
    if (link->target.id != 0)
      {
        draw_link (on, cr, (MlLinkKey){ id, link->target.id, link->type }, 0);
        g_array_append_val (neighbours, link->target.id);
      }

  for (guint type = 0; type < ml_map_get_game (map)->n_link_types; type++)
    {
      g_autoptr (GArray) sources = ml_map_list_linking_to (map, id, type);

      ML_FOR_EACH (const MlId, source, sources)
        {
          draw_link (on, cr, (MlLinkKey){ *source, id, type }, 0);
          if (ml_place_find_link (place, *source, type) == NULL)
            g_array_append_val (neighbours, *source);
        }
    }

  if (neighbours->len <= MAX_NAMED && !ml_scene_is_crowded (on->scene, on->zoom))
    ML_FOR_EACH (const MlId, neighbour, neighbours)
      draw_name (map, on, cr, *neighbour);
  draw_name (map, on, cr, id);
}

static void
draw_group (MlMap *map, const MlSheetView *on, cairo_t *cr, MlId group, MlColour colour)
{
  g_autoptr (GArray) places = ml_map_list_group_places (map, group);
  double radius = ml_scene_get_marker_radius (on->scene, on->zoom) + RING_GAP + 2;
  MlPoint at;

  ML_FOR_EACH (const MlId, id, places)
    if (locate (on, cr, *id, 0, &at))
      {
        ml_paint_ring (cr, at, radius, colour, 5);
        ml_paint_ring (cr, at, radius + 3, WHITE, 1.5);
        if (places->len <= MAX_NAMED)
          draw_name (map, on, cr, *id);
      }
}

static void
draw_selected_link (MlMap *map, const MlSheetView *on, cairo_t *cr, MlLinkKey key)
{
  draw_link (on, cr, key, ML_SELECTION_COLOUR);
  draw_name (map, on, cr, key.from);
  draw_name (map, on, cr, key.to);

  ML_FOR_EACH (const MlLink, link, ml_map_get_place (map, key.from)->links)
    if (link->target.id == key.to && link->type == key.type && link->condition.id != 0)
      {
        ml_highlight_place (on, cr, link->condition.id, ML_CONDITION_COLOUR, NULL);
        draw_group (map, on, cr, link->condition.id, ML_CONDITION_COLOUR);
      }
}

static void
draw_selection (MlMap *map, MlSelection *selection, const MlSheetView *on, cairo_t *cr)
{
  GArray *ids = ml_selection_get_ids (selection);
  MlLinkKey link;
  MlPoint at;

  if (ml_selection_get_link (selection, &link))
    draw_selected_link (map, on, cr, link);
  else if (ids->len == 1 && ml_selection_has_kind (selection, ML_KIND_PLACE))
    draw_relations (map, on, cr, (const MlPlace *) ml_selection_get_first (selection));

  ML_FOR_EACH (const MlId, id, ids)
    {
      const MlGroup *group = ml_map_get_group (map, *id);

      if (group != NULL)
        draw_group (map, on, cr, *id,
                    group->item.klass->kind == ML_KIND_GROUP ? ml_map_get_group_colour (map, group)
                                                             : ML_SELECTION_COLOUR);
      else if (locate (on, cr, *id, ml_selection_get_role (selection), &at))
        ml_paint_ring (cr, at, ml_scene_get_marker_radius (on->scene, on->zoom) + RING_GAP,
                       ML_SELECTION_COLOUR, HIGHLIGHT_WIDTH);
    }
}

void
ml_highlights_draw (MlView *view, const MlSheetView *on, cairo_t *cr)
{
  MlMap *map = ml_view_get_map (view);
  const MlPointer *pointer = ml_view_get_pointer (view);
  const MlPlace *hovered = pointer != NULL ? ml_map_get_place (map, pointer->place) : NULL;

  /* Highlights would stay behind where the dragged markers were. */
  if (ml_scene_has_lifted (on->scene))
    return;

  if (hovered != NULL)
    {
      draw_relations (map, on, cr, hovered);
      ml_highlight_place (on, cr, hovered->item.id, WHITE, NULL);
    }
  if (!ml_view_is_preview (view))
    draw_selection (map, ml_view_get_selection (view), on, cr);
}
