#include "config.h"

#include "games/conquer/compare/ml-telling.h"

#include <glib/gi18n.h>

static char *
describe_neutral (const MlTerritory *territory)
{
  g_autofree char *troops = ml_tell_number (&territory->neutral);

  if (!ml_number_is_present (&territory->neutral))
    return g_strdup (_ ("not neutral"));
  return g_strdup_printf (territory->killer ? _ ("killer neutral %s") : _ ("neutral %s"), troops);
}

static char *
describe_autodeploy (const MlTerritory *territory)
{
  int troops = ml_number_to_int (&territory->bonus, 0);

  if (territory->bonus.bad_text != NULL)
    return g_strdup_printf ("“%s”", territory->bonus.bad_text);
  if (troops == 0)
    return g_strdup (_ ("no autodeploy"));
  return g_strdup_printf (troops > 0 ? _ ("autodeploy %+d") : _ ("decay %d"), troops);
}

/* Takes @before and @after. */
static void
add_troops (MlTelling *self, MlReversal reversal, char *before, char *after)
{
  MlDifference *difference = ml_telling_add (self, ML_DIFFERENCE_TROOPS, reversal.subject);

  /* Translators: a name, what held before, and what holds now: "North +2, now +3". */
  ml_difference_say (difference, _ ("%s %s, now %s"), difference->subject, before, after);
  ml_difference_mark (difference, ML_SIGN_CHANGED, reversal.subject, 0);
  ml_difference_add_reversal (difference, reversal);
  g_free (before);
  g_free (after);
}

/* A part that was split off is held against its whole. */
static void
tell_troops (MlTelling *self, const MlTerritory *newer)
{
  MlKey key = newer->place.item.id;
  MlKey whole = ml_telling_get_whole (self, ML_NEWER, key);
  const MlTerritory *older = ml_pairs_get_item (self->pairs, ML_OLDER, whole);

  if (older != NULL && !ml_have_same_neutral (older, newer))
    add_troops (self, (MlReversal){ ML_ASPECT_NEUTRAL, key, whole }, describe_neutral (older),
                describe_neutral (newer));
  if (older != NULL && !ml_have_same_autodeploy (older, newer))
    add_troops (self, (MlReversal){ ML_ASPECT_AUTODEPLOY, key, whole }, describe_autodeploy (older),
                describe_autodeploy (newer));
}

static void
tell_coming_or_going (MlTelling *self, MlVersion version, MlKey key)
{
  MlDifference *event =
      ml_telling_add (self, version == ML_NEWER ? ML_DIFFERENCE_ADDED : ML_DIFFERENCE_REMOVED, key);

  ml_difference_say (event, version == ML_NEWER ? _ ("New territory %s") : _ ("%s removed"),
                     event->subject);
  ml_difference_mark (event, version == ML_NEWER ? ML_SIGN_GAINED : ML_SIGN_LOST, key, 0);
  ml_difference_add_reversal (event, (MlReversal){ ML_ASPECT_EXISTENCE, key });
  self->events[key] = event;
}

/* The heir is named as @version has it. */
static char *
join_parts (MlTelling *self, MlVersion version, MlKey heir)
{
  const MlItem *item = ml_pairs_get_item (self->pairs, version, heir);
  g_autofree char *others = ml_telling_join (self, self->parts[version][heir]);

  return g_strdup_printf (self->parts[version][heir]->len > 1 ? "%s, %s" : _ ("%s and %s"),
                          item->name, others);
}

