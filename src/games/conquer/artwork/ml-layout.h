#pragma once

#include <pango/pangocairo.h>

#include "base/ml-random.h"
#include "games/conquer/artwork/ml-artwork.h"
#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* What the parts of the artwork share. Lengths are pixels of a small picture of the usual size;
 * every picture is this one tableau at some scale. */

#define ML_TABLEAU_WIDTH 630
#define ML_TABLEAU_HEIGHT 600

typedef struct
{
  MlPoint from, to;
} MlArrow;

typedef struct
{
  MlPoint centre;     /* of the army circle */
  MlFootprint circle; /* with its badge, and room for a third digit */
  MlFootprint name;
  double font_size;
} MlCaption;

typedef struct
{
  const MlArtwork *artwork;
  MlMap *map;
  guint n_territories;
  PangoLayout *layout;

  /* The artwork's grid, padded to cover the picture. */
  MlGrid grid;
  double cell_size;
  guint16 *territories;
  guint8 *ground; /* land under every territory */
  double legend_top;

  guint *continents; /* by label: 0, or 1 + the index of the first that holds it */

  GPtrArray *routes;   /* a GArray of MlPoint each */
  GPtrArray *barriers; /* likewise, in no order */
  GArray *arrows;      /* MlArrow */

  MlCaption *captions; /* by label */
  double zoom;         /* how much the pictures must grow for the captions to fit */
} MlTableau;

MlTableau *ml_tableau_new (const MlArtwork *artwork, MlMap *map, double legend_height);
void ml_tableau_free (MlTableau *tableau);

static inline const MlTerritory *
ml_tableau_get_territory (const MlTableau *tableau, guint label)
{
  return ml_map_nth (tableau->map, ML_KIND_PLACE, label - 1);
}

static inline MlPoint
ml_tableau_get_point (const MlTableau *tableau, int cell)
{
  MlPoint centre = ml_grid_get_centre (tableau->grid, cell);

  return (MlPoint){ centre.x * tableau->cell_size, centre.y * tableau->cell_size };
}

static inline int
ml_tableau_get_cell (const MlTableau *tableau, MlPoint point)
{
  return ml_grid_clamp (tableau->grid, point.x / tableau->cell_size, point.y / tableau->cell_size);
}

static inline gboolean
ml_ground_is_dry (MlGround ground)
{
  return ground >= ML_GROUND_LAND;
}

static inline gboolean
ml_footprints_overlap (MlFootprint a, MlFootprint b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

gboolean ml_tableau_has_ground (const MlTableau *tableau, MlGround ground);
gboolean ml_tableau_is_start (const MlTableau *tableau, guint label);
int ml_tableau_get_autodeploy (const MlTableau *tableau, guint label);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlTableau, ml_tableau_free)

G_END_DECLS
