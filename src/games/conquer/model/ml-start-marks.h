#pragma once

#include "games/conquer/model/ml-conquer.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* What the user marks on territories for the sake of fair starts. The marks are notes. */

#define ML_START_MAX_SIDES 100

typedef struct
{
  const char *tag; /* painted, or else the name of its continent, or else NULL */
  gboolean is_painted;
  guint pin;                /* the side, from 1, that it is pinned to; or 0 */
  gboolean has_own_neutral; /* the generator, not the user, made it neutral */
} MlStartMarks;

/* The marks of every territory, in the map's order. The tags last until the map's next edit. */
GArray *ml_map_list_start_marks (MlMap *map);

/* NULL gives the territory its continent's name again. */
void ml_edit_set_terrain_tag (MlEdit *edit, MlId territory, const char *tag);
void ml_edit_set_start_pin (MlEdit *edit, MlId territory, guint side);

/* Neutrals that the generator writes are noted, so that its next run can take them back. */
void ml_edit_add_start_neutral (MlEdit *edit, MlId territory, int troops);
void ml_edit_clear_start_neutrals (MlEdit *edit);

G_END_DECLS
