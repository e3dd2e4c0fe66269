#pragma once

#include "imaging/ml-picture.h"
#include "render/ml-link-shape.h"

G_BEGIN_DECLS

typedef struct
{
  double left, top, right, bottom;
} MlBox;

static inline MlBox
ml_box_around (MlPoint point, double reach)
{
  return (MlBox){ point.x - reach, point.y - reach, point.x + reach, point.y + reach };
}

typedef struct
{
  gboolean names;
  gboolean links;
  gboolean groups;
  gboolean without_badges;
  gboolean only_pieces; /* these two are for symbols: see ml-symbols.h */
  MlId setup;
  gboolean three_digits; /* 888 rather than 88 */
  /* For the screen: leave out names, and shrink markers to dots, where they would hide the art. */
  gboolean thin_out;
} MlSceneStyle;

/* What one place shows instead of 88 and its continent's colour. Zero fields change nothing. */
typedef struct
{
  char text[12];
  MlColour text_colour;
  MlColour tint;
} MlLook;

/* One direction of a link, whatever its conditions. */
typedef struct
{
  MlId from, to;
  guint type;
} MlLinkKey;

/* One sheet of a map as it is drawn, on screen or into a file. It follows the map's changes.
 *
 * Signal: damaged (const MlBox *), when what is drawn in that part of the picture, widened by
 * ml_scene_get_margin(), has changed. NULL means everywhere. */
#define ML_TYPE_SCENE (ml_scene_get_type ())
G_DECLARE_FINAL_TYPE (MlScene, ml_scene, ML, SCENE, GObject)

MlScene *ml_scene_new (MlMap *map, MlId sheet);

MlSize ml_scene_get_size (MlScene *self);
/* The sheet, and any markers that lie outside it. */
MlBox ml_scene_get_extent (MlScene *self);

/* Without a picture the ground is plain. */
void ml_scene_set_picture (MlScene *self, MlPicture *picture);
void ml_scene_set_style (MlScene *self, const MlSceneStyle *style);

/* These take a GArray indexed by id, or NULL. They keep a reference, so make a new one for each
 * change. @looks holds MlLook; @badges holds MlLevel, where ML_LEVEL_NOTE shows nothing. */
void ml_scene_set_looks (MlScene *self, GArray *looks);
void ml_scene_set_badges (MlScene *self, GArray *badges);

/* Leaves out the @role markers of @places, with their links, while they are dragged.
 * @role may be ML_ALL_ROLES. */
void ml_scene_set_lifted (MlScene *self, GArray *places, guint role);
gboolean ml_scene_has_lifted (MlScene *self);

/* Drawing is in view pixels, with the picture's corner at the origin, and skips what lies outside
 * the clip. Lines and names keep their size at any @zoom; army numbers grow with the picture. */
void ml_scene_draw (MlScene *self, cairo_t *cr, double zoom);
void ml_scene_draw_lifted (MlScene *self, cairo_t *cr, double zoom, MlPoint shift);

/* In view pixels. */
double ml_scene_get_margin (MlScene *self, double zoom);
double ml_scene_get_marker_radius (MlScene *self, double zoom);

gboolean ml_scene_shows_names (MlScene *self, double zoom);
/* Whether markers are shrunk to dots. */
gboolean ml_scene_is_crowded (MlScene *self, double zoom);

/* The rest are in the picture's pixels. */

gboolean ml_scene_get_centre (MlScene *self, MlId place, guint role, MlPoint *centre);
/* FALSE when there is no such link or an end has no marker. */
gboolean ml_scene_get_link_shape (MlScene *self, MlLinkKey key, MlLinkShape *shape);

/* The nearest within @reach, of the markers that links join. */
MlId ml_scene_find_marker (MlScene *self, MlPoint point, double reach);
/* The same for all that show at @zoom. */
MlId
ml_scene_find_any_marker (MlScene *self, MlPoint point, double reach, double zoom, guint *role);
/* The place whose region covers @point, or 0. */
MlId ml_scene_find_region (MlScene *self, MlPoint point);
gboolean ml_scene_find_link (MlScene *self, MlPoint point, double reach, MlLinkKey *key);
/* The ids of the places whose markers lie in @box. */
GArray *ml_scene_find_places (MlScene *self, MlBox box);

G_END_DECLS
