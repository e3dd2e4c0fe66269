#pragma once

#include "app/core/ml-tool.h"
#include "app/games/conquer/match/ml-play-session.h"

G_BEGIN_DECLS

/* Draws over the map what a replay points out, and a person's choices or else the latest move. Each
 * kind of mark has a shape of its own, so that none depends on colour. */
void ml_play_marks_draw (MlPlaySession *session, const MlSheetView *on, cairo_t *cr);

G_END_DECLS
