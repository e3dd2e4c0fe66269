/* The secant method until a shot goes too far, and from then on false position. Wins are taken to
 * be linear in the logarithm of the number. */

#include "config.h"

#include "games/conquer/balance/ml-tweak-aim.h"

#include <math.h>

#include "games/conquer/engine/ml-play-map.h"

/* No number grows to more than this many times itself, unless it is that large elsewhere. */
#define MOST_GROWTH 4

double
ml_count_doublings (int from, int to)
{
  return log2 ((to + 1.0) / (from + 1.0));
}

MlTweakAim
ml_tweak_aim_begin (const MlTweak *tweak, double excess)
{
  return (MlTweakAim){ *tweak, excess, .too_little = { tweak->from, excess } };
}

/* The allowed number nearest to where the line through @a and @b meets the fair share. */
static MlTweakShot
follow_line (const MlTweak *tweak, MlTweakShot a, MlTweakShot b)
{
  double slope = (b.excess - a.excess) / ml_count_doublings (a.number, b.number);
  double most = MIN (MAX (MOST_GROWTH * tweak->from, tweak->usual), ML_MAX_TROOPS);
  double exact = (a.number + 1) * exp2 (-a.excess / slope) - 1;
  int number = (int) CLAMP (round (exact), ml_tweak_get_least (tweak), most);

  if (number == tweak->from)
    number += b.number > tweak->from ? 1 : -1;
  return (MlTweakShot){ number, a.excess + slope * ml_count_doublings (a.number, number) };
}

static double
narrow (MlTweakAim *aim, MlTweakShot shot)
{
  if (aim->too_little.number != aim->too_much.number)
    shot = follow_line (&aim->tweak, aim->too_little, aim->too_much);
  aim->tweak.to = shot.number;
  return fabs (shot.excess);
}

/* Only a neutral may turn out to work the other way, since one that bars the way out also guards
 * the way in. A line says little about what lies beyond it, so half its promise is believed. */
static double
explore (MlTweakAim *aim, MlTweakShot shot)
{
  const MlTweakShot unchanged = { aim->tweak.from, aim->excess };
  gboolean has_helped = fabs (shot.excess) < fabs (aim->excess);
  MlTweakShot next = shot;

  if (has_helped || (aim->tweak.kind == ML_TWEAK_NEUTRAL && shot.excess != aim->excess))
    next = follow_line (&aim->tweak, unchanged, shot);
  if (!has_helped)
    aim->too_little = unchanged;

  aim->tweak.to = next.number;
  return (MIN (fabs (shot.excess), fabs (aim->excess)) + fabs (next.excess)) / 2;
}

double
ml_tweak_aim_correct (MlTweakAim *aim, double excess, gboolean may_explore)
{
  MlTweakShot shot = { aim->tweak.to, excess };
  gboolean is_too_much = excess * aim->excess <= 0;

  *(is_too_much ? &aim->too_much : &aim->too_little) = shot;
  aim->has_overshot |= is_too_much;
  if (aim->has_overshot)
    return narrow (aim, shot);
  return may_explore ? explore (aim, shot) : fabs (excess);
}
