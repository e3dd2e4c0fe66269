/* Keeps a scene's nodes in step with its map. Each node caches a bounding box, so an edit
 * redraws only the boxes of the places that it touched. */

#include "config.h"

#include "render/ml-scene-private.h"

#include <math.h>

#include "imaging/regions/ml-region-edits.h"
#include "model/ml-markers.h"

/* Beyond this many changes at once, starting afresh is cheaper than following each. */
#define MAX_FOLLOWED_CHANGES 64

static const MlBox nowhere = { G_MAXDOUBLE, G_MAXDOUBLE, -G_MAXDOUBLE, -G_MAXDOUBLE };

G_DEFINE_FINAL_TYPE (MlScene, ml_scene, G_TYPE_OBJECT)

static guint damaged_signal;

static void
include (MlBox *box, MlPoint point, double reach)
{
  *box = (MlBox){ MIN (box->left, point.x - reach), MIN (box->top, point.y - reach),
                  MAX (box->right, point.x + reach), MAX (box->bottom, point.y + reach) };
}

static void
damage (MlScene *self, const MlBox *box)
{
  if (box == NULL || box->left <= box->right)
    g_signal_emit (self, damaged_signal, 0, box);
}

static void
damage_marker (MlScene *self, const MlSceneNode *node)
{
  MlBox box = ml_box_around (node->centre, 0);

  if (node->has_centre)
    damage (self, &box);
}

static MlPoint
get_shown_centre (MlScene *self, const MlSceneNode *node, MlPoint shift)
{
  return node->is_lifted && self->lifted_role == 0
             ? (MlPoint){ node->centre.x + shift.x, node->centre.y + shift.y }
             : node->centre;
}

gboolean
ml_scene_shape_link (MlScene *self,
                     const MlSceneNode *node,
                     const MlLink *link,
                     MlPoint lifted_shift,
                     MlLinkShape *shape)
{
  const MlSceneNode *target = ml_scene_get_node (self, link->target.id);

  if (!node->has_centre || !target->has_centre || target == node)
    return FALSE;

  *shape = ml_link_shape_for_link (self->map, node->place, link,
                                   get_shown_centre (self, node, lifted_shift),
                                   get_shown_centre (self, target, lifted_shift), self->size);
  return TRUE;
}

static void
locate_node (MlScene *self, MlId id)
{
  const MlPlace *place = ml_map_get_place (self->map, id);
  const MlSheet *sheet = ml_map_get_sheet (self->map, self->sheet);
  MlSceneNode *node = ml_scene_get_node (self, id);

  node->place = place != NULL && sheet != NULL && place->board == sheet->board ? place : NULL;
  node->has_centre = ml_map_get_centre (self->map, node->place, self->sheet, 0, &node->centre);
}

static void
bound_node (MlScene *self, MlSceneNode *node)
{
  MlLinkShape shape;
  MlPoint centre;

  node->bounds = nowhere;
  if (node->place == NULL)
    return;

  for (guint role = 0; role < ml_map_get_game (self->map)->n_marker_roles; role++)
    if (ml_map_get_centre (self->map, node->place, self->sheet, role, &centre))
      include (&node->bounds, centre, 0);

  ML_FOR_EACH (const MlLink, link, node->place->links)
    if (ml_scene_shape_link (self, node, link, (MlPoint){ 0, 0 }, &shape))
      {
        double bulge = shape.bend != 0
                           ? hypot (shape.to.x - shape.from.x, shape.to.y - shape.from.y)
                                 * fabs (shape.bend) / 2
                           : 0;

        include (&node->bounds, shape.from, bulge);
        include (&node->bounds, shape.to, bulge);
        include (&node->bounds, (MlPoint){ shape.to.x + shape.wrap.x, shape.to.y + shape.wrap.y },
                 0);
        include (&node->bounds,
                 (MlPoint){ shape.from.x - shape.wrap.x, shape.from.y - shape.wrap.y }, 0);
      }
}

/* A place takes the colour of its first group, preferring groups that the user coloured. */
static void
colour_nodes (MlScene *self)
{
  g_autofree MlColour *colours = g_new0 (MlColour, self->nodes->len);
  gboolean is_recoloured = FALSE;

  for (int picked = TRUE; picked >= FALSE; picked--)
    ML_FOR_EACH_ITEM (MlGroup, group, self->map, ML_KIND_GROUP)
      if ((group->colour != 0) == picked && group->head == 0)
        ML_FOR_EACH (const MlMember, member, group->members)
          if (colours[member->ref.id] == 0)
            colours[member->ref.id] = ml_map_get_group_colour (self->map, group);

  for (MlId id = 0; id < self->nodes->len; id++)
    {
      MlSceneNode *node = ml_scene_get_node (self, id);

      is_recoloured |= node->group_colour != colours[id];
      if (node->group_colour != colours[id])
        damage_marker (self, node);
      node->group_colour = colours[id];
    }
  if (is_recoloured && ml_map_get_regions (self->map) != NULL)
    damage (self, NULL);
}

