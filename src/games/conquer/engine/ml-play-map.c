#include "config.h"

#include "games/conquer/engine/ml-play-map.h"

#include <glib/gi18n.h>

#define leave_out(map, origin, ...)                                                                \
  ml_notices_add ((map)->left_out, ML_LEVEL_WARNING, NULL, (origin).line, __VA_ARGS__)

static void
note_broken_links (MlPlayMap *map, const MlPlace *place)
{
  ML_FOR_EACH (const MlLink, link, place->links)
    if (link->target.id == 0)
      leave_out (map, link->origin,
                 _ ("The link from “%s” to “%s” is left out: no territory has that name"),
                 place->item.name, ml_map_get_ref_name (map->rules->map, &link->target));
    else if (link->target.id == place->item.id)
      leave_out (map, link->origin, _ ("The link from “%s” to itself is left out"),
                 place->item.name);
    else if (link->condition.id == 0 && !ml_ref_is_empty (&link->condition))
      leave_out (map, link->origin,
                 _ ("The condition “%s” is left out of a link from “%s”: nothing has that name"),
                 link->condition.unresolved, place->item.name);
}

static void
read_territory (MlPlayMap *map, guint slot)
{
  const MlTerritoryRules *territory = &map->rules->territories[slot];
  const MlPlace *place = &territory->item->place;
  int bonus = ml_number_to_int (&territory->item->bonus, 0);

  map->is_killer[slot] = territory->item->killer;
  map->autodeploy[slot] = CLAMP (bonus, -ML_MAX_TROOPS, ML_MAX_TROOPS);
  if (bonus != 0)
    g_array_append_val (map->growing, slot);

  if (MAX (territory->troops, territory->position_troops) > ML_MAX_TROOPS)
    leave_out (map, place->item.origin, _ ("The troops of “%s” beyond a million are left out"),
               place->item.name);
  note_broken_links (map, place);
}

/* Calls for the same zone come together, so that a slot with two roles in it feeds it once. */
static void
add_feed (GArray **lists, guint slot, MlFeed feed)
{
  MlFeed *last =
      lists[slot] != NULL ? &g_array_index (lists[slot], MlFeed, lists[slot]->len - 1) : NULL;

  if (last == NULL)
    lists[slot] = ml_array_new (MlFeed);

  if (last != NULL && last->zone == feed.zone)
    last->is_plain = FALSE;
  else
    g_array_append_val (lists[slot], feed);
}

static void
add_zone_feeds (GArray **lists, const MlZone *zone, guint index)
{
  gboolean has_tiers = FALSE;

  ML_FOR_EACH (const MlPayStep, step, zone->pay)
    has_tiers |= step->required > zone->required;

  ML_FOR_EACH (const guint, slot, zone->counting)
    add_feed (lists, *slot, (MlFeed){ index, zone->required, TRUE, !has_tiers });
  ML_FOR_EACH (const guint, slot, zone->mandatory)
    add_feed (lists, *slot, (MlFeed){ index, zone->required });
  ML_FOR_EACH (const guint, slot, zone->blockers)
    add_feed (lists, *slot, (MlFeed){ index, zone->required });
  ML_FOR_EACH (const MlMultiplier, multiplier, zone->multipliers)
    add_feed (lists, multiplier->slot, (MlFeed){ index, zone->required });
}

static void
list_feeds (MlPlayMap *map)
{
  const MlRulebook *rules = map->rules;
  guint n_slots = rules->n_territories + rules->n_zones;
  g_autofree GArray **lists = g_new0 (GArray *, n_slots + 1);
  GArray *feeds = g_array_sized_new (FALSE, FALSE, sizeof (MlFeed), rules->size);

  for (guint i = 0; i < rules->n_zones; i++)
    add_zone_feeds (lists, &rules->zones[i], i);

  map->feed_starts = g_new0 (guint, n_slots + 1);
  for (guint slot = 0; slot < n_slots; slot++)
    {
      g_autoptr (GArray) list = lists[slot];

      if (list != NULL)
        g_array_append_vals (feeds, list->data, list->len);
      map->feed_starts[slot + 1] = feeds->len;
    }
  map->feeds = (MlFeed *) (gpointer) g_array_free (feeds, FALSE);
}

