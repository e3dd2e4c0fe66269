/* Grows all regions at once by Dijkstra's algorithm with a bucket queue, where edges cost more to
 * cross. Unlike a flood fill, this survives a gap in an outline: what leaks through arrives later
 * than the neighbour's own growth. The sea can take part as one more region. */

#include "config.h"

#include "imaging/regions/ml-partition.h"

#define EDGE_COST 50
/* With no sea to hold a region back, its outline must. */
#define TILED_EDGE_COST 100
/* Letters are full of edges, but must not wall off a part of a territory. */
#define CLUTTER_COST 14
/* For land on the colours of the sea, and twice as much for the reverse. */
#define STRAY_COST 10
/* For a region on ground of another colour than its seed's. */
#define MAX_COLOUR_COST 6
#define LEVELS_PER_COST 10
/* An edge costs half when it stands this far above the texture around it. */
#define HALF_CONTRAST 2
#define NOISE_STEP 6
#define TEXTURE_RADIUS 12
/* A seed starts as a disc, which reaches out of the letter that it may sit on. */
#define SEED_RADIUS 3

#define DIAGONAL_REACH 7
/* More than the cost of any one step. */
#define N_BUCKETS 1024

typedef struct
{
  MlPartition *partition;
  const guint8 *step_costs;   /* NULL where every step costs the same */
  guint sea;                  /* its number as an owner, or 0 if it does not take part */
  guint32 *costs;             /* of the way from each pixel's owner */
  GArray *buckets[N_BUCKETS]; /* of pixels, by their cost */
  guint n_waiting;
} Growth;

static guint8 *
compute_step_costs (const MlPartition *partition)
{
  int area = ml_raster_get_area (partition->raster);
  int max_texture = partition->is_tiled ? G_MAXUINT8 : 4 + 3 * partition->grain;
  g_autofree float *texture = g_new (float, area);
  guint8 *step_costs = g_new (guint8, area);

  for (int i = 0; i < area; i++)
    texture[i] = MIN (partition->steps[i], max_texture);
  ml_raster_blur_values (partition->raster, texture, TEXTURE_RADIUS);

  for (int i = 0; i < area; i++)
    {
      float contrast = partition->steps[i] / (HALF_CONTRAST * texture[i] + NOISE_STEP);
      float square = contrast * contrast;

      if (partition->is_tiled)
        step_costs[i] = 1.5 + TILED_EDGE_COST * square / (1 + square);
      else if (partition->marks[i] & ML_MARK_BARRIER)
        step_costs[i] = EDGE_COST;
      else if (partition->marks[i] & ML_MARK_CLUTTER)
        step_costs[i] = CLUTTER_COST;
      else
        step_costs[i] = 1.5 + EDGE_COST * square * contrast / (2 + square * contrast);
    }
  return step_costs;
}

static inline guint
get_step_cost (const Growth *growth, guint owner, int pixel)
{
  const MlPartition *partition = growth->partition;
  guint cost = growth->step_costs != NULL ? growth->step_costs[pixel] : 1;
  int stray, unlikeness;

  if (growth->sea == 0)
    return cost;
  stray = (2 * partition->wetness[pixel] - G_MAXUINT8) * STRAY_COST / G_MAXUINT8;
  if (owner == growth->sea)
    return cost + 1 + 2 * MAX (-stray, 0);
  unlikeness = ml_rgb_distance (partition->ground[pixel], partition->seeds[owner - 1].colour);
  return cost + MAX (stray, 0) + MIN (unlikeness / LEVELS_PER_COST, MAX_COLOUR_COST);
}

static void
claim (Growth *growth, int pixel, guint owner, guint32 cost, guint reach)
{
  MlPartition *partition = growth->partition;

  partition->owners[pixel] = owner;
  growth->costs[pixel] = cost;
  partition->reach[pixel] = MIN (reach, G_MAXUINT16);
  g_array_append_val (growth->buckets[cost % N_BUCKETS], pixel);
  growth->n_waiting++;
}

static void
plant_seeds (MlPartition *partition)
{
  memset (partition->reach, 0, ml_raster_get_area (partition->raster) * sizeof (guint16));
  for (guint i = 0; i < partition->n_seeds; i++)
    if (!partition->seeds[i].is_enclosed)
      ML_FOR_EACH_PIXEL_NEAR (pixel, partition->raster, partition->seeds[i].point,
                              MAX (SEED_RADIUS, partition->seeds[i].circle_radius))
        if (partition->owners[pixel] == 0)
          partition->owners[pixel] = i + 1;
}

