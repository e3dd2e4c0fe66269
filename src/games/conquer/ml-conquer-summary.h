#pragma once

#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* A map and its items in words and figures. See MlGame. */

char *ml_conquer_title_unnamed_item (MlMap *map, const MlItem *item);
MlColour ml_conquer_get_item_colour (MlMap *map, const MlItem *item);
char *ml_conquer_summarise_item (MlMap *map, const MlItem *item);
void ml_conquer_summarise (MlMap *map, GString *text);
void ml_conquer_summarise_as_json (MlMap *map, JsonObject *object);

G_END_DECLS
