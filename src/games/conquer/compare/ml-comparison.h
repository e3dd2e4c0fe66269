#pragma once

#include "games/conquer/compare/ml-difference.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* What changed in meaning between two versions of a Conquer Club map, one difference for each thing
 * that a mapmaker would tell. */
typedef struct
{
  MlMap *older, *newer;   /* snapshots */
  GPtrArray *differences; /* MlDifference; none exactly when the two mean the same */
  MlPairs *pairs;
} MlComparison;

/* Fails if either is a map of another game, or if they have too little in common to be versions of
 * one map. The error names no file. */
MlComparison *ml_comparison_new (MlMap *older, MlMap *newer, GError **error);
MlComparison *ml_comparison_ref (MlComparison *self);
void ml_comparison_unref (MlComparison *self);

/* A [list] of the messages, without a heading. Empty if there are none. */
char *ml_comparison_write_bbcode (const MlComparison *self);

/* Takes back one of the differences. The map of @edit is the newer one, unchanged since. */
void ml_edit_revert (MlEdit *edit, const MlComparison *comparison, const MlDifference *difference);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlComparison, ml_comparison_unref)

G_END_DECLS
