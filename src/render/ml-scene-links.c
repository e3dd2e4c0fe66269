/* The shapes of a scene's links. Each place keeps those that it draws. */

#include "config.h"

#include "render/ml-link-route.h"
#include "render/ml-scene-private.h"

/* In the picture's pixels. Symbols have no size there, so theirs follows from the spacing. */
#define ARMY_CLEARANCE (ML_ARMY_RADIUS + 5)
#define SYMBOL_CLEARANCE_SHARE 0.16

/* Among more markers than this, no curve finds a way. */
#define MAX_MARKERS_IN_CORRIDOR 96

/* More summarised links than this in one direction are shown by marks on their other ends. */
#define MAX_SUMMARISED_LINES 12

/* 0 where the markers leave no room between them. */
static double
get_clearance (MlScene *self)
{
  if (!ml_scene_has_armies (self))
    return SYMBOL_CLEARANCE_SHARE * self->spacing;
  return self->spacing > 2 * ARMY_CLEARANCE ? ARMY_CLEARANCE : 0;
}

gboolean
ml_scene_routes_links (MlScene *self)
{
  return get_clearance (self) > 0;
}

static MlPoint
get_shown_centre (MlScene *self, const MlSceneNode *node, const MlPoint *shift)
{
  return shift != NULL && node->is_lifted && self->lifted_role == 0
             ? (MlPoint){ node->centre.x + shift->x, node->centre.y + shift->y }
             : node->centre;
}

static gboolean
joins_markers (MlScene *self, const MlSceneNode *node, const MlLink *link)
{
  const MlSceneNode *target = ml_scene_get_node (self, link->target.id);

  return node->has_centre && target->has_centre && target != node;
}

/* @shift is that of the lifted markers, or NULL. */
static MlLinkShape
get_plain_shape (MlScene *self, const MlSceneNode *node, const MlLink *link, const MlPoint *shift)
{
  return ml_link_shape_for_link (
      self->map, node->place, link, get_shown_centre (self, node, shift),
      get_shown_centre (self, ml_scene_get_node (self, link->target.id), shift), self->size);
}

/* Returns the corridor that was looked at. */
static MlBox
route (MlScene *self, MlLinkKey key, gboolean is_lifted, MlLinkShape *shape)
{
  /* Seen from either end, a shared link must take the same way. */
  gboolean turns = !shape->is_directed && key.from > key.to;
  double clearance = get_clearance (self);
  MlBox corridor = ml_link_route_get_corridor (shape, clearance);
  g_autoptr (GArray) markers = NULL;

  if (clearance == 0 || ml_link_shape_wraps (shape))
    return ML_BOX_NOWHERE;

  markers = ml_point_grid_find (self->grid, corridor, MAX_MARKERS_IN_CORRIDOR + 1);
  if (markers->len > MAX_MARKERS_IN_CORRIDOR)
    return corridor;
  for (guint i = markers->len; is_lifted && i-- > 0;)
    if (ml_scene_get_node (self, g_array_index (markers, MlGridPoint, i).id)->is_lifted)
      g_array_remove_index_fast (markers, i);

  if (turns)
    ml_link_shape_turn (shape);
  ml_link_route (shape, markers, clearance,
                 shape->is_directed && ml_map_is_linked (self->map, key.to, key.from, key.type));
  if (turns)
    ml_link_shape_turn (shape);
  return corridor;
}

static MlLinkKey
get_key (const MlSceneNode *node, const MlLink *link)
{
  return (MlLinkKey){ node->place->item.id, link->target.id, link->type };
}

static gboolean
look_alike (const MlSceneLink *a, const MlSceneLink *b)
{
  return a->key.to == b->key.to && ml_link_shape_equal (&a->shape, &b->shape);
}

static void
damage_link (MlScene *self, const MlSceneLink *link)
{
  g_signal_emit_by_name (self, "damaged", &link->bounds, TRUE);
}

static void
damage_missing (MlScene *self, GArray *links, GArray *from)
{
  if (links != NULL)
    ML_FOR_EACH (const MlSceneLink, link, links)
      {
        gboolean is_kept = FALSE;

        for (guint i = 0; from != NULL && i < from->len && !is_kept; i++)
          is_kept = look_alike (link, &g_array_index (from, MlSceneLink, i));
        if (!is_kept)
          damage_link (self, link);
      }
}

static void
add_link (MlScene *self, MlSceneNode *node, const MlLink *link)
{
  MlSceneLink added = { get_key (node, link), get_plain_shape (self, node, link, NULL) };
  MlBox *bounds = ml_scene_get_bounds (self, added.key.from);

  if (!added.shape.is_directed && added.key.from > added.key.to)
    return;

  node->corridor = ml_box_unite (node->corridor, route (self, added.key, FALSE, &added.shape));
  added.bounds = ml_link_shape_get_bounds (&added.shape);
  *bounds = ml_box_unite (*bounds, added.bounds);
  if (node->links == NULL)
    node->links = ml_array_new (MlSceneLink);
  g_array_append_val (node->links, added);
}

void
ml_scene_shape_links (MlScene *self, MlId place, gboolean reports)
{
  MlSceneNode *node = ml_scene_get_node (self, place);
  g_autoptr (GArray) old = g_steal_pointer (&node->links);

  *ml_scene_get_bounds (self, place) = node->markers;
  node->corridor = ML_BOX_NOWHERE;
  if (node->place != NULL)
    ML_FOR_EACH (const MlLink, link, node->place->links)
      if (joins_markers (self, node, link) && !ml_scene_summarises (self, node, link))
        add_link (self, node, link);

  if (reports && self->style.links)
    {
      damage_missing (self, old, node->links);
      damage_missing (self, node->links, old);
    }
}

