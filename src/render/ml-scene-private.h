#pragma once

#include "render/ml-point-grid.h"
#include "render/ml-region-tints.h"
#include "render/ml-scene.h"
#include "render/ml-stamps.h"
#include "render/ml-symbols.h"

G_BEGIN_DECLS

/* Beyond this many changes at once, starting afresh is cheaper than following each. */
#define ML_MAX_FOLLOWED_CHANGES 64

#define ML_MAX_LINK_TYPES 4

/* Just outside an army circle, in the picture's pixels. */
#define ML_ARMY_RADIUS 12.5

typedef enum
{
  ML_OUTGOING,
  ML_INCOMING,
} MlLinkDirection;

/* Stands for the links of one type that leave a place, or that reach it. */
#define ML_FAN_BIT(type, direction) (1U << (2 * (type) + (direction)))

/* How many links of one type a place has, by direction. */
typedef struct
{
  int n_all[2], n_far[2], n_summarised[2];
} MlFans;

typedef enum
{
  ML_CAPTION_UNPLACED,
  ML_CAPTION_PLACED,
  ML_CAPTION_WITHOUT_ROOM,
} MlCaptionState;

/* A name, or a block of badges. */
typedef struct
{
  MlCaptionState state;
  MlBox box; /* in view pixels */
} MlCaption;

/* What is cached about one place, so that drawing can skip it cheaply. */
typedef struct
{
  const MlPlace *place; /* NULL when it is not on this sheet */
  MlPoint centre;
  MlBox markers;  /* round its markers of every role */
  MlBox corridor; /* where a marker could be in the way of its links */
  GArray *links;  /* MlSceneLink that it draws, or NULL */
  guint first_badge, n_badges;
  MlCaption badge_block, name;
  /* Of ML_FAN_BIT: where it has too many far links, too many of any length, and where it is marked
   * as the other end of a subject's. */
  guint8 wide_fans, full_fans, marked_ends;
  guint8 has_centre, is_lifted, is_in_focus;
} MlSceneNode;

struct _MlScene
{
  GObject parent_instance;

  MlMap *map;
  MlId sheet;
  MlSize size;
  MlPicture *picture;
  MlSceneStyle style;
  gboolean has_plates;
  GArray *looks;
  GArray *levels;

  GArray *nodes; /* MlSceneNode, by id */
  /* Kept apart from the nodes, since every edit goes through them all. */
  GArray *bounds;  /* MlBox round the markers of each, and the links that it draws */
  GArray *colours; /* MlColour of its group */
  guint n_centres;
  MlPointGrid *grid;
  double spacing; /* the usual distance between neighbours, roughly */

  GArray *fans; /* MlFans, by id and link type */
  int n_far[ML_MAX_LINK_TYPES];
  int n_summarised;
  guint dense_types;   /* bits for the link types that have too many far links in all */
  GArray *summaries;   /* MlBadge that count the links which are not drawn, by place */
  GArray *game_badges; /* MlBadge, by place */
  GArray *badges;      /* both of those together */

  double captions_zoom; /* that they are placed for, or 0 */
  double widest_caption;
  GArray *labels; /* those that ml_scene_draw_label() has drawn */

  gboolean has_focus;
  GArray *selected;
  MlId hovered;
  gboolean has_marked_ends; /* any node may have */

  MlTransform regions_transform;
  MlRegionTints tints, focus_tints;

  GArray *symbols;    /* MlSymbol, by id and role; NULL if the game has none */
  double symbol_size; /* of the largest */

  guint lifted_role;
  gboolean lifts_all_roles; /* and @lifted_role is 0 */
  GArray *lifted_scope;     /* the ids of the lifted places and of those that link to them */

  MlStamps *stamps;
};

static inline MlSceneNode *
ml_scene_get_node (MlScene *self, MlId id)
{
  return &g_array_index (self->nodes, MlSceneNode, id < self->nodes->len ? id : 0);
}

static inline MlBox *
ml_scene_get_bounds (MlScene *self, MlId id)
{
  return &g_array_index (self->bounds, MlBox, id);
}

static inline MlColour
ml_scene_get_group_colour (MlScene *self, MlId id)
{
  return self->style.groups && id < self->colours->len ? g_array_index (self->colours, MlColour, id)
                                                       : 0;
}

static inline MlLook
ml_looks_get (GArray *looks, MlId id)
{
  return looks != NULL && id < looks->len ? g_array_index (looks, MlLook, id) : (MlLook){ 0 };
}

