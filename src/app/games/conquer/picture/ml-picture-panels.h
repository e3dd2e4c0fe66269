#pragma once

#include "app/editor/ml-editor.h"
#include "app/widgets/ml-panel.h"
#include "imaging/fitting/ml-placement.h"

G_BEGIN_DECLS

/* The panels that work from the picture. */

/* Snapping, and the commands that read circles, borders and regions from the picture. */
void ml_picture_part_add (MlEditor *editor);

/* Shows where a sheet's markers would go, and moves them if the user agrees. */
#define ML_TYPE_MOVES_PANEL (ml_moves_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlMovesPanel, ml_moves_panel, ML, MOVES_PANEL, MlPanel)

typedef enum
{
  ML_MOVES_CENTRE,
  ML_MOVES_FROM_OTHER_SHEET,
  ML_MOVES_FROM_OLD_PICTURE,
  ML_MOVES_TYPED,
} MlMovesKind;

/* @old_picture is for ML_MOVES_FROM_OLD_PICTURE only. */
void
ml_moves_panel_start (MlMovesPanel *self, MlMovesKind kind, MlId sheet, MlPicture *old_picture);

/* Planned moves under a heading, each with how far it goes. A row shows its place on the canvas. */
#define ML_TYPE_MOVE_LIST (ml_move_list_get_type ())
G_DECLARE_FINAL_TYPE (MlMoveList, ml_move_list, ML, MOVE_LIST, GtkBox)

MlMoveList *ml_move_list_new (const char *title);

/* @moves is a GArray of MlMove. Without any, the list is hidden. */
void ml_move_list_show (MlMoveList *self, MlId sheet, GArray *moves);

/* Lists where the picture and the map disagree about borders. While it is on screen it reads the
 * picture again whenever that, a marker or a region changes. */
#define ML_TYPE_BORDERS_PANEL (ml_borders_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlBordersPanel, ml_borders_panel, ML, BORDERS_PANEL, MlPanel)

void ml_borders_panel_start (MlBordersPanel *self);

/* The sheet that shows the most detail: the large one, unless it has no picture. */
MlId ml_view_choose_traced_sheet (MlView *view);

/* Appears when a picture is replaced by one whose artwork lies elsewhere, and offers to carry the
 * markers over.
 *
 * Signal: accepted (MlId sheet, MlPicture *old_picture) */
#define ML_TYPE_CARRY_BANNER (ml_carry_banner_get_type ())
G_DECLARE_FINAL_TYPE (MlCarryBanner, ml_carry_banner, ML, CARRY_BANNER, MlPanel)

/* Each sheet needs a banner of its own. */
MlCarryBanner *ml_carry_banner_new (MlId sheet);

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
