/* How much of a scene is drawn at each zoom, where, and how large. */

#include "config.h"

#include <math.h>

#include "model/ml-markers.h"
#include "render/ml-army-number.h"
#include "render/ml-scene-private.h"

/* In view pixels. */
#define DOT_RADIUS 2.5
#define MIN_PLATE_RADIUS 7
#define PLATE_RADIUS 11
#define SPACING_PER_PLATE_RADIUS 6
#define MIN_SPACING_FOR_MARKERS 30
#define MIN_SPACING_FOR_NAMES 62

#define SPOT_SHARE_OF_SPACING 0.5
#define MAX_SPOT_SHARE_OF_WIDTH 0.08

gboolean
ml_scene_has_armies (MlScene *self)
{
  return ml_map_get_game (self->map)->symbols == NULL;
}

gboolean
ml_scene_is_crowded (MlScene *self, double zoom)
{
  /* Numbers that say something are worth more crowding than a row of 88s. */
  return self->style.thin_out && !self->style.only_pieces
         && self->spacing * zoom < (self->looks != NULL && ml_scene_has_armies (self)
                                            && !self->style.looks_are_colours
                                        ? 2 * MIN_PLATE_RADIUS
                                        : MIN_SPACING_FOR_MARKERS);
}

gboolean
ml_scene_spares_picture (MlScene *self)
{
  /* A game with symbols writes the names itself, so its drawings show none. */
  return self->style.spares_pictures && self->picture != NULL && ml_scene_has_armies (self);
}

gboolean
ml_scene_shows_names (MlScene *self, double zoom)
{
  /* Places with more markers need more room before names fit. */
  double needed =
      MIN_SPACING_FOR_NAMES * (1 + 0.25 * (ml_map_get_game (self->map)->n_marker_roles - 1));

  return self->style.names && !ml_scene_spares_picture (self)
         && (!self->style.thin_out || self->spacing * zoom >= needed);
}

gboolean
ml_scene_shows_badges (MlScene *self, double zoom)
{
  return !self->style.without_badges && !ml_scene_is_crowded (self, zoom);
}

int
ml_scene_get_plate_radius (MlScene *self, double zoom)
{
  return (int) CLAMP (self->spacing * zoom / SPACING_PER_PLATE_RADIUS, MIN_PLATE_RADIUS,
                      PLATE_RADIUS);
}

double
ml_scene_get_marker_radius (MlScene *self, double zoom)
{
  if (ml_scene_is_crowded (self, zoom))
    return DOT_RADIUS;
  if (ml_scene_has_armies (self))
    return self->has_plates && self->looks != NULL ? ml_scene_get_plate_radius (self, zoom)
                                                   : ML_ARMY_RADIUS * zoom;
  return self->symbol_size * ml_scene_get_symbol_scale (self, zoom) / 2;
}

double
ml_scene_get_spot_radius (MlScene *self)
{
  return fmin (SPOT_SHARE_OF_SPACING * self->spacing, MAX_SPOT_SHARE_OF_WIDTH * self->size.width);
}

double
ml_scene_get_margin (MlScene *self, double zoom)
{
  double longest_number = self->looks != NULL ? 8 * ML_ARMY_DIGIT_WIDTH * fmax (zoom, 1)
                                              : 2 * ML_ARMY_DIGIT_WIDTH * zoom;

  return fmax (ml_scene_get_marker_radius (self, zoom) + 13,
               ml_scene_is_crowded (self, zoom) ? 0 : longest_number + 2);
}

MlLevel
ml_scene_get_least_level (MlScene *self, double zoom)
{
  return ml_scene_is_crowded (self, zoom) ? ML_LEVEL_ERROR : ML_LEVEL_WARNING;
}

MlLevel
ml_scene_get_problem (MlScene *self, const MlSceneNode *node, double zoom, MlPoint *centre)
{
  MlLevel level = ml_levels_get (self->levels, node->place->item.id);
  double offset = ml_scene_get_marker_radius (self, zoom) * 0.9;

  *centre =
      (MlPoint){ round (node->centre.x * zoom + offset), round (node->centre.y * zoom - offset) };
  return self->style.without_badges || level < ml_scene_get_least_level (self, zoom) ? ML_LEVEL_NOTE
                                                                                     : level;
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
