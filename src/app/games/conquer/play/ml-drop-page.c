#include "config.h"

#include "app/games/conquer/play/ml-drop-page.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-highlights.h"
#include "app/canvas/ml-page-layout.h"
#include "app/games/conquer/play/ml-drop-widgets.h"
#include "app/games/conquer/play/ml-sharing.h"
#include "app/widgets/ml-context-menu.h"
#include "app/widgets/ml-dialogs.h"
#include "app/widgets/ml-shortcuts.h"
#include "games/conquer/play/ml-drop-looks.h"
#include "games/conquer/play/ml-odds-rows.h"
#include "generate/ml-script.h"

#define ML_TYPE_DROP_PAGE (ml_drop_page_get_type ())
G_DECLARE_FINAL_TYPE (MlDropPage, ml_drop_page, ML, DROP_PAGE, MlPanel)

struct _MlDropPage
{
  MlPanel parent_instance;

  MlStage *stage;
  GtkDropDown *players;
  GtkWidget *example_banner;
  GtkLabel *example;
  GtkWidget *warning_bar;
  GtkLabel *warning;
  GtkWidget *details;
  GtkStack *tabs;

  gboolean wants_focus;
};

G_DEFINE_FINAL_TYPE (MlDropPage, ml_drop_page, ML_TYPE_PANEL)

static char *
describe_example (const MlRulebook *rules, const MlExample *example)
{
  const char *player = ml_player_get_name (example->player);
  g_autofree char *title = ml_event_dup_title (rules, example->event);

  switch (example->event)
    {
    case ML_EVENT_BONUS:
      return g_strdup_printf (_ ("A drop in which %s starts with a bonus"), player);
    case ML_EVENT_OBJECTIVE:
      return g_strdup_printf (_ ("A drop in which %s has an objective; the site would deal again"),
                              player);
    case ML_EVENT_REQUIREMENT_UNMET:
      return g_strdup_printf (_ ("A drop in which %s loses at once"), player);
    case ML_EVENT_EMPTY_START:
      return g_strdup_printf (_ ("A drop in which %s gets nothing"), player);
    default:
      return g_strdup_printf (_ ("A drop in which %s holds %s"), player, title);
    }
}

static void
show_example (MlDropPage *self, MlDropSession *session)
{
  const MlExample *example = ml_drop_session_get_example (session);
  g_autofree char *text =
      example != NULL ? describe_example (ml_drop_session_get_rules (session), example) : NULL;

  gtk_label_set_text (self->example, text != NULL ? text : "");
  gtk_widget_set_visible (self->example_banner, example != NULL);
  ml_view_queue_overlay (ml_panel_get_view (self));
}

static void
ring_example (MlDropPage *self, const MlSheetView *on, cairo_t *cr)
{
  MlDropSession *session = ml_panel_get_drop_session (self);
  const MlExample *example = ml_drop_session_get_example (session);
  const MlDrop *drop = example != NULL ? ml_drop_session_get_drop (session) : NULL;
  const MlZone *zone = drop != NULL ? ml_event_get_zone (drop->rules, example->event) : NULL;
  g_autoptr (GArray) places = NULL;

  if (zone == NULL)
    return;

  places = ml_rulebook_list_counting_territories (drop->rules, zone->slot);
  ML_FOR_EACH (const MlId, id, places)
    if (ml_drop_get_owner (drop, ml_rulebook_find_slot (drop->rules, *id)) == example->player)
      ml_highlight_place (on, cr, *id, ml_player_get_colour (example->player), NULL);
}

