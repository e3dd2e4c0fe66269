#pragma once

#include <pango/pangocairo.h>

#include "base/ml-random.h"
#include "games/conquer/artwork/ml-artwork-input.h"
#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* Where everything on the artwork goes. Both pictures are this layout at some scale, and its unit
 * is a pixel of a small picture of the usual size. A label is 1 + a territory's index in the map.
 */

#define ML_LAYOUT_WIDTH 630
#define ML_LAYOUT_HEIGHT 600

typedef struct
{
  MlPoint from, to;
} MlArrow;

typedef struct
{
  MlPoint centre; /* of the army circle */
  MlRect circle;  /* with its badge, and room for a third digit */
  MlRect name;
  double font_size;
} MlCaption;

typedef struct
{
  const MlArtwork *artwork;
  MlMap *map;
  guint n_territories;
  PangoLayout *pango;

  /* The artwork's grid, padded to cover the picture. */
  MlGrid grid;
  int left, top; /* where the artwork's own starts */
  double cell_size;
  guint16 *territories;
  guint8 *ground; /* land under every territory */
  double legend_top;

  guint *continents; /* by label: 0, or 1 + the index of the first that holds it */

  GPtrArray *routes;                          /* a GArray of MlPoint each */
  GPtrArray *barriers;                        /* likewise, in no order */
  GArray *arrows;                             /* MlArrow */
  float *route_distances, *barrier_distances; /* by cell, in cells; an arrow counts as a route */

  MlCaption *captions; /* by label */
  double zoom;         /* how much the pictures must grow for the captions to fit */
} MlLayout;

MlLayout *ml_layout_new (const MlArtwork *artwork, MlMap *map, double legend_height);
void ml_layout_free (MlLayout *layout);

static inline const MlTerritory *
ml_layout_get_territory (const MlLayout *layout, guint label)
{
  return ml_map_nth (layout->map, ML_KIND_PLACE, label - 1);
}

static inline MlPoint
ml_layout_get_point (const MlLayout *layout, int cell)
{
  MlPoint centre = ml_grid_get_centre (layout->grid, cell);

  return (MlPoint){ centre.x * layout->cell_size, centre.y * layout->cell_size };
}

static inline int
ml_layout_get_cell (const MlLayout *layout, MlPoint point)
{
  return ml_grid_clamp (layout->grid, point.x / layout->cell_size, point.y / layout->cell_size);
}

static inline gboolean
ml_ground_is_dry (MlGround ground)
{
  return ground >= ML_GROUND_LAND;
}

static inline gboolean
ml_rects_overlap (MlRect a, MlRect b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

gboolean ml_layout_has_ground (const MlLayout *layout, MlGround ground);
gboolean ml_layout_is_start (const MlLayout *layout, guint label);
int ml_layout_get_autodeploy (const MlLayout *layout, guint label);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlLayout, ml_layout_free)

G_END_DECLS
