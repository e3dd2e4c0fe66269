#pragma once

#include "app/games/conquer/picture/ml-moves-panel.h"

G_BEGIN_DECLS

/* The sidebar's page for all that is read from the picture. */
#define ML_TYPE_PICTURE_PAGE (ml_picture_page_get_type ())
G_DECLARE_FINAL_TYPE (MlPicturePage, ml_picture_page, ML, PICTURE_PAGE, MlPanel)

/* See ml_moves_panel_start(). */
void ml_picture_page_show_moves (MlPicturePage *self,
                                 MlMovesKind kind,
                                 MlId sheet,
                                 MlPicture *old_picture);
void ml_picture_page_show_borders (MlPicturePage *self);

G_END_DECLS
