/* Keeps a scene's nodes in step with its map. Each node caches what it draws, so an edit redraws
 * only what it changed. */

#include "config.h"

#include "render/ml-scene-private.h"

#include <math.h>
#include <string.h>

#include "imaging/regions/ml-region-edits.h"
#include "model/ml-markers.h"
#include "model/ml-moves.h"

/* The side of a cell of the grid, in spacings. */
#define CELL_SPACINGS 1.5

static void
add_nodes (MlScene *self)
{
  MlSceneNode node = { .markers = ML_BOX_NOWHERE, .corridor = ML_BOX_NOWHERE };

  while (self->nodes->len < ml_map_get_id_limit (self->map))
    {
      g_array_append_val (self->nodes, node);
      g_array_append_val (self->bounds, node.markers);
    }
  g_array_set_size (self->colours, self->nodes->len);
  g_array_set_size (self->fans, self->nodes->len * ml_map_get_game (self->map)->n_link_types);
}

static void
locate_node (MlScene *self, MlId id)
{
  const MlPlace *place = ml_map_get_place (self->map, id);
  const MlSheet *sheet = ml_map_get_sheet (self->map, self->sheet);
  MlSceneNode *node = ml_scene_get_node (self, id);
  MlPoint centre;

  node->place = place != NULL && sheet != NULL && place->board == sheet->board ? place : NULL;
  self->n_centres -= node->has_centre;
  node->has_centre = FALSE;
  node->markers = ML_BOX_NOWHERE;
  for (guint role = 0; role < ml_map_get_game (self->map)->n_marker_roles; role++)
    if (ml_map_get_centre (self->map, node->place, self->sheet, role, &centre))
      {
        node->markers = ml_box_unite (node->markers, ml_box_around (centre, 0));
        node->has_centre |= role == 0;
        if (role == 0)
          node->centre = centre;
      }
  self->n_centres += node->has_centre;
}

static void
colour_members (MlScene *self, const MlGroup *group, MlColour *colours)
{
  MlColour colour = ml_map_get_group_colour (self->map, group);

  ML_FOR_EACH (const MlMember, member, group->members)
    if (colours[member->ref.id] == 0)
      colours[member->ref.id] = colour;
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
        colour_members (self, group, colours);

  for (MlId id = 0; id < self->nodes->len; id++)
    if (g_array_index (self->colours, MlColour, id) != colours[id])
      {
        g_array_index (self->colours, MlColour, id) = colours[id];
        ml_scene_damage (self, ml_scene_get_node (self, id)->markers);
        is_recoloured = TRUE;
      }
  if (is_recoloured && ml_map_get_regions (self->map) != NULL)
    ml_scene_damage_all (self);
}

static double
measure_spacing (MlScene *self)
{
  return sqrt (self->size.width * self->size.height / MAX (self->n_centres, 1));
}

/* Appends those of @place, which start at @next if it has any. */
static void
take_badges (GArray *badges, GArray *from, guint *next, MlId place)
{
  for (; *next < from->len && g_array_index (from, MlBadge, *next).place == place; (*next)++)
    g_array_append_val (badges, g_array_index (from, MlBadge, *next));
}

/* Sets @changed, by id, for the places whose badges did. */
static void
share_out_badges (MlScene *self, guint8 *changed)
{
  g_autoptr (GArray) old = NULL;
  guint next_summary = 0, next_own = 0;

  if (self->badges->len + self->summaries->len + self->game_badges->len == 0)
    return;

  old = g_steal_pointer (&self->badges);
  self->badges = ml_array_new (MlBadge);
  for (MlId id = 0; id < self->nodes->len; id++)
    {
      MlSceneNode *node = ml_scene_get_node (self, id);
      guint first = self->badges->len, count;

      if (self->style.links)
        take_badges (self->badges, self->summaries, &next_summary, id);
      take_badges (self->badges, self->game_badges, &next_own, id);
      count = self->badges->len - first;

      if (count != node->n_badges
          || (count > 0
              && memcmp (&g_array_index (old, MlBadge, node->first_badge),
                         &g_array_index (self->badges, MlBadge, first), count * sizeof (MlBadge))
                     != 0))
        changed[id] = TRUE;
      node->first_badge = first;
      node->n_badges = count;
    }
}

