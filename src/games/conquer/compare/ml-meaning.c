#include "config.h"

#include "games/conquer/compare/ml-meaning.h"

#include "games/conquer/model/ml-figures.h"
#include "games/conquer/play/ml-rulebook.h"

#define DEFAULT_MINIMUM 3
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* A link or a member in terms that hold for both versions. */
typedef struct
{
  MlKey key;
  guint type;
  guint detail; /* the key of a condition, or a role */
  const char *bad_role;
  MlNumber amount;
} Entry;

static int
compare_numbers (const MlNumber *a, const MlNumber *b)
{
  int order = a->is_valid != b->is_valid ? a->is_valid - b->is_valid : ORDER (a->value, b->value);

  return order != 0 ? order : g_strcmp0 (a->bad_text, b->bad_text);
}

static MlNumber
fill_in (const MlNumber *number, int fallback)
{
  return ml_number_is_present (number) ? *number : ML_NUMBER (fallback);
}

static gboolean
are_same_numbers (const MlNumber *a, const MlNumber *b, int fallback)
{
  MlNumber first = fill_in (a, fallback), second = fill_in (b, fallback);

  return ml_number_equal (&first, &second);
}

static int
compare_subjects (const Entry *a, const Entry *b)
{
  return a->type != b->type ? ORDER (a->type, b->type) : ORDER (a->key, b->key);
}

static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const Entry *a = first, *b = second;
  int order = compare_subjects (a, b);

  if (order == 0)
    order = a->detail != b->detail ? ORDER (a->detail, b->detail)
                                   : g_strcmp0 (a->bad_role, b->bad_role);
  return order != 0 ? order : compare_numbers (&a->amount, &b->amount);
}

/* Steps @index over the entries about @subject, and counts them. */
static guint
take_run (GArray *entries, guint *index, const Entry *subject)
{
  guint start = *index;

  while (*index < entries->len
         && compare_subjects (&g_array_index (entries, Entry, *index), subject) == 0)
    ++*index;
  return *index - start;
}

/* Both are sorted. */
static GArray *
find_mismatches (GArray *older, GArray *newer)
{
  const Entry *olds = (const Entry *) (gpointer) older->data;
  const Entry *news = (const Entry *) (gpointer) newer->data;
  GArray *mismatches = NULL;

  for (guint i = 0, j = 0; i < older->len || j < newer->len;)
    {
      gboolean older_leads =
          j == newer->len || (i < older->len && compare_subjects (&olds[i], &news[j]) < 0);
      const Entry *subject = older_leads ? &olds[i] : &news[j];
      guint n_old = take_run (older, &i, subject), n_new = take_run (newer, &j, subject);
      gboolean is_same = n_old == n_new;

      for (guint back = 1; is_same && back <= n_old; back++)
        is_same = compare_entries (&olds[i - back], &news[j - back]) == 0;
      if (is_same)
        continue;
      if (mismatches == NULL)
        mismatches = ml_array_new (MlMismatch);
      g_array_append_vals (
          mismatches, &(MlMismatch){ subject->key, subject->type, { n_old > 0, n_new > 0 } }, 1);
    }
  return mismatches;
}

/* A link needs all its conditions, so a repeat adds nothing, nor does an entry without one. */
static GArray *
list_links (MlPairs *pairs, MlVersion version, const MlPlace *place)
{
  GArray *entries = ml_array_new (Entry);
  guint n_kept = 0;

  if (place != NULL)
    ML_FOR_EACH (const MlLink, link, place->links)
      g_array_append_vals (entries,
                           &(Entry){ ml_pairs_get_ref_key (pairs, version, &link->target),
                                     link->type,
                                     ml_pairs_get_ref_key (pairs, version, &link->condition) },
                           1);
  g_array_sort (entries, compare_entries);

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      if (i + 1 == entries->len || compare_subjects (entry, entry + 1) != 0
          || (entry->detail != 0 && entry->detail != entry[1].detail))
        g_array_index (entries, Entry, n_kept++) = *entry;
    }
  return g_array_set_size (entries, n_kept);
}

/* Most territories are untouched, and are spared the sorting. */
static gboolean
are_written_alike (MlPairs *pairs, GArray *older, GArray *newer)
{
  for (guint i = 0; i < older->len && older->len == newer->len; i++)
    {
      const MlLink *a = &g_array_index (older, MlLink, i), *b = &g_array_index (newer, MlLink, i);

      if (a->type != b->type
          || ml_pairs_get_ref_key (pairs, ML_OLDER, &a->target)
                 != ml_pairs_get_ref_key (pairs, ML_NEWER, &b->target)
          || ml_pairs_get_ref_key (pairs, ML_OLDER, &a->condition)
                 != ml_pairs_get_ref_key (pairs, ML_NEWER, &b->condition))
        return FALSE;
    }
  return older->len == newer->len;
}

