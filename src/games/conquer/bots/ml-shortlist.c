/* An appraisal costs far more than a guess from a zone's pay, so of the bonuses that are beyond
 * this turn's means only those that look best get one. */

#include "config.h"

#include "games/conquer/bots/ml-shortlist.h"

#define N_TO_SAVE_FOR 2
#define MAX_TRIES 8

typedef struct
{
  MlAims *aims;
  MlOutlook *outlook;
  const MlRoutes *routes;
  const int *spare;
} Judge;

static inline gboolean
is_marked (const Judge *judge, guint slot)
{
  return judge->aims->marks[slot] == judge->aims->stamp;
}

/* Counts each territory once. Its last spare troop is of little use, with its single die. */
static inline int
take_support (const Judge *judge, guint slot)
{
  if (!ml_outlook_is_mine (judge->outlook, slot) || is_marked (judge, slot))
    return 0;

  judge->aims->marks[slot] = judge->aims->stamp;
  return MAX (0, judge->spare[slot] - 1);
}

static void
measure (const Judge *judge, MlAim *aim)
{
  const MlOutlook *outlook = judge->outlook;
  const MlRoute *routes = aim->is_denial ? judge->routes->hit : judge->routes->take;
  const guint *slots = ml_aims_get_slots (judge->aims, aim);
  guint nearest = slots[0];
  gint64 support = 0;

  ml_aims_clear_marks (judge->aims);
  aim->is_in_reach = TRUE;
  for (const guint *slot = slots; slot < slots + aim->count; slot++)
    {
      aim->is_in_reach &= routes[*slot].from != ML_NO_SLOT;
      nearest = routes[*slot].cost < routes[nearest].cost ? *slot : nearest;
      aim->cost += ml_outlook_get_cost (outlook, *slot);
      aim->kills += outlook->enmity[ml_match_get_owner (outlook->match, *slot)]
                    * (float) outlook->match->troops[*slot];
      ML_FOR_EACH_EDGE (edge, outlook->map->graph->in, *slot)
        support += take_support (judge, edge->place);
    }

  if (aim->is_in_reach && support == 0)
    aim->cost += judge->routes->take[routes[nearest].from].cost;
  aim->support = (float) (support + 1 + take_support (judge, routes[nearest].root));
}

/* Whether a rival could still attack @slot once the marked territories are taken. */
static gboolean
is_exposed (const Judge *judge, guint slot)
{
  ML_FOR_EACH_EDGE (edge, judge->outlook->map->graph->in, slot)
    if (ml_outlook_is_rival (judge->outlook, edge->place) && !is_marked (judge, edge->place))
      return TRUE;
  return FALSE;
}

static guint
count_exposed (const Judge *judge, const MlAim *aim)
{
  const guint *slots = ml_aims_get_slots (judge->aims, aim);
  guint count = 0;

  ml_aims_clear_marks (judge->aims);
  for (guint i = 0; i < aim->count; i++)
    judge->aims->marks[slots[i]] = judge->aims->stamp;

  for (guint i = 0; i < aim->count; i++)
    count += is_exposed (judge, slots[i]);
  if (aim->zone != NULL && aim->zone->required == aim->zone->counting->len)
    ML_FOR_EACH (const guint, slot, aim->zone->counting)
      count += *slot < judge->outlook->map->n_territories
               && ml_outlook_is_mine (judge->outlook, *slot) && is_exposed (judge, *slot);
  return count;
}

static void
appraise (const Judge *judge, MlAim *aim)
{
  MlOutlook *outlook = judge->outlook;
  const guint *slots = ml_aims_get_slots (judge->aims, aim);
  MlTransfer transfers[ML_MAX_STEPS];

  for (guint i = 0; i < aim->count; i++)
    transfers[i] = (MlTransfer){ slots[i], ml_match_get_owner (outlook->match, slots[i]),
                                 aim->is_denial ? 0 : outlook->me };
  aim->hold = ml_outlook_guess_hold (outlook, aim->is_denial ? ML_USUAL_EXPOSURE
                                                             : count_exposed (judge, aim));
  aim->worth = aim->extra + ml_outlook_appraise (outlook, transfers, aim->count, aim->hold);
  aim->pay = 0;
}

static void
appraise_best_looking (const Judge *judge)
{
  for (guint n_tries = 0, n_good = 0; n_tries < MAX_TRIES && n_good < N_TO_SAVE_FOR; n_tries++)
    {
      MlAim *best = NULL;

      ML_FOR_EACH (MlAim, aim, judge->aims->list)
        if (aim->pay > 0 && aim->is_in_reach && !aim->is_denial
            && (best == NULL || aim->pay * (best->cost + 1) > best->pay * (aim->cost + 1)))
          best = aim;
      if (best == NULL)
        return;

      appraise (judge, best);
      n_good += best->worth > best->cost / 4;
    }
}

/* A condition is worth a share of the best that is out of reach, since it may be the key. */
static void
appraise_keys (const Judge *judge)
{
  float locked = judge->aims->is_cut_off ? judge->outlook->objective : 0;

  ML_FOR_EACH (MlAim, aim, judge->aims->list)
    if (!aim->is_in_reach)
      {
        appraise (judge, aim);
        locked = MAX (locked, aim->worth);
      }

  ML_FOR_EACH (MlAim, aim, judge->aims->list)
    if (aim->is_key && locked > 0)
      {
        aim->extra = locked / 2;
        appraise (judge, aim);
      }
}

void
ml_shortlist_aims (MlAims *aims,
                   MlOutlook *outlook,
                   const MlRoutes *routes,
                   const int *spare,
                   int largest_stack)
{
  Judge judge = { aims, outlook, routes, spare };
  float reserve = (float) outlook->match->reserve;
  guint n_kept = 0;

  ML_FOR_EACH (MlAim, aim, aims->list)
    {
      measure (&judge, aim);
      if (aim->is_in_reach && !aim->is_key
          && (aim->pay == 0
              || aim->cost - 1 <= MAX (aim->support, (float) largest_stack - 3) + reserve))
        appraise (&judge, aim);
    }

  if (reserve > 0)
    appraise_best_looking (&judge);
  if (aims->conditions->len > 0)
    appraise_keys (&judge);

  ML_FOR_EACH (const MlAim, aim, aims->list)
    if (aim->is_in_reach && aim->worth > 0)
      g_array_index (aims->list, MlAim, n_kept++) = *aim;
  g_array_set_size (aims->list, n_kept);
}
