#include "config.h"

#include "app/games/conquer/play/ml-drop-widgets.h"

#include "app/core/ml-preferences.h"
#include "app/games/conquer/play/ml-colour-label.h"
#include "games/conquer/play/ml-drop-looks.h"

void
ml_panel_follow_drop_session (gpointer panel, const char *signal)
{
  g_signal_connect_object (ml_panel_get_drop_session (panel), signal,
                           G_CALLBACK (ml_panel_queue_refresh), panel, G_CONNECT_SWAPPED);
}

MlDropStyle
ml_get_preferred_drop_style (void)
{
  return (g_settings_get_boolean (ml_preferences_get (), "drop-letters") ? ML_DROP_LETTERS : 0)
         | (g_settings_get_boolean (ml_preferences_get (), "drop-discs") ? ML_DROP_DISCS : 0);
}

void
ml_panel_show_looks (gpointer panel, GArray *looks, gboolean thin_out)
{
  MlSceneStyle style = ml_view_get_style (ml_panel_get_view (panel));

  style.thin_out = thin_out;
  ml_view_set_style (ml_panel_get_view (panel), &style);
  ml_view_set_looks (ml_panel_get_view (panel), looks);
}

void
ml_panel_show_drop (gpointer panel, const MlDrop *drop, MlDropStyle style)
{
  g_autoptr (GArray) looks = ml_drop_make_looks (drop, style | ml_get_preferred_drop_style ());

  ml_panel_show_looks (panel, looks, FALSE);
}

void
ml_panel_show_session_drop (gpointer panel)
{
  ml_panel_show_drop (panel, ml_drop_session_get_drop (ml_panel_get_drop_session (panel)), 0);
}

void
ml_player_badge_set (GtkWidget *badge, guint player)
{
  ml_colour_label_set (ML_COLOUR_LABEL (badge), (char[]){ ml_player_get_letter (player), '\0' },
                       ml_player_get_colour (player));
}

GtkWidget *
ml_player_badge_new (guint player)
{
  GtkWidget *badge = g_object_new (ML_TYPE_COLOUR_LABEL, "valign", GTK_ALIGN_CENTER, NULL);

  ml_player_badge_set (badge, player);
  gtk_widget_add_css_class (badge, "player-badge");
  return badge;
}

GtkWidget *
ml_figure_new (const char *text, int width)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "width-request", width,
                       "css-classes", (const char *[]){ "numeric", NULL }, NULL);
}

void
ml_box_clear (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

MlAdviceSource
ml_advice_source_copy (const MlAdviceSource *source)
{
  return (MlAdviceSource){ ml_odds_ref (source->odds), source->fairness,
                           ml_problems_ref (source->problems) };
}

void
ml_advice_source_clear (MlAdviceSource *source)
{
  g_clear_pointer (&source->odds, ml_odds_unref);
  g_clear_pointer (&source->problems, ml_problems_unref);
}

gboolean
ml_advice_source_is_current (const MlAdviceSource *source, MlView *view)
{
  return source->odds
         == ml_drop_session_get_odds (ml_view_get_service (view, ML_TYPE_DROP_SESSION));
}
