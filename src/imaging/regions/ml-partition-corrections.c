#include "config.h"

#include "imaging/regions/ml-partition.h"

/* Nudging a marker moves a few pixels too. */
#define MIN_CHANGED_PIXELS 20

/* For each pixel of the partition, the owner that @regions gives it. */
static guint16 *
resample (const MlPartition *self, const MlRegions *regions, GArray *places)
{
  g_autoptr (GHashTable) owners_by_id = g_hash_table_new (NULL, NULL);
  guint16 *owners = g_new0 (guint16, ml_raster_get_area (self->raster));

  for (guint i = 0; i < places->len; i++)
    g_hash_table_insert (owners_by_id, GUINT_TO_POINTER (g_array_index (places, MlRef, i).id),
                         GUINT_TO_POINTER (i + 1));
  for (int i = 0; i < ml_raster_get_area (self->raster); i++)
    {
      MlPoint point = ml_raster_get_centre (self->raster, i);
      MlId place = ml_regions_get_place (regions, point.x * regions->width / self->raster->width,
                                         point.y * regions->height / self->raster->height);

      owners[i] = GPOINTER_TO_UINT (g_hash_table_lookup (owners_by_id, GUINT_TO_POINTER (place)));
    }
  return owners;
}

gboolean
ml_partition_find_corrections (MlPartition *self, const MlRegions *regions, GArray *places)
{
  g_autofree guint16 *owners = resample (self, regions, places);
  g_autofree guint *n_changed = g_new0 (guint, self->n_seeds + 1);
  g_autofree guint8 *has_area = g_new0 (guint8, self->n_seeds + 1);
  gboolean any = FALSE;

  for (int i = 0; i < ml_raster_get_area (self->raster); i++)
    has_area[owners[i]] = TRUE;
  /* A territory that is newer than the regions takes pixels from others, which is no correction. */
  for (int i = 0; i < ml_raster_get_area (self->raster); i++)
    {
      guint found = ml_partition_get_region (self, i);

      if (owners[i] != found && (found == 0 || has_area[found]))
        {
          n_changed[owners[i]]++;
          n_changed[found]++;
        }
    }
  for (guint i = 0; i < self->n_seeds; i++)
    {
      self->seeds[i].is_corrected = n_changed[i + 1] >= MIN_CHANGED_PIXELS;
      any |= self->seeds[i].is_corrected;
    }
  return any;
}

void
ml_partition_adopt_regions (MlPartition *self, const MlRegions *regions, GArray *places)
{
  g_autofree guint16 *owners = resample (self, regions, places);

  for (guint i = 0; i < self->n_seeds; i++)
    self->seeds[i].is_enclosed = TRUE;
  for (int i = 0; i < ml_raster_get_area (self->raster); i++)
    {
      guint found = ml_partition_get_region (self, i);

      self->owners[i] = found != 0 && !self->seeds[found - 1].is_corrected ? found : owners[i];
      self->is_sea[i] = self->owners[i] == 0;
    }
}
