#include "config.h"

#include <math.h>
#include <string.h>

#include "generate/terrain/ml-realm-private.h"

#define ATTEMPTS 80
#define SMALLEST_INLAND 3 /* territories; a smaller land joins one that it touches */
#define SMALLEST_ISLAND 2
#define MOST_CONTINENTS 16 /* about what a legend and its colours can tell apart */

static guint
count_members (const MlRealm *realm, guint continent)
{
  guint count = 0;

  for (guint label = 1; label <= realm->count; label++)
    count += realm->provinces[label].continent == continent;
  return count;
}

static void
claim_land (MlRealm *realm, guint label)
{
  realm->provinces[label].continent = realm->n_continents;
  for (guint other = 1; other <= realm->count; other++)
    if (realm->provinces[other].continent == 0
        && realm->provinces[other].land == realm->provinces[label].land
        && ml_realm_get_border (realm, label, other))
      claim_land (realm, other);
}

/* The smallest continent that lies beyond a border of this kind, or 0. */
static guint
find_host (const MlRealm *realm, guint continent, MlBorder border)
{
  guint host = 0, host_size = G_MAXUINT;

  for (guint a = 1; a <= realm->count; a++)
    for (guint b = 1; b <= realm->count && realm->provinces[a].continent == continent; b++)
      {
        guint other = realm->provinces[b].continent;

        if (other != continent && ml_realm_get_border (realm, a, b) == border
            && count_members (realm, other) < host_size)
          {
            host = other;
            host_size = count_members (realm, other);
          }
      }
  return host;
}

static void
merge_if_small (MlRealm *realm, guint continent, guint size)
{
  guint least = realm->count / (2 * MOST_CONTINENTS);
  guint host =
      size < MAX (SMALLEST_INLAND, least) ? find_host (realm, continent, ML_BORDER_OPEN) : 0;

  if (host == 0 && size < MAX (SMALLEST_ISLAND, least))
    host = find_host (realm, continent, ML_BORDER_ROUTE);
  for (guint label = 1; label <= realm->count && host != 0; label++)
    if (realm->provinces[label].continent == continent)
      realm->provinces[label].continent = host;
}

/* One attempt at dividing a continent. Members are indexed from 0, and parts numbered from 1. */
typedef struct
{
  const MlRealm *realm;
  MlRandom *random;
  GArray *members; /* guint */
  GArray *links;   /* MlSide, between members, both ways */
  guint n_parts;
  guint *parts;
  guint *sizes;
} Division;

/* A small part takes a free member, the sooner the more borders they share. */
static gboolean
extend (Division *division)
{
  const MlSide *best = NULL;
  double best_score = 0;

  ML_FOR_EACH (MlSide, link, division->links)
    if (division->parts[link->a] != 0 && division->parts[link->b] == 0)
      {
        double score =
            ml_random_unit (division->random) / division->sizes[division->parts[link->a]];

        if (best == NULL || score > best_score)
          {
            best = link;
            best_score = score;
          }
      }
  if (best == NULL)
    return FALSE;
  division->parts[best->b] = division->parts[best->a];
  division->sizes[division->parts[best->a]]++;
  return TRUE;
}

/* Few borders between parts make them compact and worth holding. Sizes may differ somewhat. */
static double
measure_faults (const Division *division)
{
  double mean = (double) division->members->len / division->n_parts, faults = 0;

  ML_FOR_EACH (MlSide, link, division->links)
    faults += division->parts[link->a] != division->parts[link->b];
  for (guint part = 1; part <= division->n_parts; part++)
    faults += 10 * MAX (0, fabs (division->sizes[part] - mean) - 0.4 * mean)
              + 100 * (division->sizes[part] < SMALLEST_INLAND);
  return faults;
}

static double
attempt (Division *division)
{
  memset (division->parts, 0, sizeof (guint) * division->members->len);
  for (guint part = 1; part <= division->n_parts; part++)
    {
      division->parts[part - 1] = part;
      division->sizes[part] = 1;
    }
  ml_random_shuffle (division->random, division->parts, division->members->len, sizeof (guint));
  while (extend (division))
    continue;
  return measure_faults (division);
}

static void
list_members (Division *division, guint continent)
{
  const MlRealm *realm = division->realm;
  GArray *members = division->members;

  for (guint label = 1; label <= realm->count; label++)
    if (realm->provinces[label].continent == continent)
      g_array_append_val (members, label);
  for (guint a = 0; a < members->len; a++)
    for (guint b = 0; b < members->len; b++)
      if (ml_realm_get_border (realm, g_array_index (members, guint, a),
                               g_array_index (members, guint, b)))
        g_array_append_vals (division->links, &(MlSide){ a, b }, 1);
}

static void
divide (MlRealm *realm, guint continent, guint n_parts, MlRandom *random)
{
  g_autoptr (GArray) members = ml_array_new (guint);
  g_autoptr (GArray) links = ml_array_new (MlSide);
  g_autofree guint *parts = g_new0 (guint, realm->count);
  g_autofree guint *sizes = g_new0 (guint, n_parts + 1);
  Division division = { realm, random, members, links, n_parts, parts, sizes };
  double fewest = G_MAXDOUBLE;

  list_members (&division, continent);
  for (guint i = 0; i < ATTEMPTS * MAX (1, 200 / members->len); i++)
    {
      double faults = attempt (&division);

      for (guint j = 0; j < members->len && faults < fewest; j++)
        realm->provinces[g_array_index (members, guint, j)].continent =
            realm->n_continents + parts[j];
      fewest = MIN (fewest, faults);
    }
  realm->n_continents += n_parts;
}

/* Closes the gaps that merging and dividing leave, and numbers from the top of the picture. */
static void
renumber (MlRealm *realm)
{
  g_autofree guint *numbers = g_new0 (guint, realm->n_continents + 1);

  realm->n_continents = 0;
  for (int cell = 0; cell < ml_grid_count (realm->chart->grid); cell++)
    if (realm->labels[cell] != 0 && numbers[realm->provinces[realm->labels[cell]].continent] == 0)
      numbers[realm->provinces[realm->labels[cell]].continent] = ++realm->n_continents;
  for (guint label = 1; label <= realm->count; label++)
    realm->provinces[label].continent = numbers[realm->provinces[label].continent];
}

void
ml_realm_form_continents (MlRealm *realm, MlRandom *random)
{
  double usual_size =
      MAX (MAX (3.5, 0.88 * sqrt (realm->count)), (double) realm->count / MOST_CONTINENTS);
  guint n_lands;

  for (guint label = 1; label <= realm->count; label++)
    if (realm->provinces[label].continent == 0)
      {
        realm->n_continents++;
        claim_land (realm, label);
      }
  n_lands = realm->n_continents;

  for (guint size = 1; size < usual_size; size++)
    for (guint continent = 1; continent <= n_lands; continent++)
      if (count_members (realm, continent) == size)
        merge_if_small (realm, continent, size);
  for (guint continent = 1; continent <= n_lands; continent++)
    if (count_members (realm, continent) > 1.55 * usual_size)
      divide (realm, continent, round (count_members (realm, continent) / usual_size), random);
  renumber (realm);
}
