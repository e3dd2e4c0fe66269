#pragma once

#include "app/games/conquer/play/ml-drop-session.h"
#include "app/widgets/ml-panel.h"
#include "games/conquer/play/ml-drop-looks.h"

G_BEGIN_DECLS

/* Small pieces that the panels of the Drop page share. */

static inline MlDropSession *
ml_panel_get_drop_session (gpointer panel)
{
  return ml_view_get_service (ml_panel_get_view (panel), ML_TYPE_DROP_SESSION);
}

/* Refreshes @panel on a signal of its session, such as "changed::drop". */
void ml_panel_follow_drop_session (gpointer panel, const char *signal);

/* These put a drop on the map, in the style that the user prefers together with @style. */
void ml_panel_show_drop (gpointer panel, const MlDrop *drop, MlDropStyle style);
void ml_panel_show_session_drop (gpointer panel);

/* A dot in the player's colour with the code letter on it. */
GtkWidget *ml_player_badge_new (guint player);

/* A right-aligned label for a column of figures. */
GtkWidget *ml_figure_new (const char *text, int width);

void ml_box_clear (GtkBox *box);

G_END_DECLS