static double
measure_spacing (MlScene *self)
{
  guint count = 0;

  ML_FOR_EACH (const MlSceneNode, node, self->nodes)
    count += node->has_centre;
  return sqrt (self->size.width * self->size.height / MAX (count, 1));
}

static void
rebuild (MlScene *self)
{
  /* A new style may come between a change to the map and its signal. */
  g_array_set_size (self->nodes, ml_map_get_id_limit (self->map));
  if (ml_map_get_sheet (self->map, self->sheet) != NULL)
    self->size = ml_map_get_sheet_size (self->map, self->sheet);

  for (MlId id = 0; id < self->nodes->len; id++)
    locate_node (self, id);
  ML_FOR_EACH (MlSceneNode, node, self->nodes)
    bound_node (self, node);
  self->spacing = measure_spacing (self);
  ml_scene_update_symbols (self);
  if (ml_map_get_regions (self->map) != NULL && ml_map_get_sheet (self->map, self->sheet) != NULL)
    self->regions_transform = ml_map_get_regions_transform (self->map, self->sheet);
  damage (self, NULL);
  colour_nodes (self);
}

static void
rebound_node (MlScene *self, MlSceneNode *node)
{
  damage (self, &node->bounds);
  bound_node (self, node);
  damage (self, &node->bounds);
}

static gboolean
links_to_any (const MlSceneNode *node, const guint8 *marked)
{
  if (node->place != NULL)
    ML_FOR_EACH (const MlLink, link, node->place->links)
      if (marked[link->target.id])
        return TRUE;
  return FALSE;
}

static void
follow_places (MlScene *self, const MlChangeSet *set)
{
  g_autofree guint8 *changed = g_new0 (guint8, self->nodes->len);

  for (guint i = 0; i < set->n_changes; i++)
    {
      const MlItem *item = ml_change_get_item (&set->changes[i]);

      changed[item->id] = item->klass->kind == ML_KIND_PLACE;
      locate_node (self, item->id);
    }

  /* How a link looks depends on its target too: where that is, and whether it links back. */
  for (MlId id = 1; id < self->nodes->len; id++)
    if (changed[id] || links_to_any (ml_scene_get_node (self, id), changed))
      rebound_node (self, ml_scene_get_node (self, id));
}

/* The transform of the regions is fitted to the markers, so moving one can change it. */
static gboolean
shifts_regions (MlScene *self, const MlChangeSet *set)
{
  MlTransform now;

  if (!(set->kinds & ML_MASK (ML_KIND_PLACE)) || ml_map_get_regions (self->map) == NULL
      || ml_map_get_sheet (self->map, self->sheet) == NULL)
    return FALSE;
  now = ml_map_get_regions_transform (self->map, self->sheet);
  return ml_point_distance (now.shift, self->regions_transform.shift) > 1
         || ml_point_distance (now.scale, self->regions_transform.scale) > 0.002;
}

static void
on_map_changed (MlScene *self, const MlChangeSet *set)
{
  const MlKindMask followed =
      ML_MASK (ML_KIND_PLACE) | ML_MASK (ML_KIND_GROUP) | ML_MASK (ML_KIND_NOTE);
  const MlKindMask redrawn = ML_MASK (ML_KIND_SHEET) | ML_MASK (ML_KIND_REGIONS);

  g_array_set_size (self->nodes, ml_map_get_id_limit (self->map));
  if ((set->kinds & redrawn) || shifts_regions (self, set)
      || ((set->kinds & followed) && set->n_changes > MAX_FOLLOWED_CHANGES))
    {
      rebuild (self);
      return;
    }

  if (ml_scene_update_symbols (self))
    damage (self, NULL);
  if (set->kinds & ML_MASK (ML_KIND_PLACE))
    follow_places (self, set);
  if (set->kinds & ML_MASK (ML_KIND_GROUP))
    colour_nodes (self);

  /* Spacing decides the level of detail, so it moves in steps rather than with every new place. */
  if ((set->rearranged & ML_MASK (ML_KIND_PLACE))
      && fabs (log (measure_spacing (self) / self->spacing)) > 0.2)
    rebuild (self);
}

static void
ml_scene_finalize (GObject *object)
{
  MlScene *self = ML_SCENE (object);

  g_clear_object (&self->map);
  g_clear_object (&self->picture);
  g_clear_pointer (&self->looks, g_array_unref);
  g_clear_pointer (&self->badges, g_array_unref);
  g_clear_pointer (&self->symbols, g_array_unref);
  g_array_unref (self->nodes);
  g_array_unref (self->lifted_scope);
  g_hash_table_unref (self->images);
  ml_region_tints_clear (&self->tints);

  G_OBJECT_CLASS (ml_scene_parent_class)->finalize (object);
}

