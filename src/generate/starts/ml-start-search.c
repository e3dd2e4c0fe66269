/* Searches for fair starts by hill climbing with random restarts. A move shifts one side's centre
 * or changes its seed. The first stage finds how far apart the sides can be, and later ones even
 * them out. Effort is counted in steps rather than time, so a seed gives the same layout on every
 * machine. */

#include "config.h"

#include <string.h>

#include "generate/starts/ml-start-score.h"

/* A stage ends when it reaches either limit. */
#define LAYOUTS_PER_STAGE 6000
#define WORK_PER_STAGE 25000000
/* A climb ends after this many moves for each side that bring nothing. */
#define PATIENCE 40

typedef struct
{
  MlStartLayout *layout;
  MlStartGraph *graph;
  guint n_sides;
  MlRandom random;
  MlJob *job;

  GArray *sites;    /* the territories that make good centres */
  guint *pinned_to; /* by side: 1 + the centre that a pin fixes, or 0 */
  guint wished_separation;

  guint layouts_left;
  guint64 work_limit;
  MlStartRecipe *current, *best;
  MlStartScore best_score;
} Search;

static void
begin_stage (Search *search, guint effort)
{
  search->layouts_left = effort * LAYOUTS_PER_STAGE;
  search->work_limit = search->graph->work + (guint64) effort * WORK_PER_STAGE;
}

static gboolean
may_go_on (Search *search)
{
  return search->layouts_left > 0 && search->graph->work < search->work_limit
         && !ml_job_is_cancelled (search->job);
}

static int
get_centre_favour (Search *search, guint territory)
{
  const MlStartSettings *settings = search->layout->settings;
  const MlStartTerritory *entry = ml_start_settings_get_territory (settings, territory);

  if (entry->is_reserved || entry->pin > 0)
    return 0;
  return ml_start_settings_get_favour (settings, g_array_index (settings->own_units, guint, 0),
                                       territory);
}

static gboolean
meets_quotas (Search *search, guint territory, GArray *nearby)
{
  const MlStartSettings *settings = search->layout->settings;

  if (settings->quotas->len > 0)
    ml_start_graph_list_near (search->graph, territory, settings->numbers[ML_START_RADIUS], nearby);
  ML_FOR_EACH (const MlStartQuota, quota, settings->quotas)
    if (ml_start_layout_miss_quota (search->layout, quota, nearby) > 0)
      return FALSE;
  return TRUE;
}

/* Past the work limit, quotas go unchecked here. The score still counts them. */
static void
list_sites (Search *search)
{
  g_autoptr (GArray) nearby = ml_array_new (MlVisit);

  begin_stage (search, 1);
  for (guint territory = 0; territory < search->graph->size; territory++)
    if (get_centre_favour (search, territory) > 0
        && (!may_go_on (search) || meets_quotas (search, territory, nearby)))
      g_array_append_val (search->sites, territory);

  if (search->sites->len >= search->n_sides)
    return;
  for (guint territory = 0; territory < search->graph->size; territory++)
    g_array_append_val (search->sites, territory);
}

static guint
draw_site (Search *search)
{
  return g_array_index (search->sites, guint,
                        ml_random_below (&search->random, search->sites->len));
}

/* As in Xconq, a site is offered and then taken with the chance that its terrain is favoured. */
static gboolean
accepts_site (Search *search, guint territory)
{
  return (int) ml_random_below (&search->random, 100) < get_centre_favour (search, territory);
}

static guint
draw_favoured_site (Search *search)
{
  guint site = draw_site (search);

  for (guint tries = 0; tries < 100 && !accepts_site (search, site); tries++)
    site = draw_site (search);
  return site;
}

/* Of some sites, the one whose distance from @centres comes nearest to @target. */
static guint
find_site_apart (Search *search, GArray *centres, guint target)
{
  g_autofree guint *steps = g_new0 (guint, search->graph->size);
  guint best_miss = G_MAXUINT;
  guint best = 0;
  const MlVisit *visit;

  ml_start_graph_walk (search->graph, (const guint *) (gpointer) centres->data, centres->len);
  while ((visit = ml_start_graph_next (search->graph, G_MAXUINT)) != NULL)
    steps[visit->territory] = visit->steps;

  for (guint tries = 0; tries < 30; tries++)
    {
      guint site = draw_favoured_site (search);
      guint miss = MAX (steps[site], target) - MIN (steps[site], target);

      if (miss < best_miss)
        {
          best_miss = miss;
          best = site;
        }
    }
  return best;
}

static void
scatter (Search *search)
{
  g_autoptr (GArray) centres = g_array_copy (search->layout->pinned);
  guint limit = search->layout->settings->numbers[ML_START_SEPARATION_MAX];

  for (guint i = 0; i < search->n_sides; i++)
    {
      MlStartRecipe *recipe = &search->current[i];

      recipe->seed = ml_random_next (&search->random);
      if (search->pinned_to[i] > 0)
        recipe->centre = search->pinned_to[i] - 1;
      else
        recipe->centre = find_site_apart (search, centres, limit > 0 ? limit : search->graph->size);
      g_array_append_val (centres, recipe->centre);
    }
}

