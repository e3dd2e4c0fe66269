/* Turns evidence into the chance of a border. Each pair is described by its own measurements, by
 * its place among its neighbours and by the manner of the whole picture. A neural network with one
 * hidden layer weighs those. build-aux/training/fit_borders.py fits it to finished maps by maximum
 * likelihood, which is what calibrates it.
 *
 * Where regions tile the picture or the user drew them, the length of a shared edge is enough. */

#include "config.h"

#include "imaging/regions/ml-border-model.h"

/* A shared outline this long leaves no doubt; a shorter one may be a corner. */
#define FULL_OUTLINE 8
/* In a tiled picture, a shared edge of this many spacings is as likely a corner as a border. */
#define CORNER_EDGE 0.08
/* The same for drawn regions, in pixels. */
#define DRAWN_CORNER_EDGE 2
/* Regions that only share a corner may seem to touch along this much. */
#define MAX_CORNER 12
#define CLEAR_LINE 0.3
/* A length that specks and letters seldom reach. */
#define LONG_LINE 35
#define NO_GAP 300
/* An arrow is easily misread, so it is always put to the user. */
#define MAX_ARROW_CERTAINTY 0.85
#define MAX_UNSEEN_CERTAINTY 0.5

typedef struct
{
  float weights[ML_N_BORDER_FEATURES], bias;
  float output; /* the weight of this unit in the log-odds */
} Unit;

#include "imaging/regions/ml-border-weights.h"

/* What is known of the whole picture. */
typedef struct
{
  const MlPartition *partition;
  MlArtStyle style;
  double circled;      /* the share of the seeds */
  double *rims;        /* for each seed, the length of its frontiers on land */
  double *clutter;     /* for each seed, that share of its region, as in a forest */
  guint *parts;        /* a union–find of the seeds */
  guint *n_neighbours; /* among the pairs judged so far */
} Context;

MlClue
ml_evidence_get_clue (const MlEvidence *evidence)
{
  if (MAX (evidence->contact.land, evidence->contact.outline) >= 3)
    return ML_CLUE_SHARED_EDGE;
  return ml_evidence_get_clarity (evidence) >= CLEAR_LINE ? ML_CLUE_DRAWN_LINE : ML_CLUE_LAYOUT;
}

/* A rough order of merit, which needs no weights. */
static double
estimate (const MlEvidence *evidence)
{
  const MlContact *contact = &evidence->contact;
  double edge = contact->plain + contact->outline + 0.2 * contact->land;
  double line = ml_evidence_get_clarity (evidence)
                + MIN (evidence->clarity[0], evidence->clarity[1]) + evidence->dots + evidence->arc;

  return edge / (edge + FULL_OUTLINE) + 0.6 * line
         + (contact->gap > 0 ? 1 / (contact->gap + 8) : 0);
}

static int
compare_estimates (gconstpointer first, gconstpointer second)
{
  const MlEvidence *p = ((const MlVerdict *) first)->evidence;
  const MlEvidence *q = ((const MlVerdict *) second)->evidence;

  if (estimate (p) != estimate (q))
    return estimate (p) < estimate (q) ? 1 : -1;
  return p->a != q->a ? (int) (p->a - q->a) : (int) (p->b - q->b);
}

/* Returns whether the pair joins two parts of the map that no likelier pair joins. */
static gboolean
join_parts (Context *context, guint a, guint b)
{
  while (context->parts[a] != 0)
    a = context->parts[a] - 1;
  while (context->parts[b] != 0)
    b = context->parts[b] - 1;
  if (a != b)
    context->parts[MAX (a, b)] = MIN (a, b) + 1;
  return a != b;
}

/* Below 1 if another seed lies in the circle that has the two at the ends of a diameter. */
static double
measure_clearance (const MlPartition *partition, const MlSeed *a, const MlSeed *b)
{
  MlPoint middle = { (a->point.x + b->point.x) / 2, (a->point.y + b->point.y) / 2 };
  double radius = ml_point_distance (a->point, b->point) / 2 + 1, least = 4 * radius * radius;

  for (const MlSeed *seed = partition->seeds; seed < partition->seeds + partition->n_seeds; seed++)
    {
      double dx = seed->point.x - middle.x, dy = seed->point.y - middle.y;

      if (seed != a && seed != b)
        least = MIN (least, dx * dx + dy * dy);
    }
  return sqrt (least) / radius;
}

/* The length of the edge between their Voronoi cells, as a share of their distance, up to 1. It is
 * below 0 where there is none. */
static double
measure_bisector (const MlPartition *partition, const MlSeed *a, const MlSeed *b)
{
  MlPoint p = a->point, q = b->point;
  double low = -0.5, high = 0.5;

  for (const MlSeed *seed = partition->seeds; seed < partition->seeds + partition->n_seeds; seed++)
    {
      MlPoint r = seed->point;
      double side = (r.y - p.y) * (q.x - p.x) - (r.x - p.x) * (q.y - p.y);
      double power = (r.x - p.x) * (r.x - q.x) + (r.y - p.y) * (r.y - q.y);

      if (side > 0)
        high = MIN (high, power / side / 2);
      else if (side < 0)
        low = MAX (low, power / side / 2);
    }
  return MAX (high - low, -1);
}

