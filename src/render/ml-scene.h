#pragma once

#include "imaging/ml-picture.h"
#include "render/ml-link-shape.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean names;
  gboolean links;
  gboolean groups;
  gboolean badges;
  gboolean spares_pictures; /* which print their own names: ours are written on plain ground only */
  gboolean only_pieces;     /* these two are for symbols: see ml-symbols.h */
  MlId setup;
  gboolean without_badges; /* of any sort: the game's, counts of links, and marks of problems */
  gboolean three_digits;   /* 888 rather than 88 */
  /* For the screen: leave out names, summarise dense links, and shrink markers to dots, where they
   * would hide the art. */
  gboolean thin_out;
  gboolean looks_are_colours; /* so their numbers give way to dots as soon as 88s would */
} MlSceneStyle;

/* What one place shows instead of 88 and its continent's colour. Zero fields change nothing. */
typedef struct
{
  char text[12];
  MlColour text_colour;
  MlColour tint;
  gboolean is_hidden; /* its markers are not drawn */
} MlLook;

/* One direction of a link, whatever its conditions. */
typedef struct
{
  MlId from, to;
  guint type;
} MlLinkKey;

typedef struct
{
  MlLinkKey key;
  MlLinkShape shape;
  MlBox bounds;
  gboolean is_summarised; /* so drawn only for a subject */
} MlSceneLink;

/* One sheet of a map as it is drawn, on screen or into a file. It follows the map's changes.
 *
 * Signal: damaged (const MlBox *, gboolean is_link), when what is drawn in that part of the picture
 * has changed, widened by ML_LINK_MARGIN or else by ml_scene_get_margin(). NULL means everywhere.
 */
#define ML_TYPE_SCENE (ml_scene_get_type ())
G_DECLARE_FINAL_TYPE (MlScene, ml_scene, ML, SCENE, GObject)

MlScene *ml_scene_new (MlMap *map, MlId sheet, const MlSceneStyle *style);

MlSize ml_scene_get_size (MlScene *self);
/* The sheet, and any markers that lie outside it. */
MlBox ml_scene_get_extent (MlScene *self);

/* Without a picture the ground is plain. */
void ml_scene_set_picture (MlScene *self, MlPicture *picture);
void ml_scene_set_style (MlScene *self, const MlSceneStyle *style);

/* These take a GArray indexed by id, or NULL. They keep a reference, so make a new one for each
 * change. @looks holds MlLook; @levels holds MlLevel, where ML_LEVEL_NOTE shows nothing. */
void ml_scene_set_looks (MlScene *self, GArray *looks);
void ml_scene_set_levels (MlScene *self, GArray *levels);
/* Shows the numbers of the looks on plates that read at any zoom, rather than as the site does. */
void ml_scene_set_plates (MlScene *self, gboolean has_plates);

/* Dims all but @places, which are ids. NULL dims nothing. */
void ml_scene_set_focus (MlScene *self, GArray *places);
/* The places whose summarised links are shown. Where ml_scene_list_links() leaves those out, their
 * other ends are marked. The scene keeps a reference to @selected, which may be NULL. */
void ml_scene_set_subjects (MlScene *self, GArray *selected, MlId hovered);

/* Leaves out the @role markers of @places, with their links, while they are dragged.
 * @role may be ML_ALL_ROLES. */
void ml_scene_set_lifted (MlScene *self, GArray *places, guint role);
gboolean ml_scene_has_lifted (MlScene *self);

/* Drawing is in view pixels, with the picture's corner at the origin, and skips what lies outside
 * the clip. Lines and names keep their size at any @zoom; army numbers grow with the picture. */
void ml_scene_draw (MlScene *self, cairo_t *cr, double zoom);
/* Its two steps. The ground is the picture, which changes only when all is damaged. */
void ml_scene_draw_ground (MlScene *self, cairo_t *cr, double zoom);
void ml_scene_draw_over_ground (MlScene *self, cairo_t *cr, double zoom);
void ml_scene_draw_lifted (MlScene *self, cairo_t *cr, double zoom, MlPoint shift);

/* These draw over the scene, beside the marker of @place. They stay within the clip, and keep clear
 * of markers, captions and each other, until the labels are forgotten. A name is left out if the
 * scene shows it already, or if a picture that is spared has no quiet spot for it. */
void ml_scene_draw_name (MlScene *self, cairo_t *cr, double zoom, MlId place);
void ml_scene_draw_label (MlScene *self,
                          cairo_t *cr,
                          double zoom,
                          MlId place,
                          const char *text,
                          MlColour colour);
void ml_scene_forget_labels (MlScene *self);
/* Draws the badges and name of @place again, over what has been drawn across them. */
void ml_scene_raise_captions (MlScene *self, cairo_t *cr, double zoom, MlId place);

/* In view pixels. */
#define ML_LINK_MARGIN 8 /* holds the halo and the arrowhead */
double ml_scene_get_margin (MlScene *self, double zoom);
double ml_scene_get_marker_radius (MlScene *self, double zoom);
/* Where the name of @place was last drawn. FALSE if it was not. */
gboolean ml_scene_get_name_box (MlScene *self, MlId place, MlBox *box);

gboolean ml_scene_shows_names (MlScene *self, double zoom);
gboolean ml_scene_spares_picture (MlScene *self);
/* Whether markers are shrunk to dots. */
gboolean ml_scene_is_crowded (MlScene *self, double zoom);

/* The rest are in the picture's pixels. */

/* How far round a marker is its own ground. */
double ml_scene_get_spot_radius (MlScene *self);
gboolean ml_scene_get_centre (MlScene *self, MlId place, guint role, MlPoint *centre);
/* FALSE when there is no such link or an end has no marker. */
gboolean ml_scene_get_link_shape (MlScene *self, MlLinkKey key, MlLinkShape *shape);
/* The MlSceneLink that leave or reach @place, without summarised ones where those are many. */
GArray *ml_scene_list_links (MlScene *self, MlId place);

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
