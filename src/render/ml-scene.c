#include "config.h"

#include "render/ml-scene-private.h"

#include <string.h>

#include "model/ml-markers.h"

G_DEFINE_FINAL_TYPE (MlScene, ml_scene, G_TYPE_OBJECT)

static void
clear_node (gpointer node)
{
  g_clear_pointer (&((MlSceneNode *) node)->links, g_array_unref);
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
  ml_scene_rebuild (self);
  g_signal_connect_object (map, "changed", G_CALLBACK (ml_scene_follow), self, G_CONNECT_SWAPPED);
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
    ml_scene_redraw (self);
}

/* Rebuilding also takes up a change in the game's marker offset. */
void
ml_scene_set_style (MlScene *self, const MlSceneStyle *style)
{
  if (memcmp (&self->style, style, sizeof *style) == 0)
    return;

  self->style = *style;
  ml_scene_rebuild (self);
}

void
ml_scene_set_looks (MlScene *self, GArray *looks)
{
  if (looks == self->looks)
    return;

  g_clear_pointer (&self->looks, g_array_unref);
  self->looks = looks != NULL ? g_array_ref (looks) : NULL;
  ml_scene_redraw (self);
}

void
ml_scene_set_plates (MlScene *self, gboolean has_plates)
{
  gboolean differs = self->has_plates != has_plates;

  self->has_plates = has_plates;
  if (differs && self->looks != NULL)
    ml_scene_redraw (self);
}

void
ml_scene_set_levels (MlScene *self, GArray *levels)
{
  g_autoptr (GArray) old = g_steal_pointer (&self->levels);
  g_autofree guint8 *changed = g_new0 (guint8, self->nodes->len);
  MlLevel least = self->captions_zoom != 0 ? ml_scene_get_least_level (self, self->captions_zoom)
                                           : ML_LEVEL_WARNING;

  self->levels = levels != NULL ? g_array_ref (levels) : NULL;
  for (MlId id = 0; id < self->nodes->len; id++)
    {
      const MlSceneNode *node = ml_scene_get_node (self, id);
      MlLevel before = ml_levels_get (old, id), now = ml_levels_get (levels, id);

      changed[id] = before != now && MAX (before, now) >= least && node->has_centre;
      if (changed[id])
        ml_scene_damage (self, node->markers);
    }
  if (self->captions_zoom != 0 && !ml_scene_is_crowded (self, self->captions_zoom))
    ml_scene_settle_changed (self, changed);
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
      || (ml_scene_count_marked (self, changed) > 0 && ml_map_get_regions (self->map) != NULL))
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
      if (node->is_lifted || ml_scene_node_links_to_any (node, lifted))
        g_array_append_val (self->lifted_scope, id);
    }
  damage_places (self, lifted, 0);
}

gboolean
ml_scene_has_lifted (MlScene *self)
{
  return self->lifted_scope->len > 0;
}
