#include "config.h"

#include "games/jdip/ml-jdip-tracing.h"

#include "games/jdip/files/ml-click-areas.h"
#include "games/jdip/ml-jdip-neighbours.h"
#include "games/jdip/model/ml-shape-edits.h"
#include "imaging/grid/ml-flood.h"

/* Unclaimed ground smaller than this share of an average province is a letter or a line. */
#define MAX_GAP 0.05

static gboolean
is_coast (const MlPlace *place)
{
  return ml_item_is_a (place, &ml_coast_class);
}

static gboolean
is_traced (MlMap *map, MlId sheet)
{
  const MlPluginSheet *found = ml_map_get_as (map, sheet, &ml_plugin_sheet_class);

  if (found != NULL)
    ML_FOR_EACH (const MlShape, shape, found->shapes)
      if (shape->kind == ML_SHAPE_TRACED)
        return TRUE;
  return FALSE;
}

static guint
count_labels (const MlClickAreas *areas)
{
  return ml_map_count (areas->map, ML_KIND_PLACE) + 1;
}

static MlId
get_place (const MlClickAreas *areas, guint label)
{
  return ((const MlItem *) ml_map_nth (areas->map, ML_KIND_PLACE, label - 1))->id;
}

/* For each label, that of its province. */
static guint16 *
list_provinces (const MlClickAreas *areas)
{
  guint16 *provinces = g_new0 (guint16, count_labels (areas));

  for (guint label = 1; label < count_labels (areas); label++)
    provinces[label] = ml_click_areas_get_label (
        areas, ml_map_get_province_of (areas->map, get_place (areas, label))->place.item.id);
  return provinces;
}

static guint16 *
merge_coasts (const MlClickAreas *areas, const guint16 *labels)
{
  g_autofree guint16 *provinces = list_provinces (areas);
  guint16 *merged = g_new (guint16, ml_grid_count (areas->grid));

  for (int i = 0; i < ml_grid_count (areas->grid); i++)
    merged[i] = provinces[labels[i]];
  return merged;
}

/* Takes @labels. */
static MlRegions *
make_regions (const MlClickAreas *areas, guint16 *labels)
{
  MlRegions *regions = ml_item_new (&ml_regions_class, NULL);

  regions->sheet = areas->sheet->sheet.item.id;
  regions->width = areas->grid.width;
  regions->height = areas->grid.height;
  regions->cells = g_bytes_new_take (labels, sizeof (guint16) * ml_grid_count (areas->grid));
  regions->places = ml_array_new (MlRef);
  ML_FOR_EACH_ITEM (MlItem, place, areas->map, ML_KIND_PLACE)
    g_array_append_vals (regions->places, &ML_REF (place->id, ML_KIND_PLACE), 1);
  return regions;
}

static MlRegions *
dup_regions (MlMap *map, MlId sheet)
{
  MlClickAreas areas;

  return ml_click_areas_init (&areas, map, sheet)
             ? make_regions (&areas, ml_click_areas_render (&areas, TRUE))
             : NULL;
}

static MlRegions *
dup_true_regions (MlMap *map, MlId sheet)
{
  g_autofree guint16 *labels = NULL;
  MlClickAreas areas;

  if (!ml_click_areas_init (&areas, map, sheet))
    return NULL;
  labels = ml_click_areas_render (&areas, FALSE);
  return make_regions (&areas, merge_coasts (&areas, labels));
}

static guint16 *
resample (const MlClickAreas *areas, const MlRegions *regions)
{
  g_autofree guint16 *by_cell = g_new0 (guint16, regions->places->len + 1);
  const guint16 *cells = g_bytes_get_data (regions->cells, NULL);
  guint16 *labels = g_new0 (guint16, ml_grid_count (areas->grid));
  MlGrid from = { regions->width, regions->height }, to = areas->grid;

  for (guint i = 0; i < regions->places->len; i++)
    if (ml_map_get_place (areas->map, g_array_index (regions->places, MlRef, i).id) != NULL)
      by_cell[i + 1] =
          ml_click_areas_get_label (areas, g_array_index (regions->places, MlRef, i).id);
  for (int i = 0; i < ml_grid_count (to); i++)
    {
      MlPoint at = ml_grid_get_centre (to, i);

      labels[i] = by_cell[cells[ml_grid_clamp (from, at.x * from.width / to.width,
                                               at.y * from.height / to.height)]];
    }
  return labels;
}

/* A click on a name or on a border line should hit a province. */
static void
close_gaps (MlGrid grid, guint16 *labels, double max_cells)
{
  g_autofree guint16 *is_unclaimed = g_new0 (guint16, ml_grid_count (grid));
  g_autofree guint8 *is_gap = g_new0 (guint8, ml_grid_count (grid));
  g_autoptr (GArray) sizes = ml_array_new (int);
  g_autoptr (MlFlood) flood = ml_flood_new (grid);
  g_autofree int *pieces = NULL;

  for (int i = 0; i < ml_grid_count (grid); i++)
    is_unclaimed[i] = labels[i] == 0;
  pieces = ml_grid_find_pieces (grid, is_unclaimed, sizes);
  for (int i = 0; i < ml_grid_count (grid); i++)
    {
      int sides[4];

      is_gap[i] = is_unclaimed[i] && g_array_index (sizes, int, pieces[i]) < max_cells;
      for (int n = is_gap[i] ? ml_grid_get_neighbours (grid, i, sides) : 0; n-- > 0;)
        if (labels[sides[n]] != 0)
          ml_flood_add_source (flood, i, labels[sides[n]], 0);
    }
  ml_flood_run (flood, is_gap, NULL);
  for (int i = 0; i < ml_grid_count (grid); i++)
    if (is_gap[i])
      labels[i] = flood->labels[i];
}

