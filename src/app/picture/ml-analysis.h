#pragma once

#include "app/core/ml-view.h"
#include "imaging/circles/ml-circles.h"
#include "imaging/fitting/ml-tracking.h"
#include "imaging/reading/ml-findings.h"

G_BEGIN_DECLS

/* Reads a workspace's pictures in the background.
 *
 * Signal: changed (), when work starts or ends. */
#define ML_TYPE_ANALYSIS (ml_analysis_get_type ())
G_DECLARE_FINAL_TYPE (MlAnalysis, ml_analysis, ML, ANALYSIS, GObject)

/* One reading of a sheet's picture. Its circles are always found. */
typedef struct
{
  MlId sheet;
  MlPicture *align_from; /* optional: a picture to fit to the sheet's */
  MlId tracked_sheet;    /* optional: the one whose markers fit that picture, to follow each */
  gboolean wants_borders;
  MlFindings *step; /* optional: one of Read Picture, to be filled in */

  /* Results */
  GArray *circles;
  MlTransform transform;
  gboolean is_aligned;
  GArray *tracks;             /* MlTrack; NULL unless aligned */
  MlBorderFindings *findings; /* the receiver may steal them */
} MlReading;

typedef void (*MlReadingFunc) (gpointer receiver, MlReading *reading);

/* For ml_workspace_add_service(). */
MlAnalysis *ml_analysis_new (MlWorkspace *workspace);

/* Replaces the receiver's earlier reading. @done is not called if this one is cancelled or the
 * receiver, a widget, has left its window. Without a picture, tells the user and returns FALSE. */
gboolean ml_analysis_start (MlAnalysis *self,
                            const MlReading *request,
                            MlReadingFunc done,
                            gpointer receiver);
/* With NULL, cancels everything. */
void ml_analysis_cancel (MlAnalysis *self, gpointer receiver);

/* Starts a search for the sheet's circles, unless there has been one. */
void ml_analysis_request_circles (MlAnalysis *self, MlId sheet);
/* NULL without a picture, or until they are found. */
GArray *ml_analysis_get_circles (MlAnalysis *self, MlId sheet);

/* As ml_map_dup_regions(), but kept until the map changes. */
const MlRegions *ml_analysis_get_regions (MlAnalysis *self, MlId sheet);

/* FALSE when nothing is under way. */
gboolean ml_analysis_get_progress (MlAnalysis *self, double *fraction);

/* The sheet to read regions and borders from: the active one where each has regions of its own,
 * else the one that shows the most detail. */
MlId ml_view_choose_traced_sheet (MlView *view);

G_END_DECLS
