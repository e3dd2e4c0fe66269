/* Places a script's objects, either on each tile of a land by chance or in groups that grow from a
 * random tile. */

#include "config.h"

#include "generate/terrain/ml-world.h"

#define MAX_ATTEMPTS 100
#define TOWNCENTER_SIZE 4

/* The footprint reaches right and down from @tile. */
static gboolean
put_object (MlWorld *world, MlObject object, int tile)
{
  int size = object == ML_OBJECT_TOWNCENTER ? TOWNCENTER_SIZE : 1, width = world->grid.width;

  if (!ml_grid_contains (world->grid, tile % width + size - 1, tile / width + size - 1))
    return FALSE;
  for (int i = 0; i < size * size; i++)
    if (world->objects[tile + i / size * width + i % size] != ML_OBJECT_NONE)
      return FALSE;
  for (int i = 0; i < size * size; i++)
    world->objects[tile + i / size * width + i % size] = object;
  return TRUE;
}

/* Openage loses a group whose first tile is taken; here it is drawn again. Returns how many
 * objects found room. */
static int
grow_group (MlWorld *world, const MlObjectRule *rule, const MlWorldLand *land, gint64 *steps)
{
  g_autoptr (GArray) candidates = ml_array_new (int);
  int wanted = ml_scaled_get (rule->number, world->settings.map_scale), placed = 0;

  for (int attempt = 0; attempt < MAX_ATTEMPTS && placed == 0; attempt++)
    {
      g_array_append_val (
          candidates,
          g_array_index (land->tiles, int, ml_random_below (&world->random, land->tiles->len)));
      for (; candidates->len > 0 && placed < wanted; ++*steps)
        {
          int tile = ml_world_draw_tile (world, candidates);

          if (put_object (world, rule->type, tile))
            {
              ml_world_append_sides (world, candidates, tile);
              placed++;
            }
        }
    }
  return placed;
}

/* Returns the steps that it took. */
static gint64
place_on_land (MlWorld *world, const MlObjectRule *rule, const MlWorldLand *land)
{
  int n_groups = ml_scaled_get (rule->groups, world->settings.map_scale);
  gint64 steps = 1;

  if (rule->fill)
    {
      ML_FOR_EACH (int, tile, land->tiles)
        if (ml_random_unit (&world->random) < rule->chance)
          put_object (world, rule->type, *tile);
      return steps + 4 * (gint64) land->tiles->len;
    }

  if (rule->placement == ML_PLACEMENT_RANDOM && land->tiles->len > 0)
    while (n_groups > 0 && grow_group (world, rule, land, &steps) > 0)
      n_groups--;
  return 4 * steps;
}

gboolean
ml_world_place_objects (MlWorld *world, GError **error)
{
  ML_FOR_EACH (MlObjectRule, rule, world->script->objects)
    {
      gboolean for_players = rule->for_every_player && (!rule->fill || rule->lands.names == NULL);
      g_autoptr (GArray) lands =
          ml_world_find_lands (world, for_players ? &(MlLabels){ NULL } : &rule->lands, error);

      if (lands == NULL)
        return FALSE;
      ML_FOR_EACH (guint, land, lands)
        if (!ml_world_count_work (world,
                                  place_on_land (world, rule, ml_world_get_land (world, *land)),
                                  rule->line, error))
          return FALSE;
    }
  return TRUE;
}
