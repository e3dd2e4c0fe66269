#pragma once

#include "imaging/names/ml-lettering.h"

G_BEGIN_DECLS

/* Upright, in the picture's pixels. */
typedef struct
{
  double x, y, width, height;
} MlLabelBox;

typedef struct
{
  char *text;
  double confidence; /* the best that Tesseract had in it */
  double votes;      /* from all the times that it was read so */
} MlTranscript;

/* One line of text on a picture. */
typedef struct
{
  MlTextLine line;
  GArray *transcripts; /* MlTranscript, the likeliest first */
  double certainty;    /* that the first is right, letter for letter */
  gboolean runs_on;    /* ink goes on from an end, so a letter may be missing */
} MlLabel;

/* An empty GArray of MlLabel, which owns their transcripts. */
GArray *ml_labels_new (void);
/* The label has no transcript yet. */
MlLabel *ml_labels_add (GArray *labels, const MlTextLine *line);

/* Where labels of @tried overlap, the best takes in the others' transcripts. Returns those that
 * remain, each with its certainty and at least one transcript, and @scale times as large. */
GArray *ml_labels_settle (GArray *tried, const MlLettering *lettering, double scale);

void ml_label_add_transcript (MlLabel *self, const char *text, double confidence, double votes);

static inline const MlTranscript *
ml_label_get_best (const MlLabel *self)
{
  return &g_array_index (self->transcripts, MlTranscript, 0);
}

/* These are of the best transcript, and 0 without one. The lead is in votes, over the next. */
double ml_label_get_confidence (const MlLabel *self);
double ml_label_get_lead (const MlLabel *self);

G_END_DECLS
