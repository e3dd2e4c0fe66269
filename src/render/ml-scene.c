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

G_DEFINE_FINAL_TYPE (MlScene, ml_scene, G_TYPE_OBJECT)

static void
clear_node (gpointer node)
{
  g_clear_pointer (&((MlSceneNode *) node)->links, g_array_unref);
}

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

static void
redraw (MlScene *self)
{
  ml_scene_forget_captions (self);
  ml_scene_damage_all (self);
}

static void
rebuild (MlScene *self)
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
  redraw (self);
  colour_nodes (self);
  ml_scene_mark_link_ends (self);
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

/* The @places and those that link to any of them, each once. They are also @marked, by id. */
static GArray *
list_with_sources (MlScene *self, GArray *places, const guint8 *marked)
{
  g_autoptr (GArray) referrers = ml_map_list_possible_referrers (
      self->map, (const MlId *) (gpointer) places->data, places->len);
  GArray *ids = g_array_copy (places);

  ML_FOR_EACH (const MlId, id, referrers)
    if (*id < self->nodes->len && !marked[*id]
        && links_to_any (ml_scene_get_node (self, *id), marked))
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
    ml_scene_count_links (self, *id, -1, recounted);
  ML_FOR_EACH (const MlId, id, places)
    relocate_node (self, *id, spots);
  ML_FOR_EACH (const MlId, id, affected)
    ml_scene_count_links (self, *id, 1, recounted);

  /* Spacing decides the level of detail, so it moves in steps rather than with every new place. */
  if (fabs (log (measure_spacing (self) / self->spacing)) > 0.2
      || ml_scene_judge_links (self, recounted))
    return FALSE;

  reshape_links (self, affected, spots);
  return TRUE;
}

static guint
count_marked (MlScene *self, const guint8 *marked)
{
  guint count = 0;

  for (MlId id = 0; id < self->nodes->len; id++)
    count += marked[id];
  return count;
}

