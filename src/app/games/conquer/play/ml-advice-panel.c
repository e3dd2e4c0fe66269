#include "config.h"

#include "app/games/conquer/play/ml-drop-widgets.h"

#include <glib/gi18n.h>

#include "app/core/ml-preferences.h"
#include "games/conquer/play/ml-odds-table.h"
#include "games/conquer/play/ml-remedy-search.h"

#define MAX_FINDINGS 50
/* Later remedies wait for a click, so that a map with many does not keep every core busy. */
#define MAX_UNASKED_REMEDIES 3

struct _MlAdvicePanel
{
  MlPanel parent_instance;

  AdwBin *starts;
  GtkLabel *pool;
  GtkBox *findings;
  GtkAdjustment *likely_percent;

  MlAdviceSource shown;
  gboolean have_notes_changed; /* they hold the range of players, and what is accepted */
};

G_DEFINE_FINAL_TYPE (MlAdvicePanel, ml_advice_panel, ML_TYPE_PANEL)

static GtkWidget *
add_cell (GtkGrid *grid, int column, int row, const char *text)
{
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", text, "xalign", column > 0 ? 0.5 : 0.0, "hexpand", column > 0,
      "ellipsize", column > 0 ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE, NULL);

  gtk_widget_add_css_class (label, row == 0 ? "caption-heading" : "caption");
  gtk_grid_attach (grid, label, column, row, 1, 1);
  return label;
}

static void
add_column (GtkGrid *grid, const MlOdds *odds, int n_players)
{
  const MlRulebook *rules = odds->rules;
  g_autofree char *heading = g_strdup_printf ("%d", n_players);

  add_cell (grid, n_players, 0, heading);
  for (int measure = 0; measure <= ML_MEASURE_INCOME; measure++)
    {
      g_autofree char *range =
          ml_histogram_format_range (ml_odds_get_histogram (odds, n_players, measure));
      GtkWidget *cell = add_cell (grid, n_players, 1 + measure, range);

      gtk_widget_set_tooltip_text (cell, range);
      if (measure == ML_MEASURE_TERRITORIES
          && ml_advice_favours_first_player (
              rules, ml_advice_count_start (rules, n_players, rules->pool->len)))
        {
          gtk_widget_add_css_class (cell, "unfair-start");
          gtk_widget_set_tooltip_text (cell, _ ("This start favours the first player"));
        }
    }
}

static void
show_starts (MlAdvicePanel *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 4, NULL);
  guint size = self->shown.odds->rules->pool->len;
  g_autofree char *pool = g_strdup_printf (
      ngettext ("The pool has %u territory that is neither neutral nor in a starting position.",
                "The pool has %u territories that are neither neutral nor in a starting position.",
                size),
      size);

  add_cell (grid, 0, 0, _ ("Players"));
  for (int measure = 0; measure <= ML_MEASURE_INCOME; measure++)
    add_cell (grid, 0, 1 + measure, ml_measure_get_title (measure));
  for (guint n = self->shown.fairness.players.fewest; n <= self->shown.fairness.players.most; n++)
    add_column (grid, self->shown.odds, (int) n);

  adw_bin_set_child (self->starts, GTK_WIDGET (grid));
  gtk_label_set_text (self->pool, pool);
}

static GtkBox *
add_card (MlAdvicePanel *self, const char *icon_name, const char *style, const char *text)
{
  GtkBox *card =
      g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "card", "padded", NULL },
                    "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "valign",
                                               GTK_ALIGN_START, "margin-top", 2, "css-classes",
                                               (const char *[]){ style, NULL }, NULL));
  gtk_box_append (GTK_BOX (row), ml_paragraph_new (text, NULL));
  gtk_box_append (card, row);
  gtk_box_append (self->findings, GTK_WIDGET (card));
  return card;
}

static void
apply_fix (GtkWidget *widget, const char *name, GVariant *index)
{
  MlAdvicePanel *self = ML_ADVICE_PANEL (widget);
  const MlProblem *problem = ml_problems_get (self->shown.problems, g_variant_get_uint32 (index));
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), problem->fixes[0].label);

  problem->fixes[0].apply (edit, problem, &problem->fixes[0]);
  ml_edit_commit (edit);
  ml_view_focus (ml_panel_get_view (self));
}

