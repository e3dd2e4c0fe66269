/* Searches for a small change that makes a continent less likely to be dealt. Neutrals are added
 * greedily, the most helpful first, and splits over starting positions are tried by size. Each
 * candidate is rated by computing the odds of an edited copy of the map. */

#include "config.h"

#include "games/conquer/play/ml-remedy.h"

#include <glib/gi18n.h>

#include "model/ml-board-edits.h"
#include "model/ml-references.h"

/* With more neutrals than this, the map needs redesigning instead. */
#define MAX_NEUTRALS 24
/* How many territories are tried for each neutral, the likeliest first. */
#define MAX_TRIALS 16

typedef struct
{
  const MlOdds *odds;
  const MlZone *zone;
  double likely_share;
  MlJob *job;
  GArray *candidates; /* Candidate */
} Search;

typedef struct
{
  MlId id;
  gboolean is_in_position, is_mandatory;
  guint n_links;
} Candidate;

static void
make_neutral (MlEdit *edit, MlId id)
{
  MlMap *map = ml_edit_get_map (edit);

  if (!ml_number_is_present (&ml_map_get_territory (map, id)->neutral))
    ml_number_set (&((MlTerritory *) ml_edit_modify (edit, id))->neutral, ML_DEFAULT_TROOPS);
  ML_FOR_EACH_ITEM (MlItem, position, map, ML_KIND_POSITION)
    ml_edit_set_member (edit, position->id, id, FALSE);
}

void
ml_remedy_apply (const MlRemedy *remedy, MlEdit *edit)
{
  MlMap *map = ml_edit_get_map (edit);

  for (guint i = 0; i < remedy->territories->len; i++)
    {
      MlId id = g_array_index (remedy->territories, MlId, i);
      const MlItem *position = ml_map_nth (map, ML_KIND_POSITION, i);

      if (ml_map_get_territory (map, id) == NULL)
        continue;
      if (remedy->kind == ML_REMEDY_NEW_POSITIONS)
        position = ml_edit_add (edit, &ml_position_class, NULL);

      if (remedy->kind == ML_REMEDY_NEUTRAL)
        make_neutral (edit, id);
      else if (position != NULL)
        ml_edit_set_member (edit, position->id, id, TRUE);
    }
}

const char *
ml_remedy_get_name (const MlRemedy *remedy)
{
  return remedy->kind == ML_REMEDY_NEUTRAL ? _ ("Start Neutral") : _ ("Split Over Positions");
}

char *
ml_remedy_describe (const MlRemedy *remedy, MlMap *map)
{
  g_autoptr (GString) names = g_string_new (NULL);
  gboolean leaves_position = FALSE;

  ML_FOR_EACH (const MlId, id, remedy->territories)
    {
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              ml_map_get_place (map, *id)->item.name);
      leaves_position |= ml_map_is_referred_to (map, ML_MASK (ML_KIND_POSITION), *id);
    }

  if (remedy->kind == ML_REMEDY_NEW_POSITIONS)
    return g_strdup_printf (_ ("Make each of these a starting position: %s"), names->str);
  if (remedy->kind == ML_REMEDY_JOIN_POSITIONS)
    return g_strdup_printf (_ ("Add each of these to a different starting position: %s"),
                            names->str);
  if (leaves_position)
    return g_strdup_printf (_ ("Start neutral, and in no starting position: %s"), names->str);
  return g_strdup_printf (_ ("Start neutral: %s"), names->str);
}

static MlRemedy *
remedy_new (const Search *search, MlRemedyKind kind)
{
  MlRemedy *remedy = g_new0 (MlRemedy, 1);
  MlEvent event = ml_event_for_zone (search->odds->rules, search->zone);

  remedy->kind = kind;
  remedy->territories = ml_array_new (MlId);
  for (guint n = search->odds->fewest_players; n <= search->odds->most_players; n++)
    remedy->before[n] = remedy->after[n] = ml_odds_get (search->odds, n, event, ML_ANY_PLAYER);
  return remedy;
}

