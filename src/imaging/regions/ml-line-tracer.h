#pragma once

#include "base/ml-job.h"
#include "imaging/ml-raster.h"

G_BEGIN_DECLS

typedef struct
{
  MlPoint point;
  MlPoint way; /* of length 1, pointing on beyond the end */
} MlLineEnd;

/* A line that the artist drew from one area to another, or out of the picture. */
typedef struct
{
  guint from, to; /* as numbered in the areas; @to is 0 for a line that leaves */
  double length;
  double clarity; /* up to 1, for a line that is plain to see all the way */
  gboolean is_dotted;
  MlRgb colour;
  MlLineEnd ends[2];
} MlDrawnLine;

/* Follows the lines that leave the shores of @areas, which has a number or 0 for each pixel.
 * Returns a GArray of MlDrawnLine, in which a line is usually found several times. Takes @job
 * up to the fraction @until, and stops short when cancelled. */
GArray *ml_trace_lines (const MlRaster *raster, const guint16 *areas, MlJob *job, double until);

/* Adds to @lines those made of separate dots or dashes. @ground is the picture without them. */
void ml_trace_dotted_lines (const MlRaster *raster,
                            const MlRgb *ground,
                            const guint16 *areas,
                            GArray *lines);

/* The clarity of the clearest simple arc between two of @areas that passes through no other. This
 * sees a line that a name or a crossing hides in part. */
double ml_fit_arc (const MlRaster *raster, const guint16 *areas, MlPoint from, MlPoint to);

static inline MlPoint
ml_line_end_advance (MlLineEnd end, double ahead, double aside)
{
  return (MlPoint){ end.point.x + ahead * end.way.x - aside * end.way.y,
                    end.point.y + ahead * end.way.y + aside * end.way.x };
}

static inline int
ml_line_end_locate (MlLineEnd end, const MlRaster *raster, double ahead, double aside)
{
  MlPoint point = ml_line_end_advance (end, ahead, aside);

  return ml_raster_locate (raster, point.x, point.y);
}

/* Opposite sides differ in the lowest bit. */
enum
{
  ML_SIDE_LEFT,
  ML_SIDE_RIGHT,
  ML_SIDE_TOP,
  ML_SIDE_BOTTOM,
};

/* The side by which a line that ends so leaves the picture, or -1. */
int ml_line_end_find_exit (MlLineEnd end, const MlRaster *raster);

void ml_drawn_line_reverse (MlDrawnLine *line);
/* @end is 0 or 1. */
gboolean ml_drawn_line_has_arrow (const MlDrawnLine *line, int end, const MlRaster *raster);

G_END_DECLS