static void
show_warnings (MlDropPage *self, MlDropSession *session)
{
  const MlRulebook *rules = ml_drop_session_get_rules (session);
  g_autofree char *notices = ml_notices_describe (ml_drop_session_get_notices (session));
  g_autoptr (GString) text =
      g_string_new (rules->n_territories > 0
                        ? notices
                        : _ ("There is nothing to deal yet. Add territories in the Edit view."));
  const char *transforms = ml_describe_transforms_left_out (rules->map);
  guint count = rules->left_out->len;

  if (transforms != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", transforms);
  if (count > 0)
    g_string_append_printf (
        g_string_append (text, text->len > 0 ? "\n" : ""),
        ngettext ("%u faulty rule is left out", "%u faulty rules are left out", count), count);

  gtk_label_set_text (self->warning, text->str);
  gtk_widget_set_visible (self->details, count > 0);
  gtk_widget_set_visible (self->warning_bar, text->len > 0);
}

static void
ml_drop_page_refresh (MlPanel *panel)
{
  MlDropPage *self = ML_DROP_PAGE (panel);
  GtkWidget *widget = GTK_WIDGET (self);
  MlDropSession *session = ml_panel_get_drop_session (self);
  gboolean has_odds = ml_drop_session_get_odds (session) != NULL;

  ml_drop_session_request_odds (session);
  gtk_drop_down_set_selected (self->players,
                              ml_drop_session_get_n_players (session) - ML_MIN_PLAYERS);
  gtk_widget_action_set_enabled (widget, "drop.back", ml_drop_session_can_step (session, -1));
  gtk_widget_action_set_enabled (widget, "drop.forward", ml_drop_session_can_step (session, 1));
  gtk_widget_action_set_enabled (widget, "drop.export-csv", has_odds);
  gtk_widget_action_set_enabled (widget, "drop.copy-bbcode", has_odds);
  show_example (self, session);
  show_warnings (self, session);

  if (self->wants_focus)
    ml_view_focus (ml_panel_get_view (self));
  self->wants_focus = FALSE;
}

/* The tab on show decides what the map shows, and may bring a tool. */
static void
on_tab_changed (MlDropPage *self)
{
  GtkWidget *tab = gtk_stack_get_visible_child (self->tabs);

  if (ml_panel_is_refreshing (self) || tab == NULL)
    return;

  if (!ML_IS_DEAL_PANEL (tab))
    ml_drop_session_end_example (ml_panel_get_drop_session (self));
  ml_view_set_tool (ml_panel_get_view (self), NULL);
  ml_panel_queue_refresh (tab);
}

static void
on_players_selected (MlDropPage *self)
{
  if (!ml_panel_is_refreshing (self))
    ml_drop_session_set_n_players (ml_panel_get_drop_session (self),
                                   ML_MIN_PLAYERS + gtk_drop_down_get_selected (self->players));
}

static void
on_details_clicked (MlDropPage *self)
{
  ml_show_notices (GTK_WIDGET (self), _ ("Left Out of the Drop"),
                   ml_drop_session_get_rules (ml_panel_get_drop_session (self))->left_out);
}

static void
on_example_closed (MlDropPage *self)
{
  ml_drop_session_end_example (ml_panel_get_drop_session (self));
  ml_view_focus (ml_panel_get_view (self));
}

static void
deal_again (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ml_drop_session_deal (ml_panel_get_drop_session (widget), ml_seed_new ());
  gtk_stack_set_visible_child_name (ML_DROP_PAGE (widget)->tabs, "deal");
}

static void
step (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ml_drop_session_step (ml_panel_get_drop_session (widget),
                        g_str_equal (name, "drop.back") ? -1 : 1);
  gtk_stack_set_visible_child_name (ML_DROP_PAGE (widget)->tabs, "deal");
}

static void
export_csv (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ml_share_odds_as_csv (widget);
}

static void
copy_bbcode (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ml_share_odds_as_bbcode (widget);
}

/* The page's own view and session must be in place before any panel looks for them. */
static void
ml_drop_page_root (GtkWidget *widget)
{
  MlView *outer = ml_view_for_widget (widget);

  if (!ml_view_is_preview (outer))
    {
      MlWorkspace *workspace = ml_view_get_workspace (outer);

      ml_workspace_add_service (workspace, ml_drop_session_new (workspace));
      ml_view_attach_own (outer, widget, TRUE);
    }
  GTK_WIDGET_CLASS (ml_drop_page_parent_class)->root (widget);
}

static void
ml_drop_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ml_drop_page_parent_class)->map (widget);

  /* Focuses on the next refresh, because the stack is about to move the focus itself. */
  ML_DROP_PAGE (widget)->wants_focus = TRUE;
  ml_panel_queue_refresh (widget);
}

static void
fill_menu (MlView *view, MlContextMenu *menu)
{
  ml_context_menu_add (menu, _ ("Deal Again"), "drop.deal-again", "d");
  ml_context_menu_add (menu, _ ("Export _Picture…"), "win.export-picture", NULL);
}

static void
ml_drop_page_set_up (MlPanel *panel)
{
  ml_panel_follow_drop_session (panel, "changed::drop");
  ml_panel_follow_drop_session (panel, "changed::odds");
  g_signal_connect (ml_panel_get_view (panel), "fill-menu", G_CALLBACK (fill_menu), NULL);
  g_signal_connect_object (ml_panel_get_view (panel), "draw-overlay", G_CALLBACK (ring_example),
                           panel, G_CONNECT_SWAPPED);
}

