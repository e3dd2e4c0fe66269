#include "config.h"

#include "model/ml-describe.h"

#include <glib/gi18n.h>

#include "model/ml-markers.h"

#define MAX_LISTED_NAMES 12

char *
ml_map_title_unnamed (MlMap *map, const MlItem *item)
{
  const MlGame *game = ml_map_get_game (map);

  return game->title_unnamed_item != NULL ? game->title_unnamed_item (map, item) : NULL;
}

char *
ml_map_dup_title (MlMap *map, const MlItem *item)
{
  char *title = ml_map_title_unnamed (map, item);

  return title != NULL ? title : g_strdup (*item->name != '\0' ? item->name : _ ("(no name)"));
}

gboolean
ml_map_is_placed (MlMap *map, const MlPlace *place)
{
  MlPoint centre;

  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    if (sheet->board == place->board && !ml_map_get_centre (map, place, sheet->item.id, 0, &centre))
      return FALSE;
  return TRUE;
}

void
ml_map_append_names (MlMap *map, GString *text, GArray *ids)
{
  for (guint i = 0; i < MIN (ids->len, MAX_LISTED_NAMES); i++)
    g_string_append_printf (
        text, "%s%s", i > 0 ? ", " : "",
        ((const MlItem *) ml_map_get (map, g_array_index (ids, MlId, i)))->name);
  if (ids->len > MAX_LISTED_NAMES)
    g_string_append (text, "…");
}

MlColour
ml_map_get_item_colour (MlMap *map, const MlItem *item)
{
  const MlGame *game = ml_map_get_game (map);

  if (item->klass->kind == ML_KIND_GROUP)
    return ((const MlGroup *) item)->head != 0
               ? 0
               : ml_map_get_group_colour (map, (const MlGroup *) item);
  return game->get_item_colour != NULL ? game->get_item_colour (map, item) : 0;
}

char *
ml_map_dup_summary (MlMap *map, const MlItem *item)
{
  const MlGame *game = ml_map_get_game (map);

  return game->summarise_item != NULL ? game->summarise_item (map, item) : NULL;
}

static void
append_section (GString *text, MlMap *map, const char *heading, GArray *ids)
{
  if (ids->len == 0)
    return;

  g_string_append_printf (text, "  ·  %s: ", heading);
  ml_map_append_names (map, text, ids);
}

char *
ml_map_describe_links (MlMap *map, const MlPlace *place)
{
  const MlGame *game = ml_map_get_game (map);
  g_autofree char *summary = ml_map_dup_summary (map, &place->item);
  GString *text = g_string_new (place->item.name);

  if (summary != NULL && *summary != '\0')
    g_string_append_printf (text, "  ·  %s", summary);
  for (guint type = 0; type < game->n_link_types; type++)
    {
      g_autoptr (GArray) outgoing = ml_array_new (MlId);
      g_autoptr (GArray) incoming = ml_map_list_linking_to (map, place->item.id, type);

      ML_FOR_EACH (const MlLink, link, place->links)
        if (link->target.id != 0 && ml_place_find_link (place, link->target.id, type) == link)
          g_array_append_val (outgoing, link->target.id);

      append_section (text, map, _ (game->link_types[type].outgoing_label), outgoing);
      append_section (text, map, _ (game->link_types[type].incoming_label), incoming);
    }
  return g_string_free (text, FALSE);
}
