#include "config.h"

#include "imaging/regions/ml-region-editor.h"

#include "imaging/regions/ml-region-edits.h"

static gsize
count_bytes (const MlRegionEditor *self)
{
  return ml_raster_get_area (&self->grid) * sizeof (guint16);
}

void
ml_region_editor_init (MlRegionEditor *self, MlMap *map, MlId sheet)
{
  const MlRegions *regions = ml_map_get_regions (map);
  MlSize size = ml_map_get_sheet_size (map, sheet);

  if (regions != NULL)
    {
      *self = (MlRegionEditor){ regions->sheet, { regions->width, regions->height } };
      self->cells = g_memdup2 (g_bytes_get_data (regions->cells, NULL), count_bytes (self));
      self->places = g_array_copy (regions->places);
      self->to_grid = ml_transform_invert (ml_map_get_regions_transform (map, sheet));
    }
  else
    {
      *self = (MlRegionEditor){ sheet, { size.width, size.height } };
      self->cells = g_malloc0 (count_bytes (self));
      self->places = ml_array_new (MlRef);
      self->to_grid = ML_TRANSFORM_IDENTITY;
    }
}

void
ml_region_editor_clear (MlRegionEditor *self)
{
  g_clear_pointer (&self->cells, g_free);
  g_clear_pointer (&self->places, g_array_unref);
}

guint16
ml_region_editor_get_cell (MlRegionEditor *self, MlId place)
{
  if (place == 0)
    return 0;
  for (guint i = 0; i < self->places->len; i++)
    if (g_array_index (self->places, MlRef, i).id == place)
      return i + 1;
  g_array_append_vals (self->places, &ML_REF (place, ML_KIND_PLACE), 1);
  return self->places->len;
}

guint8 *
ml_region_editor_cover (const MlRegionEditor *self, GArray *stroke, double radius)
{
  guint8 *covered = g_new0 (guint8, ml_raster_get_area (&self->grid));
  double reach = MAX (radius * self->to_grid.scale.x, 1);

  for (guint i = 0; i < stroke->len; i++)
    {
      MlPoint from =
          ml_transform_apply (self->to_grid, g_array_index (stroke, MlPoint, i > 0 ? i - 1 : 0));
      MlPoint to = ml_transform_apply (self->to_grid, g_array_index (stroke, MlPoint, i));
      int n_steps = 2 * ml_point_distance (from, to) + 1;

      for (int step = 0; step <= n_steps; step++)
        {
          MlPoint point = { from.x + (to.x - from.x) * step / n_steps,
                            from.y + (to.y - from.y) * step / n_steps };

          ML_FOR_EACH_PIXEL_NEAR (cell, &self->grid, point, reach)
          covered[cell] = TRUE;
        }
    }
  return covered;
}

gboolean
ml_region_editor_commit (MlRegionEditor *self, MlEdit *edit)
{
  const MlRegions *current = ml_map_get_regions (ml_edit_get_map (edit));
  g_autoptr (GBytes) cells = g_bytes_new_take (g_steal_pointer (&self->cells), count_bytes (self));

  if (current != NULL ? g_bytes_equal (cells, current->cells) : self->places->len == 0)
    return FALSE;
  ml_edit_set_regions (edit, self->sheet, self->grid.width, self->grid.height, cells, self->places);
  return TRUE;
}
