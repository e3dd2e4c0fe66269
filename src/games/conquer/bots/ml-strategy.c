/* Each promising aim gets a campaign. Those that can succeed in this turn are funded greedily, best
 * first. What is left of the reserve guards what the bot holds, and saves up for the aim with the
 * best return. Saving makes that aim cheaper, so it stays the best without being remembered. */

#include "config.h"

#include "games/conquer/bots/ml-strategy.h"

#include <math.h>
#include <string.h>

#include "games/conquer/bots/ml-shortlist.h"

#define NEAR_DETOUR 0.15F
#define FAR_DETOUR 0.9F
/* The smallest stack that a detour is sought from. */
#define LARGE_STACK 6
/* So many aims get a campaign, and one more for every few territories. */
#define FEWEST_OPTIONS 6
#define TERRITORIES_PER_OPTION 16
/* No risk is too great if the game hangs on it. */
#define DESPERATE_CHANCE 0.02F
#define VITAL_MARGIN 3.0F

typedef struct
{
  float rank;
  const MlAim *aim;
  gboolean takes_detour;
  float promise; /* its return, if it has to be saved up for */
} Option;

typedef struct
{
  MlStrategy *strategy;
  MlOutlook *outlook;
  const MlBotWeights *weights;
  const MlMatch *match;
  float card; /* 0 once one is earned or planned for */
} Turn;

MlStrategy *
ml_strategy_new (MlOutlook *outlook)
{
  guint size = outlook->map->n_territories + 1;
  MlStrategy *strategy = g_new0 (MlStrategy, 1);

  strategy->outlook = outlook;
  strategy->planner =
      (MlPlanner){ outlook, g_new0 (int, size), g_new0 (guint8, size), g_new0 (guint8, size) };
  strategy->routes = ml_routes_new (outlook->map);
  strategy->detours = ml_routes_new (outlook->map);
  strategy->aims = ml_aims_new (outlook->map);
  strategy->options = g_array_new (FALSE, FALSE, sizeof (Option));
  strategy->guards = g_new0 (int, size);
  strategy->orders = g_array_new (FALSE, FALSE, sizeof (MlOrder));
  strategy->is_next_aim = g_new0 (guint8, size);
  return strategy;
}

void
ml_strategy_free (MlStrategy *strategy)
{
  g_free (strategy->planner.spare);
  g_free (strategy->planner.is_claimed);
  g_free (strategy->planner.states);
  ml_routes_free (strategy->routes);
  ml_routes_free (strategy->detours);
  ml_aims_free (strategy->aims);
  g_array_unref (strategy->options);
  g_free (strategy->guards);
  g_array_unref (strategy->orders);
  g_free (strategy->is_next_aim);
  g_free (strategy);
}

void
ml_strategy_survey (MlStrategy *strategy)
{
  MlOutlook *outlook = strategy->outlook;
  const MlMatch *match = outlook->match;

  strategy->largest_stack = 0;
  for (guint slot = 0; slot < match->map->n_territories; slot++)
    if (ml_outlook_is_mine (outlook, slot))
      {
        /* Guards are the first to attack what threatens them, so only half count as tied. */
        strategy->guards[slot] = ml_outlook_count_guards (outlook, slot);
        strategy->planner.spare[slot] =
            match->troops[slot] - MIN (match->troops[slot], (strategy->guards[slot] + 1) / 2);
        strategy->largest_stack = MAX (strategy->largest_stack, strategy->planner.spare[slot]);
      }

  ml_routes_find (strategy->routes, outlook, strategy->planner.spare, NEAR_DETOUR);
  strategy->has_detours = FALSE;
}

static int
compare_options (gconstpointer a, gconstpointer b)
{
  float one = ((const Option *) a)->rank, other = ((const Option *) b)->rank;

  return (one < other) - (one > other);
}

