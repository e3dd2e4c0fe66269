/* Searches for a small change that makes a bonus less likely to be dealt. Neutrals are added
 * greedily, the most helpful first; splits over starting positions are tried by size; and the
 * number to require is found by bisection. A trial works out the one bonus alone, and stops at the
 * first number of players for which it is still too likely. */

#include "config.h"

#include "games/conquer/play/ml-remedy-search.h"

#include "games/conquer/model/ml-rule.h"
#include "games/conquer/play/ml-candidates.h"
#include "games/conquer/play/ml-zone-odds.h"
#include "model/ml-references.h"

/* With more neutrals than this, the map needs redesigning instead. */
#define MAX_NEUTRALS 24
/* How many unlike territories are tried for each neutral, the likeliest first. */
#define MAX_TRIALS 8
/* A remedy that does not suffice must leave at most this share of the chance. */
#define HELPFUL_SHARE 0.8

typedef struct
{
  const MlRulebook *rules;
  const MlZone *zone; /* NULL for the first-turn advantage */
  MlFairness fairness;
  guint n_deals;
  guint64 seed;
  MlJob *job;
  GArray *candidates;                  /* MlCandidate */
  guint hardest;                       /* the number of players at which the last trial failed */
  MlChance before[ML_MAX_PLAYERS + 1]; /* if they are to be shown */
} Search;

