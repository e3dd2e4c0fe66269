/* Groups pair by name. The rest pair by a hash of their members, and then by the Dice coefficient
 * of their members, found through an index from each member to its groups. */

#include "config.h"

#include "games/conquer/compare/ml-matching.h"

#define MIN_LIKENESS 0.5

/* @hash gives an item's key in @table. */
static void
match_alike (MlPairs *pairs,
             MlKind kind,
             GHashTable *table,
             gpointer (*hash) (MlPairs *pairs, MlVersion version, gconstpointer item))
{
  MlMap *newer = pairs->maps[ML_NEWER];
  g_autofree MlId *next = g_new0 (MlId, ml_map_get_id_limit (newer));

  for (guint i = ml_map_count (newer, kind); i-- > 0;)
    {
      const MlItem *item = ml_map_nth (newer, kind, i);
      gpointer key = pairs->other[ML_NEWER][item->id] == 0 ? hash (pairs, ML_NEWER, item) : NULL;

      if (key == NULL)
        continue;
      next[item->id] = GPOINTER_TO_UINT (g_hash_table_lookup (table, key));
      g_hash_table_insert (table, key, GUINT_TO_POINTER (item->id));
    }

  ML_FOR_EACH_ITEM (MlItem, item, pairs->maps[ML_OLDER], kind)
    {
      gpointer key = pairs->other[ML_OLDER][item->id] == 0 ? hash (pairs, ML_OLDER, item) : NULL;
      MlId match = key != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (table, key)) : 0;

      if (match == 0)
        continue;
      ml_pairs_join (pairs, ML_OLDER, item->id, match);
      g_hash_table_insert (table, key, GUINT_TO_POINTER (next[match]));
    }
}

static gpointer
get_name (MlPairs *pairs, MlVersion version, gconstpointer data)
{
  const MlItem *item = data;
  gboolean needs_none = item->klass == &ml_position_class || item->klass == &ml_rule_class;

  return needs_none && *item->name == '\0' ? NULL : item->name;
}

void
ml_pairs_match_names (MlPairs *pairs, MlKind kind)
{
  g_autoptr (GHashTable) table = g_hash_table_new (g_str_hash, g_str_equal);

  match_alike (pairs, kind, table, get_name);
}

static guint
scramble (guint value)
{
  value = (value ^ value >> 16) * 0x45D9F3BU;
  value = (value ^ value >> 16) * 0x45D9F3BU;
  return value ^ value >> 16;
}

/* A sum, so that order does not count. The figures tell apart groups of the same members. */
static gpointer
hash_content (MlPairs *pairs, MlVersion version, gconstpointer item)
{
  const MlContinent *continent = ml_item_is_a (item, &ml_continent_class) ? item : NULL;
  guint sum = 0;

  ML_FOR_EACH (const MlMember, member, ((const MlGroup *) item)->members)
    sum += scramble (scramble (ml_pairs_get_ref_key (pairs, version, &member->ref)) + member->role
                     + ML_N_ROLES * (guint) ml_number_to_int (&member->amount, 3));
  if (continent != NULL)
    sum += scramble ((guint) ml_number_to_int (&continent->bonus, 0));
  return GUINT_TO_POINTER (sum | 1);
}

/* From a member's key to the ids of the newer version's single groups that have it. */
static GHashTable *
index_members (MlPairs *pairs, MlKind kind)
{
  GHashTable *holders = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  ML_FOR_EACH_ITEM (MlGroup, group, pairs->maps[ML_NEWER], kind)
    if (pairs->other[ML_NEWER][group->item.id] == 0)
      ML_FOR_EACH (const MlMember, member, group->members)
        {
          gpointer key = GUINT_TO_POINTER (ml_pairs_get_ref_key (pairs, ML_NEWER, &member->ref));

          if (!g_hash_table_contains (holders, key))
            g_hash_table_insert (holders, key, ml_array_new (MlId));
          g_array_append_val (g_hash_table_lookup (holders, key), group->item.id);
        }
  return holders;
}

/* @shared is by id, and all zero before and after. */
static MlId
find_likest (MlPairs *pairs, const MlGroup *group, GHashTable *holders, guint *shared)
{
  g_autoptr (GArray) candidates = ml_array_new (MlId);
  double best_likeness = MIN_LIKENESS;
  MlId best = 0;

  ML_FOR_EACH (const MlMember, member, group->members)
    {
      GArray *ids = g_hash_table_lookup (
          holders, GUINT_TO_POINTER (ml_pairs_get_ref_key (pairs, ML_OLDER, &member->ref)));

      if (ids != NULL && ids->len <= ML_MATCHING_MAX_FAN)
        ML_FOR_EACH (const MlId, id, ids)
          if (pairs->other[ML_NEWER][*id] == 0 && shared[*id]++ == 0)
            g_array_append_val (candidates, *id);
    }

  ML_FOR_EACH (const MlId, id, candidates)
    {
      guint size = ml_map_get_group (pairs->maps[ML_NEWER], *id)->members->len;
      double likeness = 2.0 * shared[*id] / (size + group->members->len);

      /* A position has no name to lose, so half is enough for it. */
      if (likeness > best_likeness
          || (best == 0 && likeness == best_likeness && *group->item.name == '\0'))
        {
          best_likeness = likeness;
          best = *id;
        }
      shared[*id] = 0;
    }
  return best;
}

static void
match_members (MlPairs *pairs, MlKind kind)
{
  g_autoptr (GHashTable) table = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) holders = NULL;
  g_autofree guint *shared = g_new0 (guint, ml_map_get_id_limit (pairs->maps[ML_NEWER]));

  match_alike (pairs, kind, table, hash_content);
  holders = index_members (pairs, kind);
  ML_FOR_EACH_ITEM (MlGroup, group, pairs->maps[ML_OLDER], kind)
    if (pairs->other[ML_OLDER][group->item.id] == 0)
      {
        MlId match = find_likest (pairs, group, holders, shared);

        if (match != 0)
          ml_pairs_join (pairs, ML_OLDER, group->item.id, match);
      }
}

void
ml_pairs_match_groups (MlPairs *pairs)
{
  /* Continents come twice, since one of subcontinents is known only once those are. */
  static const MlKind kinds[] = { ML_KIND_GROUP,       ML_KIND_GROUP,    ML_KIND_OBJECTIVE,
                                  ML_KIND_REQUIREMENT, ML_KIND_POSITION, ML_KIND_SET,
                                  ML_KIND_RULE };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      ml_pairs_match_names (pairs, kinds[i]);
      match_members (pairs, kinds[i]);
    }
}
