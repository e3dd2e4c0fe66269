#include "config.h"

#include "games/conquer/compare/ml-difference.h"

const char *
ml_difference_kind_get_name (MlDifferenceKind kind)
{
  static const char *const names[] = {
    [ML_DIFFERENCE_RENAMED] = "renamed",
    [ML_DIFFERENCE_SPLIT] = "split",
    [ML_DIFFERENCE_MERGED] = "merged",
    [ML_DIFFERENCE_ADDED] = "added",
    [ML_DIFFERENCE_REMOVED] = "removed",
    [ML_DIFFERENCE_BORDER] = "border",
    [ML_DIFFERENCE_BOMBARDMENT] = "bombardment",
    [ML_DIFFERENCE_BONUS] = "bonus",
    [ML_DIFFERENCE_COMPONENTS] = "components",
    [ML_DIFFERENCE_OVERRIDES] = "overrides",
    [ML_DIFFERENCE_TROOPS] = "troops",
    [ML_DIFFERENCE_POSITIONS] = "positions",
    [ML_DIFFERENCE_INCOME] = "income",
    [ML_DIFFERENCE_TRANSFORMS] = "transforms",
    [ML_DIFFERENCE_MOVED] = "moved",
  };

  return names[kind];
}

MlDifference *
ml_difference_new (MlDifferenceKind kind, char *subject)
{
  MlDifference *self = g_new0 (MlDifference, 1);

  self->kind = kind;
  self->subject = subject;
  self->marks = ml_array_new (MlMark);
  self->reversals = ml_array_new (MlReversal);
  return self;
}

void
ml_difference_free (MlDifference *self)
{
  g_free (self->subject);
  g_free (self->message);
  g_array_unref (self->marks);
  g_array_unref (self->reversals);
  g_free (self);
}

void
ml_difference_say (MlDifference *self, const char *format, ...)
{
  g_autofree char *before = self->message;
  g_autofree char *clause = NULL;
  va_list arguments;

  va_start (arguments, format);
  clause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->message =
      before != NULL ? g_strconcat (before, "; ", clause, NULL) : g_steal_pointer (&clause);
}

void
ml_difference_mark (MlDifference *self, MlSign sign, MlKey at, MlKey to)
{
  g_array_append_vals (self->marks, &(MlMark){ sign, at, to }, 1);
}

void
ml_difference_add_reversal (MlDifference *self, MlReversal reversal)
{
  g_array_append_val (self->reversals, reversal);
}