static inline MlLevel
ml_levels_get (GArray *levels, MlId id)
{
  return levels != NULL && id < levels->len ? g_array_index (levels, MlLevel, id) : ML_LEVEL_NOTE;
}

static inline void
ml_scene_damage (MlScene *self, MlBox box)
{
  if (box.left <= box.right)
    g_signal_emit_by_name (self, "damaged", &box, FALSE);
}

static inline void
ml_scene_damage_all (MlScene *self)
{
  g_signal_emit_by_name (self, "damaged", NULL, FALSE);
}

/* ml-scene-follow.c */

void ml_scene_follow (MlScene *self, const MlChangeSet *set);
void ml_scene_rebuild (MlScene *self);
/* Damages all, and has the captions placed anew. */
void ml_scene_redraw (MlScene *self);
/* These take marks by id. The first settles the captions round the marked places. */
void ml_scene_settle_changed (MlScene *self, const guint8 *changed);
guint ml_scene_count_marked (MlScene *self, const guint8 *marked);
gboolean ml_scene_node_links_to_any (const MlSceneNode *node, const guint8 *marked);

/* ml-scene-detail.c */

gboolean ml_scene_has_armies (MlScene *self);
gboolean ml_scene_shows_badges (MlScene *self, double zoom);
int ml_scene_get_plate_radius (MlScene *self, double zoom);
/* The mildest problem that gets a mark. */
MlLevel ml_scene_get_least_level (MlScene *self, double zoom);
/* The mark of the place's problem, and its centre in view pixels. */
MlLevel ml_scene_get_problem (MlScene *self, const MlSceneNode *node, double zoom, MlPoint *centre);

/* ml-scene-density.c */

/* Counts all links, and decides which are summarised. */
void ml_scene_survey_links (MlScene *self);
/* Keeps those counts up. The links that leave @place and have a @changed end are taken out with a
 * @step of -1 before the change, and put back with 1. Both their ends are marked as @recounted. */
void ml_scene_count_links (MlScene *self,
                           MlId place,
                           const guint8 *changed,
                           int step,
                           guint8 *recounted);
/* Returns whether the verdict on any fan changed, which takes a new survey. */
gboolean ml_scene_judge_links (MlScene *self, const guint8 *recounted);
gboolean ml_scene_summarises (MlScene *self, const MlSceneNode *node, const MlLink *link);

/* ml-scene-links.c */

/* Whether there is room to bend links round markers. */
gboolean ml_scene_routes_links (MlScene *self);
/* Works out the links that @place draws. With @reports, those that changed are damaged. */
void ml_scene_shape_links (MlScene *self, MlId place, gboolean reports);
/* Damages the links that leave or reach the places that are @marked, by id. */
void ml_scene_damage_links (MlScene *self, const guint8 *marked);
/* The shape of one of those while an end of it is dragged. */
MlLinkShape ml_scene_shape_lifted_link (MlScene *self, const MlSceneLink *link, MlPoint shift);
void ml_scene_mark_link_ends (MlScene *self);

/* ml-scene-captions.c */

void ml_scene_forget_captions (MlScene *self);
void ml_scene_damage_captions (MlScene *self, const MlSceneNode *node);
void ml_scene_drop_captions (MlScene *self, MlSceneNode *node);
/* Moves the captions that @node now covers, and places its own. */
void ml_scene_settle_captions (MlScene *self, MlSceneNode *node);
/* The ids of the places whose captions may reach into @area, in view pixels, all placed. */
GArray *ml_scene_place_captions (MlScene *self, MlBox area, double zoom);
/* @shift is in view pixels. */
void ml_scene_draw_captions (MlScene *self, const MlSceneNode *node, cairo_t *cr, MlPoint shift);

/* ml-scene-symbols.c */

/* Returns whether any has changed. */
gboolean ml_scene_update_symbols (MlScene *self);
/* As @zoom, but on screen symbols stay large enough to tell apart. */
double ml_scene_get_symbol_scale (MlScene *self, double zoom);
/* NULL when the marker does not show. */
const MlSymbol *ml_scene_get_symbol (MlScene *self, MlId place, guint role, double zoom);
void
ml_scene_draw_symbol (MlScene *self, const MlSymbol *symbol, cairo_t *cr, MlPoint at, double zoom);

G_END_DECLS
