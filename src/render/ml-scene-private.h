#pragma once

#include "render/ml-region-tints.h"
#include "render/ml-scene.h"
#include "render/ml-symbols.h"

G_BEGIN_DECLS

/* What is cached about one place, so that drawing can skip it cheaply. */
typedef struct
{
  const MlPlace *place; /* NULL when it is not on this sheet */
  MlBox bounds;         /* of its markers and the links that leave it */
  MlPoint centre;
  MlColour group_colour;
  gboolean has_centre;
  gboolean is_lifted;
} MlSceneNode;

struct _MlScene
{
  GObject parent_instance;

  MlMap *map;
  MlId sheet;
  MlSize size;
  MlPicture *picture;
  MlSceneStyle style;
  GArray *looks;
  GArray *badges;

  GArray *nodes;  /* MlSceneNode, by id */
  double spacing; /* the usual distance between neighbours, roughly */

  MlTransform regions_transform;
  MlRegionTints tints;

  GArray *symbols;    /* MlSymbol, by id and role; NULL if the game has none */
  double symbol_size; /* of the largest */

  guint lifted_role;
  gboolean lifts_all_roles; /* and @lifted_role is 0 */
  GArray *lifted_scope;     /* the ids of the lifted places and of those that link to them */

  GHashTable *images; /* of names and numbers, by their text */
  double images_scale;
};

static inline MlSceneNode *
ml_scene_get_node (MlScene *self, MlId id)
{
  return &g_array_index (self->nodes, MlSceneNode, id < self->nodes->len ? id : 0);
}

static inline gboolean
ml_box_meets (MlBox a, MlBox b)
{
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline MlLook
ml_looks_get (GArray *looks, MlId id)
{
  return looks != NULL && id < looks->len ? g_array_index (looks, MlLook, id) : (MlLook){ 0 };
}

static inline MlLevel
ml_badges_get (GArray *badges, MlId id)
{
  return badges != NULL && id < badges->len ? g_array_index (badges, MlLevel, id) : ML_LEVEL_NOTE;
}

/* FALSE for a link that is not drawn: an end has no marker, or both are one place. */
gboolean ml_scene_shape_link (MlScene *self,
                              const MlSceneNode *node,
                              const MlLink *link,
                              MlPoint lifted_shift,
                              MlLinkShape *shape);

/* Returns whether any has changed. */
gboolean ml_scene_update_symbols (MlScene *self);
/* As @zoom, but on screen symbols stay large enough to tell apart. */
double ml_scene_get_symbol_scale (MlScene *self, double zoom);
/* NULL when the marker does not show. */
const MlSymbol *ml_scene_get_symbol (MlScene *self, MlId place, guint role, double zoom);
void
ml_scene_draw_symbol (MlScene *self, const MlSymbol *symbol, cairo_t *cr, MlPoint at, double zoom);

G_END_DECLS
