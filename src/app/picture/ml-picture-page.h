#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The sidebar's page for all that is read from the picture: borders and regions, in any game.
 *
 * Properties, for a game's own additions:
 *   section (GtkWidget)        stands at the top of the page
 *   about-regions (GtkWidget)  says what regions are for
 *   task (GtkWidget)           takes over the page on request, until the action picture.back
 *   flow (GtkWidget)           the same, but it stays when a reading is stopped */
#define ML_TYPE_PICTURE_PAGE (ml_picture_page_get_type ())
G_DECLARE_FINAL_TYPE (MlPicturePage, ml_picture_page, ML, PICTURE_PAGE, MlPanel)

/* Returns the task. */
gpointer ml_picture_page_show_task (MlPicturePage *self);
void ml_picture_page_show_flow (MlPicturePage *self);
void ml_picture_page_show_borders (MlPicturePage *self);
/* Shows a panel of @type, which is made on first use, until the action picture.back. */
void ml_picture_page_show_panel (MlPicturePage *self, GType type);

G_END_DECLS
