/* Measures what suggests a border between each two seeds, and turns that into a chance by
 * logistic regression. Where regions tile the picture, the length of a shared edge is enough. */

#include "config.h"

#include "imaging/regions/ml-border-evidence.h"

#include "imaging/regions/ml-line-tracer.h"

#define MAX_OUTLINE (4 * ML_REACH_UNIT)
/* The weight of a pixel where two regions meet at sea, against 1 on land. */
#define SEA_FRONTAGE 0.15
/* A shared outline this long leaves no doubt; a shorter one may be a corner. */
#define FULL_OUTLINE 8
/* In a tiled picture, a shared edge of this many spacings is as likely a corner as a border. */
#define CORNER_EDGE 0.08
#define CLEAR_LINE 0.3
/* A line this clear from both ends is not part of a name beside a circle. */
#define BOLD_LINE 0.45
/* A line that is clear from both ends counts as frontage too, and in full from this length,
 * which specks and letters seldom reach. */
#define LONG_LINE 35

static guint
hash_pair (gconstpointer key)
{
  const MlEvidence *evidence = key;

  return evidence->a << 16 | evidence->b;
}

static gboolean
is_same_pair (gconstpointer a, gconstpointer b)
{
  return hash_pair (a) == hash_pair (b);
}

GHashTable *
ml_evidence_table_new (void)
{
  return g_hash_table_new_full (hash_pair, is_same_pair, g_free, NULL);
}

/* Owners count from 1. */
static MlEvidence *
get_evidence (GHashTable *table, guint owner, guint other)
{
  MlEvidence key = { MIN (owner, other) - 1, MAX (owner, other) - 1 };
  MlEvidence *evidence = g_hash_table_lookup (table, &key);

  if (evidence == NULL)
    {
      evidence = g_memdup2 (&key, sizeof key);
      g_hash_table_add (table, evidence);
    }
  return evidence;
}

static void
add_contact (const MlPartition *partition, GHashTable *table, int pixel, int other)
{
  MlEvidence *evidence = get_evidence (table, partition->owners[pixel], partition->owners[other]);
  const MlSeed *a = &partition->seeds[evidence->a], *b = &partition->seeds[evidence->b];
  MlPoint point = ml_raster_get_centre (partition->raster, pixel);
  gboolean by_land = !partition->is_sea[pixel] && !partition->is_sea[other];
  double directness =
      (ml_point_distance (a->point, b->point) + 1)
      / (ml_point_distance (a->point, point) + ml_point_distance (point, b->point) + 1);

  evidence->land += by_land;
  evidence->outline += a->is_enclosed && b->is_enclosed
                       && partition->reach[pixel] + partition->reach[other] <= MAX_OUTLINE;
  /* Regions that meet far off to one side have mostly leaked there. */
  evidence->frontage += (by_land ? 1 : SEA_FRONTAGE) * pow (directness, 4);
}

void
ml_gather_contacts (const MlPartition *partition, GHashTable *table)
{
  int width = partition->raster->width, area = ml_raster_get_area (partition->raster);

  for (int i = 0; i < area; i++)
    {
      if ((i + 1) % width != 0 && partition->owners[i] != partition->owners[i + 1])
        add_contact (partition, table, i, i + 1);
      if (i + width < area && partition->owners[i] != partition->owners[i + width])
        add_contact (partition, table, i, i + width);
    }
}

void
ml_forget_contacts (GHashTable *table)
{
  GHashTableIter iter;
  MlEvidence *evidence;

  g_hash_table_iter_init (&iter, table);
  while (g_hash_table_iter_next (&iter, (gpointer *) &evidence, NULL))
    evidence->land = evidence->outline = evidence->frontage = 0;
}

static void
add_lines (GArray *lines, GHashTable *table)
{
  ML_FOR_EACH (const MlDrawnLine, line, lines)
    {
      MlEvidence *evidence = get_evidence (table, line->from, line->to);
      double *clarity = &evidence->clarity[line->from > line->to];

      if (line->clarity > MAX (evidence->clarity[0], evidence->clarity[1]))
        evidence->line_length = line->length;
      *clarity = MAX (*clarity, line->clarity);
    }
}

