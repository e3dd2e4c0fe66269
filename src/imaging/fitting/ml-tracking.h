#pragma once

#include "base/ml-job.h"
#include "imaging/fitting/ml-transform.h"
#include "imaging/ml-picture.h"

G_BEGIN_DECLS

/* Where the art round a marker is on another picture. */
typedef struct
{
  MlPoint from, to;
  gboolean is_found; /* if not, @to is where the picture as a whole went */
} MlTrack;

/* Follows each marker of @sheet from the picture @from, which it fits, to @to, of which @transform
 * tells where most of the art went. Returns a GArray of MlTrack, or NULL when cancelled. */
GArray *ml_map_track_markers (MlMap *map,
                              MlId sheet,
                              MlPicture *from,
                              MlPicture *to,
                              MlTransform transform,
                              MlJob *job);

/* The track that starts at @from, or NULL. @tracks may be NULL. */
const MlTrack *ml_tracks_find (GArray *tracks, MlPoint from);

G_END_DECLS
