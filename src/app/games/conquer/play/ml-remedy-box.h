#pragma once

#include "app/games/conquer/play/ml-drop-widgets.h"

G_BEGIN_DECLS

/* Looks for remedies for one continent in the background, and offers each with its odds before and
 * after. It belongs to one set of odds, and is to be dropped with them. */
#define ML_TYPE_REMEDY_BOX (ml_remedy_box_get_type ())
G_DECLARE_FINAL_TYPE (MlRemedyBox, ml_remedy_box, ML, REMEDY_BOX, GtkBox)

/* It waits for a click on its button, or for ml_remedy_box_search(). */
MlRemedyBox *ml_remedy_box_new (const MlOdds *odds, MlId continent, double likely_share);
void ml_remedy_box_search (MlRemedyBox *self);

G_END_DECLS