static void
list_options (Turn *turn)
{
  GArray *options = turn->strategy->options, *aims = turn->strategy->aims->list;
  guint most = FEWEST_OPTIONS + turn->outlook->map->n_territories / TERRITORIES_PER_OPTION;

  g_array_set_size (options, aims->len);
  for (guint i = 0; i < aims->len; i++)
    {
      const MlAim *aim = &g_array_index (aims, MlAim, i);

      g_array_index (options, Option, i) =
          (Option){ (aim->worth + turn->card) / (aim->cost + 1), aim };
    }

  if (options->len > most)
    {
      g_array_sort (options, compare_options);
      g_array_set_size (options, most);
    }
}

static gboolean
plan (Turn *turn, const Option *option, MlCampaign *campaign)
{
  MlStrategy *strategy = turn->strategy;

  if (option->takes_detour && !strategy->has_detours)
    ml_routes_find (strategy->detours, turn->outlook, strategy->planner.spare, FAR_DETOUR);
  strategy->has_detours |= option->takes_detour;
  return ml_campaign_plan (
      campaign, &strategy->planner, option->takes_detour ? strategy->detours : strategy->routes,
      ml_aims_get_slots (strategy->aims, option->aim), option->aim, option->takes_detour);
}

static gboolean
is_vital (const Turn *turn, const MlCampaign *campaign)
{
  return ml_outlook_is_vital (turn->outlook, campaign->worth);
}

/* To try and fail costs little when the game is lost otherwise. */
static gboolean
is_desperate (const Turn *turn, const MlCampaign *campaign)
{
  for (guint i = 0; is_vital (turn, campaign) && i < campaign->n_steps; i++)
    if (turn->outlook->holdings
            ->n_objectives[ml_match_get_owner (turn->outlook->match, campaign->steps[i].to)]
        > 0)
      return TRUE;
  return FALSE;
}

static gboolean
crosses_only_killers (const Turn *turn, const MlCampaign *campaign)
{
  for (guint i = 0; i < campaign->n_steps; i++)
    if (!ml_outlook_is_mine (turn->outlook, campaign->steps[i].from)
        && !turn->outlook->map->is_killer[campaign->steps[i].from])
      return FALSE;
  return TRUE;
}

/* Funds @campaign, and returns what it gains on average for each troop; 0 unless it is worth
 * trying in this turn. */
static float
rate (Turn *turn, MlCampaign *campaign)
{
  const MlOutlook *outlook = turn->outlook;
  float cost = campaign->losses * outlook->troop_price, gain;
  float margin = turn->weights->margin * (campaign->worth > 4 * cost + 10 ? 2.F : 1.F);

  ml_campaign_fund (campaign, outlook, turn->match->reserve,
                    is_vital (turn, campaign) ? VITAL_MARGIN : margin);
  if (outlook->match->settings.is_trench && !crosses_only_killers (turn, campaign))
    return 0;
  if (campaign->chance
      < (is_desperate (turn, campaign) ? DESPERATE_CHANCE : turn->weights->least_chance))
    return 0;

  gain = campaign->chance * (campaign->worth + turn->card) - cost;
  return gain > 0 ? gain / (campaign->losses + 6) : 0;
}

static float
guess_promise (const Turn *turn, const MlAim *aim)
{
  const MlOutlook *outlook = turn->outlook;
  float income = (float) MAX (1, ml_holdings_get_income (outlook->holdings, outlook->me));
  float turns =
      MAX (0, aim->cost + turn->weights->margin * sqrtf (aim->cost) - aim->support) / income;
  float losses = aim->cost - (float) aim->count;
  /* A game is not won by saving up for its last move. */
  float worth = MIN (aim->worth + aim->kills, MAX (outlook->objective, 2 * losses));

  if (outlook->match->settings.is_trench)
    turns = MAX (turns, (float) aim->count / 2);
  return worth / (losses + 1) / (1 + turn->weights->delay * turns);
}

