#include "config.h"

#include "app/games/conquer/play/ml-drop-widgets.h"

#include <glib/gi18n.h>

#include "games/conquer/play/ml-statement.h"

/* The list is rebuilt at every step of a sweep, so a huge holding must not make it endless. */
#define MAX_LINES_IN_SECTION 60
/* A longer detail goes under its title, or the two would squeeze each other. */
#define MAX_CHARACTERS_IN_LINE 34

static void
add_heading (GtkBox *box, const char *title, const char *amount)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-top", 6, NULL);
  GtkWidget *label = ml_paragraph_new (title, NULL);

  gtk_widget_add_css_class (row, "statement-heading");
  gtk_widget_add_css_class (row, "heading");
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), ml_figure_new (amount, -1));
  gtk_box_append (box, row);
}

static void
add_line (GtkBox *card, const MlStatementLine *line)
{
  GtkGrid *row = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, NULL);
  GtkWidget *detail = ml_paragraph_new (line->detail, "dim-label");
  gboolean is_stacked = *line->detail != '\0'
                        && g_utf8_strlen (line->title, -1) + g_utf8_strlen (line->detail, -1)
                               > MAX_CHARACTERS_IN_LINE;

  gtk_widget_set_hexpand (detail, TRUE);
  gtk_grid_attach (row, ml_paragraph_new (line->title, NULL), 0, 0, 1, 1);
  gtk_grid_attach (row, detail, !is_stacked, is_stacked, 1, 1);
  gtk_grid_attach (row, ml_figure_new (line->amount, -1), 2, 0, 1, 1);
  gtk_box_append (card, GTK_WIDGET (row));
}

static void
add_section (GtkBox *box,
             GArray *lines,
             MlStatementSection section,
             const char *title,
             const char *amount)
{
  GtkBox *card = NULL;
  guint count = 0;

  ML_FOR_EACH (const MlStatementLine, line, lines)
    {
      if (line->section != section || count++ >= MAX_LINES_IN_SECTION)
        continue;
      if (card == NULL)
        {
          card = g_object_new (GTK_TYPE_BOX, "css-classes",
                               (const char *[]){ "card", "statement", NULL }, "orientation",
                               GTK_ORIENTATION_VERTICAL, NULL);
          add_heading (box, title, amount);
          gtk_box_append (box, GTK_WIDGET (card));
        }
      add_line (card, line);
    }

  if (count > MAX_LINES_IN_SECTION)
    {
      g_autofree char *more = g_strdup_printf (
          ngettext ("… and %u more", "… and %u more", count - MAX_LINES_IN_SECTION),
          count - MAX_LINES_IN_SECTION);

      gtk_box_append (card, ml_paragraph_new (more, "dim-label"));
    }
}

void
ml_statement_list_fill (GtkBox *box, const MlIncome *income, const char *heading)
{
  g_autoptr (GArray) lines = ml_income_write_statement (income);
  g_autofree char *total = g_strdup_printf ("%" G_GINT64_FORMAT, income->total);

  ml_box_clear (box);
  add_section (box, lines, ML_SECTION_INCOME, heading, total);
  for (MlStatementSection section = ML_SECTION_INCOME + 1; section < ML_N_SECTIONS; section++)
    add_section (box, lines, section, ml_statement_section_get_title (section), "");
}
