/* The table of evidence, and the part of it that comes from drawn lines. */

#include "config.h"

#include "imaging/regions/ml-border-evidence.h"

#include "imaging/regions/ml-line-tracer.h"
#include "imaging/regions/ml-palette.h"

/* A line this clear from both ends is not part of a name beside a circle. */
#define BOLD_LINE 0.45
/* The share of the circles that lines join in a network. */
#define MAJORITY 0.7
/* In spacings. */
#define MAX_ARC 3.5
#define MIN_ARC_CLARITY 0.2
/* How far apart the two halves of a route may leave the picture, as a share of its side. */
#define MAX_WRAP_OFFSET 0.08
#define MIN_ARROW_LENGTH 15
/* Two sightings are of one line if their middles are this close. */
#define SAME_LINE 7
#define ROUTE_LENGTH 60
/* A ship is as large as its hull and its name, for a line that ends there. */
#define HULL_REACH (5 * ML_REACH_UNIT)
#define NAME_REACH (22 * ML_REACH_UNIT)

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

MlEvidence *
ml_evidence_table_get (GHashTable *table, guint owner, guint other)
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
add_arrows (const MlRaster *raster, const MlDrawnLine *line, MlEvidence *evidence)
{
  gboolean at_start = ml_drawn_line_has_arrow (line, 0, raster);

  if (at_start == ml_drawn_line_has_arrow (line, 1, raster))
    evidence->no_arrows += line->clarity;
  else
    evidence->arrows[at_start == (line->from > line->to)] += line->clarity;
}

static void
add_line (const MlRaster *raster, const MlDrawnLine *line, GHashTable *table)
{
  MlEvidence *evidence = ml_evidence_table_get (table, line->from, line->to);
  double *clarity = line->is_dotted ? &evidence->dots : &evidence->clarity[line->from > line->to];

  if (line->clarity > ml_evidence_get_clarity (evidence))
    evidence->line_length = line->length;
  if (line->clarity > 0.8 * *clarity && line->length >= MIN_ARROW_LENGTH)
    add_arrows (raster, line, evidence);
  *clarity = MAX (*clarity, line->clarity);
}

/* Makes one line in @joins of each that leaves and the clearest that leaves opposite it. */
static void
add_wraps (const MlRaster *raster, GArray *exits, GArray *joins, GHashTable *table)
{
  ML_FOR_EACH (const MlDrawnLine, line, exits)
    {
      int side = ml_line_end_find_exit (line->ends[1], raster);
      const MlDrawnLine *partner = NULL;
      double best = 0;

      ML_FOR_EACH (const MlDrawnLine, other, exits)
        {
          MlPoint p = line->ends[1].point, q = other->ends[1].point;
          double offset = side <= ML_SIDE_RIGHT ? fabs (p.y - q.y) / raster->height
                                                : fabs (p.x - q.x) / raster->width;
          double clarity = MIN (line->clarity, other->clarity) * (1 - offset / MAX_WRAP_OFFSET / 2);

          if (offset < MAX_WRAP_OFFSET && clarity > best && other->from != line->from
              && ml_line_end_find_exit (other->ends[1], raster) == (side ^ 1))
            {
              best = clarity;
              partner = other;
            }
        }
      if (partner != NULL)
        {
          MlEvidence *evidence = ml_evidence_table_get (table, line->from, partner->from);
          MlDrawnLine whole = *line;

          evidence->wrap = MAX (evidence->wrap, best);
          whole.to = partner->from;
          whole.length += partner->length;
          whole.clarity = best;
          whole.ends[1] = partner->ends[0];
          g_array_append_val (joins, whole);
        }
    }
}

static MlPoint
get_middle (const MlDrawnLine *line)
{
  MlPoint p = line->ends[0].point, q = line->ends[1].point;

  return (MlPoint){ (p.x + q.x) / 2, (p.y + q.y) / 2 };
}

static int
compare_middles (gconstpointer a, gconstpointer b)
{
  return (get_middle (a).y > get_middle (b).y) - (get_middle (a).y < get_middle (b).y);
}

/* A chain of dots says where it ends more exactly than a walker does. */
static double
get_vote (const MlDrawnLine *line)
{
  return line->clarity * line->clarity * (line->is_dotted ? 5 : 1);
}

/* The share of the sightings of one line that agree on its ends. @lines are from the top down. */
static double
measure_agreement (GArray *lines, guint index)
{
  const MlDrawnLine *all = &g_array_index (lines, MlDrawnLine, 0), *line = &all[index];
  MlPoint middle = get_middle (line);
  double alike = 0, total = G_MINFLOAT;

  while (index > 0 && get_middle (&all[index - 1]).y > middle.y - SAME_LINE)
    index--;
  for (; index < lines->len && get_middle (&all[index]).y < middle.y + SAME_LINE; index++)
    if (fabs (get_middle (&all[index]).x - middle.x) < SAME_LINE)
      {
        guint n_shared = (all[index].from == line->from || all[index].from == line->to)
                         + (all[index].to == line->from || all[index].to == line->to);

        total += (n_shared > 0) * get_vote (&all[index]);
        alike += (n_shared == 2) * get_vote (&all[index]);
      }
  return alike / total;
}

