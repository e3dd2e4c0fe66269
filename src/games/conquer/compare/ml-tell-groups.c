/* Continents, goals and positions. The continents are the truth, so a rule has changed only if its
 * helpers have; their differences are then folded into one. */

#include "config.h"

#include "games/conquer/compare/ml-telling.h"

#include <glib/gi18n.h>

#include "games/conquer/compare/ml-group-words.h"

/* Whether @members of @version have @key or, if it is an heir there, one of its parts. */
static gboolean
has_any_part (MlTelling *self, MlVersion version, GArray *members, MlKey key)
{
  ML_FOR_EACH (const MlMember, member, members)
    if (member->ref.id != 0
        && ml_telling_get_whole (self, version,
                                 ml_pairs_get_key (self->pairs, version, member->ref.id))
               == key)
      return TRUE;
  return FALSE;
}

/* The difference of a territory that explains @mismatch, or NULL. */
static MlDifference *
find_cause (MlTelling *self, const MlGroup *const *groups, const MlMismatch *mismatch)
{
  MlVersion version = mismatch->is_in[ML_NEWER] ? ML_NEWER : ML_OLDER;
  MlKey key = mismatch->key;

  if (key >= self->pairs->first_name_key || self->events[key] == NULL || mismatch->is_in[!version])
    return NULL;
  return ml_telling_came_or_went (self, key)
                 || has_any_part (self, !version, groups[!version]->members,
                                  ml_telling_get_whole (self, version, key))
             ? self->events[key]
             : NULL;
}

/* Hands the mismatches that have a cause to it, and leaves the others. */
static void
drop_explained (MlTelling *self, const MlGroup *const *groups, GArray *mismatches)
{
  MlKey group = groups[ML_NEWER]->item.id;
  guint n_left = 0;

  ML_FOR_EACH (const MlMismatch, mismatch, mismatches)
    {
      MlDifference *cause = find_cause (self, groups, mismatch);

      if (cause == NULL)
        g_array_index (mismatches, MlMismatch, n_left++) = *mismatch;
      else if (!ml_telling_came_or_went (self, mismatch->key))
        ml_difference_add_reversal (cause, (MlReversal){ ML_ASPECT_MEMBER, group, mismatch->key });
      else if (groups[ML_NEWER]->item.klass != &ml_rule_class
               && ml_map_get_rule (self->pairs->maps[ML_NEWER], groups[ML_NEWER]->head) == NULL)
        ml_keys_add (&self->ties[ML_TIE_GROUP][mismatch->key], group);
    }
  g_array_set_size (mismatches, n_left);
}

static void
say_list (MlTelling *self, MlDifference *difference, MlAspect aspect, MlSign sign, GArray *keys)
{
  g_autofree char *names = ml_telling_join (self, keys);

  if (aspect == ML_ASPECT_OVERRIDE)
    ml_difference_say (difference,
                       sign == ML_SIGN_LOST ? _ ("%s no longer overrides %s")
                                            : _ ("%s now overrides %s"),
                       difference->subject, names);
  else
    ml_difference_say (difference, sign == ML_SIGN_LOST ? _ ("%s loses %s") : _ ("%s gains %s"),
                       difference->subject, names);
}

