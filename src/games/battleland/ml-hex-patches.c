/* Groups hexes into patches: the connected components of each terrain. A large one is halved
 * recursively, by growing a half from each hex in turn and keeping the best cut. Colours are chosen
 * greedily for contrast. */

#include "config.h"

#include "games/battleland/ml-hex-board.h"

#include <math.h>

#include "base/ml-array.h"
#include "games/conquer/artwork/ml-brush.h"

#define LARGEST_PATCH 7
#define HILLS ML_N_HEX_TERRAINS
#define HILLS_COLOUR ML_COLOUR_RGB (0xC49A6C)

static void
clear_patch (gpointer patch)
{
  g_free (((MlHexPatch *) patch)->name);
}

static MlHexSet
find_ground (const MlHexBoard *board, int ground)
{
  MlHexSet set = 0;

  for (int i = 0; i < ML_N_HEXES; i++)
    {
      const MlHex *hex = &board->hexes[i];

      if ((hex->terrain == ML_HEX_PLAINS && hex->elevation > 0 ? HILLS : hex->terrain) == ground)
        set |= ML_HEX_BIT (i);
    }
  return set;
}

static MlPoint
find_middle (MlHexSet set)
{
  MlPoint middle = { 0 };

  ML_FOR_EACH_HEX (hex, set)
    {
      middle.x += ml_hex_get_centre (hex).x / ml_hex_set_count (set);
      middle.y += ml_hex_get_centre (hex).y / ml_hex_set_count (set);
    }
  return middle;
}

/* A walk from @seed through @patch that always takes the nearest hex, until it has half of them. */
static MlHexSet
grow_half (const MlHexGraph *graph, MlHexSet patch, int seed)
{
  MlHexSet half = ML_HEX_BIT (seed);

  while (ml_hex_set_count (half) < ml_hex_set_count (patch) / 2)
    {
      MlPoint middle = find_middle (half);
      double least = G_MAXDOUBLE;
      MlHexSet nearest = 0;

      ML_FOR_EACH_HEX (hex, patch & ~half)
        if ((graph->from[hex] & half) != 0
            && ml_point_distance (ml_hex_get_centre (hex), middle) < least - 1e-6)
          {
            least = ml_point_distance (ml_hex_get_centre (hex), middle);
            nearest = ML_HEX_BIT (hex);
          }
      half |= nearest;
    }
  return half;
}

/* One of two connected parts of @patch, as equal as they can be and with the shortest border. */
static MlHexSet
find_cut (const MlHexGraph *graph, MlHexSet patch)
{
  guint least = G_MAXUINT;
  MlHexSet best = 0;

  ML_FOR_EACH_HEX (seed, patch)
    {
      MlHexSet rest = patch & ~grow_half (graph, patch, seed);
      MlHexSet part = ml_hex_graph_reach (graph, g_bit_nth_lsf (rest, -1), rest);
      guint cost = 3 * ABS ((int) ml_hex_set_count (patch) - 2 * (int) ml_hex_set_count (part));

      ML_FOR_EACH_HEX (hex, part)
        cost += ml_hex_set_count (graph->from[hex] & patch & ~part);
      if (cost < least)
        {
          least = cost;
          best = part;
        }
    }
  return best;
}

static void
add_cut_up (GArray *sets, const MlHexGraph *graph, MlHexSet patch)
{
  MlHexSet part = ml_hex_set_count (patch) > LARGEST_PATCH ? find_cut (graph, patch) : 0;

  if (ml_hex_set_count (part) < 2)
    g_array_append_val (sets, patch);
  else
    {
      add_cut_up (sets, graph, patch & ~part);
      add_cut_up (sets, graph, part);
    }
}

/* Names go into the map, where the same seed must give the same result, so they are English. */
static const char *
name_bearing (MlHexSet set)
{
  static const char *const bearings[] = { "North", "Northeast", "East", "Southeast",
                                          "South", "Southwest", "West", "Northwest" };
  MlPoint centre = find_middle (ML_HEX_SET_ALL);
  MlPoint middle = find_middle (set);

  if (ml_point_distance (middle, centre) < 1.2)
    return "Central";
  return bearings[(lround (atan2 (middle.x - centre.x, centre.y - middle.y) * 4 / G_PI) + 8) % 8];
}

