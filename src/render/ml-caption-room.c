/* Finds a spot for a caption beside its marker.
 *
 * Spots in twelve directions are tried at a few distances. Of those that cover nothing of ours, the
 * nearest wins that has the fewest sharp edges in the picture under it, since lettering and icons
 * are made of those. */

#include "config.h"

#include "render/ml-caption-room.h"

#include <math.h>

#include "base/ml-array.h"

/* Covering a picture that is all edges costs 1. */
#define STEP_COST 0.06
#define DIRECTION_COST 0.001
#define OUTSIDE_COST 1
#define OBSTACLE_COST 10

/* The difference in one channel between pixels two apart that counts as an edge. */
#define EDGE_CONTRAST 44
#define MAX_SAMPLES_ACROSS 24
#define MAX_SAMPLES_DOWN 5
/* A greater share of edges may be lettering. */
#define MAX_QUIET_EDGES 0.12

/* In order of preference: the way from the marker, and which point of the caption faces it. */
static const struct
{
  MlPoint way, anchor;
} directions[] = {
  { { 0, 1 }, { 0.5, 0 } },     { { 1, 0 }, { 0, 0.5 } },     { { -1, 0 }, { 1, 0.5 } },
  { { 0, -1 }, { 0.5, 1 } },    { { 0, 1 }, { 0.15, 0 } },    { { 0, 1 }, { 0.85, 0 } },
  { { 0, -1 }, { 0.15, 1 } },   { { 0, -1 }, { 0.85, 1 } },   { { 0.92, 0.4 }, { 0, 0 } },
  { { -0.92, 0.4 }, { 1, 0 } }, { { 0.92, -0.4 }, { 0, 1 } }, { { -0.92, -0.4 }, { 1, 1 } },
};

gboolean
ml_obstacle_meets (const MlObstacle *obstacle, MlBox box)
{
  double dx = MAX (obstacle->box.left - box.right, box.left - obstacle->box.right);
  double dy = MAX (obstacle->box.top - box.bottom, box.top - obstacle->box.bottom);

  if (dx >= obstacle->radius || dy >= obstacle->radius)
    return FALSE;
  return dx <= 0 || dy <= 0 || dx * dx + dy * dy < obstacle->radius * obstacle->radius;
}

static gboolean
is_edge (guint32 a, guint32 b)
{
  for (int shift = 0; shift < 24; shift += 8)
    if (ABS ((int) (a >> shift & 0xFF) - (int) (b >> shift & 0xFF)) > EDGE_CONTRAST)
      return TRUE;
  return FALSE;
}

/* The share of edges in @box, which is in the picture's pixels. */
static double
measure_edges (MlPicture *picture, MlBox box)
{
  cairo_surface_t *image = ml_picture_get_surface (picture);
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  int left = (int) CLAMP (box.left, 0, width), right = (int) CLAMP (box.right, 0, width) - 2;
  int top = (int) CLAMP (box.top, 0, height), bottom = (int) CLAMP (box.bottom, 0, height);
  guint n_samples = 0, n_edges = 0;

  for (int y = top; y < bottom; y += 1 + (bottom - top) / MAX_SAMPLES_DOWN)
    {
      const guint32 *row = ml_image_get_row (image, y);

      for (int x = left; x < right; x += 1 + (right - left) / MAX_SAMPLES_ACROSS, n_samples++)
        n_edges += is_edge (row[x], row[x + 2]);
    }
  return (double) n_edges / MAX (n_samples, 1);
}

/* By the worst of nine parts, since covering the end of a word spoils it too. It stops at a cost
 * that is @enough to lose. */
static double
get_picture_cost (const MlCaptionRequest *request, MlBox spot, double enough)
{
  MlBox box = ml_box_scale (spot, 1 / request->zoom);
  MlSize part = { (box.right - box.left) / 3, (box.bottom - box.top) / 3 };
  double worst = 0;

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3 && worst < enough; column++)
      {
        MlPoint corner = { box.left + column * part.width, box.top + row * part.height };

        worst = fmax (worst, measure_edges (request->picture,
                                            (MlBox){ corner.x, corner.y, corner.x + part.width + 2,
                                                     corner.y + part.height }));
        if (request->needs_quiet && worst > MAX_QUIET_EDGES)
          return OBSTACLE_COST;
      }
  return worst;
}

static MlBox
get_spot (const MlCaptionRequest *request, guint step, gsize direction)
{
  MlPoint way = directions[direction].way, anchor = directions[direction].anchor;
  double distance = request->gap + step * ML_CAPTION_STEP;
  double left = round (request->centre.x + way.x * distance - anchor.x * request->size.width);
  double top = round (request->centre.y + way.y * distance - anchor.y * request->size.height);

  return (MlBox){ left, top, left + request->size.width, top + request->size.height };
}

static gboolean
is_within (MlBox box, MlBox outer)
{
  return box.left >= outer.left && box.top >= outer.top && box.right <= outer.right
         && box.bottom <= outer.bottom;
}

gboolean
ml_caption_find_room (const MlCaptionRequest *request, MlBox *box)
{
  double least = G_MAXDOUBLE;

  for (guint step = 0; step < request->n_steps; step++)
    for (gsize direction = 0; direction < G_N_ELEMENTS (directions); direction++)
      {
        MlBox spot = get_spot (request, step, direction);
        double cost = step * STEP_COST + (double) direction * DIRECTION_COST
                      + (is_within (spot, request->sheet) ? 0 : OUTSIDE_COST);

        if (request->view != NULL && !is_within (spot, *request->view))
          cost += OBSTACLE_COST;
        ML_FOR_EACH (const MlObstacle, obstacle, request->obstacles)
          if (cost < least && ml_obstacle_meets (obstacle, spot))
            cost += obstacle->cost != 0 ? obstacle->cost : OBSTACLE_COST;
        if (cost < least && request->picture != NULL)
          cost += get_picture_cost (request, spot, least - cost);
        if (cost < least)
          {
            least = cost;
            *box = spot;
          }
      }
  return least < OBSTACLE_COST;
}
