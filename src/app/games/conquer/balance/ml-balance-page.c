#include "config.h"

#include "app/games/conquer/balance/ml-balance-page.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-page-layout.h"
#include "app/games/conquer/balance/ml-balance-panels.h"
#include "app/games/conquer/balance/ml-heat-key.h"
#include "app/games/conquer/match/ml-match-options.h"
#include "app/games/conquer/play/ml-drop-widgets.h"
#include "app/games/conquer/play/ml-sharing.h"
#include "app/widgets/ml-shortcuts.h"
#include "games/conquer/balance/ml-balance-words.h"

#define ML_TYPE_BALANCE_PAGE (ml_balance_page_get_type ())
G_DECLARE_FINAL_TYPE (MlBalancePage, ml_balance_page, ML, BALANCE_PAGE, MlPanel)

struct _MlBalancePage
{
  MlPanel parent_instance;

  GtkDropDown *players;
  MlHeatKey *key;
  GtkWidget *run_bar;
  GtkStack *content, *tabs;
  GtkLabel *limits;
  MlMatchOptions *options;

  GSimpleAction *options_action, *csv_action, *bbcode_action;
  MlPlayerCounts offered;
  gboolean wants_focus;

  /* What is on the map, and what that was made from. */
  MlHeat *heat;
  const MlBalance *heat_source;
  MlHeatKind heat_kind;
};

G_DEFINE_FINAL_TYPE (MlBalancePage, ml_balance_page, ML_TYPE_PANEL)

/* The tabs after the findings, and what each puts on the map. */
static const struct
{
  const char *name, *title;
  MlChartFunc chart;
  MlHeatKind heat;
} chart_tabs[] = {
  { "wins", NC_ ("tab", "Wins"), ml_chart_add_wins, ML_HEAT_POSITIONS },
  { "bonuses", NC_ ("tab", "Bonuses"), ml_chart_add_bonuses, ML_HEAT_BONUSES },
  { "fighting", NC_ ("tab", "Fighting"), ml_chart_add_fighting, ML_HEAT_BORDERS },
  { "endings", NC_ ("tab", "Endings"), ml_chart_add_endings, ML_HEAT_FIGHTING },
};

static MlHeatKind
choose_heat (MlBalancePage *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (chart_tabs); i++)
    if (g_strcmp0 (chart_tabs[i].name, gtk_stack_get_visible_child_name (self->tabs)) == 0)
      return chart_tabs[i].heat;
  return ML_HEAT_FIGHTING;
}

static void
show_heat (MlBalancePage *self, const MlBalanceSeries *series)
{
  const MlBalance *balance = series != NULL ? series->balance : NULL;
  g_autoptr (GArray) looks = NULL;

  if (balance == self->heat_source && choose_heat (self) == self->heat_kind)
    return;

  g_clear_pointer (&self->heat, ml_heat_free);
  g_clear_pointer (&self->heat_source, ml_balance_unref);
  self->heat_kind = choose_heat (self);
  if (balance != NULL)
    {
      self->heat_source = ml_balance_ref (balance);
      self->heat = ml_heat_new (balance, self->heat_kind);
      looks = ml_heat_make_looks (self->heat, ml_panel_get_map (self));
    }
  ml_view_set_looks (ml_panel_get_view (self), looks);
  ml_view_queue_overlay (ml_panel_get_view (self));
}

static void
draw_heat (MlBalancePage *self, const MlSheetView *on, cairo_t *cr)
{
  if (self->heat != NULL)
    ml_heat_draw (self->heat, on, cr,
                  ml_selection_get_first (ml_panel_get_selection (self)) != NULL);
}

static void
show_players (MlBalancePage *self, MlBalanceSession *session)
{
  GtkStringList *titles = GTK_STRING_LIST (gtk_drop_down_get_model (self->players));
  MlPlayerCounts counts = ml_balance_session_get_counts (session);
  guint position = 0;

  if (counts != self->offered)
    {
      gtk_string_list_splice (titles, 0, g_list_model_get_n_items (G_LIST_MODEL (titles)), NULL);
      ML_FOR_EACH_PLAYER_COUNT (n, counts)
        gtk_string_list_take (titles, g_strdup_printf (ngettext ("%u Player", "%u Players", n), n));
      self->offered = counts;
    }

  ML_FOR_EACH_PLAYER_COUNT (n, counts)
    position += n < ml_balance_session_get_n_players (session);
  gtk_drop_down_set_selected (self->players, position);
  gtk_widget_set_visible (GTK_WIDGET (self->players), counts != 0);
}

