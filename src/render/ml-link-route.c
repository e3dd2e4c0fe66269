/* Bends a link round the markers in its way.
 *
 * Measured along and across the straight line, a link is a cubic polynomial, so its distance from
 * a marker takes a few multiplications. A fixed set of arcs and S-curves is tried, and the one with
 * the least sum of squared intrusions wins, the straighter of equals. */

#include "config.h"

#include "render/ml-link-route.h"

#include <math.h>

#define BEND_STEPS 12
#define TWIST_STEPS 4

/* How far a link may swing aside: as a share of its length, and in clearances. */
#define MAX_SWING_SHARE 0.3
#define MAX_SWING_CLEARANCES 4

/* What the widest swing costs, where running through the centre of a marker costs 1. */
#define SWING_COST 0.02

/* Both in lengths of the link. */
typedef struct
{
  double along, across;
} Obstacle;

static double
get_most_swing (double length, double clearance)
{
  return fmin (MAX_SWING_SHARE * length, MAX_SWING_CLEARANCES * clearance);
}

MlBox
ml_link_route_get_corridor (const MlLinkShape *shape, double clearance)
{
  double length = ml_point_distance (shape->from, shape->to);

  return ml_box_widen (ml_box_between (shape->from, shape->to),
                       fabs (shape->bend) * length / 2 + 1.5 * get_most_swing (length, clearance)
                           + clearance);
}

/* Leaves out the markers at the ends, which no bend would help with. */
static GArray *
list_obstacles (const MlLinkShape *shape, GArray *markers, double clearance)
{
  GArray *obstacles = ml_array_new (Obstacle);
  MlPoint line = { shape->to.x - shape->from.x, shape->to.y - shape->from.y };
  double square = line.x * line.x + line.y * line.y;

  ML_FOR_EACH (const MlGridPoint, marker, markers)
    {
      MlPoint offset = { marker->point.x - shape->from.x, marker->point.y - shape->from.y };
      Obstacle obstacle = { (offset.x * line.x + offset.y * line.y) / square,
                            (offset.x * line.y - offset.y * line.x) / square };

      if (obstacle.along > 0 && obstacle.along < 1
          && ml_point_distance (marker->point, shape->from) > clearance
          && ml_point_distance (marker->point, shape->to) > clearance)
        g_array_append_val (obstacles, obstacle);
    }
  return obstacles;
}

/* Stops adding at @enough. */
static double
sum_intrusions (GArray *obstacles, double bend, double twist, double clearance, double enough)
{
  double sum = 0;

  ML_FOR_EACH (const Obstacle, obstacle, obstacles)
    {
      double t = obstacle->along;
      double lean = bend + twist * (1 - 2 * t);
      double gap = obstacle->across - 2 * t * (1 - t) * lean;
      double slope = 2 * (1 - 2 * t) * lean - 4 * t * (1 - t) * twist;
      double square = gap * gap / (clearance * clearance * (1 + slope * slope));

      if (square < 1)
        sum += (1 - sqrt (square)) * (1 - sqrt (square));
      if (sum >= enough)
        break;
    }
  return sum;
}

void
ml_link_route (MlLinkShape *shape, GArray *markers, double clearance, gboolean keeps_side)
{
  double length = ml_point_distance (shape->from, shape->to);
  double given = shape->bend;
  g_autoptr (GArray) obstacles = NULL;
  double most_bend, least;

  if (length < 2 * clearance)
    return;

  obstacles = list_obstacles (shape, markers, clearance);
  most_bend = 2 * get_most_swing (length, clearance) / length;
  least = sum_intrusions (obstacles, given, 0, clearance / length, G_MAXDOUBLE);

  for (int i = -BEND_STEPS; i <= BEND_STEPS && least > 0; i++)
    for (int j = -TWIST_STEPS; j <= TWIST_STEPS; j++)
      {
        double bend = given + most_bend * i / BEND_STEPS;
        double twist = most_bend * j / TWIST_STEPS;
        double cost = SWING_COST * ((double) ABS (i) / BEND_STEPS + (double) ABS (j) / TWIST_STEPS);

        /* A link that was given a bend must not come to lie on the straight line. */
        if (cost >= least || fabs (bend) < fabs (given) || (keeps_side && bend * given < 0))
          continue;

        cost += sum_intrusions (obstacles, bend, twist, clearance / length, least - cost);
        if (cost < least)
          {
            least = cost;
            shape->bend = bend;
            shape->twist = twist;
          }
      }
}