static void
tell_split_or_merge (MlTelling *self, MlVersion version, MlKey heir)
{
  const MlItem *whole = ml_pairs_get_item (self->pairs, !version, heir);
  g_autofree char *parts = join_parts (self, version, heir);
  MlDifference *event =
      ml_telling_add (self, version == ML_NEWER ? ML_DIFFERENCE_SPLIT : ML_DIFFERENCE_MERGED, heir);

  if (version == ML_NEWER)
    ml_difference_say (event, _ ("%s split into %s"), whole->name, parts);
  else
    ml_difference_say (event, _ ("%s merged into %s"), parts, whole->name);

  ml_difference_mark (event, ML_SIGN_CHANGED, heir, 0);
  ML_FOR_EACH (const MlKey, part, self->parts[version][heir])
    {
      ml_difference_mark (event, version == ML_NEWER ? ML_SIGN_GAINED : ML_SIGN_LOST, *part, 0);
      ml_difference_add_reversal (event, (MlReversal){ ML_ASPECT_EXISTENCE, *part });
      self->events[*part] = event;
    }
  ml_difference_add_reversal (event, (MlReversal){ ML_ASPECT_NAME, heir });
  for (MlSheetSize size = ML_SHEET_SMALL; size <= ML_SHEET_LARGE; size++)
    ml_difference_add_reversal (event, (MlReversal){ ML_ASPECT_MARKER, heir, 0, size });
  self->events[heir] = event;
}

static void
tell_rename (MlTelling *self, const MlItem *newer)
{
  const MlItem *older = ml_pairs_get_item (self->pairs, ML_OLDER, newer->id);
  MlDifference *difference;

  if (older == NULL || self->events[newer->id] != NULL || g_str_equal (older->name, newer->name))
    return;

  difference = ml_telling_add (self, ML_DIFFERENCE_RENAMED, newer->id);
  ml_tell_rename (self, difference, older);
  ml_difference_mark (difference, ML_SIGN_CHANGED, newer->id, 0);
  ml_difference_add_reversal (difference, (MlReversal){ ML_ASPECT_NAME, newer->id });
}

void
ml_tell_territories (MlTelling *self)
{
  MlPairs *pairs = self->pairs;

  for (MlVersion version = ML_OLDER; version <= ML_NEWER; version++)
    ML_FOR_EACH_ITEM (MlItem, item, pairs->maps[version], ML_KIND_PLACE)
      {
        MlKey key = ml_pairs_get_key (pairs, version, item->id);

        if (pairs->heir[version][item->id] != 0)
          ml_keys_add (&self->parts[version][ml_telling_get_whole (self, version, key)], key);
        else if (pairs->other[version][item->id] == 0)
          tell_coming_or_going (self, version, key);
      }

  ML_FOR_EACH_ITEM (MlTerritory, territory, pairs->maps[ML_NEWER], ML_KIND_PLACE)
    {
      for (MlVersion version = ML_OLDER; version <= ML_NEWER; version++)
        if (self->parts[version][territory->place.item.id] != NULL)
          tell_split_or_merge (self, version, territory->place.item.id);
      tell_rename (self, &territory->place.item);
      tell_troops (self, territory);
    }
}

static void
say_ties (MlTelling *self, MlKey key, guint type, const char *lead)
{
  g_autofree char *names =
      self->ties[type][key] != NULL ? ml_telling_join (self, self->ties[type][key]) : NULL;

  if (names != NULL)
    ml_difference_say (self->events[key], "%s %s", lead, names);
}

static void
say_troops (MlDifference *event, const MlTerritory *territory)
{
  g_autofree char *neutral = describe_neutral (territory);
  g_autofree char *autodeploy = describe_autodeploy (territory);

  if (ml_number_is_present (&territory->neutral))
    ml_difference_say (event, "%s", neutral);
  if (ml_number_to_int (&territory->bonus, 0) != 0)
    ml_difference_say (event, "%s", autodeploy);
}

void
ml_tell_ties (MlTelling *self)
{
  for (MlKey key = 1; key < self->pairs->first_name_key; key++)
    {
      const MlTerritory *added = ml_pairs_get_item (self->pairs, ML_NEWER, key);

      if (!ml_telling_came_or_went (self, key))
        continue;

      /* Translators: each is followed by a list of names. */
      say_ties (self, key, ML_TIE_GROUP,
                added != NULL ? C_ ("territory", "in") : C_ ("territory", "was in"));
      say_ties (self, key, ML_LINK_BORDER,
                added != NULL ? C_ ("territory", "borders") : C_ ("territory", "bordered"));
      say_ties (self, key, ML_LINK_BOMBARDMENT,
                added != NULL ? C_ ("territory", "bombards") : C_ ("territory", "bombarded"));
      if (added != NULL)
        say_troops (self->events[key], added);
    }
}
