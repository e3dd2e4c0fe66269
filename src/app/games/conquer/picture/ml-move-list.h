#pragma once

#include <gtk/gtk.h>

#include "imaging/fitting/ml-placement.h"

G_BEGIN_DECLS

/* Planned moves under a heading, each with how far it goes. A row shows its place on the canvas. */
#define ML_TYPE_MOVE_LIST (ml_move_list_get_type ())
G_DECLARE_FINAL_TYPE (MlMoveList, ml_move_list, ML, MOVE_LIST, GtkBox)

MlMoveList *ml_move_list_new (const char *title);

/* @moves is a GArray of MlMove. Without any, the list is hidden. */
void ml_move_list_show (MlMoveList *self, MlId sheet, GArray *moves);

G_END_DECLS
