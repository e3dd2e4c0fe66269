#pragma once

#include "games/conquer/play/ml-drop-looks.h"
#include "games/conquer/play/ml-income.h"
#include "games/conquer/record/ml-record.h"

G_BEGIN_DECLS

/* A recorded game at its position, as far as the fog lets the person at the screen see it. */

/* For ml_scene_set_looks() on @map, which may have been edited since the game began. */
GArray *ml_record_make_looks (const MlRecord *record, MlMap *map, MlDropStyle style);

/* Each is ML_HIDDEN_FIGURE in the fog, except that cards can always be counted. */
#define ML_HIDDEN_FIGURE (-1)

typedef struct
{
  gint64 territories, troops, income, cards;
} MlPlayerFigures;

MlPlayerFigures ml_record_get_figures (const MlRecord *record, guint player);
/* What @player would receive were their turn to begin now. NULL in the fog. */
MlIncome *ml_record_explain_income (const MlRecord *record, guint player);

/* Whose cards lie open: those of the person at the screen, or among bots the mover's. May be 0. */
guint ml_record_get_open_hand (const MlRecord *record);

G_END_DECLS
