#include "config.h"

#include "app/games/conquer/match/ml-play-widgets.h"

#include <glib/gi18n.h>

#include "app/games/conquer/play/ml-colour-label.h"
#include "games/conquer/record/ml-record-looks.h"

#define CARDS_IN_A_ROW 3

/* A shape tells them apart as well. */
static const struct
{
  guint32 rgb;
  const char *shape, *title;
} colours[ML_N_CARD_COLOURS] = {
  [ML_CARD_RED] = { 0xC01C28, "●", N_ ("Red card") },
  [ML_CARD_GREEN] = { 0x1B7F45, "▲", N_ ("Green card") },
  [ML_CARD_BLUE] = { 0x1C5FC8, "■", N_ ("Blue card") },
};

struct _MlHandPanel
{
  MlPanel parent_instance;

  GtkWidget *owner; /* shown in the turn of another */
  GtkGrid *grid;
  GtkWidget *cards[ML_FULL_HAND * ML_MAX_PLAYERS]; /* each made when first needed */
  GtkButton *trade;
};

G_DEFINE_FINAL_TYPE (MlHandPanel, ml_hand_panel, ML_TYPE_PANEL)

static void
on_card_toggled (MlHandPanel *self, GtkWidget *card)
{
  MlMovePicker *picker = ml_play_session_get_picker (ml_panel_get_play_session (self));
  guint index = 0;

  if (ml_panel_is_refreshing (self))
    return;

  while (self->cards[index] != card)
    index++;
  if (picker != NULL && picker->match->phase == ML_PHASE_TRADE)
    ml_move_picker_toggle_card (picker, index);
  ml_play_session_picker_changed (ml_panel_get_play_session (self));
}

static GtkWidget *
ensure_card (MlHandPanel *self, guint index)
{
  GtkWidget *box;

  if (self->cards[index] != NULL)
    return self->cards[index];

  box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  gtk_box_append (GTK_BOX (box), g_object_new (ML_TYPE_COLOUR_LABEL, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                1, "hexpand", TRUE, "xalign", 0.0, NULL));
  self->cards[index] =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (self->cards[index], "spoils-card");
  g_signal_connect_swapped (self->cards[index], "toggled", G_CALLBACK (on_card_toggled), self);
  gtk_grid_attach (self->grid, self->cards[index], (int) index % CARDS_IN_A_ROW,
                   (int) index / CARDS_IN_A_ROW, 1, 1);
  return self->cards[index];
}

static void
show_card (GtkWidget *button, const MlMatch *match, guint player, MlCard card)
{
  GtkWidget *box = gtk_button_get_child (GTK_BUTTON (button));
  const char *territory = ml_play_map_get_name (match->map, card.slot);
  g_autofree char *name = g_strdup_printf ("%s: %s", _ (colours[card.colour].title), territory);

  ml_colour_label_set (ML_COLOUR_LABEL (gtk_widget_get_first_child (box)),
                       colours[card.colour].shape, ML_COLOUR_RGB (colours[card.colour].rgb));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), territory);
  ml_widget_set_css_class (button, "owned", ml_match_get_owner (match, card.slot) == player);
  if (g_strcmp0 (gtk_widget_get_tooltip_text (button), name) != 0)
    ml_widget_set_tooltip_and_name (button, name);
}

static char *
describe_trade (const MlMovePicker *picker)
{
  const MlMatch *match = picker->match;
  MlMatchMove move;
  int troops;

  if (!ml_move_picker_get_trade (picker, &move))
    return g_strdup (_ ("Pick a Set"));
  if (match->settings.spoils == ML_SPOILS_NUCLEAR)
    return g_strdup (_ ("Trade and Nuke These Three"));
  if (match->settings.spoils == ML_SPOILS_ZOMBIE)
    return g_strdup (_ ("Trade and Make These Three Zombies"));

  troops = ml_hand_get_set_troops (&match->hands[match->player], move.set, match->settings.spoils,
                                   match->n_traded);
  return g_strdup_printf (ngettext ("Trade for %d Troop", "Trade for %d Troops", troops), troops);
}

static void
ml_hand_panel_refresh (MlPanel *panel)
{
  MlHandPanel *self = ML_HAND_PANEL (panel);
  const MlRecord *record = ml_panel_get_record (self);
  const MlMovePicker *picker = ml_play_session_get_picker (ml_panel_get_play_session (self));
  gboolean can_trade = picker != NULL && record->match->phase == ML_PHASE_TRADE;
  guint player = ml_record_get_open_hand (record);
  const MlHand *hand = &record->match->hands[player];
  g_autofree char *trade = can_trade ? describe_trade (picker) : g_strdup ("");
  /* Translators: %s is a player's colour. */
  g_autofree char *owner = g_strdup_printf (_ ("Cards of %s"), ml_player_get_name (player));

  for (guint i = 0; i < G_N_ELEMENTS (self->cards); i++)
    {
      if (i < hand->count)
        show_card (ensure_card (self, i), record->match, player, hand->cards[i]);
      if (self->cards[i] != NULL)
        g_object_set (self->cards[i], "visible", i < hand->count, "active",
                      can_trade && ((picker->cards >> i) & 1), NULL);
    }
  gtk_label_set_text (GTK_LABEL (self->owner), owner);
  gtk_widget_set_visible (self->owner, player != record->match->player);
  gtk_button_set_label (self->trade, trade);
  gtk_widget_set_visible (GTK_WIDGET (self->trade), can_trade);
}

static void
ml_hand_panel_set_up (MlPanel *panel)
{
  ml_panel_follow_play_session (panel, "changed");
}

static void
ml_hand_panel_class_init (MlHandPanelClass *klass)
{
  ML_PANEL_CLASS (klass)->set_up = ml_hand_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_hand_panel_refresh;
}

static void
ml_hand_panel_init (MlHandPanel *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  self->owner = ml_paragraph_new (NULL, "dim-label");
  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 4,
                             "row-spacing", 4, "hexpand", FALSE, NULL);
  /* A grid leaves out empty columns, which would stretch a lone card. */
  gtk_grid_attach (self->grid, adw_bin_new (), 0, 0, CARDS_IN_A_ROW, 1);
  self->trade =
      g_object_new (GTK_TYPE_BUTTON, "action-name", "play.trade", "focus-on-click", FALSE,
                    "tooltip-text", _ ("Trade Three Cards, All Alike or All Different (T)"), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->trade), "suggested-action");
  gtk_box_append (GTK_BOX (box), self->owner);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->grid));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->trade));
  adw_bin_set_child (ADW_BIN (self), box);
}
