/* Edits to the regions of a map: painting, cutting and moving them. A cut is resolved by flood
 * filling the pieces on either side of the stroke. */

#include "config.h"

#include "imaging/regions/ml-region-edits.h"

#include "imaging/ml-raster.h"
#include "imaging/regions/ml-tracing.h"
#include "model/ml-markers.h"

/* A fit to the markers replaces a plain stretch when there are this many, and it is on average
 * this many pixels closer. */
#define MIN_MARKERS 5
#define MIN_GAIN 1.5

/* A writable copy of a map's regions. */
typedef struct
{
  MlRegions *original; /* NULL when there are none yet */
  MlId sheet;
  MlRaster grid; /* the size alone, without pixels */
  guint16 *cells;
  GArray *places;
  MlTransform to_grid; /* from the sheet that is being edited */
} RegionEditor;

static double
measure_mean_error (GArray *from, GArray *to, MlTransform transform)
{
  double sum = 0;

  for (guint i = 0; i < from->len; i++)
    sum += ml_point_distance (ml_transform_apply (transform, g_array_index (from, MlPoint, i)),
                              g_array_index (to, MlPoint, i));
  return sum / from->len;
}

static const MlTracing *
get_tracing (MlMap *map)
{
  return ml_map_get_game (map)->tracing;
}

MlRegions *
ml_map_dup_regions (MlMap *map, MlId sheet)
{
  if (get_tracing (map) != NULL)
    return get_tracing (map)->dup_regions (map, sheet);
  return ml_map_get_regions (map) != NULL ? ml_item_ref (ml_map_get_regions (map)) : NULL;
}

MlRegions *
ml_map_dup_true_regions (MlMap *map, MlId sheet)
{
  return get_tracing (map) != NULL ? get_tracing (map)->dup_true_regions (map, sheet)
                                   : ml_map_dup_regions (map, sheet);
}

gboolean
ml_map_is_traced (MlMap *map, MlId sheet)
{
  return get_tracing (map) != NULL ? get_tracing (map)->is_traced (map, sheet)
                                   : ml_map_get_regions (map) != NULL;
}

gboolean
ml_map_is_region_locked (MlMap *map, MlId sheet, MlId place)
{
  return get_tracing (map) != NULL && get_tracing (map)->is_locked (map, sheet, place);
}

MlTransform
ml_regions_get_transform (const MlRegions *regions, MlMap *map, MlId sheet)
{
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
                 && measure_mean_error (from, to, stretch)
                        > measure_mean_error (from, to, fitted) + MIN_GAIN
             ? fitted
             : stretch;
}

MlTransform
ml_map_get_regions_transform (MlMap *map, MlId sheet)
{
  return ml_regions_get_transform (ml_map_get_regions (map), map, sheet);
}

static gsize
count_bytes (const RegionEditor *self)
{
  return ml_raster_get_area (&self->grid) * sizeof (guint16);
}

/* Empty, and the size of @sheet, when the map has no regions. */
static void
editor_init (RegionEditor *self, MlMap *map, MlId sheet)
{
  MlRegions *regions = ml_map_dup_regions (map, sheet);
  MlSize size = ml_map_get_sheet_size (map, sheet);

  if (regions != NULL)
    {
      *self = (RegionEditor){ regions, regions->sheet, { regions->width, regions->height } };
      self->cells = g_memdup2 (g_bytes_get_data (regions->cells, NULL), count_bytes (self));
      self->places = g_array_copy (regions->places);
      self->to_grid = ml_transform_invert (ml_regions_get_transform (regions, map, sheet));
    }
  else
    {
      *self = (RegionEditor){ NULL, sheet, { size.width, size.height } };
      self->cells = g_malloc0 (count_bytes (self));
      self->places = ml_array_new (MlRef);
      self->to_grid = ML_TRANSFORM_IDENTITY;
    }
}