static void
fetch_badges (MlScene *self)
{
  g_clear_pointer (&self->game_badges, g_array_unref);
  self->game_badges = self->style.badges ? ml_map_list_badges (self->map) : ml_array_new (MlBadge);
}

void
ml_scene_redraw (MlScene *self)
{
  ml_scene_forget_captions (self);
  ml_scene_damage_all (self);
}

void
ml_scene_rebuild (MlScene *self)
{
  g_autofree guint8 *changed = g_new0 (guint8, ml_map_get_id_limit (self->map));

  /* A new style may come between a change to the map and its signal. */
  add_nodes (self);
  if (ml_map_get_sheet (self->map, self->sheet) != NULL)
    self->size = ml_map_get_sheet_size (self->map, self->sheet);

  for (MlId id = 0; id < self->nodes->len; id++)
    locate_node (self, id);
  self->spacing = measure_spacing (self);
  g_clear_pointer (&self->grid, ml_point_grid_free);
  self->grid = ml_point_grid_new (self->size, CELL_SPACINGS * self->spacing);
  ML_FOR_EACH (const MlSceneNode, node, self->nodes)
    if (node->has_centre)
      ml_point_grid_add (self->grid, node->place->item.id, node->centre);

  ml_scene_survey_links (self);
  for (MlId id = 0; id < self->nodes->len; id++)
    ml_scene_shape_links (self, id, FALSE);
  fetch_badges (self);
  share_out_badges (self, changed);
  ml_scene_update_symbols (self);
  if (ml_map_get_regions (self->map) != NULL && ml_map_get_sheet (self->map, self->sheet) != NULL)
    self->regions_transform = ml_map_get_regions_transform (self->map, self->sheet);
  ml_scene_redraw (self);
  colour_nodes (self);
  ml_scene_mark_link_ends (self);
}

gboolean
ml_scene_node_links_to_any (const MlSceneNode *node, const guint8 *marked)
{
  if (node->place != NULL)
    ML_FOR_EACH (const MlLink, link, node->place->links)
      if (marked[link->target.id])
        return TRUE;
  return FALSE;
}

/* The @places and those that link to any of them, each once. They are also @marked, by id. */
static GArray *
list_with_sources (MlScene *self, GArray *places, const guint8 *marked)
{
  g_autoptr (GArray) referrers = ml_map_list_possible_referrers (
      self->map, (const MlId *) (gpointer) places->data, places->len);
  GArray *ids = g_array_copy (places);

  ML_FOR_EACH (const MlId, id, referrers)
    if (*id < self->nodes->len && !marked[*id]
        && ml_scene_node_links_to_any (ml_scene_get_node (self, *id), marked))
      g_array_append_val (ids, *id);
  return ids;
}

static void
damage_place (MlScene *self, const MlSceneNode *node)
{
  ml_scene_damage (self, node->markers);
  if (node->is_in_focus && node->has_centre)
    ml_scene_damage (self, ml_box_around (node->centre, ml_scene_get_spot_radius (self)));
}

/* Adds where its marker was and is to @spots. */
static void
relocate_node (MlScene *self, MlId id, GArray *spots)
{
  MlSceneNode *node = ml_scene_get_node (self, id);

  damage_place (self, node);
  ml_scene_drop_captions (self, node);
  if (node->has_centre)
    {
      ml_point_grid_remove (self->grid, id, node->centre);
      g_array_append_val (spots, node->centre);
    }

  locate_node (self, id);
  damage_place (self, node);
  if (node->has_centre)
    {
      ml_point_grid_add (self->grid, id, node->centre);
      g_array_append_val (spots, node->centre);
    }
}

static gboolean
holds_any (MlBox box, GArray *spots)
{
  ML_FOR_EACH (const MlPoint, spot, spots)
    if (ml_box_meets (box, ml_box_around (*spot, 0)))
      return TRUE;
  return FALSE;
}

