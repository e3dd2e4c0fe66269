#include "config.h"

#include "model/ml-board.h"

#include "model/ml-map-private.h"
#include "model/ml-palette.h"

static void
sheet_unshare (gpointer item)
{
  MlSheet *sheet = item;

  sheet->label = g_strdup (sheet->label);
  sheet->picture_uri = g_strdup (sheet->picture_uri);
  if (sheet->picture_data != NULL)
    g_bytes_ref (sheet->picture_data);
  if (sheet->full_picture != NULL)
    {
      g_object_ref (sheet->full_picture);
      g_array_ref (sheet->full_centres);
    }
}

static void
sheet_clear (gpointer item)
{
  MlSheet *sheet = item;

  g_free (sheet->label);
  g_free (sheet->picture_uri);
  g_clear_pointer (&sheet->picture_data, g_bytes_unref);
  g_clear_object (&sheet->full_picture);
  g_clear_pointer (&sheet->full_centres, g_array_unref);
}

const MlItemClass ml_sheet_class = {
  .kind = ML_KIND_SHEET,
  .size = sizeof (MlSheet),
  .unshare = sheet_unshare,
  .clear = sheet_clear,
};

static void
place_init (gpointer item)
{
  MlPlace *place = item;

  place->markers = ml_array_new (MlMarker);
  place->links = ml_array_new (MlLink);
}

static void
place_unshare (gpointer item)
{
  MlPlace *place = item;

  place->markers = g_array_copy (place->markers);
  place->links = g_array_copy (place->links);
}

static void
place_clear (gpointer item)
{
  MlPlace *place = item;

  g_array_unref (place->markers);
  g_array_unref (place->links);
}

/* A link is deleted with its condition, since nothing could open it any more. */
static gboolean
place_filter_refs (gpointer item, MlRefFunc func, gpointer user_data)
{
  MlPlace *place = item;

  for (guint i = place->links->len; i-- > 0;)
    {
      MlLink *link = &g_array_index (place->links, MlLink, i);

      if (!func (&link->target, user_data)
          || (!ml_ref_is_empty (&link->condition) && !func (&link->condition, user_data)))
        g_array_remove_index (place->links, i);
    }
  return TRUE;
}

const MlItemClass ml_place_class = {
  .kind = ML_KIND_PLACE,
  .size = sizeof (MlPlace),
  .init = place_init,
  .unshare = place_unshare,
  .clear = place_clear,
  .filter_refs = place_filter_refs,
};

static void
group_init (gpointer item)
{
  ((MlGroup *) item)->members = ml_array_new (MlMember);
}

static void
group_unshare (gpointer item)
{
  MlGroup *group = item;

  group->members = g_array_copy (group->members);
}

static void
group_clear (gpointer item)
{
  g_array_unref (((MlGroup *) item)->members);
}

static gboolean
group_filter_refs (gpointer item, MlRefFunc func, gpointer user_data)
{
  ml_filter_ref_array (((MlGroup *) item)->members, func, user_data);
  return TRUE;
}

const MlItemClass ml_group_class = {
  .kind = ML_KIND_GROUP,
  .size = sizeof (MlGroup),
  .init = group_init,
  .unshare = group_unshare,
  .clear = group_clear,
  .filter_refs = group_filter_refs,
};

MlSize
ml_map_get_sheet_size (MlMap *map, MlId sheet)
{
  MlSize size = ml_map_get_picture_size (map, sheet);

  return size.width > 0 ? size : ml_map_get_sheet (map, sheet)->plain_size;
}

const MlPlace *
ml_map_find_place (MlMap *map, MlId board, const char *name)
{
  const MlPlace *place = ml_map_get (map, ml_map_find (map, ML_MASK (ML_KIND_PLACE), name));

  while (place != NULL && (place->board != board || !g_str_equal (place->item.name, name)))
    place = ml_map_next (map, place);
  return place;
}

const MlMarker *
ml_place_find_marker (const MlPlace *place, MlId sheet, guint role)
{
  ML_FOR_EACH (const MlMarker, marker, place->markers)
    if (marker->sheet == sheet && marker->role == role)
      return marker;
  return NULL;
}

const MlLink *
ml_place_find_link (const MlPlace *place, MlId target, guint type)
{
  ML_FOR_EACH (const MlLink, link, place->links)
    if (link->target.id == target && link->type == type)
      return link;
  return NULL;
}

const MlMember *
ml_members_find (GArray *members, MlId id)
{
  ML_FOR_EACH (const MlMember, member, members)
    if (member->ref.id == id)
      return member;
  return NULL;
}

gboolean
ml_map_is_linked (MlMap *map, MlId from, MlId to, guint type)
{
  const MlPlace *place = ml_map_get_place (map, from);

  return place != NULL && to != 0 && ml_place_find_link (place, to, type) != NULL;
}

GArray *
ml_map_list_linking_to (MlMap *map, MlId place, guint type)
{
  g_autoptr (GArray) candidates = ml_map_list_possible_referrers (map, &place, 1);
  GArray *ids = ml_array_new (MlId);

  ML_FOR_EACH (const MlId, id, candidates)
    if (ml_map_is_linked (map, *id, place, type))
      g_array_append_val (ids, *id);
  return ids;
}

GArray *
ml_map_list_group_places (MlMap *map, MlId group)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) groups = g_array_append_val (ml_array_new (MlId), group);
  GArray *places = ml_array_new (MlId);

  g_hash_table_add (seen, GUINT_TO_POINTER (group));
  for (guint i = 0; i < groups->len; i++)
    {
      const MlGroup *visited = ml_map_get_group (map, g_array_index (groups, MlId, i));

      if (visited == NULL)
        continue;
      ML_FOR_EACH (const MlMember, member, visited->members)
        if (member->ref.id != 0 && g_hash_table_add (seen, GUINT_TO_POINTER (member->ref.id)))
          g_array_append_val (ml_map_get_place (map, member->ref.id) ? places : groups,
                              member->ref.id);
    }
  return places;
}

static GArray *
choose_group_colours (MlMap *map)
{
  GArray *colours = ml_array_new (MlColour);
  MlPalette palette = { 0 };

  ML_FOR_EACH_ITEM (MlGroup, group, map, ML_KIND_GROUP)
    if (group->colour != 0 && group->head == 0)
      ml_palette_avoid (&palette, group->colour);
  ML_FOR_EACH_ITEM (MlGroup, group, map, ML_KIND_GROUP)
    {
      MlColour colour = group->colour == 0 && group->head == 0 ? ml_palette_take (&palette) : 0;

      g_array_append_val (colours, colour);
    }
  return colours;
}

MlColour
ml_map_get_group_colour (MlMap *map, const MlGroup *group)
{
  if (group->colour != 0)
    return group->colour;
  if (group->item.klass->kind == ML_KIND_GROUP && group->head == 0)
    return g_array_index (ml_map_get_group_colours (map, choose_group_colours), MlColour,
                          ml_map_index_of (map, group->item.id));
  return ml_colour_from_palette (ml_map_index_of (map, group->item.id));
}
