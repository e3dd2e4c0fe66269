#pragma once

#include "games/conquer/balance/ml-tweak.h"

G_BEGIN_DECLS

/* A number that was tried, and how far it left a position's wins above the fair share. */
typedef struct
{
  int number;
  double excess;
} MlTweakShot;

/* Homes in on the number at which a tweak makes a position fair. */
typedef struct
{
  MlTweak tweak; /* the next to try */
  double excess; /* without it */
  MlTweakShot too_little, too_much;
  gboolean has_overshot;
} MlTweakAim;

MlTweakAim ml_tweak_aim_begin (const MlTweak *tweak, double excess);

/* Learns the @excess that the tweak left, and may change it; but to a number beyond all that were
 * tried only if it @may_explore. Returns how far from fair it is then expected to be. */
double ml_tweak_aim_correct (MlTweakAim *aim, double excess, gboolean may_explore);

/* The size of a change: one troop more means much to a small number and little to a large one. */
double ml_count_doublings (int from, int to);

G_END_DECLS
