/* Gives each territory of a board its area on the picture: by flood fill from its point when a
 * Conquest map is read, and from the map's regions, or else a disc, on export. */

#include "config.h"

#include "games/risk/ml-risk-areas.h"

#define DISC_RADIUS 12

typedef struct
{
  int x, y;
} Cell;

static const Cell steps[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };

static MlRiskAreas *
start_areas (MlRiskBoard *board)
{
  MlSize size = ml_picture_get_size (board->picture);

  board->areas = (MlRiskAreas){ (int) size.width, (int) size.height,
                                g_new0 (guint16, (gsize) (size.width * size.height)) };
  return &board->areas;
}

static gboolean
is_inside (const MlRiskAreas *areas, int x, int y)
{
  return x >= 0 && y >= 0 && x < areas->width && y < areas->height;
}

static guint16 *
cell_at (const MlRiskAreas *areas, int x, int y)
{
  return areas->cells + (gsize) y * areas->width + x;
}

static gint64
distance_squared (const MlRiskTerritory *territory, gint64 x, gint64 y)
{
  return (x - territory->x) * (x - territory->x) + (y - territory->y) * (y - territory->y);
}

/* The commonest colour under the points. Most maps use white, but not all, and a point may lie
 * on an outline. */
static guint32
find_fill_colour (const MlRiskBoard *board)
{
  g_autoptr (GHashTable) votes = g_hash_table_new (NULL, NULL);
  guint32 winner = 0;
  guint most = 0;

  for (guint i = 0; i < board->territories->len; i++)
    {
      const MlRiskTerritory *territory = ml_risk_board_get_territory (board, i);
      guint32 colour;
      guint count;

      if (!territory->is_placed || !is_inside (&board->areas, territory->x, territory->y))
        continue;

      colour =
          ml_image_get_row (ml_picture_get_surface (board->picture), territory->y)[territory->x];
      count = GPOINTER_TO_UINT (g_hash_table_lookup (votes, GUINT_TO_POINTER (colour))) + 1;
      g_hash_table_insert (votes, GUINT_TO_POINTER (colour), GUINT_TO_POINTER (count));
      winner = count > most ? colour : winner;
      most = MAX (most, count);
    }
  return winner;
}

static void
flood (MlRiskBoard *board, Cell start, guint32 colour, guint16 value)
{
  cairo_surface_t *surface = ml_picture_get_surface (board->picture);
  g_autoptr (GArray) stack = ml_array_new (Cell);

  g_array_append_val (stack, start);
  while (stack->len > 0)
    {
      Cell cell = g_array_index (stack, Cell, stack->len - 1);

      g_array_set_size (stack, stack->len - 1);
      if (!is_inside (&board->areas, cell.x, cell.y)
          || *cell_at (&board->areas, cell.x, cell.y) != 0
          || ml_image_get_row (surface, cell.y)[cell.x] != colour)
        continue;

      *cell_at (&board->areas, cell.x, cell.y) = value;
      for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
        g_array_append_vals (stack, &(Cell){ cell.x + steps[i].x, cell.y + steps[i].y }, 1);
    }
}

void
ml_risk_areas_flood (MlRiskBoard *board)
{
  guint32 colour;

  start_areas (board);
  colour = find_fill_colour (board);
  for (guint i = 0; i < board->territories->len; i++)
    {
      const MlRiskTerritory *territory = ml_risk_board_get_territory (board, i);

      if (territory->is_placed)
        flood (board, (Cell){ territory->x, territory->y }, colour, i + 1);
    }
}

static void
copy_regions (MlRiskAreas *areas, MlMap *map, const MlRegions *regions, gboolean *has_region)
{
  for (int y = 0; y < areas->height; y++)
    for (int x = 0; x < areas->width; x++)
      {
        MlId place =
            ml_regions_get_place (regions, (int) ((x + 0.5) * regions->width / areas->width),
                                  (int) ((y + 0.5) * regions->height / areas->height));

        if (place != 0)
          {
            guint value = ml_map_index_of (map, place) + 1;

            *cell_at (areas, x, y) = value;
            has_region[value] = TRUE;
          }
      }
}

/* A disc is painted over regions. Where two discs overlap, the nearer centre wins. */
static void
stamp_disc (MlRiskBoard *board, guint index, const gboolean *has_region)
{
  const MlRiskTerritory *territory = ml_risk_board_get_territory (board, index);

  for (int y = territory->y - DISC_RADIUS; y <= territory->y + DISC_RADIUS; y++)
    for (int x = territory->x - DISC_RADIUS; x <= territory->x + DISC_RADIUS; x++)
      if (is_inside (&board->areas, x, y)
          && distance_squared (territory, x, y) < (gint64) DISC_RADIUS * DISC_RADIUS)
        {
          guint16 *cell = cell_at (&board->areas, x, y);

          if (*cell == 0 || has_region[*cell]
              || distance_squared (territory, x, y)
                     < distance_squared (ml_risk_board_get_territory (board, *cell - 1), x, y))
            *cell = index + 1;
        }
}

void
ml_risk_areas_trace (MlRiskBoard *board, MlMap *map, GPtrArray *discs)
{
  g_autofree gboolean *has_region = g_new0 (gboolean, board->territories->len + 1);
  MlRiskAreas *areas = start_areas (board);

  if (ml_map_get_regions (map) != NULL)
    copy_regions (areas, map, ml_map_get_regions (map), has_region);

  for (guint i = 0; i < board->territories->len; i++)
    if (!has_region[i + 1])
      {
        stamp_disc (board, i, has_region);
        g_ptr_array_add (discs, ml_risk_board_get_territory (board, i)->name);
      }
}

gboolean
ml_risk_areas_is_outline (const MlRiskAreas *areas, int x, int y)
{
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    if (is_inside (areas, x + steps[i].x, y + steps[i].y)
        && *cell_at (areas, x + steps[i].x, y + steps[i].y) > *cell_at (areas, x, y))
      return TRUE;
  return FALSE;
}

typedef struct
{
  gboolean is_found;
  Cell cell;
  gint64 distance;
} Nearest;

static Nearest *
find_nearest_cells (const MlRiskBoard *board)
{
  Nearest *nearest = g_new0 (Nearest, board->territories->len + 1);

  for (int y = 0; y < board->areas.height; y++)
    for (int x = 0; x < board->areas.width; x++)
      {
        guint value = *cell_at (&board->areas, x, y);
        gint64 distance =
            value > 0 ? distance_squared (ml_risk_board_get_territory (board, value - 1), x, y) : 0;

        if (value > 0 && (!nearest[value - 1].is_found || distance < nearest[value - 1].distance)
            && !ml_risk_areas_is_outline (&board->areas, x, y))
          nearest[value - 1] = (Nearest){ TRUE, { x, y }, distance };
      }
  return nearest;
}

void
ml_risk_areas_move_points_inside (MlRiskBoard *board, GPtrArray *moved, GPtrArray *hidden)
{
  g_autofree Nearest *nearest = find_nearest_cells (board);

  for (guint i = 0; i < board->territories->len; i++)
    {
      MlRiskTerritory *territory = ml_risk_board_get_territory (board, i);

      if (!nearest[i].is_found)
        g_ptr_array_add (hidden, territory->name);
      else if (nearest[i].distance > 0)
        {
          territory->x = nearest[i].cell.x;
          territory->y = nearest[i].cell.y;
          g_ptr_array_add (moved, territory->name);
        }
    }
}
