/* Connected subsets are listed by Wernicke's ESU algorithm, which reaches each exactly once.
 * Grouping is a greedy set cover: the first combination that is left over starts the family that
 * takes in most others. On a chain or a star, that gives the fewest families. */

#include "config.h"

#include "games/conquer/rules/ml-combinations.h"

#define STEPS_PER_COMBINATION 20
#define MAX_SIZE 64

typedef struct
{
  GArray *places;
  GPtrArray *neighbours; /* for each index into @places, a GArray of such */
  guint size, limit, n_steps_left;
  GArray *chosen;  /* indices */
  guint *coverage; /* by index: how many of the chosen it is or adjoins */
  GPtrArray *found;
} Search;

static int
compare_indices (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

static GPtrArray *
new_list (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
}

static GPtrArray *
list_neighbours (MlMap *map, GArray *places, guint type)
{
  g_autofree guint *numbers = g_new0 (guint, ml_map_get_id_limit (map));
  GPtrArray *neighbours = new_list ();

  for (guint i = 0; i < places->len; i++)
    {
      numbers[g_array_index (places, MlId, i)] = i + 1;
      g_ptr_array_add (neighbours, ml_array_new (guint));
    }
  for (guint i = 0; i < places->len; i++)
    ML_FOR_EACH (const MlLink, link, ml_map_get_place (map, g_array_index (places, MlId, i))->links)
      if (link->type == type && numbers[link->target.id] != 0)
        {
          guint other = numbers[link->target.id] - 1;

          g_array_append_val (g_ptr_array_index (neighbours, i), other);
          g_array_append_val (g_ptr_array_index (neighbours, other), i);
        }
  return neighbours;
}

static void
record (Search *search)
{
  g_autoptr (GArray) indices = g_array_copy (search->chosen);
  GArray *ids = ml_array_new (MlId);

  g_array_sort (indices, compare_indices);
  ML_FOR_EACH (const guint, index, indices)
    g_array_append_val (ids, g_array_index (search->places, MlId, *index));
  g_ptr_array_add (search->found, ids);
}

/* Tries @index as the next choice. @open holds the @n_open others that may follow it. */
static gboolean
extend (Search *search, guint index, const guint *open, guint n_open)
{
  GArray *neighbours = g_ptr_array_index (search->neighbours, index);
  g_autoptr (GArray) next = g_array_append_vals (ml_array_new (guint), open, n_open);
  gboolean fits = search->n_steps_left-- > 0;

  g_array_append_val (search->chosen, index);
  search->coverage[index]++;
  ML_FOR_EACH (const guint, other, neighbours)
    if (search->coverage[*other]++ == 0 && *other > g_array_index (search->chosen, guint, 0))
      g_array_append_val (next, *other);
  g_array_sort (next, compare_indices);

  if (search->chosen->len == search->size)
    record (search);
  else
    for (guint i = 0; i < next->len && fits; i++)
      fits = extend (search, g_array_index (next, guint, i), &g_array_index (next, guint, i + 1),
                     next->len - i - 1);

  ML_FOR_EACH (const guint, other, neighbours)
    search->coverage[*other]--;
  search->coverage[index]--;
  g_array_set_size (search->chosen, search->chosen->len - 1);
  return fits && search->found->len <= search->limit;
}

GPtrArray *
ml_combinations_find_adjoining (MlMap *map, GArray *places, guint type, guint size, guint limit)
{
  g_autoptr (GPtrArray) neighbours = list_neighbours (map, places, type);
  g_autoptr (GPtrArray) found = new_list ();
  g_autoptr (GArray) chosen = ml_array_new (guint);
  g_autofree guint *coverage = g_new0 (guint, places->len);
  Search search = { places, neighbours, size, limit, limit * STEPS_PER_COMBINATION,
                    chosen, coverage,   found };

  for (guint i = 0; i + size <= places->len; i++)
    if (size > MAX_SIZE || !extend (&search, i, NULL, 0))
      return NULL;
  return g_steal_pointer (&found);
}

static GArray *
leave_out (GArray *combination, guint index)
{
  return g_array_remove_index (g_array_copy (combination), index);
}

static GBytes *
make_key (GArray *ids)
{
  return g_bytes_new (ids->data, ids->len * sizeof (MlId));
}

typedef struct
{
  guint combination;
  MlId option;
} Kin;

/* Gives for each core a GArray of Kin. Repeats are marked in @taken. */
static GHashTable *
index_cores (GPtrArray *combinations, gboolean *taken)
{
  GHashTable *cores = g_hash_table_new_full (
      g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, (GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (guint i = 0; i < combinations->len; i++)
    {
      GArray *combination = g_ptr_array_index (combinations, i);

      taken[i] = !g_hash_table_add (seen, make_key (combination));
      for (guint k = 0; k < combination->len; k++)
        {
          g_autoptr (GArray) core = leave_out (combination, k);
          g_autoptr (GBytes) key = make_key (core);

          if (!g_hash_table_contains (cores, key))
            g_hash_table_insert (cores, g_bytes_ref (key), ml_array_new (Kin));
          g_array_append_vals (g_hash_table_lookup (cores, key),
                               &(Kin){ i, g_array_index (combination, MlId, k) }, 1);
        }
    }
  return cores;
}

static GArray *
get_kin (GHashTable *cores, GArray *combination, guint left_out)
{
  g_autoptr (GArray) core = leave_out (combination, left_out);
  g_autoptr (GBytes) key = make_key (core);

  return g_hash_table_lookup (cores, key);
}

/* Which territory of @combination to leave out of its core. */
static guint
choose_core (GHashTable *cores, GArray *combination, const gboolean *taken)
{
  guint best = 0, most = 0;

  for (guint k = 0; k < combination->len; k++)
    {
      GArray *all = get_kin (cores, combination, k);
      guint count = 0;

      ML_FOR_EACH (const Kin, kin, all)
        count += !taken[kin->combination];
      if (count >= most)
        {
          best = k;
          most = count;
        }
    }
  return best;
}

static void
clear_family (gpointer data)
{
  MlFamily *family = data;

  g_array_unref (family->core);
  g_array_unref (family->options);
}

GArray *
ml_combinations_group (GPtrArray *combinations, gboolean singly)
{
  g_autofree gboolean *taken = g_new0 (gboolean, combinations->len);
  g_autoptr (GHashTable) cores = index_cores (combinations, taken);
  GArray *families = ml_array_new (MlFamily);

  g_array_set_clear_func (families, clear_family);
  for (guint i = 0; i < combinations->len; i++)
    if (!taken[i])
      {
        GArray *combination = g_ptr_array_index (combinations, i);
        guint left_out = choose_core (cores, combination, taken);
        GArray *all = get_kin (cores, combination, left_out);
        MlFamily family = { leave_out (combination, left_out), ml_array_new (MlId) };

        ML_FOR_EACH (const Kin, kin, all)
          if (!taken[kin->combination] && (!singly || kin->combination == i))
            {
              taken[kin->combination] = TRUE;
              g_array_append_val (family.options, kin->option);
            }
        g_array_append_val (families, family);
      }
  return families;
}
