#include "config.h"

#include "games/jdip/files/ml-drawing.h"

#include <glib/gi18n.h>

#include "base/ml-text.h"
#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-province-names.h"

const char *const ml_drawing_point_names[ML_N_POINTS] = { "UNIT", "DISLODGED_UNIT",
                                                          "SUPPLY_CENTER" };

/* The first are those of MlDrawing.symbols. */
static const char *const symbol_names[] = {
  "Army",          "DislodgedArmy", "SupplyCenter", "Fleet",      "Wing",        "DislodgedFleet",
  "DislodgedWing", "FailedOrder",   "BuildUnit",    "RemoveUnit", "WaivedBuild",
};

static void
find_missing_parts (MlDrawing *drawing)
{
  static const char *const parts[] = { "DISPLAY", "ORDERDRAWING", "PROVINCE_DATA" };
  static const char *const layers[] = {
    "MapLayer",           "SupplyCenterLayer", "OrderLayer",     "HighestOrderLayer", "UnitLayer",
    "DislodgedUnitLayer", "BriefLabelLayer",   "FullLabelLayer", "MouseLayer"
  };
  const MlXmlElement *root = ml_jdip_get_root (drawing);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      const MlXmlElement *part = ml_drawing_find (drawing, parts[i]);

      if (part == NULL)
        ml_jdip_add_flaw (drawing, ML_FLAW_MISSING_PART, root, 0, parts[i]);
      else if (ml_drawing_find_after (drawing, part, parts[i]) != NULL)
        ml_jdip_add_flaw (drawing, ML_FLAW_REPEATED_PART,
                          ml_drawing_find_after (drawing, part, parts[i]), 0, parts[i]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    if (ml_drawing_find_id (drawing, layers[i]) == NULL)
      ml_jdip_add_flaw (drawing, ML_FLAW_MISSING_PART, root, 0, layers[i]);
  if (ml_drawing_find (drawing, "defs") == NULL)
    ml_jdip_add_flaw (drawing, ML_FLAW_MISSING_PART, root, 0, "defs");
}

static void
find_missing_orders (MlDrawing *drawing, const MlXmlElement *section)
{
  static const char *const orders[] = { "BUILD", "REMOVE",  "DISBAND", "WAIVE", "HOLD",
                                        "MOVE",  "RETREAT", "SUPPORT", "CONVOY" };
  const MlXmlElement *bare = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      const MlXmlElement *order = ml_jdip_first_child (section, orders[i]);

      if (order == NULL)
        ml_jdip_add_flaw (drawing, ML_FLAW_MISSING_PART, section, 0, orders[i]);
      else if (bare == NULL && ml_jdip_get (order, "deltaRadius") == NULL)
        bare = order;
    }
  if (bare != NULL)
    ml_jdip_add_flaw (drawing, ML_FLAW_FORK_FORM, bare, 0, bare->name);
}

static void
find_repeated_ids (MlDrawing *drawing)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  const MlXmlElement *root = ml_jdip_get_root (drawing);

  for (const MlXmlElement *element = root; element != NULL;
       element = ml_drawing_next_within (root, element))
    {
      const char *id = ml_jdip_get (element, "id");

      if (id != NULL && !g_hash_table_add (seen, (gpointer) id))
        ml_jdip_add_flaw (drawing, ML_FLAW_REPEATED_ID, element, 0, id);
    }
}

static void
read_symbol_sizes (MlDrawing *drawing, const MlXmlElement *section)
{
  for (gsize i = 0; i < G_N_ELEMENTS (symbol_names); i++)
    {
      const MlXmlElement *found = NULL;

      ML_JDIP_FOR_EACH (element, section, "SYMBOLSIZE")
        if (g_strcmp0 (ml_jdip_get (element, "name"), symbol_names[i]) == 0)
          found = element;

      if (found == NULL && section != NULL)
        ml_jdip_add_flaw (drawing, ML_FLAW_MISSING_PART, section, 0, symbol_names[i]);
      if (i < ML_N_SYMBOL_SIZES)
        {
          drawing->symbols[i] = (MlSize){ 20, 20 };
          ml_drawing_parse_numbers (ml_jdip_get (found, "width"), &drawing->symbols[i].width, 1);
          ml_drawing_parse_numbers (ml_jdip_get (found, "height"), &drawing->symbols[i].height, 1);
        }
    }
}

static void
read_colours (MlDrawing *drawing)
{
  ML_JDIP_FOR_EACH (element, ml_drawing_find (drawing, "POWERCOLORS"), "POWERCOLOR")
    {
      g_autofree char *power = ml_jdip_fold (ml_jdip_get (element, "power"));
      MlColour colour = ml_drawing_parse_colour (ml_jdip_get (element, "color"));
      MlPowerColour entry = { ml_text_intern (power), ml_text_intern (power), colour, colour,
                              ml_jdip_origin (drawing, element) };

      g_array_append_val (drawing->colours, entry);
    }
}

const MlDrawing *
ml_drawing_read (MlJdipReader *reader, const char *uri, GError **error)
{
  const MlDrawing *known = ml_jdip_reader_find (reader, &ml_drawing_class, uri);
  MlDrawing *drawing =
      known == NULL ? ml_jdip_reader_open (reader, &ml_drawing_class, uri, "svg", error) : NULL;
  const MlXmlElement *orders;
  double offset[2] = { 0 };

  if (drawing == NULL)
    return known;

  orders = ml_drawing_find (drawing, "ORDERDRAWING");
  drawing->corner = (MlPoint){ ml_drawing_get_view (drawing).x, ml_drawing_get_view (drawing).y };
  drawing->has_dislodged_offset =
      ml_drawing_parse_numbers (
          ml_jdip_get (ml_drawing_find (drawing, "PROVINCE_DATA"), "dislodgedUnitOffset"), offset,
          2)
      == 2;
  drawing->dislodged_offset = (MlPoint){ offset[0], offset[1] };
  read_symbol_sizes (drawing, orders);
  read_colours (drawing);

  find_missing_parts (drawing);
  if (orders != NULL)
    find_missing_orders (drawing, orders);
  find_repeated_ids (drawing);
  ml_drawing_check_pictures (reader, drawing);
  return drawing;
}

