#include "config.h"

#include "app/games/conquer/balance/ml-balance-panels.h"

#include "app/games/conquer/balance/ml-chart-list.h"
#include "app/games/conquer/match/ml-play-page.h"

struct _MlFindingCard
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *message, *others;
  GtkWidget *show_button, *watch_button, *fix_button;
  AdwBin *fix_bin;

  GPtrArray *findings;
  const MlBalanceFinding *finding;
  guint n_players;
};

G_DEFINE_FINAL_TYPE (MlFindingCard, ml_finding_card, GTK_TYPE_BOX)

static MlBalanceSession *
get_session (MlFindingCard *self)
{
  return ml_view_get_service (ml_view_for_widget (GTK_WIDGET (self)), ML_TYPE_BALANCE_SESSION);
}

static void
on_show_clicked (MlFindingCard *self)
{
  ml_view_point_out (ml_view_for_widget (GTK_WIDGET (self)), self->finding->item,
                     self->finding->territories);
  ml_balance_session_set_n_players (get_session (self), self->n_players);
}

/* The game is that of the figures, so it is played on their version of the map. */
static void
on_watch_clicked (MlFindingCard *self)
{
  MlBalanceSession *session = get_session (self);
  const MlBalance *balance = ml_balance_session_get_run (session)->series[self->n_players].balance;
  MlBotMatch match = ml_lineup_get_match (&balance->lineup, self->finding->example.game);
  MlReplayRequest request = {
    .map = ml_balance_session_get_state (session) == ML_BALANCE_OUT_OF_DATE ? balance->map : NULL,
    .settings = match.settings,
    .seed = match.seed,
    .round = self->finding->example.round,
    .items = self->finding->territories,
    .caption = self->finding->message,
  };

  memcpy (request.styles, match.styles, sizeof request.styles);
  ml_play_page_show_replay (GTK_WIDGET (self), &request);
}

static void
on_fix_clicked (MlFindingCard *self)
{
  ml_view_point_out (ml_view_for_widget (GTK_WIDGET (self)), self->finding->item,
                     self->finding->territories);
  ml_balance_session_search (get_session (self), self->n_players, self->finding->position);
}

static void
ml_finding_card_finalize (GObject *object)
{
  g_clear_pointer (&ML_FINDING_CARD (object)->findings, g_ptr_array_unref);

  G_OBJECT_CLASS (ml_finding_card_parent_class)->finalize (object);
}

static void
ml_finding_card_class_init (MlFindingCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_finding_card_finalize;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-finding-card"));
  gtk_widget_class_bind_template_child (widget_class, MlFindingCard, icon);
  gtk_widget_class_bind_template_child (widget_class, MlFindingCard, message);
  gtk_widget_class_bind_template_child (widget_class, MlFindingCard, others);
  gtk_widget_class_bind_template_child (widget_class, MlFindingCard, show_button);
  gtk_widget_class_bind_template_child (widget_class, MlFindingCard, watch_button);
  gtk_widget_class_bind_template_child (widget_class, MlFindingCard, fix_button);
  gtk_widget_class_bind_template_child (widget_class, MlFindingCard, fix_bin);
  gtk_widget_class_bind_template_callback (widget_class, on_fix_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_show_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_watch_clicked);
}

static void
ml_finding_card_init (MlFindingCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_search (MlFindingCard *self)
{
  MlBalanceSession *session = get_session (self);
  gboolean is_fixable = self->finding->position != ML_NO_SLOT;
  gboolean is_searched =
      is_fixable && ml_balance_session_get_search (session).position == self->finding->item;

  if (!is_searched && gtk_widget_get_focus_child (GTK_WIDGET (self->fix_bin)) != NULL)
    gtk_widget_grab_focus (self->show_button);
  if (is_searched != (adw_bin_get_child (self->fix_bin) != NULL))
    adw_bin_set_child (self->fix_bin, is_searched ? g_object_new (ML_TYPE_FIX_PANEL, NULL) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->fix_bin), is_searched);

  gtk_widget_set_visible (self->fix_button, is_fixable);
  gtk_widget_set_sensitive (self->fix_button,
                            ml_balance_session_get_state (session) != ML_BALANCE_OUT_OF_DATE);
}

void
ml_finding_card_show (MlFindingCard *self,
                      GPtrArray *findings,
                      const MlBalanceFinding *finding,
                      guint n_players,
                      const char *others)
{
  gboolean is_grave = ml_balance_finding_kind_get_level (finding->kind) > ML_LEVEL_NOTE;

  g_ptr_array_ref (findings);
  g_clear_pointer (&self->findings, g_ptr_array_unref);
  self->findings = findings;
  self->finding = finding;
  self->n_players = n_players;

  gtk_image_set_from_icon_name (self->icon, is_grave ? "dialog-warning-symbolic"
                                                     : "dialog-information-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ is_grave ? "warning" : "dim-label", NULL });
  gtk_label_set_text (self->message, finding->message);
  gtk_label_set_text (self->others, others);
  ml_widget_set_accessible_name (self, finding->message);
  gtk_widget_set_visible (self->show_button, finding->territories->len > 0);
  gtk_widget_set_visible (self->watch_button, finding->example.round > 0);
  show_search (self);
}
