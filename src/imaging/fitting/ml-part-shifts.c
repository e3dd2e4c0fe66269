/* When a continent is moved, its circles keep their pattern. So every pair of a point and a circle
 * votes for the shift between them, as in a Hough transform, and the shift that the most neighbours
 * agree on takes its points. That is repeated for the rest. Points in no such part go to the circle
 * beside them, and are unsure if a neighbour is out of place too. */

#include "config.h"

#include "imaging/fitting/ml-part-shifts.h"

#include "imaging/fitting/ml-pairing.h"

/* In pixels. */
#define TOLERANCE 2.0
#define SMALL_SLIP 4.0
#define MAX_SHIFT 300
#define MIN_PART 3
#define MAX_PARTS 12
#define N_NEIGHBOURS 5
#define MAX_POINTS 600

typedef struct
{
  guint point, circle;
  MlPoint shift;
} Vote;

typedef struct
{
  GArray *points; /* transformed */
  GArray *circles;
  guint (*neighbours)[N_NEIGHBOURS];
  MlPartner *partners;
  guint8 *is_taken; /* for each circle */
  int rating;       /* the points that are explained, less the shifts that it takes */
  int n_parts;
} Pairing;

static void
pairing_clear (Pairing *self)
{
  g_clear_pointer (&self->points, g_array_unref);
  g_free (self->neighbours);
  g_free (self->partners);
  g_free (self->is_taken);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pairing, pairing_clear)

static MlPoint
get_point (const Pairing *self, guint index)
{
  return g_array_index (self->points, MlPoint, index);
}

static const MlCircle *
get_circle (const Pairing *self, guint index)
{
  return &g_array_index (self->circles, MlCircle, index);
}

static void
find_neighbours (Pairing *self, guint point)
{
  double distances[N_NEIGHBOURS];

  for (int i = 0; i < N_NEIGHBOURS; i++)
    {
      distances[i] = G_MAXDOUBLE;
      self->neighbours[point][i] = point;
    }
  for (guint other = 0; other < self->points->len; other++)
    {
      double distance = ml_point_distance (get_point (self, point), get_point (self, other));
      int farthest = 0;

      for (int i = 0; i < N_NEIGHBOURS; i++)
        if (distances[i] > distances[farthest])
          farthest = i;
      if (other != point && distance < distances[farthest])
        {
          distances[farthest] = distance;
          self->neighbours[point][farthest] = other;
        }
    }
}

static int
compare_shifts (gconstpointer a, gconstpointer b)
{
  double p = ((const Vote *) a)->shift.x, q = ((const Vote *) b)->shift.x;

  return (p > q) - (p < q);
}

/* Of the points and circles that are still free, from left to right. */
static GArray *
list_votes (const Pairing *self, double reach)
{
  GArray *votes = ml_array_new (Vote);

  for (guint i = 0; i < self->points->len; i++)
    for (guint j = 0; j < self->circles->len && self->partners[i].circle < 0; j++)
      {
        MlPoint from = get_point (self, i), to = get_circle (self, j)->centre;

        if (!self->is_taken[j] && ml_point_distance (from, to) <= reach)
          g_array_append_vals (votes, &(Vote){ i, j, { to.x - from.x, to.y - from.y } }, 1);
      }
  g_array_sort (votes, compare_shifts);
  return votes;
}

static gboolean
has_neighbour_in (const Pairing *self, guint point, GArray *part)
{
  ML_FOR_EACH (const Vote, vote, part)
    for (int i = 0; i < N_NEIGHBOURS; i++)
      if (self->neighbours[point][i] == vote->point && vote->point != point)
        return TRUE;
  return FALSE;
}

/* Fills @part with the votes that agree with the one at @index, and with a neighbour's. */
static void
gather_part (const Pairing *self, GArray *votes, guint index, GArray *part)
{
  const Vote *all = &g_array_index (votes, Vote, 0);

  g_array_set_size (part, 0);
  for (int step = -1; step <= 1; step += 2)
    for (guint i = index + MAX (step, 0);
         i < votes->len && fabs (all[i].shift.x - all[index].shift.x) <= TOLERANCE; i += step)
      if (ml_point_distance (all[i].shift, all[index].shift) <= TOLERANCE)
        g_array_append_vals (part, &all[i], 1);
  for (guint i = part->len; i-- > 0;)
    if (!has_neighbour_in (self, g_array_index (part, Vote, i).point, part))
      g_array_remove_index (part, i);
}

