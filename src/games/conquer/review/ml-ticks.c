/* A tick is a note that holds a checksum of its territory. So no edit needs to know of ticks, and
 * one made in another program clears them too. The checksum is the sum of the FNV-1a hashes of the
 * territory's facts, which makes their order in the file irrelevant. It is stored, so changing
 * what goes into it clears every tick that users have. */

#include "config.h"

#include "games/conquer/review/ml-ticks.h"

#include "games/conquer/model/ml-rule.h"
#include "model/ml-note.h"

#define TOPIC "reviewed"
#define FNV_BASIS G_GUINT64_CONSTANT (0xCBF29CE484222325)
#define FNV_PRIME G_GUINT64_CONSTANT (0x100000001B3)

static guint64
add_text (guint64 hash, const char *text)
{
  for (const char *c = text; c != NULL && *c != '\0'; c++)
    hash = (hash ^ (guchar) *c) * FNV_PRIME;
  /* Without the shift, two changes to last letters could cancel in the sum. */
  hash = (hash ^ 0xFF) * FNV_PRIME;
  return hash ^ (hash >> 29);
}

static guint64
add_number (guint64 hash, const MlNumber *number)
{
  g_autofree char *text = ml_number_to_string (number);

  return add_text (hash, text);
}

static guint64
begin_fact (const char *kind, const char *name)
{
  return add_text (add_text (FNV_BASIS, kind), name);
}

static void
add_territory (guint64 *sums, MlMap *map, const MlTerritory *territory)
{
  const MlPlace *place = &territory->place;
  guint64 *sum = &sums[place->item.id];
  guint64 own = begin_fact (territory->killer ? "killer" : "territory", place->item.name);

  *sum += add_number (add_number (own, &territory->neutral), &territory->bonus);
  ML_FOR_EACH (const MlMarker, marker, place->markers)
    if (ml_number_is_present (&marker->x) || ml_number_is_present (&marker->y))
      {
        guint64 fact = begin_fact ("marker", ml_map_get_sheet (map, marker->sheet)->item.name);

        *sum += add_number (add_number (fact, &marker->x), &marker->y);
      }

  ML_FOR_EACH (const MlLink, link, place->links)
    {
      guint64 fact =
          begin_fact (link->type == ML_LINK_BORDER ? "border" : "bombardment", place->item.name);

      fact = add_text (fact, ml_map_get_ref_name (map, &link->target));
      fact = add_text (fact, ml_map_get_ref_name (map, &link->condition));
      *sum += fact;
      sums[link->target.id] += fact;
    }
}

static void
add_memberships (guint64 *sums, MlMap *map, MlKind kind, const char *kind_name)
{
  ML_FOR_EACH_ITEM (MlGroup, group, map, kind)
    /* A rule's helpers come and go with other territories; its sets stand for them. */
    if (ml_map_get_rule (map, group->head) == NULL)
      ML_FOR_EACH (const MlMember, member, group->members)
        sums[member->ref.id] += add_number (
            add_number (begin_fact (kind_name, group->item.name), &ML_NUMBER (member->role)),
            &member->amount);
}

/* By id. */
static guint64 *
compute_sums (MlMap *map)
{
  guint64 *sums = g_new0 (guint64, ml_map_get_id_limit (map));

  ML_FOR_EACH_ITEM (MlTerritory, territory, map, ML_KIND_PLACE)
    add_territory (sums, map, territory);
  add_memberships (sums, map, ML_KIND_GROUP, "continent");
  add_memberships (sums, map, ML_KIND_POSITION, "position");
  add_memberships (sums, map, ML_KIND_OBJECTIVE, "objective");
  add_memberships (sums, map, ML_KIND_REQUIREMENT, "requirement");
  add_memberships (sums, map, ML_KIND_SET, "set");
  return sums;
}

GArray *
ml_map_list_ticks (MlMap *map)
{
  g_autofree guint64 *sums = compute_sums (map);
  GArray *ticks = g_array_set_size (ml_array_new (MlTick), ml_map_count (map, ML_KIND_PLACE));

  ML_FOR_EACH_ITEM (MlNote, note, map, ML_KIND_NOTE)
    if (g_str_equal (note->item.name, TOPIC) && ml_map_get_place (map, note->subject.id) != NULL)
      g_array_index (ticks, MlTick, ml_map_index_of (map, note->subject.id)) =
          g_ascii_strtoull (note->value, NULL, 16) == sums[note->subject.id] ? ML_TICK_HOLDS
                                                                             : ML_TICK_LAPSED;
  return ticks;
}

guint
ml_ticks_count_holding (GArray *ticks)
{
  guint count = 0;

  ML_FOR_EACH (const MlTick, tick, ticks)
    count += *tick == ML_TICK_HOLDS;
  return count;
}

int
ml_ticks_find_next (GArray *ticks, int index)
{
  for (guint step = 1; step <= ticks->len; step++)
    {
      guint next = (index + step) % ticks->len;

      if (g_array_index (ticks, MlTick, next) != ML_TICK_HOLDS)
        return (int) next;
    }
  return -1;
}

void
ml_edit_set_tick (MlEdit *edit, MlId territory, gboolean is_ticked)
{
  g_autofree guint64 *sums = compute_sums (ml_edit_get_map (edit));
  g_autofree char *value = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", sums[territory]);

  ml_edit_set_note (edit, TOPIC, territory, 0, is_ticked ? value : NULL);
}
