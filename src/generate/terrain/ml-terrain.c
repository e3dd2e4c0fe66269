/* The terrain generator, from end to end: a script makes a world of tiles, which is redrawn as a
 * land raster and cut into a territory graph. That becomes a named and painted map. */

#include "config.h"

#include "generate/terrain/ml-terrain.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "games/conquer/artwork/ml-artwork.h"
#include "games/conquer/model/ml-conquer.h"
#include "games/conquer/model/ml-figures.h"
#include "generate/terrain/ml-land-raster.h"
#include "generate/terrain/ml-names.h"
#include "generate/terrain/ml-territory-graph.h"
#include "model/ml-board-edits.h"
#include "model/ml-history.h"

/* Neutral troops guard a mine, so that nobody is dealt one. */
#define GUARDS 2

const MlPreset ml_terrain_presets[] = {
  { "continents", N_ ("Continents"), "terrain/continents.rms" },
  { "archipelago", N_ ("Archipelago"), "terrain/archipelago.rms" },
  { "heartland", N_ ("Heartland"), "terrain/heartland.rms" },
  { "inland-sea", N_ ("Inland Sea"), "terrain/inland-sea.rms" },
  { "riverlands", N_ ("Riverlands"), "terrain/riverlands.rms" },
  { "deep-woods", N_ ("Deep Woods"), "terrain/deep-woods.rms" },
  { NULL },
};

gboolean
ml_terrain_check_settings (const MlTerrainSettings *settings, GError **error)
{
  if (settings->players < ML_TERRAIN_MIN_PLAYERS || settings->players > ML_TERRAIN_MAX_PLAYERS)
    ml_set_error (error, ML_ERROR_INVALID, 0, _ ("The number of players must be from %d to %d."),
                  ML_TERRAIN_MIN_PLAYERS, ML_TERRAIN_MAX_PLAYERS);
  else if (settings->teams < 1 || settings->teams > settings->players)
    ml_set_error (error, ML_ERROR_INVALID, 0,
                  _ ("The number of teams must be from 1 to %d, the number of players."),
                  settings->players);
  else if (settings->map_scale < 1 || settings->map_scale > ML_TERRAIN_MAX_SCALE)
    ml_set_error (error, ML_ERROR_INVALID, 0, _ ("The map scale must be from 1 to %d."),
                  ML_TERRAIN_MAX_SCALE);
  else if (settings->territories < settings->players
           || settings->territories > ML_TERRAIN_MAX_TERRITORIES)
    ml_set_error (error, ML_ERROR_INVALID, 0,
                  _ ("The number of territories must be from %d, the number of players, to %d."),
                  settings->players, ML_TERRAIN_MAX_TERRITORIES);
  else
    return TRUE;
  return FALSE;
}

static MlId
get_id (MlEdit *edit, MlKind kind, guint number)
{
  return ((const MlItem *) ml_map_nth (ml_edit_get_map (edit), kind, number - 1))->id;
}

static void
add_territories (MlEdit *edit, const MlTerritoryGraph *graph, MlNames *names)
{
  for (guint label = 1; label <= graph->count; label++)
    {
      const MlTerritoryNode *territory = &graph->territories[label];
      g_autofree char *name = ml_names_invent_territory (names, territory->continent);
      MlTerritory *added = ml_edit_add (edit, &ml_territory_class, name);

      if (territory->autodeploy != 0)
        {
          ml_number_set (&added->bonus, territory->autodeploy);
          ml_number_set (&added->neutral, GUARDS + territory->autodeploy);
        }
    }

  for (guint a = 1; a <= graph->count; a++)
    for (guint b = 1; b <= graph->count; b++)
      if (ml_territory_graph_get_border (graph, a, b))
        ml_edit_set_link (edit, get_id (edit, ML_KIND_PLACE, a), get_id (edit, ML_KIND_PLACE, b),
                          ML_LINK_BORDER, TRUE);
}

static void
add_continents (MlEdit *edit, const MlTerritoryGraph *graph, MlNames *names)
{
  g_autoptr (MlFigures) figures = NULL;
  g_autofree int *bonuses = g_new0 (int, graph->n_continents + 1);

  for (guint number = 1; number <= graph->n_continents; number++)
    {
      g_autofree char *name = ml_names_invent_continent (names, number);

      ml_edit_add (edit, &ml_continent_class, name);
    }
  for (guint label = 1; label <= graph->count; label++)
    ml_edit_set_member (edit, get_id (edit, ML_KIND_GROUP, graph->territories[label].continent),
                        get_id (edit, ML_KIND_PLACE, label), TRUE);

  figures = ml_figures_new (ml_edit_get_map (edit));
  for (guint number = 1; number <= graph->n_continents; number++)
    bonuses[number] =
        ml_figures_measure (figures, get_id (edit, ML_KIND_GROUP, number)).suggested_bonus;
  for (guint number = 1; number <= graph->n_continents; number++)
    ml_number_set (
        &((MlContinent *) ml_edit_modify (edit, get_id (edit, ML_KIND_GROUP, number)))->bonus,
        MAX (bonuses[number], 1));
}

