#pragma once

#include <cairo.h>

#include "imaging/grid/ml-grid.h"

G_BEGIN_DECLS

/* Smooth outlines of the areas of a grid. The corners of the cells are moved, not each outline by
 * itself, so that neighbours still fit without a gap. */
typedef struct _MlOutlines MlOutlines;

MlOutlines *ml_outlines_new (MlGrid grid, const guint16 *areas);
void ml_outlines_free (MlOutlines *outlines);

/* The shape of each label below @n_labels, as a GPtrArray; that of 0 is empty. Labels may join
 * areas but not divide them. */
GPtrArray *ml_outlines_trace (MlOutlines *outlines, const guint16 *labels, guint n_labels);

/* Adds the shape of @label to the path, a cell being @cell_size across. */
void ml_outlines_add_shape (GPtrArray *shapes, guint label, double cell_size, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlOutlines, ml_outlines_free)

G_END_DECLS