static void
tell_mismatches (MlTelling *self, const MlGroup *newer, MlAspect aspect, GArray *mismatches)
{
  MlDifferenceKind kind =
      newer->item.klass == &ml_position_class ? ML_DIFFERENCE_POSITIONS : ML_DIFFERENCE_COMPONENTS;
  MlDifference *difference = ml_telling_add (
      self, aspect == ML_ASPECT_OVERRIDE ? ML_DIFFERENCE_OVERRIDES : kind, newer->item.id);
  GArray *keys[ML_SIGN_CHANGED + 1] = { NULL };

  ML_FOR_EACH (const MlMismatch, mismatch, mismatches)
    {
      MlSign sign = mismatch->is_in[ML_OLDER] && mismatch->is_in[ML_NEWER]
                        ? ML_SIGN_CHANGED
                        : (MlSign) mismatch->is_in[ML_NEWER];

      ml_keys_add (&keys[aspect == ML_ASPECT_OVERRIDE ? MIN (sign, ML_SIGN_GAINED) : sign],
                   mismatch->key);
      ml_difference_mark (difference, sign, mismatch->key, 0);
      ml_difference_add_reversal (difference,
                                  (MlReversal){ aspect, newer->item.id, mismatch->key });
    }

  for (MlSign sign = ML_SIGN_GAINED + 1; sign-- > 0;)
    if (keys[sign] != NULL)
      say_list (self, difference, aspect, sign, keys[sign]);
  if (keys[ML_SIGN_CHANGED] != NULL)
    {
      ml_say_member_changes (self->pairs, difference, newer, keys[ML_SIGN_CHANGED]);
      if (kind == ML_DIFFERENCE_POSITIONS && keys[ML_SIGN_CHANGED]->len == mismatches->len)
        difference->kind = ML_DIFFERENCE_TROOPS;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_clear_pointer (&keys[i], g_array_unref);
}

static MlDifference *
add_change (MlTelling *self, MlDifferenceKind kind, MlKey key, MlAspect aspect)
{
  MlDifference *difference = ml_telling_add (self, kind, key);

  ml_difference_mark (difference, ML_SIGN_CHANGED, key, 0);
  ml_difference_add_reversal (difference, (MlReversal){ aspect, key });
  return difference;
}

/* Takes @before and @after. */
static void
say_both (MlDifference *difference, char *before, char *after)
{
  ml_difference_say (difference, _ ("%s %s, now %s"), difference->subject, before, after);
  g_free (before);
  g_free (after);
}

static void
tell_continent (MlTelling *self, const MlContinent *older, const MlContinent *newer)
{
  g_autoptr (GArray) overrides =
      ml_find_member_mismatches (self->pairs, ML_KIND_GROUP, older->overrides, newer->overrides);

  if (!ml_have_same_pay (older, newer))
    say_both (add_change (self, ML_DIFFERENCE_BONUS, newer->group.item.id, ML_ASPECT_PAY),
              ml_describe_pay (older), ml_describe_pay (newer));
  if (overrides != NULL)
    tell_mismatches (self, &newer->group, ML_ASPECT_OVERRIDE, overrides);
}

/* The members that differ for no other reason, or NULL. */
static GArray *
find_own_mismatches (MlTelling *self, const MlGroup *older, const MlGroup *newer)
{
  g_autoptr (GArray) mismatches = ml_find_member_mismatches (self->pairs, newer->item.klass->kind,
                                                             older->members, newer->members);

  if (mismatches != NULL)
    drop_explained (self, (const MlGroup *[]){ older, newer }, mismatches);
  return mismatches != NULL && mismatches->len > 0 ? g_steal_pointer (&mismatches) : NULL;
}

static void
tell_changes (MlTelling *self, const MlGroup *older, const MlGroup *newer)
{
  g_autoptr (GArray) members = find_own_mismatches (self, older, newer);
  MlKey key = newer->item.id;

  if (!g_str_equal (older->item.name, newer->item.name))
    ml_tell_rename (self, add_change (self, ML_DIFFERENCE_RENAMED, key, ML_ASPECT_NAME),
                    &older->item);
  if (members != NULL)
    tell_mismatches (self, newer, ML_ASPECT_MEMBER, members);
  if (!ml_have_same_required (older, newer))
    {
      MlDifference *difference =
          add_change (self, ML_DIFFERENCE_COMPONENTS, key, ML_ASPECT_REQUIRED);
      g_autofree char *before = ml_describe_required (older);
      g_autofree char *after = ml_describe_required (newer);

      ml_difference_say (difference, _ ("%s needed %s, now %s"), difference->subject, before,
                         after);
    }
  if (newer->item.klass == &ml_continent_class)
    tell_continent (self, (const MlContinent *) older, (const MlContinent *) newer);
}

static void
tell_coming_or_going (MlTelling *self, MlVersion version, MlKey key)
{
  const MlGroup *group = ml_pairs_get_item (self->pairs, version, key);
  MlDifference *difference =
      add_change (self, version == ML_NEWER ? ML_DIFFERENCE_ADDED : ML_DIFFERENCE_REMOVED, key,
                  ML_ASPECT_EXISTENCE);
  g_autoptr (GArray) members = NULL;
  g_autofree char *names = NULL;

  ML_FOR_EACH (const MlMember, member, group->members)
    ml_keys_add (&members, ml_pairs_get_ref_key (self->pairs, version, &member->ref));
  names = members != NULL ? ml_telling_join (self, members) : g_strdup ("…");
  ml_say_coming_or_going (self->pairs->maps[version], difference, group, names);
}

/* The key of the rule that a continent is a helper of; or of the continent that it came or went
 * with and only serves; or 0. */
static MlKey
find_head (MlPairs *pairs, MlKey key)
{
  for (MlVersion version = ML_NEWER + 1; version-- > 0;)
    {
      const MlGroup *group = ml_pairs_get_item (pairs, version, key);

      if (group != NULL && group->head != 0
          && (ml_map_get_rule (pairs->maps[version], group->head) != NULL
              || (pairs->other[version][group->head] == 0
                  && pairs->other[version][group->item.id] == 0)))
        return ml_pairs_get_key (pairs, version, group->head);
    }
  return 0;
}

typedef struct
{
  GArray *reversals;   /* of the helpers' differences */
  gboolean has_stayer; /* a helper that both versions have */
  gboolean is_only_renamed;
} Family;

/* Moves the differences from @first on out of the list. */
static void
fold (MlTelling *self, guint first, Family *family)
{
  for (guint i = first; i < self->differences->len; i++)
    {
      const MlDifference *difference = self->differences->pdata[i];

      if (family->reversals == NULL)
        {
          family->reversals = ml_array_new (MlReversal);
          family->is_only_renamed = TRUE;
        }
      family->is_only_renamed &= difference->kind == ML_DIFFERENCE_RENAMED;
      g_array_append_vals (family->reversals, difference->reversals->data,
                           difference->reversals->len);
    }
  g_ptr_array_set_size (self->differences, (int) first);
}

static void
tell_kind (MlTelling *self, MlKind kind, Family *families, MlDifference **told)
{
  for (MlVersion version = ML_OLDER; version <= ML_NEWER; version++)
    ML_FOR_EACH_ITEM (MlGroup, group, self->pairs->maps[version], kind)
      {
        MlKey key = ml_pairs_get_key (self->pairs, version, group->item.id);
        const MlGroup *other = ml_pairs_get_item (self->pairs, !version, key);
        MlKey head = find_head (self->pairs, key);
        guint first = self->differences->len;

        if (other == NULL)
          tell_coming_or_going (self, version, key);
        else if (version == ML_NEWER)
          tell_changes (self, other, group);

        families[head].has_stayer |= other != NULL;
        if (head != 0)
          fold (self, first, &families[head]);
        else if (other == NULL)
          told[key] = self->differences->pdata[first];
      }
}

/* Adds the territories that came into or left its sets, or its own lists, to @changed. */
static void
find_rule_members (MlTelling *self, const MlRule *older, const MlRule *newer, GArray **changed)
{
  g_autoptr (GArray) own = find_own_mismatches (self, &older->group, &newer->group);

  if (own != NULL)
    ML_FOR_EACH (const MlMismatch, mismatch, own)
      if (!ml_item_is_a (ml_pairs_get_item (self->pairs, mismatch->is_in[ML_NEWER], mismatch->key),
                         &ml_continent_class))
        ml_keys_add (changed, mismatch->key);
}

/* Whether the territories have changed in a way that can rewrite a rule's helpers. */
static gboolean
has_board_changed (MlTelling *self)
{
  for (guint i = 0; i < self->differences->len; i++)
    if (((const MlDifference *) self->differences->pdata[i])->kind <= ML_DIFFERENCE_BORDER)
      return TRUE;
  return FALSE;
}

/* @set_changes is by the key of a set. */
static void
tell_rule (MlTelling *self, MlKey key, const Family *family, GArray **set_changes, gboolean follows)
{
  const MlRule *older = ml_pairs_get_item (self->pairs, ML_OLDER, key);
  const MlRule *newer = ml_pairs_get_item (self->pairs, ML_NEWER, key);
  g_autoptr (GArray) changed = NULL;
  g_autofree char *names = NULL;
  MlDifference *difference;

  if (older != NULL && newer != NULL)
    {
      find_rule_members (self, older, newer, &changed);
      ML_FOR_EACH (const MlMember, member, newer->group.members)
        if (set_changes[member->ref.id] != NULL)
          ML_FOR_EACH (const MlMismatch, mismatch, set_changes[member->ref.id])
            ml_keys_add (&changed, mismatch->key);
      if (follows && changed == NULL && ml_rules_read_alike (self->pairs, older, newer))
        return;
    }

  difference = ml_telling_add (self, ML_DIFFERENCE_BONUS, key);
  if (family->is_only_renamed)
    difference->kind = ML_DIFFERENCE_RENAMED;
  else if (!family->has_stayer && (older == NULL || newer == NULL))
    difference->kind = older == NULL ? ML_DIFFERENCE_ADDED : ML_DIFFERENCE_REMOVED;
  names = changed != NULL ? ml_telling_join (self, changed) : NULL;
  ml_say_rule_change (self->pairs, difference, older, newer, names);

  ml_difference_mark (difference, ML_SIGN_CHANGED, key, 0);
  g_array_append_vals (difference->reversals, family->reversals->data, family->reversals->len);
  ml_difference_add_reversal (difference, (MlReversal){ ML_ASPECT_RULE, key });
}

void
ml_tell_groups (MlTelling *self)
{
  static const MlKind kinds[] = { ML_KIND_GROUP, ML_KIND_OBJECTIVE, ML_KIND_REQUIREMENT,
                                  ML_KIND_POSITION };
  MlKey n_keys = self->pairs->first_name_key;
  g_autofree Family *families = g_new0 (Family, n_keys);
  g_autofree MlDifference **told = g_new0 (MlDifference *, n_keys);
  g_autofree GArray **set_changes = g_new0 (GArray *, n_keys);
  gboolean follows_board = has_board_changed (self);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    tell_kind (self, kinds[i], families, told);
  ML_FOR_EACH_ITEM (MlGroup, set, self->pairs->maps[ML_NEWER], ML_KIND_SET)
    if (self->pairs->other[ML_NEWER][set->item.id] != 0)
      set_changes[set->item.id] =
          find_own_mismatches (self, ml_pairs_get_item (self->pairs, ML_OLDER, set->item.id), set);

  for (MlKey key = 1; key < n_keys; key++)
    {
      g_autoptr (GArray) reversals = families[key].reversals;
      gconstpointer head = ml_pairs_get_item (self->pairs, key < self->pairs->first_older_key, key);

      if (reversals != NULL && ml_item_is_a (head, &ml_rule_class))
        tell_rule (self, key, &families[key], set_changes, follows_board);
      else if (reversals != NULL && told[key] != NULL)
        g_array_append_vals (told[key]->reversals, reversals->data, reversals->len);
    }
  for (MlKey key = 1; key < n_keys; key++)
    g_clear_pointer (&set_changes[key], g_array_unref);
}