static void
add_finding (MlAdvicePanel *self, guint index, guint *n_remedies)
{
  const MlProblem *problem = ml_problems_get (self->shown.problems, index);
  gboolean is_note = problem->level == ML_LEVEL_NOTE;
  GtkBox *card =
      add_card (self, is_note ? "dialog-information-symbolic" : "dialog-warning-symbolic",
                is_note ? "accent" : "warning", problem->message);
  MlRemedyBox *remedies;

  if (problem->fixes[0].apply != NULL)
    gtk_box_append (card,
                    g_object_new (GTK_TYPE_BUTTON, "label", problem->fixes[0].label, "halign",
                                  GTK_ALIGN_END, "action-target", g_variant_new_uint32 (index),
                                  "action-name", "advice.fix", NULL));
  if (!ml_problem_may_have_remedies (problem))
    return;

  remedies = ml_remedy_box_new (&self->shown, problem);
  gtk_box_append (card, GTK_WIDGET (remedies));
  if ((*n_remedies)++ < MAX_UNASKED_REMEDIES)
    ml_remedy_box_search (remedies);
}

static void
add_remark (MlAdvicePanel *self, const char *text)
{
  gtk_box_append (self->findings, ml_paragraph_new (text, "dim-label"));
}

static void
show_findings (MlAdvicePanel *self)
{
  guint count = ml_problems_count (self->shown.problems), n_open = 0, n_remedies = 0;
  g_autofree char *accepted = NULL;

  for (guint i = 0; i < count; i++)
    if (!ml_problems_get (self->shown.problems, i)->accepted && n_open++ < MAX_FINDINGS)
      add_finding (self, i, &n_remedies);

  if (n_remedies > 1)
    gtk_box_prepend (self->findings, ml_plan_card_new (&self->shown));
  if (n_open == 0)
    add_card (self, "object-select-symbolic", "success",
              _ ("Nothing about the drop needs fixing."));
  if (n_open > MAX_FINDINGS)
    add_remark (self, _ ("The list of problems has the rest."));

  accepted =
      g_strdup_printf (ngettext ("%u finding that you accepted is left out.",
                                 "%u findings that you accepted are left out.", count - n_open),
                       count - n_open);
  if (n_open < count)
    add_remark (self, accepted);
}

static void
ml_advice_panel_refresh (MlPanel *panel)
{
  MlAdvicePanel *self = ML_ADVICE_PANEL (panel);
  const MlOdds *odds = ml_drop_session_get_odds (ml_panel_get_drop_session (self));
  MlFairness fairness = { ml_map_get_player_range (ml_panel_get_map (self)),
                          gtk_adjustment_get_value (self->likely_percent) / 100 };
  g_autoptr (MlMap) snapshot = NULL;

  ml_panel_show_session_drop (self);
  if (odds == self->shown.odds && fairness.likely_share == self->shown.fairness.likely_share
      && !self->have_notes_changed)
    return;

  self->have_notes_changed = FALSE;
  ml_box_clear (self->findings);
  ml_advice_source_clear (&self->shown);
  if (odds == NULL)
    return;

  snapshot = ml_map_snapshot (ml_panel_get_map (self));
  self->shown = (MlAdviceSource){ ml_odds_ref (odds), fairness,
                                  ml_advice_list_problems (odds, snapshot, fairness) };
  show_starts (self);
  show_findings (self);
}

static void
on_map_changed (MlAdvicePanel *self, const MlChangeSet *changes)
{
  self->have_notes_changed |= (changes->kinds & ML_MASK (ML_KIND_NOTE)) != 0;
}

static void
ml_advice_panel_set_up (MlPanel *panel)
{
  ml_panel_follow_drop_session (panel, "changed::drop");
  ml_panel_follow_drop_session (panel, "changed::odds");
  g_signal_connect_object (ml_panel_get_map (panel), "changed", G_CALLBACK (on_map_changed), panel,
                           G_CONNECT_SWAPPED);
  g_settings_bind (ml_preferences_get (), "likely-percent", ML_ADVICE_PANEL (panel)->likely_percent,
                   "value", G_SETTINGS_BIND_DEFAULT);
}

static void
ml_advice_panel_dispose (GObject *object)
{
  ml_advice_source_clear (&ML_ADVICE_PANEL (object)->shown);

  G_OBJECT_CLASS (ml_advice_panel_parent_class)->dispose (object);
}

static void
ml_advice_panel_class_init (MlAdvicePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_advice_panel_dispose;
  ML_PANEL_CLASS (klass)->set_up = ml_advice_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_advice_panel_refresh;

  g_type_ensure (ML_TYPE_ODDS_PLACEHOLDER);
  g_type_ensure (ML_TYPE_PLAYER_RANGE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-advice-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlAdvicePanel, starts);
  gtk_widget_class_bind_template_child (widget_class, MlAdvicePanel, pool);
  gtk_widget_class_bind_template_child (widget_class, MlAdvicePanel, findings);
  gtk_widget_class_bind_template_child (widget_class, MlAdvicePanel, likely_percent);
  gtk_widget_class_bind_template_callback (widget_class, ml_panel_queue_refresh);
  gtk_widget_class_install_action (widget_class, "advice.fix", "u", apply_fix);
}

static void
ml_advice_panel_init (MlAdvicePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