static void
editor_clear (RegionEditor *self)
{
  g_clear_pointer (&self->original, ml_item_unref);
  g_clear_pointer (&self->cells, g_free);
  g_clear_pointer (&self->places, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RegionEditor, editor_clear)

/* The value of the cells of @place, which is listed if it was not. */
static guint16
editor_get_cell (RegionEditor *self, MlId place)
{
  if (place == 0)
    return 0;
  for (guint i = 0; i < self->places->len; i++)
    if (g_array_index (self->places, MlRef, i).id == place)
      return i + 1;
  g_array_append_vals (self->places, &ML_REF (place, ML_KIND_PLACE), 1);
  return self->places->len;
}

/* For each cell, whether a brush of @radius covers it. Even the thinnest stroke has no gaps. */
static guint8 *
editor_cover (const RegionEditor *self, GArray *stroke, double radius)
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

/* Returns FALSE, and leaves the map alone, when no cell has changed. */
static gboolean
editor_commit (RegionEditor *self, MlEdit *edit)
{
  const MlTracing *tracing = get_tracing (ml_edit_get_map (edit));
  const MlRegions *current = self->original;
  g_autoptr (GBytes) cells = g_bytes_new_take (g_steal_pointer (&self->cells), count_bytes (self));

  if (current != NULL ? g_bytes_equal (cells, current->cells) : self->places->len == 0)
    return FALSE;
  if (tracing == NULL)
    ml_edit_set_regions (edit, self->sheet, self->grid.width, self->grid.height, cells,
                         self->places);
  else if (current != NULL)
    tracing->change_regions (edit, current, g_bytes_get_data (cells, NULL));
  return TRUE;
}

void
ml_edit_keep_regions (MlEdit *edit, const MlRegions *regions)
{
  const MlTracing *tracing = get_tracing (ml_edit_get_map (edit));
  g_autoptr (GArray) places = g_array_copy (regions->places);

  if (tracing != NULL)
    {
      tracing->keep_regions (edit, regions);
      return;
    }
  ML_FOR_EACH (MlRef, place, places)
    if (ml_map_get_place (ml_edit_get_map (edit), place->id) == NULL)
      *place = (MlRef){ 0 };
  ml_edit_set_regions (edit, regions->sheet, regions->width, regions->height, regions->cells,
                       places);
}

void
ml_edit_remove_regions (MlEdit *edit, MlId sheet)
{
  const MlTracing *tracing = get_tracing (ml_edit_get_map (edit));

  if (tracing != NULL)
    tracing->remove_regions (edit, sheet);
  else
    ml_edit_set_regions (edit, sheet, 0, 0, NULL, NULL);
}

void
ml_edit_paint_region (MlEdit *edit, MlId sheet, GArray *stroke, double radius, MlId place)
{
  g_auto (RegionEditor) editor = { 0 };
  g_autofree guint8 *covered = NULL;
  guint16 cell;

  editor_init (&editor, ml_edit_get_map (edit), sheet);
  covered = editor_cover (&editor, stroke, radius);
  cell = editor_get_cell (&editor, place);
  for (int i = 0; i < ml_raster_get_area (&editor.grid); i++)
    if (covered[i])
      editor.cells[i] = cell;
  editor_commit (&editor, edit);
}

void
ml_edit_transform_regions (MlEdit *edit, MlId sheet, MlSize old_size, MlTransform transform)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlRegions *regions = ml_map_get_regions (map);
  g_auto (RegionEditor) editor = { 0 };
  MlTransform back = ml_transform_invert (transform), to_sheet, to_old_grid;
  const guint16 *old_cells;

  if (regions == NULL || regions->sheet != sheet)
    return;

  editor_init (&editor, map, sheet);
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
  editor_commit (&editor, edit);
}

typedef struct
{
  MlMap *map;
  MlId sheet, recipient;
  RegionEditor *editor;
  const guint16 *before; /* the cells as they were */
  const guint8 *cut;
  guint *piece_of; /* for each cell: 0, or 1 + the index of its piece */
  GArray *pieces;
} Division;

/* A stretch of one region that lies along the cut. */
typedef struct
{
  guint16 region;
  GArray *cells; /* int */
  MlId holds;    /* a marker in it; the region's own if that is there */
} Piece;

static void
piece_clear (gpointer piece)
{
  g_array_unref (((Piece *) piece)->cells);
}

static void
add_piece (Division *division, int start)
{
  Piece piece = { division->before[start], ml_array_new (int) };

  g_array_append_val (division->pieces, piece);
  g_array_append_val (piece.cells, start);
  division->piece_of[start] = division->pieces->len;
  for (guint i = 0; i < piece.cells->len; i++)
    {
      int next[4];

      for (int n = ml_raster_list_neighbours (&division->editor->grid,
                                              g_array_index (piece.cells, int, i), next);
           n-- > 0;)
        if (division->before[next[n]] == piece.region && !division->cut[next[n]]
            && division->piece_of[next[n]] == 0)
          {
            division->piece_of[next[n]] = division->pieces->len;
            g_array_append_val (piece.cells, next[n]);
          }
    }
}

