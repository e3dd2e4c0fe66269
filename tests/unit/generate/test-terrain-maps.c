#include "config.h"

#include <string.h>

#include "base/ml-error.h"
#include "games/conquer/artwork/ml-artwork.h"
#include "games/conquer/model/ml-conquer.h"
#include "generate/terrain/ml-land-raster.h"
#include "generate/terrain/ml-names.h"
#include "generate/terrain/ml-terrain.h"
#include "generate/terrain/ml-territory-graph.h"
#include "model/ml-board-edits.h"
#include "model/ml-markers.h"
#include "model/ml-regions.h"

/* A map up to the point where it would be drawn, which takes longer than all the rest. */
typedef struct
{
  MlTerrainScript *script;
  MlWorld *world;
  MlLandRaster *raster;
  guint16 *labels;
  MlTerritoryGraph *graph;
} Stages;

static void
stages_clear (Stages *stages)
{
  ml_territory_graph_free (stages->graph);
  g_free (stages->labels);
  ml_land_raster_free (stages->raster);
  ml_world_free (stages->world);
  ml_terrain_script_free (stages->script);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stages, stages_clear)

static Stages
run_stages (const char *text, int players, int territories, guint64 seed)
{
  MlTerrainSettings settings = { players, 2, players, territories, TRUE, seed };
  MlRandom random = ml_random_seed (seed, 1);
  Stages stages = { ml_terrain_script_parse (text, NULL, NULL) };

  stages.world = ml_world_new (stages.script, &settings, NULL, NULL, NULL);
  stages.raster = ml_land_raster_new (stages.world, &random);
  stages.labels = ml_land_raster_cut (stages.raster, territories, &random);
  stages.graph = ml_territory_graph_new (stages.raster, stages.labels, territories);
  ml_territory_graph_decide_rules (stages.graph, &random);
  return stages;
}

static void
assert_territories_are_sound (const MlTerritoryGraph *graph)
{
  g_autoptr (GArray) sizes = ml_array_new (int);
  g_autofree int *pieces = ml_grid_find_pieces (graph->raster->grid, graph->labels, sizes);
  double mean = 0;

  g_assert_cmpuint (sizes->len, ==, graph->count + 1);
  for (int cell = 0; cell < ml_grid_count (graph->raster->grid); cell++)
    {
      g_assert_cmpint (pieces[cell] != 0, ==, graph->raster->ground[cell] == ML_GROUND_LAND);
      mean += (double) (pieces[cell] != 0) / graph->count;
    }
  for (guint label = 1; label <= graph->count; label++)
    {
      g_assert_cmpfloat (graph->territories[label].n_cells, >, 0.4 * mean);
      g_assert_cmpfloat (graph->territories[label].n_cells, <, 1.7 * mean);
      g_assert_cmpint (ml_territory_graph_count_steps (graph, 1, label), <, G_MAXINT);
    }
}

static guint
count_reachable_within (const MlTerritoryGraph *graph, guint label, guint8 *seen)
{
  guint count = 1;

  seen[label] = TRUE;
  for (guint other = 1; other <= graph->count; other++)
    if (!seen[other] && ml_territory_graph_get_border (graph, label, other)
        && graph->territories[other].continent == graph->territories[label].continent)
      count += count_reachable_within (graph, other, seen);
  return count;
}

static void
assert_continents_are_sound (const MlTerritoryGraph *graph)
{
  g_autofree guint8 *seen = g_new0 (guint8, graph->count + 1);
  guint n_parts = 0;

  for (guint label = 1; label <= graph->count; label++)
    if (!seen[label])
      {
        guint size = count_reachable_within (graph, label, seen);

        g_assert_cmpuint (size, >=, 2);
        g_assert_cmpuint (size, <=, 14);
        n_parts++;
      }
  g_assert_cmpuint (n_parts, ==, graph->n_continents);
}

static void
assert_positions_are_fair (const MlTerritoryGraph *graph, int players)
{
  int sizes[ML_TERRAIN_MAX_PLAYERS + 1] = { 0 }, income[ML_TERRAIN_MAX_PLAYERS + 1] = { 0 };
  g_autofree guint *owners = g_new0 (guint, graph->n_continents + 1);

  for (guint label = 1; label <= graph->count; label++)
    {
      const MlTerritoryNode *territory = &graph->territories[label];

      sizes[territory->player]++;
      income[territory->player] += territory->autodeploy;
      owners[territory->continent] |= 1U << territory->player;
    }
  for (int player = 1; player <= players; player++)
    {
      g_assert_cmpint (sizes[player], ==, MAX (sizes[1], 1));
      g_assert_cmpint (income[player], ==, income[1]);
      for (guint continent = 1; continent <= graph->n_continents; continent++)
        g_assert_cmpuint (owners[continent], !=, 1U << player);
    }
}

