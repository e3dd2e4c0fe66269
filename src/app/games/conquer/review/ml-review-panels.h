#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The tabs of the Review page. */

/* In characters. A list of thousands of names is of use only in an export, and slow to lay out. */
#define ML_MAX_SENTENCE_ON_SCREEN 1200

/* The rules sheet. Choosing a sentence lights up the map. */
#define ML_TYPE_SHEET_PANEL (ml_sheet_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlSheetPanel, ml_sheet_panel, ML, SHEET_PANEL, MlPanel)

/* One territory after another, each to be ticked. */
#define ML_TYPE_WALK_PANEL (ml_walk_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlWalkPanel, ml_walk_panel, ML, WALK_PANEL, MlPanel)

/* The map as colour-blind players see it. */
#define ML_TYPE_VISION_PANEL (ml_vision_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlVisionPanel, ml_vision_panel, ML, VISION_PANEL, MlPanel)

/* What is not ready for the forum, and the button that prepares the folder. */
#define ML_TYPE_FORUM_PANEL (ml_forum_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlForumPanel, ml_forum_panel, ML, FORUM_PANEL, MlPanel)

G_END_DECLS
