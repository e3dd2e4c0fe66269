#pragma once

#include "imaging/fitting/ml-transform.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* What the artist has said about a part of a picture. Hints are kept as notes. */

typedef enum
{
  ML_HINT_SEA,     /* whatever looks like this is nobody's */
  ML_HINT_BARRIER, /* whatever looks like this cannot be crossed */
  ML_HINT_IGNORE,  /* nothing in this box is part of the map */
  ML_HINT_INSET,   /* only a line joins what is in this box to the rest */
  ML_N_HINT_KINDS,
} MlHintKind;

/* The first kinds need no box, and apply to all that looks alike. */
#define ML_N_SPOT_HINTS 2

typedef struct
{
  MlHintKind kind;
  MlPoint corner; /* in the picture's pixels */
  MlSize size;    /* zero for a click */
  MlId note;      /* removing it removes the hint */
} MlHint;

static inline gboolean
ml_hint_needs_box (MlHintKind kind)
{
  return kind >= ML_N_SPOT_HINTS;
}

static inline gboolean
ml_hint_contains (const MlHint *hint, MlPoint point, double margin)
{
  return point.x >= hint->corner.x - margin && point.y >= hint->corner.y - margin
         && point.x <= hint->corner.x + hint->size.width + margin
         && point.y <= hint->corner.y + hint->size.height + margin;
}

/* Reads "X,Y,W,H", or "X,Y" for a kind that needs no box. */
gboolean ml_hint_parse (MlHint *hint, MlHintKind kind, const char *text);

/* A GArray of MlHint, the oldest first. */
GArray *ml_map_list_hints (MlMap *map, MlId sheet);

void ml_edit_add_hint (MlEdit *edit, MlId sheet, const MlHint *hint);
/* Keeps the hints on their art when that moves. */
void ml_edit_transform_hints (MlEdit *edit, MlId sheet, MlTransform transform);

G_END_DECLS
