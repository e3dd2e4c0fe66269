/* Finds what lies at a point of a scene. */

#include "config.h"

#include "render/ml-scene-private.h"

#include <math.h>

MlId
ml_scene_find_marker (MlScene *self, MlPoint point, double reach, guint *role)
{
  guint n_roles = role != NULL ? ml_map_get_game (self->map)->n_marker_roles : 1;
  MlBox around = ml_box_around (point, reach);
  MlId nearest = 0;
  double least = reach;
  MlPoint centre;

  ML_FOR_EACH (const MlSceneNode, node, self->nodes)
    for (guint i = 0; i < n_roles && node->place != NULL && ml_box_meets (node->bounds, around);
         i++)
      if (ml_scene_get_centre (self, node->place->item.id, i, &centre)
          && ml_point_distance (centre, point) <= least
          && (i == 0 || !node->has_centre || ml_point_distance (centre, node->centre) >= reach))
        {
          least = ml_point_distance (centre, point);
          nearest = node->place->item.id;
          if (role != NULL)
            *role = i;
        }
  return nearest;
}

gboolean
ml_scene_find_link (MlScene *self, MlPoint point, double reach, MlLinkKey *key)
{
  MlBox around = ml_box_around (point, reach);
  MlLinkShape shape;

  *key = (MlLinkKey){ 0 };
  ML_FOR_EACH (const MlSceneNode, node, self->nodes)
    if (self->style.links && node->place != NULL && ml_box_meets (node->bounds, around))
      ML_FOR_EACH (const MlLink, link, node->place->links)
        if (ml_scene_shape_link (self, node, link, (MlPoint){ 0, 0 }, &shape)
            && ml_link_shape_get_distance (&shape, point) < reach - 1e-6)
          {
            reach = ml_link_shape_get_distance (&shape, point);
            *key = (MlLinkKey){ node->place->item.id, link->target.id, link->type };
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
