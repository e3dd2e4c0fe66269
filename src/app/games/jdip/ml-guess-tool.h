#pragma once

#include "app/core/ml-view.h"
#include "games/jdip/model/ml-jdip.h"

G_BEGIN_DECLS

/* Asks for one click for each guessed position, showing each graphic in turn. It is borrowed, and
 * gives itself back after the last. */
#define ML_TYPE_GUESS_TOOL (ml_guess_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlGuessTool, ml_guess_tool, ML, GUESS_TOOL, MlTool)

void ml_guess_tool_start (MlView *view);

/* Of the sheets on offer that have guesses, the active one or else the first. NULL for none. */
const MlPluginSheet *ml_view_find_guessed_sheet (MlView *view);

G_END_DECLS