static void
search_clear (Search *search)
{
  g_array_unref (search->candidates);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static Search
start_search (const MlOdds *odds,
              const MlRulebook *rules,
              const MlProblem *problem,
              MlFairness fairness,
              MlJob *job)
{
  Search search = {
    rules, NULL, fairness, CLAMP (odds->n_deals / 20, 1000, 10000), odds->seed, job
  };

  if (problem->check == &ml_check_likely_bonus)
    {
      MlEvent event =
          ml_event_for_zone (odds->rules, ml_rulebook_find_bonus (odds->rules, problem->subject));

      search.zone = ml_rulebook_find_bonus (rules, problem->subject);
      search.hardest = ml_odds_find_worst (odds, event, fairness.players);
      for (guint n = fairness.players.fewest; n <= fairness.players.most; n++)
        search.before[n] = ml_odds_get (odds, n, event, ML_ANY_PLAYER);
    }
  search.candidates = ml_candidates_list (rules, search.zone);
  return search;
}

/* The map as it would be with a remedy. */
typedef struct
{
  const MlRulebook *rules;
  MlZone zone;
} Trial;

static void
trial_clear (Trial *trial)
{
  ml_rulebook_unref (trial->rules);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trial, trial_clear)

static Trial
start_trial (const Search *search, const MlRemedy *remedy)
{
  Trial trial = { .zone = search->zone != NULL ? *search->zone : (MlZone){ 0 } };
  g_autoptr (MlMap) map = NULL;
  g_autoptr (MlEdit) edit = NULL;

  if (remedy->kind == ML_REMEDY_REQUIRE_MORE)
    {
      trial.rules = ml_rulebook_ref (search->rules);
      trial.zone.required += remedy->raise;
      return trial;
    }

  map = ml_map_snapshot (search->rules->map);
  edit = ml_edit_begin (map, "");
  ml_remedy_apply (remedy, edit);
  ml_edit_commit (edit);
  trial.rules = ml_rulebook_new_with_starts (search->rules, map);
  return trial;
}

static MlChance
compute_chance (const Search *search, const Trial *trial, guint n_players)
{
  if (ml_job_is_cancelled (search->job))
    return (MlChance){ 0 };
  return ml_zone_compute_chance (trial->rules, &trial->zone, n_players, ML_ANY_PLAYER,
                                 search->n_deals, search->seed);
}

/* With the margin, so that the finding does not come back once more games are dealt. */
static gboolean
is_rare (const Search *search, MlChance chance)
{
  return chance.value + chance.margin <= search->fairness.likely_share;
}

static gboolean
passes (Search *search, const Trial *trial)
{
  if (!is_rare (search, compute_chance (search, trial, search->hardest)))
    return FALSE;

  for (guint n = search->fairness.players.fewest; n <= search->fairness.players.most; n++)
    if (n != search->hardest && !is_rare (search, compute_chance (search, trial, n)))
      {
        search->hardest = n;
        return FALSE;
      }
  return TRUE;
}

static gboolean
try_out (Search *search, MlRemedy *remedy)
{
  g_auto (Trial) trial = start_trial (search, remedy);

  return remedy->suffices = passes (search, &trial);
}

static gboolean
is_certain (const Search *search,
            const MlRulebook *rules,
            const MlZone *requirement,
            guint n_players)
{
  return ml_zone_compute_chance (rules, requirement, n_players, ML_GIVEN_PLAYER, search->n_deals,
                                 search->seed)
             .value
         == 1;
}

/* Smaller shares of the pool can leave a player without a requirement. */
static gboolean
endangers (const Search *search, const MlRemedy *remedy)
{
  const MlRulebook *rules = search->rules;
  g_auto (Trial) trial = start_trial (search, remedy);

  for (guint i = rules->n_zones - rules->n_requirements; i < rules->n_zones; i++)
    for (guint n = search->fairness.players.fewest;
         n <= search->fairness.players.most && !ml_job_is_cancelled (search->job); n++)
      if (!is_certain (search, trial.rules, &rules->zones[i], n)
          && is_certain (search, rules, &rules->zones[i], n))
        return TRUE;
  return FALSE;
}

static MlRemedy *
remedy_new (const Search *search, MlRemedyKind kind)
{
  return ml_remedy_new (kind, search->zone != NULL ? search->zone->item->id : 0);
}

/* Whether every player who got a territory before still gets one. */
static gboolean
leaves_a_start (const Search *search, guint n_neutrals)
{
  const MlRulebook *rules = search->rules;
  guint pool_size = rules->pool->len - MIN (rules->pool->len, n_neutrals);

  for (guint n = search->fairness.players.fewest; n <= search->fairness.players.most; n++)
    if (ml_advice_count_start (rules, n, pool_size) == 0
        && ml_advice_count_start (rules, n, rules->pool->len) > 0)
      return FALSE;
  return TRUE;
}

/* A given player's chance with one more neutral. It is exact more often than the chance for
 * anyone, and further from certainty, so it tells close candidates apart. */
static MlChance
rate_neutral (const Search *search, const MlRemedy *so_far, MlId id)
{
  g_autoptr (MlRemedy) remedy = ml_remedy_copy (so_far);
  g_auto (Trial) trial = { 0 };

  g_array_append_val (remedy->territories, id);
  trial = start_trial (search, remedy);
  return ml_zone_compute_chance (trial.rules, &trial.zone, search->hardest, ML_GIVEN_PLAYER,
                                 search->n_deals / 5, search->seed);
}

/* The indices of the first few candidates that are unlike each other. */
static guint
list_unlike (GArray *candidates, guint indices[MAX_TRIALS])
{
  const MlCandidate *all = (const MlCandidate *) (gpointer) candidates->data;
  guint count = 0;

  for (guint i = 0; i < candidates->len && count < MAX_TRIALS; i++)
    {
      guint earlier = 0;

      while (earlier < count && all[indices[earlier]].likeness != all[i].likeness)
        earlier++;
      if (earlier == count)
        indices[count++] = i;
    }
  return count;
}

static guint
choose_neutral (const Search *search, const MlRemedy *so_far, GArray *candidates)
{
  guint indices[MAX_TRIALS], count = list_unlike (candidates, indices), best = 0;
  double lowest = G_MAXDOUBLE;

  for (guint i = 0; count > 1 && i < count && lowest > 0 && !ml_job_is_cancelled (search->job); i++)
    {
      MlChance chance =
          rate_neutral (search, so_far, g_array_index (candidates, MlCandidate, indices[i]).id);

      /* Luck in the deals must not overturn the order of the candidates. */
      if (chance.value + chance.margin / 2 < lowest - 1e-12)
        {
          lowest = chance.value;
          best = indices[i];
        }
    }
  return best;
}

/* Adds the neutral that helps most, until there are enough or @max_neutrals. NULL for none. */
static MlRemedy *
find_neutrals (Search *search, guint max_neutrals)
{
  g_autoptr (GArray) left = g_array_copy (search->candidates);
  g_autoptr (MlRemedy) remedy = remedy_new (search, ML_REMEDY_NEUTRAL);
  guint n_pooled = 0;

  while (!remedy->suffices && left->len > 0 && remedy->territories->len < max_neutrals)
    {
      guint best = choose_neutral (search, remedy, left);
      const MlCandidate *candidate = &g_array_index (left, MlCandidate, best);

      n_pooled += !candidate->is_in_position;
      if (!leaves_a_start (search, n_pooled))
        break;
      g_array_append_val (remedy->territories, candidate->id);
      g_array_remove_index (left, best);
      try_out (search, remedy);
    }

  remedy->is_drastic = remedy->territories->len > ml_remedy_count_gentle_neutrals (search->rules);
  return remedy->territories->len > 0 ? g_steal_pointer (&remedy) : NULL;
}

/* NULL when the pool has too few of the bonus's territories. */
static MlRemedy *
split (Search *search, MlRemedyKind kind, guint n_parts)
{
  g_autoptr (MlRemedy) remedy = remedy_new (search, kind);

  ML_FOR_EACH (const MlCandidate, candidate, search->candidates)
    if (!candidate->is_in_position && remedy->territories->len < n_parts)
      g_array_append_val (remedy->territories, candidate->id);
  if (remedy->territories->len < n_parts)
    return NULL;

  try_out (search, remedy);
  return g_steal_pointer (&remedy);
}

/* A map that has positions gets one territory added to each, since more positions would change
 * how they are shared out. Without one that suffices, the widest split is returned. */
static MlRemedy *
find_split (Search *search)
{
  MlRemedy *widest = NULL, *remedy;

  if (search->rules->n_positions > 0)
    return split (search, ML_REMEDY_JOIN_POSITIONS, search->rules->n_positions);

  for (guint n = search->fairness.players.fewest;
       n <= ML_MAX_PLAYERS && (widest == NULL || !widest->suffices)
       && (remedy = split (search, ML_REMEDY_NEW_POSITIONS, n)) != NULL;
       n++)
    {
      g_clear_pointer (&widest, ml_remedy_free);
      widest = remedy;
    }
  return widest;
}

/* The continent whose number to require decides the bonus, or NULL if there is none. */
static const MlZone *
find_decisive (const Search *search)
{
  const MlRule *rule = ml_map_get_rule (search->rules->map, search->zone->item->id);

  if (rule != NULL && rule->form != ML_FORM_ANY && rule->form != ML_FORM_EVERY)
    return NULL;
  for (guint i = 0; i < search->rules->n_continents; i++)
    if (search->rules->zones[i].counting == search->zone->counting)
      return &search->rules->zones[i];
  return NULL;
}

/* Requiring more would also change whatever else depends on holding the continent, or leave a gap
 * in a ladder of overrides. */
static gboolean
stands_alone (const MlRulebook *rules, const MlZone *continent)
{
  for (guint i = 0; i < rules->n_zones; i++)
    {
      ML_FOR_EACH (const guint, slot, rules->zones[i].counting)
        if (*slot == continent->slot)
          return FALSE;
      ML_FOR_EACH (const guint, index, rules->zones[i].overrides)
        if (&rules->zones[*index] == continent)
          return FALSE;
    }
  return continent->overrides->len == 0
         && !ml_map_is_referred_to (rules->map, ML_MASK (ML_KIND_PLACE), continent->item->id);
}

/* The least number to require that suffices. NULL if none does. */
static MlRemedy *
find_required (Search *search)
{
  g_autoptr (MlRemedy) remedy = remedy_new (search, ML_REMEDY_REQUIRE_MORE);
  const MlZone *continent = find_decisive (search);
  guint too_few = 0, enough;

  if (continent == NULL || continent->required >= continent->counting->len
      || !stands_alone (search->rules, continent))
    return NULL;

  remedy->raise = enough = continent->counting->len - continent->required;
  if (!try_out (search, remedy))
    return NULL;

  while (too_few + 1 < enough)
    {
      remedy->raise = (too_few + enough) / 2;
      if (try_out (search, remedy))
        enough = remedy->raise;
      else
        too_few = remedy->raise;
    }
  remedy->raise = enough;
  remedy->suffices = TRUE;
  return g_steal_pointer (&remedy);
}

/* Shrinks the pool to a size that favours nobody. NULL if that takes over @max_neutrals. */
static MlRemedy *
find_smaller_pool (const Search *search, guint max_neutrals)
{
  const MlRulebook *rules = search->rules;
  g_autoptr (MlRemedy) remedy = remedy_new (search, ML_REMEDY_NEUTRAL);

  while (ml_advice_find_unfair_counts (rules, rules->pool->len - remedy->territories->len,
                                       search->fairness.players)
         != 0)
    {
      guint count = remedy->territories->len;

      if (count == MIN (max_neutrals, search->candidates->len)
          || !leaves_a_start (search, count + 1))
        return NULL;
      g_array_append_val (remedy->territories,
                          g_array_index (search->candidates, MlCandidate, count).id);
    }
  remedy->suffices = TRUE;
  return remedy->territories->len > 0 ? g_steal_pointer (&remedy) : NULL;
}

/* Those that leave the legend as it is come first among equals. */
static int
compare_remedies (gconstpointer a, gconstpointer b)
{
  const MlRemedy *first = *(MlRemedy *const *) a, *second = *(MlRemedy *const *) b;

  if (first->is_drastic != second->is_drastic)
    return first->is_drastic - second->is_drastic;
  if (first->endangers != second->endangers)
    return first->endangers - second->endangers;
  if (first->suffices != second->suffices)
    return second->suffices - first->suffices;
  if ((first->raise > 0) != (second->raise > 0))
    return first->raise > 0 ? 1 : -1;
  return (int) first->territories->len - (int) second->territories->len;
}

/* A split can make a bonus certain in small games while it ends it in large ones. */
static gboolean
helps (const Search *search, const MlRemedy *remedy)
{
  double before = 0, after = 0;

  for (guint n = search->fairness.players.fewest; n <= search->fairness.players.most; n++)
    {
      if (remedy->after[n].value - remedy->after[n].margin
          > MAX (remedy->before[n].value, search->fairness.likely_share))
        return FALSE;
      before += remedy->before[n].value;
      after += remedy->after[n].value;
    }
  return after < HELPFUL_SHARE * before;
}

/* Works out the odds with @remedy, which may be NULL, and takes it. */
static void
keep_if_it_helps (const Search *search, GPtrArray *remedies, MlRemedy *taken)
{
  g_autoptr (MlRemedy) remedy = taken;

  if (remedy == NULL)
    return;

  remedy->endangers = endangers (search, remedy);
  if (search->zone != NULL)
    {
      g_auto (Trial) trial = start_trial (search, remedy);

      for (guint n = search->fairness.players.fewest; n <= search->fairness.players.most; n++)
        {
          remedy->before[n] = search->before[n];
          remedy->after[n] = compute_chance (search, &trial, n);
        }
    }
  if (remedy->suffices || (!remedy->is_drastic && helps (search, remedy)))
    g_ptr_array_add (remedies, g_steal_pointer (&remedy));
}

/* The first few of too many neutrals, or NULL. */
static MlRemedy *
soften (const Search *search, const MlRemedy *neutrals)
{
  MlRemedy *remedy;

  if (neutrals == NULL || !neutrals->is_drastic)
    return NULL;

  remedy = ml_remedy_copy (neutrals);
  g_array_set_size (remedy->territories, ml_remedy_count_gentle_neutrals (search->rules));
  remedy->is_drastic = remedy->suffices = FALSE;
  return remedy;
}

static GPtrArray *
remedies_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) ml_remedy_free);
}

