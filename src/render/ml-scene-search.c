/* Finds what lies at a point of a scene. */

#include "config.h"

#include "render/ml-scene-private.h"

#include <math.h>

/* In view pixels. */
#define MIN_SYMBOL_REACH 6

MlId
ml_scene_find_marker (MlScene *self, MlPoint point, double reach)
{
  g_autoptr (GArray) nearby =
      ml_point_grid_find (self->grid, ml_box_around (point, reach), G_MAXUINT);
  MlId nearest = 0;

  ML_FOR_EACH (const MlGridPoint, entry, nearby)
    {
      double distance = ml_point_distance (entry->point, point);

      /* Of two on one spot, the later lies on top. */
      if (distance < reach || (distance <= reach && entry->id > nearest))
        {
          reach = distance;
          nearest = entry->id;
        }
    }
  return nearest;
}

/* How far @point is from a marker other than the first, or infinite if it is not on it. */
static double
measure_to_symbol (MlScene *self, const MlSceneNode *node, guint role, MlPoint point, double zoom)
{
  const MlSymbol *symbol = ml_scene_get_symbol (self, node->place->item.id, role, zoom);
  double scale = ml_scene_get_symbol_scale (self, zoom) / zoom;
  MlPoint centre;

  if (symbol == NULL || !ml_scene_get_centre (self, node->place->item.id, role, &centre)
      || ml_point_distance (centre, point)
             > MAX (symbol->size * scale / 2, MIN_SYMBOL_REACH / zoom))
    return INFINITY;
  /* The first lies on top. */
  if (node->has_centre && ml_point_distance (node->centre, point) < 0.4 * self->symbol_size * scale)
    return INFINITY;
  return ml_point_distance (centre, point);
}

MlId
ml_scene_find_any_marker (MlScene *self, MlPoint point, double reach, double zoom, guint *role)
{
  MlId nearest = ml_scene_find_marker (self, point, reach);
  double least =
      nearest != 0 ? ml_point_distance (ml_scene_get_node (self, nearest)->centre, point) : reach;

  *role = 0;
  for (guint i = 1; i < ml_map_get_game (self->map)->n_marker_roles; i++)
    ML_FOR_EACH (const MlSceneNode, node, self->nodes)
      if (node->place != NULL && measure_to_symbol (self, node, i, point, zoom) < least)
        {
          least = measure_to_symbol (self, node, i, point, zoom);
          nearest = node->place->item.id;
          *role = i;
        }
  return nearest;
}

static void
find_nearer_link (GArray *links, MlPoint point, double *reach, MlLinkKey *key)
{
  ML_FOR_EACH (const MlSceneLink, link, links)
    {
      double distance = ml_link_shape_get_distance (&link->shape, point);

      if (distance < *reach - 1e-6)
        {
          *reach = distance;
          *key = link->key;
        }
    }
}

gboolean
ml_scene_find_link (MlScene *self, MlPoint point, double reach, MlLinkKey *key)
{
  MlBox around = ml_box_around (point, reach);

  *key = (MlLinkKey){ 0 };
  ML_FOR_EACH (const MlSceneNode, node, self->nodes)
    if (self->style.links && node->links != NULL
        && ml_box_meets (*ml_scene_get_bounds (self, node->place->item.id), around))
      find_nearer_link (node->links, point, &reach, key);

  if (self->style.links && self->selected->len == 1 && self->summaries->len > 0)
    {
      g_autoptr (GArray) shown =
          ml_scene_list_links (self, g_array_index (self->selected, MlId, 0));

      find_nearer_link (shown, point, &reach, key);
    }
  return key->from != 0;
}

GArray *
ml_scene_find_places (MlScene *self, MlBox box)
{
  GArray *ids = ml_array_new (MlId);

  ML_FOR_EACH (const MlSceneNode, node, self->nodes)
    if (node->has_centre && ml_box_meets (box, ml_box_around (node->centre, 0)))
      g_array_append_val (ids, node->place->item.id);
  return ids;
}

MlId
ml_scene_find_region (MlScene *self, MlPoint point)
{
  const MlRegions *regions = ml_map_get_regions (self->map);
  MlPoint cell;

  if (regions == NULL)
    return 0;
  cell = ml_transform_apply (ml_transform_invert (self->regions_transform), point);
  return ml_regions_get_place (regions, CLAMP (floor (cell.x), -1, regions->width),
                               CLAMP (floor (cell.y), -1, regions->height));
}