static void
find_pieces (Division *division)
{
  for (int i = 0; i < ml_raster_get_area (&division->editor->grid); i++)
    {
      int next[4];

      if (division->cut[i] && division->before[i] != 0)
        for (int n = ml_raster_list_neighbours (&division->editor->grid, i, next); n-- > 0;)
          if (division->before[next[n]] == division->before[i] && !division->cut[next[n]]
              && division->piece_of[next[n]] == 0)
            add_piece (division, next[n]);
    }
}

static MlId
get_place (const Division *division, guint16 cell)
{
  GArray *places = division->editor->places;

  return cell > 0 && cell <= places->len ? g_array_index (places, MlRef, cell - 1).id : 0;
}

static void
find_markers (Division *division)
{
  const MlRaster *grid = &division->editor->grid;

  ML_FOR_EACH_ITEM (MlPlace, place, division->map, ML_KIND_PLACE)
    {
      MlPoint centre;
      guint number;
      Piece *piece;

      if (!ml_map_get_centre (division->map, place, division->sheet, 0, &centre))
        continue;
      centre = ml_transform_apply (division->editor->to_grid, centre);
      number = division->piece_of[ml_raster_locate (grid, centre.x, centre.y)];
      piece = number > 0 ? &g_array_index (division->pieces, Piece, number - 1) : NULL;
      if (piece != NULL
          && (piece->holds == 0 || place->item.id == get_place (division, piece->region)))
        piece->holds = place->item.id;
    }
}

/* The piece with the region's marker stays, or else the largest. */
static gboolean
stays (const Division *division, const Piece *piece)
{
  MlId owner = get_place (division, piece->region);

  if (piece->holds == owner)
    return TRUE;
  ML_FOR_EACH (const Piece, other, division->pieces)
    if (other->region == piece->region
        && (other->holds == owner || other->cells->len > piece->cells->len))
      return FALSE;
  return TRUE;
}

static MlId
find_neighbour (const Division *division, const Piece *piece)
{
  g_autofree guint *contacts = g_new0 (guint, G_MAXUINT16 + 1);
  guint16 best = 0;

  ML_FOR_EACH (const int, cell, piece->cells)
    {
      int next[4];

      for (int n = ml_raster_list_neighbours (&division->editor->grid, *cell, next); n-- > 0;)
        {
          guint16 other = division->before[next[n]];

          if (other != 0 && other != piece->region && ++contacts[other] > contacts[best])
            best = other;
        }
    }
  return get_place (division, best);
}

static void
reassign (Division *division, const Piece *piece)
{
  gboolean has_recipient =
      division->recipient != 0 && division->recipient != get_place (division, piece->region);
  MlId owner = piece->holds != 0 ? piece->holds
               : has_recipient   ? division->recipient
                                 : find_neighbour (division, piece);
  guint16 value = editor_get_cell (division->editor, owner);

  /* The cut goes with the piece, or it would be left as a thread of the old region. */
  ML_FOR_EACH (const int, cell, piece->cells)
    ML_FOR_EACH_PIXEL_NEAR (other, &division->editor->grid,
                            ml_raster_get_centre (&division->editor->grid, *cell), 2)
      if (other == *cell || (division->cut[other] && division->before[other] == piece->region))
        division->editor->cells[other] = value;
}

gboolean
ml_edit_divide_regions (MlEdit *edit, MlId sheet, GArray *stroke, MlId recipient)
{
  MlMap *map = ml_edit_get_map (edit);
  g_auto (RegionEditor) editor = { 0 };
  g_autoptr (GArray) pieces = ml_array_new (Piece);
  g_autofree guint8 *cut = NULL;
  g_autofree guint *piece_of = NULL;
  Division division;

  editor_init (&editor, map, sheet);
  if (editor.original == NULL)
    return FALSE;

  g_array_set_clear_func (pieces, piece_clear);
  cut = editor_cover (&editor, stroke, 0);
  piece_of = g_new0 (guint, ml_raster_get_area (&editor.grid));
  division = (Division){
    map, sheet,    recipient, &editor, g_bytes_get_data (editor.original->cells, NULL),
    cut, piece_of, pieces
  };

  find_pieces (&division);
  find_markers (&division);
  ML_FOR_EACH (const Piece, piece, pieces)
    if (!stays (&division, piece))
      reassign (&division, piece);
  return editor_commit (&editor, edit);
}
