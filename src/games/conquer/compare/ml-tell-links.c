#include "config.h"

#include "games/conquer/compare/ml-telling.h"

#include <glib/gi18n.h>

typedef struct
{
  MlTelling *telling;
  GHashTable *borders;   /* from the keys of two ends to the difference about them, or NULL */
  GHashTable *wholes[2]; /* the links that have a part at an end, as links between wholes */
  /* Filled on demand, so that a territory with thousands of links is searched only once. */
  GHashTable *links[2];   /* from Ends to conditions */
  GHashTable *indexed[2]; /* the keys of the territories in those */
} Teller;

typedef struct
{
  MlKey from, to;
  guint type;
} Ends;

static guint
hash_ends (gconstpointer data)
{
  const Ends *ends = data;

  return (ends->from * 65599U + ends->to) * 2 + ends->type;
}

static gboolean
ends_equal (gconstpointer first, gconstpointer second)
{
  const Ends *a = first, *b = second;

  return a->from == b->from && a->to == b->to && a->type == b->type;
}

static GHashTable *
new_table (GDestroyNotify free_value)
{
  return g_hash_table_new_full (hash_ends, ends_equal, g_free, free_value);
}

static Ends
between_wholes (MlTelling *self, MlVersion version, Ends ends)
{
  return (Ends){ ml_telling_get_whole (self, version, ends.from),
                 ml_telling_get_whole (self, version, ends.to), ends.type };
}

