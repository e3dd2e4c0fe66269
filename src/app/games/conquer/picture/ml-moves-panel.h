#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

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

G_END_DECLS
