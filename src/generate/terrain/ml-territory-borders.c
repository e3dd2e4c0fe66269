#include "config.h"

#include <math.h>

#include "generate/terrain/ml-realm-private.h"
#include "imaging/grid/ml-flood.h"

/* In cells. */
#define SHORTEST_BORDER 6
#define LONGEST_SHORTCUT 70

#define LONG_WAY_ROUND 5 /* steps, from which a sea route is worth adding as a shortcut */
#define MAX_DETOUR 4     /* steps that mountains may put between two neighbours */
#define RANGE_CHANCE 0.8

typedef struct
{
  guint a, b;
  double length;
} Crossing;

static int
compare_crossings (gconstpointer a, gconstpointer b)
{
  double first = ((const Crossing *) a)->length, second = ((const Crossing *) b)->length;

  return (first > second) - (first < second);
}

/* The territories that face each other across cells of @costs, nearest first. They flood out
 * together and are paired where they meet, so no two crossings cross. */
static GArray *
list_crossings (const MlRealm *realm, const guint8 ground_costs[ML_N_GROUNDS])
{
  MlGrid grid = realm->chart->grid;
  g_autoptr (MlFlood) flood = ml_flood_new (grid);
  g_autofree guint8 *costs = g_new0 (guint8, ml_grid_count (grid));
  g_autoptr (GArray) contacts = NULL;
  GArray *crossings = ml_array_new (Crossing);

  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    costs[cell] = ground_costs[realm->chart->ground[cell]];
  ml_flood_add_sources (flood, realm->labels);
  ml_flood_run (flood, costs, NULL);

  contacts = ml_grid_list_contacts (grid, flood->labels);
  ML_FOR_EACH (MlContact, contact, contacts)
    {
      Crossing crossing = { contact->a, contact->b, G_MAXDOUBLE };

      ML_FOR_EACH (MlSide, side, contact->sides)
        crossing.length =
            MIN (crossing.length,
                 (double) (flood->distances[side->a] + flood->distances[side->b]) / ML_FLOOD_STEP);
      g_array_append_val (crossings, crossing);
    }
  g_array_sort (crossings, compare_crossings);
  return crossings;
}

/* Opens those crossings that are no longer than @longest and save a walk of @steps or more. */
static guint
open_crossings (MlRealm *realm, GArray *crossings, double longest, int steps)
{
  guint n_opened = 0;

  ML_FOR_EACH (Crossing, crossing, crossings)
    if (crossing->length <= longest
        && ml_realm_count_steps (realm, crossing->a, crossing->b) >= steps)
      {
        ml_realm_set_border (realm, crossing->a, crossing->b, ML_BORDER_ROUTE);
        n_opened++;
      }
  return n_opened;
}

static gboolean
lands_border (const MlRealm *realm, guint one, guint other)
{
  for (guint a = 1; a <= realm->count; a++)
    for (guint b = 1; b <= realm->count && realm->provinces[a].land == one; b++)
      if (realm->provinces[b].land == other && ml_realm_get_border (realm, a, b))
        return TRUE;
  return FALSE;
}

/* A wide ford has several territories at each end, and one border stands for them all. */
static void
open_fords (MlRealm *realm, GArray *fords)
{
  ML_FOR_EACH (Crossing, ford, fords)
    if (!ml_realm_get_border (realm, ford->a, ford->b)
        && !lands_border (realm, realm->provinces[ford->a].land, realm->provinces[ford->b].land))
      ml_realm_set_border (realm, ford->a, ford->b, ML_BORDER_ROUTE);
  open_crossings (realm, fords, G_MAXDOUBLE, MAX_DETOUR);
}

void
ml_realm_add_routes (MlRealm *realm)
{
  static const guint8 on_foot[ML_N_GROUNDS] = { [ML_GROUND_SHALLOWS] = 1, [ML_GROUND_TRACK] = 1 };
  static const guint8 by_any_means[ML_N_GROUNDS] = {
    [ML_GROUND_SHALLOWS] = 1, [ML_GROUND_TRACK] = 1, [ML_GROUND_SEA] = 1, [ML_GROUND_FOREST] = 4
  };
  int long_way = MAX (LONG_WAY_ROUND, 0.85 * sqrt (realm->count));
  g_autoptr (GArray) fords = list_crossings (realm, on_foot);
  g_autoptr (GArray) voyages = list_crossings (realm, by_any_means);

  open_fords (realm, fords);

  /* The fewest routes make a tree, where every island is a dead end. Shortcuts close its loops. */
  if (open_crossings (realm, voyages, G_MAXDOUBLE, G_MAXINT) > 0)
    open_crossings (realm, voyages, LONGEST_SHORTCUT, long_way);
}

