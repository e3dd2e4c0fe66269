#pragma once

#include "base/ml-job.h"
#include "imaging/ml-raster.h"

G_BEGIN_DECLS

/* A line, solid or dashed, that the artist drew from one area to another. */
typedef struct
{
  guint from, to; /* as numbered in the areas */
  double length;
  double clarity; /* up to 1, for a line that is plain to see all the way */
} MlDrawnLine;

/* Follows the lines that leave the shores of @areas, which has a number or 0 for each pixel.
 * Returns a GArray of MlDrawnLine, in which a line is usually found several times. Takes @job
 * up to the fraction @until, and stops short when cancelled. */
GArray *ml_trace_lines (const MlRaster *raster, const guint16 *areas, MlJob *job, double until);

G_END_DECLS