/* Points that sit in circles already take more convincing to leave them. */
static double
rate_part (const Pairing *self, GArray *part)
{
  double rating = 0;

  ML_FOR_EACH (const Vote, vote, part)
    {
      const MlCircle *beneath =
          ml_circles_find_near (self->circles, get_point (self, vote->point), 0);

      rating += beneath == NULL || beneath == get_circle (self, vote->circle) ? 1 : 0.7;
    }
  return rating;
}

static void
take (Pairing *self, const Vote *vote)
{
  if (self->partners[vote->point].circle < 0 && !self->is_taken[vote->circle])
    {
      self->partners[vote->point].circle = vote->circle;
      self->is_taken[vote->circle] = TRUE;
    }
}

static gboolean
take_best_part (Pairing *self)
{
  g_autoptr (GArray) votes = list_votes (self, MAX_SHIFT);
  g_autoptr (GArray) part = ml_array_new (Vote);
  double best_rating = MIN_PART - 0.5;
  guint best = G_MAXUINT;

  for (guint i = 0; i < votes->len; i++)
    {
      gather_part (self, votes, i, part);
      if (part->len > best_rating && rate_part (self, part) > best_rating)
        {
          best_rating = rate_part (self, part);
          best = i;
        }
    }
  if (best == G_MAXUINT)
    return FALSE;

  gather_part (self, votes, best, part);
  ML_FOR_EACH (const Vote, vote, part)
    take (self, vote);
  self->rating += part->len - 2;
  return TRUE;
}

static void
pairing_init (Pairing *self, GArray *points, GArray *circles, MlTransform transform)
{
  guint count = points->len;

  *self =
      (Pairing){ g_array_copy (points), circles, g_malloc0_n (count + 1, sizeof *self->neighbours),
                 g_new0 (MlPartner, count + 1), g_new0 (guint8, circles->len + 1) };
  ML_FOR_EACH (MlPoint, point, self->points)
    *point = ml_transform_apply (transform, *point);
  for (guint i = 0; i < count; i++)
    {
      self->partners[i].circle = -1;
      find_neighbours (self, i);
    }
  while (self->n_parts < MAX_PARTS && take_best_part (self))
    self->n_parts++;
}

/* How far a point is from its circle. */
static double
get_slip (const Pairing *self, guint point)
{
  int circle = self->partners[point].circle;

  return circle < 0
             ? G_MAXFLOAT
             : ml_point_distance (get_point (self, point), get_circle (self, circle)->centre);
}

/* Gives the points in no part the circles in @beside, as far as those are free. */
static void
take_the_rest (Pairing *self, const int *beside)
{
  guint count = self->points->len, n_off = 0;
  g_autofree guint8 *was_alone = g_new0 (guint8, count + 1);

  for (guint i = 0; i < count; i++)
    {
      was_alone[i] = self->partners[i].circle < 0;
      if (beside[i] >= 0)
        take (self, &(Vote){ i, beside[i] });
      n_off += was_alone[i] && self->partners[i].circle >= 0 && get_slip (self, i) > TOLERANCE;
    }
  for (guint i = 0; i < count; i++)
    {
      int circle = self->partners[i].circle, n_astray = 0;

      if (!was_alone[i] || circle < 0 || get_slip (self, i) <= SMALL_SLIP)
        continue;
      /* Where most were placed by eye, only one outside its circle is out of place. */
      for (int j = 0; j < N_NEIGHBOURS; j++)
        n_astray += get_slip (self, self->neighbours[i][j])
                    > (2 * n_off > count ? get_circle (self, circle)->radius : SMALL_SLIP);
      self->partners[i].is_unsure = n_astray > 0;
    }
}

MlPartner *
ml_pair_part_by_part (GArray *points, GArray *circles, MlTransform *transform)
{
  MlTransform given = *transform;
  g_autofree int *beside = ml_pair_with_circles (points, circles, transform);
  g_auto (Pairing) as_given = { 0 };
  g_auto (Pairing) as_fitted = { 0 };
  Pairing *best = &as_fitted;

  if (MAX (points->len, circles->len) > MAX_POINTS)
    {
      MlPartner *partners = g_new0 (MlPartner, points->len + 1);

      for (guint i = 0; i < points->len; i++)
        partners[i].circle = beside[i];
      return partners;
    }

  /* A part that has moved pulls the fit askew. */
  pairing_init (&as_given, points, circles, given);
  pairing_init (&as_fitted, points, circles, *transform);
  if (as_given.rating > as_fitted.rating)
    {
      best = &as_given;
      *transform = given;
    }
  take_the_rest (best, beside);
  return g_steal_pointer (&best->partners);
}