static void
index_wholes (Teller *teller, MlVersion version)
{
  MlPairs *pairs = teller->telling->pairs;

  teller->wholes[version] = new_table (NULL);
  ML_FOR_EACH_ITEM (MlPlace, place, pairs->maps[version], ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      if (pairs->heir[version][place->item.id] != 0 || pairs->heir[version][link->target.id] != 0)
        {
          Ends ends = between_wholes (teller->telling, version,
                                      (Ends){ ml_pairs_get_key (pairs, version, place->item.id),
                                              ml_pairs_get_ref_key (pairs, version, &link->target),
                                              link->type });

          g_hash_table_add (teller->wholes[version], g_memdup2 (&ends, sizeof ends));
        }
}

static void
index_links (Teller *teller, MlVersion version, MlKey from)
{
  MlPairs *pairs = teller->telling->pairs;
  const MlPlace *place = ml_pairs_get_item (pairs, version, from);

  if (place == NULL || !g_hash_table_add (teller->indexed[version], GUINT_TO_POINTER (from)))
    return;

  ML_FOR_EACH (const MlLink, link, place->links)
    {
      Ends ends = { from, ml_pairs_get_ref_key (pairs, version, &link->target), link->type };
      MlKey condition = ml_pairs_get_ref_key (pairs, version, &link->condition);

      if (!g_hash_table_contains (teller->links[version], &ends))
        g_hash_table_insert (teller->links[version], g_memdup2 (&ends, sizeof ends),
                             ml_array_new (MlKey));
      if (condition != 0)
        g_array_append_val (g_hash_table_lookup (teller->links[version], &ends), condition);
    }
}

/* The keys of the link's conditions, or NULL if @version has no such link. */
static GArray *
find_link (Teller *teller, MlVersion version, Ends ends)
{
  index_links (teller, version, ends.from);
  return g_hash_table_lookup (teller->links[version], &ends);
}

static MlDifference *
get_event (MlTelling *self, MlKey key)
{
  return key < self->pairs->first_name_key ? self->events[key] : NULL;
}

/* The split or merge that explains why only @version has this link, or NULL. */
static MlDifference *
find_sharing (Teller *teller, MlVersion version, Ends ends)
{
  MlTelling *self = teller->telling;
  MlDifference *from = get_event (self, ends.from), *to = get_event (self, ends.to);
  Ends wholes = between_wholes (self, version, ends);

  if (from == NULL && to == NULL)
    return NULL;
  if (wholes.from != wholes.to && !g_hash_table_contains (teller->wholes[!version], &wholes)
      && find_link (teller, !version, wholes) == NULL)
    return NULL;
  return from == NULL || (wholes.from == ends.from && wholes.to != ends.to) ? to : from;
}

/* Returns whether the two ends were new to the table. */
static gboolean
claim_border (Teller *teller, Ends ends, MlDifference *difference)
{
  Ends either_way = { MIN (ends.from, ends.to), MAX (ends.from, ends.to) };

  return g_hash_table_insert (teller->borders, g_memdup2 (&either_way, sizeof either_way),
                              difference);
}

/* The link comes and goes with a territory. */
static void
tie (Teller *teller, Ends ends, MlSign sign)
{
  MlTelling *self = teller->telling;
  MlKey keys[] = { ends.from, ends.to };

  if (ends.type == ML_LINK_BORDER && !claim_border (teller, ends, NULL))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (ml_telling_came_or_went (self, keys[i]))
      {
        if (ends.type == ML_LINK_BORDER || i == 0)
          ml_keys_add (&self->ties[ends.type][keys[i]], keys[!i]);
        ml_difference_mark (self->events[keys[i]], sign, ends.from, ends.to);
      }
}

static void
say_conditions (Teller *teller, MlDifference *difference, Ends ends, gboolean is_only_news)
{
  MlTelling *self = teller->telling;
  GArray *conditions = find_link (teller, ML_NEWER, ends);
  g_autofree char *from = ml_pairs_dup_title (self->pairs, ends.from);
  g_autofree char *to = ml_pairs_dup_title (self->pairs, ends.to);
  g_autofree char *names = conditions->len > 0 ? ml_telling_join (self, conditions) : NULL;

  if (names != NULL)
    ml_difference_say (difference, _ ("%s attacks %s only while holding %s"), from, to, names);
  else if (is_only_news)
    ml_difference_say (difference, _ ("%s attacks %s without a condition now"), from, to);
}

static void
say_directions (Teller *teller, MlDifference *difference, Ends ends)
{
  MlTelling *self = teller->telling;
  Ends back = { ends.to, ends.from, ends.type };
  gboolean had[] = { find_link (teller, ML_OLDER, ends) != NULL,
                     find_link (teller, ML_OLDER, back) != NULL };
  gboolean has[] = { find_link (teller, ML_NEWER, ends) != NULL,
                     find_link (teller, ML_NEWER, back) != NULL };
  gboolean had_any = had[0] || had[1], has_any = has[0] || has[1];
  gboolean runs_back = has_any ? !has[0] : !had[0];
  g_autofree char *from = ml_pairs_dup_title (self->pairs, runs_back ? ends.to : ends.from);
  g_autofree char *to = ml_pairs_dup_title (self->pairs, runs_back ? ends.from : ends.to);

  if (!has_any)
    ml_difference_say (difference, _ ("Border %s to %s removed"), from, to);
  else if (!had_any)
    ml_difference_say (
        difference,
        has[0] && has[1] ? _ ("New border %s to %s") : _ ("New one-way border %s to %s"), from, to);
  else if (had[0] != has[0] || had[1] != has[1])
    ml_difference_say (difference,
                       has[0] && has[1] ? _ ("Border %s to %s now runs both ways")
                                        : _ ("Border %s to %s now runs only that way"),
                       from, to);

  ml_difference_mark (difference, had_any && has_any ? ML_SIGN_CHANGED : (MlSign) has_any,
                      ends.from, ends.to);
}

/* Both directions are one difference. */
static void
tell_border (Teller *teller, Ends ends, const MlMismatch *mismatch)
{
  MlDifference *difference = g_hash_table_lookup (
      teller->borders, &(Ends){ MIN (ends.from, ends.to), MAX (ends.from, ends.to) });

  if (difference == NULL)
    {
      difference = ml_telling_add (teller->telling, ML_DIFFERENCE_BORDER, ends.from);
      claim_border (teller, ends, difference);
      say_directions (teller, difference, ends);
    }
  if (mismatch->is_in[ML_NEWER])
    say_conditions (teller, difference, ends, mismatch->is_in[ML_OLDER]);
  ml_difference_add_reversal (difference,
                              (MlReversal){ ML_ASPECT_LINK, ends.from, ends.to, ends.type });
}

static void
tell_bombardments (MlTelling *self, MlKey from, GArray *targets, MlSign sign)
{
  MlDifference *difference = ml_telling_add (self, ML_DIFFERENCE_BOMBARDMENT, from);
  g_autofree char *names = ml_telling_join (self, targets);

  ml_difference_say (difference,
                     sign == ML_SIGN_GAINED ? _ ("%s now bombards %s")
                                            : _ ("%s no longer bombards %s"),
                     difference->subject, names);
  ML_FOR_EACH (const MlKey, to, targets)
    {
      ml_difference_mark (difference, sign, from, *to);
      ml_difference_add_reversal (difference,
                                  (MlReversal){ ML_ASPECT_LINK, from, *to, ML_LINK_BOMBARDMENT });
    }
}

static void
tell_links_of (Teller *teller, MlKey from)
{
  MlTelling *self = teller->telling;
  g_autoptr (GArray) mismatches =
      ml_find_link_mismatches (self->pairs, ml_pairs_get_item (self->pairs, ML_OLDER, from),
                               ml_pairs_get_item (self->pairs, ML_NEWER, from));
  GArray *bombarded[2] = { NULL };

  if (mismatches == NULL)
    return;

  ML_FOR_EACH (const MlMismatch, mismatch, mismatches)
    {
      Ends ends = { from, mismatch->key, mismatch->type };
      MlVersion version = mismatch->is_in[ML_NEWER] ? ML_NEWER : ML_OLDER;
      MlDifference *event;

      if (ml_telling_came_or_went (self, ends.from) || ml_telling_came_or_went (self, ends.to))
        tie (teller, ends, (MlSign) version);
      else if (!mismatch->is_in[!version] && (event = find_sharing (teller, version, ends)) != NULL)
        ml_difference_add_reversal (event,
                                    (MlReversal){ ML_ASPECT_LINK, from, ends.to, ends.type });
      else if (ends.type == ML_LINK_BORDER)
        tell_border (teller, ends, mismatch);
      else
        ml_keys_add (&bombarded[version], ends.to);
    }

  for (MlVersion version = ML_OLDER; version <= ML_NEWER; version++)
    if (bombarded[version] != NULL)
      {
        tell_bombardments (self, from, bombarded[version], (MlSign) version);
        g_array_unref (bombarded[version]);
      }
}

void
ml_tell_links (MlTelling *self)
{
  g_autoptr (GHashTable) borders = new_table (NULL);
  Teller teller = { self, borders };

  for (MlVersion version = ML_OLDER; version <= ML_NEWER; version++)
    {
      teller.links[version] = new_table ((GDestroyNotify) g_array_unref);
      teller.indexed[version] = g_hash_table_new (NULL, NULL);
      index_wholes (&teller, version);
    }

  ML_FOR_EACH_ITEM (MlItem, item, self->pairs->maps[ML_NEWER], ML_KIND_PLACE)
    tell_links_of (&teller, item->id);
  ML_FOR_EACH_ITEM (MlItem, item, self->pairs->maps[ML_OLDER], ML_KIND_PLACE)
    if (self->pairs->other[ML_OLDER][item->id] == 0)
      tell_links_of (&teller, ml_pairs_get_key (self->pairs, ML_OLDER, item->id));

  for (MlVersion version = ML_OLDER; version <= ML_NEWER; version++)
    {
      g_hash_table_unref (teller.wholes[version]);
      g_hash_table_unref (teller.links[version]);
      g_hash_table_unref (teller.indexed[version]);
    }
}
