/* Writes a board by comparing it with the file that it was read from, and changing only the
 * elements that differ. */

#include "config.h"

#include "games/battleland/ml-battleland-xml.h"

#include <string.h>

#include "model/ml-source.h"

#define EMPTY_FILE                                                                                 \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<battlemap terrain=\"\" tower=\"False\">\n</battlemap>\n"

typedef int (*KeyFunc) (const MlXmlElement *element);

static void
set_digit (MlXmlNode *node, const char *name, int digit)
{
  ml_xml_node_set_attribute (node, name, (const char[]){ '0' + digit, '\0' });
}

/* The children of @parent that were read with this name and @key. A file may repeat one. */
static GPtrArray *
find_children (MlXmlNode *parent, const char *name, KeyFunc get_key, int key)
{
  GPtrArray *found = g_ptr_array_new ();

  for (MlXmlNode *node = ml_xml_node_first_child (parent, name); node != NULL;
       node = ml_xml_node_next_sibling (node, name))
    if (ml_xml_node_get_element (node) != NULL && get_key (ml_xml_node_get_element (node)) == key)
      g_ptr_array_add (found, node);
  return found;
}

/* Adds a child in the order of @key, and moves none that is there: each is ranked as high as the
 * highest before it. */
static MlXmlNode *
insert_child (MlXmlNode *parent, const char *name, KeyFunc get_key, int key)
{
  MlXmlNode *added;
  int rank = 0;

  for (MlXmlNode *node = ml_xml_node_first_child (parent, NULL); node != NULL;
       node = ml_xml_node_next_sibling (node, NULL))
    if (ml_xml_node_get_element (node) != NULL)
      {
        gboolean is_last = g_str_equal (ml_xml_node_get_name (node), "startlist");

        rank = MAX (rank, is_last ? ML_N_HEXES : get_key (ml_xml_node_get_element (node)));
        ml_xml_node_set_rank (node, rank + 1);
      }

  added = ml_xml_node_append (parent, name);
  ml_xml_node_set_rank (added, key + 1);
  ml_xml_node_sort_children (parent);
  return added;
}

static void
write_side (MlXmlNode *parent, int side, MlHexside hexside)
{
  g_autoptr (GPtrArray) nodes = find_children (parent, "border", ml_battleland_read_side, side);

  if (nodes->len == 0 && hexside != ML_HEXSIDE_NONE)
    {
      g_ptr_array_add (nodes, insert_child (parent, "border", ml_battleland_read_side, side));
      set_digit (nodes->pdata[0], "number", side);
    }

  for (guint i = 0; i < nodes->len; i++)
    if (hexside == ML_HEXSIDE_NONE)
      ml_xml_node_remove (nodes->pdata[i]);
    else
      ml_xml_node_set_attribute (nodes->pdata[i], "type",
                                 (const char[]){ ml_hexsides[hexside].letter, '\0' });
}

static void
update_hex (MlXmlNode *node, const MlHex *before, const MlHex *hex)
{
  const MlXmlElement *element = ml_xml_node_get_element (node);
  static const MlHex bare = { 0 };

  if (element == NULL || hex->terrain != before->terrain)
    ml_xml_node_set_attribute (node, "terrain", ml_hex_terrains[hex->terrain].name);
  if (element == NULL || hex->elevation != before->elevation)
    set_digit (node, "elevation", hex->elevation);
  for (int side = 0; side < ML_N_HEX_SIDES; side++)
    if (hex->sides[side] != before->sides[side])
      write_side (node, side, hex->sides[side]);

  if (memcmp (hex, &bare, sizeof bare) == 0 && ml_xml_node_first_child (node, NULL) == NULL)
    ml_xml_node_remove (node);
}

static void
write_hex (MlXmlNode *root, int index, const MlHex *before, const MlHex *hex)
{
  g_autoptr (GPtrArray) nodes = find_children (root, "battlehex", ml_battleland_read_hex, index);

  if (nodes->len == 0)
    {
      g_ptr_array_add (nodes, insert_child (root, "battlehex", ml_battleland_read_hex, index));
      set_digit (nodes->pdata[0], "x", ml_hex_get_x (index));
      set_digit (nodes->pdata[0], "y", ml_hex_get_y (index));
    }
  for (guint i = 0; i < nodes->len; i++)
    update_hex (nodes->pdata[i], before, hex);
}

static void
remove_starts (MlXmlNode *root, MlHexSet unwanted)
{
  for (MlXmlNode *list = ml_xml_node_first_child (root, "startlist"); list != NULL;
       list = ml_xml_node_next_sibling (list, "startlist"))
    ML_FOR_EACH_HEX (hex, unwanted)
      {
        g_autoptr (GPtrArray) nodes = find_children (list, NULL, ml_battleland_read_hex, hex);

        for (guint i = 0; i < nodes->len; i++)
          ml_xml_node_remove (nodes->pdata[i]);
      }
}

static void
write_start_list (MlXmlNode *root, MlHexSet before, MlHexSet wanted)
{
  MlXmlNode *list = ml_xml_node_first_child (root, "startlist");

  remove_starts (root, before & ~wanted);
  if (list == NULL)
    list = ml_xml_node_append (root, "startlist");
  ML_FOR_EACH_HEX (hex, wanted & ~before)
    ml_xml_node_set_attribute (ml_xml_node_append (list, "battlehexref"), "label",
                               ml_hex_get_label (hex));
  if (ml_xml_node_first_child (list, NULL) == NULL)
    ml_xml_node_remove (list);
}

static void
write_title (MlXmlNode *root, const char *name, const char *text)
{
  const char *before = ml_xml_element_get_attribute (ml_xml_node_get_element (root), name);

  if (g_strcmp0 (before != NULL ? before : "", text != NULL ? text : "") != 0)
    ml_xml_node_set_attribute (root, name, text);
}

MlXmlWriter *
ml_battleland_write (MlMap *map)
{
  const MlBattleland *battleland = ml_map_get_battleland (map);
  const MlHexBoard *board = &battleland->board;
  const MlSource *source = ml_map_nth (map, ML_KIND_SOURCE, 0);
  g_autoptr (MlXmlDocument) document = source != NULL
                                           ? g_object_ref (ML_XML_DOCUMENT (source->document))
                                           : ml_xml_document_new_from_text (EMPTY_FILE, NULL, NULL);
  MlHexBoard before = ml_battleland_read_board (ml_xml_document_get_root (document));
  MlXmlWriter *xml = ml_xml_writer_new (document);
  MlXmlNode *root = ml_xml_writer_get_root (xml);

  write_title (root, "terrain", battleland->item.name);
  write_title (root, "subtitle", battleland->subtitle);
  if (board->is_tower != before.is_tower)
    ml_xml_node_set_attribute (root, "tower", board->is_tower ? "True" : "False");

  for (int hex = 0; hex < ML_N_HEXES; hex++)
    if (memcmp (&before.hexes[hex], &board->hexes[hex], sizeof (MlHex)) != 0)
      write_hex (root, hex, &before.hexes[hex], &board->hexes[hex]);
  if (board->start_list != before.start_list)
    write_start_list (root, before.start_list, board->start_list);
  return xml;
}