static void
add_positions (MlEdit *edit, const MlTerritoryGraph *graph)
{
  for (int player = 1; player <= graph->raster->world->settings.players; player++)
    {
      const MlItem *position = NULL;

      for (guint label = 1; label <= graph->count; label++)
        if (graph->territories[label].player == player)
          {
            position = position != NULL ? position : ml_edit_add (edit, &ml_position_class, NULL);
            ml_edit_set_member (edit, position->id, get_id (edit, ML_KIND_PLACE, label), TRUE);
          }
    }
}

static void
draw (MlEdit *edit, const MlTerritoryGraph *graph, const char *title, MlNotices *notices)
{
  MlArtwork artwork = {
    .grid = graph->raster->grid,
    .territories = graph->labels,
    .ground = graph->raster->ground,
    .surround = ML_GROUND_SEA,
    .barrier = ML_BARRIER_MOUNTAINS,
    .title = title,
    .counts_territories = TRUE,
    .seed = graph->raster->world->settings.seed,
  };

  ml_artwork_draw (&artwork, edit, NULL, notices);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(const MlItem *const *) a)->name, (*(const MlItem *const *) b)->name);
}

/* Only after drawing, which knows territories by their order. */
static void
sort_territories (MlEdit *edit)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  ML_FOR_EACH_ITEM (MlItem, item, ml_edit_get_map (edit), ML_KIND_PLACE)
    g_ptr_array_add (items, (gpointer) item);
  g_ptr_array_sort (items, compare_names);
  for (guint i = 0; i < items->len; i++)
    ml_edit_move (edit, ((const MlItem *) g_ptr_array_index (items, i))->id, i);
}

static MlMap *
make_map (const MlTerritoryGraph *graph, MlNames *names, const char *title, MlNotices *notices)
{
  MlMap *map = ml_conquer_map_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, _ ("Generate Terrain"));

  add_territories (edit, graph, names);
  add_continents (edit, graph, names);
  add_positions (edit, graph);
  draw (edit, graph, title, notices);
  sort_territories (edit);
  ml_edit_commit (edit);

  ml_history_clear (ml_history_for_map (map));
  ml_history_mark_unsaved (ml_history_for_map (map));
  return map;
}

static MlTerrain *
make_terrain (const MlTerritoryGraph *graph, MlNotices *notices)
{
  const MlWorld *world = graph->raster->world;
  MlRandom random = ml_random_seed (world->random.state, 2);
  g_autoptr (MlNames) names = ml_names_new (&random);
  MlTerrain *terrain = g_new0 (MlTerrain, 1);
  g_autofree char *invented = ml_names_invent_continent (names, 0);
  const char *name = world->script->metadata.values[ML_METADATA_NAME].text;

  for (MlMetadataKey key = 0; key < ML_N_METADATA; key++)
    terrain->metadata.values[key].text = g_strdup (world->script->metadata.values[key].text);
  terrain->title = g_strdup (name != NULL ? name : invented);
  terrain->map = make_map (graph, names, terrain->title, notices);
  terrain->world = world->grid;
  terrain->land_sizes = ml_array_new (guint);
  for (guint i = ML_BASE_LAND + 1; i < world->lands->len; i++)
    g_array_append_val (terrain->land_sizes, ml_world_get_land (world, i)->tiles->len);
  return terrain;
}

static MlTerrain *
map_world (const MlWorld *world, MlJob *job, MlNotices *notices, GError **error)
{
  const MlTerrainSettings *settings = &world->settings;
  MlRandom random = ml_random_seed (settings->seed, 1);
  g_autoptr (MlLandRaster) raster = ml_land_raster_new (world, &random);
  g_autofree guint16 *labels = NULL;
  g_autoptr (MlTerritoryGraph) graph = NULL;

  if (ml_job_set_error_if_cancelled (job, error))
    return NULL;
  labels = raster != NULL ? ml_land_raster_cut (raster, settings->territories, &random) : NULL;
  if (labels == NULL)
    {
      ml_set_error (
          error, ML_ERROR_INVALID, world->script->setup.line,
          _ ("The script leaves too little land to walk on. Water and dense forest cannot be territories."));
      return NULL;
    }

  graph = ml_territory_graph_new (raster, labels, settings->territories);
  ml_territory_graph_decide_rules (graph, &random);
  return ml_job_set_error_if_cancelled (job, error) ? NULL : make_terrain (graph, notices);
}

MlTerrain *
ml_terrain_generate (const char *text,
                     const MlTerrainSettings *settings,
                     MlJob *job,
                     MlNotices *notices,
                     GError **error)
{
  g_autoptr (MlTerrainScript) script = ml_terrain_check_settings (settings, error)
                                           ? ml_terrain_script_parse (text, notices, error)
                                           : NULL;
  g_autoptr (MlWorld) world = NULL;

  if (script == NULL)
    return NULL;
  ml_terrain_metadata_compare (&script->metadata, settings, notices);
  world = ml_world_new (script, settings, job, notices, error);
  return world != NULL ? map_world (world, job, notices, error) : NULL;
}

void
ml_terrain_free (MlTerrain *terrain)
{
  g_object_unref (terrain->map);
  g_free (terrain->title);
  ml_terrain_metadata_clear (&terrain->metadata);
  g_array_unref (terrain->land_sizes);
  g_free (terrain);
}
