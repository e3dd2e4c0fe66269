/* Clusters territories by colour, along the borders between them. Most neighbours are in the same
 * continent, so their usual difference in lightness, chroma and hue is the picture's noise, and
 * distances are measured in units of it: shading counts for little where the artist shaded.
 * Neighbouring clusters merge, the most alike first, while their means are close. Strays then join
 * the neighbour most like them. The result is rated by its silhouette and its modularity,
 * and the best of a few ideas of "close" is kept. */

#include "config.h"

#include "imaging/colours/ml-colour-clusters.h"

#include "base/ml-array.h"

/* The share of the neighbours that are taken to be in one continent at the least. */
#define NOISE_QUANTILE 0.4
/* In units of noise. */
static const double merge_distances[] = { 4, 2.8, 5.6, 2 };
#define STRAY_DISTANCE 9.0
#define UNKNOWN_DISTANCE 1e6
#define N_PASSES 3

/* In CIELAB units: the noise of a flawless picture. */
static const double least_noise[ML_N_AXES] = { 1.8, 1.8, 1.2 };

/* The colours of a swatch, or the sum of those of a cluster. */
typedef struct
{
  MlShade sums[ML_N_PARTS];
  guint counts[ML_N_PARTS];
  guint size;
} Tally;

typedef struct
{
  MlNeighbours pair;
  double distance;
} Edge;

typedef struct
{
  guint n_swatches;
  Tally *own, *totals; /* by swatch, and by the swatch that stands for a cluster */
  guint *clusters;
  GArray *edges; /* Edge, the shortest first */
  double noise[ML_N_PARTS][ML_N_AXES];
} Search;

static void
add_tally (Tally *total, const Tally *more, int sign)
{
  for (MlPart part = 0; part < ML_N_PARTS; part++)
    {
      total->sums[part].lightness += sign * more->sums[part].lightness;
      total->sums[part].a += sign * more->sums[part].a;
      total->sums[part].b += sign * more->sums[part].b;
      total->counts[part] += sign * (int) more->counts[part];
    }
  total->size += sign * (int) more->size;
}

static MlShade
get_mean (const Tally *tally, MlPart part)
{
  MlShade sum = tally->sums[part];
  guint count = tally->counts[part];

  return (MlShade){ sum.lightness / count, sum.a / count, sum.b / count };
}

/* FALSE unless both have the part. */
static gboolean
compare_part (const Tally *p, const Tally *q, MlPart part, double differences[ML_N_AXES])
{
  if (p->counts[part] == 0 || q->counts[part] == 0)
    return FALSE;
  ml_shade_compare (get_mean (p, part), get_mean (q, part), differences);
  return TRUE;
}

static double
measure (const Search *search, const Tally *p, const Tally *q)
{
  double differences[ML_N_AXES], sum = 0;
  guint count = 0;

  for (MlPart part = 0; part < ML_N_PARTS; part++)
    if (compare_part (p, q, part, differences))
      {
        for (MlShadeAxis axis = 0; axis < ML_N_AXES; axis++)
          sum += pow (differences[axis] / search->noise[part][axis], 2);
        count++;
      }
  return count > 0 ? sqrt (sum / count) : UNKNOWN_DISTANCE;
}

static int
compare_doubles (gconstpointer first, gconstpointer second)
{
  const double *p = first, *q = second;

  return (*p > *q) - (*p < *q);
}

static int
compare_edges (gconstpointer first, gconstpointer second)
{
  return compare_doubles (&((const Edge *) first)->distance, &((const Edge *) second)->distance);
}

static double
measure_noise (const Search *search, GArray *neighbours, MlPart part, MlShadeAxis axis)
{
  g_autoptr (GArray) values = ml_array_new (double);
  double differences[ML_N_AXES];

  ML_FOR_EACH (const MlNeighbours, pair, neighbours)
    if (compare_part (&search->own[pair->a], &search->own[pair->b], part, differences))
      g_array_append_val (values, differences[axis]);
  g_array_sort (values, compare_doubles);
  return hypot (
      least_noise[axis],
      values->len > 0 ? g_array_index (values, double, (guint) (values->len * NOISE_QUANTILE)) : 0);
}

