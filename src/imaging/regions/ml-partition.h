#pragma once

#include "base/ml-job.h"
#include "imaging/ml-raster.h"
#include "imaging/regions/ml-hints.h"
#include "model/ml-regions.h"

G_BEGIN_DECLS

/* What is known of a picture while its regions are found. Each stage fills in a part. */

typedef struct
{
  MlPoint point;         /* in the raster */
  double circle_radius;  /* of the circle that it sits in, or 0 */
  double spacing;        /* to the seeds around it */
  gboolean is_enclosed;  /* in a patch of flat colour of its own */
  gboolean is_corrected; /* has a region that the user drew */
  gboolean is_afloat;    /* in open water, like a ship */
  gboolean is_ignored;
  MlId inset;   /* the note of the hint whose box it lies in, or 0 */
  MlRgb colour; /* of the ground round it */
} MlSeed;

typedef enum
{
  ML_MARK_CLUTTER = 1 << 0, /* letters, icons, mountains */
  /* From hints */
  ML_MARK_SEA = 1 << 1,
  ML_MARK_BARRIER = 1 << 2,
  ML_MARK_IGNORED = 1 << 3,
  ML_MARK_FRAME = 1 << 4, /* of an inset */
} MlMark;

typedef struct
{
  MlRaster *raster;
  MlSeed *seeds;
  guint n_seeds;
  gboolean is_tiled; /* the seas have seeds too, so nearly all of the picture is someone's */

  int grain; /* the step, in levels, that the texture of the land makes */

  /* One for each pixel */
  MlRgb *ground;     /* the picture without what is thin */
  guint8 *steps;     /* the height of the edge there, in levels */
  guint8 *marks;     /* MlMark */
  guint8 *wetness;   /* up to 255 for a colour that only the sea has */
  guint16 *owners;   /* 0, or 1 + the index of a seed */
  guint8 *is_sea;    /* in no region, though it has the nearest as its owner */
  guint16 *reach;    /* the length of the way from the owner, in ML_REACH_UNITs to a pixel */
  guint16 *offshore; /* the part of that way which is at sea */
} MlPartition;

#define ML_REACH_UNIT 5
/* Half of a bold outline, which counts as part of the patch that it encloses. */
#define ML_OUTLINE_REACH (2 * ML_REACH_UNIT)
/* The soft edge or shadow of a circle, in pixels. */
#define ML_CIRCLE_FRINGE 3

/* @markers and @circles are GArrays of MlPoint and MlCircle in the picture's pixels. */
MlPartition *ml_partition_new (MlPicture *picture, GArray *markers, GArray *circles);
void ml_partition_free (MlPartition *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlPartition, ml_partition_free)

/* The stages, in order. */

/* Takes the small dots that markers sit on as their circles. */
void ml_partition_find_dots (MlPartition *self);
/* Marks the boxes among @hints, a GArray of MlHint. */
void ml_partition_take_boxes (MlPartition *self, GArray *hints);
/* Paints out the circles that hold seeds, whose rims would otherwise stop the growth. */
void ml_partition_erase_circles (MlPartition *self);
/* Finds the ground, the steps, the grain, the clutter and the colours of the seeds. */
void ml_partition_survey (MlPartition *self);
/* Marks what looks like the spots among @hints. */
void ml_partition_take_spots (MlPartition *self, GArray *hints);
/* Gives the enclosed seeds their patches. */
void ml_partition_fill_patches (MlPartition *self);
/* Finds the wetness, the seeds afloat and what is sea beyond doubt. */
void ml_partition_find_sea (MlPartition *self);
/* Gives every pixel to the seed, or the sea, that reaches it across the fewest edges. Takes @job up
 * to the fraction @until, and returns FALSE when cancelled. */
gboolean ml_partition_grow_to_shore (MlPartition *self, MlJob *job, double until);
/* The same where the sea is settled, or there is none. */
gboolean ml_partition_grow (MlPartition *self, MlJob *job, double until);

/* Removes from each region what is cut off from its seed by sea, such as letters and legends. */
void ml_partition_trim (MlPartition *self);

/* Brings regions that the user has corrected, or imported, into a finished partition. @places has
 * the MlRef of each seed. */

/* Marks the seeds whose area in @regions is not the one found. Returns whether there are any. */
gboolean
ml_partition_find_corrections (MlPartition *self, const MlRegions *regions, GArray *places);

/* Makes @regions the patches, ready for growing again. */
void ml_partition_adopt_regions (MlPartition *self, const MlRegions *regions, GArray *places);

/* The seed whose region covers a pixel, counted from 1, or 0. */
static inline guint
ml_partition_get_region (const MlPartition *self, int pixel)
{
  return self->is_sea[pixel] ? 0 : self->owners[pixel];
}

G_END_DECLS
