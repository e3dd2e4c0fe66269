#include "config.h"

#include "model/ml-regions.h"

#include "base/ml-array.h"

static void
regions_unshare (gpointer item)
{
  MlRegions *regions = item;

  g_bytes_ref (regions->cells);
  regions->places = g_array_copy (regions->places);
}

static void
regions_clear (gpointer item)
{
  MlRegions *regions = item;

  g_bytes_unref (regions->cells);
  g_array_unref (regions->places);
}

/* The cells hold positions in the list, so a dropped entry is emptied where it stands. */
static gboolean
regions_filter_refs (gpointer item, MlRefFunc func, gpointer user_data)
{
  MlRegions *regions = item;

  ML_FOR_EACH (MlRef, ref, regions->places)
    if (!ml_ref_is_empty (ref) && !func (ref, user_data))
      *ref = (MlRef){ 0 };
  return TRUE;
}

const MlItemClass ml_regions_class = {
  .kind = ML_KIND_REGIONS,
  .size = sizeof (MlRegions),
  .unshare = regions_unshare,
  .clear = regions_clear,
  .filter_refs = regions_filter_refs,
};

const MlRef *
ml_regions_get_ref (const MlRegions *regions, int x, int y)
{
  const guint16 *cells = g_bytes_get_data (regions->cells, NULL);
  guint cell;

  if (x < 0 || y < 0 || x >= regions->width || y >= regions->height)
    return NULL;

  cell = cells[(gsize) y * regions->width + x];
  return cell > 0 && cell <= regions->places->len
             ? &g_array_index (regions->places, MlRef, cell - 1)
             : NULL;
}

MlId
ml_regions_get_place (const MlRegions *regions, int x, int y)
{
  const MlRef *ref = ml_regions_get_ref (regions, x, y);

  return ref != NULL ? ref->id : 0;
}

void
ml_edit_set_regions (MlEdit *edit, MlId sheet, int width, int height, GBytes *cells, GArray *places)
{
  const MlRegions *current = ml_map_get_regions (ml_edit_get_map (edit));
  MlRegions *regions;

  g_return_if_fail (cells == NULL || g_bytes_get_size (cells) == sizeof (guint16) * width * height);

  if (current != NULL)
    ml_edit_remove (edit, current->item.id);
  if (cells == NULL)
    return;

  regions = ml_edit_add (edit, &ml_regions_class, NULL);
  regions->sheet = sheet;
  regions->width = width;
  regions->height = height;
  regions->cells = g_bytes_ref (cells);
  regions->places = g_array_copy (places);
}