/* How a link looks depends on where its target is, whether that links back, and what lies between
 * them. */
static void
reshape_links (MlScene *self, GArray *affected, GArray *spots)
{
  g_autofree guint8 *is_affected = g_new0 (guint8, self->nodes->len);
  gboolean routes = ml_scene_routes_links (self);

  ML_FOR_EACH (const MlId, id, affected)
    is_affected[*id] = TRUE;
  for (MlId id = 1; id < self->nodes->len; id++)
    if (is_affected[id] || (routes && holds_any (ml_scene_get_node (self, id)->corridor, spots)))
      ml_scene_shape_links (self, id, TRUE);
  ml_scene_mark_link_ends (self);
}

/* Each once. They are also marked as @changed, by id. */
static GArray *
list_changed_places (const MlChangeSet *set, guint8 *changed)
{
  GArray *places = ml_array_new (MlId);

  for (guint i = 0; i < set->n_changes; i++)
    {
      const MlItem *item = ml_change_get_item (&set->changes[i]);

      if (item->klass->kind == ML_KIND_PLACE && !changed[item->id])
        g_array_append_val (places, item->id);
      changed[item->id] |= item->klass->kind == ML_KIND_PLACE;
    }
  return places;
}

/* Sets @changed for the places in @set. Returns FALSE if it takes a rebuild. */
static gboolean
follow_places (MlScene *self, const MlChangeSet *set, guint8 *changed)
{
  g_autoptr (GArray) places = list_changed_places (set, changed);
  g_autoptr (GArray) affected = list_with_sources (self, places, changed);
  g_autoptr (GArray) spots = ml_array_new (MlPoint);
  g_autofree guint8 *recounted = g_new0 (guint8, self->nodes->len);

  ML_FOR_EACH (const MlId, id, affected)
    ml_scene_count_links (self, *id, changed, -1, recounted);
  ML_FOR_EACH (const MlId, id, places)
    relocate_node (self, *id, spots);
  ML_FOR_EACH (const MlId, id, affected)
    ml_scene_count_links (self, *id, changed, 1, recounted);

  /* Spacing decides the level of detail, so it moves in steps rather than with every new place. */
  if (fabs (log (measure_spacing (self) / self->spacing)) > 0.2
      || ml_scene_judge_links (self, recounted))
    return FALSE;

  reshape_links (self, affected, spots);
  return TRUE;
}

guint
ml_scene_count_marked (MlScene *self, const guint8 *marked)
{
  guint count = 0;

  for (MlId id = 0; id < self->nodes->len; id++)
    count += marked[id];
  return count;
}

void
ml_scene_settle_changed (MlScene *self, const guint8 *changed)
{
  if (ml_scene_count_marked (self, changed) > ML_MAX_FOLLOWED_CHANGES)
    ml_scene_redraw (self);
  for (MlId id = 0; id < self->nodes->len; id++)
    if (changed[id])
      ml_scene_settle_captions (self, ml_scene_get_node (self, id));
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

void
ml_scene_follow (MlScene *self, const MlChangeSet *set)
{
  const MlKindMask redrawn = ML_MASK (ML_KIND_SHEET) | ML_MASK (ML_KIND_REGIONS);
  gboolean has_places = (set->kinds & ML_MASK (ML_KIND_PLACE)) != 0;
  g_autofree guint8 *changed = g_new0 (guint8, ml_map_get_id_limit (self->map));

  add_nodes (self);
  if ((set->kinds & redrawn) || shifts_regions (self, set)
      || (has_places
          && (set->n_changes > ML_MAX_FOLLOWED_CHANGES || !follow_places (self, set, changed))))
    {
      ml_scene_rebuild (self);
      return;
    }

  if (ml_scene_update_symbols (self))
    ml_scene_redraw (self);
  if (set->kinds & ML_MASK (ML_KIND_GROUP))
    colour_nodes (self);
  if (!ml_change_set_only_moves (set))
    fetch_badges (self);
  share_out_badges (self, changed);
  ml_scene_settle_changed (self, changed);
}