/* The routes of one picture look alike, and the long and clear lines are routes. */
static void
compare_lines (GArray *lines, GHashTable *table)
{
  g_autofree MlPalette *colours = g_new0 (MlPalette, 1);
  float commonest = G_MINFLOAT;

  g_array_sort (lines, compare_middles);
  ML_FOR_EACH (const MlDrawnLine, line, lines)
    ml_palette_add (colours, line->colour,
                    get_vote (line) * pow (MIN (line->length / ROUTE_LENGTH, 1), 2));
  ml_palette_finish (colours, 1, 12);
  ML_FOR_EACH (const MlDrawnLine, line, lines)
    commonest = fmaxf (commonest, ml_palette_get_share (colours, line->colour));

  for (guint i = 0; i < lines->len; i++)
    {
      const MlDrawnLine *line = &g_array_index (lines, MlDrawnLine, i);
      MlEvidence *evidence = ml_evidence_table_get (table, line->from, line->to);

      evidence->support += line->clarity;
      evidence->undisputed += line->clarity * measure_agreement (lines, i);
      evidence->typical +=
          line->clarity * sqrtf (ml_palette_get_share (colours, line->colour) / commonest);
    }
}

static gboolean
is_ignored (const MlPartition *partition, const MlDrawnLine *line)
{
  int middle = ml_raster_locate (partition->raster, get_middle (line).x, get_middle (line).y);

  /* A short line in a barrier is a stroke of that. */
  return partition->marks[middle]
         & (ML_MARK_IGNORED | (line->length < MIN_ARROW_LENGTH ? ML_MARK_BARRIER : 0));
}

static void
add_lines (const MlPartition *partition, GArray *lines, GHashTable *table)
{
  g_autoptr (GArray) exits = ml_array_new (MlDrawnLine);
  g_autoptr (GArray) joins = ml_array_new (MlDrawnLine);

  ML_FOR_EACH (const MlDrawnLine, line, lines)
    if (!is_ignored (partition, line))
      g_array_append_vals (line->to == 0 ? exits : joins, line, 1);
  if (!partition->is_tiled)
    add_wraps (partition->raster, exits, joins, table);
  ML_FOR_EACH (const MlDrawnLine, line, joins)
    add_line (partition->raster, line, table);
  compare_lines (joins, table);
}

/* The seed at which a line ends if it reaches @pixel, counted from 1, or 0. */
static guint
get_landing (const MlPartition *partition, int pixel, gboolean is_flat)
{
  const MlSeed *seed = &partition->seeds[partition->owners[pixel] - 1];
  int reach = partition->reach[pixel];

  if (is_flat && seed->is_enclosed && reach > ML_OUTLINE_REACH)
    return 0;
  if (seed->is_afloat
      && reach <= (partition->marks[pixel] & ML_MARK_CLUTTER ? NAME_REACH : HULL_REACH))
    return partition->owners[pixel];
  return ml_partition_get_region (partition, pixel);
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
    areas[i] = get_landing (partition, i, is_flat);
  lines = ml_trace_lines (partition->raster, areas, job, until);
  if (!partition->is_tiled)
    ml_trace_dotted_lines (partition->raster, partition->ground, areas, lines);
  add_lines (partition, lines, table);
}

static gboolean
is_network (const MlPartition *partition, GHashTable *table)
{
  g_autofree guint8 *is_joined = g_new0 (guint8, partition->n_seeds);
  GHashTableIter iter;
  const MlEvidence *evidence;
  guint n_joined = 0;

  g_hash_table_iter_init (&iter, table);
  while (g_hash_table_iter_next (&iter, (gpointer *) &evidence, NULL))
    if (MIN (evidence->clarity[0], evidence->clarity[1]) >= BOLD_LINE)
      is_joined[evidence->a] = is_joined[evidence->b] = TRUE;
  for (guint i = 0; i < partition->n_seeds; i++)
    n_joined += is_joined[i];
  return n_joined >= MAJORITY * partition->n_seeds;
}

static void
add_arcs (const MlPartition *partition, const guint16 *areas, GHashTable *table, MlJob *job)
{
  for (guint b = 0; b < partition->n_seeds && ml_job_advance (job, ml_job_get_fraction (job)); b++)
    for (guint a = 0; a < b; a++)
      {
        const MlSeed *p = &partition->seeds[a], *q = &partition->seeds[b];
        double clarity = 0;

        if (ml_point_distance (p->point, q->point) < MAX_ARC * sqrt (p->spacing * q->spacing)
            || g_hash_table_contains (table, &(MlEvidence){ a, b }))
          clarity = ml_fit_arc (partition->raster, areas, p->point, q->point);
        if (clarity >= MIN_ARC_CLARITY)
          ml_evidence_table_get (table, a + 1, b + 1)->arc = clarity;
      }
}

gboolean
ml_gather_circle_lines (const MlPartition *partition, GHashTable *table, MlJob *job, double until)
{
  g_autofree guint16 *areas = g_new0 (guint16, ml_raster_get_area (partition->raster));
  g_autoptr (GArray) lines = NULL;

  for (guint i = 0; i < partition->n_seeds; i++)
    if (partition->seeds[i].circle_radius > 0)
      ML_FOR_EACH_PIXEL_NEAR (pixel, partition->raster, partition->seeds[i].point,
                              partition->seeds[i].circle_radius + ML_CIRCLE_FRINGE)
        areas[pixel] = i + 1;

  lines = ml_trace_lines (partition->raster, areas, job, until);
  add_lines (partition, lines, table);
  if (!is_network (partition, table))
    {
      /* Among regions, only a line that is plain from both circles is no outline or name. */
      GHashTableIter iter;
      const MlEvidence *evidence;

      g_hash_table_iter_init (&iter, table);
      while (g_hash_table_iter_next (&iter, (gpointer *) &evidence, NULL))
        if (MIN (evidence->clarity[0], evidence->clarity[1]) < BOLD_LINE)
          g_hash_table_iter_remove (&iter);
      return FALSE;
    }
  add_arcs (partition, areas, table, job);
  return TRUE;
}