static void
prepare (Search *search, GArray *swatches, GArray *neighbours, guint parts)
{
  for (guint i = 0; i < swatches->len; i++)
    {
      const MlSwatch *swatch = &g_array_index (swatches, MlSwatch, i);

      for (MlPart part = 0; part < ML_N_PARTS; part++)
        if (swatch->parts & parts & (1U << part))
          {
            search->own[i].sums[part] = ml_shade_from_rgb (swatch->colours[part]);
            search->own[i].counts[part] = 1;
          }
      search->own[i].size = 1;
    }

  for (MlPart part = 0; part < ML_N_PARTS; part++)
    for (MlShadeAxis axis = 0; axis < ML_N_AXES; axis++)
      search->noise[part][axis] = measure_noise (search, neighbours, part, axis);

  ML_FOR_EACH (const MlNeighbours, pair, neighbours)
    g_array_append_vals (
        search->edges,
        &(Edge){ *pair, measure (search, &search->own[pair->a], &search->own[pair->b]) }, 1);
  g_array_sort (search->edges, compare_edges);
}

static guint
find_root (const Search *search, guint swatch)
{
  while (search->clusters[swatch] != swatch)
    swatch = search->clusters[swatch];
  return swatch;
}

static void
merge_alike (Search *search, double merge_distance)
{
  for (int pass = 1; pass <= N_PASSES; pass++)
    ML_FOR_EACH (const Edge, edge, search->edges)
      {
        guint a = find_root (search, edge->pair.a), b = find_root (search, edge->pair.b);
        guint larger = search->totals[a].size >= search->totals[b].size ? a : b;
        guint smaller = a + b - larger;

        if (a != b
            && measure (search, &search->totals[a], &search->totals[b])
                   <= merge_distance * pass / N_PASSES)
          {
            add_tally (&search->totals[larger], &search->totals[smaller], 1);
            search->clusters[smaller] = larger;
          }
      }
  for (guint i = 0; i < search->n_swatches; i++)
    search->clusters[i] = find_root (search, i);
}

/* The cluster beside a swatch that is most like it, other than its own. */
typedef struct
{
  guint cluster;
  double distance;
  guint n_sides; /* how many of its neighbours are in other clusters */
} Rival;

static void
consider (const Search *search, Rival *rival, guint swatch, guint cluster)
{
  double distance = measure (search, &search->own[swatch], &search->totals[cluster]);

  if (cluster == search->clusters[swatch] || search->totals[cluster].size < 2)
    return;
  /* One that has no colour goes with the larger cluster. */
  if (rival->n_sides++ == 0 || distance < rival->distance
      || (distance == rival->distance
          && search->totals[cluster].size > search->totals[rival->cluster].size))
    *rival = (Rival){ cluster, distance, rival->n_sides };
}

static Rival *
find_rivals (const Search *search)
{
  Rival *rivals = g_new0 (Rival, search->n_swatches);

  ML_FOR_EACH (const Edge, edge, search->edges)
    {
      consider (search, &rivals[edge->pair.a], edge->pair.a, search->clusters[edge->pair.b]);
      consider (search, &rivals[edge->pair.b], edge->pair.b, search->clusters[edge->pair.a]);
    }
  return rivals;
}

/* From a swatch to the rest of its cluster. */
static double
measure_within (const Search *search, guint swatch)
{
  Tally rest = search->totals[search->clusters[swatch]];

  add_tally (&rest, &search->own[swatch], -1);
  return measure (search, &search->own[swatch], &rest);
}

