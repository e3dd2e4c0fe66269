#include "config.h"

#include "app/games/conquer/match/ml-play-page.h"

#include <glib/gi18n.h>

void
ml_play_page_show_replay (GtkWidget *widget, const MlReplayRequest *request)
{
  ml_editor_show_page (ML_EDITOR (gtk_widget_get_ancestor (widget, ML_TYPE_EDITOR)), "play");
}

void
ml_play_part_add (MlEditor *editor)
{
  ml_editor_add_page (editor, "play", C_ ("view", "Play"), "media-playback-start-symbolic",
                      ADW_TYPE_BIN);
}
