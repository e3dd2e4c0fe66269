/* The map is drawn as for an export, on another thread, and laid over the canvas. So the window
 * shows the very pixels that go to the forum. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-highlights.h"
#include "app/games/conquer/review/ml-review-panels.h"
#include "base/ml-job.h"
#include "games/conquer/review/ml-look-alikes.h"
#include "games/conquer/review/ml-sample-drop.h"
#include "render/ml-export.h"

#define MAX_ROWS 60
#define CHIP_SIZE 22

typedef struct
{
  MlMap *map;
  MlVision vision;
  guint n_players; /* 0 for the picture alone */
  MlId sheets[2];  /* those on show; the second may be 0 */
  MlPicture *pictures[2];

  MlPicture *seen[2];
  GArray *pairs;      /* MlLookAlike, on the first picture; or NULL */
  gboolean has_pairs; /* from the simulation before */
} Simulation;

struct _MlVisionPanel
{
  MlPanel parent_instance;

  GtkBox *visions;
  GtkDropDown *players;
  GtkLabel *verdict;
  GtkListBox *list;

  GtkCheckButton *buttons[ML_N_VISIONS];
  MlJob *job;
  Simulation *shown;
  gboolean is_current; /* the map and pictures are still those of @shown */
  MlId ringed[2];      /* continents */
};

G_DEFINE_FINAL_TYPE (MlVisionPanel, ml_vision_panel, ML_TYPE_PANEL)

static void
simulation_clear (gpointer data)
{
  Simulation *simulation = data;

  g_object_unref (simulation->map);
  g_clear_pointer (&simulation->pairs, g_array_unref);
  for (guint i = 0; i < 2; i++)
    {
      g_clear_object (&simulation->pictures[i]);
      g_clear_object (&simulation->seen[i]);
    }
}

static void
simulation_release (gpointer simulation)
{
  g_rc_box_release_full (simulation, simulation_clear);
}

static void
simulate (gpointer data, MlJob *job)
{
  Simulation *simulation = data;
  g_autoptr (GArray) looks = simulation->n_players > 0
                                 ? ml_map_make_sample_drop (simulation->map, simulation->n_players)
                                 : NULL;

  for (guint i = 0; i < 2 && simulation->sheets[i] != 0; i++)
    {
      MlExport export = { simulation->sheets[i], .looks = looks, .vision = simulation->vision,
                          .without_numbers = looks == NULL };

      simulation->seen[i] = ml_export_draw (simulation->map, &export, simulation->pictures[i]);
    }
  if (!simulation->has_pairs && simulation->pictures[0] != NULL && !ml_job_is_cancelled (job))
    simulation->pairs =
        ml_map_find_look_alikes (simulation->map, simulation->sheets[0], simulation->pictures[0]);
}

static void
paint_chip (cairo_t *cr, double left, MlRgb colour)
{
  cairo_set_source_rgb (cr, colour.r / 255.0, colour.g / 255.0, colour.b / 255.0);
  cairo_rectangle (cr, left, 0, CHIP_SIZE, CHIP_SIZE);
  cairo_fill (cr);
}

/* The two colours as most people see them, and then as they are confused. */
static void
draw_chips (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const MlLookAlike *pair = data;

  for (int i = 0; i < 2; i++)
    {
      paint_chip (cr, i * CHIP_SIZE, pair->colours[i]);
      paint_chip (cr, width - (2 - i) * CHIP_SIZE,
                  ml_vision_simulate (pair->vision, pair->colours[i]));
    }
}

static GtkWidget *
make_row (MlMap *map, const MlLookAlike *pair)
{
  g_autofree char *names = ml_look_alike_dup_names (map, pair);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *words =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *chips = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 4 * CHIP_SIZE + 8,
                                   "content-height", CHIP_SIZE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (chips), draw_chips,
                                  g_memdup2 (pair, sizeof *pair), g_free);
  gtk_box_append (GTK_BOX (words), ml_paragraph_new (names, NULL));
  gtk_box_append (GTK_BOX (words),
                  ml_paragraph_new (ml_vision_get_title (pair->vision), "dim-label"));
  gtk_box_append (GTK_BOX (box), words);
  gtk_box_append (GTK_BOX (box), chips);
  ml_widget_set_accessible_name (row, names);
  return row;
}

