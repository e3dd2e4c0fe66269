#include "config.h"

#include "app/games/conquer/play/ml-heat-row.h"

#include <glib/gi18n.h>

#include "app/games/conquer/play/ml-colour-label.h"
#include "app/widgets/ml-controls.h"
#include "games/conquer/play/ml-odds-table.h"

#define INDENT 8
#define TIP_KEY "ml-tip"

struct _MlHeatRow
{
  GtkBox parent_instance;

  GtkWidget *title;
  GtkWidget *arrow;
  GtkWidget *cells[ML_MAX_PLAYERS + 1];
};

G_DEFINE_FINAL_TYPE (MlHeatRow, ml_heat_row, GTK_TYPE_BOX)

static gboolean
on_query_tooltip (GtkWidget *cell, int x, int y, gboolean is_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, g_object_get_data (G_OBJECT (cell), TIP_KEY));
  return TRUE;
}

static void
show_cell (GtkWidget *cell,
           const MlHeatSource *source,
           MlEvent event,
           const char *title,
           guint n_players)
{
  MlChance chance = ml_odds_get (source->odds, n_players, event, source->who);
  g_autofree char *figure = ml_chance_format (chance);
  /* Translators: a continent, a number of players, and a chance. */
  g_autofree char *name = g_strdup_printf (
      ngettext ("%s, %u player: %s", "%s, %u players: %s", n_players), title, n_players, figure);

  ml_colour_label_set_chance (ML_COLOUR_LABEL (gtk_button_get_child (GTK_BUTTON (cell))), chance);
  ml_widget_set_accessible_name (cell, name);
  /* Setting a tooltip's text would wait for the display server, once for every cell. */
  g_object_set_data_full (G_OBJECT (cell), TIP_KEY, g_steal_pointer (&name), g_free);
  ml_widget_set_css_class (cell, "out-of-range",
                           !ml_player_range_contains (source->players, n_players));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (cell), "(uu)", n_players, event);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (cell), "table.show-example");
}

static void
show_arrow (GtkWidget *arrow, MlEvent event, const char *title, gboolean is_open)
{
  g_autofree char *name = g_strdup_printf (
      is_open ? _ ("Hide the Parts of “%s”") : _ ("Show the Parts of “%s”"), title);

  gtk_button_set_icon_name (GTK_BUTTON (arrow), is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  ml_widget_set_tooltip_and_name (arrow, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (arrow), "u", event);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (arrow), "table.fold");
}

void
ml_heat_row_show (MlHeatRow *self,
                  const MlHeatSource *source,
                  const MlOddsRow *row,
                  gboolean is_open)
{
  g_autofree char *title = ml_event_dup_title (source->odds->rules, row->event);
  g_autofree char *label = ml_event_dup_label (source->odds->rules, row->event);

  gtk_label_set_text (GTK_LABEL (self->title), label);
  gtk_widget_set_tooltip_text (self->title, title);
  gtk_widget_set_margin_start (self->title, INDENT * (int) row->depth);
  gtk_widget_set_css_classes (
      self->title, (const char *[]){ row->event < ML_EVENT_ZONE ? "caption-heading" : "caption",
                                     row->depth > 0 ? "dim-label" : NULL, NULL });

  gtk_widget_set_visible (self->arrow, row->n_details > 0);
  if (row->n_details > 0)
    show_arrow (self->arrow, row->event, title, is_open);
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    show_cell (self->cells[n], source, row->event, title, n);
}

static void
ml_heat_row_class_init (MlHeatRowClass *klass)
{
}

static GtkWidget *
append (MlHeatRow *self, GtkWidget *child)
{
  gtk_box_append (GTK_BOX (self), child);
  return child;
}

static void
ml_heat_row_init (MlHeatRow *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 1);
  gtk_widget_add_css_class (GTK_WIDGET (self), "heat-row");

  self->title =
      append (self, g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "margin-end", 2, NULL));
  self->arrow = append (self, g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL));
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    {
      self->cells[n] = append (self, g_object_new (GTK_TYPE_BUTTON, "child",
                                                   g_object_new (ML_TYPE_COLOUR_LABEL, NULL),
                                                   "has-frame", FALSE, "has-tooltip", TRUE, NULL));
      g_signal_connect (self->cells[n], "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
    }
}