static void
ml_drop_page_class_init (MlDropPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = ml_drop_page_root;
  widget_class->map = ml_drop_page_map;
  ML_PANEL_CLASS (klass)->set_up = ml_drop_page_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_drop_page_refresh;

  g_type_ensure (ML_TYPE_ADVICE_PANEL);
  g_type_ensure (ML_TYPE_DEAL_PANEL);
  g_type_ensure (ML_TYPE_ODDS_PANEL);
  g_type_ensure (ML_TYPE_PAGE_LAYOUT);
  g_type_ensure (ML_TYPE_WHAT_IF_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-drop-page"));
  gtk_widget_class_bind_template_child (widget_class, MlDropPage, stage);
  gtk_widget_class_bind_template_child (widget_class, MlDropPage, players);
  gtk_widget_class_bind_template_child (widget_class, MlDropPage, example_banner);
  gtk_widget_class_bind_template_child (widget_class, MlDropPage, example);
  gtk_widget_class_bind_template_child (widget_class, MlDropPage, warning_bar);
  gtk_widget_class_bind_template_child (widget_class, MlDropPage, warning);
  gtk_widget_class_bind_template_child (widget_class, MlDropPage, details);
  gtk_widget_class_bind_template_child (widget_class, MlDropPage, tabs);
  gtk_widget_class_bind_template_callback (widget_class, on_details_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_example_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_players_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_changed);

  gtk_widget_class_install_action (widget_class, "drop.deal-again", NULL, deal_again);
  gtk_widget_class_install_action (widget_class, "drop.back", NULL, step);
  gtk_widget_class_install_action (widget_class, "drop.forward", NULL, step);
  gtk_widget_class_install_action (widget_class, "drop.export-csv", NULL, export_csv);
  gtk_widget_class_install_action (widget_class, "drop.copy-bbcode", NULL, copy_bbcode);
}

static void
ml_drop_page_init (MlDropPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_init_template (widget);
  ml_widget_set_accessible_name (self->players, _ ("Number of Players"));
  ml_stage_add_banner (self->stage, self->example_banner);
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    gtk_string_list_take (GTK_STRING_LIST (gtk_drop_down_get_model (self->players)),
                          g_strdup_printf (ngettext ("%u Player", "%u Players", n), n));

  ml_widget_add_shortcut (widget, "d", "drop.deal-again", NULL);
  ml_widget_add_shortcut (widget, "<Alt>Left", "drop.back", NULL);
  ml_widget_add_shortcut (widget, "<Alt>Right", "drop.forward", NULL);
  ml_widget_add_shortcut (widget, "p", "win.play-from-drop", NULL);
  ml_widget_add_shortcut (widget, "l", "win.drop-letters", NULL);
  ml_widget_add_shortcut (widget, "o", "win.drop-discs", NULL);
}

/* A painted holding is for as many players as it takes to include the last with a territory. */
static guint
count_players (const MlDrop *holding)
{
  guint n_players = holding->n_players;

  while (n_players > ML_MIN_PLAYERS && holding->counts[n_players] == 0)
    n_players--;
  return n_players;
}

MlStart
ml_drop_page_get_start (MlEditor *editor, gboolean takes_holding)
{
  GtkWidget *page = gtk_widget_get_first_child (
      adw_view_stack_get_child_by_name (ml_editor_get_pages (editor), "drop"));
  MlDropSession *session;
  GtkWidget *tab;
  MlStart start;

  if (page == NULL)
    return (MlStart){ ml_suggest_n_players (ml_editor_get_map (editor)), (guint) ml_seed_new () };

  session = ml_panel_get_drop_session (page);
  tab = gtk_stack_get_visible_child (ML_DROP_PAGE (page)->tabs);
  start = (MlStart){ ml_drop_session_get_n_players (session), ml_drop_session_get_seed (session) };
  if (takes_holding && ML_IS_WHAT_IF_PANEL (tab))
    {
      start.holding = ml_what_if_panel_make_drop (ML_WHAT_IF_PANEL (tab));
      start.n_players = count_players (start.holding);
    }
  else if (takes_holding && ml_drop_session_get_example (session) != NULL)
    start.holding = ml_drop_transfer (ml_drop_session_get_drop (session),
                                      ml_drop_session_get_rules (session), start.n_players);
  return start;
}

/* The exported picture shows what the user sees: the Drop page's view while that is up, else the
 * editor's. */
static void
export_picture (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  GtkWidget *page =
      gtk_widget_get_first_child (adw_view_stack_get_visible_child (ml_editor_get_pages (editor)));

  ml_share_picture (ML_IS_DROP_PAGE (page) ? page : editor);
}

static void
export_test_pictures (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  ml_share_test_pictures (editor);
}

void
ml_drop_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = {
    { "export-picture", export_picture },
    { "export-test-pictures", export_test_pictures },
  };

  ml_editor_add_setting_action (editor, "drop-letters");
  ml_editor_add_setting_action (editor, "drop-discs");
  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_menu_item (editor, ML_MENU_FILE, _ ("Export _Picture…"), "win.export-picture");
  ml_editor_add_menu_item (editor, ML_MENU_FILE, _ ("Export _88 and 888 Pictures…"),
                           "win.export-test-pictures");
  ml_editor_add_page (editor, "drop", C_ ("view", "Drop"), "ml-drop-symbolic", ML_TYPE_DROP_PAGE);
}
