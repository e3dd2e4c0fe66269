#pragma once

#include "model/ml-board.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* A leftover is a region, colour, note or place in a set that is kept for a name which the map's
 * text no longer has. It is an unresolved reference, so it returns to its item when the name does.
 */

/* The topic of a note that holds the colour of such a continent. */
#define ML_LEFTOVER_COLOUR "colour"

void ml_edit_keep_colour (MlEdit *edit, MlRef group, MlColour colour);

/* After text was read in place of @before: keeps what its vanished items had, and gives back what
 * was kept for names that have returned. */
void ml_edit_keep_leftovers (MlEdit *edit, MlMap *before);

/* Moves kept colours to the continents that their notes now refer to. */
void ml_edit_restore_colours (MlEdit *edit);

/* A GArray of MlRef, with each name once. */
GArray *ml_map_list_leftovers (MlMap *map);

/* Gives what is kept for @leftover to the item @heir, or drops it if that is 0. */
void ml_edit_settle_leftover (MlEdit *edit, const MlRef *leftover, MlId heir);

G_END_DECLS
