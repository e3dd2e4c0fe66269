/* A territory is known by its name, its spot and its neighbours, in that order; but where names
 * have changed hands, spots and neighbours together outweigh them. Each territory that is then
 * still single collects votes from its paired neighbours for the territories that those border in
 * the other version. A single winner with the same neighbours is itself, renamed. A winner that has
 * lost borders to it is the whole that it was split from or, read backwards, merged into. */

#include "config.h"

#include "games/conquer/compare/ml-matching.h"

#include "model/ml-markers.h"

#define NEAR_PIXELS 40
#define MIN_LIKENESS_NEAR 0.6
#define MIN_LIKENESS_FAR 0.85
#define MIN_SHARE_OF_PART 0.65
/* A renamed territory may be known only once its renamed neighbours are. */
#define N_ROUNDS 4

/* Whom each territory is linked with, either way and each once. */
typedef struct
{
  guint *first, *count; /* by id, into @ids */
  MlId *ids;
} Graph;

typedef struct
{
  MlPairs *pairs;
  Graph graphs[2];
  guint *votes; /* by id, all zero between uses */
  GArray *candidates;
} Matcher;

/* NOLINTBEGIN(bugprone-macro-parentheses): a declarator cannot be bracketed. */
#define ML_FOR_EACH_NEIGHBOUR(next, graph, id)                                                     \
  for (const MlId *next = (graph)->ids + (graph)->first[id];                                       \
       (next) < (graph)->ids + (graph)->first[id] + (graph)->count[id]; (next)++)
/* NOLINTEND(bugprone-macro-parentheses) */

static void
build_graph (Graph *graph, MlMap *map)
{
  MlId limit = ml_map_get_id_limit (map);
  g_autofree MlId *seen_by = g_new0 (MlId, limit);
  guint total = 0;

  graph->first = g_new0 (guint, limit);
  graph->count = g_new0 (guint, limit);
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      {
        graph->first[place->item.id]++;
        graph->first[link->target.id]++;
      }
  for (MlId id = 0; id < limit; id++)
    {
      total += graph->first[id];
      graph->first[id] = total - graph->first[id];
    }

  graph->ids = g_new0 (MlId, total + 1);
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      {
        MlId from = place->item.id, to = link->target.id;

        graph->ids[graph->first[from] + graph->count[from]++] = to;
        graph->ids[graph->first[to] + graph->count[to]++] = from;
      }

  for (MlId id = 1; id < limit; id++)
    {
      guint n_kept = 0;

      seen_by[0] = seen_by[id] = id;
      ML_FOR_EACH_NEIGHBOUR (next, graph, id)
        if (seen_by[*next] != id)
          {
            seen_by[*next] = id;
            graph->ids[graph->first[id] + n_kept++] = *next;
          }
      graph->count[id] = n_kept;
    }
}

/* How many neighbours of @id, taken to the other version by @table, are neighbours of @other_id. */
static guint
count_shared (Matcher *self, MlVersion version, MlId id, MlId other_id, const MlId *table)
{
  guint count = 0;

  if (other_id == 0)
    return 0;

  ML_FOR_EACH_NEIGHBOUR (next, &self->graphs[!version], other_id)
    self->votes[*next] = 1;
  ML_FOR_EACH_NEIGHBOUR (next, &self->graphs[version], id)
    count += self->votes[table[*next]];
  ML_FOR_EACH_NEIGHBOUR (next, &self->graphs[!version], other_id)
    self->votes[*next] = 0;
  return count;
}

static gboolean
get_spot (MlMap *map, MlId id, MlSheetSize size, MlPoint *spot)
{
  return ml_map_get_centre (map, ml_map_get_place (map, id), ml_conquer_get_sheet (map, size), 0,
                            spot);
}

