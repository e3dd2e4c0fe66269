#include "config.h"

#include "games/risk/ml-risk-convert.h"

#include <glib/gi18n.h>

#include "games/conquer/files/ml-fit-pictures.h"
#include "model/ml-note.h"
#include "model/ml-regions.h"

/* Round the outermost army numbers of a map that has no picture. */
#define MARGIN 30

static MlSize
measure (const MlRiskBoard *board)
{
  MlSize size = ml_conquer_get_size_limit (ML_SHEET_SMALL, FALSE);

  if (board->picture != NULL)
    return ml_picture_get_size (board->picture);
  if (board->areas.cells != NULL)
    return (MlSize){ board->areas.width, board->areas.height };

  for (guint i = 0; i < board->territories->len; i++)
    {
      const MlRiskTerritory *territory = ml_risk_board_get_territory (board, i);

      size.width = MAX (size.width, territory->x + MARGIN);
      size.height = MAX (size.height, territory->y + MARGIN);
    }
  return size;
}

static void
add_continents (MlEdit *edit, const MlRiskBoard *board)
{
  for (guint i = 0; i < board->continents->len; i++)
    {
      const MlRiskContinent *read = ml_risk_board_get_continent (board, i);
      MlContinent *continent = ml_edit_add (edit, &ml_continent_class, read->name);

      continent->bonus = read->bonus;
      continent->group.colour = read->colour;
      continent->group.item.origin.line = read->line;
    }
}

static MlId
add_territory (MlEdit *edit, const MlRiskTerritory *territory, MlSize size)
{
  MlItem *item = ml_edit_add (edit, &ml_territory_class, territory->name);
  const MlItem *continent =
      ml_map_nth (ml_edit_get_map (edit), ML_KIND_GROUP, territory->continent);
  MlMember member = { .ref = ML_REF (item->id, ML_KIND_PLACE) };

  item->origin.line = territory->line;
  if (territory->is_placed)
    ml_edit_fit_centre (edit, item->id, size, (MlPoint){ territory->x, territory->y });
  if (continent != NULL)
    g_array_append_val (((MlGroup *) ml_edit_modify (edit, continent->id))->members, member);
  return item->id;
}

/* Returns whether any was left out for being a repeat or the territory itself. */
static gboolean
add_borders (MlEdit *edit, const MlRiskTerritory *territory, MlId id, GArray *places)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  MlPlace *place = ml_edit_modify (edit, id);

  ML_FOR_EACH (const MlRiskNeighbour, neighbour, territory->neighbours)
    {
      MlLink link = { .target = { .kinds = ML_MASK (ML_KIND_PLACE),
                                  .unresolved = neighbour->unknown },
                      .type = ML_LINK_BORDER,
                      .origin.line = territory->line };

      if (neighbour->territory != ML_RISK_NONE)
        link.target = g_array_index (places, MlRef, neighbour->territory);
      if (link.target.id == 0
          || (link.target.id != id && g_hash_table_add (seen, GUINT_TO_POINTER (link.target.id))))
        g_array_append_val (place->links, link);
    }
  return place->links->len < territory->neighbours->len;
}

/* Returns an MlRef for each territory. */
static GArray *
add_territories (MlEdit *edit, const MlRiskBoard *board, MlSize size, MlNotices *notices)
{
  g_autoptr (GPtrArray) tidied = g_ptr_array_new ();
  GArray *places = ml_array_new (MlRef);

  for (guint i = 0; i < board->territories->len; i++)
    {
      MlId id = add_territory (edit, ml_risk_board_get_territory (board, i), size);

      g_array_append_vals (places, &ML_REF (id, ML_KIND_PLACE), 1);
    }
  for (guint i = 0; i < board->territories->len; i++)
    {
      const MlRiskTerritory *territory = ml_risk_board_get_territory (board, i);

      if (add_borders (edit, territory, g_array_index (places, MlRef, i).id, places))
        g_ptr_array_add (tidied, territory->name);
    }
  ml_risk_report (
      notices, ML_LEVEL_NOTE,
      _ ("Borders that were listed twice, or led to the territory itself, were left out"), tidied);
  return places;
}

static void
add_regions (MlEdit *edit, const MlRiskAreas *areas, GArray *places)
{
  g_autoptr (GBytes) cells =
      g_bytes_new (areas->cells, sizeof *areas->cells * areas->width * areas->height);

  ml_edit_set_regions (edit, ml_conquer_get_sheet (ml_edit_get_map (edit), ML_SHEET_LARGE),
                       areas->width, areas->height, cells, places);
}

/* For an export to either game, which has no need of Conquer Club's limits. */
static void
keep_full_picture (MlEdit *edit, const MlRiskBoard *board, GArray *places)
{
  MlMap *map = ml_edit_get_map (edit);
  MlSheet *sheet = ml_edit_modify (edit, ml_conquer_get_sheet (map, ML_SHEET_LARGE));
  MlSize size = ml_picture_get_size (board->picture);

  if (size.width == sheet->plain_size.width && size.height == sheet->plain_size.height)
    return;

  sheet->full_picture = G_OBJECT (g_object_ref (board->picture));
  sheet->full_centres = g_array_set_size (ml_array_new (MlPoint), ml_map_get_id_limit (map));
  for (guint i = 0; i < places->len; i++)
    {
      const MlRiskTerritory *territory = ml_risk_board_get_territory (board, i);

      g_array_index (sheet->full_centres, MlPoint, g_array_index (places, MlRef, i).id) =
          (MlPoint){ territory->x, territory->y };
    }
}

static void
add_notes (MlEdit *edit, GHashTable *notes)
{
  g_autoptr (GList) topics = g_list_sort (g_hash_table_get_keys (notes), (GCompareFunc) g_strcmp0);

  for (const GList *topic = topics; topic != NULL; topic = topic->next)
    ml_edit_set_note (edit, topic->data, 0, 0, g_hash_table_lookup (notes, topic->data));
}

MlMap *
ml_risk_import (MlRiskBoard *board, MlNotices *notices)
{
  MlMap *map = ml_conquer_map_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  g_autoptr (GPtrArray) renamed = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) places = NULL;
  MlSize size = measure (board);

  ml_risk_board_repair_names (board, NULL, FALSE, renamed);
  ml_risk_report (notices, ML_LEVEL_WARNING, _ ("Repeated or missing names were given a number"),
                  renamed);

  ml_edit_fit_pictures (edit, board->picture, size, notices);
  add_continents (edit, board);
  places = add_territories (edit, board, size, notices);
  if (board->areas.cells != NULL)
    add_regions (edit, &board->areas, places);
  if (board->picture != NULL)
    keep_full_picture (edit, board, places);
  add_notes (edit, board->notes);
  ml_edit_commit (edit);
  return map;
}
