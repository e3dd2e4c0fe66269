#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* Adds a territory at each empty circle of the active sheet of @widget's view, on both sheets.
 * They take the names that are waiting; the user is asked for the rest, one by one. */
void ml_add_places_at_circles (GtkWidget *widget);

/* Of a map's two sheets, the one that is not @sheet. */
MlId ml_map_get_other_sheet (MlMap *map, MlId sheet);

G_END_DECLS