/* The lesser of the two sizes; infinite if neither can say. */
static double
measure_distance (MlPairs *pairs, MlVersion version, MlId id, MlId other_id)
{
  double distance = INFINITY;
  MlPoint here, there;

  for (MlSheetSize size = ML_SHEET_SMALL; size <= ML_SHEET_LARGE; size++)
    if (get_spot (pairs->maps[version], id, size, &here)
        && get_spot (pairs->maps[!version], other_id, size, &there))
      distance = MIN (distance, ml_point_distance (here, there));
  return distance;
}

/* From a spot to the territory on it, or to 0 where there are several. */
static GHashTable *
index_spots (MlMap *map, MlSheetSize size)
{
  GHashTable *spots = g_hash_table_new (NULL, NULL);
  MlPoint spot;

  ML_FOR_EACH_ITEM (MlItem, item, map, ML_KIND_PLACE)
    if (get_spot (map, item->id, size, &spot))
      {
        gpointer key = GUINT_TO_POINTER ((guint) (int) spot.x * 65599U + (guint) (int) spot.y);

        g_hash_table_insert (spots, key,
                             GUINT_TO_POINTER (g_hash_table_contains (spots, key) ? 0 : item->id));
      }
  return spots;
}

/* By older id, the territory on the same spot, or else the namesake. */
static MlId *
look_up_spots (MlPairs *pairs)
{
  MlId *table = g_memdup2 (pairs->other[ML_OLDER],
                           ml_map_get_id_limit (pairs->maps[ML_OLDER]) * sizeof (MlId));

  for (MlSheetSize size = ML_SHEET_SMALL; size <= ML_SHEET_LARGE; size++)
    {
      g_autoptr (GHashTable) older = index_spots (pairs->maps[ML_OLDER], size);
      g_autoptr (GHashTable) newer = index_spots (pairs->maps[ML_NEWER], size);
      GHashTableIter iter;
      gpointer spot, id;

      g_hash_table_iter_init (&iter, older);
      while (g_hash_table_iter_next (&iter, &spot, &id))
        if (id != NULL && g_hash_table_lookup (newer, spot) != NULL)
          table[GPOINTER_TO_UINT (id)] = GPOINTER_TO_UINT (g_hash_table_lookup (newer, spot));
    }
  return table;
}

static gboolean
prefers_spot (Matcher *self, MlId id, const MlId *by_spot)
{
  const MlId *by_name = self->pairs->other[ML_OLDER];
  MlId rival = self->pairs->other[ML_NEWER][by_spot[id]];
  guint n_kept = count_shared (self, ML_OLDER, id, by_spot[id], by_spot);

  if (by_name[id] == 0 && rival == 0)
    return TRUE;
  /* A neighbour that took its spot and kept its own name has swallowed it. */
  if (rival != 0 && (by_spot[rival] == by_spot[id] || n_kept < self->graphs[ML_OLDER].count[id]))
    return FALSE;
  return n_kept == self->graphs[ML_NEWER].count[by_spot[id]]
         && n_kept == self->graphs[ML_OLDER].count[id]
         && n_kept > count_shared (self, ML_OLDER, id, by_name[id], by_name);
}

static void
match_spots (Matcher *self)
{
  MlPairs *pairs = self->pairs;
  g_autofree MlId *by_spot = look_up_spots (pairs);
  g_autoptr (GArray) chosen = ml_array_new (MlId);

  ML_FOR_EACH_ITEM (MlItem, item, pairs->maps[ML_OLDER], ML_KIND_PLACE)
    if (by_spot[item->id] != pairs->other[ML_OLDER][item->id]
        && prefers_spot (self, item->id, by_spot))
      g_array_append_val (chosen, item->id);

  ML_FOR_EACH (const MlId, id, chosen)
    {
      pairs->other[ML_NEWER][pairs->other[ML_OLDER][*id]] = 0;
      pairs->other[ML_OLDER][pairs->other[ML_NEWER][by_spot[*id]]] = 0;
      ml_pairs_join (pairs, ML_OLDER, *id, by_spot[*id]);
    }
  ml_pairs_match_names (pairs, ML_KIND_PLACE);
}

