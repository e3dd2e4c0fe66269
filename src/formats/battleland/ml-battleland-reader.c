#include "config.h"

#include "formats/battleland/ml-battleland-reader.h"

#include <glib/gi18n.h>

static char *
dup_attribute (const MlXmlElement *element, const char *name)
{
  const char *value = ml_xml_element_get_attribute (element, name);

  return g_strstrip (g_strdup (value != NULL ? value : ""));
}

static int
read_number (const MlXmlElement *element, const char *name)
{
  g_autofree char *text = dup_attribute (element, name);
  MlNumber number = ml_number_parse (text, FALSE);

  return ml_number_to_int (&number, -1);
}

int
ml_battleland_read_hex (const MlXmlElement *element)
{
  g_autofree char *label = dup_attribute (element, "label");

  if (label[0] != '\0')
    return ml_hex_parse_label (label);
  return ml_hex_at (read_number (element, "x"), read_number (element, "y"));
}

int
ml_battleland_read_side (const MlXmlElement *element)
{
  int side = read_number (element, "number");

  return side >= 0 && side < ML_N_HEX_SIDES ? side : -1;
}

static void
report_attribute (const MlXmlElement *element, const char *name, MlNotices *notices)
{
  g_autofree char *value = dup_attribute (element, name);

  ml_notices_add (notices, ML_LEVEL_WARNING, NULL, element->line,
                  _ ("%s=\"%s\" is not understood. It is kept as written."), name, value);
}

static gboolean
expect_element (const MlXmlElement *element, const char *name, MlNotices *notices)
{
  if (!ml_xml_element_is (element, name))
    ml_notices_add (notices, ML_LEVEL_WARNING, NULL, element->line,
                    _ ("<%s> is not understood here. It is kept as written."), element->name);
  return ml_xml_element_is (element, name);
}

static int
expect_hex (const MlXmlElement *element, MlNotices *notices)
{
  int hex = ml_battleland_read_hex (element);

  if (hex < 0)
    ml_notices_add (notices, ML_LEVEL_WARNING, NULL, element->line,
                    _ ("This hex is not on the board. It is kept as written."));
  return hex;
}

static void
read_border (const MlXmlElement *element, MlHex *hex, MlNotices *notices)
{
  g_autofree char *type = dup_attribute (element, "type");
  int side = ml_battleland_read_side (element);
  int hexside = ml_hexside_parse (type);

  if (side >= 0 && hexside >= 0)
    hex->sides[side] = hexside;
  else
    report_attribute (element, side < 0 ? "number" : "type", notices);
}

static void
read_battlehex (const MlXmlElement *element, MlHex *hex, MlNotices *notices)
{
  g_autofree char *name = dup_attribute (element, "terrain");
  int terrain = ml_hex_terrain_parse (name);
  int elevation = read_number (element, "elevation");

  if (terrain >= 0)
    hex->terrain = terrain;
  else
    report_attribute (element, "terrain", notices);

  if (elevation >= 0 && elevation <= ML_HEX_MAX_ELEVATION)
    hex->elevation = elevation;
  else if (ml_xml_element_get_attribute (element, "elevation") != NULL)
    report_attribute (element, "elevation", notices);

  ML_XML_FOR_EACH_CHILD (child, element)
    if (expect_element (child, "border", notices))
      read_border (child, hex, notices);
}

static MlHexSet
read_start_list (const MlXmlElement *list, MlNotices *notices)
{
  MlHexSet set = 0;

  ML_XML_FOR_EACH_CHILD (child, list)
    {
      int hex = expect_hex (child, notices);

      set |= hex >= 0 ? ML_HEX_BIT (hex) : 0;
    }
  return set;
}

MlHexBoard
ml_battleland_read (const MlXmlElement *root, MlNotices *notices)
{
  g_autofree char *tower = dup_attribute (root, "tower");
  MlHexBoard board = { .is_tower = g_ascii_strcasecmp (tower, "true") == 0 };

  ML_XML_FOR_EACH_CHILD (child, root)
    if (ml_xml_element_is (child, "startlist"))
      board.start_list |= read_start_list (child, notices);
    else if (expect_element (child, "battlehex", notices) && expect_hex (child, notices) >= 0)
      read_battlehex (child, &board.hexes[ml_battleland_read_hex (child)], notices);
  return board;
}