static void
move_strays (Search *search)
{
  g_autofree Rival *rivals = find_rivals (search);

  for (guint i = 0; i < search->n_swatches; i++)
    {
      Tally *own = &search->totals[search->clusters[i]];
      double distance = rivals[i].distance;

      if (rivals[i].n_sides > 0
          && (own->size == 1 ? distance < STRAY_DISTANCE || distance == UNKNOWN_DISTANCE
                             : distance < measure_within (search, i)))
        {
          add_tally (own, &search->own[i], -1);
          add_tally (&search->totals[rivals[i].cluster], &search->own[i], 1);
          search->clusters[i] = rivals[i].cluster;
        }
    }
}

/* A swatch with no other cluster beside it is measured against the rival nearest to its own. */
static void
measure_fits (const Search *search, double *fits)
{
  g_autofree Rival *rivals = find_rivals (search);
  g_autofree Rival *nearest = g_new0 (Rival, search->n_swatches);

  for (guint i = 0; i < search->n_swatches; i++)
    {
      Rival *best = &nearest[search->clusters[i]];

      if (rivals[i].n_sides > 0 && (best->n_sides == 0 || rivals[i].distance < best->distance))
        *best = rivals[i];
    }
  for (guint i = 0; i < search->n_swatches; i++)
    {
      const Rival *rival = rivals[i].n_sides > 0 ? &rivals[i] : &nearest[search->clusters[i]];
      double within = measure_within (search, i);
      double between = rival->n_sides > 0
                           ? measure (search, &search->own[i], &search->totals[rival->cluster])
                           : STRAY_DISTANCE;

      fits[i] = within < UNKNOWN_DISTANCE && between < UNKNOWN_DISTANCE
                    ? fmax (1 - (within + 1) / (between + 1), 0)
                    : 0;
    }
}

/* The share of the borders that lie within a cluster, less the share that chance would give. */
static double
measure_modularity (const Search *search)
{
  g_autofree double *ends = g_new0 (double, search->n_swatches);
  double share = 1.0 / MAX (search->edges->len, 1), modularity = 0;

  ML_FOR_EACH (const Edge, edge, search->edges)
    {
      guint a = search->clusters[edge->pair.a], b = search->clusters[edge->pair.b];

      ends[a] += share / 2;
      ends[b] += share / 2;
      modularity += a == b ? share : 0;
    }
  for (guint i = 0; i < search->n_swatches; i++)
    modularity -= ends[i] * ends[i];
  return modularity;
}

static MlClustering *
cluster (Search *search, double merge_distance)
{
  MlClustering *self = g_new0 (MlClustering, 1);

  self->clusters = search->clusters = g_new0 (guint, search->n_swatches);
  self->fits = g_new0 (double, search->n_swatches);
  for (guint i = 0; i < search->n_swatches; i++)
    {
      search->totals[i] = search->own[i];
      search->clusters[i] = i;
    }
  merge_alike (search, merge_distance);
  for (int pass = 0; pass < N_PASSES; pass++)
    move_strays (search);

  measure_fits (search, self->fits);
  for (guint i = 0; i < search->n_swatches; i++)
    self->quality += self->fits[i] / search->n_swatches;
  self->quality *= sqrt (fmax (measure_modularity (search), 0));
  return self;
}

MlClustering *
ml_cluster_swatches (GArray *swatches, GArray *neighbours, guint parts)
{
  g_autofree Tally *own = g_new0 (Tally, swatches->len);
  g_autofree Tally *totals = g_new0 (Tally, swatches->len);
  g_autoptr (GArray) edges = ml_array_new (Edge);
  Search search = { swatches->len, own, totals, NULL, edges };
  MlClustering *best;

  prepare (&search, swatches, neighbours, parts);
  best = cluster (&search, merge_distances[0]);
  for (gsize i = 1; i < G_N_ELEMENTS (merge_distances); i++)
    {
      MlClustering *tried = cluster (&search, merge_distances[i]);
      MlClustering *worse = tried->quality > best->quality ? best : tried;

      best = worse == best ? tried : best;
      ml_clustering_free (worse);
    }
  return best;
}

void
ml_clustering_free (MlClustering *self)
{
  g_free (self->clusters);
  g_free (self->fits);
  g_free (self);
}
