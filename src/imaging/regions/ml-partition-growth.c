/* Grows all regions at once by Dijkstra's algorithm with a bucket queue, where edges and sea
 * cost more to cross. Unlike a flood fill, this survives a gap in an outline: what leaks through
 * arrives later than the neighbour's own growth. */

#include "config.h"

#include "imaging/ml-raster.h"
#include "imaging/regions/ml-partition.h"

#define EDGE_COST 24
/* With no sea to hold a region back, its outline must. */
#define TILED_EDGE_COST 100
#define SEA_COST 4
/* An edge costs half of EDGE_COST when it stands this far above the texture around it. */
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
  guint8 *step_costs;
  guint32 *costs;             /* of the way from each pixel's owner */
  GArray *buckets[N_BUCKETS]; /* of pixels, by their cost */
  guint n_waiting;
} Growth;

static guint8 *
compute_step_costs (const MlPartition *partition)
{
  int area = ml_raster_get_area (partition->raster);
  g_autofree MlGradient *gradients = ml_raster_compute_gradients (partition->raster);
  g_autofree float *texture = g_new (float, area);
  guint8 *step_costs = g_new (guint8, area);
  int edge_cost = partition->is_tiled ? TILED_EDGE_COST : EDGE_COST;

  for (int i = 0; i < area; i++)
    texture[i] = ml_gradient_get_step (gradients[i]);
  ml_raster_blur_values (partition->raster, texture, TEXTURE_RADIUS);

  for (int i = 0; i < area; i++)
    {
      float contrast =
          ml_gradient_get_step (gradients[i]) / (HALF_CONTRAST * texture[i] + NOISE_STEP);

      step_costs[i] = 1.5 + edge_cost * contrast * contrast / (1 + contrast * contrast)
                      + SEA_COST * partition->is_sea[i];
    }
  return step_costs;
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
queue_seeds (Growth *growth)
{
  MlPartition *partition = growth->partition;

  for (int i = 0; i < ml_raster_get_area (partition->raster); i++)
    if (partition->owners[i] != 0)
      claim (growth, i, partition->owners[i], 0, 0);

  for (guint i = 0; i < partition->n_seeds; i++)
    if (!partition->seeds[i].is_enclosed)
      ML_FOR_EACH_PIXEL_NEAR (pixel, partition->raster, partition->seeds[i].point,
                              MAX (SEED_RADIUS, partition->seeds[i].circle_radius))
        if (partition->owners[pixel] == 0)
          claim (growth, pixel, i + 1, 0, 0);
}

static void
spread_from (Growth *growth, int pixel)
{
  MlPartition *partition = growth->partition;
  int width = partition->raster->width;
  int x = pixel % width, y = pixel / width;

  for (int ny = MAX (y - 1, 0); ny <= MIN (y + 1, partition->raster->height - 1); ny++)
    for (int nx = MAX (x - 1, 0); nx <= MIN (x + 1, width - 1); nx++)
      {
        int next = ny * width + nx;
        guint length = nx != x && ny != y ? DIAGONAL_REACH : ML_REACH_UNIT;
        guint32 cost = growth->costs[pixel] + length * growth->step_costs[next];

        if (partition->owners[next] == 0 || cost < growth->costs[next])
          claim (growth, next, partition->owners[pixel], cost, partition->reach[pixel] + length);
      }
}

gboolean
ml_partition_grow (MlPartition *self, MlJob *job, double until)
{
  g_autofree guint8 *step_costs = compute_step_costs (self);
  g_autofree guint32 *costs = g_new0 (guint32, ml_raster_get_area (self->raster));
  Growth growth = { self, step_costs, costs };
  double first = ml_job_get_fraction (job), n_settled = 0;
  gboolean going = TRUE;

  for (int i = 0; i < N_BUCKETS; i++)
    growth.buckets[i] = g_array_new (FALSE, FALSE, sizeof (int));
  queue_seeds (&growth);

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

  for (int i = 0; i < N_BUCKETS; i++)
    g_array_unref (growth.buckets[i]);
  return going;
}