static void
remedy_free (gpointer data)
{
  g_array_unref (((MlRemedy *) data)->territories);
  g_free (data);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlRemedy, remedy_free)

static guint
find_worst (const MlChance *chances)
{
  guint worst = ML_MIN_PLAYERS;

  for (guint n = worst + 1; n <= ML_MAX_PLAYERS; n++)
    if (chances[n].value > chances[worst].value)
      worst = n;
  return worst;
}

static double
get_worst (const MlChance *chances)
{
  return chances[find_worst (chances)].value;
}

/* The odds of a copy of the map with the remedy applied. NULL when cancelled. */
static MlOdds *
try_out (const Search *search, const MlRemedy *remedy, guint n_players, guint n_deals)
{
  const MlRulebook *rules = search->odds->rules;
  g_autoptr (MlMap) map = ml_map_snapshot (rules->map);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  g_autoptr (MlRulebook) changed = NULL;

  ml_remedy_apply (remedy, edit);
  ml_edit_commit (edit);

  changed = ml_rulebook_new (map);
  return ml_odds_compute (
      changed,
      &(MlOddsOptions){ .n_players = n_players,
                        .n_deals = MAX (1, n_deals),
                        .seed = search->odds->seed,
                        .only_zone = ml_rulebook_get_zone (changed, search->zone->slot) },
      search->job);
}

/* Returns FALSE when cancelled. */
static gboolean
assess (const Search *search, MlRemedy *remedy)
{
  const MlOdds *before = search->odds;
  guint n_players = before->fewest_players == before->most_players ? before->most_players : 0;
  g_autoptr (MlOdds) odds = try_out (search, remedy, n_players, before->n_deals / 20);

  if (odds == NULL)
    return FALSE;

  for (guint n = odds->fewest_players; n <= odds->most_players; n++)
    remedy->after[n] =
        ml_odds_get (odds, n, ml_event_for_zone (before->rules, search->zone), ML_ANY_PLAYER);
  remedy->suffices = get_worst (remedy->after) <= search->likely_share;
  return TRUE;
}

/* A given player's chance with one more neutral, at the worst number of players. It is exact
 * more often than the chance for anyone, so it tells close candidates apart. */
static double
rate_neutral (const Search *search, MlRemedy *remedy, MlId id)
{
  guint n_players = find_worst (remedy->after);
  g_autoptr (MlOdds) odds = NULL;

  g_array_append_val (remedy->territories, id);
  odds = try_out (search, remedy, n_players, search->odds->n_deals / 100);
  g_array_set_size (remedy->territories, remedy->territories->len - 1);

  return odds != NULL
             ? ml_odds_get (odds, n_players, ml_event_for_zone (search->odds->rules, search->zone),
                            ML_GIVEN_PLAYER)
                   .value
             : 0;
}

static guint
choose_neutral (const Search *search, MlRemedy *remedy, GArray *candidates)
{
  double lowest = G_MAXDOUBLE;
  guint best = 0;

  for (guint i = 0; i < MIN (candidates->len, MAX_TRIALS) && lowest > 0; i++)
    {
      double chance = rate_neutral (search, remedy, g_array_index (candidates, Candidate, i).id);

      if (chance < lowest - 1e-12)
        {
          lowest = chance;
          best = i;
        }
    }
  return best;
}

/* Adds the neutral that helps most, until there are enough. */
static MlRemedy *
find_neutrals (const Search *search)
{
  g_autoptr (GArray) left = g_array_copy (search->candidates);
  MlRemedy *remedy = remedy_new (search, ML_REMEDY_NEUTRAL);

  while (!remedy->suffices && left->len > 0 && remedy->territories->len < MAX_NEUTRALS)
    {
      guint best = choose_neutral (search, remedy, left);

      g_array_append_val (remedy->territories, g_array_index (left, Candidate, best).id);
      g_array_remove_index (left, best);
      if (!assess (search, remedy))
        break;
    }
  return remedy;
}

