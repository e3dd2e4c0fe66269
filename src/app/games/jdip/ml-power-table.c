#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include <glib/gi18n.h>

#include "games/jdip/model/ml-turn.h"
#include "render/ml-paint.h"

struct _MlPowerTable
{
  MlPluginPanel parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  AdwBin *table;
};

G_DEFINE_FINAL_TYPE (MlPowerTable, ml_power_table, ML_TYPE_PLUGIN_PANEL)

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
  cairo_arc (cr, width / 2.0, height / 2.0, 6, 0, 2 * G_PI);
  ml_paint_fill (cr, GPOINTER_TO_UINT (colour));
}

static void
add_cell (GtkGrid *grid, int column, int row, const char *text, const char *style_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column == 1 ? 0.0 : 1.0, "hexpand",
                    column == 1, "wrap", column == 1, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, style_class);
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static void
add_row (GtkGrid *grid,
         int row,
         const char *name,
         MlVariantCounts counts,
         gboolean has_wings,
         const char *style_class)
{
  const guint figures[] = { counts.centres, counts.home_centres, counts.units_by_type[ML_UNIT_ARMY],
                            counts.units_by_type[ML_UNIT_FLEET],
                            counts.units_by_type[ML_UNIT_WING] };

  add_cell (grid, 1, row, name, style_class);
  for (guint i = 0; i < G_N_ELEMENTS (figures) - !has_wings; i++)
    {
      g_autofree char *text = g_strdup_printf ("%u", figures[i]);

      add_cell (grid, (int) i + 2, row, text, style_class);
    }
}

static void
add_power (MlPowerTable *self, GtkGrid *grid, int row, const MlPower *power, gboolean has_wings)
{
  MlMap *map = ml_panel_get_map (self);
  GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 16, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_autofree char *name = power->is_active
                              ? g_strdup (power->item.name)
                              : g_strdup_printf (_ ("%s (inactive)"), power->item.name);

  gtk_drawing_area_set_draw_func (
      GTK_DRAWING_AREA (swatch), draw_swatch,
      GUINT_TO_POINTER (
          ml_power_get_colour (map, power, ml_view_get_active_sheet (ml_panel_get_view (self)))),
      NULL);
  gtk_grid_attach (grid, swatch, 0, row, 1, 1);
  add_row (grid, row, name,
           ml_variant_count (map, ml_plugin_panel_get_variant (self), power->item.id), has_wings,
           "numeric");
}

static GtkWidget *
make_table (MlPowerTable *self, MlVariantCounts all)
{
  const char *const headings[] = { _ ("Centres"), _ ("Homes"), _ ("Armies"), _ ("Fleets"),
                                   _ ("Wings") };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 8, NULL);
  gboolean has_wings = all.units_by_type[ML_UNIT_WING] > 0;
  int row = 1;

  for (guint i = 0; i < G_N_ELEMENTS (headings) - !has_wings; i++)
    add_cell (grid, (int) i + 2, 0, headings[i], "caption-heading");
  ML_FOR_EACH_POWER (power, ml_panel_get_map (self), ml_plugin_panel_get_variant (self))
    add_power (self, grid, row++, power, has_wings);
  add_row (grid, row, _ ("In all"), all, has_wings, "heading");
  return GTK_WIDGET (grid);
}

static char *
summarise (MlPowerTable *self, const MlVariant *variant, guint n_centres)
{
  MlTurn turn = ml_turn_parse (variant->turn);
  GString *text = g_string_new (variant->turn);
  int needed = ml_number_to_int (&variant->victory[ML_VICTORY_CENTRES], 0);
  guint n_neutral = n_centres;

  if (ml_turn_is_legal (turn))
    /* Translators: a season, a year and a phase, as in "Spring 1901, Movement". */
    g_string_printf (text, _ ("%s %d, %s"), ml_season_get_label (turn.season), turn.year,
                     ml_jdip_phase_get_label (turn.phase));
  ML_FOR_EACH_POWER (power, ml_panel_get_map (self), variant)
    n_neutral -= ml_variant_count (ml_panel_get_map (self), variant, power->item.id).centres;
  g_string_append_printf (g_string_append_c (text, '\n'),
                          ngettext ("%u centre is neutral.", "%u centres are neutral.", n_neutral),
                          n_neutral);
  if (needed > 0)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("%d centre wins.", "%d centres win.", needed), needed);
  return g_string_free (text, FALSE);
}

static void
ml_power_table_refresh (MlPluginPanel *panel)
{
  MlPowerTable *self = ML_POWER_TABLE (panel);
  const MlVariant *variant = ml_plugin_panel_get_variant (self);
  MlVariantCounts all = ml_variant_count (ml_panel_get_map (self), variant, 0);
  g_autofree char *summary = summarise (self, variant, all.centres);

  gtk_label_set_text (self->title, variant->item.name);
  gtk_label_set_text (self->summary, summary);
  adw_bin_set_child (self->table, make_table (self, all));
}

static void
ml_power_table_class_init (MlPowerTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->kinds = ML_MASK_ALL;
  ML_PANEL_CLASS (klass)->view_changes = ML_VIEW_SHEETS;
  ML_PLUGIN_PANEL_CLASS (klass)->refresh = ml_power_table_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-power-table"));
  gtk_widget_class_bind_template_child (widget_class, MlPowerTable, title);
  gtk_widget_class_bind_template_child (widget_class, MlPowerTable, summary);
  gtk_widget_class_bind_template_child (widget_class, MlPowerTable, table);
}

static void
ml_power_table_init (MlPowerTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