static void
settle_captions (MlScene *self, const guint8 *changed)
{
  if (count_marked (self, changed) > ML_MAX_FOLLOWED_CHANGES)
    redraw (self);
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

static void
on_map_changed (MlScene *self, const MlChangeSet *set)
{
  const MlKindMask redrawn = ML_MASK (ML_KIND_SHEET) | ML_MASK (ML_KIND_REGIONS);
  gboolean has_places = (set->kinds & ML_MASK (ML_KIND_PLACE)) != 0;
  g_autofree guint8 *changed = g_new0 (guint8, ml_map_get_id_limit (self->map));

  add_nodes (self);
  if ((set->kinds & redrawn) || shifts_regions (self, set)
      || (has_places
          && (set->n_changes > ML_MAX_FOLLOWED_CHANGES || !follow_places (self, set, changed))))
    {
      rebuild (self);
      return;
    }

  if (ml_scene_update_symbols (self))
    redraw (self);
  if (set->kinds & ML_MASK (ML_KIND_GROUP))
    colour_nodes (self);
  if (!ml_change_set_only_moves (set))
    fetch_badges (self);
  share_out_badges (self, changed);
  settle_captions (self, changed);
}

static void
ml_scene_finalize (GObject *object)
{
  MlScene *self = ML_SCENE (object);

  g_clear_object (&self->map);
  g_clear_object (&self->picture);
  g_clear_pointer (&self->looks, g_array_unref);
  g_clear_pointer (&self->levels, g_array_unref);
  g_clear_pointer (&self->game_badges, g_array_unref);
  g_clear_pointer (&self->grid, ml_point_grid_free);
  g_clear_pointer (&self->symbols, g_array_unref);
  g_array_unref (self->badges);
  g_array_unref (self->summaries);
  g_array_unref (self->selected);
  g_array_unref (self->nodes);
  g_array_unref (self->bounds);
  g_array_unref (self->colours);
  g_array_unref (self->fans);
  g_array_unref (self->lifted_scope);
  ml_scene_forget_labels (self);
  ml_stamps_free (self->stamps);
  ml_region_tints_clear (&self->focus_tints);
  ml_region_tints_clear (&self->tints);

  G_OBJECT_CLASS (ml_scene_parent_class)->finalize (object);
}

static void
ml_scene_class_init (MlSceneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_scene_finalize;

  g_signal_new ("damaged", ML_TYPE_SCENE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static void
ml_scene_init (MlScene *self)
{
  self->nodes = ml_array_new (MlSceneNode);
  self->colours = ml_array_new (MlColour);
  self->bounds = ml_array_new (MlBox);
  self->fans = ml_array_new (MlFans);
  self->lifted_scope = ml_array_new (MlId);
  self->badges = ml_array_new (MlBadge);
  self->summaries = ml_array_new (MlBadge);
  self->selected = ml_array_new (MlId);
  self->stamps = ml_stamps_new ();
  g_array_set_clear_func (self->nodes, clear_node);
}

MlScene *
ml_scene_new (MlMap *map, MlId sheet, const MlSceneStyle *style)
{
  MlScene *self;

  g_return_val_if_fail (ml_map_get_sheet (map, sheet) != NULL, NULL);
  g_return_val_if_fail (ml_map_get_game (map)->n_link_types <= ML_MAX_LINK_TYPES, NULL);

  self = g_object_new (ML_TYPE_SCENE, NULL);
  self->map = g_object_ref (map);
  self->sheet = sheet;
  self->style = *style;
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
      extent = ml_box_unite (extent, ml_box_around (node->centre, 0));
  return extent;
}

void
ml_scene_set_picture (MlScene *self, MlPicture *picture)
{
  if (g_set_object (&self->picture, picture))
    redraw (self);
}

/* Rebuilding also takes up a change in the game's marker offset. */
void
ml_scene_set_style (MlScene *self, const MlSceneStyle *style)
{
  if (memcmp (&self->style, style, sizeof *style) == 0)
    return;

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
  redraw (self);
}

void
ml_scene_set_plates (MlScene *self, gboolean has_plates)
{
  gboolean differs = self->has_plates != has_plates;

  self->has_plates = has_plates;
  if (differs && self->looks != NULL)
    redraw (self);
}

void
ml_scene_set_levels (MlScene *self, GArray *levels)
{
  g_autoptr (GArray) old = g_steal_pointer (&self->levels);
  g_autofree guint8 *changed = g_new0 (guint8, self->nodes->len);

  self->levels = levels != NULL ? g_array_ref (levels) : NULL;
  for (MlId id = 0; id < self->nodes->len; id++)
    {
      const MlSceneNode *node = ml_scene_get_node (self, id);

      changed[id] = ml_levels_get (old, id) != ml_levels_get (levels, id) && node->has_centre;
      if (changed[id])
        ml_scene_damage (self, node->markers);
    }
  if (self->captions_zoom != 0 && !ml_scene_is_crowded (self, self->captions_zoom))
    settle_captions (self, changed);
}

/* Damages all that is drawn for the @marked places. */
static void
damage_places (MlScene *self, const guint8 *marked, double reach)
{
  ml_scene_damage_links (self, marked);
  for (MlId id = 0; id < self->nodes->len; id++)
    if (marked[id] && ml_scene_get_node (self, id)->place != NULL)
      {
        ml_scene_damage (self, ml_box_widen (ml_scene_get_node (self, id)->markers, reach));
        ml_scene_damage_captions (self, ml_scene_get_node (self, id));
      }
}

void
ml_scene_set_focus (MlScene *self, GArray *places)
{
  g_autofree guint8 *changed = NULL;
  gboolean had_focus = self->has_focus;

  if (places == NULL && !had_focus)
    return;

  changed = g_new0 (guint8, self->nodes->len);
  self->has_focus = places != NULL;
  if (places != NULL)
    ML_FOR_EACH (const MlId, id, places)
      if (*id < self->nodes->len)
        changed[*id] = TRUE;
  for (MlId id = 0; id < self->nodes->len; id++)
    {
      changed[id] ^= ml_scene_get_node (self, id)->is_in_focus;
      ml_scene_get_node (self, id)->is_in_focus ^= changed[id];
    }

  if (had_focus != self->has_focus
      || (count_marked (self, changed) > 0 && ml_map_get_regions (self->map) != NULL))
    ml_scene_damage_all (self);
  else if (self->has_focus)
    damage_places (self, changed, ml_scene_get_spot_radius (self));
}

void
ml_scene_set_lifted (MlScene *self, GArray *places, guint role)
{
  g_autofree guint8 *before = g_new0 (guint8, self->nodes->len);
  g_autofree guint8 *lifted = g_new0 (guint8, self->nodes->len);
  g_autoptr (GArray) moved = NULL;

  ML_FOR_EACH (const MlId, id, self->lifted_scope)
    {
      before[*id] = ml_scene_get_node (self, *id)->is_lifted;
      ml_scene_get_node (self, *id)->is_lifted = FALSE;
    }
  damage_places (self, before, 0);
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
        g_array_append_val (self->lifted_scope, id);
    }
  damage_places (self, lifted, 0);
}

gboolean
ml_scene_has_lifted (MlScene *self)
{
  return self->lifted_scope->len > 0;
}
