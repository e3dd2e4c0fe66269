#pragma once

#include "model/ml-edit.h"

G_BEGIN_DECLS

/* The area that each place covers, as a grid stretched over the whole of one sheet. A map has at
 * most one such item. */
typedef struct
{
  MlItem item;
  MlId sheet;
  int width, height;
  GBytes *cells;  /* guint16 by rows: 0 for no place, else 1 + an index into @places */
  GArray *places; /* MlRef; that of a deleted place is empty */
} MlRegions;

extern const MlItemClass ml_regions_class;

static inline const MlRegions *
ml_map_get_regions (MlMap *map)
{
  return ml_map_nth (map, ML_KIND_REGIONS, 0);
}

/* The place that covers a cell, or 0, also outside the grid. */
MlId ml_regions_get_place (const MlRegions *regions, int x, int y);
/* The same as a reference, which may be unresolved, or NULL. */
const MlRef *ml_regions_get_ref (const MlRegions *regions, int x, int y);

/* Replaces the map's regions. @places is a GArray of MlRef; NULL @cells removes them. */
void ml_edit_set_regions (MlEdit *edit,
                          MlId sheet,
                          int width,
                          int height,
                          GBytes *cells,
                          GArray *places);

G_END_DECLS
