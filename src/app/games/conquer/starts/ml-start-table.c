#include "config.h"

#include "app/games/conquer/starts/ml-starts-widgets.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-controls.h"
#include "games/conquer/model/ml-start-marks.h"

#define BADGE_SIZE 22

static void
draw_badge (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer side)
{
  ml_start_badge_draw (cr, (MlPoint){ width / 2.0, height / 2.0 }, BADGE_SIZE / 2.0 - 2,
                       GPOINTER_TO_UINT (side));
}

static void
add_heading (GtkGrid *grid, int column, const char *text, const char *explanation)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "tooltip-text", explanation,
                                   "wrap", TRUE, "max-width-chars", 9, "justify", GTK_JUSTIFY_RIGHT,
                                   "xalign", 1.0, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, "caption-heading");
  gtk_grid_attach (grid, label, column, 0, 1, 1);
}

static void
add_figure (GtkGrid *grid, int column, int row, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (label, "numeric");
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static void
add_row (GtkGrid *grid, guint side, const MlStartFigures *figures)
{
  GtkWidget *badge =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", BADGE_SIZE, "content-height",
                    BADGE_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autofree char *description = ml_start_figures_describe (figures);
  g_autofree char *name = g_strdup_printf (_ ("Position %u: %s"), side, description);
  g_autofree char *steps = g_strdup_printf ("%u", figures->steps_to_rival);
  g_autofree char *bonus = g_strdup_printf ("%.1f", figures->bonus_tenths / 10.0);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (badge), draw_badge, GUINT_TO_POINTER (side),
                                  NULL);
  ml_widget_set_accessible_name (badge, name);
  gtk_grid_attach (grid, badge, 0, side, 1, 1);
  add_figure (grid, 2, side,
              figures->steps_to_rival != ML_START_UNREACHABLE ? steps : _ ("No way"));
  add_figure (grid, 3, side, bonus);
}

GtkGrid *
ml_start_table_new (GArray *figures)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 12, "valign",
                                GTK_ALIGN_START, NULL);

  add_heading (grid, 2, _ ("Steps to a Rival"),
               _ ("Attacks needed to reach the nearest other position"));
  add_heading (
      grid, 3, _ ("Bonus in Reach"),
      _ ("Each territory within two steps counts its share of its continents’ bonuses, and its autodeploy"));
  for (guint i = 0; i < MIN (figures->len, ML_START_MAX_SIDES); i++)
    add_row (grid, i + 1, &g_array_index (figures, MlStartFigures, i));
  return grid;
}

void
ml_start_table_set_names (GtkGrid *table, guint side, const char *names)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", names, "tooltip-text", names, "xalign",
                                   0.0, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 11,
                                   "max-width-chars", 11, NULL);

  gtk_grid_attach (table, label, 1, side, 1, 1);
}

static void
draw_neutral (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  ml_start_neutral_draw (cr, (MlPoint){ width / 2.0, height / 2.0 }, BADGE_SIZE / 2.0 - 2);
}

void
ml_start_table_add_neutrals (GtkGrid *table, guint row, guint count)
{
  g_autofree char *text = g_strdup_printf (ngettext ("%u neutral", "%u neutrals", count), count);
  GtkWidget *sign =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", BADGE_SIZE, "content-height",
                    BADGE_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sign), draw_neutral, NULL, NULL);
  gtk_grid_attach (table, sign, 0, row, 1, 1);
  gtk_grid_attach (table, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL), 1, row,
                   3, 1);
}
