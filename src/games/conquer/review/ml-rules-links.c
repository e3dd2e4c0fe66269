/* The lines about links that a player would not expect from the picture. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-conditions.h"
#include "games/conquer/model/ml-sentences.h"
#include "games/conquer/review/ml-rules-topics.h"

/* With more targets than this, it may be shorter to name the territories that are spared. */
#define MANY_TARGETS 12

/* What a territory's entries for one target say together. */
typedef struct
{
  MlId target;
  GPtrArray *conditions; /* MlRef; all must hold */
} Route;

static void
route_clear (gpointer route)
{
  g_ptr_array_unref (((Route *) route)->conditions);
}

static GArray *
list_routes (const MlPlace *place, guint type)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  GArray *routes = ml_array_new (Route);

  g_array_set_clear_func (routes, route_clear);
  ML_FOR_EACH (const MlLink, link, place->links)
    {
      gpointer key = GUINT_TO_POINTER (link->target.id);
      guint number = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, key));

      if (link->type != type || link->target.id == 0)
        continue;
      if (number == 0)
        {
          g_array_append_vals (routes, &(Route){ link->target.id, g_ptr_array_new () }, 1);
          number = routes->len;
          g_hash_table_insert (numbers, key, GUINT_TO_POINTER (number));
        }
      if (!ml_ref_is_empty (&link->condition))
        g_ptr_array_add (g_array_index (routes, Route, number - 1).conditions,
                         (gpointer) &link->condition);
    }
  return routes;
}

static void
add_link (MlRulesLine *line, MlLinkKey key)
{
  if (line->places->len == 0)
    g_array_append_val (line->places, key.from);
  g_array_append_val (line->places, key.to);
  g_array_append_val (line->links, key);
}

/* @places are the attacker and its targets, which have @names. */
static char *
describe_targets (MlMap *map, GArray *places, GPtrArray *names)
{
  g_autofree gboolean *is_told = NULL;
  g_autoptr (GPtrArray) spared = NULL;
  g_autofree char *list = NULL;

  if (names->len <= MANY_TARGETS || 4 * names->len < 3 * ml_map_count (map, ML_KIND_PLACE))
    return ml_join_names (names, FALSE);

  is_told = g_new0 (gboolean, ml_map_get_id_limit (map));
  spared = g_ptr_array_new ();
  ML_FOR_EACH (const MlId, id, places)
    is_told[*id] = TRUE;
  ML_FOR_EACH_ITEM (MlItem, place, map, ML_KIND_PLACE)
    if (!is_told[place->id])
      g_ptr_array_add (spared, place->name);

  list = ml_join_names (spared, FALSE);
  return spared->len > 0 ? g_strdup_printf (_ ("every other territory but %s"), list)
                         : g_strdup (_ ("every other territory"));
}

/* One line for all the one-way borders, or all the bombardments, of @place. */
static void
tell_targets (MlRulesDraft *draft, const MlPlace *place, guint type)
{
  gboolean is_border = type == ML_LINK_BORDER;
  g_autoptr (GArray) routes = list_routes (place, type);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *list = NULL;
  MlRulesLine *line = NULL;

  ML_FOR_EACH (const Route, route, routes)
    {
      if (is_border
          && (route->conditions->len > 0
              || ml_map_is_linked (draft->map, route->target, place->item.id, type)))
        continue;
      if (line == NULL)
        line = ml_rules_draft_add (draft, is_border ? ML_TOPIC_ONE_WAY : ML_TOPIC_BOMBARDMENTS,
                                   place->item.name);
      add_link (line, (MlLinkKey){ place->item.id, route->target, type });
      g_ptr_array_add (names, ml_map_get_place (draft->map, route->target)->item.name);
    }

  if (line == NULL)
    return;
  list = describe_targets (draft->map, line->places, names);
  ml_rules_line_say (line, is_border ? _ ("%s attacks %s one way.") : _ ("%s bombards %s."),
                     place->item.name, list);
}

/* A lone "any of" reads as its choices. Among others it keeps its name, lest "and" and "or" mix. */
static char *
describe_conditions (MlMap *map, GPtrArray *conditions, gboolean *uses_names)
{
  const MlContinent *choice =
      conditions->len == 1 ? ml_map_get_any_of_helper (map, conditions->pdata[0]) : NULL;
  g_autoptr (GPtrArray) names =
      choice != NULL ? ml_group_list_component_names (map, &choice->group) : g_ptr_array_new ();

  *uses_names = choice == NULL;
  for (guint i = 0; choice == NULL && i < conditions->len; i++)
    g_ptr_array_add (names, (gpointer) ml_map_get_ref_name (map, conditions->pdata[i]));
  return ml_join_names (names, choice != NULL);
}

static void
explain_condition (MlRulesDraft *draft, MlRulesLine *line, MlId id, gboolean is_named)
{
  if (is_named)
    ml_rules_draft_explain (draft, line, id);
  else
    ML_FOR_EACH (const MlMember, member, ml_map_get_group (draft->map, id)->members)
      ml_rules_draft_explain (draft, line, member->ref.id);
}

static void
tell_condition (MlRulesDraft *draft, const MlPlace *place, const Route *route)
{
  MlRulesLine *line = ml_rules_draft_add (draft, ML_TOPIC_CONDITIONS, place->item.name);
  gboolean uses_names;
  g_autofree char *needs = describe_conditions (draft->map, route->conditions, &uses_names);

  add_link (line, (MlLinkKey){ place->item.id, route->target, ML_LINK_BORDER });
  ml_rules_line_say (line, _ ("%s attacks %s only for a player who holds %s."), place->item.name,
                     ml_map_get_place (draft->map, route->target)->item.name, needs);
  if (!ml_map_is_linked (draft->map, route->target, place->item.id, ML_LINK_BORDER))
    ml_rules_line_say (line, "%s", _ ("There is no way back."));

  for (guint i = 0; i < route->conditions->len; i++)
    {
      MlId id = ((const MlRef *) route->conditions->pdata[i])->id;
      g_autoptr (GArray) keys = ml_map_list_group_places (draft->map, id);

      if (ml_map_get_place (draft->map, id) != NULL)
        g_array_append_val (keys, id);
      g_array_append_vals (line->places, keys->data, keys->len);
      explain_condition (draft, line, id, uses_names);
    }
}

void
ml_rules_draft_tell_links (MlRulesDraft *draft)
{
  ML_FOR_EACH_ITEM (MlPlace, place, draft->map, ML_KIND_PLACE)
    tell_targets (draft, place, ML_LINK_BORDER);

  ML_FOR_EACH_ITEM (MlPlace, place, draft->map, ML_KIND_PLACE)
    {
      g_autoptr (GArray) routes = list_routes (place, ML_LINK_BORDER);

      ML_FOR_EACH (const Route, route, routes)
        if (route->conditions->len > 0)
          tell_condition (draft, place, route);
    }

  ML_FOR_EACH_ITEM (MlPlace, place, draft->map, ML_KIND_PLACE)
    tell_targets (draft, place, ML_LINK_BOMBARDMENT);
}
