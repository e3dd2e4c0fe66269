#include "config.h"

#include "games/conquer/revise/ml-dependents.h"

#include <glib/gi18n.h>

#include "model/ml-describe.h"

#define MAX_NAMED 6

static const struct
{
  MlKind kind;
  const char *role;
  const char *phrase;
} needs[ML_N_NEEDS] = {
  [ML_NEED_OBJECTIVE] = { ML_KIND_OBJECTIVE, N_ ("objective"), N_ ("the objective %s") },
  [ML_NEED_REQUIREMENT] = { ML_KIND_REQUIREMENT, N_ ("losing condition"),
                            N_ ("the losing condition %s") },
  [ML_NEED_CONDITION] = { ML_KIND_PLACE },
  [ML_NEED_POSITION] = { ML_KIND_POSITION, N_ ("start") },
  [ML_NEED_OVERRIDE] = { ML_KIND_GROUP, N_ ("overrides it"), N_ ("the overrides of %s") },
  [ML_NEED_RULE] = { ML_KIND_RULE, N_ ("rule"), N_ ("the rule %s") },
  [ML_NEED_CONTINENT] = { ML_KIND_GROUP, N_ ("contains it"), N_ ("the continent %s") },
  [ML_NEED_SET] = { ML_KIND_SET, N_ ("contains it"), N_ ("the set %s") },
};

static guint8 *
mark (MlMap *map, GArray *ids)
{
  guint8 *marks = g_new0 (guint8, ml_map_get_id_limit (map));

  ML_FOR_EACH (const MlId, id, ids)
    marks[*id] = TRUE;
  return marks;
}

static GArray *
list_referrers (MlMap *map, GArray *ids)
{
  return ml_map_list_possible_referrers (map, (const MlId *) (gpointer) ids->data, ids->len);
}

static void
add_conditions (GArray *dependents, MlMap *map, GArray *ids, const guint8 *marks)
{
  g_autoptr (GArray) referrers = list_referrers (map, ids);

  ML_FOR_EACH (const MlId, id, referrers)
    ML_FOR_EACH (const MlLink, link, ml_map_get_place (map, *id)->links)
      if (!marks[*id] && marks[link->condition.id] && link->target.id != 0
          && !marks[link->target.id])
        g_array_append_vals (dependents, &(MlDependent){ ML_NEED_CONDITION, *id, link->target.id },
                             1);
}

/* A rule also depends on the territories of its sets. */
static gboolean
lists_any (MlMap *map, GArray *members, const guint8 *marks)
{
  ML_FOR_EACH (const MlMember, member, members)
    {
      const MlGroup *set =
          member->ref.kinds == ML_MASK (ML_KIND_SET) ? ml_map_get_set (map, member->ref.id) : NULL;

      if (marks[member->ref.id] || (set != NULL && lists_any (map, set->members, marks)))
        return TRUE;
    }
  return FALSE;
}

static void
add_groups (GArray *dependents, MlMap *map, MlNeed need, const guint8 *marks)
{
  g_autoptr (GHashTable) heads = g_hash_table_new (NULL, NULL);

  ML_FOR_EACH_ITEM (MlGroup, group, map, needs[need].kind)
    {
      MlId id = group->head != 0 ? group->head : group->item.id;
      GArray *members =
          need == ML_NEED_OVERRIDE ? ((const MlContinent *) group)->overrides : group->members;

      if (!marks[group->item.id] && !marks[id] && !ml_map_is_rule_helper (map, group)
          && lists_any (map, members, marks)
          && (need != ML_NEED_CONTINENT || g_hash_table_add (heads, GUINT_TO_POINTER (id))))
        g_array_append_vals (dependents, &(MlDependent){ need, id }, 1);
    }
}

GArray *
ml_map_list_dependents (MlMap *map, GArray *ids)
{
  g_autofree guint8 *marks = mark (map, ids);
  GArray *dependents = ml_array_new (MlDependent);

  for (MlNeed need = 0; need < ML_N_NEEDS; need++)
    if (need == ML_NEED_CONDITION)
      add_conditions (dependents, map, ids, marks);
    else
      add_groups (dependents, map, need, marks);
  return dependents;
}

char *
ml_dependent_dup_role (MlMap *map, const MlDependent *dependent)
{
  if (dependent->need == ML_NEED_CONDITION)
    return g_strdup_printf (_ ("border to %s"),
                            ml_map_get_place (map, dependent->target)->item.name);
  return g_strdup (_ (needs[dependent->need].role));
}

static void
append_dependent (GString *text, MlMap *map, const MlDependent *dependent)
{
  g_autofree char *title = ml_map_dup_title (map, ml_map_get (map, dependent->item));
  g_auto (GStrv) halves = NULL;

  if (dependent->need == ML_NEED_CONDITION)
    g_string_append_printf (text, _ ("the border from %s to %s, which is gone"), title,
                            ml_map_get_place (map, dependent->target)->item.name);
  else if (needs[dependent->need].phrase == NULL)
    g_string_append (text, title);
  else
    {
      halves = g_strsplit (_ (needs[dependent->need].phrase), "%s", 2);
      g_string_append_printf (text, "%s%s%s", halves[0], title, halves[1]);
    }
}

static guint
count_linked (MlMap *map, GArray *ids)
{
  g_autofree guint8 *marks = mark (map, ids);
  g_autoptr (GArray) referrers = list_referrers (map, ids);
  guint count = 0;

  ML_FOR_EACH (const MlId, id, referrers)
    {
      gboolean is_linked = FALSE;

      ML_FOR_EACH (const MlLink, link, ml_map_get_place (map, *id)->links)
        is_linked |= marks[link->target.id];
      count += is_linked && !marks[*id];
    }
  return count;
}

char *
ml_map_describe_loss (MlMap *map, GArray *ids)
{
  g_autoptr (GArray) dependents = ml_map_list_dependents (map, ids);
  guint n_more = dependents->len - MIN (dependents->len, MAX_NAMED);
  guint n_linked = count_linked (map, ids);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < dependents->len - n_more; i++)
    append_dependent (g_string_append (text, i > 0 ? "; " : ""), map,
                      &g_array_index (dependents, MlDependent, i));
  if (n_more > 0)
    g_string_append_printf (g_string_append (text, "; "), ngettext ("%u more", "%u more", n_more),
                            n_more);
  if (n_linked > 0)
    g_string_append_printf (
        g_string_append (text, text->len > 0 ? "; " : ""),
        ngettext ("the links of %u territory", "the links of %u territories", n_linked), n_linked);
  return g_string_free (text, text->len == 0);
}