static void
show_pairs (MlVisionPanel *self, const Simulation *simulation)
{
  guint count = simulation->pairs != NULL ? simulation->pairs->len : 0;

  ml_list_box_clear (self->list);
  for (guint i = 0; i < MIN (count, MAX_ROWS); i++)
    gtk_list_box_append (
        self->list, make_row (simulation->map, &g_array_index (simulation->pairs, MlLookAlike, i)));
  gtk_widget_set_visible (GTK_WIDGET (self->list), count > 0);
  gtk_label_set_text (
      self->verdict,
      simulation->pictures[0] == NULL ? _ ("There is no picture to judge.")
      : simulation->pairs == NULL     ? _ (
                "No colours in the picture could be matched to the continents, so judge them by eye.")
      : count == 0
          ? _ ("None found. This is an estimate, so look at the map and its legend too.")
          : _ ("Estimated from the colours round the army numbers. Click a pair to see it."));
}

static void
on_simulated (gpointer owner, gpointer data)
{
  MlVisionPanel *self = owner;
  Simulation *simulation = data;

  /* A click on a row changes only the vision, and that row must keep the keyboard. */
  if (!simulation->has_pairs)
    show_pairs (self, simulation);
  g_clear_pointer (&self->shown, simulation_release);
  self->shown = g_rc_box_acquire (simulation);
  self->is_current = TRUE;
  ml_view_queue_overlay (ml_panel_get_view (self));
}

/* @same is a simulation of the same map and pictures, or NULL. */
static void
start (MlVisionPanel *self, const Simulation *same)
{
  static const MlJobFuncs funcs = { simulate, on_simulated, simulation_release };
  Simulation *simulation = g_rc_box_new0 (Simulation);
  guint choice = gtk_drop_down_get_selected (self->players);

  simulation->map =
      same != NULL ? g_object_ref (same->map) : ml_map_snapshot (ml_panel_get_map (self));
  simulation->has_pairs = same != NULL;
  if (same != NULL && same->pairs != NULL)
    simulation->pairs = g_array_ref (same->pairs);
  simulation->n_players = choice > 0 ? ML_MIN_PLAYERS + choice - 1 : 0;
  for (MlVision vision = 0; vision < ML_N_VISIONS; vision++)
    if (gtk_check_button_get_active (self->buttons[vision]))
      simulation->vision = vision;
  for (guint i = 0; i < 2; i++)
    {
      simulation->sheets[i] = ml_view_get_shown_sheet (ml_panel_get_view (self), i);
      g_set_object (&simulation->pictures[i],
                    ml_view_get_picture (ml_panel_get_view (self), simulation->sheets[i]));
    }
  ml_job_start (&self->job, self, &funcs, simulation);
}

static void
ml_vision_panel_refresh (MlPanel *panel)
{
  ML_VISION_PANEL (panel)->is_current = FALSE;
  start (ML_VISION_PANEL (panel), NULL);
}

static void
on_choice_changed (MlVisionPanel *self)
{
  if (self->is_current)
    start (self, self->shown);
  else
    ml_panel_queue_refresh (self);
}

static void
on_row_selected (MlVisionPanel *self, GtkListBoxRow *row)
{
  self->ringed[0] = self->ringed[1] = 0;
  if (row != NULL)
    {
      MlLookAlike pair =
          g_array_index (self->shown->pairs, MlLookAlike, gtk_list_box_row_get_index (row));

      memcpy (self->ringed, pair.continents, sizeof self->ringed);
      gtk_check_button_set_active (self->buttons[pair.vision], TRUE);
    }
  ml_view_queue_overlay (ml_panel_get_view (self));
}

