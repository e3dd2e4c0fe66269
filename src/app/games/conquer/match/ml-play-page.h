#pragma once

#include "app/editor/ml-editor.h"
#include "games/conquer/bots/ml-bot.h"

G_BEGIN_DECLS

/* Adds the Play page. */
void ml_play_part_add (MlEditor *editor);

/* A game among bots, and what to look at in it. */
typedef struct
{
  const MlPlayMap *map; /* an earlier version that it was played on, or NULL */
  MlMatchSettings settings;
  MlBotStyle styles[ML_MAX_PLAYERS + 1]; /* by player, from 1 */
  guint64 seed;

  guint round;         /* to stop at the start of: 0 for the drop, G_MAXUINT for the end */
  GArray *items;       /* ids of territories, continents, rules, positions or goals; or NULL */
  const char *caption; /* a sentence on why it is shown, or NULL */
} MlReplayRequest;

/* Turns to the Play page of the editor that @widget is in, and shows the game there. One that was
 * being played is set aside, with a button back to it. Nothing of @request is borrowed. */
void ml_play_page_show_replay (GtkWidget *widget, const MlReplayRequest *request);

G_END_DECLS