/* NULL when the pool has too few of the continent's territories, or when cancelled. */
static MlRemedy *
split (const Search *search, MlRemedyKind kind, guint n_parts)
{
  g_autoptr (MlRemedy) remedy = remedy_new (search, kind);

  ML_FOR_EACH (const Candidate, candidate, search->candidates)
    if (!candidate->is_in_position && remedy->territories->len < n_parts)
      g_array_append_val (remedy->territories, candidate->id);
  return remedy->territories->len == n_parts && assess (search, remedy) ? g_steal_pointer (&remedy)
                                                                        : NULL;
}

/* A map that has positions gets one territory added to each, since more positions would change
 * how they are shared out. */
static MlRemedy *
find_split (const Search *search)
{
  MlRemedy *best = NULL;

  if (search->odds->rules->n_positions > 0)
    return split (search, ML_REMEDY_JOIN_POSITIONS, search->odds->rules->n_positions);

  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS && (best == NULL || !best->suffices); n++)
    {
      g_autoptr (MlRemedy) remedy = split (search, ML_REMEDY_NEW_POSITIONS, n);

      if (remedy != NULL && (best == NULL || get_worst (remedy->after) < get_worst (best->after)))
        {
          g_clear_pointer (&best, remedy_free);
          best = g_steal_pointer (&remedy);
        }
    }
  return best;
}

/* A neutral disturbs play least outside the positions, and where few borders lead through it. */
static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a, *second = b;

  if (first->is_in_position != second->is_in_position)
    return first->is_in_position - second->is_in_position;
  if (first->is_mandatory != second->is_mandatory)
    return second->is_mandatory - first->is_mandatory;
  return (int) first->n_links - (int) second->n_links;
}

static GArray *
list_candidates (const MlRulebook *rules, const MlZone *zone)
{
  g_autoptr (GArray) ids = ml_rulebook_list_counting_territories (rules, zone->slot);
  GArray *candidates = ml_array_new (Candidate);

  ML_FOR_EACH (const MlId, id, ids)
    {
      const MlTerritoryRules *territory = &rules->territories[ml_rulebook_find_slot (rules, *id)];
      const MlMember *member = ml_members_find (((const MlGroup *) zone->item)->members, *id);
      Candidate candidate = { *id, territory->position != ML_NO_SLOT,
                              member != NULL && member->role == ML_ROLE_MANDATORY,
                              territory->item->place.links->len };

      if (candidate.is_in_position || !territory->is_neutral)
        g_array_append_val (candidates, candidate);
    }
  g_array_sort (candidates, compare_candidates);
  return candidates;
}

static int
compare_remedies (gconstpointer a, gconstpointer b)
{
  const MlRemedy *first = *(MlRemedy *const *) a, *second = *(MlRemedy *const *) b;

  if (first->suffices != second->suffices)
    return second->suffices - first->suffices;
  return (int) first->territories->len - (int) second->territories->len;
}

/* Takes @remedy, which may be NULL. */
static void
keep_if_it_helps (GPtrArray *remedies, MlRemedy *remedy)
{
  if (remedy != NULL
      && (remedy->suffices || get_worst (remedy->after) < 0.8 * get_worst (remedy->before)))
    g_ptr_array_add (remedies, remedy);
  else
    g_clear_pointer (&remedy, remedy_free);
}

GPtrArray *
ml_remedies_find (const MlOdds *odds, const MlZone *continent, double likely_share, MlJob *job)
{
  g_autoptr (GArray) candidates = list_candidates (odds->rules, continent);
  Search search = { odds, continent, likely_share, job, candidates };
  GPtrArray *remedies = g_ptr_array_new_with_free_func (remedy_free);

  keep_if_it_helps (remedies, find_neutrals (&search));
  keep_if_it_helps (remedies, find_split (&search));
  g_ptr_array_sort (remedies, compare_remedies);
  return remedies;
}
