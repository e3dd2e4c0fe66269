#include "config.h"

#include "app/games/conquer/balance/ml-chart-row.h"

#include <math.h>

#include "app/widgets/ml-controls.h"

/* In equal columns, so that the bars of all rows line up and no new figure moves them. */
#define TITLE_SPAN 7
#define BAR_SPAN 7
#define AMOUNT_SPAN 6
#define WHOLE_SPAN (TITLE_SPAN + BAR_SPAN + AMOUNT_SPAN)

static void
figure_clear (gpointer data)
{
  MlChartEntry *figure = data;

  g_free (figure->title);
  g_free (figure->amount);
  g_free (figure->detail);
  g_clear_pointer (&figure->places, g_array_unref);
}

GArray *
ml_chart_new (void)
{
  GArray *figures = ml_array_new (MlChartEntry);

  g_array_set_clear_func (figures, figure_clear);
  return figures;
}

MlChartEntry *
ml_chart_add (GArray *figures, MlChartForm form, const char *title)
{
  g_array_append_vals (figures, &(MlChartEntry){ form, g_strdup (title) }, 1);
  return &g_array_index (figures, MlChartEntry, figures->len - 1);
}

void
ml_chart_add_heading (GArray *figures, const char *title, char *detail)
{
  ml_chart_add (figures, ML_CHART_HEADING, title)->detail = detail;
}

void
ml_chart_stretch (GArray *figures, guint first)
{
  double longest = 0, scale;

  for (guint i = first; i < figures->len; i++)
    {
      const MlBarLengths *bar = &g_array_index (figures, MlChartEntry, i).lengths;

      longest =
          fmax (longest, fmax (bar->value + bar->margin, fmax (bar->before, 1.5 * bar->fair)));
    }

  scale = longest > 0 ? exp2 (ceil (2 * log2 (longest)) / 2) : 1;
  for (guint i = first; i < figures->len; i++)
    {
      MlBarLengths *bar = &g_array_index (figures, MlChartEntry, i).lengths;

      *bar = (MlBarLengths){ bar->value / scale, bar->margin / scale, bar->fair / scale,
                             bar->before / scale };
    }
}

struct _MlChartRow
{
  GtkGrid parent_instance;

  GtkLabel *title, *amount, *detail;
  MlBar *bar;
};

G_DEFINE_FINAL_TYPE (MlChartRow, ml_chart_row, GTK_TYPE_GRID)

static void
ml_chart_row_class_init (MlChartRowClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "figure");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ml_chart_row_init (MlChartRow *self)
{
  GtkGrid *grid = GTK_GRID (self);

  self->title = GTK_LABEL (ml_paragraph_new (NULL, NULL));
  self->bar = ml_bar_new (GTK_ORIENTATION_HORIZONTAL);
  self->amount = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "css-classes",
                               (const char *[]){ "numeric", "amount", NULL }, NULL);
  self->detail = GTK_LABEL (ml_paragraph_new (NULL, "detail"));

  gtk_widget_set_margin_end (GTK_WIDGET (self->title), 6);
  gtk_widget_set_valign (GTK_WIDGET (self->bar), GTK_ALIGN_CENTER);
  gtk_grid_set_column_homogeneous (grid, TRUE);
  gtk_grid_attach (grid, GTK_WIDGET (self->title), 0, 0, TITLE_SPAN, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->bar), TITLE_SPAN, 0, BAR_SPAN, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->amount), TITLE_SPAN + BAR_SPAN, 0, AMOUNT_SPAN, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->detail), 0, 1, WHOLE_SPAN, 1);
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (g_strcmp0 (text, gtk_label_get_text (label)) != 0)
    gtk_label_set_text (label, text != NULL ? text : "");
}

static char *
dup_accessible_name (const MlChartEntry *figure)
{
  GString *name = g_string_new (figure->title);

  if (figure->amount != NULL)
    g_string_append_printf (name, ": %s", figure->amount);
  if (figure->detail != NULL)
    g_string_append_printf (name, ". %s", figure->detail);
  return g_string_free (name, FALSE);
}

void
ml_chart_row_show (MlChartRow *self, const MlChartEntry *figure)
{
  g_autofree char *name = dup_accessible_name (figure);
  GtkLayoutChild *title_cell = gtk_layout_manager_get_layout_child (
      gtk_widget_get_layout_manager (GTK_WIDGET (self)), GTK_WIDGET (self->title));

  show_text (self->title, figure->title);
  show_text (self->amount, figure->amount);
  show_text (self->detail, figure->detail);
  ml_bar_set_lengths (self->bar, figure->lengths);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), figure->form == ML_CHART_BAR);
  gtk_grid_layout_child_set_column_span (GTK_GRID_LAYOUT_CHILD (title_cell),
                                         figure->form == ML_CHART_BAR ? TITLE_SPAN : WHOLE_SPAN);
  ml_widget_set_css_class (self, "topic", figure->form == ML_CHART_HEADING);
  ml_widget_set_css_class (self, "flagged", figure->is_flagged);
  ml_widget_set_accessible_name (self, name);
}
