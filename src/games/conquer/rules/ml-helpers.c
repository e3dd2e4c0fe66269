#include "config.h"

#include "games/conquer/rules/ml-helpers.h"

#include "games/conquer/model/ml-figures.h"
#include "model/ml-references.h"

static const MlContinent *
get_planned (const MlRulePlan *plan, guint index)
{
  return g_ptr_array_index (plan->helpers, index);
}

static MlId
resolve (const MlMember *planned, GArray *helpers)
{
  return planned->ref.kinds == ML_MASK (ML_KIND_GROUP)
             ? g_array_index (helpers, MlId, planned->ref.id)
             : planned->ref.id;
}

gboolean
ml_continents_have_same_tiers (const MlContinent *a, const MlContinent *b)
{
  if (a->tiers->len != b->tiers->len)
    return FALSE;

  for (guint i = 0; i < a->tiers->len; i++)
    {
      const MlTier *own = &g_array_index (a->tiers, MlTier, i);
      const MlTier *other = &g_array_index (b->tiers, MlTier, i);

      if (!ml_number_equal (&own->required, &other->required)
          || !ml_number_equal (&own->bonus, &other->bonus))
        return FALSE;
    }
  return TRUE;
}

static gboolean
have_same_pay (const MlContinent *a, const MlContinent *b)
{
  return ml_continents_have_same_tiers (a, b)
         && ml_continent_get_required (a) == ml_continent_get_required (b)
         && (a->tiers->len > 0 || ml_number_equal (&a->bonus, &b->bonus));
}

static gboolean
matches (const MlContinent *actual, const MlContinent *planned, GArray *helpers)
{
  if (actual == NULL || actual->overrides->len > 0
      || actual->group.members->len != planned->group.members->len
      || !have_same_pay (actual, planned))
    return FALSE;

  for (guint i = 0; i < planned->group.members->len; i++)
    {
      const MlMember *wanted = &g_array_index (planned->group.members, MlMember, i);
      const MlMember *member = &g_array_index (actual->group.members, MlMember, i);

      if (member->ref.id != resolve (wanted, helpers))
        member = ml_members_find (actual->group.members, resolve (wanted, helpers));
      if (member == NULL || member->role != wanted->role || member->bad_role != NULL)
        return FALSE;
    }
  return TRUE;
}

gboolean
ml_helpers_match (MlMap *map, const MlRule *rule, const MlRulePlan *plan)
{
  g_autoptr (GArray) helpers = ml_rule_list (rule, ML_KIND_GROUP, ML_ROLE_PLAIN);

  if (helpers->len != plan->helpers->len)
    return FALSE;
  for (guint i = 0; i < helpers->len; i++)
    if (!matches (ml_map_get_continent (map, g_array_index (helpers, MlId, i)),
                  get_planned (plan, i), helpers))
      return FALSE;
  return TRUE;
}

static void
copy_number (MlNumber *number, const MlNumber *planned)
{
  if (planned->is_valid)
    ml_number_set (number, planned->value);
  else
    ml_number_unset (number);
}

static void
fill (MlContinent *helper, const MlContinent *planned, GArray *helpers)
{
  g_autoptr (GArray) old_members = helper->group.members;

  helper->group.members = g_array_copy (planned->group.members);
  ML_FOR_EACH (MlMember, member, helper->group.members)
    {
      const MlMember *old;

      member->ref.id = resolve (member, helpers);
      old = ml_members_find (old_members, member->ref.id);
      if (old != NULL)
        member->origin = old->origin;
    }

  g_array_set_size (helper->tiers, planned->tiers->len);
  for (guint i = 0; i < planned->tiers->len; i++)
    {
      MlTier *tier = &g_array_index (helper->tiers, MlTier, i);

      copy_number (&tier->required, &g_array_index (planned->tiers, MlTier, i).required);
      copy_number (&tier->bonus, &g_array_index (planned->tiers, MlTier, i).bonus);
    }
  copy_number (&helper->bonus, &planned->bonus);
  copy_number (&helper->required, &planned->required);
  g_array_set_size (helper->overrides, 0);
}

static gboolean
take (GArray *ids, MlId id)
{
  for (guint i = 0; i < ids->len; i++)
    if (g_array_index (ids, MlId, i) == id)
      return g_array_remove_index (ids, i) != NULL;
  return FALSE;
}

/* A broken rule may list a continent that is gone, or one twice. */
static GArray *
list_spare (const MlRule *rule)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *spare = ml_rule_list (rule, ML_KIND_GROUP, ML_ROLE_PLAIN);

  g_hash_table_add (seen, GUINT_TO_POINTER (0));
  for (guint i = spare->len; i-- > 0;)
    if (!g_hash_table_add (seen, GUINT_TO_POINTER (g_array_index (spare, MlId, i))))
      g_array_remove_index (spare, i);
  return spare;
}

