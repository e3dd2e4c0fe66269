/* Grows the lands from their starts. They take turns, each adding a random tile from its edge (Eden
 * growth), until they reach their size or have no room. */

#include "config.h"

#include <glib/gi18n.h>

#include "generate/terrain/ml-world.h"

#define BLOCK 8
#define SEVERAL G_MAXUINT16

typedef struct
{
  guint land;
  guint limit;
  GArray *candidates; /* int */
} Grower;

typedef struct
{
  MlWorld *world;
  /* The one land in each block of tiles, none, or SEVERAL. Most blocks round a candidate can be
   * passed over by it, which keeps wide spacings cheap. */
  MlGrid blocks;
  guint16 *block_lands;
  gint64 steps;
} Growth;

static gboolean
has_other_land (Growth *growth, guint land, int left, int top, int right, int bottom)
{
  growth->steps += (gint64) (right - left + 1) * (bottom - top + 1);
  for (int y = top; y <= bottom; y++)
    for (int x = left; x <= right; x++)
      {
        guint owner = growth->world->owners[y * growth->world->grid.width + x];

        if (owner != ML_BASE_LAND && owner != land)
          return TRUE;
      }
  return FALSE;
}

static gboolean
keeps_distance (Growth *growth, guint land, int tile, int spacing)
{
  MlGrid grid = growth->world->grid;
  int left = MAX (tile % grid.width - spacing, 0),
      right = MIN (tile % grid.width + spacing, grid.width - 1);
  int top = MAX (tile / grid.width - spacing, 0),
      bottom = MIN (tile / grid.width + spacing, grid.height - 1);

  for (int y = top - top % BLOCK; y <= bottom; y += BLOCK)
    for (int x = left - left % BLOCK; x <= right; x += BLOCK)
      {
        guint block_land = growth->block_lands[y / BLOCK * growth->blocks.width + x / BLOCK];

        growth->steps++;
        if (block_land != ML_BASE_LAND && block_land != land
            && has_other_land (growth, land, MAX (x, left), MAX (y, top),
                               MIN (x + BLOCK - 1, right), MIN (y + BLOCK - 1, bottom)))
          return FALSE;
      }
  return TRUE;
}

static void
take_turn (Growth *growth, Grower *grower)
{
  MlWorld *world = growth->world;
  MlWorldLand *land = ml_world_get_land (world, grower->land);
  int tile = ml_world_draw_tile (world, grower->candidates);
  guint16 *block_land = &growth->block_lands[ml_grid_clamp (
      growth->blocks, tile % world->grid.width / BLOCK, tile / world->grid.width / BLOCK)];

  growth->steps = 1;
  if (world->owners[tile] != ML_BASE_LAND)
    return;
  growth->steps += land->rule->has_polygon ? land->rule->polygon->len : 0;
  if (!ml_world_allows (world, land->rule, tile)
      || !keeps_distance (growth, grower->land, tile, land->rule->spacing))
    return;

  world->owners[tile] = grower->land;
  world->terrain[tile] = land->rule->terrain;
  *block_land = *block_land == ML_BASE_LAND || *block_land == grower->land ? grower->land : SEVERAL;
  g_array_append_val (land->tiles, tile);
  ml_world_append_sides (world, grower->candidates, tile);

  /* As in openage, a land ends one tile above its size. */
  if (land->tiles->len > grower->limit)
    g_array_set_size (grower->candidates, 0);
}

static void
grower_clear (gpointer data)
{
  g_array_unref (((Grower *) data)->candidates);
}

static GArray *
list_growers (const MlWorld *world)
{
  GArray *growers = ml_array_new (Grower);

  g_array_set_clear_func (growers, grower_clear);
  for (guint i = ML_BASE_LAND + 1; i < world->lands->len; i++)
    {
      const MlWorldLand *land = ml_world_get_land (world, i);
      Grower grower = { i, ml_scaled_get (land->rule->tiles, world->settings.map_scale),
                        ml_array_new (int) };

      g_array_append_val (grower.candidates, land->start);
      g_array_append_val (growers, grower);
    }
  return growers;
}

static gboolean
take_turns (MlWorld *world, GError **error)
{
  MlGrid blocks = { world->grid.width / BLOCK, world->grid.height / BLOCK };
  g_autofree guint16 *block_lands = g_new0 (guint16, ml_grid_count (blocks));
  g_autoptr (GArray) growers = list_growers (world);
  Growth growth = { world, blocks, block_lands };

  while (growers->len > 0)
    for (guint i = 0; i < growers->len;)
      {
        Grower *grower = &g_array_index (growers, Grower, i);

        take_turn (&growth, grower);
        if (!ml_world_count_work (world, growth.steps,
                                  ml_world_get_land (world, grower->land)->rule->line, error))
          return FALSE;
        if (grower->candidates->len == 0)
          g_array_remove_index (growers, i);
        else
          i++;
      }
  return TRUE;
}

static gboolean
paint_base (MlWorld *world, guint index, GError **error)
{
  const MlWorldLand *land = ml_world_get_land (world, index);
  int size = land->rule->base_size, x = land->start % world->grid.width,
      y = land->start / world->grid.width;

  for (int row = MAX (y - size, 0); row < MIN (y + size, world->grid.height); row++)
    {
      for (int column = MAX (x - size, 0); column < MIN (x + size, world->grid.width); column++)
        {
          int tile = row * world->grid.width + column;

          world->terrain[tile] = land->rule->terrain;
          if (world->owners[tile] == ML_BASE_LAND)
            world->owners[tile] = index;
        }
      if (!ml_world_count_work (world, MIN (2 * size, world->grid.width), land->rule->line, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
ml_world_grow_lands (MlWorld *world, GError **error)
{
  const MlLandRule *warned = NULL;

  if (!take_turns (world, error))
    return FALSE;

  for (guint i = ML_BASE_LAND + 1; i < world->lands->len; i++)
    {
      const MlWorldLand *land = ml_world_get_land (world, i);

      if (!paint_base (world, i, error))
        return FALSE;
      if (land->tiles->len == 0 && land->rule->base_size == 0 && land->rule != warned)
        {
          ml_notices_add (world->notices, ML_LEVEL_WARNING, NULL, land->rule->line,
                          _ ("A land of this section found no room to grow."));
          warned = land->rule;
        }
    }

  for (int tile = 0; tile < ml_grid_count (world->grid); tile++)
    if (world->owners[tile] == ML_BASE_LAND)
      g_array_append_val (ml_world_get_land (world, ML_BASE_LAND)->tiles, tile);
  return TRUE;
}