guint
ml_remedy_count_gentle_neutrals (const MlRulebook *rules)
{
  return CLAMP (rules->n_territories / 10, 3, 6);
}

gboolean
ml_problem_may_have_remedies (const MlProblem *problem)
{
  return !problem->accepted
         && (problem->check == &ml_check_likely_bonus
             || problem->check == &ml_check_first_turn_advantage);
}

GPtrArray *
ml_remedies_find (const MlOdds *odds, const MlProblem *problem, MlFairness fairness, MlJob *job)
{
  g_auto (Search) search = start_search (odds, odds->rules, problem, fairness, job);
  GPtrArray *remedies = remedies_new ();
  MlRemedy *neutrals;

  if (search.zone == NULL)
    {
      keep_if_it_helps (
          &search, remedies,
          find_smaller_pool (&search, ml_remedy_count_gentle_neutrals (search.rules)));
      return remedies;
    }

  neutrals = find_neutrals (&search, MAX_NEUTRALS);
  keep_if_it_helps (&search, remedies, soften (&search, neutrals));
  keep_if_it_helps (&search, remedies, neutrals);
  keep_if_it_helps (&search, remedies, find_split (&search));
  keep_if_it_helps (&search, remedies, find_required (&search));

  g_ptr_array_sort (remedies, compare_remedies);
  if (remedies->len > 0 && ((const MlRemedy *) g_ptr_array_index (remedies, 0))->is_drastic)
    g_ptr_array_set_size (remedies, 0);
  return remedies;
}