static gboolean
has_road (const MlRealm *realm, const MlContact *contact)
{
  ML_FOR_EACH (MlSide, side, contact->sides)
    if (realm->chart->roads[side->a] && realm->chart->roads[side->b])
      return TRUE;
  return FALSE;
}

static gboolean
has_ally (const MlRealm *realm, guint a, guint b)
{
  for (guint other = 1; other <= realm->count; other++)
    if (realm->provinces[other].continent == realm->provinces[a].continent
        && ml_realm_get_border (realm, a, other) && ml_realm_get_border (realm, other, b))
      return TRUE;
  return FALSE;
}

static guint
count_borders (const MlRealm *realm, guint label)
{
  guint count = 0;

  for (guint other = 1; other <= realm->count; other++)
    count += ml_realm_get_border (realm, label, other) != ML_BORDER_NONE;
  return count;
}

/* A border closes only if a short way round remains, within the continent if it lay in one. */
static void
try_closing (MlRealm *realm, const MlContact *contact)
{
  guint a = contact->a, b = contact->b;
  gboolean is_inner = realm->provinces[a].continent == realm->provinces[b].continent;

  if (has_road (realm, contact) || count_borders (realm, a) <= 2 || count_borders (realm, b) <= 2)
    return;
  ml_realm_set_border (realm, a, b, ML_BORDER_NONE);
  if (is_inner ? !has_ally (realm, a, b) : ml_realm_count_steps (realm, a, b) > MAX_DETOUR)
    ml_realm_set_border (realm, a, b, ML_BORDER_OPEN);
}

static gboolean
lies_between (const MlRealm *realm, const MlContact *contact, guint one, guint other)
{
  guint a = realm->provinces[contact->a].continent, b = realm->provinces[contact->b].continent;

  return MIN (a, b) == one && MAX (a, b) == other
         && ml_realm_get_border (realm, contact->a, contact->b);
}

/* Closes all of a frontier but its widest passes. */
static void
raise_range (MlRealm *realm, guint one, guint other)
{
  const MlContact *pass = NULL;

  ML_FOR_EACH (MlContact, contact, realm->contacts)
    if (lies_between (realm, contact, one, other)
        && (pass == NULL || contact->sides->len > pass->sides->len))
      pass = contact;
  ML_FOR_EACH (MlContact, contact, realm->contacts)
    if (contact != pass && lies_between (realm, contact, one, other))
      try_closing (realm, contact);
}

void
ml_realm_raise_mountains (MlRealm *realm, MlRandom *random)
{
  ML_FOR_EACH (MlContact, contact, realm->contacts)
    if (contact->sides->len < SHORTEST_BORDER)
      try_closing (realm, contact);
  for (guint one = 1; one <= realm->n_continents; one++)
    for (guint other = one + 1; other <= realm->n_continents; other++)
      if (ml_random_unit (random) < RANGE_CHANCE)
        raise_range (realm, one, other);
}

void
ml_realm_set_border (MlRealm *realm, guint a, guint b, MlBorder border)
{
  realm->borders[a * (realm->count + 1) + b] = realm->borders[b * (realm->count + 1) + a] = border;
}

int
ml_realm_count_steps (const MlRealm *realm, guint from, guint to)
{
  g_autofree int *visits = g_new0 (int, realm->count + 1); /* 1 + the steps */
  g_autofree guint *queue = g_new0 (guint, realm->count + 1);

  visits[from] = 1;
  queue[0] = from;
  for (guint next = 0, length = 1; next < length && visits[to] == 0; next++)
    for (guint other = 1; other <= realm->count; other++)
      if (ml_realm_get_border (realm, queue[next], other) && visits[other] == 0)
        {
          visits[other] = visits[queue[next]] + 1;
          queue[length++] = other;
        }
  return visits[to] != 0 ? visits[to] - 1 : G_MAXINT;
}
