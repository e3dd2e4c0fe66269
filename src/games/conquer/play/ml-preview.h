#pragma once

#include "games/conquer/play/ml-score.h"

G_BEGIN_DECLS

/* Single drops to look at. Each depends only on the rules, the number of players and the seed. */

/* Deals as the site does: again while someone starts with an objective. When that seems endless it
 * leaves the last deal, and adds a warning to @notices, which may be NULL. */
void ml_preview_deal (MlDrop *drop, guint64 seed, MlNotices *notices);

/* A deal in which @event happens, however rare. Returns the player to whom it does, or 0 if no such
 * deal was found. */
guint ml_preview_deal_example (MlDrop *drop, guint64 seed, MlEvent event);

G_END_DECLS
