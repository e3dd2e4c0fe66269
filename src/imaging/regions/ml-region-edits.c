#include "config.h"

#include "imaging/regions/ml-region-edits.h"

#include "imaging/regions/ml-region-draft.h"
#include "model/ml-markers.h"

/* Markers are believed over a plain stretch when there are this many, and they are on average
 * this many pixels nearer to their own fit. */
#define MIN_MARKERS 5
#define MIN_GAIN 1.5

static double
measure_misfit (GArray *from, GArray *to, MlTransform transform)
{
  double sum = 0;

  for (guint i = 0; i < from->len; i++)
    sum += ml_point_distance (ml_transform_apply (transform, g_array_index (from, MlPoint, i)),
                              g_array_index (to, MlPoint, i));
  return sum / from->len;
}

MlTransform
ml_map_get_regions_transform (MlMap *map, MlId sheet)
{
  const MlRegions *regions = ml_map_get_regions (map);
  MlSize grid = { regions->width, regions->height };
  MlTransform stretch = ml_transform_stretch (grid, ml_map_get_sheet_size (map, sheet)), to_grid,
              fitted;
  g_autoptr (GArray) from = ml_array_new (MlPoint);
  g_autoptr (GArray) to = ml_array_new (MlPoint);

  if (sheet == regions->sheet || ml_map_get_sheet (map, regions->sheet) == NULL)
    return stretch;

  to_grid = ml_transform_stretch (ml_map_get_sheet_size (map, regions->sheet), grid);
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      MlPoint there, here;

      if (ml_map_get_centre (map, place, regions->sheet, 0, &there)
          && ml_map_get_centre (map, place, sheet, 0, &here))
        {
          there = ml_transform_apply (to_grid, there);
          g_array_append_val (from, there);
          g_array_append_val (to, here);
        }
    }
  fitted = ml_transform_fit (from, to, stretch);
  return from->len >= MIN_MARKERS
                 && measure_misfit (from, to, stretch)
                        > measure_misfit (from, to, fitted) + MIN_GAIN
             ? fitted
             : stretch;
}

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
  g_auto (MlRegionDraft) draft = { 0 };
  g_autofree guint8 *covered = NULL;
  guint16 cell;

  ml_region_draft_init (&draft, ml_edit_get_map (edit), sheet);
  covered = ml_region_draft_cover (&draft, stroke, radius);
  cell = ml_region_draft_get_cell (&draft, place);
  for (int i = 0; i < ml_raster_get_area (&draft.grid); i++)
    if (covered[i])
      draft.cells[i] = cell;
  ml_region_draft_commit (&draft, edit);
}

void
ml_edit_transform_regions (MlEdit *edit, MlId sheet, MlSize old_size, MlTransform transform)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlRegions *regions = ml_map_get_regions (map);
  g_auto (MlRegionDraft) draft = { 0 };
  MlTransform back = ml_transform_invert (transform), to_sheet, to_old_grid;
  const guint16 *old_cells;

  if (regions == NULL || regions->sheet != sheet)
    return;

  ml_region_draft_init (&draft, map, sheet);
  old_cells = g_bytes_get_data (regions->cells, NULL);
  to_sheet = ml_transform_invert (draft.to_grid);
  to_old_grid = ml_transform_stretch (old_size, (MlSize){ regions->width, regions->height });
  for (int i = 0; i < ml_raster_get_area (&draft.grid); i++)
    {
      MlPoint now = ml_transform_apply (to_sheet, ml_raster_get_centre (&draft.grid, i));
      MlPoint before = ml_transform_apply (to_old_grid, ml_transform_apply (back, now));

      draft.cells[i] = ml_raster_contains (&draft.grid, before)
                           ? old_cells[ml_raster_locate (&draft.grid, before.x, before.y)]
                           : 0;
    }
  ml_region_draft_commit (&draft, edit);
}
