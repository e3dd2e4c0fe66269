/* Plans a campaign as a forest that grows from the mover's territories, as in Prim's algorithm.
 * Each step is taken by the column with the most troops to spare, and a column would rather go on
 * from its tip than split. Targets that no column borders are joined by their routes. */

#include "config.h"

#include "games/conquer/bots/ml-campaign.h"

#include <math.h>

/* In troops */
#define SPLIT_PENALTY 1.5F
#define NEW_COLUMN_PENALTY 1.0F
#define LOOSE_END_PENALTY 0.3F

/* MlPlanner.states */
enum
{
  UNTOUCHED,
  TO_TAKE,
  TO_HIT,
  BOMBARDED,
  FIRST_COLUMN, /* plus twice the index of the column that stands there, plus 1 if it has left */
};

typedef struct
{
  MlCampaign *campaign;
  const MlPlanner *planner;
  const MlOutlook *outlook;
  const MlRoutes *routes;
  guint8 *states;
  guint pending[ML_MAX_STEPS];
  guint n_pending;
} Builder;

static inline float
get_surplus (const MlColumn *column)
{
  return (float) (column->spare - column->n_staying) - ML_LOSS_RATE * column->defenders;
}

static gboolean
add_pending (Builder *builder, guint slot, guint8 state)
{
  if (builder->campaign->n_steps + builder->n_pending == ML_MAX_STEPS)
    return FALSE;

  builder->states[slot] = state;
  builder->pending[builder->n_pending++] = slot;
  return TRUE;
}

/* Adds the territories on the way to @slot. Returns whether there were any, and all fitted. */
static gboolean
add_route (Builder *builder, guint slot)
{
  const MlRoutes *routes = builder->routes;
  guint n_before = builder->n_pending;

  slot = (builder->states[slot] == TO_HIT ? routes->hit : routes->take)[slot].from;
  for (; slot != ML_NO_SLOT && !ml_outlook_is_mine (builder->outlook, slot);
       slot = routes->take[slot].from)
    if (builder->states[slot] == TO_HIT)
      builder->states[slot] = TO_TAKE;
    else if (builder->states[slot] >= BOMBARDED)
      break;
    else if (builder->planner->is_claimed[slot]
             || (builder->states[slot] == UNTOUCHED && !add_pending (builder, slot, TO_TAKE)))
      return FALSE;
  return builder->n_pending > n_before;
}

static gboolean
add_nearest_route (Builder *builder)
{
  const MlRoute *routes = builder->routes->hit;
  guint nearest = builder->pending[0];

  for (guint i = 1; i < builder->n_pending; i++)
    if (routes[builder->pending[i]].cost < routes[nearest].cost)
      nearest = builder->pending[i];
  return add_route (builder, nearest);
}

/* How well placed @from is to attack; -ML_OUT_OF_REACH if it cannot. */
static inline float
rate_source (const Builder *builder, guint from)
{
  guint state = builder->states[from];

  if (state >= FIRST_COLUMN)
    return get_surplus (&builder->campaign->columns[(state - FIRST_COLUMN) / 2])
           - SPLIT_PENALTY * (float) ((state - FIRST_COLUMN) % 2);
  if (ml_outlook_is_mine (builder->outlook, from)
      && !ml_match_is_entrenched (builder->outlook->match, from))
    return (float) builder->planner->spare[from] - NEW_COLUMN_PENALTY
           + builder->outlook->noise[from];
  return -ML_OUT_OF_REACH;
}

/* The best way into @to. Targets with few others beside them come first, or they would be left
 * behind: Warnsdorff's rule. */
static float
rate_target (const Builder *builder, guint to, MlStep *step)
{
  float best = -ML_OUT_OF_REACH, penalty = builder->outlook->noise[to];

  ML_FOR_EACH_EDGE (edge, builder->outlook->map->graph->in, to)
    {
      guint state = builder->states[edge->place];
      gboolean is_bombardment = edge->type == ML_LINK_BOMBARDMENT;
      float rating;

      if (state == TO_TAKE || state == TO_HIT)
        {
          penalty += LOOSE_END_PENALTY;
          continue;
        }

      rating =
          rate_source (builder, edge->place) - (is_bombardment ? 0.5F : builder->routes->tolls[to]);
      if (rating > best && (!is_bombardment || builder->states[to] == TO_HIT)
          && ml_outlook_is_open (builder->outlook, edge))
        {
          best = rating;
          *step = (MlStep){ edge->place, to, .is_bombardment = is_bombardment };
        }
    }
  return best - penalty;
}