/* Planning is most of a turn's work, so an aim that costs too much gets none. */
static void
rate_option (Turn *turn, Option *option)
{
  const MlAim *aim = option->aim;
  Option detour = { .aim = aim, .takes_detour = TRUE, .promise = guess_promise (turn, aim) };
  float need = ml_outlook_is_vital (turn->outlook, aim->worth) ? aim->cost / 2 : aim->cost - 1;
  float stack = (float) turn->strategy->largest_stack;
  MlCampaign campaign;

  *option = (Option){ .aim = aim, .promise = detour.promise };
  if (aim->worth + aim->kills + turn->card
      < (aim->cost - (float) aim->count) * turn->outlook->troop_price)
    return;

  campaign.chance = 0;
  if (aim->support + (float) turn->match->reserve >= need && plan (turn, option, &campaign))
    option->rank = rate (turn, &campaign);

  if (campaign.chance < 0.7F && stack >= LARGE_STACK
      && stack + (float) turn->match->reserve >= need + 2
      && aim->worth > 2 * aim->cost * turn->outlook->troop_price && plan (turn, &detour, &campaign))
    detour.rank = rate (turn, &campaign);
  if (detour.rank > option->rank)
    *option = detour;
}

static void
deploy (Turn *turn, guint slot, int troops)
{
  troops = MIN (troops, turn->match->reserve);
  if (troops <= 0)
    return;

  ml_match_play (turn->outlook->match,
                 &(MlMatchMove){ ML_MOVE_DEPLOY, .to = slot, .troops = troops });
}

static void
give_orders (Turn *turn, const MlCampaign *campaign, float least_chance)
{
  MlStrategy *strategy = turn->strategy;
  MlOrder order = { .campaign = strategy->orders->len,
                    .least_chance = least_chance,
                    .is_vital = is_vital (turn, campaign) };

  for (guint i = 0; i < campaign->n_steps; i++)
    {
      order.step = campaign->steps[i];
      strategy->planner.is_claimed[order.step.to] = TRUE;
      g_array_append_val (strategy->orders, order);
    }
}

static void
launch (Turn *turn, const MlCampaign *campaign)
{
  for (guint i = 0; i < campaign->n_columns; i++)
    {
      deploy (turn, campaign->columns[i].root, campaign->columns[i].deploy);
      turn->strategy->planner.spare[campaign->columns[i].root] = 0;
    }
  give_orders (turn, campaign,
               is_desperate (turn, campaign) ? DESPERATE_CHANCE
                                             : turn->weights->least_chance * 0.7F);
  turn->card = 0;
}

/* With @is_vital_only, guards just what the game hangs on. */
static void
deploy_guards (Turn *turn, gboolean is_vital_only)
{
  MlOutlook *outlook = turn->outlook;
  const MlMatch *match = outlook->match;
  gint64 missing = 0,
         reserve = is_vital_only ? turn->match->reserve : (turn->match->reserve + 1) / 2;
  int *guards = turn->strategy->guards;

  if (turn->match->reserve == 0
      || (is_vital_only
          && outlook->holdings->n_requirements[outlook->me]
                     + outlook->holdings->n_objectives[outlook->me]
                 == 0))
    return;

  for (guint pass = 0; pass < 2; pass++)
    for (guint slot = 0; slot < match->map->n_territories; slot++)
      {
        gint64 lack = ml_outlook_is_mine (outlook, slot) ? guards[slot] - match->troops[slot] : 0;

        if (lack <= 0
            || (is_vital_only
                && !ml_outlook_is_vital (outlook, ml_outlook_appraise_loss (outlook, slot))))
          continue;

        if (pass == 0)
          missing += lack;
        else
          deploy (turn, slot,
                  (int) (missing <= reserve ? lack : (lack * reserve + missing / 2) / missing));
      }
}

