#pragma once

#include <cairo.h>

#include "imaging/grid/ml-grid.h"

G_BEGIN_DECLS

/* An outline is a GArray of these: one or more closed rings, with holes running the other way. */
typedef struct
{
  MlPoint point;
  gboolean is_fixed;    /* smoothing leaves it where it is */
  gboolean starts_ring; /* such a node is fixed too */
} MlOutlineNode;

/* For each label up to @max_label, the outline that runs along the sides of its cells. That of 0
 * is empty. */
GPtrArray *ml_grid_trace_outlines (MlGrid grid, const guint16 *labels, guint max_label);

/* SVG path data, with each point put through @matrix. The smooth path strays about a cell from the
 * exact one, and neighbours that were traced together share their curves. */
char *ml_outline_to_exact_path (GArray *outline, const cairo_matrix_t *matrix);
char *ml_outline_to_smooth_path (GArray *outline, const cairo_matrix_t *matrix);

G_END_DECLS
