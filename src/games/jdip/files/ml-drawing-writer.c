#include "config.h"

#include "games/jdip/files/ml-drawing.h"

#include <math.h>

#include "games/jdip/model/ml-province-names.h"

#define NAMESPACE "http://jdip.sourceforge.org/jdipNS"

static MlXmlNode *
find_node (MlJdipWriter *writer, const char *name)
{
  return ml_jdip_writer_get_node (writer, ml_drawing_find ((const MlDrawing *) writer->file, name));
}

static MlXmlNode *
ensure_province_data (MlJdipWriter *writer)
{
  MlXmlNode *node = find_node (writer, "PROVINCE_DATA");

  if (node != NULL)
    return node;
  node = ml_jdip_node_ensure (writer->root, "jdipNS:PROVINCE_DATA");
  ml_xml_node_set_attribute (node, "xmlns:jdipNS", NAMESPACE);
  return node;
}

static gboolean
lies_at (const MlMarker *marker, const MlMarker *anchor, MlPoint offset)
{
  return marker != NULL && anchor != NULL
         && fabs (anchor->x.value + offset.x - marker->x.value) < 0.011
         && fabs (anchor->y.value + offset.y - marker->y.value) < 0.011;
}

/* Whether jDip would put @marker there without being told. */
static gboolean
is_inferred (MlJdipWriter *writer, const MlPlace *place, const MlMarker *marker)
{
  const MlDrawing *drawing = (const MlDrawing *) writer->file;

  return marker->role == ML_POINT_DISLODGED && drawing->has_dislodged_offset
         && lies_at (marker, ml_place_find_marker (place, marker->sheet, ML_POINT_UNIT),
                     drawing->dislodged_offset);
}

static void
write_points (MlJdipWriter *writer, MlId sheet, MlXmlNode *entry, const MlPlace *place)
{
  for (guint role = 0; role < ML_N_POINTS; role++)
    {
      const MlMarker *marker = ml_place_find_marker (place, sheet, role);
      MlXmlNode *node = ml_jdip_node_find (entry, ml_drawing_point_names[role]);

      if (marker == NULL || (node == NULL && is_inferred (writer, place, marker)))
        continue;
      if (node == NULL)
        node = ml_jdip_node_add (entry, ml_drawing_qualify (entry, ml_drawing_point_names[role]));
      ml_jdip_node_set_number (node, "x", &marker->x, TRUE);
      ml_jdip_node_set_number (node, "y", &marker->y, TRUE);
    }
}

static gboolean
needs_entry (MlJdipWriter *writer, MlId sheet, const MlPlace *place)
{
  const MlPlace *province = &ml_map_get_province_of (writer->map, place->item.id)->place;

  ML_FOR_EACH (const MlMarker, marker, place->markers)
    if (marker->sheet == sheet
        && (province == place
            || !lies_at (marker, ml_place_find_marker (province, sheet, marker->role),
                         (MlPoint){ 0, 0 })))
      return TRUE;
  return FALSE;
}

/* @added holds the names given new entries so far, since boards may share the file. */
static void
write_placements (MlJdipWriter *writer, const MlPluginSheet *sheet, GHashTable *added)
{
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);

  ML_FOR_EACH (const MlPlacement, placement, sheet->placements)
    {
      MlXmlNode *node = ml_jdip_writer_keep (writer, placement->mention.origin, NULL, NULL);

      ml_drawing_set_place (writer, sheet, node, "name", &placement->mention.ref);
      g_hash_table_insert (entries, GUINT_TO_POINTER (placement->mention.ref.id), node);
    }

  ML_FOR_EACH_ITEM (MlPlace, place, writer->map, ML_KIND_PLACE)
    if (place->board == sheet->sheet.board)
      {
        MlXmlNode *node = g_hash_table_lookup (entries, GUINT_TO_POINTER (place->item.id));
        MlRef ref = ML_REF (place->item.id, ML_KIND_PLACE);

        if (node == NULL && needs_entry (writer, sheet->sheet.item.id, place)
            && g_hash_table_add (added, ml_place_spell (writer->map, &ref)))
          {
            MlXmlNode *data = ensure_province_data (writer);

            node = ml_jdip_writer_keep (writer, (MlOrigin){ 0 }, data,
                                        ml_drawing_qualify (data, "PROVINCE"));
            ml_drawing_set_place (writer, sheet, node, "name", &ref);
          }
        if (node != NULL)
          write_points (writer, sheet->sheet.item.id, node, place);
      }
}

static void
write_colours (MlJdipWriter *writer)
{
  MlXmlNode *parent = find_node (writer, "POWERCOLORS");
  MlXmlNode *orders = find_node (writer, "ORDERDRAWING");

  ML_FOR_EACH (const MlPowerColour, entry, ((const MlDrawing *) writer->file)->colours)
    {
      g_autofree char *colour = ml_colour_to_string (entry->colour);
      MlXmlNode *node;

      if (parent == NULL && orders == NULL)
        return;
      if (parent == NULL)
        parent = ml_xml_node_prepend (orders, ml_drawing_qualify (orders, "POWERCOLORS"));

      node = ml_jdip_writer_keep (writer, entry->origin, parent,
                                  ml_drawing_qualify (parent, "POWERCOLOR"));
      if (entry->origin.source == 0 || entry->power != entry->read_as)
        ml_xml_node_set_attribute (node, "power", entry->power);
      if (entry->origin.source == 0 || entry->colour != entry->read_colour)
        ml_xml_node_set_attribute (node, "color", colour);
    }
}

void
ml_drawing_write (MlJdipWriter *writer)
{
  g_autoptr (GHashTable) new_entries =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) new_shapes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) new_labels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean is_used = FALSE;

  ML_FOR_EACH_ITEM (MlPluginSheet, sheet, writer->map, ML_KIND_SHEET)
    if (sheet->drawing == writer->file->source.item.id)
      {
        write_placements (writer, sheet, new_entries);
        ml_drawing_write_shapes (writer, sheet, new_shapes);
        ml_drawing_write_labels (writer, sheet, new_labels);
        ml_drawing_follow_renames (writer, sheet->sheet.board);
        is_used = TRUE;
      }
  if (!is_used)
    return;

  ml_jdip_writer_sweep (writer, find_node (writer, "PROVINCE_DATA"), "PROVINCE");
  ml_drawing_sweep_shapes (writer);
  write_colours (writer);
  ml_drawing_write_styles (writer);
}