static void
add_step (Builder *builder, MlStep step)
{
  MlCampaign *campaign = builder->campaign;
  MlColumn *column;

  if (builder->states[step.from] < FIRST_COLUMN)
    {
      step.column = campaign->n_columns++;
      campaign->columns[step.column] =
          (MlColumn){ step.from, builder->planner->spare[step.from], .n_staying = -1,
                      .defenders = ML_LAST_DEFENDER_DISCOUNT };
    }
  else
    step.column = (builder->states[step.from] - FIRST_COLUMN) / 2;

  column = &campaign->columns[step.column];
  column->defenders += (float) builder->outlook->match->troops[step.to] - ML_LAST_DEFENDER_DISCOUNT;
  column->n_staying += !step.is_bombardment || column->n_staying < 0;
  builder->states[step.from] = FIRST_COLUMN + 2 * step.column + !step.is_bombardment;
  builder->states[step.to] = step.is_bombardment ? BOMBARDED : FIRST_COLUMN + 2 * step.column;
  campaign->steps[campaign->n_steps++] = step;
}

static gboolean
grow (Builder *builder)
{
  while (builder->n_pending > 0)
    {
      float best = -ML_OUT_OF_REACH / 2;
      guint chosen = ML_NO_SLOT;
      MlStep best_step = { 0 }, step = { 0 };

      for (guint i = 0; i < builder->n_pending; i++)
        {
          float rating = rate_target (builder, builder->pending[i], &step);

          if (rating > best)
            {
              best = rating;
              best_step = step;
              chosen = i;
            }
        }

      if (chosen != ML_NO_SLOT)
        {
          builder->pending[chosen] = builder->pending[--builder->n_pending];
          add_step (builder, best_step);
        }
      else if (!add_nearest_route (builder))
        return FALSE;
    }
  return builder->campaign->n_steps > 0;
}

static void
appraise (MlCampaign *campaign, MlOutlook *outlook, const MlAim *aim, gboolean is_just_the_aim)
{
  MlTransfer transfers[ML_MAX_STEPS];

  campaign->worth = 0;
  campaign->losses = 0;
  for (guint i = 0; i < campaign->n_steps; i++)
    {
      const MlStep *step = &campaign->steps[i];
      guint owner = ml_match_get_owner (outlook->match, step->to);

      transfers[i] = (MlTransfer){ step->to, owner, step->is_bombardment ? 0 : outlook->me };
      campaign->worth += outlook->enmity[owner] * (float) outlook->match->troops[step->to];
      /* The troop that stays is only lost on a killer neutral. */
      campaign->losses +=
          ml_outlook_get_cost (outlook, step->to) - (float) !outlook->map->is_killer[step->to];
    }

  campaign->worth +=
      is_just_the_aim
          ? aim->worth
          : aim->extra + ml_outlook_appraise (outlook, transfers, campaign->n_steps, aim->hold);
}

gboolean
ml_campaign_plan (MlCampaign *campaign,
                  const MlPlanner *planner,
                  const MlRoutes *routes,
                  const guint *targets,
                  const MlAim *aim,
                  gboolean follows_routes)
{
  Builder builder = { campaign, planner, planner->outlook, routes, planner->states };
  gboolean is_planned;
  guint n_targets;

  campaign->n_steps = campaign->n_columns = 0;
  for (guint i = 0; i < aim->count; i++)
    if (!planner->is_claimed[targets[i]])
      add_pending (&builder, targets[i], aim->is_denial ? TO_HIT : TO_TAKE);
  n_targets = builder.n_pending;
  if (follows_routes && builder.n_pending > 0)
    add_nearest_route (&builder);
  is_planned = grow (&builder);

  for (guint i = 0; i < builder.n_pending; i++)
    planner->states[builder.pending[i]] = UNTOUCHED;
  for (guint i = 0; i < campaign->n_steps; i++)
    planner->states[campaign->steps[i].from] = planner->states[campaign->steps[i].to] = UNTOUCHED;

  if (is_planned)
    appraise (campaign, planner->outlook, aim,
              n_targets == aim->count && campaign->n_steps == n_targets && !aim->is_denial);
  return is_planned;
}

static inline int
count_missing (const MlColumn *column, float margin)
{
  float missing = 1 + margin * 1.45F * sqrtf (column->defenders) - get_surplus (column);

  return (int) CLAMP (missing + 0.5F, 0, ML_MAX_TROOPS);
}

static int
count_all_missing (const MlCampaign *campaign, float margin)
{
  int missing = 0;

  for (guint i = 0; i < campaign->n_columns; i++)
    missing += count_missing (&campaign->columns[i], margin);
  return missing;
}

int
ml_campaign_fund (MlCampaign *campaign, const MlOutlook *outlook, int reserve, float margin)
{
  const float step = 0.4F, least_margin = -1;
  int left = reserve;

  while (campaign->n_columns > 1 && margin > least_margin
         && count_all_missing (campaign, margin) > reserve)
    margin -= step;

  campaign->chance = 1;
  for (MlColumn *column = campaign->columns; column < campaign->columns + campaign->n_columns;
       column++)
    {
      column->deploy = MIN (left, count_missing (column, margin));
      left -= column->deploy;
      campaign->chance *=
          (float) ml_outlook_guess_battle (
              outlook, column->spare + column->deploy - column->n_staying, column->defenders)
              .chance;
    }
  return reserve - left;
}
