#include "config.h"

#include "formats/battleland/ml-battleland-format.h"

#include <glib/gi18n.h>

#include "formats/battleland/ml-battleland-reader.h"
#include "formats/battleland/ml-battleland-writer.h"
#include "model/hex/ml-battleland.h"
#include "model/ml-source.h"

static gboolean
recognise (GFile *file, GBytes *content)
{
  g_autofree char *root = content != NULL ? ml_xml_sniff_root (content) : NULL;

  return g_strcmp0 (root, "battlemap") == 0;
}

static void
keep_source (MlMap *map, MlXmlDocument *document)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  MlSource *source = ml_edit_add (edit, &ml_source_class, NULL);

  source->document = G_OBJECT (g_object_ref (document));
}

static MlMap *
read_map (GFile *file, GBytes *content, MlNotices *notices, GError **error)
{
  g_autoptr (MlXmlDocument) document = ml_xml_document_new_from_bytes (content, error);
  const MlXmlElement *root;
  const char *title;
  MlHexBoard board;
  MlMap *map;

  if (document == NULL)
    return NULL;

  root = ml_xml_document_get_root (document);
  title = ml_xml_element_get_attribute (root, "terrain");
  board = ml_battleland_read (root, notices);
  map = ml_battleland_map_new (&board, title != NULL ? title : "",
                               ml_xml_element_get_attribute (root, "subtitle"));
  keep_source (map, document);
  return map;
}

static gboolean
write_map (MlMap *map, GFile *file, MlOutput *output, MlNotices *notices, GError **error)
{
  g_autoptr (MlXmlDraft) draft = ml_battleland_write (map);
  g_autoptr (GBytes) bytes = ml_xml_draft_to_bytes (draft);

  ml_output_add (output, file, bytes);
  return TRUE;
}

const MlFormat ml_battleland_format = {
  .id = "battleland",
  .label = N_ ("Colossus Battleland"),
  .extension = "xml",
  .game = &ml_battleland_game,
  .recognise = recognise,
  .read = read_map,
  .write = write_map,
};
