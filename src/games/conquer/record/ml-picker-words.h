#pragma once

#include "games/conquer/record/ml-move-picker.h"

G_BEGIN_DECLS

/* Such as "Red: Deploy 7 Troops". */
char *ml_move_picker_dup_title (const MlMovePicker *picker);
/* What to do next, as a sentence. */
char *ml_move_picker_instruct (const MlMovePicker *picker);
/* What picking @slot would do, with the odds of a battle. NULL if it cannot be aimed at. */
char *ml_move_picker_describe_aim (const MlMovePicker *picker, guint slot);

/* Such as "84%". A battle is never called certain. */
char *ml_battle_format_chance (MlBattleOdds odds);

G_END_DECLS