static void
keep_regions (MlEdit *edit, const MlRegions *traced)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autofree guint16 *labels = NULL;
  g_autoptr (GPtrArray) outlines = NULL;
  MlClickAreas areas;

  if (!ml_click_areas_init (&areas, map, traced->sheet))
    return;
  labels = resample (&areas, traced);
  close_gaps (areas.grid, labels, MAX_GAP * ml_grid_count (areas.grid) / traced->places->len);
  outlines = ml_grid_trace_outlines (areas.grid, labels, count_labels (&areas) - 1);

  for (guint label = 1; label < outlines->len; label++)
    {
      const MlProvince *province = ml_map_get_province (map, get_place (&areas, label));

      if (province == NULL || ((GArray *) outlines->pdata[label])->len == 0
          || ml_map_is_shape_locked (map, traced->sheet, province->place.item.id))
        continue;
      ml_edit_set_click_shape (edit, traced->sheet, province->place.item.id,
                               outlines->pdata[label]);
      for (MlLayer side = 0; side < ML_N_COASTS; side++)
        if (ml_province_has_layer (map, province, side)
            && !ml_map_is_shape_locked (map, traced->sheet, province->coasts[side]))
          ml_edit_set_click_shape (edit, traced->sheet, province->coasts[side], NULL);
    }
}

/* What a stroke did to the shape of one place. */
enum
{
  GREW = 1 << 0,
  SHRANK = 1 << 1,
  /* Of a coast, when its province did. A rough one then follows by itself. */
  FOLLOWED = 1 << 2,
};

static guint8 *
compare (const MlClickAreas *areas, const guint16 *before, const guint16 *after)
{
  g_autofree guint16 *provinces = list_provinces (areas);
  guint8 *changes = g_new0 (guint8, count_labels (areas));

  for (int i = 0; i < ml_grid_count (areas->grid); i++)
    {
      guint from = before[i], to = after[i];

      if (provinces[from] != provinces[to])
        {
          changes[provinces[from]] |= SHRANK;
          changes[provinces[to]] |= GREW;
          changes[from] |= FOLLOWED;
          changes[to] |= FOLLOWED;
        }
      else if (from != to)
        {
          changes[from] |= from != provinces[from] ? SHRANK : 0;
          changes[to] |= to != provinces[to] ? GREW : 0;
        }
    }
  return changes;
}

/* Nothing is taken from others for a shape that cannot grow. */
static gboolean
can_change (const MlClickAreas *areas, const guint8 *changes)
{
  gboolean any = FALSE;

  for (guint label = 1; label < count_labels (areas); label++)
    {
      const MlPlace *place = ml_map_get_place (areas->map, get_place (areas, label));

      if (place->board == areas->sheet->sheet.board
          && !ml_map_is_shape_locked (areas->map, areas->sheet->sheet.item.id, place->item.id))
        any |= (changes[label] & (GREW | SHRANK)) != 0;
      else if (changes[label] & GREW)
        return FALSE;
    }
  return any;
}

static void
change_regions (MlEdit *edit, const MlRegions *regions, const guint16 *cells)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autofree guint8 *changes = NULL;
  g_autofree guint16 *merged = NULL;
  g_autoptr (GPtrArray) wholes = NULL;
  g_autoptr (GPtrArray) parts = NULL;
  MlClickAreas areas;

  if (!ml_click_areas_init (&areas, map, regions->sheet))
    return;
  changes = compare (&areas, g_bytes_get_data (regions->cells, NULL), cells);
  if (!can_change (&areas, changes))
    return;

  merged = merge_coasts (&areas, cells);
  wholes = ml_grid_trace_outlines (areas.grid, merged, count_labels (&areas) - 1);
  parts = ml_grid_trace_outlines (areas.grid, cells, count_labels (&areas) - 1);
  for (guint label = 1; label < wholes->len; label++)
    {
      MlId place = get_place (&areas, label);
      const MlShape *shape = ml_map_find_shape (map, regions->sheet, place);
      gboolean is_part = is_coast (ml_map_get_place (map, place));
      gboolean is_rough = shape != NULL && shape->kind == ML_SHAPE_ROUGH;

      /* Rough provinces are kept as they look, or they would shrink to discs. */
      if (is_rough ? !is_part || (changes[label] & ~FOLLOWED)
                   : changes[label] != 0 && !ml_map_is_shape_locked (map, regions->sheet, place))
        ml_edit_set_click_shape (edit, regions->sheet, place,
                                 (is_part ? parts : wholes)->pdata[label]);
    }
}

static void
remove_regions (MlEdit *edit, MlId sheet)
{
  g_autoptr (GArray) shapes =
      g_array_copy (((const MlPluginSheet *) ml_map_get (ml_edit_get_map (edit), sheet))->shapes);

  ML_FOR_EACH (const MlShape, shape, shapes)
    if (shape->kind == ML_SHAPE_TRACED && shape->mention.ref.id != 0)
      ml_edit_set_click_shape (edit, sheet, shape->mention.ref.id, NULL);
}

const MlTracing ml_jdip_tracing = {
  .is_part = is_coast,
  .is_locked = ml_map_is_shape_locked,
  .is_traced = is_traced,
  .dup_regions = dup_regions,
  .dup_true_regions = dup_true_regions,
  .keep_regions = keep_regions,
  .change_regions = change_regions,
  .remove_regions = remove_regions,
  .list_links = ml_jdip_list_links,
  .add_link = ml_jdip_add_link,
};