void
ml_scene_damage_links (MlScene *self, const guint8 *marked)
{
  ML_FOR_EACH (const MlSceneNode, node, self->nodes)
    if (node->links != NULL)
      ML_FOR_EACH (const MlSceneLink, link, node->links)
        if (marked[link->key.from] || marked[link->key.to])
          damage_link (self, link);
}

static gboolean
shape_by_key (MlScene *self, MlLinkKey key, const MlPoint *shift, MlLinkShape *shape)
{
  const MlSceneNode *node = ml_scene_get_node (self, key.from);
  const MlLink *link =
      node->place != NULL ? ml_place_find_link (node->place, key.to, key.type) : NULL;

  if (link == NULL || !joins_markers (self, node, link))
    return FALSE;

  *shape = get_plain_shape (self, node, link, shift);
  route (self, key, shift != NULL, shape);
  return TRUE;
}

MlLinkShape
ml_scene_shape_lifted_link (MlScene *self, const MlSceneLink *link, MlPoint shift)
{
  MlLinkShape shape = link->shape;

  shape_by_key (self, link->key, &shift, &shape);
  return shape;
}

gboolean
ml_scene_get_link_shape (MlScene *self, MlLinkKey key, MlLinkShape *shape)
{
  return shape_by_key (self, key, NULL, shape);
}

/* The links of one fan of a place, each once, apart from those that @is_summarised is wrong for. */
static GArray *
list_fan (MlScene *self, MlId id, guint type, MlLinkDirection direction, gboolean is_summarised)
{
  const MlSceneNode *node = ml_scene_get_node (self, id);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) sources = NULL;
  GArray *keys = ml_array_new (MlLinkKey);

  if (!node->has_centre)
    return keys;

  if (direction == ML_OUTGOING)
    {
      ML_FOR_EACH (const MlLink, link, node->place->links)
        if (link->type == type && ml_scene_summarises (self, node, link) == is_summarised
            && g_hash_table_add (seen, GUINT_TO_POINTER (link->target.id)))
          g_array_append_vals (keys, &(MlLinkKey){ id, link->target.id, type }, 1);
      return keys;
    }

  sources = ml_map_list_linking_to (self->map, id, type);
  ML_FOR_EACH (const MlId, source, sources)
    if (ml_scene_summarises (self, ml_scene_get_node (self, *source),
                             &(MlLink){ .target.id = id, .type = type })
        == is_summarised)
      g_array_append_vals (keys, &(MlLinkKey){ *source, id, type }, 1);
  return keys;
}

static void
append_fan (MlScene *self, GArray *keys, MlId place, gboolean is_summarised, GArray *links)
{
  if (is_summarised && keys->len > MAX_SUMMARISED_LINES)
    return;

  ML_FOR_EACH (const MlLinkKey, key, keys)
    {
      MlSceneLink link = { *key, .is_summarised = is_summarised };

      if (shape_by_key (self, *key, NULL, &link.shape)
          && (link.shape.is_directed || key->from == place))
        g_array_append_val (links, link);
    }
}

GArray *
ml_scene_list_links (MlScene *self, MlId place)
{
  GArray *links = ml_array_new (MlSceneLink);

  for (gboolean summarised = self->summaries->len > 0; summarised >= FALSE; summarised--)
    for (guint type = 0; type < ml_map_get_game (self->map)->n_link_types; type++)
      for (guint direction = ML_OUTGOING; direction <= ML_INCOMING; direction++)
        {
          g_autoptr (GArray) keys = list_fan (self, place, type, direction, summarised);

          append_fan (self, keys, place, summarised, links);
        }
  return links;
}

static void
mark_ends (MlScene *self, MlId place, guint most_lines, guint8 *marks)
{
  const MlGame *game = ml_map_get_game (self->map);

  for (guint type = 0; type < game->n_link_types; type++)
    for (guint direction = ML_OUTGOING; direction <= ML_INCOMING; direction++)
      {
        g_autoptr (GArray) keys = list_fan (self, place, type, direction, TRUE);

        if (keys->len > most_lines)
          ML_FOR_EACH (const MlLinkKey, key, keys)
            marks[direction == ML_OUTGOING ? key->to : key->from] |= ML_FAN_BIT (type, direction);
      }
}

void
ml_scene_mark_link_ends (MlScene *self)
{
  g_autofree guint8 *marks = NULL;

  if (self->summaries->len == 0 && !self->has_marked_ends)
    return;

  marks = g_new0 (guint8, self->nodes->len);
  self->has_marked_ends = self->summaries->len > 0;
  /* Several selected places get no lines. */
  if (self->has_marked_ends)
    {
      mark_ends (self, self->hovered, MAX_SUMMARISED_LINES, marks);
      ML_FOR_EACH (const MlId, id, self->selected)
        mark_ends (self, *id, self->selected->len > 1 ? 0 : MAX_SUMMARISED_LINES, marks);
    }

  for (MlId id = 0; id < self->nodes->len; id++)
    {
      MlSceneNode *node = ml_scene_get_node (self, id);

      if (node->marked_ends != marks[id])
        ml_scene_damage (self, node->markers);
      node->marked_ends = marks[id];
    }
}

void
ml_scene_set_subjects (MlScene *self, GArray *selected, MlId hovered)
{
  if (hovered == self->hovered
      && (selected != NULL ? selected == self->selected : self->selected->len == 0))
    return;

  if (selected != self->selected)
    {
      g_array_unref (self->selected);
      self->selected = selected != NULL ? g_array_ref (selected) : ml_array_new (MlId);
    }
  self->hovered = hovered;
  ml_scene_mark_link_ends (self);
}
