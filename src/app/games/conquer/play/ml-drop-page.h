#pragma once

#include "app/editor/ml-editor.h"
#include "games/conquer/play/ml-drop.h"

G_BEGIN_DECLS

/* Gives the editor of a Conquer Club map its Drop page, and the commands that export pictures. */
void ml_drop_part_add (MlEditor *editor);

/* What a game can start from. */
typedef struct
{
  guint n_players;
  guint seed;
  MlDrop *holding; /* or NULL for the seed's drop */
} MlStart;

/* What the Drop page shows, or would if it were opened. The caller frees the holding, which is that
 * of What If or of an example. */
MlStart ml_drop_page_get_start (MlEditor *editor, gboolean takes_holding);

G_END_DECLS
