#include "config.h"

#include "app/games/battleland/ml-battleland-widgets.h"

#include <glib/gi18n.h>

#include "app/generators/ml-generator-rows.h"
#include "games/battleland/ml-battleland-to-conquer.h"
#include "games/battleland/ml-battleland.h"
#include "games/battleland/ml-hex-drawing.h"
#include "games/conquer/files/ml-conquer-format.h"
#include "generate/hex/ml-hex-script.h"
#include "model/ml-history.h"

#define PREVIEW_SIDE_LENGTH 72

typedef struct
{
  MlHexDice dice;
  gboolean one_way_slopes;
  gboolean keeps_board;
} Choices;

struct _MlHexGenerator
{
  MlGenerator parent_instance;

  Choices choices;
};

G_DEFINE_FINAL_TYPE (MlHexGenerator, ml_hex_generator, ML_TYPE_GENERATOR)

typedef struct
{
  Choices choices;
  MlMap *battleland;
  MlMap *map;
} Request;

static gpointer
new_request (MlGenerator *generator)
{
  return g_memdup2 (&(Request){ ML_HEX_GENERATOR (generator)->choices }, sizeof (Request));
}

static MlPicture *
draw_board (const MlHexBoard *board)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, ML_HEX_BOARD_SIZE.width * PREVIEW_SIDE_LENGTH + 8,
      ML_HEX_BOARD_SIZE.height * PREVIEW_SIDE_LENGTH + 8);
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_translate (cr, 4, 4);
  ml_hex_board_draw (board, cr, PREVIEW_SIDE_LENGTH);
  return ml_picture_new_for_surface (image);
}

/* A split board is rolled again in both cases, so that the switch shows one board in two ways. */
static gboolean
run_request (gpointer data, MlGeneratorRun *run, GError **error)
{
  Request *request = data;
  g_autoptr (MlHexScript) script = ml_hex_script_read (run->script, run->notices, error);
  guint n_rolls = 0;

  request->choices.dice.seed = run->seed;
  if (script != NULL)
    request->battleland =
        ml_hex_script_roll_map (script, &request->choices.dice, TRUE, &n_rolls, error);
  if (request->battleland == NULL)
    return FALSE;

  if (request->choices.keeps_board)
    {
      ml_battleland_finish (request->battleland, run->notices);
      run->preview = draw_board (&ml_map_get_battleland (request->battleland)->board);
      return TRUE;
    }
  request->map =
      ml_hex_map_new (request->battleland, request->choices.one_way_slopes, run->notices, error);
  return request->map != NULL && ml_generator_run_show_map (run, request->map, error);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  g_clear_object (&request->battleland);
  g_clear_object (&request->map);
  g_free (request);
}

static MlDocument *
accept_request (MlGenerator *generator, gpointer data)
{
  const Request *request = data;
  MlMap *map = request->choices.keeps_board ? request->battleland : request->map;

  ml_history_mark_unsaved (ml_history_for_map (map));
  return ml_document_new (map,
                          request->choices.keeps_board ? &ml_battleland_format : &ml_conquer_format,
                          ml_map_get_battleland (request->battleland)->item.name);
}

static void
ml_hex_generator_class_init (MlHexGeneratorClass *klass)
{
  MlGeneratorClass *generator_class = ML_GENERATOR_CLASS (klass);

  generator_class->title = N_ ("Hex Board");
  generator_class->accept_label = N_ ("Cre_ate");
  generator_class->script_kind = N_ ("Colossus Randomizer Scripts");
  generator_class->script_suffix = "rnd";
  generator_class->presets = ml_hex_presets;
  generator_class->new_request = new_request;
  generator_class->run_request = run_request;
  generator_class->free_request = free_request;
  generator_class->accept_request = accept_request;
}

static void
ml_hex_generator_init (MlHexGenerator *self)
{
  static const MlNumberRowInfo hazards = { N_ ("Terrain"), N_ ("Percent of the script’s chances"),
                                           0, 400, 10 };
  static const MlNumberRowInfo hexsides = { N_ ("Hexsides"), N_ ("Percent of the script’s chances"),
                                            0, 400, 10 };
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  Choices *choices = &self->choices;

  choices->dice = (MlHexDice){ .hazard_percent = 100, .hexside_percent = 100 };
  gtk_list_box_append (list, ml_number_row_new (self, &hazards, &choices->dice.hazard_percent));
  gtk_list_box_append (list, ml_number_row_new (self, &hexsides, &choices->dice.hexside_percent));
  gtk_list_box_append (
      list,
      ml_switch_row_new (self, _ ("One-Way Slopes"),
                         _ ("Attacks go only downhill, as long as every hex can still be reached"),
                         &choices->one_way_slopes));
  gtk_list_box_append (
      list,
      ml_switch_row_new (self, _ ("Keep as a Battleland"),
                         _ ("Edit it hex by hex, then save it for Colossus or make a map of it"),
                         &choices->keeps_board));
  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (list));
}
