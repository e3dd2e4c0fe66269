/* How the regions of one picture lie on another. */

#include "config.h"

#include "imaging/regions/ml-region-edits.h"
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