/* Until choose_colours(), a patch has the colour of its terrain. */
static void
add_patch (GArray *patches, MlHexSet hexes, int ground, const char *qualifier)
{
  const char *noun = ground == HILLS ? "Hills" : ml_hex_terrains[ground].label;
  MlHexPatch patch = {
    .hexes = hexes,
    .name = qualifier != NULL ? g_strjoin (" ", qualifier, noun, NULL) : g_strdup (noun),
    .colour = ground == HILLS ? HILLS_COLOUR : ml_hex_terrains[ground].colour,
  };

  g_array_append_val (patches, patch);
}

/* A patch within one entry would pay its position from the first turn. */
static gboolean
is_worth_a_bonus (MlHexSet patch)
{
  for (guint entry = 0; entry < ML_N_HEX_ENTRIES; entry++)
    if ((patch & ~ml_hex_get_entry (entry)) == 0)
      return FALSE;
  return ml_hex_set_count (patch) > 1;
}

static void
add_ground (GArray *patches, const MlHexGraph *graph, MlHexSet hexes, int ground)
{
  g_autoptr (GArray) sets = ml_array_new (MlHexSet);
  MlHexSet lone = 0;

  while (hexes != 0)
    {
      MlHexSet patch = ml_hex_graph_reach (graph, g_bit_nth_lsf (hexes, -1), hexes);

      add_cut_up (sets, graph, patch);
      hexes &= ~patch;
    }

  for (guint i = sets->len; i-- > 0;)
    if (!is_worth_a_bonus (g_array_index (sets, MlHexSet, i)))
      {
        lone |= g_array_index (sets, MlHexSet, i);
        g_array_remove_index (sets, i);
      }

  for (guint i = 0; i < sets->len; i++)
    {
      MlHexSet set = g_array_index (sets, MlHexSet, i);

      add_patch (patches, set, ground, sets->len > 1 ? name_bearing (set) : NULL);
    }
  if (is_worth_a_bonus (lone))
    add_patch (patches, lone, ground, "Scattered");
}

static double
measure_from_taken (MlColour colour, GArray *taken)
{
  double least = G_MAXDOUBLE;

  ML_FOR_EACH (const MlColour, other, taken)
    least = MIN (least, ml_brush_measure_contrast (colour, *other));
  return least;
}

/* The first shade of @terrain or spare hue that stands apart; failing that, the most distinct. */
static MlColour
find_free_colour (MlColour terrain, GArray *taken)
{
  static const guint32 spares[] = { 0xB2CC74, 0xEFE49A, 0xE5A8A0, 0x8FD0B4, 0xBDA0D6, 0xDB8A68,
                                    0x94BCDD, 0xC9719B, 0xA5A244, 0x8088CC, 0xF7F3E8 };
  MlColour candidates[3 + G_N_ELEMENTS (spares)] = { terrain };
  guint count = 1;
  MlColour best = terrain;

  /* Plains come in so many that shades would not do. */
  if (terrain != ml_hex_terrains[ML_HEX_PLAINS].colour)
    {
      candidates[count++] = ml_brush_mix (terrain, ML_PAPER, 0.5);
      candidates[count++] = ml_brush_mix (terrain, ML_INK, 0.25);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (spares); i++)
    candidates[count++] = ML_COLOUR_RGB (spares[i]);

  for (guint i = 0; i < count && measure_from_taken (best, taken) < ML_HEX_PATCH_CONTRAST; i++)
    if (measure_from_taken (candidates[i], taken) > measure_from_taken (best, taken))
      best = candidates[i];
  return best;
}

/* The legend names a patch by colour alone. Plains, which are listed first, choose last. */
static void
choose_colours (GArray *patches, guint n_plains)
{
  g_autoptr (GArray) taken = ml_array_new (MlColour);

  g_array_append_vals (taken, &(MlColour){ ML_BARE_LAND }, 1);
  for (guint i = 0; i < patches->len; i++)
    {
      MlHexPatch *patch = &g_array_index (patches, MlHexPatch, (i + n_plains) % patches->len);

      patch->colour = find_free_colour (patch->colour, taken);
      g_array_append_val (taken, patch->colour);
    }
}

GArray *
ml_hex_board_list_patches (const MlHexBoard *board)
{
  MlHexGraph graph = ml_hex_board_get_graph (board);
  GArray *patches = ml_array_new (MlHexPatch);
  guint n_plains = 0;

  g_array_set_clear_func (patches, clear_patch);
  for (int ground = 0; ground <= HILLS; ground++)
    {
      add_ground (patches, &graph, find_ground (board, ground) & graph.open, ground);
      if (ground == ML_HEX_PLAINS)
        n_plains = patches->len;
    }
  choose_colours (patches, n_plains);
  return patches;
}
