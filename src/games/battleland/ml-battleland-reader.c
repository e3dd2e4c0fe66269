#include "config.h"

#include "games/battleland/ml-battleland-xml.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"
#include "model/ml-source.h"

typedef struct
{
  MlId source;
  MlHexBoard board;
  MlOrigin hex_origins[ML_N_HEXES];
  GPtrArray *mistakes;
} Reader;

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

static MlOrigin
get_origin (const Reader *reader, const MlXmlElement *element)
{
  return (MlOrigin){ reader->source, element->number, element->line };
}

static void
free_mistake (gpointer mistake)
{
  g_free (((MlHexMistake *) mistake)->message);
  g_free (mistake);
}

/* Takes @message. */
static void
add_mistake (Reader *reader, const MlXmlElement *element, MlHexMistake mistake, char *message)
{
  mistake.origin = get_origin (reader, element);
  mistake.message = message;
  g_ptr_array_add (reader->mistakes, g_memdup2 (&mistake, sizeof mistake));
}

static void
report_attribute (Reader *reader,
                  const MlXmlElement *element,
                  const char *name,
                  MlHexMistake mistake)
{
  g_autofree char *value = dup_attribute (element, name);

  add_mistake (
      reader, element, mistake,
      ml_xml_element_get_attribute (element, name) != NULL
          ? g_strdup_printf (_ ("%s=\"%s\" is not understood. It is kept as written."), name, value)
          : g_strdup_printf (_ ("<%s> lacks the attribute “%s”, which Colossus needs. Add it."),
                             element->name, name));
}

static gboolean
expect_element (Reader *reader, const MlXmlElement *element, const char *name)
{
  if (!ml_xml_element_is (element, name))
    add_mistake (
        reader, element, (MlHexMistake){ 0 },
        g_strdup_printf (_ ("<%s> is not understood here. It is kept as written."), element->name));
  return ml_xml_element_is (element, name);
}

static int
expect_hex (Reader *reader, const MlXmlElement *element)
{
  int hex = ml_battleland_read_hex (element);

  if (hex < 0)
    add_mistake (reader, element, (MlHexMistake){ 0 },
                 g_strdup (_ ("This hex is not on the board. It is kept as written.")));
  return hex;
}

static void
read_border (Reader *reader, const MlXmlElement *element, int hex)
{
  g_autofree char *type = dup_attribute (element, "type");
  int side = ml_battleland_read_side (element);
  int hexside = ml_hexside_parse (type);

  if (side < 0)
    report_attribute (reader, element, "number", (MlHexMistake){ 0 });
  else if (hexside < 0)
    report_attribute (reader, element, "type",
                      (MlHexMistake){ .part = ML_HEX_PART_SIDE, .hex = hex, .side = side });
  else
    reader->board.hexes[hex].sides[side] = hexside;
}

static void
read_battlehex (Reader *reader, const MlXmlElement *element, int hex)
{
  g_autofree char *name = dup_attribute (element, "terrain");
  int terrain = ml_hex_terrain_parse (name);
  int elevation = read_number (element, "elevation");

  reader->hex_origins[hex] = get_origin (reader, element);
  if (terrain >= 0)
    reader->board.hexes[hex].terrain = terrain;
  else
    report_attribute (reader, element, "terrain",
                      (MlHexMistake){ .part = ML_HEX_PART_TERRAIN, .hex = hex });

  if (elevation >= 0 && elevation <= ML_HEX_MAX_ELEVATION)
    reader->board.hexes[hex].elevation = elevation;
  else
    report_attribute (reader, element, "elevation",
                      (MlHexMistake){ .part = ML_HEX_PART_ELEVATION, .hex = hex });

  ML_XML_FOR_EACH_CHILD (child, element)
    if (expect_element (reader, child, "border"))
      read_border (reader, child, hex);
}

static void
read_start_list (Reader *reader, const MlXmlElement *list)
{
  ML_XML_FOR_EACH_CHILD (child, list)
    {
      int hex = expect_hex (reader, child);

      reader->board.start_list |= hex >= 0 ? ML_HEX_BIT (hex) : 0;
    }
}

/* The caller takes the reader's mistakes. */
static Reader
read_root (const MlXmlElement *root, MlId source)
{
  g_autofree char *tower = dup_attribute (root, "tower");
  Reader reader = { source, .mistakes = g_ptr_array_new_with_free_func (free_mistake) };

  reader.board.is_tower = g_ascii_strcasecmp (tower, "true") == 0;
  if (!reader.board.is_tower && g_ascii_strcasecmp (tower, "false") != 0)
    report_attribute (&reader, root, "tower", (MlHexMistake){ .part = ML_HEX_PART_TOWER });

  ML_XML_FOR_EACH_CHILD (child, root)
    if (ml_xml_element_is (child, "startlist"))
      read_start_list (&reader, child);
    else if (expect_element (&reader, child, "battlehex") && expect_hex (&reader, child) >= 0)
      read_battlehex (&reader, child, ml_battleland_read_hex (child));
  return reader;
}

MlHexBoard
ml_battleland_read_board (const MlXmlElement *root)
{
  Reader reader = read_root (root, 0);

  g_ptr_array_unref (reader.mistakes);
  return reader.board;
}

static MlId
replace_source (MlEdit *edit, MlXmlDocument *document)
{
  const MlItem *old = ml_map_nth (ml_edit_get_map (edit), ML_KIND_SOURCE, 0);
  MlSource *source;

  if (old != NULL)
    ml_edit_remove (edit, old->id);
  source = ml_edit_add (edit, &ml_source_class, NULL);
  source->document = G_OBJECT (g_object_ref (document));
  return source->item.id;
}

gboolean
ml_battleland_read (MlEdit *edit, MlXmlDocument *document, GError **error)
{
  const MlXmlElement *root = ml_xml_document_get_root (document);
  const char *title = ml_xml_element_get_attribute (root, "terrain");
  MlMap *map = ml_edit_get_map (edit);
  MlBattleland *battleland;
  Reader reader;

  if (!ml_xml_element_is (root, "battlemap"))
    {
      ml_set_error (error, ML_ERROR_UNKNOWN_FORMAT, root->line,
                    _ ("This is not a Battleland: it starts with <%s> rather than <battlemap>."),
                    root->name);
      return FALSE;
    }

  reader = read_root (root, replace_source (edit, document));
  ml_edit_set_hex_board (edit, &reader.board);
  ml_edit_set_battleland_titles (edit, title != NULL ? title : "",
                                 ml_xml_element_get_attribute (root, "subtitle"));
  for (int hex = 0; hex < ML_N_HEXES; hex++)
    ((MlItem *) ml_edit_modify (edit, ml_map_get_hex_place (map, hex)))->origin =
        reader.hex_origins[hex];

  battleland = ml_edit_modify (edit, ml_map_get_battleland (map)->item.id);
  g_clear_pointer (&battleland->mistakes, g_ptr_array_unref);
  battleland->mistakes = reader.mistakes;
  battleland->item.origin = get_origin (&reader, root);
  return TRUE;
}