typedef struct
{
  MlId id;
  guint votes;
} Candidate;

/* Fills the candidates, and returns how many neighbours voted. */
static guint
collect_votes (Matcher *self, MlVersion version, MlId id)
{
  const Graph *there = &self->graphs[!version];
  guint n_voters = 0;

  g_array_set_size (self->candidates, 0);
  if (self->graphs[version].count[id] > ML_MATCHING_MAX_FAN)
    return 0;

  ML_FOR_EACH_NEIGHBOUR (next, &self->graphs[version], id)
    {
      MlId voter = self->pairs->other[version][*next];

      if (voter == 0 || there->count[voter] > ML_MATCHING_MAX_FAN)
        continue;
      n_voters++;
      ML_FOR_EACH_NEIGHBOUR (candidate, there, voter)
        if (self->votes[*candidate]++ == 0)
          g_array_append_vals (self->candidates, &(Candidate){ *candidate }, 1);
    }
  ML_FOR_EACH (Candidate, candidate, self->candidates)
    {
      candidate->votes = self->votes[candidate->id];
      self->votes[candidate->id] = 0;
    }
  return n_voters;
}

static guint
count_paired_neighbours (Matcher *self, MlVersion version, MlId id)
{
  guint count = 0;

  ML_FOR_EACH_NEIGHBOUR (next, &self->graphs[version], id)
    count += self->pairs->other[version][*next] != 0;
  return count;
}

static MlId
find_renamed (Matcher *self, MlId id)
{
  guint n_voters = collect_votes (self, ML_OLDER, id);
  double best_score = 0;
  MlId best = 0;

  ML_FOR_EACH (const Candidate, candidate, self->candidates)
    if (self->pairs->other[ML_NEWER][candidate->id] == 0
        && self->graphs[ML_NEWER].count[candidate->id] <= ML_MATCHING_MAX_FAN)
      {
        double distance = measure_distance (self->pairs, ML_OLDER, id, candidate->id);
        double likeness = 2.0 * candidate->votes
                          / (n_voters + count_paired_neighbours (self, ML_NEWER, candidate->id));
        double score = likeness + 1 / (2 + distance / NEAR_PIXELS);
        gboolean is_alike = distance <= NEAR_PIXELS || isinf (distance)
                                ? likeness >= MIN_LIKENESS_NEAR
                                : likeness >= MIN_LIKENESS_FAR && candidate->votes > 1;

        if (is_alike && score > best_score)
          {
            best_score = score;
            best = candidate->id;
          }
      }
  return best;
}

static gboolean
is_neighbour (const Graph *graph, MlId id, MlId other)
{
  ML_FOR_EACH_NEIGHBOUR (next, graph, id)
    if (*next == other)
      return TRUE;
  return FALSE;
}

/* Whether @part has a border that @whole had and @heir lacks. */
static gboolean
took_border (Matcher *self, MlVersion version, MlId part, MlId heir, MlId whole)
{
  ML_FOR_EACH_NEIGHBOUR (next, &self->graphs[version], part)
    if (*next != heir
        && is_neighbour (&self->graphs[!version], whole, self->pairs->other[version][*next])
        && !is_neighbour (&self->graphs[version], heir, *next))
      return TRUE;
  return FALSE;
}

/* The territory of the other version that @part was within, or 0. */
static MlId
find_whole (Matcher *self, MlVersion version, MlId part)
{
  guint n_voters = collect_votes (self, version, part);
  double best_score = 0;
  MlId best = 0;

  ML_FOR_EACH (const Candidate, candidate, self->candidates)
    {
      MlId heir = self->pairs->other[!version][candidate->id];
      gboolean heir_voted = is_neighbour (&self->graphs[version], part, heir);
      double share = (double) candidate->votes / MAX (1, n_voters - heir_voted);
      double score;

      if (share < MIN_SHARE_OF_PART || (heir != 0 && !heir_voted && share < 1)
          || self->graphs[!version].count[candidate->id] > ML_MATCHING_MAX_FAN
          || (heir != 0 && !took_border (self, version, part, heir, candidate->id)))
        continue;

      score = share + 1 / (4 + measure_distance (self->pairs, version, part, candidate->id));
      if (score > best_score)
        {
          best_score = score;
          best = candidate->id;
        }
    }
  return best;
}

