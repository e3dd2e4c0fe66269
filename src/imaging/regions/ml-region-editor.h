#pragma once

#include "imaging/fitting/ml-transform.h"
#include "imaging/pixels/ml-raster.h"
#include "model/ml-regions.h"

G_BEGIN_DECLS

/* A writable copy of a map's regions. */
typedef struct
{
  MlId sheet;
  MlRaster grid; /* the size alone, without pixels */
  guint16 *cells;
  GArray *places;
  MlTransform to_grid; /* from the sheet that is being edited */
} MlRegionEditor;

/* Empty, and the size of @sheet, when the map has no regions. */
void ml_region_editor_init (MlRegionEditor *self, MlMap *map, MlId sheet);
void ml_region_editor_clear (MlRegionEditor *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MlRegionEditor, ml_region_editor_clear)

/* The value of the cells of @place, which is listed if it was not. */
guint16 ml_region_editor_get_cell (MlRegionEditor *self, MlId place);

/* For each cell, whether a brush of @radius covers it. Even the thinnest stroke has no gaps. */
guint8 *ml_region_editor_cover (const MlRegionEditor *self, GArray *stroke, double radius);

/* Returns FALSE, and leaves the map alone, when no cell has changed. */
gboolean ml_region_editor_commit (MlRegionEditor *self, MlEdit *edit);

G_END_DECLS