static void
copy_rulebook_notices (MlPlayMap *map)
{
  const MlRulebook *rules = map->rules;
  const char *transforms = ml_describe_transforms_left_out (rules->map);

  ml_notices_add_all (map->left_out, rules->left_out);
  if (transforms != NULL)
    leave_out (map, *ml_conquer_find_transforms (rules->map), "%s", transforms);
}

MlPlayMap *
ml_play_map_new (const MlRulebook *rules)
{
  MlPlayMap *map = g_atomic_rc_box_new0 (MlPlayMap);

  map->rules = ml_rulebook_ref (rules);
  map->graph = ml_link_graph_new (rules->map);
  map->left_out = ml_notices_new ();
  copy_rulebook_notices (map);

  map->n_territories = rules->n_territories;
  map->autodeploy = g_new0 (int, map->n_territories + 1);
  map->is_killer = g_new0 (guint8, map->n_territories + 1);
  map->growing = ml_array_new (guint);
  for (guint slot = 0; slot < map->n_territories; slot++)
    read_territory (map, slot);

  map->condition_slots = g_new (guint, map->graph->n_conditions + 1);
  for (guint i = 0; i < map->graph->n_conditions; i++)
    map->condition_slots[i] = ml_rulebook_find_slot (rules, map->graph->conditions[i]);
  list_feeds (map);
  return map;
}

static void
clear (gpointer data)
{
  MlPlayMap *map = data;

  ml_rulebook_unref (map->rules);
  ml_link_graph_free (map->graph);
  g_ptr_array_unref (map->left_out);
  g_free (map->autodeploy);
  g_free (map->is_killer);
  g_array_unref (map->growing);
  g_free (map->condition_slots);
  g_free (map->feed_starts);
  g_free (map->feeds);
}

const MlPlayMap *
ml_play_map_ref (const MlPlayMap *map)
{
  return g_atomic_rc_box_acquire ((gpointer) map);
}

void
ml_play_map_unref (const MlPlayMap *map)
{
  g_atomic_rc_box_release_full ((gpointer) map, clear);
}

static gboolean
have_same_links (const MlPlace *a, const MlPlace *b)
{
  if (a->links->len != b->links->len)
    return FALSE;

  for (guint i = 0; i < a->links->len; i++)
    {
      const MlLink *one = &g_array_index (a->links, MlLink, i);
      const MlLink *other = &g_array_index (b->links, MlLink, i);

      if (one->type != other->type || !ml_ref_equal (&one->target, &other->target)
          || !ml_ref_equal (&one->condition, &other->condition))
        return FALSE;
    }
  return TRUE;
}

gboolean
ml_play_map_is_affected_by (const MlChangeSet *changes)
{
  if (ml_rulebook_is_affected_by (changes))
    return TRUE;

  for (guint i = 0; i < changes->n_changes; i++)
    {
      const MlChange *change = &changes->changes[i];

      if (ml_item_is_a (ml_change_get_item (change), &ml_territory_class)
          && !have_same_links ((const MlPlace *) change->before, (const MlPlace *) change->after))
        return TRUE;
    }
  return FALSE;
}

/* Whether it would matter to a game if the item @after stood in the place of @before. */
static gboolean
plays_differently (MlKind kind, const MlItem *before, const MlItem *after)
{
  MlChange change = { (MlItem *) before, (MlItem *) after };
  MlChangeSet changes = { .kinds = ML_MASK (kind) };

  if (before == NULL || after == NULL || before->id != after->id)
    changes.rearranged = changes.kinds;
  else if (g_strcmp0 (before->name, after->name) != 0)
    changes.renamed = changes.kinds;
  else
    changes = (MlChangeSet){ .changes = &change, .n_changes = 1, .kinds = changes.kinds };
  return ml_play_map_is_affected_by (&changes);
}

gboolean
ml_play_map_is_for (const MlPlayMap *play_map, MlMap *map)
{
  MlMap *played = play_map->rules->map;

  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    for (guint i = 0; i < MAX (ml_map_count (played, kind), ml_map_count (map, kind)); i++)
      {
        const MlItem *before = ml_map_nth (played, kind, i), *after = ml_map_nth (map, kind, i);

        if (before != after && plays_differently (kind, before, after))
          return FALSE;
      }
  return TRUE;
}