static guint
walk_at_random (Search *search, guint territory)
{
  const guint *first = search->graph->first_target;

  for (guint steps = 1 + ml_random_below (&search->random, 3); steps > 0; steps--)
    if (first[territory + 1] > first[territory])
      territory =
          search->graph->targets[first[territory]
                                 + ml_random_below (&search->random,
                                                    first[territory + 1] - first[territory])];
  return territory;
}

static void
vary (Search *search, guint side)
{
  MlStartRecipe *recipe = &search->current[side];
  gboolean seed_matters =
      search->layout->sides[side].held->len > 1 || search->layout->neutrals->len > 0;
  guint choice = ml_random_below (&search->random, seed_matters ? 6 : 4);
  guint centre =
      choice == 0 ? draw_favoured_site (search) : walk_at_random (search, recipe->centre);

  if (choice < 4 && search->pinned_to[side] == 0 && (choice == 0 || accepts_site (search, centre)))
    recipe->centre = centre;
  else
    recipe->seed = ml_random_next (&search->random);
}

static MlStartScore
try_current (Search *search, MlStartAim judge)
{
  MlStartScore score;

  ml_start_layout_build (search->layout, search->current);
  score = ml_start_score (search->layout, search->wished_separation);
  search->layouts_left -= search->layouts_left > 0;
  if (ml_start_score_compare (&score, &search->best_score, judge) < 0)
    {
      search->best_score = score;
      memcpy (search->best, search->current, search->n_sides * sizeof *search->best);
    }
  return score;
}

/* Moves that leave the score equal are kept, so that a climb can cross a plateau. */
static void
climb (Search *search, MlStartAim aim, MlStartAim judge)
{
  MlStartScore score = try_current (search, judge);

  for (guint idle = 0; idle < PATIENCE * search->n_sides && may_go_on (search); idle++)
    {
      guint side = ml_random_below (&search->random, search->n_sides);
      MlStartRecipe before = search->current[side];
      MlStartScore varied;
      int order;

      vary (search, side);
      varied = try_current (search, judge);
      order = ml_start_score_compare (&varied, &score, aim);
      if (order > 0)
        search->current[side] = before;
      else
        score = varied;
      if (order < 0)
        idle = 0;
    }
}

/* The first climb is from the best so far, scored again for this stage's aim. */
static void
run_stage (Search *search, MlStartAim aim, guint effort)
{
  MlStartAim judge = aim == ML_AIM_APART ? ML_AIM_APART : ML_AIM_BEST;

  begin_stage (search, effort);
  memcpy (search->current, search->best, search->n_sides * sizeof *search->best);
  search->best_score.faults = G_MAXUINT;
  do
    {
      climb (search, aim, judge);
      scatter (search);
    }
  while (may_go_on (search));
}

/* Equal steps alone would put every side next door to a rival, so with no minimum the sides are
 * kept at three quarters of the widest separation that the map has room for. */
static void
run_stages (Search *search)
{
  guint minimum = search->layout->settings->numbers[ML_START_SEPARATION_MIN];
  guint widest;

  run_stage (search, ML_AIM_APART, 1);
  if (search->best_score.faults > 0)
    run_stage (search, ML_AIM_APART, 3);
  widest = search->graph->size - search->best_score.closeness;
  search->wished_separation = minimum > 0 ? MIN (minimum, widest) : (3 * widest + 3) / 4;

  run_stage (search, ML_AIM_FAIR, 3);
  if (search->best_score.separation_spread > 1)
    run_stage (search, ML_AIM_LEVEL, 2);
}

void
ml_start_search (MlStartLayout *layout, guint64 seed, MlJob *job)
{
  guint n_sides = layout->settings->n_sides;
  g_autoptr (GArray) sites = ml_array_new (guint);
  g_autofree guint *pinned_to = g_new0 (guint, n_sides);
  g_autofree MlStartRecipe *current = g_new0 (MlStartRecipe, n_sides);
  g_autofree MlStartRecipe *best = g_new0 (MlStartRecipe, n_sides);
  Search search = { layout,      layout->graph, n_sides,   ml_random_seed (seed, 0),
                    job,         sites,         pinned_to, .current = current,
                    .best = best };

  for (guint i = layout->pinned->len; i-- > 0;)
    {
      guint territory = g_array_index (layout->pinned, guint, i);

      pinned_to[ml_start_settings_get_territory (layout->settings, territory)->pin - 1] =
          territory + 1;
    }

  list_sites (&search);
  scatter (&search);
  memcpy (best, current, n_sides * sizeof *best);
  run_stages (&search);
  ml_start_layout_build (layout, best);
}
