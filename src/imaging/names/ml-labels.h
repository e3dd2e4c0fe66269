#pragma once

#include "base/ml-job.h"
#include "imaging/names/ml-text-lines.h"

G_BEGIN_DECLS

/* Upright, in the picture's pixels. */
typedef struct
{
  double x, y, width, height;
} MlLabelBox;

typedef struct
{
  char *text;
  double confidence; /* the best that the reader had in it */
  double votes;      /* from all the times that it was read so */
} MlReading;

/* One line of text on a picture. */
typedef struct
{
  MlTextLine line;  /* in the picture's pixels */
  GArray *readings; /* MlReading, the likeliest first; never empty */
  double certainty; /* that the first is right, letter for letter */
} MlLabel;

static inline const MlReading *
ml_label_get_reading (const MlLabel *self)
{
  return &g_array_index (self->readings, MlReading, 0);
}

/* Finds and reads the text within @reach of @markers, a GArray of MlPoint. Returns a GArray of
 * MlLabel that do not overlap. */
GArray *ml_picture_read_labels (MlPicture *picture,
                                GArray *markers,
                                double reach,
                                GArray *circles,
                                const char *language,
                                MlJob *job,
                                GError **error);

G_END_DECLS
