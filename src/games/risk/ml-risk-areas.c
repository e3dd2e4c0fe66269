/* Gives each territory of a board its area on the picture: by flood fill from its point when a
 * Conquest map is read, and from regions, or else a disc, on export. */

#include "config.h"

#include "games/risk/ml-risk-areas.h"

#include <math.h>

#define DISC_RADIUS 12
#define WIDE_DISC_RADIUS 60
/* Of the way to the nearest other territory. Over a half, so that neighbouring discs meet. */
#define WIDE_DISC_SHARE 0.75

typedef struct
{
  int x, y;
} Cell;

static const Cell steps[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };

void
ml_risk_areas_start (MlRiskBoard *board)
{
  MlSize size = ml_picture_get_size (board->picture);

  board->areas = (MlRiskAreas){ (int) size.width, (int) size.height,
                                g_new0 (guint16, (gsize) (size.width * size.height)) };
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

  ml_risk_areas_start (board);
  colour = find_fill_colour (board);
  for (guint i = 0; i < board->territories->len; i++)
    {
      const MlRiskTerritory *territory = ml_risk_board_get_territory (board, i);

      if (territory->is_placed)
        flood (board, (Cell){ territory->x, territory->y }, colour, i + 1);
    }
}

/* 0, or 1 + the index of the territory that @regions would newly give a cell to. */
static guint
find_claimant (const MlRiskBoard *board, MlMap *map, const MlRegions *regions, int x, int y)
{
  const MlRiskAreas *areas = &board->areas;
  MlId place = ml_regions_get_place (regions, (int) ((x + 0.5) * regions->width / areas->width),
                                     (int) ((y + 0.5) * regions->height / areas->height));
  guint value = place != 0 && *cell_at (areas, x, y) == 0 ? ml_map_index_of (map, place) + 1 : 0;

  return value > 0 && !ml_risk_board_get_territory (board, value - 1)->has_region ? value : 0;
}

guint
ml_risk_areas_add_regions (MlRiskBoard *board,
                           MlMap *map,
                           const MlRegions *regions,
                           guint min_cells,
                           GPtrArray *names)
{
  g_autofree guint *sizes = g_new0 (guint, board->territories->len + 1);
  guint count = 0;

  for (int y = 0; regions != NULL && y < board->areas.height; y++)
    for (int x = 0; x < board->areas.width; x++)
      {
        guint value = find_claimant (board, map, regions, x, y);

        sizes[value]++;
        if (value > 0)
          *cell_at (&board->areas, x, y) = value;
      }

  for (guint i = 0; i < board->territories->len; i++)
    if (sizes[i + 1] >= min_cells)
      {
        ml_risk_board_get_territory (board, i)->has_region = TRUE;
        count++;
        if (names != NULL)
          g_ptr_array_add (names, ml_risk_board_get_territory (board, i)->name);
      }
  return count;
}

/* A disc is painted over regions. Where two discs overlap, the nearer centre wins. */
static void
stamp_disc (MlRiskBoard *board, guint index, int radius)
{
  const MlRiskTerritory *territory = ml_risk_board_get_territory (board, index);

  for (int y = territory->y - radius; y <= territory->y + radius; y++)
    for (int x = territory->x - radius; x <= territory->x + radius; x++)
      if (is_inside (&board->areas, x, y)
          && distance_squared (territory, x, y) < (gint64) radius * radius)
        {
          guint16 *cell = cell_at (&board->areas, x, y);
          const MlRiskTerritory *owner =
              *cell > 0 ? ml_risk_board_get_territory (board, *cell - 1) : NULL;

          if (owner == NULL || owner->has_region
              || distance_squared (territory, x, y) < distance_squared (owner, x, y))
            *cell = index + 1;
        }
}

static int
measure_wide_disc (const MlRiskBoard *board, const MlRiskTerritory *territory)
{
  double radius = WIDE_DISC_RADIUS;

  for (guint i = 0; i < board->territories->len; i++)
    {
      const MlRiskTerritory *other = ml_risk_board_get_territory (board, i);

      if (other != territory)
        radius = fmin (radius,
                       WIDE_DISC_SHARE * hypot (other->x - territory->x, other->y - territory->y));
    }
  return MAX ((int) radius, DISC_RADIUS);
}

void
ml_risk_areas_add_discs (MlRiskBoard *board, gboolean wide, GPtrArray *names)
{
  for (guint i = 0; i < board->territories->len; i++)
    {
      const MlRiskTerritory *territory = ml_risk_board_get_territory (board, i);

      if (!territory->has_region)
        {
          stamp_disc (board, i, wide ? measure_wide_disc (board, territory) : DISC_RADIUS);
          g_ptr_array_add (names, territory->name);
        }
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
