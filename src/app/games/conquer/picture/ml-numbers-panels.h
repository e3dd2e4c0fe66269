#pragma once

#include "app/editor/ml-editor.h"
#include "app/widgets/ml-panel.h"
#include "imaging/fitting/ml-placement.h"

G_BEGIN_DECLS

/* The panels that place army numbers by the picture. */

/* The Picture page, with snapping and the commands that move numbers onto circles. */
void ml_numbers_part_add (MlEditor *editor);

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

/* @old_picture is what the markers were placed on: ML_MOVES_FROM_OLD_PICTURE needs it, and
 * ML_MOVES_CENTRE uses it if there is one. */
void
ml_moves_panel_start (MlMovesPanel *self, MlMovesKind kind, MlId sheet, MlPicture *old_picture);

/* Planned moves under a heading, each with how far it goes. A row shows its place on the canvas. */
#define ML_TYPE_MOVE_LIST (ml_move_list_get_type ())
G_DECLARE_FINAL_TYPE (MlMoveList, ml_move_list, ML, MOVE_LIST, GtkBox)

MlMoveList *ml_move_list_new (const char *title);

/* @moves is a GArray of MlMove. Without any, the list is hidden. */
void ml_move_list_show (MlMoveList *self, MlId sheet, GArray *moves);

/* Appears when a picture is replaced by one whose artwork lies elsewhere, and offers to carry the
 * markers over.
 *
 * Signal: accepted (MlId sheet, MlPicture *old_picture) */
#define ML_TYPE_CARRY_BANNER (ml_carry_banner_get_type ())
G_DECLARE_FINAL_TYPE (MlCarryBanner, ml_carry_banner, ML, CARRY_BANNER, MlPanel)

/* Each sheet needs a banner of its own. */
MlCarryBanner *ml_carry_banner_new (MlId sheet);
/* The picture that the markers of @sheet still fit, while this banner offers to carry them. */
MlPicture *ml_carry_banner_get_old_picture (MlCarryBanner *self, MlId sheet);

/* The part of the Picture page that has the commands for army numbers. */
#define ML_TYPE_NUMBERS_PANEL (ml_numbers_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlNumbersPanel, ml_numbers_panel, ML, NUMBERS_PANEL, MlPanel)

G_END_DECLS
