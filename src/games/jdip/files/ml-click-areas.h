#pragma once

#include "games/jdip/model/ml-plugin.h"
#include "imaging/grid/ml-outline.h"

G_BEGIN_DECLS

/* What a click hits in jDip, on a grid over one sheet. */
typedef struct
{
  MlMap *map;
  const MlPluginSheet *sheet;
  const MlDrawing *drawing;
  MlGrid grid;
  double cell_size;       /* in the sheet's pixels */
  cairo_matrix_t to_root; /* from the grid to the coordinates of the SVG */
} MlClickAreas;

/* FALSE when the sheet has no SVG. There is nothing to free. */
gboolean ml_click_areas_init (MlClickAreas *self, MlMap *map, MlId sheet);

/* The label of a cell is 0, or 1 + the index of its place in the map. */
static inline guint16
ml_click_areas_get_label (const MlClickAreas *self, MlId place)
{
  return ml_map_index_of (self->map, place) + 1;
}

/* The label of each cell. Rough shapes are left out unless @with_rough. */
guint16 *ml_click_areas_render (const MlClickAreas *self, gboolean with_rough);

/* The rough shape of a province, or NULL if it has no unit marker. */
GArray *ml_click_areas_make_rough_outline (const MlClickAreas *self, MlId province);

G_END_DECLS