static void
describe (Context *context, MlVerdict *verdict)
{
  const MlEvidence *evidence = verdict->evidence;
  const MlContact *contact = &evidence->contact;
  const MlSeed *a = &context->partition->seeds[evidence->a];
  const MlSeed *b = &context->partition->seeds[evidence->b];
  double distance = ml_point_distance (a->point, b->point) + 1;
  double spacing = sqrt (a->spacing * b->spacing), land = contact->land + 2;
  double length = MIN (evidence->line_length / LONG_LINE, 1);
  double both_ways = MIN (evidence->clarity[0], evidence->clarity[1]);
  const float features[] = {
    /* Layout */
    evidence->wrap > 0 ? 0 : log (distance / spacing),
    evidence->wrap > 0 ? 1 : measure_clearance (context->partition, a, b),
    measure_bisector (context->partition, a, b),
    log (0.02 + contact->frontage / distance),
    log (contact->gap > 0 ? contact->gap : NO_GAP),
    a->is_afloat || b->is_afloat,
    a->is_enclosed && b->is_enclosed,
    /* Edges */
    MIN (contact->outline / FULL_OUTLINE, 1),
    MIN (log1p (contact->tight), 3),
    MIN (log1p (contact->loose), 3),
    log1p (contact->land),
    sqrt (contact->land / (1 + MIN (context->rims[evidence->a], context->rims[evidence->b]))),
    log (0.2 + MIN (context->rims[evidence->a], context->rims[evidence->b]) / spacing),
    log1p (contact->strait),
    log1p (contact->plain),
    contact->plain / land,
    contact->wide / land,
    contact->cluttered / land,
    contact->cluttered / land * MIN (context->clutter[evidence->a], context->clutter[evidence->b])
        * 3,
    contact->faint / land,
    contact->odd / land,
    contact->boldness / land,
    contact->breadth / land,
    contact->barred / (contact->barred + land),
    MIN (ml_rgb_distance (a->colour, b->colour) / 40.0, 1),
    /* Lines */
    MAX (evidence->clarity[0], evidence->clarity[1]),
    both_ways,
    both_ways * length,
    ml_evidence_get_clarity (evidence) * length,
    log1p (evidence->support),
    evidence->undisputed / (evidence->support + 0.5),
    evidence->typical / (evidence->support + 0.5),
    evidence->dots,
    context->style == ML_ART_NETWORK ? MAX (evidence->arc, evidence->wrap) : 0,
    evidence->wrap,
    /* What a playable map needs */
    join_parts (context, evidence->a, evidence->b),
    1.0 / (1 + MIN (context->n_neighbours[evidence->a], context->n_neighbours[evidence->b])),
    /* The picture */
    context->style == ML_ART_FLAT,
    context->circled,
    context->circled * (1 - contact->plain / land),
  };

  G_STATIC_ASSERT (sizeof features == sizeof verdict->features);
  memcpy (verdict->features, features, sizeof features);
  context->n_neighbours[evidence->a]++;
  context->n_neighbours[evidence->b]++;
}

static double
run_network (const Unit *units, gsize n_units, const float *features)
{
  double odds = 0;

  for (const Unit *unit = units; unit < units + n_units; unit++)
    {
      double sum = unit->bias;

      for (int i = 0; i < ML_N_BORDER_FEATURES; i++)
        sum += unit->weights[i] * features[i];
      odds += unit->output * tanh (sum);
    }
  return odds;
}

static double
compute_log_odds (const Context *context, const MlVerdict *verdict)
{
  const MlContact *contact = &verdict->evidence->contact;
  const MlSeed *a = &context->partition->seeds[verdict->evidence->a];
  const MlSeed *b = &context->partition->seeds[verdict->evidence->b];

  if (context->partition->is_tiled && contact->land > 0)
    return 2 * log (contact->land / (CORNER_EDGE * sqrt (a->spacing * b->spacing)));
  if ((a->is_corrected || b->is_corrected) && contact->outline > 0)
    return 2 * log (contact->outline / DRAWN_CORNER_EDGE);
  if (context->style == ML_ART_NETWORK)
    return run_network (network_units, G_N_ELEMENTS (network_units), verdict->features);
  return run_network (region_units, G_N_ELEMENTS (region_units), verdict->features);
}

static double *
measure_clutter (const MlPartition *partition)
{
  g_autofree guint *areas = g_new0 (guint, partition->n_seeds);
  double *shares = g_new0 (double, partition->n_seeds);

  for (int i = 0; i < ml_raster_get_area (partition->raster); i++)
    if (ml_partition_get_region (partition, i) != 0)
      {
        areas[partition->owners[i] - 1]++;
        shares[partition->owners[i] - 1] += (partition->marks[i] & ML_MARK_CLUTTER) != 0;
      }
  for (guint i = 0; i < partition->n_seeds; i++)
    shares[i] /= MAX (areas[i], 1);
  return shares;
}

