#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/conquer/play/ml-reinforcements.h"
#include "render/ml-paint.h"

#define LEFT_MARGIN 28
#define BOTTOM_MARGIN 20
#define MARGIN 10
#define MIN_TERRITORIES 12
#define LINE_COLOUR ML_COLOUR_RGB (0x3584E4)

struct _MlIncomeChart
{
  MlPanel parent_instance;

  GtkWidget *area;
};

G_DEFINE_FINAL_TYPE (MlIncomeChart, ml_income_chart, ML_TYPE_PANEL)

static int
count_territories (MlIncomeChart *self)
{
  return MAX (MIN_TERRITORIES, (int) ml_map_count (ml_panel_get_map (self), ML_KIND_PLACE));
}

static int
get_troops (MlIncomeChart *self, int n_held)
{
  return (int) MIN (ml_reinforcements_get_base (ml_panel_get_map (self), n_held), ML_NUMBER_MAX);
}

/* 1, 2, 5, 10, 20… so that there are five ticks at most. */
static int
choose_step (int highest)
{
  int power = 1;

  while (highest / 25 >= power)
    power *= 10;
  return highest <= 5 * power ? power : highest <= 10 * power ? 2 * power : 5 * power;
}

static void
draw_tick (GtkWidget *widget, cairo_t *cr, int value, MlPoint at, MlPoint alignment)
{
  g_autofree char *text = g_strdup_printf ("<small>%d</small>", value);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  int width, height;

  pango_layout_set_markup (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, at.x - width * alignment.x, at.y - height * alignment.y);
  pango_cairo_show_layout (cr, layout);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MlIncomeChart *self = user_data;
  int n_territories = count_territories (self);
  int most = MAX (1, get_troops (self, n_territories)) + 1;
  double bottom = height - BOTTOM_MARGIN;
  MlPoint unit = { (double) (width - LEFT_MARGIN - MARGIN) / n_territories,
                   (bottom - MARGIN) / most };
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (self->area), &ink);
  for (int troops = 0; troops <= most; troops += choose_step (most))
    {
      cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.15);
      cairo_rectangle (cr, LEFT_MARGIN, round (bottom - troops * unit.y),
                       width - LEFT_MARGIN - MARGIN, 1);
      cairo_fill (cr);
      gdk_cairo_set_source_rgba (cr, &ink);
      draw_tick (self->area, cr, troops, (MlPoint){ LEFT_MARGIN - 4, bottom - troops * unit.y },
                 (MlPoint){ 1, 0.5 });
    }
  for (int held = choose_step (n_territories); held <= n_territories;
       held += choose_step (n_territories))
    draw_tick (self->area, cr, held, (MlPoint){ LEFT_MARGIN + (held - 0.5) * unit.x, bottom + 2 },
               (MlPoint){ 0.5, 0 });

  cairo_new_path (cr);
  for (int held = 1; held <= n_territories; held += 1 + n_territories / MAX (width, 1))
    {
      cairo_line_to (cr, LEFT_MARGIN + (held - 1) * unit.x,
                     bottom - get_troops (self, held) * unit.y);
      cairo_rel_line_to (cr, unit.x, 0);
    }
  ml_paint_set_colour (cr, LINE_COLOUR);
  cairo_stroke (cr);
}

static char *
describe (MlIncomeChart *self, int n_held)
{
  return g_strdup_printf (_ ("Territories held: %d. Troops a turn: %d."), n_held,
                          get_troops (self, n_held));
}

static gboolean
on_query_tooltip (MlIncomeChart *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  int n_territories = count_territories (self);
  int held = 1
             + (x - LEFT_MARGIN) * n_territories
                   / MAX (1, gtk_widget_get_width (self->area) - LEFT_MARGIN - MARGIN);
  g_autofree char *text = describe (self, CLAMP (held, 1, n_territories));

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
ml_income_chart_refresh (MlPanel *panel)
{
  MlIncomeChart *self = ML_INCOME_CHART (panel);
  g_autofree char *summary = describe (self, count_territories (self));

  ml_widget_set_accessible_name (self->area, summary);
  gtk_widget_queue_draw (self->area);
}

static void
ml_income_chart_class_init (MlIncomeChartClass *klass)
{
  ML_PANEL_CLASS (klass)->kinds = ML_MASK (ML_KIND_SETTINGS) | ML_MASK (ML_KIND_PLACE);
  ML_PANEL_CLASS (klass)->refresh = ml_income_chart_refresh;
}

static void
ml_income_chart_init (MlIncomeChart *self)
{
  self->area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                             "has-tooltip", TRUE, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  g_signal_connect_swapped (self->area, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
  adw_bin_set_child (ADW_BIN (self), self->area);
}
