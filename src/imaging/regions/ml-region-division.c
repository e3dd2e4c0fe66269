#include "config.h"

#include "imaging/regions/ml-region-editor.h"
#include "imaging/regions/ml-region-edits.h"
#include "model/ml-markers.h"

typedef struct
{
  MlMap *map;
  MlId sheet, heir;
  MlRegionEditor *editor;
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
hand_over (Division *division, const Piece *piece)
{
  gboolean has_heir = division->heir != 0 && division->heir != get_place (division, piece->region);
  MlId owner = piece->holds != 0 ? piece->holds
               : has_heir        ? division->heir
                                 : find_neighbour (division, piece);
  guint16 value = ml_region_editor_get_cell (division->editor, owner);

  /* The cut goes with the piece, or it would be left as a thread of the old region. */
  ML_FOR_EACH (const int, cell, piece->cells)
    ML_FOR_EACH_PIXEL_NEAR (other, &division->editor->grid,
                            ml_raster_get_centre (&division->editor->grid, *cell), 2)
  if (other == *cell || (division->cut[other] && division->before[other] == piece->region))
    division->editor->cells[other] = value;
}

gboolean
ml_edit_divide_regions (MlEdit *edit, MlId sheet, GArray *stroke, MlId heir)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlRegions *regions = ml_map_get_regions (map);
  g_auto (MlRegionEditor) editor = { 0 };
  g_autoptr (GArray) pieces = ml_array_new (Piece);
  g_autofree guint8 *cut = NULL;
  g_autofree guint *piece_of = NULL;
  Division division;

  if (regions == NULL)
    return FALSE;

  g_array_set_clear_func (pieces, piece_clear);
  ml_region_editor_init (&editor, map, sheet);
  cut = ml_region_editor_cover (&editor, stroke, 0);
  piece_of = g_new0 (guint, ml_raster_get_area (&editor.grid));
  division = (Division){ map, sheet,    heir,  &editor, g_bytes_get_data (regions->cells, NULL),
                         cut, piece_of, pieces };

  find_pieces (&division);
  find_markers (&division);
  ML_FOR_EACH (const Piece, piece, pieces)
    if (!stays (&division, piece))
      hand_over (&division, piece);
  return ml_region_editor_commit (&editor, edit);
}