void
ml_gather_shore_lines (const MlPartition *partition,
                       gboolean is_flat,
                       GHashTable *table,
                       MlJob *job,
                       double until)
{
  int area = ml_raster_get_area (partition->raster);
  g_autofree guint16 *areas = g_new (guint16, area);
  g_autoptr (GArray) lines = NULL;

  for (int i = 0; i < area; i++)
    {
      gboolean is_beyond_patch = is_flat && partition->seeds[partition->owners[i] - 1].is_enclosed
                                 && partition->reach[i] > ML_OUTLINE_REACH;

      areas[i] = is_beyond_patch ? 0 : ml_partition_get_region (partition, i);
    }
  lines = ml_trace_lines (partition->raster, areas, job, until);
  add_lines (lines, table);
}

double
ml_gather_circle_lines (const MlPartition *partition, GHashTable *table, MlJob *job, double until)
{
  g_autofree guint16 *areas = g_new0 (guint16, ml_raster_get_area (partition->raster));
  g_autofree guint8 *is_joined = g_new0 (guint8, partition->n_seeds + 1);
  g_autoptr (GArray) lines = NULL;
  double n_joined = 0;

  for (guint i = 0; i < partition->n_seeds; i++)
    if (partition->seeds[i].circle_radius > 0)
      ML_FOR_EACH_PIXEL_NEAR (pixel, partition->raster, partition->seeds[i].point,
                              partition->seeds[i].circle_radius + ML_CIRCLE_FRINGE)
        areas[pixel] = i + 1;

  lines = ml_trace_lines (partition->raster, areas, job, until);
  add_lines (lines, table);
  ML_FOR_EACH (const MlDrawnLine, line, lines)
    {
      const double *clarity = get_evidence (table, line->from, line->to)->clarity;

      if (MIN (clarity[0], clarity[1]) >= BOLD_LINE)
        is_joined[line->from] = is_joined[line->to] = TRUE;
    }
  for (guint i = 1; i <= partition->n_seeds; i++)
    n_joined += is_joined[i];
  return n_joined / partition->n_seeds;
}

/* How much each kind of evidence adds to the log-odds of a border. */
typedef struct
{
  double base, frontage, remoteness, outline, line;
} Weights;

/* Fitted to finished maps. The base for flat art is then lowered: where outlines are so clear, a
 * wrong suggestion annoys more than a missing one. */
static const Weights weights[] = {
  [ML_ART_FLAT] = { 1.9, 1.7, -1.2, 2.6, 0.5 },
  [ML_ART_TEXTURED] = { 2.75, 1.2, -1.85, 1.45, 1.3 },
  [ML_ART_NETWORK] = { -1.8, 1.25, -4.1, 0, 10 },
};

double
ml_evidence_weigh (const MlEvidence *evidence, const MlPartition *partition, MlArtStyle style)
{
  const MlSeed *a = &partition->seeds[evidence->a], *b = &partition->seeds[evidence->b];
  const Weights *weight =
      &weights[style == ML_ART_FLAT && !(a->is_enclosed && b->is_enclosed) ? ML_ART_TEXTURED
                                                                           : style];
  double distance = ml_point_distance (a->point, b->point) + 1;
  double both_ways = MIN (evidence->clarity[0], evidence->clarity[1]);
  double line_frontage = both_ways * both_ways * MIN (evidence->line_length / LONG_LINE, 1);
  double odds = weight->base
                + weight->frontage * log (0.02 + evidence->frontage / distance + line_frontage)
                + weight->remoteness * log (distance / sqrt (a->spacing * b->spacing))
                + weight->outline * MIN (evidence->outline / FULL_OUTLINE, 1)
                + weight->line * MAX (evidence->clarity[0], evidence->clarity[1]);

  if (partition->is_tiled && evidence->land > 0)
    odds = 2 * log (evidence->land / (CORNER_EDGE * sqrt (a->spacing * b->spacing)));
  return 1 / (1 + exp (-odds));
}

MlClue
ml_evidence_get_clue (const MlEvidence *evidence)
{
  if (MAX (evidence->land, evidence->outline) >= 3)
    return ML_CLUE_SHARED_EDGE;
  return MAX (evidence->clarity[0], evidence->clarity[1]) >= CLEAR_LINE ? ML_CLUE_DRAWN_LINE
                                                                        : ML_CLUE_LAYOUT;
}
