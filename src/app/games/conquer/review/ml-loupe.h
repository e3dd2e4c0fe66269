#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* One army number on its picture, magnified. A dashed box shows where a third digit would go. */
#define ML_TYPE_LOUPE (ml_loupe_get_type ())
G_DECLARE_FINAL_TYPE (MlLoupe, ml_loupe, ML, LOUPE, GtkDrawingArea)

/* @picture may be NULL, and so may @centre if the number is not placed. */
void ml_loupe_show (MlLoupe *self, MlPicture *picture, const MlPoint *centre);

G_END_DECLS
