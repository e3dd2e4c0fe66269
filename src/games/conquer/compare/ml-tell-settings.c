#include "config.h"

#include "games/conquer/compare/ml-telling.h"

#include <glib/gi18n.h>

#include "games/conquer/compare/ml-kept-transforms.h"

static char *
describe_minimum (const MlSettings *settings)
{
  return ml_number_is_present (&settings->minimum) ? ml_tell_number (&settings->minimum)
                                                   : g_strdup ("3");
}

static char *
describe_segments (const MlSettings *settings)
{
  GString *text = g_string_new (settings->segments->len == 0 ? _ ("1 per 3") : NULL);

  ML_FOR_EACH (const MlSegment, segment, settings->segments)
    {
      g_autofree char *divisor = ml_tell_number (&segment->divisor);
      g_autofree char *lower = ml_tell_number (&segment->lower);
      g_autofree char *upper = ml_tell_number (&segment->upper);

      g_string_append_printf (g_string_append (text, text->len > 0 ? ", " : ""),
                              _ ("1 per %s from %s to %s"), divisor, lower, upper);
    }
  return g_string_free (text, FALSE);
}

static char *
describe_max_positions (const MlSettings *settings)
{
  return ml_number_is_present (&settings->max_positions) ? ml_tell_number (&settings->max_positions)
                                                         : g_strdup (_ ("unlimited"));
}

static MlDifference *
add (MlTelling *self, MlDifferenceKind kind, MlAspect aspect, const char *subject)
{
  MlDifference *difference = ml_difference_new (kind, g_strdup (subject));

  g_ptr_array_add (self->differences, difference);
  ml_difference_add_reversal (difference, (MlReversal){ aspect });
  return difference;
}

static void
say_both (MlTelling *self, MlDifference *difference, char *(*describe) (const MlSettings *settings))
{
  g_autofree char *before = describe (ml_conquer_get_settings (self->pairs->maps[ML_OLDER]));
  g_autofree char *after = describe (ml_conquer_get_settings (self->pairs->maps[ML_NEWER]));

  ml_difference_say (difference, _ ("%s %s, now %s"), difference->subject, before, after);
}

void
ml_tell_settings (MlTelling *self)
{
  const MlSettings *older = ml_conquer_get_settings (self->pairs->maps[ML_OLDER]);
  const MlSettings *newer = ml_conquer_get_settings (self->pairs->maps[ML_NEWER]);
  const char *transforms = NULL;

  if (!ml_have_same_minimum (older, newer))
    say_both (self, add (self, ML_DIFFERENCE_INCOME, ML_ASPECT_MINIMUM, _ ("Minimum income")),
              describe_minimum);
  if (!ml_have_same_segments (older, newer))
    say_both (self,
              add (self, ML_DIFFERENCE_INCOME, ML_ASPECT_SEGMENTS, _ ("Income from territories")),
              describe_segments);
  if (!ml_number_equal (&older->max_positions, &newer->max_positions))
    say_both (
        self,
        add (self, ML_DIFFERENCE_POSITIONS, ML_ASPECT_MAX_POSITIONS, _ ("Positions per player")),
        describe_max_positions);

  if (ml_have_same_transforms (self->pairs))
    return;
  if (ml_conquer_find_transforms (self->pairs->maps[ML_OLDER]) == NULL)
    transforms = _ ("Transforms added");
  else if (ml_conquer_find_transforms (self->pairs->maps[ML_NEWER]) == NULL)
    transforms = _ ("Transforms removed");
  else
    transforms = _ ("Transforms changed");
  ml_difference_say (add (self, ML_DIFFERENCE_TRANSFORMS, ML_ASPECT_TRANSFORMS, "transforms"), "%s",
                     transforms);
}
