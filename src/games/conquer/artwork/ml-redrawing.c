#include "config.h"

#include "games/conquer/artwork/ml-redrawing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ml-error.h"
#include "games/conquer/artwork/ml-artwork.h"
#include "games/conquer/artwork/ml-recipe.h"
#include "imaging/regions/ml-region-edits.h"
#include "model/ml-board-edits.h"
#include "model/ml-markers.h"
#include "model/ml-note.h"

/* In cells: the land of a territory that has none. */
#define ISLAND_RADIUS 14

gboolean
ml_artwork_can_redraw (MlMap *map)
{
  return ml_map_find_note (map, ML_RECIPE_TOPIC, 0, 0) != NULL;
}

static gboolean
is_retouched (const MlSheet *sheet, const char *checksum)
{
  g_autoptr (GFile) file =
      sheet->picture_uri != NULL ? g_file_new_for_uri (sheet->picture_uri) : NULL;
  g_autoptr (GBytes) content = file != NULL ? g_file_load_bytes (file, NULL, NULL, NULL) : NULL;
  g_autofree char *actual =
      content != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, content) : NULL;

  return actual != NULL && !g_str_equal (actual, checksum);
}

gboolean
ml_artwork_is_retouched (MlMap *map)
{
  g_autoptr (MlRecipe) recipe = ml_map_read_recipe (map);

  for (MlSheetSize size = ML_SHEET_SMALL; recipe != NULL && size <= ML_SHEET_LARGE; size++)
    if (is_retouched (ml_map_get_sheet (map, ml_conquer_get_sheet (map, size)),
                      recipe->checksums[size]))
      return TRUE;
  return FALSE;
}

static guint16 *
read_labels (MlMap *map, const MlRecipe *recipe)
{
  MlGrid grid = recipe->artwork.grid;
  guint16 *labels = g_new0 (guint16, ml_grid_count (grid));

  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    {
      MlId id = ml_regions_get_place (ml_map_get_regions (map), recipe->left + cell % grid.width,
                                      recipe->top + cell / grid.width);

      labels[cell] = id != 0 ? ml_map_index_of (map, id) + 1 : 0;
    }
  return labels;
}

static void
add_island (MlMap *map, const MlRecipe *recipe, guint16 *labels, guint label)
{
  MlGrid grid = recipe->artwork.grid;
  MlId sheet = ml_conquer_get_sheet (map, ML_SHEET_LARGE);
  MlPoint at;

  if (!ml_map_get_centre (map, ml_map_nth (map, ML_KIND_PLACE, label - 1), sheet, 0, &at))
    return;

  at = ml_transform_apply (ml_transform_invert (ml_map_get_regions_transform (map, sheet)), at);
  at = (MlPoint){ at.x - recipe->left, at.y - recipe->top };
  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    if (ml_point_distance (ml_grid_get_centre (grid, cell), at) <= ISLAND_RADIUS)
      labels[cell] = label;
}

static guint8 *
find_present (MlMap *map, MlGrid grid, const guint16 *labels)
{
  guint8 *present = g_new0 (guint8, ml_map_count (map, ML_KIND_PLACE) + 1);

  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    present[labels[cell]] = TRUE;
  return present;
}

static gboolean
give_land_to_all (MlMap *map, const MlRecipe *recipe, guint16 *labels, GError **error)
{
  g_autofree guint8 *had_land = find_present (map, recipe->artwork.grid, labels);
  g_autofree guint8 *has_land = NULL;

  for (guint label = 1; label <= ml_map_count (map, ML_KIND_PLACE); label++)
    if (!had_land[label])
      add_island (map, recipe, labels, label);

  has_land = find_present (map, recipe->artwork.grid, labels);
  ML_FOR_EACH_ITEM (MlItem, item, map, ML_KIND_PLACE)
    if (!has_land[ml_map_index_of (map, item->id) + 1])
      {
        ml_set_error (error, ML_ERROR_INVALID, 0,
                      _ ("“%s” has no land. Put its army number on the map, clear of the others."),
                      item->name);
        return FALSE;
      }
  return TRUE;
}

gboolean
ml_artwork_redraw (MlEdit *edit, MlNotices *notices, GError **error)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlRegions *regions = ml_map_get_regions (map);
  g_autoptr (MlRecipe) recipe = ml_map_read_recipe (map);
  g_autofree guint16 *labels = NULL;

  if (recipe == NULL || regions == NULL || regions->width != recipe->regions.width
      || regions->height != recipe->regions.height || ml_map_count (map, ML_KIND_PLACE) == 0)
    {
      ml_set_error (error, ML_ERROR_INVALID, 0,
                    _ ("The map no longer has the regions that its pictures were drawn from."));
      return FALSE;
    }

  recipe->artwork.territories = labels = read_labels (map, recipe);
  if (!give_land_to_all (map, recipe, labels, error))
    return FALSE;
  ml_artwork_draw (&recipe->artwork, edit, NULL, notices);
  return TRUE;
}

void
ml_artwork_adopt (MlEdit *edit, MlMap *drawn)
{
  MlPoint centre;

  ML_FOR_EACH_ITEM (MlSheet, sheet, drawn, ML_KIND_SHEET)
    {
      ml_edit_set_picture (edit, sheet->item.id, NULL, sheet->picture_data);
      ml_map_set_picture_size (ml_edit_get_map (edit), sheet->item.id,
                               ml_map_get_sheet_size (drawn, sheet->item.id));
      ML_FOR_EACH_ITEM (MlPlace, place, drawn, ML_KIND_PLACE)
        if (ml_map_get_centre (drawn, place, sheet->item.id, 0, &centre))
          ml_edit_set_centre (edit, place->item.id, sheet->item.id, 0, centre);
    }
  ML_FOR_EACH_ITEM (MlGroup, group, drawn, ML_KIND_GROUP)
    if (group->colour != ml_map_get_group (ml_edit_get_map (edit), group->item.id)->colour)
      ((MlGroup *) ml_edit_modify (edit, group->item.id))->colour = group->colour;
  ml_edit_keep_regions (edit, ml_map_get_regions (drawn));
  ml_edit_set_note (edit, ML_RECIPE_TOPIC, 0, 0,
                    ml_map_find_note (drawn, ML_RECIPE_TOPIC, 0, 0)->value);
}