/* Returns the option to save up for, or NULL. */
static const Option *
launch_best (Turn *turn)
{
  GArray *options = turn->strategy->options;
  const Option *next = NULL;
  gboolean is_guarded = FALSE;
  MlCampaign campaign;

  g_array_sort (options, compare_options);
  ML_FOR_EACH (const Option, option, options)
    {
      if (!is_guarded && !ml_outlook_is_vital (turn->outlook, option->aim->worth))
        {
          deploy_guards (turn, TRUE);
          is_guarded = TRUE;
        }

      if (option->rank > 0 && plan (turn, option, &campaign) && rate (turn, &campaign) > 0)
        launch (turn, &campaign);
      else if (option->promise > (next != NULL ? next->promise : 0))
        next = option;
    }
  return next;
}

/* The first steps are taken already if they are safe and the aim pays for itself. */
static void
save_up (Turn *turn, const Option *option)
{
  MlCampaign campaign;
  const MlColumn *largest = campaign.columns;

  if (!plan (turn, option, &campaign))
    return;

  for (guint i = 0; i < campaign.n_steps; i++)
    turn->strategy->is_next_aim[campaign.steps[i].to] = TRUE;
  for (guint i = 1; i < campaign.n_columns; i++)
    if (campaign.columns[i].defenders > largest->defenders)
      largest = &campaign.columns[i];

  /* The largest column first, then the others, and any rest to the largest again. */
  ml_campaign_fund (&campaign, turn->outlook, G_MAXINT, turn->weights->margin);
  deploy (turn, largest->root, largest->deploy);
  for (guint i = 0; i < campaign.n_columns; i++)
    if (&campaign.columns[i] != largest)
      deploy (turn, campaign.columns[i].root, campaign.columns[i].deploy);
  deploy (turn, largest->root, turn->match->reserve);

  if (campaign.worth > campaign.losses * turn->outlook->troop_price)
    {
      campaign.worth = 0;
      give_orders (turn, &campaign, turn->weights->advance);
    }
}

static gboolean
is_front (const MlOutlook *outlook, guint slot)
{
  ML_FOR_EACH_EDGE (edge, outlook->map->graph->out, slot)
    if (ml_outlook_is_rival (outlook, edge->place))
      return TRUE;
  return FALSE;
}

/* Where the first attack starts, or else on the team's largest stack that faces a rival. */
static void
deploy_rest (Turn *turn)
{
  const MlOutlook *outlook = turn->outlook;
  guint chosen = 0;
  double best = -1;

  if (turn->strategy->orders->len > 0)
    deploy (turn, g_array_index (turn->strategy->orders, MlOrder, 0).step.from,
            turn->match->reserve);

  for (guint slot = 0; turn->match->reserve > 0 && slot < outlook->map->n_territories; slot++)
    if (!ml_outlook_is_target (outlook, slot))
      {
        int rank = (outlook->map->is_killer[slot] ? 0 : 2 * is_front (outlook, slot))
                   + ml_outlook_is_mine (outlook, slot);
        double rating =
            (double) rank * ML_MAX_TROOPS + outlook->match->troops[slot] + outlook->noise[slot];

        if (rating > best)
          {
            best = rating;
            chosen = slot;
          }
      }
  deploy (turn, chosen, turn->match->reserve);
}

void
ml_strategy_decide (MlStrategy *strategy)
{
  MlOutlook *outlook = strategy->outlook;
  const MlMatch *match = outlook->match;
  Turn turn = { strategy, outlook, outlook->weights, match,
                .card = match->has_earned_card ? 0 : outlook->card };
  gboolean is_deploying = match->reserve > 0;
  const Option *next;

  g_array_set_size (strategy->orders, 0);
  memset (strategy->planner.is_claimed, 0, match->map->n_territories);

  ml_aims_find (strategy->aims, outlook, strategy->routes, strategy->planner.spare);
  ml_shortlist_aims (strategy->aims, outlook, strategy->routes, strategy->planner.spare,
                     strategy->largest_stack);
  list_options (&turn);
  ML_FOR_EACH (Option, option, strategy->options)
    rate_option (&turn, option);

  next = launch_best (&turn);
  deploy_guards (&turn, FALSE);
  if (next != NULL && is_deploying)
    save_up (&turn, next);
  deploy_rest (&turn);
}