/* MARCHLAND_TEST_SEEDS asks for more than the usual one. */
static void
test_preset (gconstpointer data)
{
  const MlPreset *preset = data;
  g_autofree char *text = ml_preset_load (preset);
  const char *wish = g_getenv ("MARCHLAND_TEST_SEEDS");

  for (guint64 seed = 0; seed < (wish != NULL ? g_ascii_strtoull (wish, NULL, 10) : 1); seed++)
    {
      MlRandom random = ml_random_seed (seed, preset - ml_terrain_presets);
      int players = 2 + ml_random_below (&random, 11),
          territories = 30 + ml_random_below (&random, 50);
      g_auto (Stages) stages = run_stages (text, players, territories, seed);

      g_test_message ("%d players, %d territories, seed %d", players, territories, (int) seed);
      assert_territories_are_sound (stages.graph);
      assert_continents_are_sound (stages.graph);
      assert_positions_are_fair (stages.graph, players);
    }
}

#define BAND(name, terrain, left, right)                                                           \
  "[LAND_" name "]\nlabels=" name "\nterrain=" terrain "\nborder_sw=" left "\nborder_ne=" right "\n"

static gboolean
are_linked (const MlTerritoryGraph *graph, guint one, guint other, MlBorder border)
{
  for (guint a = 1; a <= graph->count; a++)
    for (guint b = 1; b <= graph->count; b++)
      if (graph->territories[a].land == one && graph->territories[b].land == other
          && ml_territory_graph_get_border (graph, a, b) == border)
        return TRUE;
  return FALSE;
}

/* The road to the far land must show, though a route to the near one would do to join the map. */
static void
test_ways_become_borders (gconstpointer barrier)
{
  g_autofree char *text = g_strconcat (
      "[MAP_SETUP]\nbase_x=6\nbase_y=5\ndeep_water=no\nbase_terrain=", barrier, "\n",
      BAND ("west", "GRASS", "0", "0.72") "border_nw=0.5\n",
      BAND ("near", "DIRT", "0.32", "0.32") "border_se=0.6\n",
      BAND ("far", "GRASS", "0.72", "0") "border_nw=0.5\n",
      "[OBJECT]\ntype=GOLD\nislands=near\n[CONNECTION]\nislands=west,far\nwidth=2\n", NULL);
  g_auto (Stages) stages = run_stages (text, 2, 20, 3);
  const MlTerritoryGraph *graph = stages.graph;
  guint n_mines = 0;

  g_assert_true (are_linked (graph, 1, 3, ML_BORDER_ROUTE));
  g_assert_false (are_linked (graph, 1, 2, ML_BORDER_OPEN));
  for (guint a = 1; a <= graph->count; a++)
    {
      n_mines += graph->territories[a].autodeploy > 0;
      g_assert_true (graph->territories[a].autodeploy == 0 || graph->territories[a].land == 2);
      for (guint b = 1; b <= graph->count; b++)
        g_assert_true (graph->territories[a].continent != graph->territories[b].continent
                       || graph->territories[a].land == graph->territories[b].land);
    }
  g_assert_cmpuint (n_mines, ==, 1);
}

static void
test_specks_become_islands (void)
{
  g_auto (Stages) stages = run_stages (
      "[MAP_SETUP]\nbase_terrain=WATER\n[LAND]\nplayer_lands=true\nplacement=circle\ntiles=0", 5,
      20, 1);

  assert_territories_are_sound (stages.graph);
  for (guint label = 1; label <= 20; label++)
    if (stages.graph->territories[label].player != 0)
      g_assert_cmpint (stages.graph->territories[label].player, ==,
                       stages.graph->territories[label].land);
}

static void
test_no_land (void)
{
  MlTerrainSettings settings = { 2, 2, 1, 10, TRUE };
  g_autoptr (GError) error = NULL;

  g_assert_null (
      ml_terrain_generate ("\n[MAP_SETUP]\nbase_terrain=WATER", &settings, NULL, NULL, &error));
  g_assert_cmpuint (ml_error_get_line (error), ==, 2);
  g_assert_nonnull (strstr (error->message, "too little land"));
}