static gboolean
shows_options (MlBalancePage *self)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (self->options_action));

  return g_variant_get_boolean (state);
}

static void
ml_balance_page_refresh (MlPanel *panel)
{
  MlBalancePage *self = ML_BALANCE_PAGE (panel);
  MlBalanceSession *session = ml_panel_get_balance_session (self);
  const MlBalanceRun *run = ml_balance_session_get_run (session);
  gboolean is_outdated = ml_balance_session_get_state (session) == ML_BALANCE_OUT_OF_DATE;

  show_players (self, session);
  show_heat (self, ml_balance_session_get_series (session));
  ml_heat_key_show (self->key, self->heat, is_outdated);
  ml_widget_set_css_class (self->tabs, "outdated", is_outdated);
  gtk_stack_set_visible_child_name (self->content, shows_options (self) ? "options"
                                                   : run != NULL        ? "figures"
                                                                        : "welcome");
  g_simple_action_set_enabled (self->csv_action, ml_balance_session_has_figures (session));
  g_simple_action_set_enabled (self->bbcode_action, ml_balance_session_has_figures (session));

  if (self->wants_focus)
    gtk_widget_grab_focus (self->run_bar);
  self->wants_focus = FALSE;
}

static void
on_tab_changed (MlBalancePage *self)
{
  if (ml_panel_get_view (self) == NULL || gtk_stack_get_visible_child (self->tabs) == NULL)
    return;

  ml_selection_select (ml_panel_get_selection (self), 0);
  ml_panel_queue_refresh (self);
}

static void
on_players_selected (MlBalancePage *self)
{
  guint position = 0;

  if (ml_panel_is_refreshing (self))
    return;

  ML_FOR_EACH_PLAYER_COUNT (n, self->offered)
    if (position++ == gtk_drop_down_get_selected (self->players))
      ml_balance_session_set_n_players (ml_panel_get_balance_session (self), n);
}

static void
on_options_changed (MlBalancePage *self)
{
  MlMatchSettings options = ml_match_options_get (self->options, 0);

  ml_balance_session_set_options (ml_panel_get_balance_session (self), &options);
}

/* A selection would dim the heat. */
static void
play_or_stop (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  MlBalancePage *self = page;
  MlBalanceSession *session = ml_panel_get_balance_session (self);

  if (ml_balance_session_get_state (session) == ML_BALANCE_PLAYING)
    {
      ml_balance_session_stop (session);
      return;
    }

  g_simple_action_set_state (self->options_action, g_variant_new_boolean (FALSE));
  ml_selection_select (ml_panel_get_selection (self), 0);
  ml_balance_session_play (session);
}

static void
focus_play (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gtk_widget_grab_focus (ML_BALANCE_PAGE (page)->run_bar);
}

static void
deselect (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ml_view_escape (ml_panel_get_view (page));
}

static void
write_csv (GtkWidget *page, GFile *file)
{
  g_autoptr (MlBalanceReport) report =
      ml_balance_session_make_report (ml_panel_get_balance_session (page));
  g_autofree char *csv = report != NULL ? ml_balance_report_write_csv (report) : NULL;

  ml_share_csv (page, file, csv);
}

static void
export_csv (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  /* Translators: the end of a file name, after the map's title. */
  ml_choose_csv_file (page, _ ("Export Figures"), _ ("-balance.csv"), write_csv);
}

static void
copy_bbcode (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  MlWorkspace *workspace = ml_panel_get_workspace (page);
  g_autoptr (MlBalanceReport) report =
      ml_balance_session_make_report (ml_panel_get_balance_session (page));
  g_autofree char *text = ml_balance_report_write_bbcode (
      report, ml_document_get_title (ml_workspace_get_document (workspace)));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (page), text);
  ml_workspace_notify (workspace, _ ("The figures are ready to paste into a forum post"));
}

/* The page's own view must be in place before any panel looks for it. It has no tool, so what is
 * selected stands out. */