static void
describe_picture (Context *context, GArray *verdicts)
{
  const MlPartition *partition = context->partition;

  for (guint i = 0; i < partition->n_seeds; i++)
    context->circled += (partition->seeds[i].circle_radius > 0) / (double) partition->n_seeds;
  ML_FOR_EACH (const MlVerdict, verdict, verdicts)
    {
      const MlEvidence *evidence = verdict->evidence;

      context->rims[evidence->a] += evidence->contact.land;
      context->rims[evidence->b] += evidence->contact.land;
    }
}

static int
read_arrow (const MlEvidence *evidence)
{
  double towards_b = evidence->arrows[1] - evidence->arrows[0];

  if (ml_evidence_get_clue (evidence) != ML_CLUE_DRAWN_LINE
      || fabs (towards_b) <= evidence->no_arrows)
    return 0;
  return towards_b > 0 ? 1 : -1;
}

/* What no weights may overrule. */
static double
find_ceiling (const Context *context, const MlVerdict *verdict)
{
  const MlEvidence *evidence = verdict->evidence;
  const MlSeed *a = &context->partition->seeds[evidence->a];
  const MlSeed *b = &context->partition->seeds[evidence->b];

  /* Where outlines are so clear, anything wider is a barrier until a line crosses it. */
  if (context->style == ML_ART_FLAT && !context->partition->is_tiled && a->is_enclosed
      && b->is_enclosed && evidence->contact.outline + evidence->contact.tight == 0
      && ml_evidence_get_clarity (evidence) < CLEAR_LINE)
    return MAX_UNSEEN_CERTAINTY;
  /* A ship borders only what a line joins it to, or an island what it touches. */
  if (context->circled > 0.5 && (a->is_afloat || b->is_afloat)
      && evidence->contact.plain < FULL_OUTLINE && ml_evidence_get_clarity (evidence) == 0)
    return MAX_UNSEEN_CERTAINTY;
  return verdict->arrow != 0 ? MAX_ARROW_CERTAINTY : 1;
}

/* Seeds with nothing between them may be neighbours although their regions were not seen to meet.
 */
static void
add_close_pairs (GHashTable *table, const MlPartition *partition)
{
  for (guint b = 0; b < partition->n_seeds; b++)
    for (guint a = 0; a < b; a++)
      {
        const MlSeed *p = &partition->seeds[a], *q = &partition->seeds[b];

        if (ml_point_distance (p->point, q->point) < p->spacing + q->spacing
            && measure_bisector (partition, p, q) > 0)
          ml_evidence_table_get (table, a + 1, b + 1);
      }
}

/* Whether no hint rules it out. */
static gboolean
is_possible (const MlEvidence *evidence, const MlPartition *partition)
{
  const MlSeed *a = &partition->seeds[evidence->a], *b = &partition->seeds[evidence->b];

  return !a->is_ignored && !b->is_ignored
         && (ml_evidence_get_clarity (evidence) > 0
             || (a->inset == b->inset
                 && (evidence->contact.gap > 0 || evidence->contact.barred == 0)));
}

GArray *
ml_judge_borders (GHashTable *table, const MlPartition *partition, MlArtStyle style)
{
  GArray *verdicts = ml_array_new (MlVerdict);
  g_autofree guint *parts = g_new0 (guint, partition->n_seeds);
  g_autofree guint *n_neighbours = g_new0 (guint, partition->n_seeds);
  g_autofree double *rims = g_new0 (double, partition->n_seeds);
  g_autofree double *clutter = measure_clutter (partition);
  Context context = { partition,    style,          .clutter = clutter,
                      .rims = rims, .parts = parts, .n_neighbours = n_neighbours };
  GHashTableIter iter;
  const MlEvidence *evidence;

  if (style == ML_ART_TEXTURED && !partition->is_tiled)
    add_close_pairs (table, partition);
  g_hash_table_iter_init (&iter, table);
  while (g_hash_table_iter_next (&iter, (gpointer *) &evidence, NULL))
    if (is_possible (evidence, partition))
      g_array_append_vals (verdicts, &(MlVerdict){ evidence }, 1);
  g_array_sort (verdicts, compare_estimates);
  describe_picture (&context, verdicts);

  ML_FOR_EACH (MlVerdict, verdict, verdicts)
    {
      const MlContact *contact = &verdict->evidence->contact;

      describe (&context, verdict);
      verdict->certainty = 1 / (1 + exp (-compute_log_odds (&context, verdict)));
      verdict->clue = ml_evidence_get_clue (verdict->evidence);
      if (verdict->clue == ML_CLUE_SHARED_EDGE && !partition->is_tiled
          && MAX (contact->land, contact->outline) < MAX_CORNER)
        verdict->clue = ML_CLUE_LAYOUT;
      verdict->arrow = partition->is_tiled ? 0 : read_arrow (verdict->evidence);
      verdict->ceiling = find_ceiling (&context, verdict);
      verdict->certainty = MIN (verdict->certainty, verdict->ceiling);
    }
  return verdicts;
}
