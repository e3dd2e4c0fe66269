#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

#define ML_SELECTION_COLOUR ML_COLOUR_RGB (0x62A0FF)

/* Draws the selection, and the links and neighbours of the place under the pointer. */
void ml_highlights_draw (MlView *view, const MlSheetView *on, cairo_t *cr);

/* Where a marker is in view pixels. FALSE if there is none, or it is far outside the clip. */
gboolean
ml_highlight_locate (const MlSheetView *on, cairo_t *cr, MlId place, guint role, MlPoint *at);

/* A ring round a place, and beside it @caption, which may be NULL. For overlays and tools. */
void ml_highlight_place (const MlSheetView *on,
                         cairo_t *cr,
                         MlId place,
                         MlColour colour,
                         const char *caption);

G_END_DECLS