/* Only the rim of what is owned already can spread. */
static void
queue_rims (Growth *growth)
{
  MlPartition *partition = growth->partition;

  for (int i = 0; i < ml_raster_get_area (partition->raster); i++)
    if (partition->owners[i] != 0)
      {
        int neighbours[4];
        gboolean is_rim = FALSE;

        for (int n = ml_raster_list_neighbours (partition->raster, i, neighbours); n-- > 0;)
          is_rim |= partition->owners[neighbours[n]] == 0;
        if (is_rim)
          claim (growth, i, partition->owners[i], 0, partition->reach[i]);
      }
}

static void
spread_from (Growth *growth, int pixel)
{
  MlPartition *partition = growth->partition;
  int width = partition->raster->width;
  int x = pixel % width, y = pixel / width;
  guint owner = partition->owners[pixel];
  guint32 so_far = growth->costs[pixel];
  guint reach = partition->reach[pixel];

  for (int ny = MAX (y - 1, 0); ny <= MIN (y + 1, partition->raster->height - 1); ny++)
    for (int nx = MAX (x - 1, 0); nx <= MIN (x + 1, width - 1); nx++)
      {
        int next = ny * width + nx;
        guint length = nx != x && ny != y ? DIAGONAL_REACH : ML_REACH_UNIT;
        guint32 cost;

        if (partition->owners[next] != 0 && growth->costs[next] <= so_far + length)
          continue;
        cost = so_far + length * get_step_cost (growth, owner, next);
        if (partition->owners[next] == 0 || cost < growth->costs[next])
          claim (growth, next, owner, cost, reach + length);
      }
}

static gboolean
grow (MlPartition *self, const guint8 *step_costs, guint sea, MlJob *job, double until)
{
  g_autofree guint32 *costs = g_new0 (guint32, ml_raster_get_area (self->raster));
  Growth growth = { self, step_costs, sea, costs };
  double first = ml_job_get_fraction (job), n_settled = 0;
  gboolean going = TRUE;

  for (int i = 0; i < N_BUCKETS; i++)
    growth.buckets[i] = g_array_new (FALSE, FALSE, sizeof (int));
  queue_rims (&growth);

  for (guint32 cost = 0; growth.n_waiting > 0 && going; cost++)
    {
      GArray *bucket = growth.buckets[cost % N_BUCKETS];

      ML_FOR_EACH (const int, pixel, bucket)
        if (costs[*pixel] == cost)
          {
            spread_from (&growth, *pixel);
            n_settled++;
          }
      growth.n_waiting -= bucket->len;
      g_array_set_size (bucket, 0);
      going = ml_job_advance (
          job, first + (until - first) * n_settled / ml_raster_get_area (self->raster));
    }

  for (int i = 0; i < ml_raster_get_area (self->raster); i++)
    self->offshore[i] = step_costs == NULL ? MIN (costs[i], G_MAXUINT16) : self->reach[i];
  for (int i = 0; i < N_BUCKETS; i++)
    g_array_unref (growth.buckets[i]);
  return going;
}

gboolean
ml_partition_grow (MlPartition *self, MlJob *job, double until)
{
  g_autofree guint8 *step_costs = compute_step_costs (self);

  plant_seeds (self);
  if (!grow (self, step_costs, 0, job, until))
    return FALSE;
  ml_partition_trim (self);
  return TRUE;
}

gboolean
ml_partition_grow_to_shore (MlPartition *self, MlJob *job, double until)
{
  g_autofree guint8 *step_costs = compute_step_costs (self);
  int area = ml_raster_get_area (self->raster);
  guint sea = self->n_seeds + 1;

  plant_seeds (self);
  for (int i = 0; i < area; i++)
    if (self->is_sea[i] && self->owners[i] == 0)
      self->owners[i] = sea;
  if (!grow (self, step_costs, sea, job, (ml_job_get_fraction (job) + until) / 2))
    return FALSE;

  for (int i = 0; i < area; i++)
    {
      self->is_sea[i] = self->owners[i] == sea;
      if (self->is_sea[i])
        self->owners[i] = 0;
    }
  ml_partition_trim (self);
  for (int i = 0; i < area; i++)
    if (self->is_sea[i])
      self->owners[i] = 0;
  return grow (self, NULL, 0, job, until);
}
