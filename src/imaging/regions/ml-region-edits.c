#include "config.h"

#include "imaging/regions/ml-region-edits.h"

#include "imaging/regions/ml-region-editor.h"

void
ml_edit_keep_regions (MlEdit *edit, const MlRegions *regions)
{
  g_autoptr (GArray) places = g_array_copy (regions->places);

  ML_FOR_EACH (MlRef, place, places)
    if (ml_map_get_place (ml_edit_get_map (edit), place->id) == NULL)
      *place = (MlRef){ 0 };
  ml_edit_set_regions (edit, regions->sheet, regions->width, regions->height, regions->cells,
                       places);
}

void
ml_edit_paint_region (MlEdit *edit, MlId sheet, GArray *stroke, double radius, MlId place)
{
  g_auto (MlRegionEditor) editor = { 0 };
  g_autofree guint8 *covered = NULL;
  guint16 cell;

  ml_region_editor_init (&editor, ml_edit_get_map (edit), sheet);
  covered = ml_region_editor_cover (&editor, stroke, radius);
  cell = ml_region_editor_get_cell (&editor, place);
  for (int i = 0; i < ml_raster_get_area (&editor.grid); i++)
    if (covered[i])
      editor.cells[i] = cell;
  ml_region_editor_commit (&editor, edit);
}

void
ml_edit_transform_regions (MlEdit *edit, MlId sheet, MlSize old_size, MlTransform transform)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlRegions *regions = ml_map_get_regions (map);
  g_auto (MlRegionEditor) editor = { 0 };
  MlTransform back = ml_transform_invert (transform), to_sheet, to_old_grid;
  const guint16 *old_cells;

  if (regions == NULL || regions->sheet != sheet)
    return;

  ml_region_editor_init (&editor, map, sheet);
  old_cells = g_bytes_get_data (regions->cells, NULL);
  to_sheet = ml_transform_invert (editor.to_grid);
  to_old_grid = ml_transform_stretch (old_size, (MlSize){ regions->width, regions->height });
  for (int i = 0; i < ml_raster_get_area (&editor.grid); i++)
    {
      MlPoint now = ml_transform_apply (to_sheet, ml_raster_get_centre (&editor.grid, i));
      MlPoint before = ml_transform_apply (to_old_grid, ml_transform_apply (back, now));

      editor.cells[i] = ml_raster_contains (&editor.grid, before)
                            ? old_cells[ml_raster_locate (&editor.grid, before.x, before.y)]
                            : 0;
    }
  ml_region_editor_commit (&editor, edit);
}
