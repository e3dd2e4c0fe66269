#include "config.h"

#include "app/games/conquer/play/ml-drop-widgets.h"

#include <glib/gi18n.h>

#include "games/conquer/play/ml-drop-looks.h"
#include "games/conquer/play/ml-odds-table.h"

#define MAX_BARS 11

struct _MlOddsPanel
{
  MlPanel parent_instance;

  GtkToggleButton *anyone;
  GtkLabel *income_title;
  GtkLabel *income_summary;
  GtkBox *bars;
  GtkLabel *method;
};

G_DEFINE_FINAL_TYPE (MlOddsPanel, ml_odds_panel, ML_TYPE_PANEL)

static void
add_bar (MlOddsPanel *self, GArray *bins, double share)
{
  g_autofree char *range = ml_histogram_format_range (bins);
  g_autofree char *percent = ml_chance_format_short (share);
  g_autofree char *figure = g_strdup_printf (_ ("%s%%"), percent);
  g_autofree char *name = g_strdup_printf (_ ("A first income of %s: %s"), range, figure);
  GtkBox *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  GtkWidget *bar =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "orientation", GTK_ORIENTATION_VERTICAL, "inverted",
                    TRUE, "fraction", share, "halign", GTK_ALIGN_CENTER, NULL);

  ml_widget_set_accessible_name (bar, name);
  gtk_box_append (column, gtk_label_new (figure));
  gtk_box_append (column, bar);
  gtk_box_append (column, g_object_new (GTK_TYPE_LABEL, "label", range, "ellipsize",
                                        PANGO_ELLIPSIZE_MIDDLE, NULL));
  gtk_box_append (self->bars, GTK_WIDGET (column));
}

/* Where there are too many incomes for a bar each, neighbours share one. */
static void
show_bars (MlOddsPanel *self, GArray *histogram)
{
  guint per_bar = (histogram->len + MAX_BARS - 1) / MAX_BARS;
  double total = ml_histogram_get_total (histogram);

  ml_box_clear (self->bars);
  for (guint first = 0; first < histogram->len; first += per_bar)
    {
      g_autoptr (GArray) bins =
          g_array_append_vals (ml_array_new (MlBin), &g_array_index (histogram, MlBin, first),
                               MIN (per_bar, histogram->len - first));

      add_bar (self, bins, ml_histogram_get_total (bins) / total);
    }
}

static void
show_incomes (MlOddsPanel *self, const MlOdds *odds, guint n_players)
{
  GArray *incomes = ml_odds_get_histogram (odds, n_players, ML_MEASURE_INCOME);
  g_autofree char *mean = ml_histogram_format_mean (incomes);
  g_autofree char *gap =
      ml_histogram_format_mean (ml_odds_get_histogram (odds, n_players, ML_MEASURE_INCOME_GAP));
  g_autofree char *title = g_strdup_printf (
      ngettext ("First Income, %u Player", "First Incomes, %u Players", n_players), n_players);
  g_autofree char *summary =
      g_strdup_printf (_ ("Mean %s; richest leads poorest by %s"), mean, gap);

  gtk_label_set_text (self->income_title, title);
  gtk_label_set_text (self->income_summary, summary);
  show_bars (self, incomes);
}

static void
show_on_map (MlOddsPanel *self, MlDropSession *session, const MlOdds *odds)
{
  g_autoptr (GArray) looks = NULL;

  if (odds == NULL || ml_drop_session_get_example (session) != NULL)
    {
      ml_panel_show_session_drop (self);
      return;
    }

  looks = ml_odds_make_looks (odds, ml_drop_session_get_n_players (session),
                              ml_drop_session_get_who (session));
  /* Unlike a drop, this need not look as on the site, so crowded discs may shrink to dots. */
  ml_panel_show_looks (self, looks, TRUE);
}

static void
ml_odds_panel_refresh (MlPanel *panel)
{
  MlOddsPanel *self = ML_ODDS_PANEL (panel);
  MlDropSession *session = ml_panel_get_drop_session (self);
  const MlOdds *odds = ml_drop_session_get_odds (session);
  g_autofree char *method = odds != NULL ? ml_odds_describe_method (odds) : NULL;

  show_on_map (self, session, odds);
  if (odds == NULL)
    return;

  gtk_label_set_text (self->method, method);
  show_incomes (self, odds, ml_drop_session_get_n_players (session));
}

static void
on_who_toggled (MlOddsPanel *self)
{
  if (!ml_panel_is_refreshing (self))
    ml_drop_session_set_who (ml_panel_get_drop_session (self),
                             gtk_toggle_button_get_active (self->anyone) ? ML_ANY_PLAYER
                                                                         : ML_GIVEN_PLAYER);
}

static void
ml_odds_panel_set_up (MlPanel *panel)
{
  ml_panel_follow_drop_session (panel, "changed::drop");
  ml_panel_follow_drop_session (panel, "changed::odds");
}

static void
ml_odds_panel_class_init (MlOddsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->set_up = ml_odds_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_odds_panel_refresh;

  g_type_ensure (ML_TYPE_HEAT_TABLE);
  g_type_ensure (ML_TYPE_ODDS_PLACEHOLDER);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-odds-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlOddsPanel, anyone);
  gtk_widget_class_bind_template_child (widget_class, MlOddsPanel, income_title);
  gtk_widget_class_bind_template_child (widget_class, MlOddsPanel, income_summary);
  gtk_widget_class_bind_template_child (widget_class, MlOddsPanel, bars);
  gtk_widget_class_bind_template_child (widget_class, MlOddsPanel, method);
  gtk_widget_class_bind_template_callback (widget_class, on_who_toggled);
}

static void
ml_odds_panel_init (MlOddsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