static void
test_cancelling (void)
{
  MlTerrainSettings settings = { 2, 2, 8, 10, TRUE };
  g_autoptr (MlJob) job = ml_job_new ();
  g_autoptr (GError) error = NULL;

  ml_job_cancel (job);
  g_assert_null (ml_terrain_generate ("[MAP_SETUP]\n[LAND]", &settings, job, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* One tongue must last for the largest map. */
static void
test_names (void)
{
  MlRandom random = ml_random_seed (1, 0);
  g_autoptr (MlNames) names = ml_names_new (&random);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < ML_TERRAIN_MAX_TERRITORIES; i++)
    {
      char *name = ml_names_invent_territory (names, 0);

      g_assert_true (g_regex_match_simple ("^[A-Z][a-z]{3,9}$", name, 0, 0));
      g_assert_false (g_regex_match_simple ("[^aeiouy]{4}", name, G_REGEX_CASELESS, 0));
      g_assert_true (g_hash_table_add (seen, name));
    }
}

static void
test_names_are_not_alike (void)
{
  MlRandom random = ml_random_seed (2, 0);
  g_autoptr (MlNames) names = ml_names_new (&random);
  g_autoptr (GString) earlier = g_string_new (" ");

  for (int i = 0; i < 100; i++)
    {
      g_autofree char *name = ml_names_invent_territory (names, i % 3);

      for (int at = 0; name[at] != '\0'; at++)
        {
          g_autofree char *one_letter_off = g_strdup_printf (" %.*s(\\w?|\\w%c|%c\\w)%s ", at, name,
                                                             name[at], name[at], name + at + 1);

          g_assert_false (g_regex_match_simple (one_letter_off, earlier->str, G_REGEX_CASELESS, 0));
        }
      g_string_append_printf (earlier, "%s ", name);
    }
}

static void
assert_apart (GArray *boxes, MlSize size)
{
  ML_FOR_EACH (MlRect, a, boxes)
    {
      g_assert_true (a->x >= 0 && a->y >= 0 && a->x + a->width <= size.width
                     && a->y + a->height <= size.height);
      ML_FOR_EACH (MlRect, b, boxes)
        g_assert_true (a == b || a->x + a->width <= b->x || b->x + b->width <= a->x
                       || a->y + a->height <= b->y || b->y + b->height <= a->y);
    }
}

/* Long names on a crowded map, with every border closed. */
static void
test_captions_never_collide (void)
{
  g_autofree char *text = ml_preset_load (ml_preset_find (ml_terrain_presets, "archipelago"));
  g_auto (Stages) stages = run_stages (text, 6, 90, 5);
  MlArtwork artwork = { stages.raster->grid, stages.labels, stages.raster->ground,
                        .title = "<Tom & Jerry>" };
  g_autoptr (MlMap) map = ml_conquer_map_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  g_autoptr (GArray) boxes = ml_array_new (MlRect);
  g_autoptr (MlNotices) notices = ml_notices_new ();
  MlId large = ml_conquer_get_sheet (map, ML_SHEET_LARGE);
  MlPoint centre;

  for (int i = 0; i < 90; i++)
    ml_edit_add (edit, &ml_territory_class, "Wellington");
  ml_artwork_draw (&artwork, edit, boxes, notices);

  g_assert_cmpuint (boxes->len, ==, 180);
  assert_apart (boxes, ml_map_get_sheet_size (map, ml_conquer_get_sheet (map, ML_SHEET_SMALL)));
  g_assert_cmpuint (notices->len, ==, 1);
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      const MlRegions *regions = ml_map_get_regions (map);
      double scale = regions->width / ml_map_get_sheet_size (map, large).width;

      g_assert_true (ml_map_get_centre (map, place, large, 0, &centre));
      g_assert_cmpuint (ml_regions_get_place (regions, centre.x * scale, centre.y * scale), ==,
                        place->item.id);
    }
  ml_edit_commit (edit);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const MlPreset *preset = ml_terrain_presets; preset->id != NULL; preset++)
    {
      g_autofree char *path = g_strconcat ("/terrain/presets/", preset->id, NULL);

      g_test_add_data_func (path, preset, test_preset);
    }
  g_test_add_data_func ("/terrain/shallows-become-borders", "WATER", test_ways_become_borders);
  g_test_add_data_func ("/terrain/roads-become-borders", "FOREST", test_ways_become_borders);
  g_test_add_func ("/terrain/specks-become-islands", test_specks_become_islands);
  g_test_add_func ("/terrain/no-land", test_no_land);
  g_test_add_func ("/terrain/cancelling", test_cancelling);
  g_test_add_func ("/terrain/names", test_names);
  g_test_add_func ("/terrain/names-are-not-alike", test_names_are_not_alike);
  g_test_add_func ("/artwork/captions-never-collide", test_captions_never_collide);
  return g_test_run ();
}