static void
ml_scene_class_init (MlSceneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_scene_finalize;

  damaged_signal = g_signal_new ("damaged", ML_TYPE_SCENE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ml_scene_init (MlScene *self)
{
  self->nodes = ml_array_new (MlSceneNode);
  self->lifted_scope = ml_array_new (MlId);
  self->images = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                        (GDestroyNotify) cairo_surface_destroy);
}

MlScene *
ml_scene_new (MlMap *map, MlId sheet)
{
  MlScene *self;

  g_return_val_if_fail (ml_map_get_sheet (map, sheet) != NULL, NULL);

  self = g_object_new (ML_TYPE_SCENE, NULL);
  self->map = g_object_ref (map);
  self->sheet = sheet;
  rebuild (self);
  g_signal_connect_object (map, "changed", G_CALLBACK (on_map_changed), self, G_CONNECT_SWAPPED);
  return self;
}

MlSize
ml_scene_get_size (MlScene *self)
{
  return self->size;
}

MlBox
ml_scene_get_extent (MlScene *self)
{
  MlBox extent = { 0, 0, self->size.width, self->size.height };
  /* A typo in a coordinate should not shrink the picture to a dot. */
  MlBox nearby = { -extent.right, -extent.bottom, 2 * extent.right, 2 * extent.bottom };

  ML_FOR_EACH (const MlSceneNode, node, self->nodes)
    if (node->has_centre && ml_box_meets (nearby, ml_box_around (node->centre, 0)))
      include (&extent, node->centre, 0);
  return extent;
}

void
ml_scene_set_picture (MlScene *self, MlPicture *picture)
{
  if (g_set_object (&self->picture, picture))
    damage (self, NULL);
}

/* Rebuilding also takes up a change in the game's marker offset. */
void
ml_scene_set_style (MlScene *self, const MlSceneStyle *style)
{
  self->style = *style;
  rebuild (self);
}

void
ml_scene_set_looks (MlScene *self, GArray *looks)
{
  if (looks == self->looks)
    return;

  g_clear_pointer (&self->looks, g_array_unref);
  self->looks = looks != NULL ? g_array_ref (looks) : NULL;
  damage (self, NULL);
}

void
ml_scene_set_badges (MlScene *self, GArray *badges)
{
  g_autoptr (GArray) old = g_steal_pointer (&self->badges);

  self->badges = badges != NULL ? g_array_ref (badges) : NULL;
  for (MlId id = 0; id < self->nodes->len; id++)
    if (ml_badges_get (old, id) != ml_badges_get (badges, id))
      damage_marker (self, ml_scene_get_node (self, id));
}

void
ml_scene_set_lifted (MlScene *self, GArray *places, guint role)
{
  g_autofree guint8 *lifted = g_new0 (guint8, self->nodes->len);
  g_autoptr (GArray) moved = NULL;

  ML_FOR_EACH (const MlId, id, self->lifted_scope)
    {
      ml_scene_get_node (self, *id)->is_lifted = FALSE;
      damage (self, &ml_scene_get_node (self, *id)->bounds);
    }
  g_array_set_size (self->lifted_scope, 0);
  self->lifts_all_roles = role == ML_ALL_ROLES;
  self->lifted_role = self->lifts_all_roles ? 0 : role;
  if (places == NULL)
    return;

  moved = self->lifts_all_roles ? ml_map_list_with_parts (self->map, places) : g_array_ref (places);
  ML_FOR_EACH (const MlId, id, moved)
    lifted[*id] = TRUE;
  for (MlId id = 1; id < self->nodes->len; id++)
    {
      MlSceneNode *node = ml_scene_get_node (self, id);

      node->is_lifted = lifted[id];
      if (node->is_lifted || links_to_any (node, lifted))
        {
          g_array_append_val (self->lifted_scope, id);
          damage (self, &node->bounds);
        }
    }
}

gboolean
ml_scene_has_lifted (MlScene *self)
{
  return self->lifted_scope->len > 0;
}

gboolean
ml_scene_get_centre (MlScene *self, MlId place, guint role, MlPoint *centre)
{
  const MlSceneNode *node = ml_scene_get_node (self, place);

  if (role > 0)
    return ml_map_get_centre (self->map, node->place, self->sheet, role, centre);

  *centre = node->centre;
  return node->has_centre;
}

gboolean
ml_scene_get_link_shape (MlScene *self, MlLinkKey key, MlLinkShape *shape)
{
  const MlSceneNode *node = ml_scene_get_node (self, key.from);
  const MlLink *link =
      node->place != NULL ? ml_place_find_link (node->place, key.to, key.type) : NULL;

  return link != NULL && ml_scene_shape_link (self, node, link, (MlPoint){ 0, 0 }, shape);
}