static MlMention
read_mention (MlJdipReader *reader,
              const MlPluginSheet *sheet,
              const MlXmlElement *element,
              const char *attribute)
{
  const MlBoardFile *board = ml_map_get (reader->map, sheet->sheet.board);

  return (MlMention){ ml_province_index_resolve (board->provinces_as_read, reader->map,
                                                 ml_jdip_get (element, attribute)),
                      ml_jdip_origin (ml_map_get (reader->map, sheet->drawing), element) };
}

static MlPlacement
read_placement (MlJdipReader *reader, const MlPluginSheet *sheet, const MlXmlElement *element)
{
  MlPlacement placement = { read_mention (reader, sheet, element, "name") };

  for (guint role = 0; role < ML_N_POINTS; role++)
    {
      const MlXmlElement *child = ml_jdip_first_child (element, ml_drawing_point_names[role]);
      MlMarker *point = &placement.points[role];

      if (child == NULL)
        continue;
      *point =
          (MlMarker){ sheet->sheet.item.id, role, ml_number_parse (ml_jdip_get (child, "x"), TRUE),
                      ml_number_parse (ml_jdip_get (child, "y"), TRUE) };
      point->x.origin = point->y.origin =
          ml_jdip_origin (ml_map_get (reader->map, sheet->drawing), child);
    }
  return placement;
}

/* A coast without an entry lies where its province does. */
static void
infer_coast (MlJdipReader *reader, MlId sheet, const MlCoast *coast)
{
  MlPlacement placement = { { ML_REF (coast->place.item.id, ML_KIND_PLACE) } };

  for (guint role = ML_POINT_UNIT; role <= ML_POINT_DISLODGED; role++)
    {
      const MlMarker *marker =
          ml_place_find_marker (ml_map_get_place (reader->map, coast->province.id), sheet, role);

      if (marker != NULL && marker->x.is_valid && marker->y.is_valid)
        placement.points[role] =
            (MlMarker){ sheet, role, ML_NUMBER (marker->x.value), ML_NUMBER (marker->y.value) };
    }
  ml_edit_adopt_placement (reader->edit, sheet, &placement);
}

static void
read_placements (MlJdipReader *reader, MlPluginSheet *sheet, const MlDrawing *drawing)
{
  MlId id = sheet->sheet.item.id;

  ML_JDIP_FOR_EACH (element, ml_drawing_find (drawing, "PROVINCE_DATA"), "PROVINCE")
    g_array_append_vals (sheet->placements,
                         (MlPlacement[]){ read_placement (reader, sheet, element) }, 1);

  /* Of two entries for one place, the later counts. */
  for (guint i = sheet->placements->len; i-- > 0;)
    {
      MlPlacement *placement = &g_array_index (sheet->placements, MlPlacement, i);
      const MlPlace *place = ml_map_get_place (reader->map, placement->mention.ref.id);

      if (place != NULL && ml_place_find_marker (place, id, ML_POINT_UNIT) == NULL)
        ml_edit_adopt_placement (reader->edit, id, placement);
      if (place != NULL)
        *placement = (MlPlacement){ placement->mention };
    }

  ML_FOR_EACH_ITEM (MlPlace, place, reader->map, ML_KIND_PLACE)
    if (place->board == sheet->sheet.board && ml_item_is_a (place, &ml_coast_class)
        && ml_mentions_find (sheet->placements, place->item.id) == NULL)
      infer_coast (reader, id, (const MlCoast *) place);
}

void
ml_drawing_add_sheet (MlJdipReader *reader, MlId board, const MlGraphic *graphic)
{
  const MlDrawing *drawing =
      graphic != NULL ? ml_map_get_drawing (reader->map, graphic->drawing) : NULL;
  const MlItem *file = drawing != NULL ? &drawing->file.source.item : NULL;
  GBytes *picture = NULL;
  MlPluginSheet *sheet;

  ML_FOR_EACH_ITEM (MlPluginSheet, known, reader->map, ML_KIND_SHEET)
    if (known->drawing == (file != NULL ? file->id : 0))
      {
        if (known->sheet.board == board)
          return;
        picture = known->sheet.picture_data;
      }

  sheet = ml_jdip_reader_add (reader, &ml_plugin_sheet_class, board,
                              file != NULL ? file->name : "plain",
                              file != NULL ? file->origin : (MlOrigin){ 0 });
  sheet->sheet.board = board;
  sheet->sheet.label =
      g_strdup (file == NULL                                        ? _ ("No Picture")
                : graphic->title != NULL && *graphic->title != '\0' ? graphic->title
                                                                    : file->name);
  sheet->sheet.plain_size = (MlSize){ 1000, 800 };
  if (file == NULL)
    return;

  sheet->drawing = file->id;
  sheet->sheet.plain_size =
      (MlSize){ ml_drawing_get_view (drawing).width, ml_drawing_get_view (drawing).height };
  sheet->sheet.picture_data =
      picture != NULL ? g_bytes_ref (picture) : ml_drawing_make_picture (reader, drawing);
  read_placements (reader, sheet, drawing);
  ml_drawing_read_shapes (reader, sheet, drawing);
}