static void
match_parts (Matcher *self, MlVersion version)
{
  MlPairs *pairs = self->pairs;
  /* By whole that is single: the first that claims to be a part of it. One alone proves nothing. */
  g_autofree MlId *claims = g_new0 (MlId, ml_map_get_id_limit (pairs->maps[!version]));

  ML_FOR_EACH_ITEM (MlItem, item, pairs->maps[version], ML_KIND_PLACE)
    {
      MlId whole = pairs->other[version][item->id] == 0 ? find_whole (self, version, item->id) : 0;

      if (whole == 0 || pairs->heir[!version][whole] != 0)
        continue;
      if (pairs->other[!version][whole] == 0 && claims[whole] == 0)
        claims[whole] = item->id;
      else if (pairs->other[!version][whole] == 0)
        ml_pairs_join (pairs, version, claims[whole], whole);
      pairs->heir[version][item->id] = pairs->other[!version][whole];
    }
}

static gboolean
is_certain (Matcher *self, const MlItem *item)
{
  const MlId *table = self->pairs->other[ML_OLDER];
  const MlItem *other = ml_map_get (self->pairs->maps[ML_NEWER], table[item->id]);

  return other != NULL
         && (g_str_equal (item->name, other->name)
             || 2 * count_shared (self, ML_OLDER, item->id, other->id, table)
                    >= self->graphs[ML_OLDER].count[item->id]);
}

static gboolean
are_all_in_place (MlPairs *pairs)
{
  ML_FOR_EACH_ITEM (MlItem, item, pairs->maps[ML_OLDER], ML_KIND_PLACE)
    if (pairs->other[ML_OLDER][item->id] == 0
        || measure_distance (pairs, ML_OLDER, item->id, pairs->other[ML_OLDER][item->id]) > 0)
      return FALSE;
  return TRUE;
}

guint
ml_pairs_match_territories (MlPairs *pairs)
{
  MlMap *older = pairs->maps[ML_OLDER];
  g_autofree guint *votes = g_new0 (guint, pairs->first_name_key);
  g_autoptr (GArray) candidates = ml_array_new (Candidate);
  Matcher self = { .pairs = pairs, .votes = votes, .candidates = candidates };
  guint n_certain = 0;

  for (MlVersion version = ML_OLDER; version <= ML_NEWER; version++)
    build_graph (&self.graphs[version], pairs->maps[version]);

  ml_pairs_match_names (pairs, ML_KIND_PLACE);
  if (!are_all_in_place (pairs))
    match_spots (&self);
  for (guint round = 0; round < N_ROUNDS; round++)
    ML_FOR_EACH_ITEM (MlItem, item, older, ML_KIND_PLACE)
      {
        MlId match = pairs->other[ML_OLDER][item->id] == 0 ? find_renamed (&self, item->id) : 0;

        if (match != 0)
          ml_pairs_join (pairs, ML_OLDER, item->id, match);
      }
  match_parts (&self, ML_NEWER);
  match_parts (&self, ML_OLDER);

  ML_FOR_EACH_ITEM (MlItem, item, older, ML_KIND_PLACE)
    n_certain += is_certain (&self, item);

  for (MlVersion version = ML_OLDER; version <= ML_NEWER; version++)
    {
      g_free (self.graphs[version].first);
      g_free (self.graphs[version].count);
      g_free (self.graphs[version].ids);
    }
  return n_certain;
}
