#pragma once

#include "games/conquer/engine/ml-match.h"

G_BEGIN_DECLS

/* What a person is asked for. */
typedef enum
{
  ML_TASK_TRADE, /* with a full hand */
  ML_TASK_DEPLOY,
  ML_TASK_ASSAULT,
  ML_TASK_ADVANCE,
  ML_TASK_REINFORCE,
} MlTask;

/* What picking a territory would do. */
typedef enum
{
  ML_CHOICE_NONE,
  ML_CHOICE_SOURCE,
  ML_CHOICE_TARGET,
} MlChoice;

typedef enum
{
  ML_PICK_ONE = 1 << 0,     /* one troop, or one roll */
  ML_PICK_BOMBARD = 1 << 1, /* where an assault is possible too */
} MlPickFlags;

/* Turns the territories that a person picks into moves. Its fields are read-only. */
typedef struct
{
  const MlMatch *match;
  MlTask task;
  guint source;    /* or ML_NO_SLOT */
  guint cursor;    /* the choice that is aimed at, or ML_NO_SLOT if there is none */
  guint pointed;   /* the choice that the pointer is on, or ML_NO_SLOT */
  guint8 *choices; /* MlChoice, by territory */
  guint n_targets;
  int troops, fewest_troops, most_troops; /* for the next move; all 0 if it moves none */
  guint64 cards;                          /* those picked, a bit for each place in the hand */
} MlMovePicker;

/* It borrows @match, whose mover is not out. @last is the move that led there, or NULL: it suggests
 * where to go on from. */
MlMovePicker *ml_move_picker_new (const MlMatch *match, const MlMatchMove *last);
void ml_move_picker_free (MlMovePicker *picker);

/* Returns TRUE if that completes @move, which is then legal. Else it may change the source. */
gboolean
ml_move_picker_pick (MlMovePicker *picker, guint slot, MlPickFlags flags, MlMatchMove *move);
/* Picks both ends at once: a reinforcement if @to is friendly, else an attack. */
gboolean ml_move_picker_join (MlMovePicker *picker,
                              guint from,
                              guint to,
                              MlPickFlags flags,
                              MlMatchMove *move);
/* Gives up the source, or else reinforcing. FALSE if there was neither. */
gboolean ml_move_picker_cancel (MlMovePicker *picker);

gboolean ml_move_picker_can_switch_task (const MlMovePicker *picker);
/* From assaulting to reinforcing, or back. */
void ml_move_picker_switch_task (MlMovePicker *picker);
void ml_move_picker_set_troops (MlMovePicker *picker, int troops);

/* The cursor visits the sources, or once there is one, its targets. */
gboolean ml_move_picker_can_aim_at (const MlMovePicker *picker, guint slot);
void ml_move_picker_aim_at (MlMovePicker *picker, guint slot);
/* @step is 1 or -1, in the map's order. */
void ml_move_picker_aim_at_next (MlMovePicker *picker, int step);
/* Returns whether that changes the aim. */
gboolean ml_move_picker_point_at (MlMovePicker *picker, guint slot);
/* What is pointed at, or else the cursor. */
guint ml_move_picker_get_aim (const MlMovePicker *picker);

/* Whether the source can attack @slot by @kind, which is an assault or a bombardment. */
gboolean ml_move_picker_can_attack (const MlMovePicker *picker, guint slot, MlMatchMoveKind kind);
MlBattleOdds ml_move_picker_get_odds (const MlMovePicker *picker, guint slot);

/* The best set is picked at first. */
void ml_move_picker_toggle_card (MlMovePicker *picker, guint index);
/* FALSE unless the picked cards can be traded. */
gboolean ml_move_picker_get_trade (const MlMovePicker *picker, MlMatchMove *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlMovePicker, ml_move_picker_free)

G_END_DECLS