GArray *
ml_find_link_mismatches (MlPairs *pairs, const MlPlace *older, const MlPlace *newer)
{
  g_autoptr (GArray) olds = NULL;
  g_autoptr (GArray) news = NULL;

  if (older != NULL && newer != NULL && are_written_alike (pairs, older->links, newer->links))
    return NULL;

  olds = list_links (pairs, ML_OLDER, older);
  news = list_links (pairs, ML_NEWER, newer);
  return find_mismatches (olds, news);
}

static GArray *
list_members (MlPairs *pairs, MlVersion version, MlKind kind, GArray *members)
{
  GArray *entries = ml_array_new (Entry);

  ML_FOR_EACH (const MlMember, member, members)
    {
      Entry entry = { ml_pairs_get_ref_key (pairs, version, &member->ref), 0, member->role,
                      member->bad_role };

      if (kind == ML_KIND_POSITION)
        entry.amount = fill_in (&member->amount, ML_DEFAULT_TROOPS);
      else if (kind == ML_KIND_RULE || member->role == ML_ROLE_MULTIPLIER)
        entry.amount = member->amount;
      g_array_append_val (entries, entry);
    }
  g_array_sort (entries, compare_entries);
  return entries;
}

GArray *
ml_find_member_mismatches (MlPairs *pairs, MlKind kind, GArray *older, GArray *newer)
{
  g_autoptr (GArray) olds = list_members (pairs, ML_OLDER, kind, older);
  g_autoptr (GArray) news = list_members (pairs, ML_NEWER, kind, newer);

  return find_mismatches (olds, news);
}

gboolean
ml_have_same_neutral (const MlTerritory *older, const MlTerritory *newer)
{
  return ml_number_equal (&older->neutral, &newer->neutral)
         && (!ml_number_is_present (&older->neutral)
             || (older->killer == newer->killer && older->bad_killer == newer->bad_killer));
}

gboolean
ml_have_same_autodeploy (const MlTerritory *older, const MlTerritory *newer)
{
  return are_same_numbers (&older->bonus, &newer->bonus, 0);
}

static int
compare_tiers (gconstpointer first, gconstpointer second)
{
  const MlTier *a = first, *b = second;
  int order = compare_numbers (&a->required, &b->required);

  return order != 0 ? order : compare_numbers (&a->bonus, &b->bonus);
}

static int
compare_segments (gconstpointer first, gconstpointer second)
{
  const MlSegment *a = first, *b = second;
  int order = compare_numbers (&a->lower, &b->lower);

  if (order == 0)
    order = compare_numbers (&a->upper, &b->upper);
  return order != 0 ? order : compare_numbers (&a->divisor, &b->divisor);
}

static GArray *
sort_copy (GArray *values, GCompareFunc compare)
{
  GArray *copy = g_array_copy (values);

  g_array_sort (copy, compare);
  return copy;
}

static gboolean
have_same_values (GArray *older, GArray *newer, GCompareFunc compare)
{
  g_autoptr (GArray) olds = sort_copy (older, compare);
  g_autoptr (GArray) news = sort_copy (newer, compare);
  gsize size = g_array_get_element_size (older);

  for (guint i = 0; i < olds->len && olds->len == news->len; i++)
    if (compare (olds->data + i * size, news->data + i * size) != 0)
      return FALSE;
  return olds->len == news->len;
}

GArray *
ml_continent_sort_tiers (const MlContinent *continent)
{
  return sort_copy (continent->tiers, compare_tiers);
}

gboolean
ml_have_same_pay (const MlContinent *older, const MlContinent *newer)
{
  return older->tiers->len == 0 && newer->tiers->len == 0
             ? ml_number_equal (&older->bonus, &newer->bonus)
             : have_same_values (older->tiers, newer->tiers, compare_tiers);
}

gboolean
ml_have_same_minimum (const MlSettings *older, const MlSettings *newer)
{
  return are_same_numbers (&older->minimum, &newer->minimum, DEFAULT_MINIMUM);
}

gboolean
ml_have_same_segments (const MlSettings *older, const MlSettings *newer)
{
  return have_same_values (older->segments, newer->segments, compare_segments);
}

const MlNumber *
ml_group_get_required (const MlGroup *group)
{
  if (ml_item_is_a (group, &ml_continent_class))
    return &((const MlContinent *) group)->required;
  return ml_item_is_a (group, &ml_goal_class) ? &((const MlGoal *) group)->required : NULL;
}

int
ml_group_get_default_required (const MlGroup *group)
{
  const MlTier *lowest = group->item.klass == &ml_continent_class
                             ? ml_continent_find_lowest_tier ((const MlContinent *) group)
                             : NULL;

  if (lowest != NULL)
    return (int) lowest->required.value;
  return group->item.klass == &ml_requirement_class ? 1 : (int) ml_group_count_components (group);
}

static gboolean
requires_default (const MlGroup *group)
{
  return are_same_numbers (ml_group_get_required (group), &(MlNumber){ 0 },
                           ml_group_get_default_required (group));
}

gboolean
ml_have_same_required (const MlGroup *older, const MlGroup *newer)
{
  return ml_group_get_required (older) == NULL
         || ml_number_equal (ml_group_get_required (older), ml_group_get_required (newer))
         || (requires_default (older) && requires_default (newer));
}