/* A continent for each planned one: its namesake among @spare, another of those, or a new one. */
static GArray *
assign (MlEdit *edit, const MlRulePlan *plan, GArray *spare)
{
  MlMap *map = ml_edit_get_map (edit);
  GArray *helpers = g_array_set_size (ml_array_new (MlId), plan->helpers->len);

  for (guint i = 0; i < helpers->len; i++)
    {
      MlId namesake =
          ml_map_find (map, ML_MASK (ML_KIND_GROUP), get_planned (plan, i)->group.item.name);

      g_array_index (helpers, MlId, i) = take (spare, namesake) ? namesake : 0;
    }
  ML_FOR_EACH (MlId, id, helpers)
    if (*id == 0 && spare->len > 0)
      {
        *id = g_array_index (spare, MlId, 0);
        g_array_remove_index (spare, 0);
      }
    else if (*id == 0)
      *id = ((MlItem *) ml_edit_add (edit, &ml_continent_class, NULL))->id;
  return helpers;
}

static void
name_helpers (MlEdit *edit, const MlRulePlan *plan, GArray *helpers)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autoptr (GHashTable) own = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  ML_FOR_EACH (const MlId, id, helpers)
    g_hash_table_add (own, GUINT_TO_POINTER (*id));
  ML_FOR_EACH_ITEM (MlItem, item, map, ML_KIND_GROUP)
    if (!g_hash_table_contains (own, GUINT_TO_POINTER (item->id)))
      g_hash_table_add (taken, g_strdup (item->name));

  for (guint i = 0; i < helpers->len; i++)
    {
      const char *wanted = get_planned (plan, i)->group.item.name;
      char *name = g_strdup (wanted);

      for (guint number = 2; g_hash_table_contains (taken, name); number++)
        {
          g_free (name);
          name = g_strdup_printf ("%s (%u)", wanted, number);
        }
      ml_edit_set_name (edit, g_array_index (helpers, MlId, i), name);
      g_hash_table_add (taken, name);
    }
}

/* The site wants a subcontinent before its use, and a reader wants a rule in one piece. */
static void
line_up (MlEdit *edit, GArray *helpers)
{
  MlMap *map = ml_edit_get_map (edit);
  guint first = G_MAXUINT;

  ML_FOR_EACH (const MlId, id, helpers)
    first = MIN (first, ml_map_index_of (map, *id));
  for (guint i = 0; i < helpers->len; i++)
    ml_edit_move (edit, g_array_index (helpers, MlId, i), first + i);
}

static void
list_in_rule (MlEdit *edit, MlId id, GArray *helpers)
{
  MlRule *rule = ml_edit_modify (edit, id);

  ml_rule_forget_helpers (rule);
  ML_FOR_EACH (const MlId, helper, helpers)
    g_array_append_vals (rule->group.members, &(MlMember){ .ref = ML_REF (*helper, ML_KIND_GROUP) },
                         1);
}

void
ml_helpers_write (MlEdit *edit, MlId rule, const MlRulePlan *plan)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autoptr (GArray) spare = list_spare (ml_map_get_rule (map, rule));
  g_autoptr (GArray) helpers = assign (edit, plan, spare);

  for (guint i = 0; i < helpers->len; i++)
    {
      MlId id = g_array_index (helpers, MlId, i);

      if (!matches (ml_map_get_continent (map, id), get_planned (plan, i), helpers))
        fill (ml_edit_modify (edit, id), get_planned (plan, i), helpers);
    }
  list_in_rule (edit, rule, helpers);
  ml_helpers_dismiss (edit, spare);
  name_helpers (edit, plan, helpers);
  line_up (edit, helpers);
}

static gboolean
note_need (const MlRef *ref, gpointer needed)
{
  g_hash_table_add (needed, GUINT_TO_POINTER (ref->id));
  return FALSE;
}

/* The ids that the map's file mentions outside the continents @ids. */
static GHashTable *
find_needed (MlMap *map, GArray *ids)
{
  g_autoptr (GHashTable) leaving = g_hash_table_new (NULL, NULL);
  GHashTable *needed = g_hash_table_new (NULL, NULL);

  ML_FOR_EACH (const MlId, id, ids)
    g_hash_table_add (leaving, GUINT_TO_POINTER (*id));
  for (MlKind kind = 0; kind < ML_N_FILE_KINDS; kind++)
    ML_FOR_EACH_ITEM (MlItem, item, map, kind)
      if (kind != ML_KIND_NOTE && !g_hash_table_contains (leaving, GUINT_TO_POINTER (item->id)))
        ml_item_has_ref (item, note_need, needed);
  return needed;
}

void
ml_helpers_dismiss (MlEdit *edit, GArray *ids)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autoptr (GHashTable) needed = ids->len > 0 ? find_needed (map, ids) : NULL;
  g_autoptr (GArray) doomed = ml_array_new (MlId);

  /* Last first, so that a helper which stays keeps its parts. */
  for (guint i = ids->len; i-- > 0;)
    {
      MlId id = g_array_index (ids, MlId, i);
      MlContinent *kept;

      if (ml_map_get_continent (map, id) == NULL)
        continue;
      if (!g_hash_table_contains (needed, GUINT_TO_POINTER (id)))
        {
          g_array_append_val (doomed, id);
          continue;
        }
      kept = ml_edit_modify (edit, id);
      g_array_set_size (kept->tiers, 0);
      ml_number_set (&kept->bonus, 0);
      ml_item_has_ref (kept, note_need, needed);
    }
  if (doomed->len > 0)
    ml_edit_delete (edit, (const MlId *) (gpointer) doomed->data, doomed->len);
}