static void
ring_continent (MlMap *map, const MlSheetView *on, cairo_t *cr, MlId id, MlColour colour)
{
  g_autoptr (GArray) places = ml_map_list_group_places (map, id);

  for (guint i = 0; i < places->len; i++)
    ml_highlight_place (on, cr, g_array_index (places, MlId, i), colour,
                        i == 0 ? ml_map_get_group (map, id)->item.name : NULL);
}

static void
draw_overlay (MlVisionPanel *self, const MlSheetView *on, cairo_t *cr)
{
  if (self->shown == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  for (guint i = 0; i < 2; i++)
    if (self->shown->sheets[i] == on->sheet)
      {
        cairo_save (cr);
        cairo_scale (cr, on->zoom, on->zoom);
        ml_picture_draw (self->shown->seen[i], cr);
        cairo_restore (cr);
      }
  ring_continent (ml_panel_get_map (self), on, cr, self->ringed[0], ML_COLOUR_RGB (0xFFFFFF));
  ring_continent (ml_panel_get_map (self), on, cr, self->ringed[1], ML_SELECTION_COLOUR);
}

static void
ml_vision_panel_set_up (MlPanel *panel)
{
  guint n_players = ml_map_choose_sample_players (ml_panel_get_map (panel));

  gtk_drop_down_set_selected (ML_VISION_PANEL (panel)->players, n_players - ML_MIN_PLAYERS + 1);
  g_signal_connect_object (ml_panel_get_view (panel), "draw-overlay", G_CALLBACK (draw_overlay),
                           panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_workspace_get_pictures (ml_panel_get_workspace (panel)), "changed",
                           G_CALLBACK (ml_panel_queue_refresh), panel, G_CONNECT_SWAPPED);
}

static void
ml_vision_panel_finalize (GObject *object)
{
  g_clear_pointer (&ML_VISION_PANEL (object)->shown, simulation_release);

  G_OBJECT_CLASS (ml_vision_panel_parent_class)->finalize (object);
}

static void
ml_vision_panel_class_init (MlVisionPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_vision_panel_finalize;
  ML_PANEL_CLASS (klass)->kinds = ML_MASK_ALL & ~ML_MASK (ML_KIND_NOTE);
  ML_PANEL_CLASS (klass)->view_changes = ML_VIEW_SHEETS;
  ML_PANEL_CLASS (klass)->set_up = ml_vision_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_vision_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-vision-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlVisionPanel, visions);
  gtk_widget_class_bind_template_child (widget_class, MlVisionPanel, players);
  gtk_widget_class_bind_template_child (widget_class, MlVisionPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, MlVisionPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
add_vision_button (MlVisionPanel *self, MlVision vision)
{
  static const char *const labels[ML_N_VISIONS] = {
    N_ ("Typical Vision"),
    N_ ("Protanopia (red-blind)"),
    N_ ("Deuteranopia (green-blind)"),
    N_ ("Tritanopia (blue-blind)"),
  };

  self->buttons[vision] =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (labels[vision]), "group", self->buttons[0],
                    "active", vision == ML_VISION_DEUTERANOPIA, NULL);
  gtk_box_append (self->visions, GTK_WIDGET (self->buttons[vision]));
  g_signal_connect_swapped (self->buttons[vision], "toggled", G_CALLBACK (on_choice_changed), self);
}

static void
ml_vision_panel_init (MlVisionPanel *self)
{
  GtkStringList *choices;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (MlVision vision = 0; vision < ML_N_VISIONS; vision++)
    add_vision_button (self, vision);

  ml_widget_set_accessible_name (self->players, _ ("Number of Players"));
  choices = GTK_STRING_LIST (gtk_drop_down_get_model (self->players));
  gtk_string_list_append (choices, _ ("Picture Alone"));
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    gtk_string_list_take (choices, g_strdup_printf (ngettext ("%u Player", "%u Players", n), n));
}