static void
ml_balance_page_root (GtkWidget *widget)
{
  if (ml_panel_get_view (widget) == NULL)
    {
      MlView *view = ml_view_attach_own (ml_view_for_widget (widget), widget, FALSE);

      ml_view_set_style (view, &(MlSceneStyle){ .names = TRUE,
                                                .spares_pictures = TRUE,
                                                .without_badges = TRUE,
                                                .thin_out = TRUE,
                                                .looks_are_colours = TRUE });
    }
  GTK_WIDGET_CLASS (ml_balance_page_parent_class)->root (widget);
}

/* Focuses on the next refresh, because the stack is about to move the focus itself. */
static void
ml_balance_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ml_balance_page_parent_class)->map (widget);
  ML_BALANCE_PAGE (widget)->wants_focus = TRUE;
  ml_panel_queue_refresh (widget);
}

static void
ml_balance_page_set_up (MlPanel *panel)
{
  ml_panel_follow_balance_session (panel);
  g_signal_connect_object (ml_panel_get_view (panel), "draw-overlay", G_CALLBACK (draw_heat), panel,
                           G_CONNECT_SWAPPED);
}

static void
ml_balance_page_finalize (GObject *object)
{
  g_clear_pointer (&ML_BALANCE_PAGE (object)->heat, ml_heat_free);
  g_clear_pointer (&ML_BALANCE_PAGE (object)->heat_source, ml_balance_unref);

  G_OBJECT_CLASS (ml_balance_page_parent_class)->finalize (object);
}

static void
ml_balance_page_class_init (MlBalancePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_balance_page_finalize;
  widget_class->root = ml_balance_page_root;
  widget_class->map = ml_balance_page_map;
  ML_PANEL_CLASS (klass)->set_up = ml_balance_page_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_balance_page_refresh;

  g_type_ensure (ML_TYPE_FINDINGS_PANEL);
  g_type_ensure (ML_TYPE_HEAT_KEY);
  g_type_ensure (ML_TYPE_MATCH_OPTIONS);
  g_type_ensure (ML_TYPE_PAGE_LAYOUT);
  g_type_ensure (ML_TYPE_PLAYER_RANGE_ROW);
  g_type_ensure (ML_TYPE_RUN_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-balance-page"));
  gtk_widget_class_bind_template_child (widget_class, MlBalancePage, players);
  gtk_widget_class_bind_template_child (widget_class, MlBalancePage, key);
  gtk_widget_class_bind_template_child (widget_class, MlBalancePage, run_bar);
  gtk_widget_class_bind_template_child (widget_class, MlBalancePage, content);
  gtk_widget_class_bind_template_child (widget_class, MlBalancePage, tabs);
  gtk_widget_class_bind_template_child (widget_class, MlBalancePage, limits);
  gtk_widget_class_bind_template_child (widget_class, MlBalancePage, options);
  gtk_widget_class_bind_template_callback (widget_class, on_options_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_players_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_changed);
}

static void
add_actions (MlBalancePage *self)
{
  static const GActionEntry entries[] = {
    { "play-or-stop", play_or_stop }, { "focus-play", focus_play }, { "deselect", deselect },
    { "options", .state = "false" },  { "export-csv", export_csv }, { "copy-bbcode", copy_bbcode },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  GActionMap *actions = G_ACTION_MAP (group);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  self->options_action = G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "options"));
  self->csv_action = G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "export-csv"));
  self->bbcode_action = G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "copy-bbcode"));
  g_signal_connect_swapped (self->options_action, "notify::state",
                            G_CALLBACK (ml_panel_queue_refresh), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "balance", G_ACTION_GROUP (group));
  ml_widget_add_shortcut (GTK_WIDGET (self), "Escape", "balance.deselect", NULL);
}

static void
ml_balance_page_init (MlBalancePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_actions (self);
  ml_widget_set_accessible_name (self->players, _ ("Number of Players"));
  gtk_label_set_text (self->limits, ml_balance_describe_limits ());
  for (gsize i = 0; i < G_N_ELEMENTS (chart_tabs); i++)
    gtk_stack_add_titled (self->tabs, ml_chart_panel_new (chart_tabs[i].chart), chart_tabs[i].name,
                          g_dpgettext2 (NULL, "tab", chart_tabs[i].title));
}

void
ml_balance_part_add (MlEditor *editor)
{
  MlWorkspace *workspace = ml_editor_get_workspace (editor);

  ml_workspace_add_service (workspace, ml_balance_session_new (workspace));
  ml_editor_add_page (editor, "balance", C_ ("view", "Balance"), "ml-balance-symbolic",
                      ML_TYPE_BALANCE_PAGE);
}
