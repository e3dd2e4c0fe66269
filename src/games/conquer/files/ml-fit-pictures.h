#pragma once

#include "games/conquer/model/ml-conquer.h"
#include "imaging/ml-picture.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Brings another game's one picture, and points on it, to Conquer Club's two. */

/* Gives both sheets @picture, reduced to the site's limits. Without a picture, @size is the area
 * that the points to come will cover, and plain ground is fitted instead. */
void ml_edit_fit_pictures (MlEdit *edit, MlPicture *picture, MlSize size, MlNotices *notices);

/* Centres a territory's army number, on both sheets, on @point of the original of @size. */
void ml_edit_fit_centre (MlEdit *edit, MlId territory, MlSize size, MlPoint point);

G_END_DECLS
