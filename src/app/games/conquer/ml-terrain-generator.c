#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>

#include "app/generators/ml-generator-rows.h"
#include "games/conquer/files/ml-conquer-format.h"
#include "generate/terrain/ml-terrain.h"

#define AUTOMATIC_SCALE 0

struct _MlTerrainGenerator
{
  MlGenerator parent_instance;

  MlTerrainSettings settings; /* as the controls show them */
  GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE (MlTerrainGenerator, ml_terrain_generator, ML_TYPE_GENERATOR)

typedef struct
{
  MlTerrainSettings settings;
  MlTerrain *terrain;
} Request;

static gpointer
new_request (MlGenerator *generator)
{
  Request request = { ML_TERRAIN_GENERATOR (generator)->settings };

  request.settings.teams = MIN (request.settings.teams, request.settings.players);
  if (request.settings.map_scale == AUTOMATIC_SCALE)
    request.settings.map_scale = request.settings.players;
  return g_memdup2 (&request, sizeof request);
}

static gboolean
run_request (gpointer data, MlGeneratorRun *run, GError **error)
{
  Request *request = data;

  request->settings.seed = run->seed;
  request->terrain =
      ml_terrain_generate (run->script, &request->settings, run->job, run->notices, error);
  return request->terrain != NULL && ml_generator_run_show_map (run, request->terrain->map, error);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->terrain, ml_terrain_free);
  g_free (request);
}

static void
show_request (MlGenerator *generator, gpointer data)
{
  const MlTerrain *terrain = ((const Request *) data)->terrain;
  guint n_continents = ml_map_count (terrain->map, ML_KIND_GROUP);
  g_autofree char *text = g_strdup_printf (
      ngettext ("%s has %u continent, in a world of %d × %d tiles.",
                "%s has %u continents, in a world of %d × %d tiles.", n_continents),
      terrain->title, n_continents, terrain->world.width, terrain->world.height);
  g_autofree char *metadata = ml_terrain_metadata_describe (&terrain->metadata);
  g_autofree char *summary = g_strconcat (text, "\n\n", metadata, NULL);

  gtk_label_set_text (ML_TERRAIN_GENERATOR (generator)->summary, g_strchomp (summary));
}

static MlDocument *
accept_request (MlGenerator *generator, gpointer data)
{
  const MlTerrain *terrain = ((const Request *) data)->terrain;

  return ml_document_new (terrain->map, &ml_conquer_format, terrain->title);
}

static void
ml_terrain_generator_class_init (MlTerrainGeneratorClass *klass)
{
  MlGeneratorClass *generator_class = ML_GENERATOR_CLASS (klass);

  generator_class->title = N_ ("Terrain Map");
  generator_class->accept_label = N_ ("Cre_ate");
  generator_class->script_kind = N_ ("openage Random Map Scripts");
  generator_class->script_suffix = "rms";
  generator_class->presets = ml_terrain_presets;
  generator_class->new_request = new_request;
  generator_class->run_request = run_request;
  generator_class->free_request = free_request;
  generator_class->show_request = show_request;
  generator_class->accept_request = accept_request;
}

static GtkWidget *
create_controls (MlTerrainGenerator *self)
{
  static const MlNumberRowInfo territories = { N_ ("Territories"),
                                               N_ ("About 100 fit the site’s picture sizes"),
                                               ML_TERRAIN_MAX_PLAYERS, ML_TERRAIN_MAX_TERRITORIES };
  static const MlNumberRowInfo players = { N_ ("Players"), N_ ("Each gets a start position"),
                                           ML_TERRAIN_MIN_PLAYERS, ML_TERRAIN_MAX_PLAYERS };
  static const MlNumberRowInfo teams = { N_ ("Teams"), N_ ("At most one for each player"), 1,
                                         ML_TERRAIN_MAX_PLAYERS };
  static const MlNumberRowInfo scale = { N_ ("Map Scale"), N_ ("Players to size the world for"),
                                         AUTOMATIC_SCALE, ML_TERRAIN_MAX_SCALE,
                                         .minimum_label = N_ ("Auto") };
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  MlTerrainSettings *settings = &self->settings;

  gtk_list_box_append (list, ml_number_row_new (self, &territories, &settings->territories));
  gtk_list_box_append (list, ml_number_row_new (self, &players, &settings->players));
  gtk_list_box_append (list, ml_number_row_new (self, &teams, &settings->teams));
  gtk_list_box_append (list, ml_number_row_new (self, &scale, &settings->map_scale));
  gtk_list_box_append (list, ml_switch_row_new (self, _ ("Mountains"),
                                                _ ("Close some borders between continents"),
                                                &settings->mountains));
  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  return GTK_WIDGET (list);
}

static void
ml_terrain_generator_init (MlTerrainGenerator *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  self->settings = (MlTerrainSettings){
    .players = ML_TERRAIN_USUAL_PLAYERS,
    .teams = ML_TERRAIN_USUAL_TEAMS,
    .map_scale = AUTOMATIC_SCALE,
    .territories = ML_TERRAIN_USUAL_TERRITORIES,
    .mountains = TRUE,
  };
  self->summary = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "xalign", 0.0, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->summary), "dim-label");

  gtk_box_append (GTK_BOX (box), create_controls (self));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->summary));
  adw_bin_set_child (ADW_BIN (self), box);
}
