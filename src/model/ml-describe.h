#pragma once

#include "model/ml-board.h"

G_BEGIN_DECLS

/* Items in words, for lists and messages. */

/* Such as “Position 2”, for an item of a kind that has no names; else NULL. */
char *ml_map_title_unnamed (MlMap *map, const MlItem *item);
/* The name, or what to call an item that has none. */
char *ml_map_dup_title (MlMap *map, const MlItem *item);

/* A word or figure to stand beside the title. May be NULL. */
char *ml_map_dup_summary (MlMap *map, const MlItem *item);

/* The colour that stands for a group or a power, or else 0. */
MlColour ml_map_get_item_colour (MlMap *map, const MlItem *item);

/* The first few, with commas. */
void ml_map_append_names (MlMap *map, GString *text, GArray *ids);

/* Whom @place reaches and is reached by, on one line. */
char *ml_map_describe_links (MlMap *map, const MlPlace *place);

/* Whether @place has a marker on every sheet of its board. */
gboolean ml_map_is_placed (MlMap *map, const MlPlace *place);

G_END_DECLS