/* Takes @remedy, which may be NULL. */
static void
keep_if_it_suffices (const Search *search, GPtrArray *remedies, MlRemedy *remedy)
{
  if (remedy != NULL && remedy->suffices && !endangers (search, remedy))
    g_ptr_array_add (remedies, remedy);
  else
    g_clear_pointer (&remedy, ml_remedy_free);
}

MlRemedy *
ml_remedy_find_gentle (const MlOdds *odds,
                       const MlRulebook *rules,
                       const MlProblem *problem,
                       MlFairness fairness,
                       guint max_neutrals,
                       MlJob *job)
{
  g_auto (Search) search = start_search (odds, rules, problem, fairness, job);
  g_autoptr (GPtrArray) remedies = remedies_new ();

  max_neutrals = MIN (max_neutrals, ml_remedy_count_gentle_neutrals (rules));
  if (search.zone == NULL)
    keep_if_it_suffices (&search, remedies, find_smaller_pool (&search, max_neutrals));
  else if (!passes (&search, &(Trial){ rules, *search.zone }))
    {
      keep_if_it_suffices (&search, remedies, find_neutrals (&search, max_neutrals));
      keep_if_it_suffices (&search, remedies, find_split (&search));
    }
  g_ptr_array_sort (remedies, compare_remedies);
  return remedies->len > 0 ? g_ptr_array_steal_index (remedies, 0) : NULL;
}
